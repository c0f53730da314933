package regexp

import (
	"errors"
	"slices"
	"strings"
	"unsafe"
)

// MaxFrames is the most that a search may have to go back to. A frame takes 12 bytes.
const MaxFrames = 1 << 23

// ErrStackOverflow is the error of a search that needs more than MaxFrames.
var ErrStackOverflow = errors.New("the regular expression's backtracking stack overflowed")

// errTooSlow ends the fast program's turn.
var errTooSlow = errors.New("too much backtracking")

// chunk is how many code units a scan covers between two polls.
const chunk = 1 << 18

// A unit is an ASCII character or a UTF-16 code unit.
type unit interface{ byte | uint16 }

// isBytes is a constant in each instantiation.
func isBytes[T unit]() bool { return unsafe.Sizeof(T(0)) == 1 }

// A Matcher holds the working memory of searches, and reuses it. It runs one search at
// a time. The zero value is ready for use. Inputs must be shorter than 1<<31 - 1 units.
type Matcher struct {
	// Poll, if set, is called every few milliseconds at most. It may panic to abandon the search.
	Poll func()
	// Unoptimized turns every optimisation off, including the one that keeps searches linear.
	Unoptimized bool

	program   *program
	registers []int32
	stack     []frame
	memo      memo
	err       error

	// Choices and scanned characters burn fuel, and tick runs when it is gone.
	fuel      int
	burnt     int64
	low, high int // the part of the input that the search has been seen in
}

// A frame is a choice to go back to or, if pc is negative, the old value (pos) of register ^pc.
type frame struct{ pc, pos, extra int32 }

// FindASCII looks for the first match of re in an ASCII string that starts at from or, unless
// sticky, later. It returns the start and end of each group, with -1 for those that did not
// take part, or nil if there is no match. The result is valid until the next search.
func (m *Matcher) FindASCII(re *Regexp, input string, from int, sticky bool) ([]int32, error) {
	return find(m, re, unsafe.Slice(unsafe.StringData(input), len(input)), from, sticky)
}

// FindUTF16 is FindASCII for any string.
func (m *Matcher) FindUTF16(re *Regexp, input []uint16, from int, sticky bool) ([]int32, error) {
	return find(m, re, input, from, sticky)
}

func find[T unit](m *Matcher, re *Regexp, input []T, from int, sticky bool) ([]int32, error) {
	how := fast
	if m.Unoptimized {
		how = plain
	}
	p := re.program(how)
	if p.unicode && splitsPair(input, from) {
		from--
	}
	start, found := search(m, p, input, from, sticky)
	if m.err == errTooSlow {
		found = searchMemoised(m, re, input, start, sticky)
	}
	const framesKept = 1 << 14
	if cap(m.stack) > framesKept {
		m.stack = nil
	}
	if !found {
		return nil, m.err
	}
	return m.registers[:p.captures], nil
}

func searchMemoised[T unit](m *Matcher, re *Regexp, input []T, start int, sticky bool) bool {
	p := re.program(memoised)
	m.memo.reset(p)
	defer func() { m.memo = memo{} }()
	_, found := search(m, p, input, start, sticky)
	return found
}

// search tries each possible start, and returns the last that it tried.
func search[T unit](m *Matcher, p *program, input []T, start int, sticky bool) (int, bool) {
	m.program, m.err = p, nil
	m.fuel, m.burnt, m.low, m.high = p.tickFuel, 0, start, start
	m.registers = slices.Grow(m.registers[:0], p.registers)[:p.registers]
	sticky = sticky || p.anchored
	for last := len(input) - p.minLength; start <= last; start++ {
		if !sticky {
			if p.landmark != "" {
				start = nextStartByLandmark(m, input, start)
			} else {
				start = nextStart(m, input, start)
			}
			if start > last {
				break
			}
			if p.unicode && splitsPair(input, start) {
				continue
			}
		}
		for i := 2; i < p.captures; i++ {
			m.registers[i] = -1
		}
		m.stack, m.high = m.stack[:0], max(m.high, start)
		if end := run(m, input, 0, start); end >= 0 {
			m.registers[0], m.registers[1] = int32(start), int32(end)
			return start, true
		}
		if sticky || m.err != nil {
			break
		}
		if p.leadingSpan != nil {
			start, _ = scan(m, p.leadingSpan, input, start, unbounded)
		}
	}
	return start, false
}

// nextStart returns the first position from pos on where a match might start. That can always be the end.
func nextStart[T unit](m *Matcher, input []T, pos int) int {
	for p := m.program; ; m.poll() {
		end := pos + min(chunk, len(input)-pos)
		for i, u := range input[pos:end] {
			if p.starts[uint8(slotOf(uint(u)))] {
				return pos + i
			}
		}
		if pos = end; pos == len(input) {
			return pos
		}
	}
}

// nextStartByLandmark is nextStart for a program with a landmark, which vector instructions can find.
func nextStartByLandmark[T unit](m *Matcher, input []T, from int) int {
	p := m.program
	size, landmark := 2, p.wideLandmark
	if isBytes[T]() {
		size, landmark = 1, p.landmark
	}
	for pos := from + p.landmarkOffset; pos < len(input); pos += chunk {
		text := bytesOf(input[pos:])
		// A hit that straddles two code units only costs a needless attempt.
		if i := strings.Index(text[:min(len(text), size*chunk+len(landmark))], landmark); i >= 0 {
			start := pos + i/size - p.landmarkOffset
			if p.leadingSpan != nil {
				start = startOfRun(m, p.leadingSpan, input, start, from)
			}
			return start
		}
		m.poll()
	}
	return len(input)
}

// startOfRun goes back from pos, but not past floor, over characters of c.
func startOfRun[T unit](m *Matcher, c *class, input []T, pos, floor int) int {
	if c.wide && splitsPair(input, pos) {
		pos = max(pos-1, floor)
	}
	for steps := 1; pos > floor; steps++ {
		previous := stepBack(c, input, pos)
		if previous < floor {
			break
		}
		if pos = previous; steps%chunk == 0 {
			m.poll()
		}
	}
	return pos
}

// bytesOf returns the memory of values, which must not change.
func bytesOf[T unit | rune](values []T) string {
	return unsafe.String((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(T(0))))
}

func (m *Matcher) poll() {
	if m.Poll != nil {
		m.Poll()
	}
}

// tick does the checks that are too dear to do at every step, and reports whether to go on.
func (m *Matcher) tick(pos int) bool {
	m.poll()
	p := m.program
	m.burnt += int64(p.tickFuel - m.fuel)
	m.fuel = p.tickFuel
	m.low, m.high = min(m.low, pos), max(m.high, pos)
	// The memoised program takes a few steps for each choice and character, but slower ones.
	const allowance, stepsPerCharacter = 4096, 24
	switch budget := allowance + int64(stepsPerCharacter+2*p.choices)*int64(m.high-m.low); {
	case len(m.stack) > MaxFrames:
		m.err = ErrStackOverflow
	case m.burnt > budget && p.memoHelps:
		m.err = errTooSlow
	}
	return m.err == nil
}
