// Package relative formats times such as "in 3 days" as ECMA-402's RelativeTimeFormat does, from CLDR's patterns.
package relative

import (
	"math"
	"strconv"
	"strings"

	"github.com/plover-js/plover/intl/internal/cldr"
	"github.com/plover-js/plover/intl/internal/decimal"
	"github.com/plover-js/plover/intl/internal/number"
	"github.com/plover-js/plover/intl/internal/parts"
	"github.com/plover-js/plover/intl/internal/plural"
)

var table = cldr.Open("relative")

// Options are a RelativeTimeFormat's resolved options.
type Options struct{ Locale, System, Style, Numeric string }

// Formatter formats relative times. It is not safe for concurrent use.
type Formatter struct {
	Options
	data    *cldr.Bundle
	numbers *number.Formatter
}

// New returns a formatter for valid options.
func New(o Options) *Formatter {
	return &Formatter{o, table.Locale(o.Locale), number.New(number.Defaults(o.Locale, o.System))}
}

// SingularUnit implements https://tc39.es/ecma402/#sec-singularrelativetimeunit.
func SingularUnit(name string) (unit string, ok bool) {
	switch unit = strings.TrimSuffix(name, "s"); unit {
	case "second", "minute", "hour", "day", "week", "month", "quarter", "year":
		return unit, true
	}
	return "", false
}

// FormatToParts implements https://tc39.es/ecma402/#sec-PartitionRelativeTimePattern for a finite value and a singular unit.
func (f *Formatter) FormatToParts(value float64, unit string) []parts.Part {
	key := f.Style + "/" + unit + "/"
	if offset := int(value); f.Numeric == "auto" && float64(offset) == value {
		if phrase, ok := f.data.Lookup(key + strconv.Itoa(offset)); ok {
			return []parts.Part{{Type: parts.Literal, Value: phrase}}
		}
	}
	if math.Signbit(value) {
		key += "past/"
	} else {
		key += "future/"
	}
	amount := decimal.FromFloat(math.Abs(value))
	pattern := f.data.Get(key+f.numbers.Category(f.numbers.Round(amount)), key+plural.Other)

	var list []parts.Part
	before, after, showsNumber := strings.Cut(pattern, "{0}")
	if before != "" {
		list = append(list, parts.Part{Type: parts.Literal, Value: before})
	}
	if showsNumber {
		list = parts.AppendWithUnit(list, f.numbers.FormatToParts(amount), unit)
	}
	if after != "" {
		list = append(list, parts.Part{Type: parts.Literal, Value: after})
	}
	return list
}
