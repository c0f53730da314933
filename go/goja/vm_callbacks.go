package goja

import "github.com/dop251/goja/internal/optimize"

// steps is a built-in that calls a function again and again. It goes a step at a time, so that
// the interpreter can make the calls without leaving its loop.
type steps interface {
	// next returns the arguments of the next call, or nil. They may change afterwards, so a callee may not keep the list.
	next() []unboxed
	// take is given what the call returned.
	take(answer unboxed)
	// finish returns the built-in's result.
	finish() unboxed
}

// callbacks is such a built-in under way.
type callbacks struct {
	steps
	function *Object
	this     unboxed
}

// run is for Go code, or a function that is no script's.
func (c callbacks) run() Value {
	for arguments := c.next(); arguments != nil; arguments = c.next() {
		c.take(callUnboxed(c.function, c.this, arguments))
	}
	return c.finish().box()
}

func takesCallback(s shortcut) bool {
	return s >= shortcutWalk || s >= shortcutMapForEach && s <= shortcutToSorted
}

// startCallbacks is callBuiltinBriefly for a method whose first argument is the function to call.
func (vm *vm) startCallbacks(method *Object, s shortcut, this *Object, arguments []unboxed) (next *frame, done bool) {
	function, second := unboxedAt(arguments, 0).object(), unboxed{}
	if callableScript(function) == nil || this == nil || !hasSteps(s, this) || !optimize.Callbacks.Enabled() {
		return nil, false
	}
	if len(arguments) > 1 {
		second = arguments[1]
	}
	vm.pushNativeFrame(method)
	own := vm.callStack[len(vm.callStack)-1]
	if own.stepping == nil {
		own.stepping = &stepping{}
	}
	own.stepping.start(method.runtime, s, this, function, second)
	return vm.nextCallback(own), true
}

// calledBack gives a built-in what its callback returned, and returns what nextCallback does.
func (vm *vm) calledBack(own *frame, answer unboxed) *frame {
	vm.callingBack = vm.callingBack[:len(vm.callingBack)-1]
	own.stepping.take(answer)
	return vm.nextCallback(own)
}

// nextCallback returns the frame of the next call, or nil once the built-in has returned to its caller.
func (vm *vm) nextCallback(own *frame) *frame {
	c := own.stepping
	if arguments := c.next(); arguments != nil {
		// Recursion must end at the same depth as without the optimisation, or a replay could differ.
		vm.checkDepth()
		vm.callingBack = append(vm.callingBack, own.depth)
		f := vm.enterFunction(c.function.self.(*scriptFunction), c.this, arguments, inList)
		f.ending = stepped
		return f
	}
	result := c.finish()
	*c = stepping{}
	vm.popNativeFrame()
	*own.caller.register(own.caller.instruction().A) = result
	return nil
}
