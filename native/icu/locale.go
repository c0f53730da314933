package icu

/*
#include "Locale.h"
#include "LocaleCanonicalizer.h"
#include "LocaleDirectionality.h"
#include "LocaleExpander.h"

static Locale* parse_locale(DiplomatStringView tag) {
	icu4x_Locale_from_string_mv1_result result = icu4x_Locale_from_string_mv1(tag);
	return result.is_ok ? result.ok : NULL;
}
*/
import "C"

import "sync"

// These hold only references to compiled-in data and live as long as the process.
var (
	canonicalizer  = sync.OnceValue(func() *C.LocaleCanonicalizer { return C.icu4x_LocaleCanonicalizer_create_extended_mv1() })
	expander       = sync.OnceValue(func() *C.LocaleExpander { return C.icu4x_LocaleExpander_create_extended_mv1() })
	directionality = sync.OnceValue(func() *C.LocaleDirectionality { return C.icu4x_LocaleDirectionality_create_extended_mv1() })
)

// withLocale calls use with tag parsed, and reports whether ICU4X could parse it.
func withLocale(tag string, use func(*C.Locale)) bool {
	locale := C.parse_locale(view(tag))
	if locale == nil {
		return false
	}
	defer C.icu4x_Locale_destroy_mv1(locale)
	use(locale)
	return true
}

func transform(tag string, change func(*C.Locale)) (string, bool) {
	ok := withLocale(tag, func(locale *C.Locale) {
		change(locale)
		tag = written(func(out *C.DiplomatWrite) { C.icu4x_Locale_to_string_mv1(locale, out) })
	})
	return tag, ok
}

// Canonicalize applies UTS #35's canonical syntax and its language, script, region, variant and
// subdivision aliases. It leaves the aliases of other extension values alone. It returns tag and
// false if ICU4X cannot parse it, as with a language of five to eight letters.
func Canonicalize(tag string) (string, bool) {
	return transform(tag, func(l *C.Locale) { C.icu4x_LocaleCanonicalizer_canonicalize_mv1(canonicalizer(), l) })
}

// Maximize adds likely subtags. It returns tag and false if ICU4X cannot parse it.
func Maximize(tag string) (string, bool) {
	return transform(tag, func(l *C.Locale) { C.icu4x_LocaleExpander_maximize_mv1(expander(), l) })
}

// Minimize removes likely subtags. It returns tag and false if ICU4X cannot parse it.
func Minimize(tag string) (string, bool) {
	return transform(tag, func(l *C.Locale) { C.icu4x_LocaleExpander_minimize_mv1(expander(), l) })
}

// Direction returns "ltr" or "rtl" for the script of tag, or "" if that is unknown.
func Direction(tag string) (direction string) {
	withLocale(tag, func(locale *C.Locale) {
		switch C.icu4x_LocaleDirectionality_get_mv1(directionality(), locale) {
		case C.LocaleDirection_LeftToRight:
			direction = "ltr"
		case C.LocaleDirection_RightToLeft:
			direction = "rtl"
		}
	})
	return direction
}
