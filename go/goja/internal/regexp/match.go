package regexp

// run executes the program from pc until it reaches an opMatch, and returns the position
// there. It returns -1 if it runs out of choices or m.err is set.
func run[T unit](m *Matcher, input []T, pc, pos int) int {
	code := m.program.code
	var extra int // from the frame last resumed: a span's shortest end, or what a lazy span may still take
	for {
		in := &code[pc]
		pc++
		switch in.op {
		case opMatch:
			return pos

		case opUnit:
			if uint(pos) < uint(len(input)) && int32(input[pos]) == in.a {
				pos++
				continue
			}
		case opText:
			if text := m.program.text[in.a:in.b]; hasPrefix(input[pos:], text) {
				pos += len(text)
				continue
			}
		case opClass:
			if uint(pos) >= uint(len(input)) {
				break
			}
			if u := uint(input[pos]); u < 256 {
				if in.class.latin1[u] {
					pos++
					continue
				}
			} else if pos = step(in.class, input, pos); pos >= 0 {
				continue
			}
		case opClassBackward:
			if pos = stepBack(in.class, input, pos); pos >= 0 {
				continue
			}
		case opBackreference:
			if pos = backreference(m, &m.program.references[in.a], input, pos); pos >= 0 {
				continue
			}

		case opSpanPossessive:
			var count int
			if pos, count = scan(m, in.class, input, pos, int(in.b)); count >= int(in.a) {
				pc++
				continue
			}
		case opSpan:
			end, count := scan(m, in.class, input, pos, int(in.b))
			if count < int(in.a) {
				pos = end
				break
			}
			if extra = pos + int(in.a); end-pos != count {
				extra, _ = scan(m, in.class, input, pos, int(in.a))
			}
			pos = end + 1
			pc++
			fallthrough
		case opSpanRetry:
			if pos = giveBack(m, in, input, pos-1, extra); pos < 0 {
				break
			}
			if pos > extra {
				m.push(pc-1, pos, extra)
			}
			continue
		case opLazySpan:
			extra = int(in.b)
			pc++
			fallthrough
		case opLazySpanRetry:
			if pos, extra = takeMore(m, in, input, pos, extra); pos < 0 {
				break
			}
			if extra > 0 {
				m.push(pc-1, pos, extra)
			}
			continue

		case opSplit:
			if m.fuel--; m.fuel < 0 && !m.tick(pos) {
				return -1
			}
			slot := slotAt(input, pos)
			second := in.guards[1].has(slot)
			if in.guards[0].has(slot) {
				if second {
					m.push(int(in.b), pos, 0)
				}
				pc = int(in.a)
				continue
			}
			if second {
				pc = int(in.b)
				continue
			}
		case opJump:
			pc = int(in.a)
			continue

		case opSave:
			m.store(in.a, int32(pos))
			continue
		case opClear:
			m.fuel -= int(in.b-in.a) / 8
			for register := in.a; register < in.b; register++ {
				m.store(register, -1)
			}
			continue
		case opZero:
			m.store(in.a, 0)
			continue
		case opIncrement:
			if m.fuel--; m.fuel < 0 && !m.tick(pos) {
				return -1
			}
			if count := m.registers[in.a]; count < in.b {
				m.store(in.a, count+1)
			}
			continue
		case opIfBelow, opIfAtLeast:
			if (m.registers[in.a] < in.b) == (in.op == opIfBelow) {
				pc = int(in.c)
			}
			continue
		case opProgress:
			if int(m.registers[in.a]) != pos {
				continue
			}

		case opStart:
			if pos == 0 {
				continue
			}
		case opLineStart:
			if pos == 0 || in.class.has(rune(input[pos-1])) {
				continue
			}
		case opEnd:
			if pos == len(input) {
				continue
			}
		case opLineEnd:
			if pos == len(input) || in.class.has(rune(input[pos])) {
				continue
			}
		case opWordBoundary:
			before := pos > 0 && in.class.has(rune(input[pos-1]))
			after := pos < len(input) && in.class.has(rune(input[pos]))
			if (before != after) != in.negated {
				continue
			}
		case opPeek:
			if (step(in.class, input, pos) >= 0) != in.negated {
				continue
			}
		case opPeekBackward:
			if (stepBack(in.class, input, pos) >= 0) != in.negated {
				continue
			}
		case opLook:
			matched := look(m, input, pc, pos)
			if m.err != nil {
				return -1
			}
			if matched != in.negated {
				pc = int(in.a)
				continue
			}

		case opVisit:
			if word, bit := m.memoBit(in.a, pos); *word&bit == 0 {
				*word |= bit
				continue
			}
		case opAvoid:
			if word, bit := m.memoBit(in.a, pos); *word&bit == 0 {
				m.push(pc, pos, 0)
				pc++
				continue
			}
		case opMarkFailed:
			word, bit := m.memoBit(in.a, pos)
			*word |= bit
		}

		if m.fuel--; m.fuel < 0 && !m.tick(max(pos, m.low)) {
			return -1
		}
		for pc = -1; pc < 0; {
			top := len(m.stack) - 1
			if top < 0 || m.stack[top].pc == barrier {
				return -1
			}
			f := m.stack[top]
			m.stack = m.stack[:top]
			if f.pc < 0 {
				m.registers[^f.pc] = f.pos
			}
			pc, pos, extra = int(f.pc), int(f.pos), int(f.extra)
		}
	}
}

// barrier is the pc of the frame that backtracking within a lookaround stops at.
const barrier = unbounded

func (m *Matcher) push(pc, pos, extra int) {
	m.stack = append(m.stack, frame{int32(pc), int32(pos), int32(extra)})
}

func (m *Matcher) store(register, value int32) {
	// With no choice left to go back to, the old value is of no use.
	if old := m.registers[register]; len(m.stack) > 0 && old != value {
		m.stack = append(m.stack, frame{pc: ^register, pos: old})
	}
	m.registers[register] = value
}

// look runs the body of a lookaround. Its choices are final, but its captures can be undone later.
func look[T unit](m *Matcher, input []T, pc, pos int) bool {
	base := len(m.stack)
	m.push(barrier, 0, 0)
	matched := run(m, input, pc, pos) >= 0
	kept := m.stack[:base]
	for _, f := range m.stack[base:] {
		if f.pc < 0 && int(^f.pc) < m.program.captures && base > 0 {
			kept = append(kept, f)
		}
	}
	m.fuel -= len(kept) - base
	m.stack = kept
	return matched
}
