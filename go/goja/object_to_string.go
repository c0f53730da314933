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

// builtinTagText is the result for an object with no toStringTag. Only these classes show in it.
func builtinTagText(o *Object) Value {
	if isArray(o) {
		return asciiString("[object Array]")
	}
	if o.self.typeOf() == stringFunction {
		return asciiString("[object Function]")
	}
	switch class := o.self.className(); class {
	case "Arguments", classBoolean, classDate, classError, classNumber, classRegExp, classString:
		return asciiString("[object " + class + "]")
	}
	return asciiString("[object Object]")
}
