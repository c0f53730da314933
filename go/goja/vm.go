package goja

import (
	"slices"
	"sync"
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/optimize"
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

	pointerSize     = int(unsafe.Sizeof(uintptr(0)))
	instructionSize = int(unsafe.Sizeof(bytecode.Instruction{}))
)

var errStackOverflow = rangeError("Maximum call stack size exceeded")

// vm is an agent: one thread of execution, and what its realms share.
type vm struct {
	// interrupted is not 0 once another goroutine has asked the script to stop or pause.
	interrupted uint32

	// ticks counts calls and loop iterations down to the next poll.
	ticks int32
	// nativeMask is all ones while the fast loop should hand hot code over to the native tier, and otherwise 0.
	nativeMask int
	// emptyPool is one that native code has just found empty.
	emptyPool *native.Pool
	// tier is nil unless native code is on.
	tier                      *nativeTier
	hasHTMLDDA, nativeStopped bool

	// stack holds the registers of frames up to sp. Its length is the most that were ever used.
	stack []unboxed
	sp    int
	// callStack keeps frames beyond its length for reuse.
	callStack []*frame

	maxCallDepth int
	// hostLimitsDepth is set by SetMaxCallStackSize.
	hostLimitsDepth bool
	nativeDepth     int
	// callingBack has the depth of each built-in whose callback is running in the loop. They count as nativeDepth does.
	callingBack []int32

	// indexless is a prototype whose chain has no array index as a key, while that is valid.
	indexless struct {
		prototype *Object
		validity  *validity
	}

	// emptied is nil between the host's calls.
	emptied *arrayObject

	// r is the agent's first realm.
	r                 *Runtime
	transitions       map[transition]*layout
	names             nameTable
	shared            sharedCache
	computed          computedCache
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

func (vm *vm) init() {
	vm.indexless.validity = alwaysValid
	vm.maxCallDepth, vm.ticks = defaultMaxCallDepth, ticksBetweenPolls
	vm.shared.entries, vm.computed.entries = noSharedEntries, noComputedEntries
	if optimize.Eager() {
		_ = vm.enableNativeCode() // the interpreter runs otherwise
	}
}

// SetMaxCallStackSize limits how many calls can be in progress. A script that goes past the limit ends with a
// *StackOverflowError, which it cannot catch. So that endless recursion always meets it, tail calls count too.
// Without a limit from the host, a call beyond a depth of 100,000 throws a RangeError.
// Call this only from the runtime's goroutine.
//
//goja:replace
func (r *Runtime) SetMaxCallStackSize(size int) {
	r.vm.maxCallDepth, r.vm.hostLimitsDepth = size, true
	r.vm.linkFrames(0)
}

// pushFrame adds a frame whose fields, except top, the caller must set.
func (vm *vm) pushFrame() *frame {
	depth := len(vm.callStack)
	if depth == cap(vm.callStack) || depth > vm.maxCallDepth {
		vm.growCallStack()
	}
	vm.callStack = vm.callStack[:depth+1]
	f := vm.callStack[depth]
	f.top = vm.sp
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
	vm.callStack = grown[:depth]
	vm.linkFrames(depth)
}

// linkFrames joins the frames from a depth on to those before them.
func (vm *vm) linkFrames(from int) {
	frames := vm.callStack[:cap(vm.callStack)]
	for depth := max(from, 1); depth < len(frames); depth++ {
		f, caller := frames[depth], frames[depth-1]
		if f.depth, f.caller, caller.callee = int32(depth), caller, f; depth > vm.maxCallDepth {
			caller.callee = nil
		}
	}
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
	for last := len(vm.callingBack) - 1; last >= 0 && int(vm.callingBack[last]) >= depth; last-- {
		vm.callingBack = vm.callingBack[:last]
	}
	if depth < len(vm.callStack) {
		if vm.callStack, vm.sp = vm.callStack[:depth], 0; depth > 0 {
			vm.sp = vm.callStack[depth-1].top
		}
	}
}

// settleAt makes f the top frame. The fast tiers push and pop without saying so, and this must precede any other Go code.
func (vm *vm) settleAt(f *frame) { vm.callStack, vm.sp = vm.callStack[:f.depth+1], f.top }

// descend must precede each level of recursion on the Go stack whose depth a script chooses,
// and ascend must follow it. An exception needs no ascend: whatever catches it restores the depth.
func (vm *vm) descend() {
	vm.checkDepth()
	vm.nativeDepth++
}

func (vm *vm) checkDepth() {
	if vm.nativeDepth+len(vm.callingBack) >= maxNativeDepth {
		vm.overflow()
	}
}

func (vm *vm) ascend() { vm.nativeDepth-- }

// growStack makes the stack at least size long. Registers never move: the frames
// that are running keep the old array, and the new one leaves their part unused.
func (vm *vm) growStack(size int) {
	if size > cap(vm.stack) {
		vm.r.reserveValues(int64(size) * 2)
		vm.stack = make([]unboxed, size, size+max(cap(vm.stack), 4))
	}
	vm.stack = vm.stack[:size]
}

// allocateFrame pushes a frame for function, with registers that still hold old values.
func (vm *vm) allocateFrame(function *scriptFunction) *frame {
	code := function.code
	if code.feedback == nil {
		code.link()
	}
	if needed := vm.sp + int(code.registers) + native.Headroom; needed > len(vm.stack) {
		vm.growStack(needed)
	}
	f := vm.pushFrame()
	if f.code, f.function = code, function; f.registers != unsafe.Pointer(&vm.stack[vm.sp]) {
		f.registers = unsafe.Pointer(&vm.stack[vm.sp])
	}
	if f.linkage = (linkage{}); f.newTarget != nil || f.coroutine != nil {
		f.newTarget, f.coroutine = nil, nil
	}
	vm.sp += int(code.registers)
	f.pc, f.top = 0, vm.sp
	code.heat--
	return f
}

// enterFunction pushes the frame of a call, doing the work of the function's Enter instruction.
func (vm *vm) enterFunction(function *scriptFunction, this unboxed, arguments []unboxed, place argumentsPlace) *frame {
	code, f := function.code, vm.allocateFrame(function)
	if f.arguments = place; place == inList {
		f.list = arguments
	}
	*f.register(0) = this
	i := int32(1)
	for _, argument := range arguments[:min(len(arguments), int(code.parameters))] {
		*f.register(i) = argument
		i++
	}
	f.fillFrom(i)
	return f
}

// enterFromGo is enterFunction for boxed arguments.
func (vm *vm) enterFromGo(function *scriptFunction, this unboxed, arguments []Value) *frame {
	code, f := function.code, vm.allocateFrame(function)
	f.arguments, f.given, *f.register(0) = inGiven, arguments, this
	i := int32(1)
	for _, argument := range arguments[:min(len(arguments), int(code.parameters))] {
		*f.register(i) = unboxGiven(argument)
		i++
	}
	f.fillFrom(i)
	return f
}

// enterWithLists is enterFunction for arguments that are in two parts, or that may change during the call.
// It copies them to the stack, below the frame.
func (vm *vm) enterWithLists(function *scriptFunction, this unboxed, leading []Value, rest []unboxed) *frame {
	sp, top := vm.sp, vm.sp+len(leading)+len(rest)
	if top > len(vm.stack) {
		vm.growStack(top)
	}
	arguments := vm.stack[sp:top:top]
	for i, v := range leading {
		arguments[i] = unboxGiven(v)
	}
	copy(arguments[len(leading):], rest)
	if len(vm.callStack) > vm.maxCallDepth {
		vm.overflow()
	}
	vm.sp = top
	return vm.enterFunction(function, this, arguments, inList)
}

// runScript runs a script, a module or eval code.
func (vm *vm) runScript(script *scriptFunction, this Value) (Value, *Exception) {
	vm.descend()
	f := vm.allocateFrame(script)
	*f.register(0), *f.register(1) = unbox(this), undefinedValue
	f.list, f.arguments = nil, inList
	f.continueAt(0)
	result, thrown := vm.run(f, nil)
	return result.box(), thrown
}

func (vm *vm) pushNativeFrame(function *Object) {
	f := vm.pushFrame()
	if f.code != nil || f.native != function {
		f.code, f.native = nil, function
	}
}

func (vm *vm) popNativeFrame() {
	vm.callStack = vm.callStack[:len(vm.callStack)-1]
	vm.pollIfAsked()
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
	if vm.emptied != nil {
		vm.noteEmptied(nil)
	}
	// Each store of a pointer is dear while the collector runs, so only those that are set are cleared.
	for i, used := 0, vm.stack[vm.sp:]; i < len(used); i++ {
		if used[i].ref != nil {
			used[i] = unboxed{}
		}
	}
	vm.stack = vm.stack[:vm.sp]
	for _, f := range vm.callStack[len(vm.callStack):cap(vm.callStack)] {
		if f.function == nil && f.native == nil {
			break
		}
		if f.release(); uintptr(f.registers)-uintptr(unsafe.Pointer(unsafe.SliceData(vm.stack))) >= uintptr(cap(vm.stack)*valueSize) {
			f.registers = nil // an older stack's, or a coroutine's
		}
	}
	if len(vm.callStack) == 0 && (cap(vm.stack) > keptRegisters || cap(vm.callStack) > keptFrames) {
		vm.stack, vm.callStack = nil, nil
	}
}
