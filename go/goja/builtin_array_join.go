package goja

// ForwardLocaleArguments makes toLocaleString of arrays and typed arrays pass its locales and
// options on to each element, as https://tc39.es/ecma402/#sup-array.prototype.tolocalestring does.
func (r *Runtime) ForwardLocaleArguments() {
	r.forwardsLocales = true
}

func (r *Runtime) arrayJoin(call FunctionCall) Value {
	return r.joinArray(call.This, call.Argument(0), r.ToString)
}

func (r *Runtime) arrayToLocaleString(call FunctionCall) Value {
	return r.joinArray(call.This, _undefined, r.localeStringer(call))
}

// joinArray gives the empty string for an array inside itself. The specification would
// recurse for ever, but every engine does this and programs rely on it.
func (r *Runtime) joinArray(this, separator Value, text func(Value) String) Value {
	o := this.ToObject(r)
	if r.pushToStringStack(o) {
		return stringEmpty
	}
	defer r.popFromStringStack()
	return r.toArrayLike(o).join(separator, text)
}

// join implements the last steps of https://tc39.es/ecma262/#sec-array.prototype.join.
func (l arrayLike) join(separatorArgument Value, text func(Value) String) String {
	separator := joinSeparator(separatorArgument)
	var joined StringBuilder
	length, anyWide := 0, false
	write := func(s String) {
		added, wide := measure(s)
		anyWide = anyWide || wide
		l.runtime.reserveGrowth(length, length+added, anyWide)
		length += added
		joined.WriteString(s)
	}
	for i := range l.length {
		if i > 0 {
			write(separator)
		}
		if v := l.get(i); !isNullish(v) {
			write(text(v))
		}
	}
	return joined.String()
}

// asString is ToString. Unlike the method, it does not box a string anew.
func asString(v Value) String {
	if s, ok := v.(String); ok {
		return s
	}
	return v.toString()
}

func joinSeparator(v Value) String {
	if v == _undefined {
		return asciiString(",")
	}
	return v.toString()
}

// localeStringer returns how toLocaleString turns an element into text.
func (r *Runtime) localeStringer(call FunctionCall) func(Value) String {
	locales, options := call.Argument(0), call.Argument(1)
	return func(v Value) String {
		var args []Value
		if r.forwardsLocales {
			args = []Value{locales, options}
		}
		return nilSafe(r.Invoke(v, "toLocaleString", args...)).toString()
	}
}
