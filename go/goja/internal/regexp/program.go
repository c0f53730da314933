package regexp

import "github.com/dop251/goja/internal/unicodedata"

type opcode uint8

// An instruction either fails, which backtracks, or goes on to the next unless it says otherwise.
const (
	opMatch opcode = iota // the end of the pattern or of a lookaround
	opFail

	opUnit          // consume code unit a
	opText          // consume text[a:b]
	opClass         // consume a character of class
	opClassBackward // the same, leftwards
	opBackreference // consume what references[a] captured

	// A span repeats a class and leaves at most one frame, which resumes at the retry that
	// follows it. Both go on with the instruction after the retry.
	opSpan           // as many as can be, from a to b
	opSpanPossessive // the same, where giving any back cannot help
	opSpanRetry
	opLazySpan // as few as can be, up to b
	opLazySpanRetry

	opSplit // go to a, and on backtracking to b
	opJump  // go to a

	opSave      // store the position in register a
	opClear     // unset the registers from a up to b
	opZero      // set counter a to 0
	opIncrement // add one to counter a, unless it is b already
	opIfBelow   // go to c if counter a is below b
	opIfAtLeast // go to c if counter a is at least b
	opProgress  // fail if the position is that in register a

	opStart
	opLineStart
	opEnd
	opLineEnd
	opWordBoundary // class has the word characters
	opPeek         // a lookahead for one character of class
	opPeekBackward
	opLook // a lookaround whose body follows; go on at a

	opVisit      // fail if memo point a has been marked here, otherwise mark it
	opAvoid      // the same, but leave the marking to the next instruction, run on backtracking
	opMarkFailed // mark memo point a and fail
)

type instruction struct {
	op      opcode
	negated bool
	a, b, c int32
	class   *class
	// For a split, what can come next on either branch; for a span, what can follow it.
	guards *[2]guard
}

// A class is a set, prepared for matching.
type class struct {
	latin1 [256]bool
	set    set
	first  guard
	wide   bool // the pattern works on code points, and that makes a difference to this set
}

func newClass(s set, unicode bool) *class {
	c := &class{set: s, wide: unicode && (s.Overlaps(0xD800, 0xE000) || s.Overlaps(0x10000, unicodedata.End))}
	for i := 0; i < len(s); i += 2 {
		for r := s[i]; r < min(s[i+1], 256); r++ {
			c.latin1[r] = true
		}
		c.first.addRange(s[i], s[i+1])
	}
	return c
}

func (c *class) has(r rune) bool {
	if uint32(r) < 256 {
		return c.latin1[r]
	}
	return c.set.Contains(r)
}

// A reference is a backreference, prepared for matching.
type reference struct {
	groups   []int32
	folding  *folding // nil unless case is ignored
	backward bool
}

// A program is a compiled pattern. Group n is captured in registers 2n and 2n+1, and loops use those after.
type program struct {
	code       []instruction
	text       []uint16
	references []reference
	memoPoints []*loopState
	referenced []int32 // the registers that backreferences read, each once
	captures   int     // how many registers the groups take
	registers  int
	unicode    bool

	// What a search can rule out without running the code.
	minLength   int
	anchored    bool
	starts      [256]bool // by guard slot
	leadingSpan *class    // if a match fails at one character of a run of these, it fails at the rest
	// A landmark is text that every match has, landmarkOffset units after its start or its leading span.
	landmark, wideLandmark string // the memory of the text in ASCII and in UTF-16
	landmarkOffset         int

	choices   int  // how many splits and spans there are
	memoHelps bool // this is the fast program, and the memoised one has memo points
	tickFuel  int  // see Matcher.fuel
}
