package native

import (
	"math/bits"

	"github.com/dop251/goja/internal/asm"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/word"
)

// In this file, rcx is an index and rsi the storage of an array.

var elementShifts = [...]uint8{Int16: 1, Uint16: 1, Int32: 2, Uint32: 2, Float32: 2, Float64: 3}

// element returns the memory of an element that is within the array's list. It spoils rdi.
func (m *machine) element(array asm.Operand, otherwise asm.Label) asm.Operand {
	m.jumpIf(rcx, asm.AboveOrEqual, array.At(m.Array.Values+length), otherwise)
	m.Mov(rdi, rcx)
	m.Shift(asm.Left, rdi, imm(4))
	m.Do(asm.Add, rdi, array.At(m.Array.Values))
	return rdi.At(0)
}

// index turns the word in rcx into an index, if it is a whole number. A negative one becomes too large for any array.
func (m *machine) index(otherwise asm.Label) {
	done := m.NewLabel()
	m.jumpIf(rcx, asm.Below, intTag, m.Cold(func() {
		m.Do(asm.Sub, rcx, numberTag)
		m.JumpIf(asm.Below, otherwise)
		m.FromBits(x0, rcx)
		m.Truncate(ecx, x0)
		m.FromInteger(x1, ecx)
		m.Scalar(asm.CompareDouble, x0, x1.Operand())
		m.JumpIf(asm.Equal, done)
		m.Jump(otherwise)
	}))
	m.Bind(done)
	m.Mov(ecx, ecx)
}

func (c *compiler) loadIndex(i int32, otherwise asm.Label) {
	if c.feedback&SawFloat != 0 && !c.facts[isInt].has(i) {
		c.Mov(rcx, c.word(i))
		c.index(otherwise)
		return
	}
	c.requireInt(i, otherwise)
	c.Mov(ecx, c.word(i).Dword())
}

// elementTypes returns a bit for each type of typed array that the instruction has met, and that the code can handle.
func (c *compiler) elementTypes() uint {
	return uint(c.feedback/SawElements) & (1<<(Uint32+1) - 1 | 1<<Float32 | 1<<Float64)
}

// typedElement returns the memory of an element of the typed array in a register. It leaves the buffer in rdi.
func (c *compiler) typedElement(array, key int32, kind int, otherwise asm.Label) asm.Operand {
	c.storage(rsi, c.requireObject(array, rdi, otherwise), c.Kind.TypedArray, otherwise)
	c.require(rsi.At(c.Typed.Kind).Byte(), imm(kind), otherwise)
	c.loadIndex(key, otherwise)
	c.jumpIf(rcx, asm.AboveOrEqual, rsi.At(c.Typed.IndexLimit), otherwise)
	c.requireInBounds(otherwise)
	c.Mov(r8, rdi.At(c.ArrayBuffer.Data))
	c.Do(asm.Add, r8, rsi.At(c.Typed.ByteOffset))
	return r8.Indexed(rcx, elementShifts[kind])
}

// requireInBounds checks that a typed array has a fixed length, all within its buffer, which it leaves in rdi.
func (m *machine) requireInBounds(otherwise asm.Label) {
	m.require(rsi.At(m.Typed.TracksLength).Byte(), imm(0), otherwise)
	m.Mov(rdi, rsi.At(m.Typed.Buffer))
	m.Mov(r8, rsi.At(m.Typed.End))
	m.jumpIf(r8, asm.Above, rdi.At(m.ArrayBuffer.Data+length), otherwise)
}

// eachElementType tries access with each type that has been met, and then general.
func (c *compiler) eachElementType(access func(kind int, otherwise asm.Label), general func()) {
	done, before := c.NewLabel(), c.facts
	c.guessing = false
	for types := c.elementTypes(); types != 0; types &= types - 1 {
		next := c.NewLabel()
		c.held = none
		access(bits.TrailingZeros(types), next)
		c.Jump(done)
		c.Bind(next)
		c.facts, c.held = before, none
	}
	general()
	c.Bind(done)
}

func (c *compiler) getElement(ins *bytecode.Instruction) {
	c.guessing = c.guessing && c.feedback&SawOther == 0
	switch types := c.elementTypes(); {
	case c.guessing && c.feedback < SawElements:
		c.storage(rsi, c.requireObject(ins.B, rdi, c.miss()), c.Kind.Array, c.miss())
		c.loadIndex(ins.C, c.miss())
		c.loadValue(c.element(rsi, c.miss()))
		c.jumpIf(rax, asm.BelowOrEqual, imm(word.Property), c.miss())
		c.produce(nothing)
	case c.guessing && bits.OnesCount(types) == 1:
		kind := bits.TrailingZeros(types)
		switch c.loadTyped(c.typedElement(ins.B, ins.C, kind, c.miss()), kind, c.miss()); {
		case kind >= Float32:
			c.produce(isDouble)
		case kind == Uint32:
			c.produce(isBare)
		default:
			c.produce(isInt)
		}
	default:
		c.eachElementType(func(kind int, otherwise asm.Label) {
			c.loadTyped(c.typedElement(ins.B, ins.C, kind, otherwise), kind, otherwise)
			c.clear(rdx)
		}, func() { c.anyElement(ins.B, ins.C) })
		c.produce(nothing)
	}
}

func (c *compiler) anyElement(object, key int32) {
	c.load(object)
	c.Lea(rsi, register(key))
	c.Mov(rdi, imm(c.source.Reading))
	c.callStub(shared.getElement)
}

// loadTyped leaves an element's word in rax.
func (m *machine) loadTyped(element asm.Operand, kind int, otherwise asm.Label) {
	switch kind {
	case Int8:
		m.SignExtend(eax, element.Byte())
	case Uint8, Uint8Clamped:
		m.ZeroExtend(eax, element.Byte())
	case Int16:
		m.SignExtend(eax, element.Word())
	case Uint16:
		m.ZeroExtend(eax, element.Word())
	case Int32:
		m.Mov(eax, element.Dword())
	case Uint32:
		m.Mov(eax, element.Dword())
		m.fromUnsigned()
		return
	default:
		if kind == Float32 {
			m.Scalar(asm.ClearDouble, x0, x0.Operand())
			m.Scalar(asm.SingleToDouble, x0, element)
		} else {
			m.Scalar(asm.LoadDouble, x0, element)
		}
		// The bits of a NaN could pass for any other value.
		m.Scalar(asm.CompareDouble, x0, x0.Operand())
		m.JumpIf(asm.Unordered, otherwise)
		m.fromDouble(x0)
		return
	}
	m.Do(asm.Or, rax, intTag)
}

func (c *compiler) setElement(ins *bytecode.Instruction) {
	c.guessing = c.guessing && c.feedback&SawOther == 0
	switch types := c.elementTypes(); {
	case c.guessing && c.feedback < SawElements:
		c.storage(rsi, c.requireObject(ins.A, rdi, c.miss()), c.Kind.Array, c.miss())
		c.loadIndex(ins.B, c.miss())
		c.load(ins.C)
		done := c.NewLabel()
		adding := c.Cold(func() {
			c.Call(shared.addElement)
			c.JumpIf(asm.NoCarry, done)
			c.Jump(c.miss())
		})
		element := c.element(rsi, adding)
		c.jumpIf(element, asm.BelowOrEqual, imm(word.Property), adding)
		c.storeValue(element)
		c.Bind(done)
	case c.guessing && bits.OnesCount(types) == 1:
		c.storeTyped(bits.TrailingZeros(types), c.miss())
	default:
		c.eachElementType(c.storeTyped, func() {
			c.load(ins.C)
			c.Lea(rcx, register(ins.B))
			c.Mov(rdi, imm(c.source.Writing))
			c.Lea(rsi, register(ins.A))
			c.callStub(shared.setElement)
		})
	}
}

func (c *compiler) storeTyped(kind int, otherwise asm.Label) {
	element := c.typedElement(c.ins.A, c.ins.B, kind, otherwise)
	c.require(rdi.At(c.ArrayBuffer.Immutable).Byte(), imm(0), otherwise)
	switch {
	case kind >= Float32:
		c.loadWord(c.ins.C)
		if c.toDouble(x0, rax, otherwise, nil); kind == Float64 {
			c.Scalar(asm.StoreDouble, x0, element)
		} else {
			c.Scalar(asm.DoubleToSingle, x0, x0.Operand())
			c.Scalar(asm.StoreSingle, x0, element)
		}
		return
	case kind == Uint8Clamped:
		c.loadWord(c.ins.C)
		c.Do(asm.Sub, rax, intTag)
		c.JumpIf(asm.Below, otherwise)
		c.jumpIf(rax, asm.Above, imm(255), otherwise)
	default:
		c.truncated(rax, c.ins.C, otherwise)
	}
	narrow := [...]func(asm.Operand) asm.Operand{asm.Operand.Byte, asm.Operand.Word, asm.Operand.Dword}[elementShifts[kind]]
	c.Mov(narrow(element), narrow(rax))
}

// requireIndexless checks that no prototype of the array has an element. It spoils rdi.
func (m *machine) requireIndexless(otherwise asm.Label) {
	m.prototypeOf(rdi, rsi)
	m.require(rdi, vm.At(m.VM.IndexlessPrototype), otherwise)
	m.Mov(rdi, vm.At(m.VM.IndexlessValidity))
	m.requireValid(rdi, otherwise)
}

func (m *machine) requireWritableLength(otherwise asm.Label) {
	m.Test(rsi.At(m.Object.Flags).Byte(), imm(m.ReadOnlyLength))
	m.JumpIf(asm.NotZero, otherwise)
}

// addElementStub puts the value in rax and rdx in a hole, or just past the end if there is room. It spoils only rcx and rdi.
func (m *machine) addElementStub(fail asm.Label) {
	values, atEnd, done := rsi.At(m.Array.Values), m.NewLabel(), m.NewLabel()
	m.jumpIf(rsi.At(m.Object.Extensible).Byte(), asm.Equal, imm(0), fail)
	m.requireWritableLength(fail)
	m.requireIndexless(fail)
	element := m.element(rsi, atEnd)
	m.require(element, imm(word.Empty), fail)
	m.storeValue(element)
	m.Do(asm.Add, rsi.At(m.Array.Count).Dword(), imm(1))
	m.succeed()

	m.Bind(atEnd)
	m.JumpIf(asm.NotEqual, fail)
	m.jumpIf(rcx, asm.AboveOrEqual, values.At(capacity), fail)
	m.Do(asm.Add, values.At(length), imm(1))
	m.storeValue(m.element(rsi, fail))
	m.Do(asm.Add, rsi.At(m.Array.Count).Dword(), imm(1))
	m.Do(asm.Add, ecx, imm(1))
	m.jumpIf(ecx, asm.BelowOrEqual, rsi.At(m.Array.Length).Dword(), done)
	m.Mov(rsi.At(m.Array.Length).Dword(), ecx)
	m.Bind(done)
	m.succeed()
}

// setElementStub stores the value in rax and rdx in the object at rsi, under the key at rcx. The kind of access is in edi.
func (m *machine) setElementStub(addElement, setComputed, fail asm.Label) {
	m.Mov(r10, rcx.At(ref))
	m.Mov(rcx, rcx.At(0))
	m.jumpIf(rcx, asm.Equal, imm(word.ASCII), setComputed)
	m.Mov(r8, rsi)
	m.storageAt(rsi, rdi, r8.At(0), m.Kind.Array, fail)
	m.index(fail)
	element := m.element(rsi, addElement)
	m.jumpIf(element, asm.BelowOrEqual, imm(word.Property), addElement)
	m.storeValue(element)
	m.Return()
}

// getElementStub reads from the value in rax and rdx, under the key at rsi. The kind of access is in edi.
func (m *machine) getElementStub(getComputed, units, fail asm.Label) {
	primitive, numeric, absent, arguments := m.NewLabel(), m.NewLabel(), m.NewLabel(), m.NewLabel()
	m.Mov(rcx, rsi.At(0))
	m.jumpIf(rcx, asm.AboveOrEqual, numberTag, numeric)
	m.require(rax, imm(word.Object), fail)
	m.Mov(r10, rsi.At(ref))
	m.jumpIfZero(r10, fail)
	m.Jump(getComputed)

	m.Bind(numeric)
	m.index(fail)
	m.require(rax, imm(word.Object), primitive)
	m.storage(rsi, rdx, m.Kind.Array, fail)
	element := m.element(rsi, absent)
	m.jumpIf(element, asm.Equal, imm(word.Empty), absent)
	m.loadPlain(element, fail)
	m.Return()
	m.Bind(absent)
	m.jumpIf(ecx, asm.Less, imm(0), fail)
	m.requireIndexless(fail)
	m.Mov(rax, imm(word.Undefined))
	m.clear(rdx)
	m.Return()

	m.Bind(primitive)
	m.jumpIf(rax, asm.Equal, imm(word.LazyArguments), arguments)
	m.codeUnit(units, fail)
	m.characterStub(fail)

	m.Bind(arguments)
	m.callerArguments(fail)
	m.jumpIf(rcx, asm.AboveOrEqual, r8, fail)
	m.Mov(rdi, r9)
	m.indexedValueStub()
}

// indexedValueStub gives value number rcx of the list at rdi.
func (m *machine) indexedValueStub() {
	m.Shift(asm.Left, rcx, imm(4))
	m.Do(asm.Add, rdi, rcx)
	m.loadValue(rdi.At(0))
	m.succeed()
}

// arrayStub is push, pop or isArray, given the address of this in rsi.
func (m *machine) arrayStub(intrinsic Intrinsic, addElement, fail asm.Label) {
	m.Mov(r8, rsi)
	this, argument := r8.At(0), r8.At(valueSize)
	switch intrinsic {
	case IsArray:
		known := m.NewLabel()
		m.require(argument, imm(word.Object), known)
		m.Mov(rdx, argument.At(ref))
		m.jumpIf(rdx.At(0), asm.Equal, m.wide(m.Kind.Array, rcx), known)
		m.require(rdx.At(0), m.wide(m.Kind.Plain, rcx), fail)
		m.Test(rdx, rdx)
		m.Bind(known)
		m.booleanFromFlag(asm.Equal)
	case ArrayPush:
		m.storageAt(rsi, rdi, this, m.Kind.Array, fail)
		m.Mov(ecx, rsi.At(m.Array.Length).Dword())
		m.loadValue(argument)
		m.Call(addElement)
		m.JumpIf(asm.Carry, fail)
		m.Mov(eax, rsi.At(m.Array.Length).Dword())
		m.Do(asm.Or, rax, intTag)
	default:
		small := m.NewLabel()
		m.storageAt(rsi, rdi, this, m.Kind.Array, fail)
		m.requireWritableLength(fail)
		values := rsi.At(m.Array.Values)
		m.Mov(ecx, rsi.At(m.Array.Length).Dword())
		m.require(rcx, values.At(length), fail)
		m.Do(asm.Sub, ecx, imm(1))
		// The interpreter gives back the storage of an array that has shrunk.
		m.jumpIf(values.At(capacity), asm.BelowOrEqual, imm(m.SpareCapacity), small)
		m.Mov(rdi, values.At(capacity))
		m.Shift(asm.RightUnsigned, rdi, imm(2))
		m.jumpIf(rcx, asm.Below, rdi, fail)
		m.Bind(small)
		element := m.element(rsi, fail)
		m.loadPlain(element, fail)
		m.Mov(element, imm(word.Empty))
		m.Mov(element.At(ref), imm(0))
		m.Mov(values.At(length), rcx)
		m.Mov(rsi.At(m.Array.Length).Dword(), ecx)
		m.Do(asm.Sub, rsi.At(m.Array.Count).Dword(), imm(1))
		m.succeed()
		return
	}
	m.clear(rdx)
	m.Return()
}
