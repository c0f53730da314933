package regexp

import "unicode/utf16"

// The functions here consume input for the matcher. Those that return a position return -1 for no match.

// splitsPair reports whether pos is between the halves of a surrogate pair.
func splitsPair[T unit](input []T, pos int) bool {
	return !isBytes[T]() && 0 < pos && pos < len(input) && isTrail(rune(input[pos])) && isLead(rune(input[pos-1]))
}

// characterAt returns the code unit or, if wide, the code point at pos, and the position after it.
func characterAt[T unit](input []T, pos int, wide bool) (rune, int) {
	if wide && splitsPair(input, pos+1) {
		return utf16.DecodeRune(rune(input[pos]), rune(input[pos+1])), pos + 2
	}
	return rune(input[pos]), pos + 1
}

func hasPrefix[T unit](input []T, text []uint16) bool {
	if len(input) < len(text) {
		return false
	}
	for i, u := range text {
		if uint16(input[i]) != u {
			return false
		}
	}
	return true
}

// step consumes one character of c.
func step[T unit](c *class, input []T, pos int) int {
	if pos < len(input) {
		if r, next := characterAt(input, pos, c.wide); c.has(r) {
			return next
		}
	}
	return -1
}

// stepBack consumes one character of c leftwards.
func stepBack[T unit](c *class, input []T, pos int) int {
	if pos--; c.wide && splitsPair(input, pos) {
		pos--
	}
	if pos < 0 || step(c, input, pos) < 0 {
		return -1
	}
	return pos
}

// scan consumes up to limit characters of c, and returns where it stopped and how many there were.
func scan[T unit](m *Matcher, c *class, input []T, pos, limit int) (end, count int) {
	for {
		stop := pos + min(limit-count, len(input)-pos, chunk)
		end = pos
		for text := input[:stop]; uint(end) < uint(len(text)) && uint(text[end]) < 256 && c.latin1[uint8(text[end])]; {
			end++
		}
		count += end - pos
		if !isBytes[T]() && end < stop && uint(input[end]) >= 256 {
			var more int
			end, more = scanBeyondLatin1(c, input, end, stop)
			count += more
		}
		if end < stop || count == limit || end == len(input) {
			m.fuel, m.high = m.fuel-count, max(m.high, end)
			return end, count
		}
		pos = end
		m.poll()
	}
}

// scanBeyondLatin1 consumes the characters of c that start before stop.
func scanBeyondLatin1[T unit](c *class, input []T, pos, stop int) (end, count int) {
	for pos < stop {
		r, next := characterAt(input, pos, c.wide)
		if r < 256 {
			if !c.latin1[r] {
				break
			}
			pos, count = next, count+1
			continue
		}
		rank := c.set.Rank(r)
		if rank&1 == 0 {
			break
		}
		// The range that holds a character most likely holds the next.
		if low, high := c.set[rank-1], c.set[rank]; next-pos == 2 {
			next = pairsWithin(input[:stop], next, max(low, 0x10000), high)
			count += (next - pos) / 2
		} else {
			if c.wide && r < 0xDC00 {
				high = min(high, 0xD800) // or a pair would be taken for two
			} else if c.wide {
				low = max(low, 0xDC00)
			}
			next = unitsWithin(input[:stop], next, max(low, 256), high)
			count += next - pos
		}
		pos = next
	}
	return pos, count
}

// unitsWithin passes the code units from low up to, but not including, high.
func unitsWithin[T unit](input []T, pos int, low, high rune) int {
	for width := uint32(max(high-low, 0)); uint(pos) < uint(len(input)) && uint32(input[pos])-uint32(low) < width; {
		pos++
	}
	return pos
}

// pairsWithin is unitsWithin for surrogate pairs. Read as one number, pairs are in the order of their code points.
func pairsWithin[T unit](input []T, pos int, low, high rune) int {
	number := func(r rune) uint32 {
		lead, trail := utf16.EncodeRune(r)
		return uint32(lead)<<16 | uint32(trail)
	}
	first := number(low)
	width := number(high-1) - first
	// Most of a wide range is whole blocks with one lead, where any trail will do. Those are tested eight pairs at a time:
	// what is added to the ten bits of a lead carries into the next if that is at least the first, or beyond the last.
	const eachPair, marks, carries = 1<<32 | 1, 0xDC00D800, 0x400
	firstWhole, endWhole := uint64(low-0x10000+0x3FF)>>10, uint64(high-0x10000)>>10
	toFirst, toEnd := (carries-firstWhole)*eachPair, (carries-endWhole)*eachPair
	twoPairs := func(u []T) uint64 {
		return (uint64(u[0]) | uint64(u[1])<<16 | uint64(u[2])<<32 | uint64(u[3])<<48) ^ marks*eachPair
	}
	for rest := input[min(pos, len(input)):]; ; rest = rest[2:] {
		for ; len(rest) > 16; rest = rest[16:] {
			a, b, c, d := twoPairs(rest), twoPairs(rest[4:]), twoPairs(rest[8:]), twoPairs(rest[12:])
			reached := (a + toFirst) & (b + toFirst) & (c + toFirst) & (d + toFirst)
			passed := (a + toEnd) | (b + toEnd) | (c + toEnd) | (d + toEnd)
			if (a|b|c|d)&(0xFC00FC00*eachPair)|(passed|^reached)&(carries*eachPair) != 0 {
				break
			}
		}
		if len(rest) < 2 || (uint32(rest[0])<<16|uint32(rest[1]))-first > width || !isTrail(rune(rest[1])) {
			return max(pos, len(input)-len(rest))
		}
	}
}

// giveBack returns the last position, from pos down to floor, at which a span might end.
func giveBack[T unit](m *Matcher, span *instruction, input []T, pos, floor int) int {
	for follow := &span.guards[0]; pos >= floor; pos-- {
		if follow.has(slotAt(input, pos)) && (!span.class.wide || !splitsPair(input, pos)) {
			return pos
		}
		if pos%chunk == 0 {
			m.poll()
		}
	}
	return -1
}

// takeMore extends a lazy span, by one character at least on a retry and by no more
// than limit, to where it might end. It also returns what is left of the limit.
func takeMore[T unit](m *Matcher, span *instruction, input []T, pos, limit int) (int, int) {
	start, left := pos, limit
	for must := span.op == opLazySpanRetry; must || !span.guards[0].has(slotAt(input, pos)); must = false {
		if left == 0 || pos == len(input) {
			pos = -1
			break
		}
		if u := uint(input[pos]); u < 256 && span.class.latin1[u] {
			pos++
		} else if pos = step(span.class, input, pos); pos < 0 {
			break
		}
		if left--; left%chunk == 0 {
			m.poll()
		}
	}
	m.fuel, m.high = m.fuel-(limit-left), max(m.high, start+limit-left)
	return pos, left
}

// backreference implements https://tc39.es/ecma262/#sec-backreference-matcher.
func backreference[T unit](m *Matcher, ref *reference, input []T, pos int) int {
	var captured []T
	m.fuel -= len(ref.groups)
	for _, group := range ref.groups {
		if start, end := m.registers[2*group], m.registers[2*group+1]; start >= 0 && end >= 0 {
			captured = input[start:end]
		}
	}
	start := directed(ref.backward, pos, pos-len(captured))
	end := start + len(captured)
	unicode := m.program.unicode
	if start < 0 || end > len(input) || unicode && (splitsPair(input, start) || splitsPair(input, end)) {
		return -1
	}
	// Folding never changes how many code units a character has.
	for i, text := 0, input[start:end]; i < len(text); i++ {
		if m.fuel--; i%chunk == chunk-1 {
			m.poll()
		}
		if text[i] == captured[i] {
			continue
		}
		if ref.folding == nil {
			return -1
		}
		at := i
		if unicode && splitsPair(text, i) {
			at--
		}
		a, _ := characterAt(text, at, unicode)
		b, _ := characterAt(captured, at, unicode)
		if ref.folding.canonicalize(a) != ref.folding.canonicalize(b) {
			return -1
		}
	}
	return directed(ref.backward, end, start)
}
