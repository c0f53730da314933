package regexp

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja/internal/wtf8"
)

// Limits on patterns. Passing one is a SyntaxError.
const (
	// MaxPatternLength is in UTF-16 code units.
	MaxPatternLength = 1 << 26
	// MaxTerms is the most characters, classes, groups, assertions and alternatives, however long each is to write.
	MaxTerms = 1 << 21
	// MaxDepth is how deep groups, and classes with the v flag, may nest.
	MaxDepth = 1000
	// MaxGroups is the most capturing groups.
	MaxGroups = 1<<16 - 1

	// maxSetCost bounds the time and memory spent on character classes, of which a few
	// characters of source can make a large one. It allows for some 3,000 uses of \p{L}.
	maxSetCost = 1 << 22
)

// A SyntaxError says why a pattern or its flags are not valid.
type SyntaxError struct{ Message string }

func (e *SyntaxError) Error() string { return e.Message }

// Validate returns the early error, if any, of the literal /pattern/flags.
func Validate(pattern, flags string) error {
	parsed, err := ParseFlags(flags)
	if err == nil {
		_, err = parse(unitsOf(pattern), parsed)
	}
	return err
}

// unitsOf converts source text, which is WTF-8, to UTF-16.
func unitsOf(text string) []uint16 {
	units := make([]uint16, 0, len(text))
	for text != "" {
		r, size := wtf8.DecodeRune(text)
		units, text = appendUnits(units, r), text[size:]
	}
	return units
}

// appendUnits is utf16.AppendRune, except that it keeps a lone surrogate.
func appendUnits(units []uint16, r rune) []uint16 {
	if r <= 0xFFFF {
		return append(units, uint16(r))
	}
	return utf16.AppendRune(units, r)
}

// eof is what the parser reads past the end of the pattern.
const eof = -1

// A parser follows https://tc39.es/ecma262/#sec-patterns and, without the u and v flags,
// https://tc39.es/ecma262/#sec-regular-expressions-patterns. It panics with a *SyntaxError.
type parser struct {
	tree
	source   []uint16
	pos      int
	flags    Flags
	unicode  bool
	backward bool // within a lookbehind
	depth    int
	setCost  int
	terms    int

	groupCount      int // in the whole pattern, known before parsing
	open            []disjunction
	groupsByName    map[string]*namedGroups
	namedReferences []namedReference
}

// A disjunction records where an unfinished disjunction and its current alternative start.
type disjunction struct{ start, alternative int }

type namedGroups struct {
	groups  []int32
	lastPos int
}

type namedReference struct {
	name string
	node *node
}

func parse(source []uint16, flags Flags) (t *tree, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case *SyntaxError:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	p := &parser{source: source, flags: flags, unicode: flags.Has(EitherUnicode)}
	if len(source) > MaxPatternLength {
		p.fail("Regular expression too large")
	}
	p.countGroups()
	p.names = make([]string, 1, 1+p.groupCount)
	p.root = p.disjunction()
	if p.pos < len(source) {
		p.fail("Unmatched ')'")
	}
	for _, reference := range p.namedReferences {
		named := p.groupsByName[reference.name]
		if named == nil {
			p.fail("Invalid named capture referenced")
		}
		reference.node.groups = named.groups
		p.charge(len(named.groups))
	}
	return &p.tree, nil
}

func (p *parser) fail(reason string) {
	const shown = 200
	text := string(utf16.Decode(p.source[:min(len(p.source), shown)]))
	if len(p.source) > shown {
		text += "..."
	}
	panic(&SyntaxError{fmt.Sprintf("Invalid regular expression: /%s/: %s", text, reason)})
}

// countGroups looks ahead for what decides the meaning of \1 and \k.
func (p *parser) countGroups() {
	inClass := false
	for ; p.pos < len(p.source); p.pos++ {
		switch p.peek() {
		case '\\':
			p.pos++
		case '[':
			inClass = true
		case ']':
			inClass = false
		case '(':
			named := p.lookingAt("(?<") && p.at(3) != '=' && p.at(3) != '!'
			if !inClass && (named || p.at(1) != '?') {
				p.groupCount++
				p.named = p.named || named
			}
		}
	}
	p.pos = 0
	if p.groupCount > MaxGroups {
		p.fail("Too many captures")
	}
}

// at returns the code unit at an offset from the current one.
func (p *parser) at(offset int) rune {
	if i := p.pos + offset; i < len(p.source) {
		return rune(p.source[i])
	}
	return eof
}

func (p *parser) peek() rune { return p.at(0) }

func (p *parser) lookingAt(text string) bool {
	for i := range len(text) {
		if p.at(i) != rune(text[i]) {
			return false
		}
	}
	return true
}

func (p *parser) eat(text string) bool {
	found := p.lookingAt(text)
	if found {
		p.pos += len(text)
	}
	return found
}

// next consumes a code unit or, if pairs is set, a code point.
func (p *parser) next(pairs bool) rune {
	r := p.peek()
	if pairs && isLead(r) && isTrail(p.at(1)) {
		r = utf16.DecodeRune(r, p.at(1))
		p.pos++
	}
	p.pos++
	return r
}

func (p *parser) enter() {
	if p.depth++; p.depth > MaxDepth {
		p.fail("Regular expression too deeply nested")
	}
}

func (p *parser) charge(cost int) {
	if p.setCost += cost; p.setCost > maxSetCost {
		p.fail("Regular expression too large")
	}
}

func (p *parser) countTerm() {
	if p.terms++; p.terms > MaxTerms {
		p.fail("Regular expression too large")
	}
}

func (p *parser) disjunction() *node {
	p.open = append(p.open, disjunction{start: p.pos})
	var alternatives []*node
	for more := true; more; more = p.eat("|") {
		p.countTerm()
		p.open[len(p.open)-1].alternative = p.pos
		alternatives = append(alternatives, p.alternative())
	}
	p.open = p.open[:len(p.open)-1]
	return combine(kindAlternatives, alternatives)
}

func (p *parser) alternative() *node {
	var terms []*node
	var run *node // the last term, if more characters can join it
	for c := p.peek(); c != eof && c != '|' && c != ')'; c = p.peek() {
		p.countTerm()
		firstGroup := int32(len(p.names))
		term, char, quantifiable := p.atom()
		low, high, quantified := p.quantifier()
		switch {
		case term == nil && run != nil && !quantified:
			run.text = append(run.text, char)
			continue
		case term == nil:
			term = &node{kind: kindText, flags: p.flags, text: []rune{char}}
			run = term
		default:
			run = nil
		}
		if quantified {
			if !quantifiable {
				p.fail("Nothing to repeat")
			}
			run = nil
			term = &node{
				kind: kindRepeat, subs: []*node{term}, min: low, max: high, lazy: p.eat("?"),
				group: firstGroup, groupEnd: int32(len(p.names)),
			}
		}
		terms = append(terms, term)
	}
	return combine(kindSequence, terms)
}

// atom parses an Atom or an Assertion. For a single character it returns that and no node.
func (p *parser) atom() (n *node, char rune, quantifiable bool) {
	if _, _, quantified := p.quantifier(); quantified {
		p.fail("Nothing to repeat")
	}
	switch char = p.next(p.unicode); char {
	case '^':
		return &node{kind: kindStart, flags: p.flags}, 0, false
	case '$':
		return &node{kind: kindEnd, flags: p.flags}, 0, false
	case '.':
		if p.flags.Has(DotAll) {
			return &node{kind: kindSet, set: anyCharacter}, 0, true
		}
		return &node{kind: kindSet, set: notLineTerminator}, 0, true
	case '(':
		n, quantifiable = p.group()
		return n, 0, quantifiable
	case '[':
		return p.classNode(p.characterClass()), 0, true
	case '\\':
		if negated := p.eat("B"); negated || p.eat("b") {
			return &node{kind: kindWordBoundary, flags: p.flags, negated: negated}, 0, false
		}
		n, char = p.atomEscape()
	case '{', '}', ']':
		if p.unicode {
			p.fail("Lone quantifier brackets")
		}
	}
	return n, char, true
}

func (p *parser) quantifier() (low, high int32, ok bool) {
	switch p.peek() {
	case '*':
		low, high = 0, unbounded
	case '+':
		low, high = 1, unbounded
	case '?':
		low, high = 0, 1
	case '{':
		return p.bracedQuantifier()
	default:
		return 0, 0, false
	}
	p.pos++
	return low, high, true
}

func (p *parser) bracedQuantifier() (low, high int32, ok bool) {
	start := p.pos
	p.pos++
	low, lowDigits := p.decimal()
	high, highDigits := low, lowDigits
	if p.eat(",") {
		high, highDigits = p.decimal()
	}
	if len(lowDigits) == 0 || !p.eat("}") {
		p.pos = start
		return 0, 0, false
	}
	if len(highDigits) == 0 {
		return low, unbounded, true
	}
	// The digits are compared, because the values may have been cut.
	if len(lowDigits) > len(highDigits) || len(lowDigits) == len(highDigits) && slices.Compare(lowDigits, highDigits) > 0 {
		p.fail("numbers out of order in {} quantifier")
	}
	return low, high, true
}

// decimal consumes any digits. It returns their value, cut to unbounded, and the digits without leading zeros.
func (p *parser) decimal() (int32, []uint16) {
	for p.peek() == '0' && isDigit(p.at(1)) {
		p.pos++
	}
	start := p.pos
	var value int64
	for isDigit(p.peek()) {
		value = min(value*10+int64(p.next(false)-'0'), unbounded)
	}
	return int32(value), p.source[start:p.pos]
}

// group parses what follows an opening parenthesis.
func (p *parser) group() (n *node, quantifiable bool) {
	p.enter()
	flags, backward := p.flags, p.backward
	quantifiable = true
	switch {
	case p.eat("?="), p.eat("?!"):
		n = &node{kind: kindLookahead, negated: p.at(-1) == '!'}
		p.backward, quantifiable = false, !p.unicode
	case p.eat("?<="), p.eat("?<!"):
		n = &node{kind: kindLookbehind, negated: p.at(-1) == '!'}
		p.backward, quantifiable = true, false
	case p.eat("?<"):
		n = p.capture(p.groupName())
	case p.eat("?"):
		p.modifiers()
	default:
		n = p.capture("")
	}
	body := p.disjunction()
	if !p.eat(")") {
		p.fail("Unterminated group")
	}
	p.flags, p.backward = flags, backward
	p.depth--
	if n == nil {
		return body, true
	}
	n.subs = []*node{body}
	return n, quantifiable
}

// modifiers applies the "i-ms:" of "(?i-ms:", which is just ":" for a plain group.
func (p *parser) modifiers() {
	var seen Flags
	removing := false
	for !p.eat(":") {
		letter := p.next(false)
		flag := flagOf(letter) & (IgnoreCase | Multiline | DotAll)
		switch {
		case letter == '-' && !removing:
			removing = true
		case flag == 0:
			p.fail("Invalid group")
		case seen.Has(flag):
			p.fail("Repeated flag in flag group")
		case removing:
			p.flags &^= flag
		default:
			p.flags |= flag
		}
		seen |= flag
	}
	if removing && seen == 0 {
		p.fail("Invalid flag group")
	}
}

func (p *parser) capture(name string) *node {
	group := int32(len(p.names))
	p.names = append(p.names, name)
	if name != "" {
		if p.groupsByName == nil {
			p.groupsByName = map[string]*namedGroups{}
		}
		named := p.groupsByName[name]
		if named == nil {
			named = new(namedGroups)
			p.groupsByName[name] = named
		} else if p.mightBothParticipate(named.lastPos) {
			p.fail("Duplicate capture group name")
		}
		named.groups, named.lastPos = append(named.groups, group), p.pos-1
	}
	return &node{kind: kindCapture, group: group}
}

// mightBothParticipate reports whether an earlier position and the current one are in the same
// alternative of the innermost disjunction around both. Of several groups with one name it
// is enough to check the last: whatever excludes the others from it excludes them from here too.
func (p *parser) mightBothParticipate(earlier int) bool {
	i := len(p.open) - 1
	for p.open[i].start > earlier {
		i--
	}
	return p.open[i].alternative <= earlier
}

func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func isLetter(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' }
func isLead(r rune) bool   { return r&^0x3FF == 0xD800 }
func isTrail(r rune) bool  { return r&^0x3FF == 0xDC00 }

func isOneOf(r rune, characters string) bool {
	return 0 < r && r < utf8.RuneSelf && strings.IndexByte(characters, byte(r)) >= 0
}
