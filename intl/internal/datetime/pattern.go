package datetime

import (
	"slices"
	"strings"
)

// token is a field of a pattern, such as MMM, or literal text.
type token struct {
	letter byte // 0 for literal text
	width  int
	// text is the literal text, or for a field the numbering system that overrides the formatter's.
	text string
}

// pattern is a parsed https://unicode.org/reports/tr35/tr35-dates.html#Date_Format_Patterns.
type pattern []token

// parsePattern reads a pattern, which a tab and its numbering override, such as "d=hanidays", may follow.
func parsePattern(text string) (p pattern) {
	text, override, _ := strings.Cut(text, "\t")
	// The web expects an ordinary space before AM and PM, and so V8 gives one.
	text = strings.ReplaceAll(text, "\u202f", " ")
	var literal []byte
	quoted := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case strings.HasPrefix(text[i:], "''"):
			literal = append(literal, c)
			i++
		case c == '\'':
			quoted = !quoted
		case quoted || c|0x20 < 'a' || c|0x20 > 'z':
			literal = append(literal, c)
		default:
			width := len(text[i:]) - len(strings.TrimLeft(text[i:], text[i:i+1]))
			p = append(p.withLiteral(string(literal)), token{c, width, overrideFor(override, c)})
			literal = literal[:0]
			i += width - 1
		}
	}
	return p.withLiteral(string(literal))
}

func overrideFor(override string, letter byte) string {
	for item := range strings.SplitSeq(override, ";") {
		if field, system, ok := strings.Cut(item, "="); !ok {
			return item
		} else if field == string(letter) {
			return system
		}
	}
	return ""
}

// withLiteral appends text to p, which it may change.
func (p pattern) withLiteral(text string) pattern {
	if last := len(p) - 1; last >= 0 && p[last].letter == 0 {
		p[last].text += text
	} else if text != "" {
		p = append(p, token{text: text})
	}
	return p
}

// fill returns p with arguments in place of the {0}, {1} and {2} in its literal text.
func (p pattern) fill(arguments ...pattern) (out pattern) {
	add := func(t token) {
		if t.letter == 0 {
			out = out.withLiteral(t.text)
		} else {
			out = append(out, t)
		}
	}
	for _, t := range p {
		for t.letter == 0 {
			before, after, found := strings.Cut(t.text, "{")
			if !found || len(after) < 2 || int(after[0]-'0') >= len(arguments) {
				break
			}
			add(token{text: before})
			for _, inner := range arguments[after[0]-'0'] {
				add(inner)
			}
			t.text = after[2:]
		}
		add(t)
	}
	return out
}

// withLetter returns a copy of p in which the given field, wherever it occurs, has another letter.
func (p pattern) withLetter(f field, letter byte) pattern {
	p = slices.Clone(p)
	for i, t := range p {
		if fieldOf(t.letter) == f {
			p[i].letter = letter
		}
	}
	return p
}

func (p pattern) has(f field) bool {
	return slices.ContainsFunc(p, func(t token) bool { return fieldOf(t.letter) == f })
}
