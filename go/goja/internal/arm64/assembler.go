// Package arm64 lowers the instructions of package asm to those of 64-bit Arm.
//
// Registers keep their numbers. Arm's carry flag means "no borrow", so it is kept as the opposite of asm's.
package arm64

import (
	"encoding/binary"
	"math/bits"

	"github.com/dop251/goja/internal/asm"
)

// Assembler implements asm.Assembler.
type Assembler struct{ asm.Buffer }

// Reach is the most code that labels can span.
const Reach = 1<<20 - 4

type register = uint32

const (
	// These three are scratch: for an address, and for the first and second operands.
	address, first, second register = 16, 17, 19
	// returns points to a stack of return addresses, which whoever enters the code must provide.
	returns register = 20
	link    register = 30
	zero    register = 31
)

func number(o asm.Operand) register { return register(o.Number()) }

func (a *Assembler) emit(instruction uint32) {
	a.Code = binary.LittleEndian.AppendUint32(a.Code, instruction)
}

// three assembles an instruction on two registers that sets a third. Its top bit is set if it is 64 bits wide.
func (a *Assembler) three(opcode uint32, size int, to, x, y register) {
	if size == 8 {
		opcode |= 1 << 31
	}
	a.emit(opcode | y<<16 | x<<5 | to)
}

// The opcodes for three.
const (
	add, adds, subs = 0x0b000000, 0x2b000000, 0x6b000000
	and, orr, eor   = 0x0a000000, 0x2a000000, 0x4a000000
	csel            = 0x1a800000
	udiv            = 0x1ac00800
	madd, msub      = 0x1b000000, 0x1b008000
	// These take twelve bits, in place of a third register and the six below it.
	addImmediate, subImmediate, addsImmediate, subsImmediate = 0x11000000, 0x51000000, 0x31000000, 0x71000000
	// These two move fields of bits.
	sbfm, ubfm = 0x13000000, 0x53000000
)

func (a *Assembler) constant(to register, v uint64) {
	const movn, movz, movk = 0x92800000, 0xd2800000, 0xf2800000
	opcode, rest := uint32(movz), uint64(0)
	if bits.OnesCount64(v) > 32 {
		opcode, rest = movn, 0xffff
	}
	for half := range uint32(4) {
		part := v >> (16 * half) & 0xffff
		if part == rest && (half < 3 || opcode == movk) {
			continue
		}
		if opcode == movn {
			part ^= 0xffff
		}
		a.emit(opcode | half<<21 | uint32(part)<<5 | to)
		opcode = movk
	}
}

// offset sets a register to another plus a number. It may spoil second.
func (a *Assembler) offset(size int, to, from register, by int32) {
	switch {
	case by >= 0 && by < 1<<12:
		a.three(addImmediate|uint32(by)<<10, size, to, from, 0)
	case by < 0 && by > -1<<12:
		a.three(subImmediate|uint32(-by)<<10, size, to, from, 0)
	default:
		a.constant(second, uint64(by))
		a.three(add, size, to, from, second)
	}
}

// base returns a register from which memory is just its offset away.
func (a *Assembler) base(m asm.Operand) register {
	index, shift, indexed := m.Index()
	if !indexed {
		return number(m)
	}
	a.three(add|uint32(shift)<<10, 8, address, number(m), register(index))
	return address
}

// The ways to access memory.
const (
	store, load, loadSigned = 0x38000000, 0x38400000, 0x38800000
	floating                = 0x04000000
)

// place is memory that one instruction can reach.
type place struct {
	base   register
	offset int32
	size   int
}

// reach may spoil address and second.
func (a *Assembler) reach(m asm.Operand, size int) place {
	p := place{a.base(m), m.Value(), size}
	if !p.isScaled() && (p.offset < -256 || p.offset > 255) {
		a.offset(8, address, p.base, p.offset)
		p.base, p.offset = address, 0
	}
	return p
}

func (p place) isScaled() bool {
	return p.offset >= 0 && int(p.offset)%p.size == 0 && int(p.offset)/p.size < 1<<12
}

func (a *Assembler) access(how uint32, r register, p place) {
	scale := uint32(bits.TrailingZeros(uint(p.size)))
	if how |= scale<<30 | p.base<<5 | r; p.isScaled() {
		a.emit(how | 1<<24 | uint32(p.offset)>>scale<<10)
	} else {
		a.emit(how | uint32(p.offset)&0x1ff<<12)
	}
}

// read returns a register with an operand of some width. One that is narrower than 32 bits is extended with zeros.
func (a *Assembler) read(o asm.Operand, size int, scratch register) register {
	switch {
	case o.IsImm() && o.Value() == 0:
		return zero
	case o.IsImm() && size == 8:
		a.constant(scratch, uint64(o.Value()))
	case o.IsImm():
		a.constant(scratch, uint64(o.Value())&(1<<(8*size)-1))
	case o.IsMemory():
		a.access(load, scratch, a.reach(o, size))
	case size < 4:
		a.three(ubfm|uint32(8*size-1)<<10, 4, scratch, number(o), 0)
	default:
		return number(o)
	}
	return scratch
}

// update has change work out a new value of an operand from the old, in one register.
func (a *Assembler) update(o asm.Operand, change func(r register)) {
	if !o.IsMemory() {
		change(number(o))
		return
	}
	p := a.reach(o, o.Size())
	a.access(load, first, p)
	change(first)
	a.access(store, first, p)
}
