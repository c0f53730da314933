// Package langtag parses and prints Unicode BCP 47 locale identifiers. It knows syntax only, no locale data.
package langtag

import (
	"maps"
	"slices"
	"strings"
)

// Tag is a locale identifier with every subtag in its canonical case.
// Methods never modify the slices and maps of a Tag, so copies may share them.
type Tag struct {
	Language, Script, Region string
	Variants                 []string

	// Attributes and Keywords make up the -u- extension. A key without a type has the value "".
	Attributes []string
	Keywords   map[string]string

	// TransformLanguage and TransformFields make up the -t- extension.
	TransformLanguage *Tag
	TransformFields   map[string]string

	// Others holds the remaining extensions by their singleton.
	Others     map[string]string
	PrivateUse string
}

// Base returns the tag without extensions.
func (t Tag) Base() Tag {
	return Tag{Language: t.Language, Script: t.Script, Region: t.Region, Variants: t.Variants}
}

// WithBase returns the tag with the language, script, region and variants of base.
func (t Tag) WithBase(base Tag) Tag {
	t.Language, t.Script, t.Region, t.Variants = base.Language, base.Script, base.Region, base.Variants
	return t
}

// Keyword returns the type of a -u- key.
func (t Tag) Keyword(key string) (value string, present bool) {
	value, present = t.Keywords[key]
	return value, present
}

// WithKeyword returns the tag with a -u- key set to value.
func (t Tag) WithKeyword(key, value string) Tag {
	keywords := map[string]string{}
	maps.Copy(keywords, t.Keywords)
	keywords[key] = value
	t.Keywords = keywords
	return t
}

// BaseName returns the tag's unicode_language_id.
func (t Tag) BaseName() string {
	name := t.Language
	if t.Script != "" {
		name += "-" + t.Script
	}
	if t.Region != "" {
		name += "-" + t.Region
	}
	if len(t.Variants) > 0 {
		name += "-" + strings.Join(slices.Sorted(slices.Values(t.Variants)), "-")
	}
	return name
}

// String prints the tag in canonical syntax: https://unicode.org/reports/tr35/#Canonical_Unicode_Locale_Identifiers.
func (t Tag) String() string {
	extensions := map[string]string{}
	maps.Copy(extensions, t.Others)
	if len(t.Attributes)+len(t.Keywords) > 0 {
		attributes := slices.Compact(slices.Sorted(slices.Values(t.Attributes)))
		extensions["u"] = joinFields(attributes, t.Keywords)
	}
	if t.TransformLanguage != nil {
		extensions["t"] = joinFields([]string{strings.ToLower(t.TransformLanguage.BaseName())}, t.TransformFields)
	} else if len(t.TransformFields) > 0 {
		extensions["t"] = joinFields(nil, t.TransformFields)
	}
	name := t.BaseName()
	if len(extensions) > 0 {
		name = joinFields([]string{name}, extensions)
	}
	if t.PrivateUse != "" {
		name += "-x-" + t.PrivateUse
	}
	return name
}

// joinFields joins the leading subtags and then the fields in order of their keys.
func joinFields(subtags []string, fields map[string]string) string {
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		subtags = append(subtags, key)
		if value := fields[key]; value != "" {
			subtags = append(subtags, value)
		}
	}
	return strings.Join(subtags, "-")
}
