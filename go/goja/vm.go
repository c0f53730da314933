package goja

import (
	"slices"
	"sync"
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
)

//goja:drop vm.go destruct.go valueUnresolved.* memberUnresolved Runtime.setGlobal -- the register machine in vm*.go takes their place
//goja:drop baseObject.vmCall baseDynamicObject.vmCall proxyObject.vmCall nativeFuncObject.vmCall

const (
	// defaultMaxCallDepth is the most calls that can be in progress, unless the host says otherwise.
	defaultMaxCallDepth = 100_000
	// maxNativeDepth bounds recursion that uses the Go stack: script called from
	// built-ins, proxies of proxies, and built-ins that walk nested data.
	maxNativeDepth = 10_000
	// tailCallDepth is the depth from which a tail call reuses its caller's frame.
	// Shallower calls keep theirs, so that ordinary stack traces are complete.
	tailCallDepth = 1_000

	valueSize       = int(unsafe.Sizeof(Value(nil)))
	instructionSize = int(unsafe.Sizeof(bytecode.Instruction{}))
)

var errStackOverflow = rangeError("Maximum call stack size exceeded")

// vm is an agent: one thread of execution, and what its realms share.
type vm struct {
	// interrupted is not 0 once another goroutine has asked the script to stop or pause.
	interrupted uint32
	epochs      epochs

	// boxes is where the next numbers go, and freeBoxes how many fit.
	boxes     *[boxesPerChunk]uint64
	freeBoxes uint

	// stack holds the registers of frames up to sp. Its length is the most that were ever used.
	stack []Value
	sp    int
	// callStack keeps frames beyond its length for reuse.
	callStack []*frame

	// simpleDepth is the depth below which a frame is ready, no limit is near and no tail call applies.
	simpleDepth  int
	maxCallDepth int
	// hostLimitsDepth is set by SetMaxCallStackSize.
	hostLimitsDepth bool
	nativeDepth     int

	// indexless is a prototype whose chain had no array index as a key at that epoch.
	indexless struct {
		prototype *Object
		epoch     uint32
	}

	// r is the agent's first realm.
	r                 *Runtime
	transitions       map[transition]*shape
	shared            sharedCache
	jobs              jobQueue
	hidesInstructions bool
	// v8Errors is set by UseV8Errors.
	v8Errors bool
	// preparesStack is set while Error.prepareStackTrace runs.
	preparesStack bool
	// entered is set while the host is in a call that will run the jobs.
	entered bool
	// measuring is nil unless PrepareMeasuring was called.
	measuring *measuring
	// enterHook and leaveHook are set by SetEntryHooks.
	enterHook, leaveHook func()
	// originals is kept for the standard objects that scripts have changed.
	originals map[*baseObject]originals
	// inBuiltinJob is set while a job with no frame works for built-in code.
	inBuiltinJob bool
	// making counts the lazy properties that are being made, the innermost from the call depth makingDepth.
	making, makingDepth int
	// resumed is the async function that the running job woke.
	resumed *coroutine

	interruptLock sync.Mutex
	interruptVal  any
	checkpoint    func()
	profTracker   *profTracker
}

// frame is one call in progress.
type frame struct {
	// code is nil for the built-in function native.
	code      *linkedCode
	function  *scriptFunction
	registers unsafe.Pointer
	// ip is the address of the instruction that is running.
	ip uintptr
	// sp is the vm's before the call.
	sp int
	// entry is set if Go called this frame, so that its return ends the interpreter's loop.
	entry bool
	// hasArguments is set if arguments is. Otherwise they are in the registers of the caller's Call.
	hasArguments bool

	newTarget *Object
	coroutine *coroutine
	native    *Object
	arguments []Value
}

func register(registers unsafe.Pointer, i int32) *Value {
	return (*Value)(unsafe.Add(registers, int(i)*valueSize))
}

func words(registers unsafe.Pointer, i int32) *interfaceWords {
	return (*interfaceWords)(unsafe.Add(registers, int(i)*valueSize))
}

func (f *frame) register(i int32) *Value { return register(f.registers, i) }

// values returns the n registers from first on.
func (f *frame) values(first, n int32) []Value {
	if n == 0 {
		return nil
	}
	return unsafe.Slice(f.register(first), n)
}

func (c *linkedCode) pc(ip uintptr) int {
	return int(ip-uintptr(unsafe.Pointer(c.first))) / instructionSize
}

// instruction returns the one that is running.
func (f *frame) instruction() *bytecode.Instruction {
	return &f.code.program.code[max(f.code.pc(f.ip), 0)]
}

// callee returns the function that is running, or nil for a script.
func (f *frame) callee() *Object {
	if f.code == nil {
		return f.native
	}
	return f.function.val
}

func (f *frame) isCallingSuper() bool {
	return f.code != nil && f.instruction().Op == bytecode.New && f.instruction().Flag&bytecode.WithThis != 0
}

// callOf returns the Call instruction that made the frame at a depth, and its frame, or nil if none did.
func (vm *vm) callOf(depth int) (*frame, *bytecode.Instruction) {
	if depth > 0 && vm.callStack[depth-1].code != nil {
		caller := vm.callStack[depth-1]
		if ins := caller.instruction(); ins.Op == bytecode.Call && *caller.register(ins.B) == Value(vm.callStack[depth].callee()) {
			return caller, ins
		}
	}
	return nil, nil
}

// continueAt makes the instruction numbered pc the next to run.
func (f *frame) continueAt(pc int32) {
	f.ip = uintptr(unsafe.Pointer(f.code.first)) + uintptr(int(pc-1)*instructionSize)
}

func (vm *vm) init() {
	vm.epochs.advanceAll()
	vm.maxCallDepth = defaultMaxCallDepth
}

// SetMaxCallStackSize limits how many calls can be in progress. A script that goes past the limit ends with a
// *StackOverflowError, which it cannot catch. So that endless recursion always meets it, tail calls count too.
// Without a limit from the host, a call beyond a depth of 100,000 throws a RangeError.
// Call this only from the runtime's goroutine.
//
//goja:replace
func (r *Runtime) SetMaxCallStackSize(size int) {
	r.vm.maxCallDepth, r.vm.hostLimitsDepth = size, true
	r.vm.simpleDepth = min(r.vm.simpleDepth, size)
}

// pushFrame adds a frame whose fields, except sp, the caller must set.
func (vm *vm) pushFrame() *frame {
	depth := len(vm.callStack)
	if depth == cap(vm.callStack) || depth > vm.maxCallDepth {
		vm.growCallStack()
	}
	vm.callStack = vm.callStack[:depth+1]
	f := vm.callStack[depth]
	f.sp = vm.sp
	return f
}

func (vm *vm) growCallStack() {
	depth := len(vm.callStack)
	if depth > vm.maxCallDepth {
		vm.overflow()
	}
	frames := make([]frame, max(depth, 2))
	grown := append(make([]*frame, 0, depth+len(frames)), vm.callStack...)
	for i := range frames {
		grown = append(grown, &frames[i])
	}
	vm.callStack, vm.simpleDepth = grown[:depth], min(len(grown), vm.maxCallDepth, tailCallDepth)
}

func (vm *vm) overflow() {
	if !vm.hostLimitsDepth {
		panic(errStackOverflow)
	}
	err := &StackOverflowError{}
	err.stack = vm.captureStack(nil, 0)
	panic(err)
}

// popFrames removes the frame at depth and all above it.
func (vm *vm) popFrames(depth int) {
	if depth < len(vm.callStack) {
		vm.sp, vm.callStack = vm.callStack[depth].sp, vm.callStack[:depth]
	}
}

// descend must precede each level of recursion on the Go stack whose depth a script chooses,
// and ascend must follow it. An exception needs no ascend: whatever catches it restores the depth.
func (vm *vm) descend() {
	if vm.nativeDepth >= maxNativeDepth {
		vm.overflow()
	}
	vm.nativeDepth++
}

func (vm *vm) ascend() { vm.nativeDepth-- }

// growStack makes the stack at least size long. Registers never move: the frames
// that are running keep the old array, and the new one leaves their part unused.
func (vm *vm) growStack(size int) {
	if size > cap(vm.stack) {
		vm.r.reserveValues(int64(size) * 2)
		vm.stack = make([]Value, size, max(2*size, 16))
	}
	vm.stack = vm.stack[:size]
}

// allocateFrame pushes a frame for function, with registers that still hold old values.
func (vm *vm) allocateFrame(function *scriptFunction, registers int32) *frame {
	code, top := function.code, vm.sp+int(registers)
	if !code.linked {
		code.link()
	}
	if top > len(vm.stack) {
		vm.growStack(top)
	}
	f := vm.pushFrame()
	f.code, f.function, f.registers = code, function, unsafe.Pointer(&vm.stack[vm.sp])
	f.entry, f.newTarget, f.coroutine = false, nil, nil
	vm.sp = top
	return f
}

// enterFunction pushes the frame of a call, doing the work of the function's Enter instruction.
func (vm *vm) enterFunction(function *scriptFunction, this Value, arguments []Value) *frame {
	code := function.code
	f := vm.allocateFrame(function, code.registers)
	f.ip = uintptr(unsafe.Pointer(code.first))
	f.arguments, f.hasArguments = arguments, true
	registers := unsafe.Slice((*Value)(f.registers), code.filled)
	registers[0] = this
	i := 1
	for _, argument := range arguments[:min(len(arguments), int(code.parameters))] {
		if argument == nil { // as Go callers may pass
			argument = valueUndefined{}
		}
		registers[i] = argument
		i++
	}
	for ; i < len(registers); i++ {
		registers[i] = valueUndefined{}
	}
	return f
}

// enterWithLists is enterFunction for arguments that are in two parts, or that may change during the call.
// It copies them to the stack, below the frame.
func (vm *vm) enterWithLists(function *scriptFunction, this Value, leading, rest []Value) *frame {
	sp, top := vm.sp, vm.sp+len(leading)+len(rest)
	if top > len(vm.stack) {
		vm.growStack(top)
	}
	arguments := vm.stack[sp:top:top]
	copy(arguments[copy(arguments, leading):], rest)
	if len(vm.callStack) > vm.maxCallDepth {
		vm.overflow()
	}
	vm.sp = top
	f := vm.enterFunction(function, this, arguments)
	f.sp = sp
	return f
}

// runScript runs a script, a module or eval code.
func (vm *vm) runScript(script *scriptFunction, this Value) (Value, *Exception) {
	vm.descend()
	f := vm.allocateFrame(script, script.code.program.function.Registers)
	*f.register(0), *f.register(1) = this, valueUndefined{}
	f.continueAt(0)
	return vm.run(f, nil)
}

// callNative calls a function that is not script, with a frame that stack traces show.
func (vm *vm) callNative(callee *Object, call func(FunctionCall) Value, this Value, arguments []Value) Value {
	f := vm.pushFrame()
	f.code, f.native = nil, callee
	result := call(FunctionCall{This: this, Arguments: arguments})
	vm.callStack = vm.callStack[:len(vm.callStack)-1]
	vm.pollIfAsked()
	if result == nil {
		return valueUndefined{}
	}
	return result
}

// currentRealm returns the realm of the running function.
func (vm *vm) currentRealm() *Runtime {
	for _, f := range slices.Backward(vm.callStack) {
		if f.code != nil {
			return f.code.realm
		}
		// A proxy has a frame for stack traces, but no realm.
		if _, isProxy := f.native.self.(*proxyObject); !isProxy {
			return f.native.runtime
		}
	}
	return vm.r
}

// clearStack lets go of the values that finished calls left behind.
func (vm *vm) clearStack() {
	const keptRegisters, keptFrames = 1 << 12, 1 << 8
	clear(vm.stack[vm.sp:])
	vm.stack = vm.stack[:vm.sp]
	for _, f := range vm.callStack[len(vm.callStack):cap(vm.callStack)] {
		if f.function == nil && f.native == nil {
			break
		}
		*f = frame{}
	}
	if len(vm.callStack) == 0 && (cap(vm.stack) > keptRegisters || cap(vm.callStack) > keptFrames) {
		vm.stack, vm.callStack, vm.simpleDepth = nil, nil, 0
	}
}
