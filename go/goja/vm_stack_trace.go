package goja

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dop251/goja/unistring"
)

const (
	// maxTraceFrames is the most frames that an error records, counted from the innermost.
	maxTraceFrames    = 256
	v8StackTraceLimit = 10
	// leastTraceFrames is how many frames Go sees of an error, however low a script sets Error.stackTraceLimit.
	leastTraceFrames = 32
)

// CaptureCallStack appends the frames of the call stack to stack, from the innermost out, and returns the
// result. If depth is positive, it is the most frames to add. Call it from the runtime's goroutine, such as
// in a Go function that a script has called.
//
//goja:replace
func (r *Runtime) CaptureCallStack(depth int, stack []StackFrame) []StackFrame {
	if depth <= 0 {
		depth = len(r.vm.callStack) + maxTraceFrames
	}
	return r.vm.captureStack(stack, depth)
}

// captureStack appends at most limit frames, or maxTraceFrames if that is 0.
func (vm *vm) captureStack(stack []StackFrame, limit int) []StackFrame {
	return vm.captureStackBelow(len(vm.callStack), stack, cmp.Or(limit, maxTraceFrames))
}

// captureStackBelow appends the calls in progress below a depth, and then the async functions that await them.
func (vm *vm) captureStackBelow(depth int, stack []StackFrame, limit int) []StackFrame {
	frames := vm.callStack[max(depth-limit, 0):depth]
	stack = slices.Grow(stack, max(len(frames), 1))
	for _, f := range slices.Backward(frames) {
		if f.code == nil {
			stack = append(stack, StackFrame{funcName: nativeName(f.native)})
		} else {
			stack = append(stack, f.code.stackFrame(f.pc))
		}
	}
	waiting := vm.resumed.awaitedBy()
	for count := len(frames); waiting != nil && count < limit; count++ {
		stack = append(stack, waiting.function.code.stackFrame(waiting.pc))
		waiting = waiting.awaitedBy()
	}
	return stack
}

func (c *linkedCode) stackFrame(pc int32) StackFrame {
	return StackFrame{prg: c.program, funcName: c.program.funcName, pc: int(max(pc, 0))}
}

// nativeName returns a built-in function's name without running any script.
func nativeName(function *Object) unistring.String {
	if _, ok := function.self.(*proxyObject); ok {
		return "proxy"
	}
	storage := storageOf(function)
	if text, ok := peekSlot(storage, storage.shape.findName("name")).(String); ok {
		return traceName(text)
	}
	return ""
}

// traceName cuts a function's name short, since a trace may repeat it in every frame.
func traceName(name String) unistring.String {
	const maxLength = 1024
	if name.Length() > maxLength {
		name = name.Substring(0, maxLength)
	}
	return name.string()
}

// HideInstructionNumbers makes an error's stack property end each frame with its line and column. By default,
// as in goja, the instruction's number follows, which depends on how the code was optimised.
func (r *Runtime) HideInstructionNumbers() { r.vm.hidesInstructions = true }

// UseV8Errors words common errors, and writes an error's stack property, as V8 does: packages written for
// Node match both. It holds for all realms of the runtime. Call it before running any code.
func (r *Runtime) UseV8Errors() {
	r.vm.v8Errors, r.vm.hidesInstructions = true, true
	if r.global.Error != nil {
		r.global.Error.self.storage()._put("stackTraceLimit", intToValue(v8StackTraceLimit))
	}
}

// Describe returns the frame without its instruction's number, such as "f (main.js:3:7)".
func (f *StackFrame) Describe() string {
	place := "native"
	if f.prg != nil {
		p := f.Position()
		place = fmt.Sprintf("%s:%d:%d", cmp.Or(p.Filename, "<eval>"), p.Line, p.Column)
	}
	if f.funcName == "" {
		return place
	}
	return fmt.Sprintf("%s (%s)", f.funcName, place)
}

// innermostScript returns the place of the script that is running.
func (vm *vm) innermostScript() *StackFrame {
	for _, f := range slices.Backward(vm.callStack) {
		if f.code != nil {
			return new(f.code.stackFrame(f.pc))
		}
	}
	return &StackFrame{}
}

func (p *Program) noteEvalCaller(caller *StackFrame) {
	p.evalCaller = caller
	for _, child := range p.children {
		child.noteEvalCaller(caller)
	}
}
