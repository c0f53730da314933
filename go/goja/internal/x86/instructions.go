package x86

import (
	"encoding/binary"
	"math"

	"github.com/dop251/goja/internal/asm"
)

// Do implements asm.Assembler.
func (a *Assembler) Do(op asm.Operation, to, from asm.Operand) {
	switch size := to.Size(); {
	case from.IsImm() && fitsInByte(from) && size > 1:
		a.encode(size, 0x83, extension(uint8(op)), to)
		a.immediate(1, from)
	case from.IsImm():
		a.sized(size, 0x81, extension(uint8(op)), to)
		a.immediate(size, from)
	case from.IsMemory():
		a.sized(size, uint32(op)<<3|3, to, from)
	default:
		a.sized(size, uint32(op)<<3|1, from, to)
	}
}

// Test implements asm.Assembler.
func (a *Assembler) Test(x, y asm.Operand) {
	if !y.IsImm() {
		a.sized(x.Size(), 0x85, y, x)
		return
	}
	a.sized(x.Size(), 0xf7, extension(0), x)
	a.immediate(x.Size(), y)
}

// Mov implements asm.Assembler.
func (a *Assembler) Mov(to, from asm.Operand) {
	switch size := to.Size(); {
	case from.IsImm() && !to.IsMemory() && (size == 4 || size == 8 && from.Value() >= 0):
		a.MovWord(to, uint64(uint32(from)))
	case from.IsImm():
		a.sized(size, 0xc7, extension(0), to)
		a.immediate(size, from)
	case from.IsMemory():
		a.sized(size, 0x8b, to, from)
	default:
		a.sized(size, 0x89, from, to)
	}
}

// MovWord implements asm.Assembler.
func (a *Assembler) MovWord(to asm.Operand, v uint64) {
	if v > math.MaxUint32 {
		a.Code = binary.LittleEndian.AppendUint64(append(a.Code, 0x48|to.Number()>>3, 0xb8|to.Number()&7), v)
		return
	}
	if to.Number() > 7 {
		a.Code = append(a.Code, 0x41)
	}
	a.Code = binary.LittleEndian.AppendUint32(append(a.Code, 0xb8|to.Number()&7), uint32(v))
}

// ZeroExtend implements asm.Assembler.
func (a *Assembler) ZeroExtend(to, from asm.Operand) {
	a.encode(to.Size(), 0x0fb5+uint32(from.Size()), to, from)
}

// SignExtend implements asm.Assembler.
func (a *Assembler) SignExtend(to, from asm.Operand) {
	if from.Size() == 4 {
		a.encode(8, 0x63, to, from)
	} else {
		a.encode(to.Size(), 0x0fbd+uint32(from.Size()), to, from)
	}
}

// MovIf implements asm.Assembler.
func (a *Assembler) MovIf(c asm.Condition, to, from asm.Operand) {
	a.encode(to.Size(), 0x0f40|uint32(c), to, from)
}

// Lea implements asm.Assembler.
func (a *Assembler) Lea(to, from asm.Operand) { a.encode(to.Size(), 0x8d, to, from) }

// LeaLabel implements asm.Assembler.
func (a *Assembler) LeaLabel(to asm.Operand, l asm.Label) {
	a.Code = append(a.Code, 0x48|to.Number()>>3<<2, 0x8d, to.Number()&7<<3|5)
	a.Distance(l)
}

// Multiply implements asm.Assembler.
func (a *Assembler) Multiply(to, by asm.Operand) {
	if !by.IsImm() {
		a.encode(to.Size(), 0x0faf, to, by)
		return
	}
	a.encode(to.Size(), 0x69, to, to)
	a.immediate(to.Size(), by)
}

// Divide implements asm.Assembler.
func (a *Assembler) Divide(by asm.Operand) { a.sized(by.Size(), 0xf7, extension(6), by) }

// Negate implements asm.Assembler.
func (a *Assembler) Negate(x asm.Operand) { a.sized(x.Size(), 0xf7, extension(3), x) }

// Shift implements asm.Assembler.
func (a *Assembler) Shift(s asm.Shift, x, count asm.Operand) {
	if !count.IsImm() {
		a.sized(x.Size(), 0xd3, extension(uint8(s)), x)
		return
	}
	a.sized(x.Size(), 0xc1, extension(uint8(s)), x)
	a.immediate(1, count)
}

// Jump implements asm.Assembler.
func (a *Assembler) Jump(to asm.Label) {
	a.Code = append(a.Code, 0xe9)
	a.Distance(to)
}

// JumpIf implements asm.Assembler.
func (a *Assembler) JumpIf(c asm.Condition, to asm.Label) {
	a.Code = append(a.Code, 0x0f, 0x80|byte(c))
	a.Distance(to)
}

// JumpThrough implements asm.Assembler.
func (a *Assembler) JumpThrough(address asm.Operand) { a.encode(4, 0xff, extension(4), address) }

// Call implements asm.Assembler.
func (a *Assembler) Call(to asm.Label) {
	a.Code = append(a.Code, 0xe8)
	a.Distance(to)
}

// Return implements asm.Assembler.
func (a *Assembler) Return() { a.Code = append(a.Code, 0xc3) }

// SetCarry implements asm.Assembler.
func (a *Assembler) SetCarry(set bool) {
	if set {
		a.Code = append(a.Code, 0xf9)
	} else {
		a.Code = append(a.Code, 0xf8)
	}
}

// Scalar implements asm.Assembler.
func (a *Assembler) Scalar(op asm.Scalar, x asm.XMM, y asm.Operand) {
	a.encode(4, scalars[op], x.Operand(), y)
}

// FromInteger implements asm.Assembler.
func (a *Assembler) FromInteger(to asm.XMM, from asm.Operand) {
	a.Scalar(asm.ClearDouble, to, to.Operand()) // or the conversion would wait for the old value
	a.encode(from.Size(), 0xf20f2a, to.Operand(), from)
}

// Truncate implements asm.Assembler.
func (a *Assembler) Truncate(to asm.Operand, from asm.XMM) {
	a.encode(to.Size(), 0xf20f2c, to, from.Operand())
}

// FromBits implements asm.Assembler.
func (a *Assembler) FromBits(to asm.XMM, from asm.Operand) { a.encode(8, 0x660f6e, to.Operand(), from) }

// ToBits implements asm.Assembler.
func (a *Assembler) ToBits(to asm.Operand, from asm.XMM) { a.encode(8, 0x660f7e, from.Operand(), to) }

// Acquire implements asm.Assembler. Loads are in order already.
func (*Assembler) Acquire() {}

var scalars = [...]uint32{
	asm.LoadDouble: 0xf20f10, asm.CopyDouble: 0x0f28, asm.ClearDouble: 0x0f57, asm.SqrtDouble: 0xf20f51, asm.AddDouble: 0xf20f58,
	asm.MultiplyDouble: 0xf20f59, asm.SubtractDouble: 0xf20f5c, asm.DivideDouble: 0xf20f5e, asm.CompareDouble: 0x660f2e,
	asm.SingleToDouble: 0xf30f5a, asm.DoubleToSingle: 0xf20f5a, asm.StoreDouble: 0xf20f11, asm.StoreSingle: 0xf30f11,
}
