package number

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/plover-js/plover/intl/internal/decimal"
	"github.com/plover-js/plover/intl/internal/plural"
)

// compactForms is how numbers of one magnitude are abbreviated. The zero value leaves them alone.
type compactForms struct {
	exponent int
	patterns map[string]string // by plural category, and "1" for exactly one
}

// unabbreviated is CLDR's pattern for a magnitude that a language writes out.
const unabbreviated = "0"

// loadCompact reads https://unicode.org/reports/tr35/tr35-numbers.html#Compact_Number_Formats.
func (f *Formatter) loadCompact() (table []compactForms) {
	style := f.CompactDisplay
	if f.Style == "currency" && f.CurrencyDisplay != "name" {
		style = "currency"
	}
	for _, system := range []string{f.System, latin} {
		for key, pattern := range f.data.bundle.All(system + "/compact/" + style + "/") {
			power, category, _ := strings.Cut(key, "/")
			magnitude, _ := strconv.Atoi(power)
			for len(table) <= magnitude {
				table = append(table, compactForms{patterns: map[string]string{}})
			}
			table[magnitude].patterns[category] = pattern
			if positive, _ := parsePattern(pattern); category == plural.Other && pattern != unabbreviated {
				table[magnitude].exponent = magnitude - len(positive.body) + 1
			}
		}
		if len(table) > 0 {
			break
		}
	}
	return table
}

// compactFor returns the forms for a magnitude. The largest forms serve all larger numbers.
func (f *Formatter) compactFor(magnitude int) compactForms {
	if magnitude < 0 || len(f.compact) == 0 {
		return compactForms{}
	}
	return f.compact[min(magnitude, len(f.compact)-1)]
}

// compactPattern returns "" if the number is not abbreviated.
func (f *Formatter) compactPattern(r Rounded) string {
	if f.compact == nil || r.Exponent == 0 {
		return ""
	}
	patterns := f.compactFor(r.Magnitude() + r.Exponent).patterns
	pattern := cmp.Or(patterns[f.plurals.Select(r.Fixed, 0)], patterns[plural.Other])
	if exact := patterns["1"]; exact != "" && r.Decimal == decimal.FromFloat(1) {
		pattern = exact
	}
	if pattern == unabbreviated {
		return ""
	}
	return pattern
}
