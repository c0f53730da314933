package native

import (
	"unsafe"

	"github.com/dop251/goja/internal/asm"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/word"
)

// allocation compiles the instructions that make an object, which comes half made from a Pool.
func (c *compiler) allocation(ins *bytecode.Instruction) bool {
	switch ins.Op {
	case bytecode.NewObject:
		c.spare(c.source.EmptyObjects())
	case bytecode.ObjectLiteral:
		shape, objects := c.source.Literal(ins.C)
		if !c.spare(objects) {
			return false
		}
		c.initialize(c.Object.Shape, shape)
		c.fill(c.Object.Slots, ins.B, int32(len(c.source.Literals[ins.C])))
	case bytecode.NewArray:
		if !c.spare(c.source.Arrays(ins.C)) {
			return false
		}
		c.fill(c.Array.Values, ins.B, ins.C)
	case bytecode.Rest:
		c.address(rdi, unsafe.Pointer(c.source.RestArrays()))
		c.Mov(ecx, imm(c.indexed(ins.B)/valueSize))
		c.callStub(shared.spareRest)
	case bytecode.Closure:
		closure := c.source.Closure(ins.B)
		if !c.spare(closure.Functions) {
			return false
		}
		c.initialize(c.Function.Code, closure.Code)
		c.initialize(c.Object.Shape, closure.Shape)
		c.captureCells(c.source.Children[ins.B].Captures)
	case bytecode.NewCells, bytecode.CopyCells:
		return c.cells(ins)
	default:
		return false
	}
	c.produceObject(rsi.At(c.Object.Handle))
	return true
}

// spare puts one of a pool's objects in rsi, if there is a pool.
func (c *compiler) spare(pool *Pool) bool {
	if pool != nil {
		c.address(rdi, unsafe.Pointer(pool))
		c.take(rsi, rdi, rcx, c.slow())
	}
	return pool != nil
}

func (c *compiler) initialize(field int32, p unsafe.Pointer) {
	c.address(rcx, p)
	c.Mov(rsi.At(field), rcx)
}

// fill copies registers to the list that a field points to.
func (c *compiler) fill(field, first, count int32) {
	c.Mov(rdi, rsi.At(field))
	for i := range count {
		if to := rdi.At(i * valueSize); c.facts[isBare].has(first + i) {
			c.Mov(rcx, register(first+i))
			c.Mov(to, rcx)
		} else {
			c.copyValue(to, register(first+i), rcx)
		}
	}
}

func (c *compiler) captureCells(captures []bytecode.Capture) {
	c.Mov(rdi, rsi.At(c.Function.Captures))
	for i, capture := range captures {
		if capture.Inherited {
			c.capture(rcx, capture.Index)
		} else {
			c.Mov(rcx, register(capture.Index).At(ref))
		}
		c.Mov(rdi.At(int32(8*i)), rcx)
	}
}

func (c *compiler) cells(ins *bytecode.Instruction) bool {
	if !c.spare(c.source.Cells(ins.B)) {
		return false
	}
	first := bytecode.FirstCell(ins.B)
	if ins.Op == bytecode.CopyCells {
		c.Mov(rdi, register(ins.A).At(ref))
		for i := first; i < first+ins.B; i++ {
			c.copyValue(rsi.At(i*valueSize), rdi.At(i*valueSize), rcx)
		}
	} else {
		for i := first; i < first+ins.C; i++ {
			c.Mov(rsi.At(i*valueSize), imm(word.Undefined))
		}
	}
	c.Mov(rax, imm(word.Cells))
	c.Mov(rdx, rsi)
	c.produce(nothing)
	return true
}

// spareRestStub puts in rsi an array of the arguments from number ecx on. The pools by length are at rdi.
func (m *machine) spareRestStub(fail asm.Label) {
	some, done := m.NewLabel(), m.NewLabel()
	m.callerArguments(fail)
	m.Do(asm.Sub, r8, rcx)
	m.JumpIf(asm.AboveOrEqual, some)
	m.clear(r8)
	m.Bind(some)
	m.jumpIf(r8, asm.Above, imm(LongestPooledArray), fail)
	m.Shift(asm.Left, ecx, imm(4))
	m.Do(asm.Add, r9, rcx)
	m.Mov(rdi, rdi.Indexed(r8, 3))
	m.take(rsi, rdi, rcx, fail)
	m.Mov(rdi, rsi.At(m.Array.Values))
	m.Shift(asm.Left, r8, imm(4))
	next := m.Here()
	m.Do(asm.Sub, r8, imm(valueSize))
	m.JumpIf(asm.Below, done)
	m.copyValue(rdi.Indexed(r8, 0), r9.Indexed(r8, 0), rax)
	m.Jump(next)
	m.Bind(done)
	m.succeed()
}
