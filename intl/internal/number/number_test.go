package number

import (
	"strings"
	"testing"

	"github.com/plover-js/plover/intl/internal/cldr"
	"github.com/plover-js/plover/intl/internal/decimal"
	"github.com/plover-js/plover/intl/internal/parts"
)

func TestEveryLocaleFormatsEveryStyle(t *testing.T) {
	styles := []func(*Options){
		func(o *Options) { o.Style = "percent" },
		func(o *Options) { o.Notation, o.CompactDisplay = "compact", "long" },
		func(o *Options) { o.Style, o.Currency, o.CurrencySign = "currency", "EUR", "accounting" },
		func(o *Options) { o.Style, o.Currency, o.Notation = "currency", "CHF", "compact" },
		func(o *Options) { o.Style, o.Currency, o.CurrencyDisplay = "currency", "USD", "name" },
		func(o *Options) { o.Style, o.Unit, o.UnitDisplay = "unit", "stone-per-acre", "long" },
	}
	for locale := range cldr.Locales() {
		for _, style := range styles {
			o := Defaults(locale, DefaultSystem(locale))
			style(&o)
			f := New(o)
			for _, n := range []float64{7, -7654321, 7e15} {
				x := decimal.FromFloat(n)
				text := f.Format(x)
				if !strings.Contains(text, f.digits[7]) || strings.ContainsAny(text, "{}#¤;") || text != parts.Join(f.FormatToParts(x)) {
					t.Errorf("%+v: %v gave %q", o, n, text)
				}
			}
		}
	}
}

func TestParsePattern(t *testing.T) {
	for pattern, want := range map[string][2]subpattern{
		"¤#,##0.00;(¤#,##0.00)": {{"¤", "#,##0.00", ""}, {"(¤", "#,##0.00", ")"}},
		"'#;'00 Mio'.'":         {{"'#;'", "00", " Mio'.'"}},
		"mille":                 {{"mille", "", ""}},
	} {
		if positive, negative := parsePattern(pattern); [2]subpattern{positive, negative} != want {
			t.Errorf("%s: got %q and %q", pattern, positive, negative)
		}
	}
}
