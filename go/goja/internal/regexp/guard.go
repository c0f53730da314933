package regexp

import (
	"slices"
	"unicode/utf16"
	"unicode/utf8"
)

// A guard says which code units may come next if a match is to succeed. It has a
// slot for each ASCII character, 128 that the other units share, and one for the end of the input.
type guard [5]uint64

const endSlot = 256

var anything = guard{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0), 1}

func slotOf(unit uint) uint {
	if unit < 256 {
		return unit
	}
	return 128 | unit&127
}

func slotAt[T unit](input []T, pos int) uint {
	if uint(pos) < uint(len(input)) {
		return slotOf(uint(input[pos]))
	}
	return endSlot
}

func (g *guard) has(slot uint) bool { return g[slot/64]>>(slot%64)&1 != 0 }

func (g *guard) add(slot uint) { g[slot/64] |= 1 << (slot % 64) }

// addRange adds the first code unit of each code point from low up to, but not including, high.
func (g *guard) addRange(low, high rune) {
	if high > 0x10000 {
		first, _ := utf16.EncodeRune(max(low, 0x10000))
		last, _ := utf16.EncodeRune(high - 1)
		g.addRange(first, last+1)
	}
	for r := low; r < min(high, 0x10000, max(low, 128)+128); r++ {
		g.add(slotOf(uint(r)))
	}
}

func (g guard) union(h guard) guard {
	for i := range g {
		g[i] |= h[i]
	}
	return g
}

func (g guard) intersect(h guard) guard {
	for i := range g {
		g[i] &= h[i]
	}
	return g
}

// firstAt works out the guard of one instruction from those of the others.
func (p *program) firstAt(pc int, first []guard) (g guard) {
	switch in := &p.code[pc]; in.op {
	case opMatch, opClassBackward, opBackreference:
		return anything
	case opFail, opMarkFailed, opSpanRetry, opLazySpanRetry:
		return g
	case opUnit:
		g.add(slotOf(uint(in.a)))
		return g
	case opText:
		g.add(slotOf(uint(p.text[in.a])))
		return g
	case opClass:
		return in.class.first
	case opSpan, opSpanPossessive, opLazySpan:
		if in.a > 0 {
			return in.class.first
		}
		return in.class.first.union(first[pc+2])
	case opSplit:
		return first[in.a].union(first[in.b])
	case opJump:
		return first[in.a]
	case opIfBelow, opIfAtLeast:
		return first[pc+1].union(first[in.c])
	case opEnd, opLineEnd:
		if g.add(endSlot); in.class != nil {
			g = g.union(in.class.first)
		}
		return g.intersect(first[pc+1])
	case opPeek:
		if !in.negated {
			return in.class.first.intersect(first[pc+1])
		}
	case opLook:
		if in.negated {
			return first[in.a]
		}
		return first[in.a].intersect(first[pc+1])
	case opAvoid:
		return first[pc+2]
	}
	return first[pc+1]
}

// firsts returns the guard of every instruction.
func (p *program) firsts() []guard {
	first := make([]guard, len(p.code))
	// Each pass carries guards round one more level of loops.
	const maxPasses = 12
	for range maxPasses {
		changed := false
		for pc := len(first) - 1; pc >= 0; pc-- {
			if g := p.firstAt(pc, first); g != first[pc] {
				first[pc], changed = g, true
			}
		}
		if !changed {
			return first
		}
	}
	return slices.Repeat([]guard{anything}, len(first))
}

// addGuards lets the matcher skip, or not leave a frame for, choices that cannot succeed.
func (p *program) addGuards(first []guard) {
	for pc := range p.code {
		switch in := &p.code[pc]; in.op {
		case opSplit:
			in.guards = &[2]guard{first[in.a], first[in.b]}
			p.choices++
		case opSpan, opLazySpan:
			if in.class.first.intersect(first[pc+2]) == (guard{}) {
				in.op = opSpanPossessive
			} else {
				in.guards = &[2]guard{first[pc+2]}
				p.code[pc+1].guards = in.guards
			}
			p.choices++
		}
	}
	for slot := range p.starts {
		p.starts[slot] = first[0].has(uint(slot))
	}
}

// planSearch looks at how every match begins.
func (p *program) planSearch(root *node) {
	p.minLength, p.anchored = int(root.minLength()), root.anchored()
	pc := 0
	for p.code[pc].op == opSave {
		pc++
	}
	if in := p.code[pc]; in.class != nil && in.b == unbounded && p.references == nil {
		p.leadingSpan = in.class
		pc += 2
	}
	for offset := 0; offset < chunk; pc++ {
		switch in := p.code[pc]; {
		case in.op == opUnit:
			p.setLandmark([]uint16{uint16(in.a)}, offset)
			return
		case in.op == opText:
			p.setLandmark(p.text[in.a:in.b], offset)
			return
		case in.op == opSave, in.op == opWordBoundary, in.op == opLineStart:
		case in.op == opClass && !in.class.wide:
			offset++
		case in.op == opSpanPossessive && in.a == in.b && in.a < chunk && !in.class.wide:
			offset += int(in.a)
			pc++
		default:
			return
		}
	}
}

func (p *program) setLandmark(text []uint16, offset int) {
	const longEnough = 32
	text = text[:min(len(text), longEnough)]
	// Looking for one common character pays only if nothing else is known about the start.
	if len(text) == 1 && (offset > 0 || p.leadingSpan != nil) && (text[0] == ' ' || isLetter(rune(text[0]))) {
		return
	}
	p.landmarkOffset, p.wideLandmark = offset, bytesOf(text)
	for _, u := range text {
		// No ASCII input has a unit above 0x7F, so any byte above that will do for one.
		p.landmark += string([]byte{byte(min(u, utf8.RuneSelf))})
	}
}
