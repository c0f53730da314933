package regexp

import (
	"unicode"
	"unicode/utf16"

	"github.com/dop251/goja/internal/unicodedata"
)

// atomEscape parses what follows a backslash outside a class. For a single character it returns that and no node.
func (p *parser) atomEscape() (*node, rune) {
	if c := p.peek(); '1' <= c && c <= '9' {
		start := p.pos
		if group, _ := p.decimal(); int(group) <= p.groupCount {
			return p.backreference([]int32{group}), 0
		}
		p.pos = start
	}
	if (p.unicode || p.named) && p.eat("k") {
		if !p.eat("<") {
			p.fail("Invalid named reference")
		}
		n := p.backreference(nil)
		p.namedReferences = append(p.namedReferences, namedReference{p.groupName(), n})
		return n, 0
	}
	if contents, ok := p.classEscape(); ok {
		if p.afterProperty() && !p.flags.Has(UnicodeSets) {
			contents.set = p.allowForCase(contents.set)
		}
		return p.classNode(contents), 0
	}
	return nil, p.characterEscape(false)
}

// afterProperty reports whether the class escape just parsed was a \p{...} or \P{...}.
// The sets of the others hold all the cases of their members already.
func (p *parser) afterProperty() bool { return p.at(-1) == '}' }

func (p *parser) backreference(groups []int32) *node {
	n := &node{kind: kindBackreference, flags: p.flags, groups: groups}
	p.backreferences = append(p.backreferences, n)
	return n
}

// characterEscape parses what follows a backslash and stands for one character.
func (p *parser) characterEscape(inClass bool) rune {
	c := p.next(p.unicode)
	switch c {
	case eof:
		p.fail(`\ at end of pattern`)
	case 'b': // outside a class, the caller has taken it for an assertion
		return '\b'
	case 'f':
		return '\f'
	case 'n':
		return '\n'
	case 'r':
		return '\r'
	case 't':
		return '\t'
	case 'v':
		return '\v'
	case 'c':
		if next := p.peek(); isLetter(next) || inClass && !p.unicode && (isDigit(next) || next == '_') {
			return p.next(false) % 32
		}
		if !p.unicode {
			p.pos--
			return '\\'
		}
	case 'x':
		if value, ok := p.hex(2); ok {
			return value
		}
	case 'u':
		if value, ok := p.unicodeEscape(p.unicode); ok {
			return value
		}
		if p.unicode {
			p.fail("Invalid Unicode escape")
		}
	case '0', '1', '2', '3', '4', '5', '6', '7':
		if !p.unicode {
			return p.legacyOctal(c - '0')
		}
		if c == '0' && !isDigit(p.peek()) {
			return 0
		}
	}
	if p.unicode && !isOneOf(c, `^$\.*+?()[]{}|/`) && (c != '-' || !inClass) || c == 'k' && p.named {
		p.fail("Invalid escape")
	}
	return c
}

func (p *parser) legacyOctal(value rune) rune {
	for digits := 1; digits < 3 && value < 0o40 && '0' <= p.peek() && p.peek() <= '7'; digits++ {
		value = value*8 + p.next(false) - '0'
	}
	return value
}

// hex consumes exactly count hexadecimal digits, or nothing.
func (p *parser) hex(count int) (value rune, ok bool) {
	for i := range count {
		switch c := p.at(i); {
		case isDigit(c):
			value = value*16 + c - '0'
		case 'a' <= c|0x20 && c|0x20 <= 'f':
			value = value*16 + (c | 0x20) - 'a' + 10
		default:
			return 0, false
		}
	}
	p.pos += count
	return value, true
}

// unicodeEscape parses what follows \u.
func (p *parser) unicodeEscape(unicodeMode bool) (value rune, ok bool) {
	if unicodeMode && p.eat("{") {
		for value <= unicode.MaxRune {
			digit, more := p.hex(1)
			if !more {
				return value, ok && p.eat("}")
			}
			value, ok = value*16+digit, true
		}
		return 0, false
	}
	value, ok = p.hex(4)
	if start := p.pos; unicodeMode && isLead(value) && p.eat(`\u`) {
		if trail, _ := p.hex(4); isTrail(trail) {
			return utf16.DecodeRune(value, trail), true
		}
		p.pos = start
	}
	return value, ok
}

// groupName parses what follows the < of a GroupName.
func (p *parser) groupName() string {
	var name []rune
	for len(name) == 0 || !p.eat(">") {
		r := p.next(true)
		if r == '\\' && p.eat("u") {
			var ok bool
			if r, ok = p.unicodeEscape(true); !ok {
				p.fail("Invalid Unicode escape")
			}
		}
		if r != '$' && r != '_' && !unicodedata.IsIDStart(r) && (len(name) == 0 || !unicodedata.IsIDContinue(r)) {
			p.fail("Invalid capture group name")
		}
		name = append(name, r)
	}
	return string(name)
}

// classEscape parses what follows a backslash if that is a CharacterClassEscape.
func (p *parser) classEscape() (contents classContents, ok bool) {
	c := p.peek()
	if !isOneOf(c, "dDsSwW") && (!p.unicode || c|0x20 != 'p') {
		return contents, false
	}
	p.pos++
	switch c | 0x20 {
	case 'd':
		contents.set = digits
	case 's':
		contents.set = whiteSpace
	case 'w':
		contents.set = wordCharacters(p.flags)
	case 'p':
		contents = p.property()
	}
	if c < 'a' {
		return p.complement(contents), true
	}
	return contents, true
}

// property parses the braces that follow \p.
func (p *parser) property() (contents classContents) {
	if !p.eat("{") {
		p.fail("Invalid property name")
	}
	var ok bool
	name := p.propertyWord()
	if p.eat("=") {
		contents.set, ok = unicodedata.Property(name, p.propertyWord())
	} else if contents.set, ok = unicodedata.LoneProperty(name); !ok && p.flags.Has(UnicodeSets) {
		members := unicodedata.StringProperty(name)
		contents, ok = p.stringSet(members), members != nil
	}
	if !ok || !p.eat("}") {
		p.fail("Invalid property name")
	}
	p.charge(len(contents.set))
	if p.flags.Has(UnicodeSets) {
		contents.set = p.allowForCase(contents.set)
	}
	return contents
}

func (p *parser) propertyWord() string {
	var word []byte
	for c := p.peek(); isLetter(c) || isDigit(c) || c == '_'; c = p.peek() {
		word = append(word, byte(p.next(false)))
	}
	return string(word)
}
