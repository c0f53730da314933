package asm

import "encoding/binary"

// Buffer gathers code in two sections, so that what seldom runs stays out of the way of the rest.
type Buffer struct {
	// Code is the section that is being written.
	Code, other []byte
	cold        bool
	labels      []place
	references  []reference
}

// place is an offset in a section. That of a label is negative until it is bound.
type place struct {
	offset int32
	cold   bool
}

// A reference is four bytes that depend on where a label is.
type reference struct {
	place
	to     Label
	encode Encoder
}

// An Encoder returns the four bytes of a reference, given what they were and the distance from their start to the label.
type Encoder func(was uint32, distance int32) uint32

// A Label is a place in the code. The zero Label is none.
type Label int32

// Outside returns the label of other code, at an offset from the origin that Link is given.
func Outside(offset int32) Label { return Label(^offset) }

// Reset forgets the code, and keeps the memory.
func (b *Buffer) Reset() {
	*b = Buffer{Code: b.Code[:0], other: b.other[:0], labels: b.labels[:0], references: b.references[:0]}
}

// NewLabel returns a label that Bind must place before Link.
func (b *Buffer) NewLabel() Label {
	b.labels = append(b.labels, place{offset: -1})
	return Label(len(b.labels))
}

// Bind puts a label at the next instruction.
func (b *Buffer) Bind(l Label) { b.labels[l-1] = place{int32(len(b.Code)), b.cold} }

// Here returns a label of the next instruction.
func (b *Buffer) Here() Label {
	l := b.NewLabel()
	b.Bind(l)
	return l
}

// Cold puts what emit assembles in the second section, and returns its label. Calls cannot be nested.
func (b *Buffer) Cold(emit func()) Label {
	if b.cold {
		panic("asm: already in the cold section")
	}
	b.Code, b.other, b.cold = b.other, b.Code, true
	l := b.Here()
	emit()
	b.Code, b.other, b.cold = b.other, b.Code, false
	return l
}

// Size returns the length of all the code.
func (b *Buffer) Size() int { return len(b.Code) + len(b.other) }

// Offset returns how far a bound label is from the start of the finished code.
func (b *Buffer) Offset(l Label) int32 {
	if b.labels[l-1].offset < 0 {
		panic("asm: a label is not bound")
	}
	return b.offset(b.labels[l-1])
}

func (b *Buffer) offset(p place) int32 {
	if p.cold {
		return int32(len(b.Code)) + p.offset
	}
	return p.offset
}

// Link implements Assembler.
func (b *Buffer) Link(to []byte, at int32) {
	copy(to[copy(to, b.Code):], b.other)
	for _, r := range b.references {
		from, target := b.offset(r.place), ^int32(r.to)-at
		if r.to >= 0 {
			target = b.Offset(r.to)
		}
		binary.LittleEndian.PutUint32(to[from:], r.encode(binary.LittleEndian.Uint32(to[from:]), target-from))
	}
}

// Refer assembles four bytes that Link will complete.
func (b *Buffer) Refer(to Label, bits uint32, encode Encoder) {
	b.references = append(b.references, reference{place{int32(len(b.Code)), b.cold}, to, encode})
	b.Code = binary.LittleEndian.AppendUint32(b.Code, bits)
}

// Distance assembles the four bytes of data that are the distance from their end to a label.
func (b *Buffer) Distance(to Label) {
	b.Refer(to, 0, func(_ uint32, distance int32) uint32 { return uint32(distance - 4) })
}
