package cldr

import (
	"iter"
	"strings"
)

// locales maps each available tag to the locale that holds its data.
var locales = Open("locales")

// Available reports whether tag, canonical and without extensions, is in ECMA-402's
// [[AvailableLocales]]. Besides CLDR's locales that holds their default content, such as en-US,
// and the forms without a script, such as zh-TW.
func Available(tag string) bool {
	_, ok := locales.Root().Lookup(tag)
	return ok
}

// Locales yields the available tags in order.
func Locales() iter.Seq[string] {
	return func(yield func(string) bool) {
		for tag := range locales.Root().All("") {
			if !yield(tag) {
				return
			}
		}
	}
}

// Resolve returns the CLDR locale that holds the data for tag: "en" for "en-US", "zh-Hant" for
// "zh-TW", and Root if no prefix of tag is available.
func Resolve(tag string) string {
	for {
		if locale, ok := locales.Root().Lookup(tag); ok {
			return locale
		}
		cut := strings.LastIndexByte(tag, '-')
		if cut < 0 {
			return Root
		}
		tag = tag[:cut]
	}
}
