package native

import (
	"unsafe"

	"github.com/dop251/goja/internal/asm"
	"github.com/dop251/goja/internal/word"
)

// longestCompared is the most bytes of a string that are compared one at a time.
const longestCompared = 32

// unitsStub finds the code units of the string in rax and rdx, unless those are yet to be worked out.
// It gives their address in r8 and their number in r9, and sets the zero flag if they are bytes. It spoils nothing else.
func (m *machine) unitsStub(fail asm.Label) {
	notASCII, notUnicode, imported := m.NewLabel(), m.NewLabel(), m.NewLabel()
	m.require(rax, imm(word.ASCII), notASCII)
	narrow := m.Here() // as which an imported string begins
	m.Mov(r8, rdx.At(0))
	m.Mov(r9, rdx.At(length))
	m.Return()

	m.Bind(notASCII)
	m.require(rax, imm(word.Unicode), notUnicode)
	m.Mov(r8, rdx)
	wide := m.Here() // whose first unit is a mark
	m.Mov(r9, r8.At(length))
	m.Mov(r8, r8.At(0))
	m.Do(asm.Sub, r9, imm(1))
	m.Do(asm.Add, r8, imm(2))
	m.succeed()

	m.Bind(notUnicode)
	m.require(rax, imm(word.Concatenated), imported)
	m.Test(rdx.At(m.Concatenated.State).Byte(), imm(m.StringFlat))
	m.JumpIf(asm.Zero, fail)
	m.Acquire()
	m.Mov(r8, rdx.At(m.Concatenated.Data))
	m.Mov(r9.Dword(), rdx.At(m.Concatenated.Length).Dword())
	m.Do(asm.Cmp, rdx.At(m.Concatenated.Wide).Byte(), imm(0))
	m.Return()

	m.Bind(imported)
	m.require(rax, imm(word.Imported), fail)
	m.jumpIf(rdx.At(m.Imported.Ready).Byte(), asm.Equal, imm(0), fail)
	m.Acquire()
	m.Lea(r8, rdx.At(m.Imported.Units))
	m.require(r8.At(0), imm(0), wide)
	m.Jump(narrow)
}

// codeUnit sets eax to the code unit at the index rcx of the string in rax and rdx.
func (m *machine) codeUnit(units, fail asm.Label) {
	done := m.NewLabel()
	m.Call(units)
	m.JumpIf(asm.Carry, fail)
	m.JumpIf(asm.NotZero, m.Cold(func() {
		m.jumpIf(rcx, asm.AboveOrEqual, r9, fail)
		m.ZeroExtend(eax, r8.Indexed(rcx, 1).Word())
		m.Jump(done)
	}))
	m.jumpIf(rcx, asm.AboveOrEqual, r9, fail)
	m.ZeroExtend(eax, r8.Indexed(rcx, 0).Byte())
	m.Bind(done)
}

// characterStub gives the string of the code unit in eax, if that is ASCII.
func (m *machine) characterStub(fail asm.Label) {
	m.jumpIf(eax, asm.Above, imm(127), fail)
	m.Mov(ecx, eax)
	m.MovWord(rdi, uint64(uintptr(unsafe.Pointer(m.Characters))))
	m.indexedValueStub()
}

// stringStub is charAt, charCodeAt or codePointAt, given the address of this in rsi.
func (m *machine) stringStub(intrinsic Intrinsic, units, fail asm.Label) {
	const firstSurrogate = 0xd800
	m.Mov(rcx, rsi.At(valueSize))
	m.index(fail)
	m.loadValue(rsi.At(0))
	switch m.codeUnit(units, fail); intrinsic {
	case CharAt:
		m.characterStub(fail)
		return
	case CodePointAt:
		m.jumpIf(eax, asm.AboveOrEqual, imm(firstSurrogate), fail)
	}
	m.Do(asm.Or, rax, intTag)
	m.clear(rdx)
	m.Return()
}

// bothUnits finds the units of the string in rax and rdx, at r10 and rcx long, and then those of the one at rdi.
// It goes to wide unless both are bytes.
func (m *machine) bothUnits(units, wide, fail asm.Label) {
	for _, first := range [...]bool{true, false} {
		m.Call(units)
		m.JumpIf(asm.Carry, fail)
		if m.JumpIf(asm.NotZero, wide); first {
			m.Mov(r10, r8)
			m.Mov(rcx, r9)
			m.loadValue(rdi.At(0))
		}
	}
}

// equalStringsStub ends equalityStubs for two values that may be strings of any kinds.
func (m *machine) equalStringsStub(units, equal, unequal, fail asm.Label) {
	m.bothUnits(units, fail, fail)
	m.require(rcx, r9, unequal)
	m.jumpIf(rcx, asm.Above, imm(longestCompared), fail)
	next := m.Here()
	m.Do(asm.Sub, ecx, imm(1))
	m.JumpIf(asm.Below, equal)
	m.ZeroExtend(eax, r8.Indexed(rcx, 0).Byte())
	m.jumpIf(r10.Indexed(rcx, 0).Byte(), asm.Equal, rax.Byte(), next)
	m.succeed()
}

// orderStub gives integers in eax and ecx that are in the same order as the strings in rax and rdx, and at rdi.
func (m *machine) orderStub(units, fail asm.Label) {
	byLength, done := m.NewLabel(), m.NewLabel()
	m.bothUnits(units, fail, fail)
	m.Mov(rdi, rcx)
	m.clear(rsi)
	next := m.Here()
	m.jumpIf(rsi, asm.Equal, rdi, byLength)
	m.jumpIf(rsi, asm.Equal, r9, byLength)
	m.ZeroExtend(eax, r10.Indexed(rsi, 0).Byte())
	m.ZeroExtend(ecx, r8.Indexed(rsi, 0).Byte())
	m.require(eax, ecx, done)
	m.Do(asm.Add, rsi, imm(1))
	m.jumpIf(rsi, asm.Below, imm(longestCompared), next)
	m.Jump(fail)
	m.Bind(byLength)
	m.Mov(rax, rdi)
	m.Mov(rcx, r9)
	m.Bind(done)
	m.succeed()
}
