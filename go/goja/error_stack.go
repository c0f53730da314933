package goja

import "github.com/dop251/goja/proposal"

// hasStackAccessor reports whether stack is an accessor of Error.prototype, and not a property of each error.
func (r *Runtime) hasStackAccessor() bool {
	return r.proposals.Has(proposal.ErrorStackAccessor)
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
		if e, ok := receiver(call).self.(*errorObject); ok {
			return e.formatStackQuietly()
		}
		return _undefined
	})
	descriptor.Setter = r.newNativeFunc(func(call FunctionCall) Value {
		r.setterThatIgnoresPrototypeProperties(receiver(call), prototype, "Error.prototype", asciiString("stack"), r.requireString(call.Argument(0)))
		return _undefined
	}, "set stack", 1)
	prototype.self.defineOwnPropertyStr("stack", descriptor, true)
}

// formatStackQuietly is formatStack for the getter, whose steps cannot throw even if the error's name or message does.
func (e *errorObject) formatStackQuietly() Value {
	var stack Value
	if ex := e.val.runtime.vm.try(func() { stack = e.formatStack() }); ex != nil {
		return stringError
	}
	return stack
}
