// Package list lays out lists as ECMA-402's ListFormat does, from CLDR's patterns.
package list

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/plover-js/plover/intl/internal/cldr"
)

var table = cldr.Open("lists")

// Formatter holds the patterns of one type and style of list. It is safe for concurrent use.
type Formatter struct {
	language                 string
	pair, start, middle, end string
}

// New returns the formatter for a type and a style, as the options of those names spell them.
func New(locale, kind, style string) *Formatter {
	data, prefix := table.Locale(locale), kind+"/"+style+"/"
	language, _, _ := strings.Cut(locale, "-")
	return &Formatter{language, data.Get(prefix + "2"), data.Get(prefix + "start"), data.Get(prefix + "middle"), data.Get(prefix + "end")}
}

// Piece is literal text or, if that is empty, the place of an element.
type Piece struct {
	Literal string
	Element int
}

// Layout implements https://tc39.es/ecma402/#sec-createpartsfromlist for count elements.
// The caller keeps their text; only that of the last can change a conjunction.
func (f *Formatter) Layout(count int, last string) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		// Each pattern has one element as {0} and the rest of the list as {1}.
		var closing []Piece
		for i := range count - 1 {
			head, tail, _ := strings.Cut(f.pattern(i, count, last), "{1}")
			var buffer [3]Piece
			for _, piece := range appendPieces(buffer[:0], head, i) {
				if !yield(piece) {
					return
				}
			}
			for _, piece := range slices.Backward(appendPieces(buffer[:0], tail, i)) {
				closing = append(closing, piece)
			}
		}
		if count > 0 {
			closing = append(closing, Piece{Element: count - 1})
		}
		for _, piece := range slices.Backward(closing) {
			if !yield(piece) {
				return
			}
		}
	}
}

func appendPieces(pieces []Piece, text string, element int) []Piece {
	before, after, found := strings.Cut(text, "{0}")
	if before != "" {
		pieces = append(pieces, Piece{Literal: before})
	}
	if found {
		pieces = append(pieces, Piece{Element: element})
	}
	if after != "" {
		pieces = append(pieces, Piece{Literal: after})
	}
	return pieces
}

// pattern returns the pattern that joins element i to those after it.
func (f *Formatter) pattern(i, count int, last string) string {
	switch {
	case count == 2:
		return f.inflect(f.pair, last)
	case i == count-2:
		return f.inflect(f.end, last)
	case i == 0:
		return f.start
	}
	return f.middle
}

// inflection changes a conjunction before certain words.
type inflection struct {
	language, from, to string
	before             *regexp.Regexp
}

// inflections are the rules that https://unicode.org/reports/tr35/tr35-general.html#ListPatterns
// gives in prose, since CLDR's data cannot express them.
var inflections = sync.OnceValue(func() []inflection {
	return []inflection{
		{"es", " y {1}", " e {1}", regexp.MustCompile(`^(?i:i|hi$|hi[^ae])`)},
		{"es", " o {1}", " u {1}", regexp.MustCompile(`^(?i:o|ho|8|11$|11 )`)},
		{"he", "ו{1}", "ו-{1}", regexp.MustCompile(`^\P{Hebrew}`)},
	}
})

func (f *Formatter) inflect(pattern, next string) string {
	for _, rule := range inflections() {
		if rule.language == f.language && strings.HasSuffix(pattern, rule.from) && rule.before.MatchString(next) {
			return strings.TrimSuffix(pattern, rule.from) + rule.to
		}
	}
	return pattern
}
