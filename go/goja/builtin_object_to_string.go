package goja

// objectproto_toString implements https://tc39.es/ecma262/#sec-object.prototype.tostring.
// A wrapped Go value with a String method answers for itself.
//
//goja:replace
func (r *Runtime) objectproto_toString(call FunctionCall) Value {
	switch call.This.(type) {
	case valueUndefined:
		return stringObjectUndefined
	case valueNull:
		return stringObjectNull
	}
	o := call.This.ToObject(r)
	if wrapped, ok := o.self.(*objectGoReflect); ok && wrapped.toString != nil {
		return wrapped.toString()
	}
	builtin := builtinTagText(o)
	if tag, ok := o.self.getSym(SymToStringTag, nil).(String); ok {
		return asciiString("[object ").Concat(tag).Concat(asciiString("]"))
	}
	return builtin
}

// builtinTagTexts holds the other classes that show in the result.
var builtinTagTexts = map[objectClass]Value{
	classArguments: asciiString("[object Arguments]"),
	classBoolean:   asciiString("[object Boolean]"),
	classDate:      asciiString("[object Date]"),
	classError:     asciiString("[object Error]"),
	classNumber:    asciiString("[object Number]"),
	classRegExp:    asciiString("[object RegExp]"),
	classString:    asciiString("[object String]"),
}

// builtinTagText is the result for an object with no toStringTag.
func builtinTagText(o *Object) Value {
	if isArray(o) {
		return asciiString("[object Array]")
	}
	if o.self.typeOf() == stringFunction {
		return asciiString("[object Function]")
	}
	if class := o.self.className(); class != classObject {
		if text, ok := builtinTagTexts[class]; ok {
			return text
		}
	}
	return asciiString("[object Object]")
}
