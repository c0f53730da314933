package goja

func (r *Runtime) getSuppressedError() *Object {
	return r.intrinsic("SuppressedError", func(r *Runtime, o *Object) {
		call := func(call FunctionCall) Value { return r.constructSuppressedError(call.Arguments, o) }
		f := r.newNativeFuncAndConstruct(o, call, r.constructSuppressedError, nil, "SuppressedError", intToValue(3))
		f.setProto(r.getError(), true)
		members{o}.constant("prototype", r.getSuppressedErrorPrototype())
	})
}

func (r *Runtime) getSuppressedErrorPrototype() *Object {
	return r.intrinsic("SuppressedError.prototype", func(r *Runtime, o *Object) {
		m := newMembers(o, r.getErrorPrototype())
		m.value("constructor", r.getSuppressedError())
		m.value("message", stringEmpty)
		m.value("name", asciiString("SuppressedError"))
	})
}

// constructSuppressedError implements https://tc39.es/ecma262/#sec-suppressederror.
func (r *Runtime) constructSuppressedError(args []Value, newTarget *Object) *Object {
	if newTarget == nil {
		newTarget = r.getSuppressedError()
	}
	proto := r.prototypeFromConstructor(newTarget, (*Runtime).getSuppressedErrorPrototype)
	m := members{r.newErrorObject(proto, classError).val}
	if message := argumentAt(args, 2); message != _undefined {
		m.value("message", message.toString())
	}
	m.value("error", argumentAt(args, 0))
	m.value("suppressed", argumentAt(args, 1))
	return m.Object
}

// newSuppressedError is what disposal throws when err happens while suppressed is already being thrown.
func (r *Runtime) newSuppressedError(err, suppressed Value) *Object {
	return r.constructSuppressedError([]Value{err, suppressed}, nil)
}
