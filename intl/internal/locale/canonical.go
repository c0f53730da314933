// Package locale answers questions about language tags that need locale data: their canonical form,
// their likely subtags, whether they are available, and their region's preferences.
package locale

import (
	"cmp"
	"strings"

	"github.com/plover-js/plover/intl/internal/cldr"
	"github.com/plover-js/plover/intl/internal/langtag"
	"github.com/plover-js/plover/native/icu"
)

var supplemental = cldr.Open("supplemental")

// unassignedLanguage is a private-use code, which no data mentions.
const unassignedLanguage = "qtz"

// forICU prints a tag's base name in a form that ICU4X can parse. It rejects languages of five to
// eight letters. No data mentions those either, so a private-use language behaves the same.
func forICU(tag langtag.Tag) string {
	if len(tag.Language) > 3 {
		tag.Language = unassignedLanguage
	}
	return tag.BaseName()
}

// changeBase applies an ICU4X operation to the language, script, region and variants of a tag.
func changeBase(tag langtag.Tag, change func(string) (string, bool)) langtag.Tag {
	name, _ := change(forICU(tag))
	base, err := langtag.Parse(name)
	if err != nil {
		return tag
	}
	if len(tag.Language) > 3 {
		base.Language = tag.Language
	}
	return tag.WithBase(base)
}

// Canonicalize implements https://tc39.es/ecma402/#sec-canonicalizeunicodelocaleid.
func Canonicalize(tag langtag.Tag) langtag.Tag {
	tag = changeBase(tag, icu.Canonicalize)
	if tag.TransformLanguage != nil {
		language := changeBase(*tag.TransformLanguage, icu.Canonicalize)
		tag.TransformLanguage = &language
	}
	tag.Keywords = mapValues(tag.Keywords, CanonicalizeValue)
	tag.TransformFields = mapValues(tag.TransformFields, replaceAlias)
	return tag
}

func mapValues(fields map[string]string, change func(key, value string) string) map[string]string {
	if len(fields) == 0 {
		return nil
	}
	changed := make(map[string]string, len(fields))
	for key, value := range fields {
		changed[key] = change(key, value)
	}
	return changed
}

// CanonicalizeValue implements https://tc39.es/ecma402/#sec-canonicalizeuvalue for a lower-case value.
func CanonicalizeValue(key, value string) string {
	if key == "rg" {
		key = "sd" // both take subdivision codes
	}
	if value = replaceAlias(key, value); value == "true" {
		return ""
	}
	return value
}

func replaceAlias(key, value string) string {
	if replacement, ok := supplemental.Root().Lookup("alias/" + key + "/" + value); ok {
		return replacement
	}
	return value
}

// Maximize implements https://unicode.org/reports/tr35/#Likely_Subtags.
func Maximize(tag langtag.Tag) langtag.Tag {
	tag = changeBase(tag, icu.Maximize)
	if tag.Language == cldr.Root {
		// ICU4X leaves out the algorithm's last lookup, of "und" alone.
		likely, _ := langtag.Parse(supplemental.Root().Get("likely"))
		if tag.Script == "" || tag.Script == likely.Script {
			tag.Language, tag.Script, tag.Region = likely.Language, likely.Script, cmp.Or(tag.Region, likely.Region)
		}
	}
	return tag
}

// Minimize removes the subtags that Maximize would add.
func Minimize(tag langtag.Tag) langtag.Tag { return changeBase(Maximize(tag), icu.Minimize) }

// Direction returns "ltr" or "rtl" for the tag's script, or "" if that is unknown.
func Direction(tag langtag.Tag) string { return icu.Direction(forICU(Maximize(tag))) }

// Match returns the longest available prefix of a canonical tag:
// https://tc39.es/ecma402/#sec-lookupmatchinglocalebyprefix.
func Match(tag string) (string, bool) {
	for !cldr.Available(tag) {
		cut := strings.LastIndexByte(tag, '-')
		if cut < 0 {
			return "", false
		}
		tag = tag[:cut]
	}
	return tag, true
}
