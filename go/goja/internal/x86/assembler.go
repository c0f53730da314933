package x86

import "encoding/binary"

// Assembler gathers code in two sections, so that what seldom runs stays out of the way of the rest.
type Assembler struct {
	code, other []byte
	cold        bool
	labels      []place
	references  []reference
}

// place is an offset in a section. That of a label is negative until it is bound.
type place struct {
	offset int32
	cold   bool
}

// A reference is four bytes that will hold the distance from their end to a label.
type reference struct {
	place
	to Label
}

// A Label is a place in the code. The zero Label is none.
type Label int32

// Outside returns the label of other code, at an offset from the origin that Link is given.
func Outside(offset int32) Label { return Label(^offset) }

// Reset forgets the code, and keeps the memory.
func (a *Assembler) Reset() {
	*a = Assembler{code: a.code[:0], other: a.other[:0], labels: a.labels[:0], references: a.references[:0]}
}

// NewLabel returns a label that Bind must place before Link.
func (a *Assembler) NewLabel() Label {
	a.labels = append(a.labels, place{offset: -1})
	return Label(len(a.labels))
}

// Bind puts a label at the next instruction.
func (a *Assembler) Bind(l Label) { a.labels[l-1] = place{int32(len(a.code)), a.cold} }

// Here returns a label of the next instruction.
func (a *Assembler) Here() Label {
	l := a.NewLabel()
	a.Bind(l)
	return l
}

// Cold puts what emit assembles in the second section, and returns its label. Calls cannot be nested.
func (a *Assembler) Cold(emit func()) Label {
	if a.cold {
		panic("x86: already in the cold section")
	}
	a.code, a.other, a.cold = a.other, a.code, true
	l := a.Here()
	emit()
	a.code, a.other, a.cold = a.other, a.code, false
	return l
}

// Size returns the length of all the code.
func (a *Assembler) Size() int { return len(a.code) + len(a.other) }

// Offset returns how far a bound label is from the start of the finished code.
func (a *Assembler) Offset(l Label) int32 {
	if a.labels[l-1].offset < 0 {
		panic("x86: a label is not bound")
	}
	return a.offset(a.labels[l-1])
}

func (a *Assembler) offset(p place) int32 {
	if p.cold {
		return int32(len(a.code)) + p.offset
	}
	return p.offset
}

// Link writes the finished code, which will run at an offset from some origin.
func (a *Assembler) Link(to []byte, at int32) {
	copy(to[copy(to, a.code):], a.other)
	for _, r := range a.references {
		from, target := a.offset(r.place), ^int32(r.to)-at
		if r.to >= 0 {
			target = a.Offset(r.to)
		}
		binary.LittleEndian.PutUint32(to[from:], uint32(target-from-4))
	}
}

// Distance assembles the four bytes of data that are the distance from their end to a label.
func (a *Assembler) Distance(to Label) {
	a.references = append(a.references, reference{place{int32(len(a.code)), a.cold}, to})
	a.code = append(a.code, 0, 0, 0, 0)
}

// encode assembles an instruction that has a ModRM byte. The opcode is up to three bytes, of which
// a prefix may be the highest. The first operand is a register, or else an extension of the opcode.
func (a *Assembler) encode(size int, opcode uint32, first, second Operand) {
	code, reg, base := a.code, first.number(), second.number()
	if size == 2 {
		code = append(code, 0x66)
	}
	if opcode > 0xffff {
		code = append(code, byte(opcode>>16))
	}
	rex := reg>>3<<2 | second.index()>>3<<1 | base>>3
	if size == 8 {
		rex |= 8
	}
	// Without a REX prefix, bytes 4 to 7 would be AH to BH.
	if rex != 0 || first.size() == 1 && reg > 3 || second.size() == 1 && !second.isMemory() && base > 3 {
		code = append(code, 0x40|rex)
	}
	if opcode > 0xff {
		code = append(code, 0x0f)
	}
	reg, base = reg&7<<3, base&7
	var mode byte
	switch {
	case !second.isMemory():
		mode = 0xc0
	case !second.fitsInByte():
		mode = 0x80
	case second.value() != 0 || base == 5:
		mode = 0x40
	}
	switch code = append(code, byte(opcode)); {
	case second&indexed != 0:
		code = append(code, mode|reg|4, byte(second>>scaleShift)<<6|second.index()&7<<3|base)
	case second.isMemory() && base == 4:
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
	a.code = code
}

// sized is encode for an opcode whose form for bytes is one less.
func (a *Assembler) sized(size int, opcode uint32, first, second Operand) {
	if size == 1 {
		opcode--
	}
	a.encode(size, opcode, first, second)
}

func (a *Assembler) immediate(size int, v Operand) {
	a.code = binary.LittleEndian.AppendUint32(a.code, uint32(v))
	a.code = a.code[:len(a.code)-4+min(size, 4)]
}

func extension(n uint8) Operand { return Operand(n) << numberShift }
