package number

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/plover-js/plover/intl/internal/parts"
)

// This file reads https://unicode.org/reports/tr35/tr35-numbers.html#Number_Format_Patterns.

// subpattern is the positive or the negative half of a pattern. Its affixes keep their quotes.
type subpattern struct{ prefix, body, suffix string }

// indexUnquoted returns the position of the first of chars that is outside quotes, or len(s).
func indexUnquoted(s, chars string) int {
	quoted := false
	for i, c := range s {
		if c == '\'' {
			quoted = !quoted
		} else if !quoted && strings.ContainsRune(chars, c) {
			return i
		}
	}
	return len(s)
}

func parseSubpattern(s string) subpattern {
	start := indexUnquoted(s, "#0")
	suffix := strings.TrimLeft(s[start:], "#0,.")
	return subpattern{s[:start], s[start : len(s)-len(suffix)], suffix}
}

// parsePattern returns a pattern's halves. The negative one is the zero value if the pattern has none.
func parsePattern(s string) (positive, negative subpattern) {
	end := indexUnquoted(s, ";")
	return parseSubpattern(s[:end]), parseSubpattern(strings.TrimPrefix(s[end:], ";"))
}

// grouping says where group separators go. The zero value has none.
type grouping struct{ primary, secondary, minimum int }

func newGrouping(pattern, strategy, localeMinimum string) grouping {
	positive, _ := parsePattern(pattern)
	integer, _, _ := strings.Cut(positive.body, ".")
	groups := strings.Split(integer, ",")
	if strategy == "" || len(groups) == 1 && strategy != "always" {
		return grouping{}
	}
	g := grouping{primary: 3, secondary: 3, minimum: 1}
	if last := len(groups) - 1; last > 0 {
		g.primary, g.secondary = len(groups[last]), len(groups[max(last-1, 1)])
	}
	switch strategy {
	case "auto":
		g.minimum, _ = strconv.Atoi(localeMinimum)
	case "min2":
		g.minimum = 2
	}
	return g
}

// follows reports whether a separator follows the digit of a magnitude, in a number that starts at top.
func (g grouping) follows(magnitude, top int) bool {
	return g.primary > 0 && magnitude >= g.primary && (magnitude-g.primary)%g.secondary == 0 && top-g.primary+1 >= g.minimum
}

// affixes are the parts around a number.
type affixes struct {
	prefix, suffix []parts.Part
	// hidesNumber is set when a word stands for the number, like French "mille".
	hidesNumber bool
	// These are set when a currency's letters would touch the number.
	lettersBefore, lettersAfter bool
}

var noAffixes affixes

type sign uint8

const (
	unsigned sign = iota
	minus
	plus
)

type signedPattern struct {
	pattern       string
	compact       bool
	sign          sign
	approximately bool
}

// signAffixes returns the sign, the percent or currency symbol and the compact word of a number.
func (f *Formatter) signAffixes(r Rounded, approximately bool) *affixes {
	key := signedPattern{pattern: f.pattern, sign: f.signOf(r.Decimal), approximately: approximately}
	if pattern := f.compactPattern(r); pattern != "" {
		key.pattern, key.compact = pattern, true
	}
	a := f.signed[key]
	if a == nil {
		a = f.expand(key)
		f.signed[key] = a
	}
	return a
}

// expand fills in a pattern's symbols. The plus and approximately signs go where the minus sign would.
func (f *Formatter) expand(p signedPattern) *affixes {
	var signs []parts.Part
	if p.approximately {
		signs = appendField(signs, "approximatelySign", f.data.get("approximatelySign"))
	}
	if name := [...]string{minus: "minusSign", plus: "plusSign"}[p.sign]; name != "" {
		signs = appendField(signs, name, f.data.get(name))
	}
	chosen, negative := parsePattern(p.pattern)
	marksSign := strings.Contains(negative.prefix+negative.suffix, "-")
	if negative.body != "" && (p.sign == minus || marksSign && len(signs) > 0) {
		chosen = negative
	} else {
		chosen.prefix = "-" + chosen.prefix
	}
	textKind := parts.Literal
	if p.compact {
		textKind = "compact"
	}
	a := &affixes{
		prefix:      f.expandAffix(chosen.prefix, textKind, signs),
		suffix:      f.expandAffix(chosen.suffix, textKind, signs),
		hidesNumber: chosen.body == "",
	}
	if n := len(a.prefix); n > 0 && a.prefix[n-1].Type == "currency" {
		last, _ := utf8.DecodeLastRuneInString(a.prefix[n-1].Value)
		a.lettersBefore = !isSymbol(last)
	}
	if len(a.suffix) > 0 && a.suffix[0].Type == "currency" {
		first, _ := utf8.DecodeRuneInString(a.suffix[0].Value)
		a.lettersAfter = !isSymbol(first)
	}
	return a
}

// isSymbol also covers the Currency Symbols block, whose newest members Go's tables lack.
func isSymbol(c rune) bool { return unicode.IsSymbol(c) || '\u20a0' <= c && c <= '\u20cf' }

func (f *Formatter) expandAffix(affix, textKind string, signs []parts.Part) (list []parts.Part) {
	for {
		at := indexUnquoted(affix, "-%¤")
		list = appendField(list, textKind, unquote.Replace(affix[:at]))
		special, size := utf8.DecodeRuneInString(affix[at:])
		switch special {
		case '-':
			list = append(list, signs...)
		case '%':
			list = appendField(list, f.unitKind(), f.data.get("percentSign"))
		case '¤':
			list = appendField(list, "currency", f.currencySymbol)
		default:
			return list
		}
		affix = affix[at+size:]
	}
}

var unquote = strings.NewReplacer("''", "'", "'", "")

// unitKind returns the type of the part that says what the number counts.
func (f *Formatter) unitKind() string {
	if f.Style == "percent" {
		return "percentSign"
	}
	return f.Style
}

// appendField adds text as a part of a kind, but the spaces and direction marks around it as literals.
func appendField(list []parts.Part, kind, text string) []parts.Part {
	rest := strings.TrimLeftFunc(text, isIgnorable)
	field := strings.TrimRightFunc(rest, isIgnorable)
	for _, part := range []parts.Part{
		{Type: parts.Literal, Value: text[:len(text)-len(rest)]},
		{Type: kind, Value: field},
		{Type: parts.Literal, Value: rest[len(field):]},
	} {
		if part.Value != "" {
			list = append(list, part)
		}
	}
	return list
}

func isIgnorable(c rune) bool { return unicode.In(c, unicode.Zs, unicode.Bidi_Control) }
