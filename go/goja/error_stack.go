package goja

import (
	"slices"

	"github.com/dop251/goja/proposal"
)

// error_captureStackTrace gives any object a stack property, as in Node, Bun and the browsers, on which libraries rely.
// If the second argument is a function, the trace starts below its innermost call.
func (r *Runtime) error_captureStackTrace(call FunctionCall) Value {
	o := r.toObject(call.Argument(0), "Error.captureStackTrace needs an object")
	depth := len(r.vm.callStack) - 1 // that of this function's own frame
	if _, callable := assertCallable(call.Argument(1)); callable {
		depth = r.vm.depthOfCall(call.Argument(1).(*Object))
	}
	var frames []StackFrame
	if depth >= 0 {
		frames = r.vm.captureStackBelow(depth, nil, maxTraceFrames)
	}
	descriptor := PropertyDescriptor{Value: formatTrace(o, frames), Writable: FLAG_TRUE, Enumerable: FLAG_FALSE, Configurable: FLAG_TRUE}
	o.self.defineOwnPropertyStr(propNameStack, descriptor, true)
	return _undefined
}

// depthOfCall returns the depth of the innermost call of function, or -1.
func (vm *vm) depthOfCall(function *Object) int {
	for depth, f := range slices.Backward(vm.callStack) {
		if f.code == nil && f.native == function || f.code != nil && f.function.val == function {
			return depth
		}
	}
	return -1
}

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
