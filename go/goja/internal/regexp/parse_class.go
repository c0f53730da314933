package regexp

import (
	"slices"

	"github.com/dop251/goja/internal/unicodedata"
)

var (
	anyCharacter      = set{0, unicodedata.End}
	notLineTerminator = set{0, '\n', '\n' + 1, '\r', '\r' + 1, 0x2028, 0x202A, unicodedata.End}
	lineTerminators   = set{'\n', '\n' + 1, '\r', '\r' + 1, 0x2028, 0x202A}
	digits            = set{'0', '9' + 1}
	basicWord         = set{'0', '9' + 1, 'A', 'Z' + 1, '_', '_' + 1, 'a', 'z' + 1}
	foldedWord        = set{'0', '9' + 1, 'A', 'Z' + 1, '_', '_' + 1, 'a', 'z' + 1, 0x17F, 0x180, 0x212A, 0x212B}
	whiteSpace        = set{
		'\t', '\r' + 1, ' ', ' ' + 1, 0xA0, 0xA1, 0x1680, 0x1681, 0x2000, 0x200B,
		0x2028, 0x202A, 0x202F, 0x2030, 0x205F, 0x2060, 0x3000, 0x3001, 0xFEFF, 0xFF00,
	}
)

// wordCharacters implements https://tc39.es/ecma262/#sec-wordcharacters.
func wordCharacters(flags Flags) set {
	if flags.Has(IgnoreCase) && flags.Has(EitherUnicode) {
		return foldedWord
	}
	return basicWord
}

// classContents is the specification's CharSet.
//
// Where that folds the members of a set to one case, we add all their cases instead.
// The set operations give the same answers, and the matcher need not fold its input.
type classContents struct {
	set               set
	strings           [][]rune // sorted, distinct, canonicalised, and none of one character
	mayContainStrings bool
}

func (p *parser) allowForCase(s set) set {
	if p.flags.Has(IgnoreCase) {
		var cost int
		s, cost = foldingFor(p.flags).closure(s)
		p.charge(4 * cost)
	}
	return s
}

func (p *parser) complement(contents classContents) classContents {
	if contents.mayContainStrings {
		p.fail("Negated character class may contain strings")
	}
	p.charge(len(contents.set))
	return classContents{set: contents.set.Complement()}
}

// characterClass parses what follows an opening bracket.
func (p *parser) characterClass() (contents classContents) {
	negated := p.eat("^")
	if p.flags.Has(UnicodeSets) {
		p.enter()
		contents = p.classSetExpression()
		p.depth--
	} else {
		contents.set = p.allowForCase(p.classRanges())
	}
	if negated {
		return p.complement(contents)
	}
	return contents
}

func appendRanges(ranges [][2]rune, s set) [][2]rune {
	for i := 0; i < len(s); i += 2 {
		ranges = append(ranges, [2]rune(s[i:]))
	}
	return ranges
}

func (p *parser) characterRange(low, high rune) [2]rune {
	if low > high {
		p.fail("Range out of order in character class")
	}
	return [2]rune{low, high + 1}
}

// notCharacter is what classAtom and classSetOperand return in place of a character for a set.
const notCharacter = -2

// classRanges parses the rest of a class without the v flag.
func (p *parser) classRanges() set {
	var ranges [][2]rune
	for !p.eat("]") {
		p.countTerm()
		low := p.classAtom(&ranges)
		if p.peek() != '-' || p.at(1) == ']' {
			continue
		}
		p.pos++
		switch high := p.classAtom(&ranges); {
		case low != notCharacter && high != notCharacter:
			ranges = append(ranges[:len(ranges)-2], p.characterRange(low, high))
		case p.unicode:
			p.fail("Invalid character class")
		default:
			ranges = append(ranges, p.characterRange('-', '-'))
		}
	}
	return unicodedata.NewSet(ranges)
}

// classAtom adds a ClassAtom to ranges and returns its character.
func (p *parser) classAtom(ranges *[][2]rune) rune {
	c := p.next(p.unicode)
	switch c {
	case eof:
		p.fail("Unterminated character class")
	case '\\':
		if contents, ok := p.classEscape(); ok {
			p.charge(len(contents.set))
			*ranges = appendRanges(*ranges, contents.set)
			return notCharacter
		}
		c = p.characterEscape(true)
	}
	*ranges = append(*ranges, p.characterRange(c, c))
	return c
}

// classSetExpression parses the rest of a class with the v flag.
func (p *parser) classSetExpression() (union classContents) {
	var ranges [][2]rune
	for first := true; !p.eat("]"); first = false {
		operand, low := p.classSetOperand()
		if first && (p.lookingAt("&&") || p.lookingAt("--")) {
			return p.classSetOperation(operand)
		}
		if p.lookingAt("--") {
			p.fail("Invalid set operation in character class")
		}
		if low != notCharacter && p.eat("-") {
			span := p.characterRange(low, p.classSetCharacter())
			operand.set = p.allowForCase(span[:])
		}
		p.charge(len(operand.set) + 4*len(operand.strings))
		ranges = appendRanges(ranges, operand.set)
		union.strings = append(union.strings, operand.strings...)
		union.mayContainStrings = union.mayContainStrings || operand.mayContainStrings
	}
	union.set, union.strings = unicodedata.NewSet(ranges), sortedStrings(union.strings)
	return union
}

// classSetOperation parses the rest of a ClassIntersection or ClassSubtraction.
func (p *parser) classSetOperation(result classContents) classContents {
	operator := "--"
	intersect := p.lookingAt("&&")
	if intersect {
		operator = "&&"
	}
	for !p.eat("]") {
		if !p.eat(operator) || intersect && p.peek() == '&' {
			p.fail("Invalid set operation in character class")
		}
		operand, _ := p.classSetOperand()
		p.charge(len(result.set) + 4*len(result.strings))
		if intersect {
			result.set = result.set.Intersect(operand.set)
			result.mayContainStrings = result.mayContainStrings && operand.mayContainStrings
		} else {
			result.set = result.set.Subtract(operand.set)
		}
		result.strings = slices.DeleteFunc(result.strings, func(s []rune) bool {
			_, inBoth := slices.BinarySearchFunc(operand.strings, s, slices.Compare)
			return inBoth != intersect
		})
	}
	return result
}

// classSetOperand parses a ClassSetOperand, and returns its character too if it is one.
func (p *parser) classSetOperand() (classContents, rune) {
	p.countTerm()
	switch {
	case p.eat("["):
		return p.characterClass(), notCharacter
	case p.eat(`\q{`):
		return p.classStringDisjunction(), notCharacter
	case p.eat(`\`):
		if contents, ok := p.classEscape(); ok {
			return contents, notCharacter
		}
		p.pos--
	}
	c := p.classSetCharacter()
	return classContents{set: p.allowForCase(set{c, c + 1})}, c
}

func (p *parser) classSetCharacter() rune {
	switch c := p.next(true); {
	case c == eof:
		p.fail("Unterminated character class")
	case c == '\\' && isOneOf(p.peek(), "&-!#%,:;<=>@`~"):
		return p.next(true)
	case c == '\\':
		return p.characterEscape(true)
	case c == p.peek() && isOneOf(c, "&!#$%*+,.:;<=>?@^`~"):
		p.fail("Invalid set operation in character class")
	case !isOneOf(c, "()[]{}/-|"):
		return c
	}
	p.fail("Invalid character in character class")
	return eof
}

// classStringDisjunction parses what follows \q{.
func (p *parser) classStringDisjunction() classContents {
	members := [][]rune{nil}
	for !p.eat("}") {
		p.countTerm()
		if last := len(members) - 1; p.eat("|") {
			members = append(members, nil)
		} else {
			members[last] = append(members[last], p.classSetCharacter())
		}
	}
	contents := p.stringSet(members)
	contents.set = p.allowForCase(contents.set)
	return contents
}

// stringSet parts single characters from longer and empty strings, which it takes over.
func (p *parser) stringSet(members [][]rune) (contents classContents) {
	var ranges [][2]rune
	for _, member := range members {
		p.charge(4 * len(member))
		if len(member) == 1 {
			ranges = append(ranges, p.characterRange(member[0], member[0]))
			continue
		}
		if p.flags.Has(IgnoreCase) {
			for i, r := range member {
				member[i] = foldingFor(p.flags).canonicalize(r)
			}
		}
		contents.strings, contents.mayContainStrings = append(contents.strings, member), true
	}
	contents.set, contents.strings = unicodedata.NewSet(ranges), sortedStrings(contents.strings)
	return contents
}

func sortedStrings(strings [][]rune) [][]rune {
	slices.SortFunc(strings, slices.Compare)
	return slices.CompactFunc(strings, slices.Equal)
}

// classNode makes the node that matches the longest member of a class that leads to a match.
func (p *parser) classNode(contents classContents) *node {
	single := &node{kind: kindSet, set: contents.set}
	strings := contents.strings
	if len(strings) == 0 {
		return single
	}
	if p.backward {
		for _, s := range strings {
			slices.Reverse(s)
		}
		strings = sortedStrings(strings)
	}
	if len(strings[0]) == 0 {
		return combine(kindAlternatives, append(p.trie(strings[1:], 0), single, &node{kind: kindSequence}))
	}
	return combine(kindAlternatives, append(p.trie(strings, 0), single))
}

// trie returns alternatives for sorted strings, of which the first depth characters are the same
// and have been matched. At most one can match the next character, and the string that ends
// here comes last, so longer strings are tried first. Within a lookbehind the strings are reversed.
func (p *parser) trie(strings [][]rune, depth int) (alternatives []*node) {
	if len(strings) > 0 && len(strings[0]) == depth {
		return append(p.trie(strings[1:], depth), &node{kind: kindSequence})
	}
	for len(strings) > 0 {
		first, count := strings[0], 1
		for count < len(strings) && strings[count][depth] == first[depth] {
			count++
		}
		last, shared := strings[count-1], depth+1
		for shared < len(first) && first[shared] == last[shared] {
			shared++
		}
		text := slices.Clone(first[depth:shared])
		parts := []*node{
			{kind: kindText, flags: p.flags, text: text},
			combine(kindAlternatives, p.trie(strings[:count], shared)),
		}
		if p.backward {
			slices.Reverse(text)
			slices.Reverse(parts)
		}
		alternatives = append(alternatives, combine(kindSequence, parts))
		strings = strings[count:]
	}
	return alternatives
}
