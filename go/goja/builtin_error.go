package goja

// error_captureStackTrace gives any object a stack property, as in Node, Bun and the browsers, on which libraries rely.
// If the second argument is a function, the trace starts below its innermost call.
func (r *Runtime) error_captureStackTrace(call FunctionCall) Value {
	o := r.toObject(call.Argument(0), "Invalid argument %s", call.Argument(0))
	depth := len(r.vm.callStack)
	if depth > 0 && r.vm.callStack[depth-1].code == nil {
		depth-- // this function's own frame
	}
	if _, callable := assertCallable(call.Argument(1)); callable {
		depth = r.vm.depthOfCall(call.Argument(1).(*Object))
	}
	limit, traced := r.stackTraceLimit()
	var t trace
	if depth >= 0 {
		_, t = r.vm.captureTrace(depth, limit)
	}
	descriptor := PropertyDescriptor{Value: _undefined, Writable: FLAG_TRUE, Enumerable: FLAG_FALSE, Configurable: FLAG_TRUE}
	e, isError := o.self.(*errorObject)
	if traced && !isError {
		descriptor.Value = r.prepareStack(o, t)
	}
	o.self.defineOwnPropertyStr(propNameStack, descriptor, true)
	if traced && isError {
		e.trace = t
		e.putSlot(propertyKey{name: propNameStack}, unwrittenStack.unboxed(), nonEnumerable)
	}
	return _undefined
}

// addStackAccessor implements https://tc39.es/proposal-error-stack-accessor/.
func (r *Runtime) addStackAccessor(prototype *Object) {
	if !r.hasStackAccessor() {
		return
	}
	receiver := func(call FunctionCall) *Object {
		return r.toObject(call.This, "Error.prototype.stack needs an object as its receiver")
	}
	descriptor := members{prototype}.getterDescriptor("stack", func(call FunctionCall) Value {
		e, ok := receiver(call).self.(*errorObject)
		if !ok {
			return _undefined
		}
		// The getter's steps cannot throw, even if the error's name or message does.
		var stack Value
		if thrown := r.vm.try(func() { stack = r.prepareStack(e.val, e.trace) }); thrown != nil {
			return e.quietStack().value
		}
		return stack
	})
	descriptor.Setter = r.newNativeFunc(func(call FunctionCall) Value {
		r.setterThatIgnoresPrototypeProperties(receiver(call), prototype, "Error.prototype", asciiString("stack"), r.requireString(call.Argument(0)))
		return _undefined
	}, "set stack", 1)
	prototype.self.defineOwnPropertyStr("stack", descriptor, true)
}

//goja:replace
func (r *Runtime) getErrorPrototype() *Object {
	if r.global.ErrorPrototype == nil {
		r.global.ErrorPrototype = r.NewObject()
		m := members{r.global.ErrorPrototype}
		m.value("message", stringEmpty)
		m.value("name", stringError)
		m.method("toString", 0, r.error_toString)
		m.value("constructor", r.getError())
		r.addStackAccessor(m.Object)
	}
	return r.global.ErrorPrototype
}

//goja:replace
func (r *Runtime) getError() *Object {
	if r.global.Error == nil {
		r.global.Error = &Object{runtime: r}
		m := members{r.newNativeFuncConstruct(r.global.Error, r.builtin_Error, "Error", r.getErrorPrototype(), 1)}
		m.method("isError", 1, r.error_isError)
		m.method("captureStackTrace", 2, r.error_captureStackTrace)
		if r.vm.v8Errors {
			m.self.storage()._put("stackTraceLimit", intToValue(v8StackTraceLimit))
		}
	}
	return r.global.Error
}
