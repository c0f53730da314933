package native

import (
	"unsafe"

	"github.com/dop251/goja/internal/asm"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/word"
)

// A call jumps, with the address to return to in rdi, so that no script's frame is on the machine's stack.
// A stub that cannot make the call exits with that address. The callee's register is at rsi.

// mostArguments is the most that a stub passes.
const mostArguments = Headroom - 2

// intrinsicArguments is how many arguments each stub expects.
var intrinsicArguments = [Intrinsics]int32{
	ArrayPush: 1, IsArray: 1, CharAt: 1, CharCodeAt: 1, CodePointAt: 1,
	MathFloor: 1, MathSqrt: 1, MathAbs: 1, MathMin: 2, MathMax: 2, MathImul: 2, TypedArrayLength: -1,
}

// prologue fills the registers for which the call, with its count in ecx, had no argument.
func (c *compiler) prologue() {
	enter := c.source.Code[0]
	if enter.Op != bytecode.Enter {
		return
	}
	if parameters := enter.A; parameters > 0 {
		done := c.NewLabel()
		c.jumpIf(ecx, asm.Below, imm(parameters), c.Cold(func() {
			c.Mov(rdx, imm(parameters))
			c.Call(shared.fillParameters)
			c.Jump(done)
		}))
		c.Bind(done)
	}
	if enter.A+1 < enter.B {
		c.Mov(rax, imm(word.Undefined))
		c.clear(rdx)
	}
	for i := enter.A + 1; i < enter.B; i++ {
		c.storeValue(register(i))
		c.facts.learn(i, isBare)
	}
}

// fillParametersStub sets the parameters after number ecx, up to edx.
func (m *machine) fillParametersStub() {
	m.Shift(asm.Left, ecx, imm(4))
	m.Shift(asm.Left, edx, imm(4))
	next := m.Here()
	m.Mov(register(0).Indexed(rdx, 0), imm(word.Undefined))
	m.Mov(register(0).At(ref).Indexed(rdx, 0), imm(0))
	m.Do(asm.Sub, edx, imm(valueSize))
	m.jumpIf(edx, asm.Above, ecx, next)
	m.Return()
}

// call compiles calls and returns.
func (c *compiler) call(ins *bytecode.Instruction) bool {
	switch ins.Op {
	case bytecode.Call, bytecode.New:
		c.invoke(ins)
	case bytecode.Return:
		c.load(ins.A)
		c.returnValue()
	case bytecode.ReturnConst:
		if c.loadConstant(ins.B); c.source.Constants[ins.B].Ref == nil {
			c.clear(rdx)
		}
		c.returnValue()
	case bytecode.ReturnUndefined:
		c.Mov(rax, imm(word.Undefined))
		c.clear(rdx)
		c.returnValue()
	case bytecode.GetSuperConstructor:
		c.storageAt(rcx, rdx, register(ins.B), c.Kind.Function, c.slow())
		c.prototypeOf(rdx, rcx)
		c.jumpIfZero(rdx, c.slow())
		c.produceObject(rdx)
	case bytecode.InitializeInstance:
		c.storageAt(rcx, rdx, register(ins.B), c.Kind.Function, c.slow())
		c.Mov(rcx, rcx.At(c.Function.Class))
		done := c.NewLabel()
		c.jumpIfZero(rcx, done)
		c.require(rcx.At(c.Class.HasElements).Byte(), imm(0), c.slow())
		c.Bind(done)
	case bytecode.ConstructorResult:
		c.require(c.word(ins.B), imm(word.Undefined), c.slow())
		c.produceObject(c.requireObject(ins.C, rdx, c.slow()))
	default:
		return false
	}
	return true
}

func (c *compiler) returnValue() {
	// A deep recursion may do all its work on the way back.
	if ticks := len(c.source.Code) / (2 * instructionsPerTick); ticks > 0 {
		c.tick(int32(ticks))
	}
	c.Mov(rcx, frame.At(c.Frame.ReturnTo))
	c.jumpIfZero(rcx, c.leave())
	c.Mov(frame, frame.At(c.Frame.Caller))
	c.Mov(base, frame.At(c.Frame.Registers))
	c.Do(asm.Sub, base, imm(-registerBias))
	c.JumpThrough(rcx)
	c.ends = true
}

func (c *compiler) invoke(ins *bytecode.Instruction) {
	returned, withThis := c.NewLabel(), ins.Flag&bytecode.WithThis
	c.resumes()
	var stub asm.Label
	switch intrinsic := Intrinsic(c.feedback / SawElements); {
	case ins.Op == bytecode.Call && ins.Flag&bytecode.Spread != 0:
		if stub = shared.callSpread; withThis != 0 {
			c.load(ins.B + 1)
		} else {
			c.Mov(rax, imm(word.Undefined))
			c.clear(rdx)
		}
	case intrinsic == FunctionApply && withThis != 0 && ins.C == 2:
		stub = shared.apply
	case ins.Flag&(bytecode.Spread|bytecode.Forwards) != 0 || ins.C > mostArguments:
		stub = shared.exit
	case ins.Op == bytecode.New:
		stub = shared.construct[withThis][ins.C]
	case intrinsic == FunctionCall && withThis != 0 && ins.C > 0:
		stub = shared.callThrough[ins.C]
	case intrinsic > FunctionApply && intrinsic < Intrinsics && withThis != 0 && ins.C == intrinsicArguments[intrinsic]:
		c.Lea(rsi, register(ins.B))
		c.Call(shared.intrinsics[intrinsic])
		c.JumpIf(asm.NoCarry, returned)
		fallthrough
	default:
		stub = shared.call[withThis][ins.C]
	}
	if ins.Flag&bytecode.Tail != 0 && ins.Op == bytecode.Call {
		c.jumpIf(frame.At(c.Frame.Depth).Dword(), asm.GreaterOrEqual, imm(c.TailCallDepth), c.leave())
	}
	c.savePC()
	c.Lea(rsi, register(ins.B))
	c.LeaLabel(rdi, returned)
	c.Jump(stub)
	c.Bind(returned)
	if ins.Op == bytecode.New {
		// The callee's frame is still as it left it, with this in its first register.
		done := c.NewLabel()
		c.jumpIf(rax, asm.Equal, imm(word.Object), done)
		c.Mov(rcx, frame.At(c.Frame.Callee))
		c.Mov(rcx, rcx.At(c.Frame.Registers))
		c.loadValue(rcx.At(0))
		c.Bind(done)
	}
	c.produce(nothing)
}

// callee sets r8 and r9 to the script's function whose handle is in rcx, and its code, which must have an entry.
func (m *machine) callee(entry int32, otherwise asm.Label) {
	m.storage(r8, rcx, m.Kind.Function, otherwise)
	m.Mov(r9, r8.At(m.Function.Code))
	m.jumpIf(r9.At(entry), asm.Equal, imm(0), otherwise)
}

func (m *machine) calleeAt(value asm.Operand, entry int32, otherwise asm.Label) {
	m.require(value, imm(word.Object), otherwise)
	m.Mov(rcx, value.At(ref))
	m.callee(entry, otherwise)
}

// requireRoom checks that the callee's frame can be pushed at a top in rcx, and leaves the new top there.
func (m *machine) requireRoom(exit asm.Label) {
	m.Do(asm.Sub, vm.At(m.VM.Ticks).Dword(), imm(1))
	m.JumpIf(asm.LessOrEqual, exit)
	m.jumpIf(frame.At(m.Frame.Callee), asm.Equal, imm(0), exit)
	m.Do(asm.Add, ecx, r9.At(m.Code.Registers).Dword())
	m.Do(asm.Add, rcx, imm(Headroom))
	m.jumpIf(rcx, asm.Above, vm.At(m.VM.Stack+length), exit)
	m.Do(asm.Sub, rcx, imm(Headroom))
}

// stackTop points base at the first register that the frame does not use.
func (m *machine) stackTop() {
	m.Mov(base, frame.At(m.Frame.Top))
	m.Shift(asm.Left, base, imm(4))
	m.Do(asm.Add, base, vm.At(m.VM.Stack))
}

// fillFrame makes the callee's frame the running one, with its registers at base and this in rax and rdx.
func (m *machine) fillFrame(newTarget asm.Operand, place int32) {
	m.Mov(frame, frame.At(m.Frame.Callee))
	m.Mov(frame.At(m.Frame.Code), r9)
	m.Mov(frame.At(m.Frame.Function), r8)
	m.Mov(frame.At(m.Frame.Registers), base)
	m.Mov(frame.At(m.Frame.Top), rcx)
	m.Mov(frame.At(m.Frame.ReturnTo), rdi)
	m.Mov(frame.At(m.Frame.Ending).Dword(), imm(place<<(8*(m.Frame.Arguments-m.Frame.Ending))))
	m.Mov(frame.At(m.Frame.NewTarget), newTarget)
	m.Mov(frame.At(m.Frame.Coroutine), imm(0))
	m.storeValue(base.At(0))
}

// pushFrame enters the callee, with this in rax and rdx.
func (m *machine) pushFrame(entry int32, newTarget, arguments asm.Operand, count, place int32, exit asm.Label) {
	m.Mov(rcx, frame.At(m.Frame.Top))
	m.requireRoom(exit)
	m.stackTop()
	m.fillFrame(newTarget, place)
	for i := range count {
		m.copyValue(base.At((1+i)*valueSize), arguments.At(i*valueSize), rax)
	}
	m.Do(asm.Sub, base, imm(-registerBias))
	m.Mov(ecx, imm(count))
	m.JumpThrough(r9.At(entry))
}

// pushFrameWithList is pushFrame for the r10 arguments at rsi. As they may change, it copies them to just below the frame too.
func (m *machine) pushFrameWithList(exit asm.Label) {
	m.jumpIf(r10, asm.Above, imm(mostArguments), exit)
	m.Mov(rcx, frame.At(m.Frame.Top))
	m.Do(asm.Add, rcx, r10)
	m.requireRoom(exit)
	m.stackTop()
	m.FromBits(x0, base)
	m.Lea(base, base.Indexed(r10, 3))
	m.Lea(base, base.Indexed(r10, 3))
	m.fillFrame(imm(0), m.InList)
	m.ToBits(rdi, x0)
	m.Mov(frame.At(m.Frame.List), rdi)
	m.Mov(frame.At(m.Frame.List+length), r10)
	m.Mov(frame.At(m.Frame.List+capacity), r10)
	m.Mov(ecx, r10.Dword())
	m.Shift(asm.Left, r10, imm(4))
	done := m.NewLabel()
	next := m.Here()
	m.Do(asm.Sub, r10, imm(valueSize))
	m.JumpIf(asm.Below, done)
	m.loadValue(rsi.Indexed(r10, 0))
	m.storeValue(rdi.Indexed(r10, 0))
	m.storeValue(base.At(valueSize).Indexed(r10, 0))
	m.Jump(next)
	m.Bind(done)
	m.Do(asm.Sub, base, imm(-registerBias))
	m.JumpThrough(r9.At(m.Code.CallEntry))
}

// arrayAsList sets rsi and r10 to the elements of an array, which must all be plain. It spoils rcx.
func (m *machine) arrayAsList(array asm.Operand, exit asm.Label) {
	m.storageAt(r10, rcx, array, m.Kind.Array, exit)
	m.Test(r10.At(m.Object.Flags).Byte(), imm(m.HasAttributes))
	m.JumpIf(asm.NotZero, exit)
	m.Mov(rsi, r10.At(m.Array.Values))
	m.Mov(ecx, r10.At(m.Array.Length).Dword())
	m.require(ecx, r10.At(m.Array.Count).Dword(), exit)
	m.Mov(r10, rcx)
}

// spreadStub is given this in rax and rdx.
func (m *machine) spreadStub(exit asm.Label) {
	m.calleeAt(rsi.At(0), m.Code.CallEntry, exit)
	m.arrayAsList(rsi.At(2*valueSize), exit)
	m.pushFrameWithList(exit)
}

// applyStub is Function.prototype.apply.
func (m *machine) applyStub(exit asm.Label) {
	list, lazy, listed := rsi.At(3*valueSize), m.NewLabel(), m.NewLabel()
	m.requireCallOf(FunctionApply, exit)
	m.loadValue(rsi.At(2 * valueSize))
	m.FromBits(x0, rsi)
	m.jumpIf(list, asm.Equal, imm(word.LazyArguments), lazy)
	m.arrayAsList(list, exit)
	m.Jump(listed)
	m.Bind(lazy)
	m.callerArguments(exit)
	m.Mov(rsi, r9)
	m.Mov(r10, r8)
	m.Bind(listed)
	m.ToBits(rcx, x0)
	m.calleeAt(rcx.At(valueSize), m.Code.CallEntry, exit)
	m.pushFrameWithList(exit)
}

func (m *machine) plainCallStub(withThis bool, count int32, exit asm.Label) {
	ready := m.NewLabel()
	m.require(rsi.At(0), imm(word.Object), exit)
	m.Mov(rcx, rsi.At(ref))
	m.callee(m.Code.CallEntry, m.Cold(func() {
		// A bound function that only fixes this, as an object.
		m.storage(r10, rcx, m.Kind.BoundFunction, exit)
		m.require(r10.At(m.Bound.Leading+length), imm(0), exit)
		m.require(r10.At(m.Bound.This), m.wide(m.Kind.BoxedObject, rcx), exit)
		m.Mov(rcx, r10.At(m.Bound.Target))
		m.callee(m.Code.CallEntry, exit)
		m.Mov(rax, imm(word.Object))
		m.Mov(rdx, r10.At(m.Bound.This+data))
		m.Jump(ready)
	}))
	if withThis {
		m.loadValue(rsi.At(valueSize))
	} else {
		m.Mov(rax, imm(word.Undefined))
		m.clear(rdx)
	}
	m.Bind(ready)
	m.pushFrame(m.Code.CallEntry, imm(0), rsi.At(2*valueSize), count, m.InCaller, exit)
}

// requireIntrinsic checks the function whose handle is in rcx. It spoils r8.
func (m *machine) requireIntrinsic(intrinsic Intrinsic, otherwise asm.Label) {
	m.storage(r8, rcx, m.Kind.NativeFunction, otherwise)
	m.require(r8.At(m.Function.Shortcut).Byte(), imm(intrinsic), otherwise)
}

func (m *machine) requireCallOf(intrinsic Intrinsic, otherwise asm.Label) {
	m.require(rsi.At(0), imm(word.Object), otherwise)
	m.Mov(rcx, rsi.At(ref))
	m.requireIntrinsic(intrinsic, otherwise)
}

// callThroughStub is Function.prototype.call.
func (m *machine) callThroughStub(count int32, plainCall, exit asm.Label) {
	m.requireCallOf(FunctionCall, plainCall)
	m.calleeAt(rsi.At(valueSize), m.Code.CallEntry, exit)
	m.loadValue(rsi.At(2 * valueSize))
	m.pushFrame(m.Code.CallEntry, imm(0), rsi.At(3*valueSize), count-1, m.InCallerAfterThis, exit)
}

// getterStub follows a failed read, and calls the getter of the property in rcx, if there is one.
func (m *machine) getterStub(exit asm.Label) {
	builtin := m.NewLabel()
	m.jumpIfZero(rcx, exit)
	m.Mov(rcx, rcx.At(m.Property.Getter))
	m.jumpIfZero(rcx, exit)
	m.callee(m.Code.CallEntry, builtin)
	m.pushFrame(m.Code.CallEntry, imm(0), rsi, 0, m.NoArguments, exit)

	m.Bind(builtin)
	m.requireIntrinsic(TypedArrayLength, exit)
	m.require(rax, imm(word.Object), exit)
	m.storage(rsi, rdx, m.Kind.TypedArray, exit)
	m.Mov(r9, rdi)
	m.requireInBounds(m.Cold(func() {
		m.Mov(rdi, r9)
		m.Return()
	}))
	m.Mov(eax, rsi.At(m.Typed.IndexLimit).Dword())
	m.Do(asm.Or, rax, intTag)
	m.clear(rdx)
	m.JumpThrough(r9)
}

func (m *machine) constructStub(withTarget bool, count int32, exit asm.Label) {
	made := m.NewLabel()
	m.calleeAt(rsi.At(0), m.Code.ConstructEntry, exit)
	if m.Mov(r10, rcx); withTarget {
		m.Mov(r10, rsi.At(valueSize+ref))
	}
	m.jumpIf(r9.At(m.Code.Kind).Byte(), asm.Equal, imm(bytecode.DerivedClass), m.Cold(func() {
		m.Mov(rax, imm(word.Undefined))
		m.clear(rdx)
		m.Jump(made)
	}))
	target := r8
	if withTarget {
		// The new object belongs to the callee's realm, and comes from the pool of the target's.
		m.Mov(rax, rcx.At(m.Handle.Runtime))
		m.require(rax, r10.At(m.Handle.Runtime), exit)
		m.storage(rdx, r10, m.Kind.Function, exit)
		target = rdx
	}
	m.prototypeProperty(rax, target, exit)
	m.Mov(rax, rax.At(m.Handle.Heirs))
	m.jumpIfZero(rax, exit)
	m.Mov(rcx, target.At(m.Function.Code))
	m.Mov(rcx, rcx.At(m.Code.Instances))
	m.jumpIfZero(rcx, exit)
	m.FromBits(x0, rax)
	m.take(rdx, rcx, rax, exit)
	m.Scalar(asm.StoreDouble, x0, rdx.At(m.Object.Shape))
	m.Mov(rdx, rdx.At(m.Object.Handle))
	m.Mov(rax, imm(word.Object))
	m.Bind(made)
	m.pushFrame(m.Code.ConstructEntry, r10, rsi.At(2*valueSize), count, m.InCaller, exit)
}

// callerArguments sets r9 to the frame's arguments and r8 to their count, if they are unboxed. It spoils r10.
func (m *machine) callerArguments(otherwise asm.Label) {
	var ins bytecode.Instruction
	done := m.NewLabel()
	m.require(frame.At(m.Frame.Arguments).Byte(), imm(m.InCaller), m.Cold(func() {
		m.require(frame.At(m.Frame.Arguments).Byte(), imm(m.InList), otherwise)
		m.Mov(r9, frame.At(m.Frame.List))
		m.Mov(r8, frame.At(m.Frame.List+length))
		m.Jump(done)
	}))
	m.Mov(r10, frame.At(m.Frame.Caller))
	m.Mov(r8.Dword(), r10.At(m.Frame.PC).Dword())
	m.Multiply(r8, imm(int(unsafe.Sizeof(ins))))
	m.Mov(r9, r10.At(m.Frame.Code))
	m.Do(asm.Add, r8, r9.At(m.Code.First))
	m.Test(r8.At(int32(unsafe.Offsetof(ins.Flag))).Byte(), imm(bytecode.Spread))
	m.JumpIf(asm.NotZero, otherwise)
	m.Mov(r9.Dword(), r8.At(int32(unsafe.Offsetof(ins.B))).Dword())
	m.Do(asm.Add, r9, imm(2))
	m.Shift(asm.Left, r9, imm(4))
	m.Do(asm.Add, r9, r10.At(m.Frame.Registers))
	m.Mov(r8.Dword(), r8.At(int32(unsafe.Offsetof(ins.C))).Dword())
	m.Bind(done)
}
