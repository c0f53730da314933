// Package collation knows which of ICU4X's collations each locale has, which ICU4X cannot list.
package collation

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/plover-js/plover/intl/internal/cldr"
)

var table = cldr.Open("collations")

// All returns the sorted names of all collations.
func All() []string { return sortedNames(table.Root().All("types/")) }

// Of returns the sorted names of the collations of the locale nearest to tag.
func Of(tag string) []string { return sortedNames(inherited("types/", tag)) }

// ForSearch returns the locale and the collation, if it has a name, whose rules come closest to
// tag's search collation, which ICU4X lacks.
func ForSearch(tag string) (locale, name string) {
	for _, base := range inherited("search/", tag) {
		locale, name, _ = strings.Cut(base, "-u-co-")
		break
	}
	return cmp.Or(locale, cldr.Root), strings.TrimPrefix(name, "standard")
}

// inherited yields the locales that tag inherits collations from and that have a value under
// prefix, with that value, nearest first.
func inherited(prefix, tag string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		data := table.Root()
		for locale := cldr.Resolve(tag); ; {
			if value, ok := data.Lookup(prefix + locale); ok && !yield(locale, value) || locale == cldr.Root {
				return
			}
			truncated := locale[:max(strings.LastIndexByte(locale, '-'), 0)]
			locale = cmp.Or(data.Get("parent/"+locale), truncated, cldr.Root)
		}
	}
}

func sortedNames(lists iter.Seq2[string, string]) (names []string) {
	for _, list := range lists {
		names = append(names, strings.Fields(list)...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
