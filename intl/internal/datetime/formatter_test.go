package datetime

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/plover-js/plover/intl/internal/cldr"
	"github.com/plover-js/plover/intl/internal/parts"
)

func TestParsePattern(t *testing.T) {
	for text, want := range map[string]pattern{
		"h 'o''clock' a":   {{'h', 1, ""}, {text: " o'clock "}, {'a', 1, ""}},
		"y年dd\td=hanidays": {{'y', 1, ""}, {text: "年"}, {'d', 2, "hanidays"}},
		"''MMM'open\thebr": {{text: "'"}, {'M', 3, "hebr"}, {text: "open"}},
		"":                 nil,
	} {
		if got := parsePattern(text); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestQuotedTextIsLiteral(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		text := "y"
		for range random.IntN(8) {
			text += []string{"'", "M", " ", "語", "{0}"}[random.IntN(5)]
		}
		if got := parsePattern("'" + strings.ReplaceAll(text, "'", "''") + "'"); !slices.Equal(got, pattern{{text: text}}) {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

// This finds holes in the tables as well as faults in the code.
func TestEveryLocaleFormats(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(list ...string) string { return list[random.IntN(len(list))] }
	zones := TimeZones()
	for locale := range cldr.Locales() {
		if cldr.Resolve(locale) != locale {
			continue
		}
		for _, calendar := range []string{"gregory", pick(calendars...), pick(calendars...)} {
			zone, _ := LookupZone(pick(zones...))
			o := Options{Locale: locale, Calendar: calendar, NumberingSystem: pick("latn", "adlm"), HourCycle: pick("h11", "h12", "h23", "h24"), Zone: zone}
			if random.IntN(3) == 0 {
				o.DateStyle, o.TimeStyle = pick(Styles...), pick("", pick(Styles...))
			} else {
				for i, c := range Components {
					o.Components[i] = pick("", pick(c.Values...))
				}
			}
			f := New(o, DateOrTime)
			start := (random.Int64N(2*8.64e15) - 8.64e15) >> random.IntN(16)
			single, ranged := f.Parts(start), f.RangeParts(start, start-start>>random.IntN(40))
			isBroken := func(part parts.Part) bool { return part.Value == "" || strings.ContainsAny(part.Value, "{}\t") }
			if parts.Join(single) != f.Format(start) || len(single) == 0 || slices.ContainsFunc(append(single, ranged...), isBroken) {
				t.Fatalf("%+v at %d: got %q and %q", o, start, single, ranged)
			}
		}
	}
}
