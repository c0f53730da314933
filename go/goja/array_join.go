package goja

//goja:drop Runtime.writeItemLocaleString -- its only caller is replaced

// ForwardLocaleArguments makes toLocaleString of arrays and typed arrays pass its locales and
// options on to each element, as https://tc39.es/ecma402/#sup-array.prototype.tolocalestring does.
func (r *Runtime) ForwardLocaleArguments() {
	r.forwardsLocales = true
}

//goja:replace
func (r *Runtime) arrayproto_join(call FunctionCall) Value {
	return r.joinArray(call.This, call.Argument(0), Value.toString)
}

//goja:replace
func (r *Runtime) arrayproto_toLocaleString(call FunctionCall) Value {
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
	length := LengthOfArrayLike(o)
	return r.joinElements(length, joinSeparator(separator), func(i int64) Value { return o.self.getIdx(valueInt(i), nil) }, text)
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
