package intl

import (
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/native/icu"
)

func init() {
	extension.StringPrototype = append(extension.StringPrototype,
		goja.Method("localeCompare", 1, localeCompare),
		caseMethod("toLocaleLowerCase", icu.ToLower, strings.ToLower),
		caseMethod("toLocaleUpperCase", icu.ToUpper, strings.ToUpper),
	)
}

func thisString(vm *goja.Runtime, this goja.Value, method string) goja.String {
	if goja.IsUndefined(this) || goja.IsNull(this) {
		panic(vm.NewTypeError("String.prototype.%s is called on null or undefined", method))
	}
	return goja.ToString(this)
}

// localeCompare implements https://tc39.es/ecma402/#sup-String.prototype.localeCompare.
func localeCompare(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
	x := thisString(vm, call.This, "localeCompare")
	y := goja.ToString(call.Argument(0))
	locales, opts := call.Argument(1), call.Argument(2)
	return cachedFormatter(vm, "collator", locales, opts, func() *collationOrder {
		return newCollator(vm, locales, opts).order
	}).compare(x, y)
}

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
		text := goja.UTF16(this)
		// UTF-8 cannot carry lone surrogates. They end every casing context, so the text between them maps alone.
		out := make([]uint16, 0, len(text))
		for len(text) > 0 {
			vm.CheckInterrupt()
			end := wellFormedPrefix(text)
			for _, r := range transform(string(utf16.Decode(text[:end])), rules.language) {
				out = utf16.AppendRune(out, r)
			}
			next := min(end+1, len(text))
			out, text = append(out, text[end:next]...), text[next:]
		}
		return goja.StringFromUTF16(out)
	})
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
