package number

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/plover-js/plover/intl/internal/plural"
)

// nameAffixes returns the name of the unit or currency in the form for a plural category.
func (f *Formatter) nameAffixes(category string) *affixes {
	a := f.named[category]
	if a == nil {
		prefix, suffix, showsNumber := strings.Cut(f.names(category), "{0}")
		a = &affixes{
			prefix:      appendField(nil, f.unitKind(), prefix),
			suffix:      appendField(nil, f.unitKind(), suffix),
			hidesNumber: !showsNumber,
		}
		f.named[category] = a
	}
	return a
}

func (f *Formatter) currencyNamePattern(category string) string {
	code := f.Currency + "/"
	name := cmp.Or(currencies.Locale(f.Locale).Get(code+category, code+plural.Other, code+"name"), f.Currency)
	pattern := cmp.Or(f.data.get("currencyName/"+category), f.data.get("currencyName/"+plural.Other))
	return strings.Replace(pattern, "{1}", name, 1)
}

// unitPattern follows https://unicode.org/reports/tr35/tr35-general.html#compound-units.
func unitPattern(locale, width, unit, category string) string {
	data := units.Locale(locale)
	form := func(unit, category string) string {
		return data.Get(width+"/"+unit+"/"+category, width+"/"+unit+"/"+plural.Other)
	}
	if pattern := form(unit, category); pattern != "" {
		return pattern
	}
	numerator, denominator, _ := strings.Cut(unit, perSeparator)
	per, ok := data.Lookup(width + "/" + denominator + "/per")
	if !ok {
		name := strings.TrimFunc(strings.Replace(form(denominator, "one"), "{0}", "", 1), unicode.IsSpace)
		per = strings.Replace(data.Get(width+"/per"), "{1}", name, 1)
	}
	return strings.Replace(per, "{0}", form(numerator, category), 1)
}
