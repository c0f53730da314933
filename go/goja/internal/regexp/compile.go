package regexp

import (
	"slices"
	"unicode/utf16"

	"github.com/dop251/goja/internal/unicodedata"
)

// A compiler follows https://tc39.es/ecma262/#sec-pattern-semantics. Nothing
// is unrolled, so the size of a program is proportional to that of its tree.
type compiler struct {
	*program
	classes map[string]*class
	cleared int // registers named by all opClear

	how strategy
	scope
}

// A scope is what the nodes around a node decide for it.
type scope struct {
	backward   bool
	lookaround bool
	loops      *loopState
	// Backreferences make captures part of the state to remember, which costs much and seldom
	// pays. With them, only loops that can take exponential time are worth remembering.
	remember bool
}

func compile(t *tree, flags Flags, how strategy) *program {
	c := &compiler{
		program: &program{
			captures: 2 * len(t.names), registers: 2 * len(t.names), unicode: flags.Has(EitherUnicode),
		},
		classes: map[string]*class{}, how: how, scope: scope{remember: t.backreferences == nil},
	}
	for _, n := range t.backreferences {
		for _, group := range n.groups {
			c.referenced = append(c.referenced, 2*group, 2*group+1)
		}
	}
	slices.Sort(c.referenced)
	c.referenced = slices.Compact(c.referenced)

	c.node(t.root)
	c.emit(instruction{op: opMatch})
	if how == plain {
		c.addGuards(slices.Repeat([]guard{anything}, len(c.code)))
	} else {
		c.addGuards(c.firsts())
		c.planSearch(t.root)
	}
	c.tickFuel = min(max(1<<20/(len(c.code)+len(c.text)+c.cleared+c.captures), 1), 1024)
	return c.program
}

func (c *compiler) here() int32 { return int32(len(c.code)) }

func (c *compiler) emit(in instruction) int32 {
	c.code = append(c.code, in)
	return c.here() - 1
}

func (c *compiler) newRegister() int32 {
	c.registers++
	return int32(c.registers - 1)
}

func (c *compiler) class(s set) *class {
	key := bytesOf(s)
	if c.classes[key] == nil {
		c.classes[key] = newClass(s, c.unicode)
	}
	return c.classes[key]
}

// directed picks the forward or the backward one of two things.
func directed[T any](backward bool, ifForward, ifBackward T) T {
	if backward {
		return ifBackward
	}
	return ifForward
}

func (c *compiler) node(n *node) {
	switch n.kind {
	case kindSequence:
		for i := range n.subs {
			c.node(n.subs[directed(c.backward, i, len(n.subs)-1-i)])
		}
	case kindText:
		c.literal(n)
	case kindSet, kindAlternatives:
		if s, ok := oneCharacter(n); ok {
			c.character(s)
		} else {
			c.alternatives(n.subs)
		}
	case kindRepeat:
		c.repeat(n)
	case kindCapture:
		c.emit(instruction{op: opSave, a: 2*n.group + directed[int32](c.backward, 0, 1)})
		c.node(n.subs[0])
		c.emit(instruction{op: opSave, a: 2*n.group + directed[int32](c.backward, 1, 0)})
	case kindBackreference:
		ref := reference{groups: n.groups, backward: c.backward}
		if n.flags.Has(IgnoreCase) {
			ref.folding = foldingFor(n.flags)
		}
		c.emit(instruction{op: opBackreference, a: int32(len(c.references))})
		c.references = append(c.references, ref)
	case kindLookahead, kindLookbehind:
		c.look(n)
	case kindStart:
		c.anchor(n, opStart, opLineStart)
	case kindEnd:
		c.anchor(n, opEnd, opLineEnd)
	case kindWordBoundary:
		c.emit(instruction{op: opWordBoundary, negated: n.negated, class: c.class(wordCharacters(n.flags))})
	}
}

func (c *compiler) anchor(n *node, ofInput, ofLine opcode) {
	if n.flags.Has(Multiline) {
		c.emit(instruction{op: ofLine, class: c.class(lineTerminators)})
	} else {
		c.emit(instruction{op: ofInput})
	}
}

// oneCharacter returns the set that n matches, if n plainly matches one character.
func oneCharacter(n *node) (set, bool) {
	switch {
	case n.kind == kindSet:
		return n.set, true
	case n.kind == kindText && len(n.text) == 1:
		return variants(n.text[0], n.flags), true
	case n.kind != kindAlternatives:
		return nil, false
	}
	var ranges [][2]rune
	for _, sub := range n.subs {
		if sub.kind == kindAlternatives {
			return nil, false
		}
		s, ok := oneCharacter(sub)
		if !ok {
			return nil, false
		}
		ranges = appendRanges(ranges, s)
	}
	return unicodedata.NewSet(ranges), true
}

// variants returns the characters that r matches.
func variants(r rune, flags Flags) set {
	s := set{r, r + 1}
	if flags.Has(IgnoreCase) {
		s, _ = foldingFor(flags).closure(s)
	}
	return s
}

func (c *compiler) character(s set) {
	c.emit(instruction{op: directed(c.backward, opClass, opClassBackward), class: c.class(s)})
}

func (c *compiler) literal(n *node) {
	start := len(c.text)
	flush := func() {
		if len(c.text) == start+1 {
			c.emit(instruction{op: opUnit, a: int32(c.text[start])})
		} else if len(c.text) > start {
			c.emit(instruction{op: opText, a: int32(start), b: int32(len(c.text))})
		}
		start = len(c.text)
	}
	for i := range n.text {
		r := n.text[directed(c.backward, i, len(n.text)-1-i)]
		switch s := variants(r, n.flags); {
		case c.backward || len(s) > 2 || s[1]-s[0] > 1 || c.unicode && utf16.IsSurrogate(r):
			flush()
			c.character(s)
		default:
			c.text = appendUnits(c.text, r)
		}
	}
	flush()
}

func (c *compiler) alternatives(subs []*node) {
	var jumps []int32
	for _, sub := range subs[:len(subs)-1] {
		split := c.emit(instruction{op: opSplit})
		c.node(sub)
		jumps = append(jumps, c.emit(instruction{op: opJump}))
		c.branch(split, split+1, c.here(), false)
	}
	c.node(subs[len(subs)-1])
	for _, jump := range jumps {
		c.code[jump].a = c.here()
	}
	c.join()
}

// branch fills in a split that chooses between taking something and leaving it.
func (c *compiler) branch(split, take, leave int32, lazy bool) {
	if lazy {
		take, leave = leave, take
	}
	c.code[split].a, c.code[split].b = take, leave
}

// join marks a place that can be reached in more than one way.
func (c *compiler) join() {
	c.memoHelps = c.memoHelps || c.remember && c.how == fast
	if c.how != memoised || !c.remember {
		return
	}
	point := int32(len(c.memoPoints))
	c.memoPoints = append(c.memoPoints, c.loops)
	if c.lookaround {
		// Having been here is no proof of failure: the lookaround may have matched.
		c.emit(instruction{op: opAvoid, a: point})
		c.emit(instruction{op: opMarkFailed, a: point})
	} else {
		c.emit(instruction{op: opVisit, a: point})
	}
}

func (c *compiler) look(n *node) {
	backward := n.kind == kindLookbehind
	if s, ok := oneCharacter(n.subs[0]); ok {
		c.emit(instruction{op: directed(backward, opPeek, opPeekBackward), negated: n.negated, class: c.class(s)})
		return
	}
	outer := c.scope
	c.backward, c.lookaround, c.loops = backward, true, nil
	look := c.emit(instruction{op: opLook, negated: n.negated})
	c.node(n.subs[0])
	c.emit(instruction{op: opMatch})
	c.code[look].a = c.here()
	c.scope = outer
}

// repeat implements https://tc39.es/ecma262/#sec-runtime-semantics-repeatmatcher-abstract-operation.
func (c *compiler) repeat(n *node) {
	body := n.subs[0]
	if n.max == 0 {
		return
	}
	if n.min == 1 && n.max == 1 {
		c.node(body)
		return
	}
	if s, ok := oneCharacter(body); ok && !c.backward && c.how != plain {
		c.span(n, s)
		return
	}
	outer := c.scope
	c.remember = c.remember || n.max > 1 && body.hasChoice()
	switch {
	case n.min == 0 && (n.max == 1 || n.max == unbounded):
		c.optionalLoop(n)
	case n.min == 1 && n.max == unbounded && body.minLength() > 0:
		start := c.here()
		c.join()
		c.iteration(n, nil)
		split := c.emit(instruction{op: opSplit})
		c.branch(split, start, c.here(), n.lazy)
	default:
		c.countedLoop(n)
	}
	c.scope = outer
}

func (c *compiler) span(n *node, s set) {
	emit := func(op, retry opcode, low, high int32) {
		if high > 0 {
			c.emit(instruction{op: op, a: low, b: high, class: c.class(s)})
			c.emit(instruction{op: retry, class: c.class(s)})
		}
	}
	switch {
	case n.min == n.max:
		emit(opSpanPossessive, opFail, n.min, n.min)
		return
	case n.max == unbounded && c.how == memoised && c.remember:
		// A span would scan the same run again from each of its characters.
		emit(opSpanPossessive, opFail, n.min, n.min)
		c.optionalLoop(&node{kind: kindRepeat, subs: n.subs, max: unbounded, lazy: n.lazy})
		return
	case n.lazy:
		emit(opSpanPossessive, opFail, n.min, n.min)
		emit(opLazySpan, opLazySpanRetry, 0, n.max-n.min)
	default:
		emit(opSpan, opSpanRetry, n.min, n.max)
	}
	c.join()
}

// optionalLoop compiles ? and *.
func (c *compiler) optionalLoop(n *node) {
	start := c.here()
	if n.max > 1 {
		c.join()
	}
	split := c.emit(instruction{op: opSplit})
	c.iteration(n, nil)
	if n.max > 1 {
		c.emit(instruction{op: opJump, a: start})
	}
	c.branch(split, split+1, c.here(), n.lazy)
	if n.max == 1 {
		c.join()
	}
}

func (c *compiler) countedLoop(n *node) {
	counter := &loopState{outer: c.loops, register: c.newRegister(), counter: true}
	c.emit(instruction{op: opZero, a: counter.register})
	c.loops = counter
	start := c.here()
	c.join()
	required := c.emit(instruction{op: opIfBelow, a: counter.register, b: n.min})
	exhausted := c.emit(instruction{op: opIfAtLeast, a: counter.register, b: n.max})
	split := c.emit(instruction{op: opSplit})
	c.iteration(n, counter)
	limit := n.max
	if limit == unbounded {
		limit = n.min // Higher counts are all alike, which the memo should know.
	}
	c.emit(instruction{op: opIncrement, a: counter.register, b: limit})
	c.emit(instruction{op: opJump, a: start})
	c.code[required].c, c.code[exhausted].c = split+1, c.here()
	c.branch(split, split+1, c.here(), n.lazy)
	c.loops = counter.outer
	c.join()
}

// iteration compiles one pass through a loop's body, which must consume something unless it is a required one.
func (c *compiler) iteration(n *node, counter *loopState) {
	body := n.subs[0]
	first := n.group
	if body.kind == kindCapture && c.referenced == nil {
		first++ // It is about to be overwritten, and nothing can read it before that.
	}
	if first < n.groupEnd && n.max > 1 {
		c.emit(instruction{op: opClear, a: 2 * first, b: 2 * n.groupEnd})
		c.cleared += 2 * int(n.groupEnd-first)
	}
	if body.minLength() > 0 {
		c.node(body)
		return
	}
	entry := &loopState{outer: c.loops, register: c.newRegister()}
	c.emit(instruction{op: opSave, a: entry.register})
	c.loops = entry
	c.node(body)
	c.loops = entry.outer
	if counter != nil {
		c.emit(instruction{op: opIfBelow, a: counter.register, b: n.min, c: c.here() + 2})
	}
	c.emit(instruction{op: opProgress, a: entry.register})
}
