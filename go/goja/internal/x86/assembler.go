// Package x86 encodes the instructions of package asm for x86-64.
package x86

import (
	"encoding/binary"

	"github.com/dop251/goja/internal/asm"
)

// Assembler implements asm.Assembler.
type Assembler struct{ asm.Buffer }

// Reach is the most code that labels can span.
const Reach = 1 << 30

func fitsInByte(o asm.Operand) bool { return o.Value() == int32(int8(o)) }

// encode assembles an instruction that has a ModRM byte. The opcode is up to three bytes, of which
// a prefix may be the highest. The first operand is a register, or else an extension of the opcode.
func (a *Assembler) encode(size int, opcode uint32, first, second asm.Operand) {
	code, reg, base := a.Code, first.Number(), second.Number()
	index, shift, indexed := second.Index()
	if size == 2 {
		code = append(code, 0x66)
	}
	if opcode > 0xffff {
		code = append(code, byte(opcode>>16))
	}
	rex := reg>>3<<2 | index>>3<<1 | base>>3
	if size == 8 {
		rex |= 8
	}
	// Without a REX prefix, bytes 4 to 7 would be AH to BH.
	if rex != 0 || first.Size() == 1 && reg > 3 || second.Size() == 1 && !second.IsMemory() && base > 3 {
		code = append(code, 0x40|rex)
	}
	if opcode > 0xff {
		code = append(code, 0x0f)
	}
	reg, base = reg&7<<3, base&7
	var mode byte
	switch {
	case !second.IsMemory():
		mode = 0xc0
	case !fitsInByte(second):
		mode = 0x80
	case second.Value() != 0 || base == 5:
		mode = 0x40
	}
	switch code = append(code, byte(opcode)); {
	case indexed:
		code = append(code, mode|reg|4, shift<<6|index&7<<3|base)
	case second.IsMemory() && base == 4:
		code = append(code, mode|reg|4, 0x24)
	default:
		code = append(code, mode|reg|base)
	}
	switch mode {
	case 0x40:
		code = append(code, byte(second))
	case 0x80:
		code = binary.LittleEndian.AppendUint32(code, uint32(second))
	}
	a.Code = code
}

// sized is encode for an opcode whose form for bytes is one less.
func (a *Assembler) sized(size int, opcode uint32, first, second asm.Operand) {
	if size == 1 {
		opcode--
	}
	a.encode(size, opcode, first, second)
}

func (a *Assembler) immediate(size int, v asm.Operand) {
	a.Code = binary.LittleEndian.AppendUint32(a.Code, uint32(v))
	a.Code = a.Code[:len(a.Code)-4+min(size, 4)]
}

func extension(n uint8) asm.Operand { return asm.XMM(n).Operand() }
