package number

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/plover-js/plover/intl/internal/decimal"
	"github.com/plover-js/plover/intl/internal/parts"
)

const shared = "shared"

// FormatRangeToParts implements https://tc39.es/ecma402/#sec-partitionnumberrangepattern for numbers that are not NaN.
func (f *Formatter) FormatRangeToParts(x, y decimal.Decimal) []parts.Part {
	w := writer{keepParts: true, source: shared}
	start, end := f.Round(x), f.Round(y)
	if f.Format(x) == f.Format(y) {
		f.write(&w, start, true)
		return w.parts()
	}

	// A name is always said once. So are affixes that both ends have, unless they are a single
	// character: "3–5 km" and "3–5 €", but "$3 – $5".
	name := &noAffixes
	if f.names != nil {
		name = f.nameAffixes(f.plurals.SelectRange(f.Category(start), f.Category(end)))
	}
	common, first, second := &noAffixes, f.signAffixes(start, false), f.signAffixes(end, false)
	if first.equal(second) && first.length() > 1 && (f.compact == nil || start.Exponent == end.Exponent) {
		common, first, second = first, common, common
	}

	before, rest, _ := strings.Cut(f.data.get("rangePattern"), "{0}")
	between, after, _ := strings.Cut(rest, "{1}")
	if first.length() > 0 || f.isScientific(start) {
		between = " " + strings.Trim(between, " ") + " "
	}

	w.addAll(name.prefix)
	f.writePrefix(&w, start, common)
	w.add(parts.Literal, before)
	w.source = "startRange"
	f.writeSigned(&w, start, first)
	w.source = shared
	w.add(parts.Literal, between)
	w.source = "endRange"
	f.writeSigned(&w, end, second)
	w.source = shared
	w.add(parts.Literal, after)
	f.writeSuffix(&w, end, common)
	w.addAll(name.suffix)
	return w.parts()
}

func (a *affixes) equal(b *affixes) bool {
	return slices.Equal(a.prefix, b.prefix) && slices.Equal(a.suffix, b.suffix)
}

func (a *affixes) length() int {
	return utf8.RuneCountInString(parts.Join(a.prefix) + parts.Join(a.suffix))
}
