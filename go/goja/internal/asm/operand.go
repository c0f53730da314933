// Package asm describes the machine that the native tier compiles for: sixteen registers, instructions of two operands
// with the destination first, and flags. That is a part of x86-64, which package x86 encodes and package arm64 lowers.
package asm

// An Operand is a register, a place in memory or an immediate. It is 64 bits wide unless narrowed.
type Operand uint64

// An operand's low half is its displacement or value. The rest is these fields.
const (
	numberShift = 32
	indexShift  = 36
	scaleShift  = 40
	// The narrowing is how many times the width was halved.
	narrowingShift = 42

	indexed   Operand = 1 << 44
	memory    Operand = 1 << 45
	immediate Operand = 1 << 46
)

// The general registers.
const (
	RAX Operand = iota << numberShift
	RCX
	RDX
	RBX
	RSP
	RBP
	RSI
	RDI
	R8
	R9
	R10
	R11
	R12
	R13
	R14
	R15
)

// An XMM is a register for floating point, numbered from 0 to 15.
type XMM uint8

// Operand is for where an instruction takes such a register or memory.
func (x XMM) Operand() Operand { return Operand(x) << numberShift }

// Imm returns an immediate, which instructions extend with its sign.
func Imm(v int32) Operand { return immediate | Operand(uint32(v)) }

// At returns the memory at an offset from the address in a register, or from other memory.
func (o Operand) At(offset int32) Operand {
	return o>>32<<32 | memory | Operand(uint32(o.Value()+offset))
}

// Indexed returns memory that is index<<shift further on. The index cannot be RSP, nor the shift over 3.
func (o Operand) Indexed(index Operand, shift uint8) Operand {
	return o | memory | indexed | Operand(index.Number())<<indexShift | Operand(shift)<<scaleShift
}

// Dword narrows an operand to 32 bits when joined to it with |, which a constant can be.
const Dword Operand = 1 << narrowingShift

// Dword narrows the operand to 32 bits.
func (o Operand) Dword() Operand { return o | Dword }

// Word narrows the operand to 16 bits.
func (o Operand) Word() Operand { return o | 2<<narrowingShift }

// Byte narrows the operand to 8 bits.
func (o Operand) Byte() Operand { return o | 3<<narrowingShift }

// IsImm reports whether the operand is an immediate.
func (o Operand) IsImm() bool { return o&immediate != 0 }

// IsMemory reports whether the operand is memory.
func (o Operand) IsMemory() bool { return o&memory != 0 }

// Value returns that of an immediate, or the offset of memory.
func (o Operand) Value() int32 { return int32(o) }

// Number returns that of a register, or of the one that memory is relative to.
func (o Operand) Number() byte { return byte(o>>numberShift) & 15 }

// Index returns what Indexed was given, or zeros.
func (o Operand) Index() (number, shift byte, ok bool) {
	return byte(o>>indexShift) & 15, byte(o>>scaleShift) & 3, o&indexed != 0
}

// Size returns the operand's width in bytes.
func (o Operand) Size() int { return 8 >> (o >> narrowingShift & 3) }

// A Condition is what a jump or a move asks of the flags.
type Condition uint8

// The conditions. Below and Above are unsigned, and also serve after CompareDouble.
const (
	Overflow Condition = iota
	NoOverflow
	Below
	AboveOrEqual
	Equal
	NotEqual
	BelowOrEqual
	Above
	Negative
	NotNegative
	Unordered
	Ordered
	Less
	GreaterOrEqual
	LessOrEqual
	Greater

	Carry, NoCarry = Below, AboveOrEqual
	Zero, NotZero  = Equal, NotEqual
)

// Not returns the opposite condition.
func (c Condition) Not() Condition { return c ^ 1 }
