package icu

// #include "CaseMapper.h"
import "C"

import "strings"

// ToUpper maps text to upper case by the rules of a language. It keeps text if tag is malformed.
func ToUpper(text, tag string) string {
	return mapCase(text, tag, func(text C.DiplomatStringView, locale *C.Locale, out *C.DiplomatWrite) {
		C.icu4x_CaseMapper_uppercase_with_compiled_data_mv1(text, locale, out)
	})
}

// ToLower maps text to lower case by the rules of a language. It keeps text if tag is malformed.
func ToLower(text, tag string) string {
	return mapCase(text, tag, func(text C.DiplomatStringView, locale *C.Locale, out *C.DiplomatWrite) {
		C.icu4x_CaseMapper_lowercase_with_compiled_data_mv1(text, locale, out)
	})
}

func mapCase(text, tag string, change func(C.DiplomatStringView, *C.Locale, *C.DiplomatWrite)) string {
	text = strings.ToValidUTF8(text, "\uFFFD") // Rust takes validity on trust
	withLocale(tag, func(locale *C.Locale) {
		text = written(func(out *C.DiplomatWrite) { change(view(text), locale, out) })
	})
	return text
}
