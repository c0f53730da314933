package native

import (
	"github.com/dop251/goja/internal/asm"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/word"
)

// prototypeProperty sets a register to the handle in the prototype property of a script's function.
func (m *machine) prototypeProperty(to, function asm.Operand, otherwise asm.Label) {
	inPlace := m.NewLabel()
	m.Mov(to, function.At(m.Function.Code))
	m.jumpIf(to.At(m.Code.Kind).Byte(), asm.Below, imm(bytecode.Ordinary), otherwise)
	m.layoutOf(to, function)
	m.jumpIf(to.At(m.Keys.Dictionary).Byte(), asm.Equal, imm(0), inPlace)
	m.jumpIf(to.At(m.Keys.First).Dword(), asm.LessOrEqual, imm(m.PrototypeSlot), otherwise)
	m.Bind(inPlace)
	m.Mov(to, function.At(m.Object.Slots))
	m.require(to.At(m.PrototypeSlot*valueSize), imm(word.Object), otherwise)
	m.Mov(to, to.At(m.PrototypeSlot*valueSize+ref))
}

// instanceOfStub tests the value at rsi against the one at rdi, and gives a word in rax.
func (m *machine) instanceOfStub(fail asm.Label) {
	const mostSteps = 32
	step := func() {
		m.Do(asm.Sub, ecx, imm(1))
		m.JumpIf(asm.Zero, fail)
	}
	ordinary, no, yes := m.NewLabel(), m.NewLabel(), m.NewLabel()
	m.storageAt(r8, rax, rdi.At(0), m.Kind.Function, fail)
	m.prototypeProperty(r10, r8, fail)
	m.Mov(r9, r8.At(m.Function.Code))
	m.Mov(r9, r9.At(m.Code.FunctionShape))
	m.Mov(r9, r9.At(m.Shape.Prototype))
	m.Mov(ecx, imm(mostSteps))

	// No function between it and Function.prototype may have a Symbol.hasInstance of its own.
	parent := m.Here()
	m.layoutOf(rax, r8)
	m.require(rax.At(m.Keys.HasSymbols).Byte(), imm(0), fail)
	m.prototypeOf(rax, r8)
	m.jumpIfZero(rax, fail)
	m.jumpIf(rax, asm.Equal, r9, ordinary)
	m.storage(r8, rax, m.Kind.Function, fail)
	step()
	m.Jump(parent)

	m.Bind(ordinary)
	m.require(rsi.At(0), imm(word.Object), no)
	m.Mov(rax, rsi.At(ref))
	m.MovWord(r8, uint64(m.Kind.Plain))
	m.MovWord(r9, uint64(m.Kind.Array))
	known, link := m.NewLabel(), m.Here()
	m.jumpIf(r8, asm.Equal, rax.At(0), known)
	m.require(r9, rax.At(0), fail)
	m.Bind(known)
	m.Mov(rax, rax.At(data))
	m.prototypeOf(rax, rax)
	m.jumpIf(rax, asm.Equal, r10, yes)
	step()
	m.Test(rax, rax)
	m.JumpIf(asm.NotZero, link)
	m.Bind(no)
	m.Mov(rax, imm(word.False))
	m.succeed()
	m.Bind(yes)
	m.Mov(rax, imm(word.True))
	m.Return()
}
