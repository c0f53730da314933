package native

import (
	"unsafe"

	"github.com/dop251/goja/internal/asm"
	"github.com/dop251/goja/internal/word"
)

// A property with attributes, such as a global var or one of a sealed object, holds a boxed value.

// unboxStub gives the value of the property at rcx, which begins with it.
func (m *machine) unboxStub(otherwise asm.Label) {
	m.Mov(r8, rcx.At(0))
	on := func(kind uintptr, emit func()) {
		next := m.NewLabel()
		m.require(r8, m.wide(kind, r9), next)
		emit()
		m.Return()
		m.Bind(next)
	}
	tagged := func(kind uintptr, tag int32) {
		on(kind, func() {
			m.Mov(rax, imm(tag))
			if tag >= word.Object {
				m.Mov(rdx, rcx.At(data))
			} else {
				m.clear(rdx)
			}
		})
	}
	tagged(m.Boxed.Object, word.Object)
	tagged(m.Boxed.ASCII, word.ASCII)
	m.jumpIfZero(r8, otherwise)
	tagged(m.Boxed.Symbol, word.Symbol)
	m.Mov(r10, rcx.At(data))
	on(m.Boxed.Int, func() {
		done := m.NewLabel()
		m.SignExtend(rax, r10.At(0).Dword())
		m.require(rax, r10.At(0), m.Cold(func() {
			m.FromInteger(x0, r10.At(0))
			m.fromDouble(x0)
			m.Jump(done)
		}))
		m.Do(asm.Or, rax, intTag)
		m.Bind(done)
		m.clear(rdx)
	})
	on(m.Boxed.Float, func() {
		m.Scalar(asm.LoadDouble, x0, r10.At(0))
		m.Scalar(asm.CompareDouble, x0, x0.Operand())
		m.JumpIf(asm.Unordered, otherwise)
		m.fromDouble(x0)
		m.clear(rdx)
	})
	on(m.Boxed.Bool, func() {
		m.ZeroExtend(eax, r10.At(0).Byte())
		m.Do(asm.Add, eax, imm(word.False))
		m.clear(rdx)
	})
	tagged(m.Boxed.Undefined, word.Undefined)
	tagged(m.Boxed.Null, word.Null)
	m.Jump(otherwise)
}

// boxStub stores the value in rax and rdx in the property at rcx, if that is writable.
func (m *machine) boxStub(fail asm.Label) {
	store, number, double, allocate := m.NewLabel(), m.NewLabel(), m.NewLabel(), m.NewLabel()
	m.jumpIf(rcx.At(m.Property.Writable).Byte(), asm.Equal, imm(0), fail)
	m.jumpIf(rcx.At(0), asm.Equal, imm(0), fail)
	m.Mov(r9, rcx)
	m.jumpIf(rax, asm.AboveOrEqual, imm(word.Tags), number)
	m.Shift(asm.Left, eax, imm(4))
	m.MovWord(rdi, uint64(uintptr(m.Tagged)))
	m.Mov(r8, rdi.Indexed(rax, 0))
	m.Test(rdx, rdx)
	m.MovIf(asm.Zero, rdx, rdi.At(data).Indexed(rax, 0))
	m.Bind(store)
	m.Mov(r9.At(0), r8)
	m.Mov(r9.At(data), rdx)
	m.succeed()

	m.Bind(number)
	m.jumpIf(rax, asm.Below, intTag, double)
	m.SignExtend(rax, eax)
	integer := m.Here()
	m.MovWord(r8, uint64(m.Boxed.Int))
	m.Lea(rcx, rax.At(-m.LowestSmallInt))
	m.jumpIf(rcx, asm.AboveOrEqual, imm(m.SmallIntCount), allocate)
	m.MovWord(rdx, uint64(uintptr(unsafe.Pointer(m.SmallInts))))
	m.Lea(rdx, rdx.Indexed(rcx, 3))
	m.Jump(store)

	// A whole number must be boxed as an integer, if it is exact. NaN, and those that are not positive, are left to the interpreter.
	m.Bind(double)
	m.Do(asm.Sub, rax, numberTag)
	m.JumpIf(asm.Below, fail)
	m.FromBits(x0, rax)
	m.Truncate(rcx, x0)
	m.FromInteger(x1, rcx)
	m.Scalar(asm.CompareDouble, x0, x1.Operand())
	m.JumpIf(asm.Equal, m.Cold(func() {
		m.Lea(rax, rcx.At(-1))
		m.Shift(asm.RightUnsigned, rax, imm(53))
		m.require(rax, imm(0), fail)
		m.Mov(rax, rcx)
		m.Jump(integer)
	}))
	m.MovWord(r8, uint64(m.Boxed.Float))

	m.Bind(allocate)
	m.Mov(rdi, vm.At(m.VM.Boxes))
	m.take(rdx, rdi, rcx, fail)
	m.Mov(rdx.At(0), rax)
	m.Jump(store)
}
