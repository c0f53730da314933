package native

import (
	"unsafe"

	"github.com/dop251/goja/internal/asm"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/word"
)

func (c *compiler) switchOn(ins *bytecode.Instruction) {
	table := c.source.Switches[ins.B]
	c.ends = true
	for i := range table.Count + 1 {
		c.reach(c.pc, c.pc+1+i)
	}
	c.load(ins.A)
	c.address(rdi, unsafe.Pointer(table))
	c.address(rsi, unsafe.Pointer(c.source.Cases(ins.B)))
	c.Call(shared.caseNumber)
	c.JumpIf(asm.Carry, c.leave())
	c.LeaLabel(rcx, c.Cold(func() {
		for pc := c.pc + 1; pc <= c.pc+1+table.Count; pc++ {
			if to := c.source.Code[pc].C; to > pc {
				c.reach(c.pc, to)
				c.Distance(c.labels[to])
			} else {
				c.Distance(c.labels[pc])
			}
		}
	}))
	c.Lea(rcx, rcx.At(4).Indexed(rax, 2))
	c.SignExtend(rax, rcx.At(-4).Dword())
	c.Do(asm.Add, rax, rcx)
	c.JumpThrough(rax)
}

// caseNumberStub looks a value up in the SwitchTable at rdi or the Cases at rsi, and gives a number in rax.
func (m *machine) caseNumberStub(fail asm.Label) {
	other, absent := m.NewLabel(), m.NewLabel()
	integers := rdi.At(int32(unsafe.Offsetof(bytecode.SwitchTable{}.Integers)))
	m.jumpIf(rax, asm.Below, intTag, other)
	m.SignExtend(rax, eax)
	m.Do(asm.Sub, rax, rdi.At(int32(unsafe.Offsetof(bytecode.SwitchTable{}.Lowest))))
	m.jumpIf(rax, asm.AboveOrEqual, integers.At(length), absent)
	m.Mov(rdi, integers)
	m.Mov(eax, rdi.Indexed(rax, 2).Dword())
	m.succeed()

	m.Bind(other)
	m.jumpIf(rax, asm.BelowOrEqual, imm(word.Symbol), absent)
	m.require(rax, imm(word.ASCII), fail)
	m.jumpIfZero(rsi, absent)
	m.Mov(eax, edx)
	m.scatter(eax)
	m.Do(asm.And, eax, rsi.At(int32(unsafe.Offsetof(Cases{}.mask))).Dword())
	m.Shift(asm.Left, eax, imm(4))
	m.Do(asm.Add, rax, rsi.At(int32(unsafe.Offsetof(Cases{}.entries))))
	m.require(rdx, rax.At(0), fail)
	m.Mov(eax, rax.At(8).Dword())
	m.Return()

	m.Bind(absent)
	m.clear(rax)
	m.Return()
}
