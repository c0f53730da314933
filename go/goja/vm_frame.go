package goja

import (
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
)

// frame is one call in progress. There is one for each depth, which all calls at that depth reuse.
type frame struct {
	// code is nil for the built-in function native.
	code      *linkedCode
	function  *scriptFunction
	registers unsafe.Pointer
	// top is how much of the stack is in use while this frame runs.
	top int
	// pc is the number of the instruction that is running.
	pc, depth int32
	linkage

	newTarget *Object
	coroutine *coroutine

	// callee is the next frame, or nil if there is none yet or the depth is at its limit.
	caller, callee *frame

	native   *Object
	stepping *stepping
	list     []unboxed
	given    []Value
	// boxed is room for the arguments of a built-in.
	boxed []Value
}

// linkage is zero after a plain call in the interpreter.
type linkage struct {
	// returnTo is where native code goes on, if that made the call.
	returnTo  uintptr
	ending    ending
	arguments argumentsPlace
}

// ending says what becomes of a frame's result.
type ending uint8

const (
	// stored is in register A of the caller's instruction.
	stored ending = iota
	discarded
	// stepped is for the caller, a built-in, to take.
	stepped
	// returnedToGo ends the interpreter's loop, since Go called this frame.
	returnedToGo
)

// argumentsPlace says where a frame's arguments are. Its registers hold only those that have a parameter.
type argumentsPlace uint8

const (
	// inCaller is the registers of the caller's Call or New, and inCallerAfterThis the same without the first.
	inCaller argumentsPlace = iota
	inCallerAfterThis
	inList
	inGiven
	noArguments
)

func (f *frame) register(i int32) *unboxed { return register(f.registers, i) }

func (f *frame) value(i int32) Value { return f.register(i).box() }

func (f *frame) store(i int32, v Value) { *f.register(i) = unbox(v) }

// values returns the n registers from first on.
func (f *frame) values(first, n int32) []unboxed {
	if n == 0 {
		return nil
	}
	return unsafe.Slice(f.register(first), n)
}

// fillFrom makes undefined the parameters that got no argument, and the variables that start so.
func (f *frame) fillFrom(first int32) {
	for i := first; i < f.code.filled; i++ {
		*f.register(i) = undefinedValue
	}
}

// instruction returns the one that is running.
func (f *frame) instruction() *bytecode.Instruction { return instructionAt(f.code.first, max(f.pc, 0)) }

// continueAt makes the instruction numbered pc the next to run.
func (f *frame) continueAt(pc int32) { f.pc = pc - 1 }

// running returns the function that is running, or nil for a script.
func (f *frame) running() *Object {
	if f.code == nil {
		return f.native
	}
	return f.function.val
}

func (f *frame) isCallingSuper() bool {
	return f.code != nil && f.instruction().Op == bytecode.New && f.instruction().Flag&bytecode.WithThis != 0
}

// callArguments returns what a Call or New instruction passes.
func (f *frame) callArguments(ins *bytecode.Instruction) []unboxed {
	if ins.Flag&bytecode.Spread != 0 {
		return f.register(ins.B + 2).object().self.(*arrayObject).values
	}
	return f.values(ins.B+2, ins.C)
}

// argumentList returns what the frame's function was given.
func (f *frame) argumentList() []unboxed {
	switch f.arguments {
	case inGiven:
		f.list, f.arguments = make([]unboxed, len(f.given)), inList
		for i, v := range f.given {
			f.list[i] = unboxGiven(v)
		}
		return f.list
	case noArguments:
		return nil
	case inList:
		return f.list
	}
	return f.caller.callArguments(f.caller.instruction())[f.arguments:]
}

// box converts arguments for Go code that the frame calls, which may not keep the list.
func (f *frame) box(arguments []unboxed) []Value {
	const mostKept = 16
	if n := len(arguments); n > mostKept {
		return boxedCopy(arguments)
	} else if n > len(f.boxed) {
		f.boxed = make([]Value, max(n, 4))
	}
	return boxAll(f.boxed[:len(arguments):len(arguments)], arguments)
}

// callOf returns the Call instruction that made the frame at a depth, and its frame, or nil if none did.
func (vm *vm) callOf(depth int) (*frame, *bytecode.Instruction) {
	if depth > 0 && vm.callStack[depth-1].code != nil {
		caller := vm.callStack[depth-1]
		if ins := caller.instruction(); ins.Op == bytecode.Call && caller.register(ins.B).object() == vm.callStack[depth].running() {
			return caller, ins
		}
	}
	return nil, nil
}

// release lets go of the values of a frame that is not in use.
func (f *frame) release() {
	if f.newTarget != nil || f.coroutine != nil || f.native != nil || f.list != nil {
		f.newTarget, f.coroutine, f.native, f.stepping, f.list = nil, nil, nil, nil, nil
	}
	clear(f.boxed)
	f.code, f.function, f.given = nil, nil, nil
}
