package x86

import (
	"encoding/binary"
	"math"
)

// An Operation combines two integers and sets the flags.
type Operation uint8

// The operations.
const (
	Add Operation = 0
	Or  Operation = 1
	And Operation = 4
	Sub Operation = 5
	Xor Operation = 6
	Cmp Operation = 7
)

// Do assembles an operation. The first operand gives the width, here and below.
func (a *Assembler) Do(op Operation, to, from Operand) {
	switch size := to.size(); {
	case from.IsImm() && from.fitsInByte() && size > 1:
		a.encode(size, 0x83, extension(uint8(op)), to)
		a.immediate(1, from)
	case from.IsImm():
		a.sized(size, 0x81, extension(uint8(op)), to)
		a.immediate(size, from)
	case from.isMemory():
		a.sized(size, uint32(op)<<3|3, to, from)
	default:
		a.sized(size, uint32(op)<<3|1, from, to)
	}
}

// Test sets the flags as And would. The second operand cannot be memory.
func (a *Assembler) Test(x, y Operand) {
	if !y.IsImm() {
		a.sized(x.size(), 0x85, y, x)
		return
	}
	a.sized(x.size(), 0xf7, extension(0), x)
	a.immediate(x.size(), y)
}

// Mov leaves the flags alone.
func (a *Assembler) Mov(to, from Operand) {
	switch size := to.size(); {
	case from.IsImm() && !to.isMemory() && (size == 4 || size == 8 && from.value() >= 0):
		a.MovWord(to, uint64(uint32(from)))
	case from.IsImm():
		a.sized(size, 0xc7, extension(0), to)
		a.immediate(size, from)
	case from.isMemory():
		a.sized(size, 0x8b, to, from)
	default:
		a.sized(size, 0x89, from, to)
	}
}

// MovWord sets the whole of a register.
func (a *Assembler) MovWord(to Operand, v uint64) {
	if v > math.MaxUint32 {
		a.code = binary.LittleEndian.AppendUint64(append(a.code, 0x48|to.number()>>3, 0xb8|to.number()&7), v)
		return
	}
	if to.number() > 7 {
		a.code = append(a.code, 0x41)
	}
	a.code = binary.LittleEndian.AppendUint32(append(a.code, 0xb8|to.number()&7), uint32(v))
}

// ZeroExtend widens an unsigned byte or word.
func (a *Assembler) ZeroExtend(to, from Operand) {
	a.encode(to.size(), 0x0fb5+uint32(from.size()), to, from)
}

// SignExtend widens a signed byte, word or dword.
func (a *Assembler) SignExtend(to, from Operand) {
	if from.size() == 4 {
		a.encode(8, 0x63, to, from)
	} else {
		a.encode(to.size(), 0x0fbd+uint32(from.size()), to, from)
	}
}

// MovIf moves if a condition holds.
func (a *Assembler) MovIf(c Condition, to, from Operand) {
	a.encode(to.size(), 0x0f40|uint32(c), to, from)
}

// Lea takes the address of memory.
func (a *Assembler) Lea(to, from Operand) { a.encode(to.size(), 0x8d, to, from) }

// LeaLabel takes the address of a label.
func (a *Assembler) LeaLabel(to Operand, l Label) {
	a.code = append(a.code, 0x48|to.number()>>3<<2, 0x8d, to.number()&7<<3|5)
	a.Distance(l)
}

// Multiply sets Overflow if the signed product does not fit.
func (a *Assembler) Multiply(to, by Operand) {
	if !by.IsImm() {
		a.encode(to.size(), 0x0faf, to, by)
		return
	}
	a.encode(to.size(), 0x69, to, to)
	a.immediate(to.size(), by)
}

// Divide divides the unsigned RDX:RAX, leaving the quotient in RAX and the remainder in RDX.
func (a *Assembler) Divide(by Operand) { a.sized(by.size(), 0xf7, extension(6), by) }

// Negate sets the flags as a subtraction from zero does.
func (a *Assembler) Negate(x Operand) { a.sized(x.size(), 0xf7, extension(3), x) }

// A Shift moves bits.
type Shift uint8

// The shifts.
const (
	Left          Shift = 4
	RightUnsigned Shift = 5
	Right         Shift = 7
)

// Shift shifts by an immediate, or else by RCX.
func (a *Assembler) Shift(s Shift, x, count Operand) {
	if !count.IsImm() {
		a.sized(x.size(), 0xd3, extension(uint8(s)), x)
		return
	}
	a.sized(x.size(), 0xc1, extension(uint8(s)), x)
	a.immediate(1, count)
}

// Jump goes to a label.
func (a *Assembler) Jump(to Label) {
	a.code = append(a.code, 0xe9)
	a.Distance(to)
}

// JumpIf goes to a label if a condition holds.
func (a *Assembler) JumpIf(c Condition, to Label) {
	a.code = append(a.code, 0x0f, 0x80|byte(c))
	a.Distance(to)
}

// JumpThrough goes to the address in a register or in memory.
func (a *Assembler) JumpThrough(address Operand) { a.encode(4, 0xff, extension(4), address) }

// Call calls a label.
func (a *Assembler) Call(to Label) {
	a.code = append(a.code, 0xe8)
	a.Distance(to)
}

// Return leaves the flags alone.
func (a *Assembler) Return() { a.code = append(a.code, 0xc3) }

// SetCarry sets or clears the carry flag, and no other.
func (a *Assembler) SetCarry(set bool) {
	if set {
		a.code = append(a.code, 0xf9)
	} else {
		a.code = append(a.code, 0xf8)
	}
}

// A Scalar is an operation of SSE2 on one number.
type Scalar uint32

// The scalar operations.
const (
	LoadDouble     Scalar = 0xf20f10
	CopyDouble     Scalar = 0x000f28 // between registers only
	ClearDouble    Scalar = 0x000f57 // of a register with itself
	SqrtDouble     Scalar = 0xf20f51
	AddDouble      Scalar = 0xf20f58
	MultiplyDouble Scalar = 0xf20f59
	SubtractDouble Scalar = 0xf20f5c
	DivideDouble   Scalar = 0xf20f5e
	CompareDouble  Scalar = 0x660f2e
	SingleToDouble Scalar = 0xf30f5a
	DoubleToSingle Scalar = 0xf20f5a
	// These two go the other way, from the register to memory.
	StoreDouble Scalar = 0xf20f11
	StoreSingle Scalar = 0xf30f11
)

// Scalar assembles an operation whose second operand is memory or an XMM.
func (a *Assembler) Scalar(op Scalar, x XMM, y Operand) { a.encode(4, uint32(op), x.Operand(), y) }

// FromInteger converts a signed integer of 32 or 64 bits.
func (a *Assembler) FromInteger(to XMM, from Operand) {
	a.Scalar(ClearDouble, to, to.Operand()) // or the conversion would wait for the old value
	a.encode(from.size(), 0xf20f2a, to.Operand(), from)
}

// Truncate converts to a signed integer. What is out of range gives the least one.
func (a *Assembler) Truncate(to Operand, from XMM) { a.encode(to.size(), 0xf20f2c, to, from.Operand()) }

// FromBits copies 64 bits.
func (a *Assembler) FromBits(to XMM, from Operand) { a.encode(8, 0x660f6e, to.Operand(), from) }

// ToBits copies 64 bits.
func (a *Assembler) ToBits(to Operand, from XMM) { a.encode(8, 0x660f7e, from.Operand(), to) }
