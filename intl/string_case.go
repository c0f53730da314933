package intl

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/dop251/goja"
)

// casing is the language whose rules change case, and whether those for ASCII are the plain ones.
type casing struct {
	language string
	isPlain  bool
}

// caseMethod implements https://tc39.es/ecma402/#sec-transform-case.
func caseMethod(name string, transform func(text, language string) string, plain func(string) string) goja.Member {
	return goja.Method(name, 0, func(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
		this := thisString(vm, call.This, name)
		rules := cachedFormatter(vm, name, call.Argument(0), goja.Undefined(), func() casing {
			language := languageOf(append(canonicalizeLocaleList(vm, call.Argument(0)), defaultLocale(vm))[0])
			if len(language) > 3 {
				language = "und" // ICU4X cannot parse it, and no such language has rules of its own
			}
			const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
			return casing{language, transform(letters, language) == plain(letters)}
		})
		if ascii, ok := goja.ASCII(this); ok && rules.isPlain {
			return goja.StringValue(plain(ascii))
		}
		return mapCase(vm, this, func(text string) string { return transform(text, rules.language) })
	})
}

// casePiece is the most code points that ICU4X maps at once. It cannot be interrupted, and it takes
// quadratic time in a run of marks.
const casePiece = 256

func mapCase(vm *goja.Runtime, s goja.String, transform func(string) string) goja.String {
	var out goja.StringBuilder
	var before string
	for text := goja.UTF16(s); len(text) > 0; {
		vm.CheckInterrupt()
		window := text[:min(len(text), 2*casePiece+4)]
		end := wellFormedPrefix(window)
		if end == 0 {
			// UTF-8 cannot carry a lone surrogate. It ends every casing context.
			out.WriteRune(rune(text[0]))
			text, before = text[1:], ""
			continue
		}
		points := utf16.Decode(window[:end])
		cut := caseBoundary(points)
		piece, after := points[:cut], standIn(slices.All(points[cut:]), "")
		mapped := []rune(transform(before + string(piece) + after))
		for _, c := range mapped[len([]rune(before)) : len(mapped)-len([]rune(after))] {
			out.WriteRune(c)
		}
		text, before = text[len(utf16.Encode(piece)):], standIn(slices.Backward(piece), before)
	}
	return out.String()
}

// caseBoundary returns where to end a piece: after a space, or failing that before a character that is not a mark.
func caseBoundary(points []rune) int {
	if len(points) <= casePiece {
		return len(points)
	}
	for _, fits := range []func(i int) bool{
		func(i int) bool { return unicode.IsSpace(points[i-1]) },
		func(i int) bool { return !unicode.IsMark(points[i]) },
	} {
		for i := casePiece; i > 0; i-- {
			if fits(i) {
				return i
			}
		}
	}
	return casePiece
}

// standIn returns a letter that has no rules of its own, and is as good a context as the nearest of
// points that case mapping does not ignore. If there is none of those it returns beyond.
func standIn(points func(func(int, rune) bool), beyond string) string {
	for _, c := range points {
		switch {
		case unicode.In(c, unicode.Mn, unicode.Me, unicode.Cf, unicode.Lm, unicode.Sk) || strings.ContainsRune("'.:·‘’", c):
		case !unicode.In(c, unicode.Lu, unicode.Ll, unicode.Lt):
			return ""
		case unicode.Is(unicode.Greek, c):
			return "β"
		default:
			return "b"
		}
	}
	return beyond
}

// wellFormedPrefix returns the index of the first lone surrogate, or the length of text.
func wellFormedPrefix(text []uint16) int {
	for i := 0; i < len(text); i++ {
		if !utf16.IsSurrogate(rune(text[i])) {
			continue
		}
		if i+1 == len(text) || utf16.DecodeRune(rune(text[i]), rune(text[i+1])) == unicode.ReplacementChar {
			return i
		}
		i++
	}
	return len(text)
}
