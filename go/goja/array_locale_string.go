package goja

import "slices"

// arrayproto_toLocaleString implements https://tc39.es/ecma262/#sec-array.prototype.tolocalestring.
//
//goja:replace
func (r *Runtime) arrayproto_toLocaleString(call FunctionCall) Value {
	array := call.This.ToObject(r)
	if r.pushToStringStack(array) {
		return stringEmpty // an array that contains itself
	}
	defer r.popFromStringStack()
	return r.joinLocaleStrings(array, LengthOfArrayLike(array), call)
}

// joinLocaleStrings is the loop of toLocaleString for arrays and typed arrays.
func (r *Runtime) joinLocaleStrings(array *Object, length int64, call FunctionCall) Value {
	forward := slices.ContainsFunc(r.extensions, func(e *Extension) bool { return e.LocaleArguments })
	var text StringBuilder
	for k := range length {
		r.vm.checkInterrupt()
		if k > 0 {
			text.WriteRune(',')
		}
		element := nilSafe(array.self.getIdx(valueInt(k), nil))
		if element == _undefined || element == _null {
			continue
		}
		var args []Value
		if forward {
			args = []Value{call.Argument(0), call.Argument(1)}
		}
		text.WriteString(r.Invoke(element, "toLocaleString", args...).toString())
	}
	return text.String()
}
