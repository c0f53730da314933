package native

import (
	"unsafe"

	"github.com/dop251/goja/internal/asm"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/word"
)

// iterate starts on an array whose iterator is the original. The two registers then hold the array and an index.
func (c *compiler) iterate(ins *bytecode.Instruction) {
	it := c.source.ArrayIteration()
	c.load(ins.B)
	c.address(rdi, it.Iterator)
	c.callStub(shared.getField)
	c.requireOriginal(it.OriginalIterator)
	c.address(rdi, it.Next)
	c.callStub(shared.getGlobal)
	c.requireOriginal(it.OriginalNext)
	c.loadValue(register(ins.B))
	c.store(ins.A, nothing)
	c.Mov(rax, intTag)
	c.store(ins.A+1, isInt)
}

func (c *compiler) requireOriginal(original *unsafe.Pointer) {
	c.address(rcx, unsafe.Pointer(original))
	c.require(rax, imm(word.Object), c.slow())
	c.require(rdx, rcx.At(0), c.slow())
}

func (c *compiler) iteratorClose(ins *bytecode.Instruction) {
	done := c.NewLabel()
	c.require(register(ins.A), imm(word.Object), done)
	c.jumpIf(register(ins.A+1), asm.Below, intTag, c.slow())
	c.address(rdi, c.source.ArrayIteration().Return)
	c.callStub(shared.getGlobal)
	c.require(rax, imm(word.Undefined), c.slow())
	c.Bind(done)
}

// iteratorStep steps through an array.
func (c *compiler) iteratorStep(ins *bytecode.Instruction) {
	object, index := register(ins.B), register(ins.B+1)
	c.poll()
	c.jumpIf(index, asm.Below, intTag, c.slow())
	c.storageAt(rsi, rdx, object, c.Kind.Array, c.slow())
	c.Mov(ecx, index.Dword())
	c.facts.forget(written(ins))
	c.jumpIf(ecx, asm.AboveOrEqual, rsi.At(c.Array.Length).Dword(), c.Cold(func() {
		c.Mov(rax, imm(word.Empty))
		c.clear(rdx)
		c.storeValue(object)
		c.Mov(rax, imm(word.Undefined))
		c.storeValue(register(ins.A))
		c.Jump(c.target())
	}))
	c.loadPlain(c.element(rsi, c.slow()), c.slow())
	c.Do(asm.Add, index, imm(1))
	c.produce(nothing)
}
