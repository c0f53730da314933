package temporal_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/native/temporalcapi"
	"github.com/plover-js/plover/temporal"
)

type textMaker struct {
	*rand.Rand
	calendar string
}

func (m textMaker) pick(from ...string) string { return from[m.IntN(len(from))] }

// of returns text for a type, which now and then names a day that does not exist.
func (m textMaker) of(kind string) string {
	date := fmt.Sprintf("%d-%02d-%02d", 1950+m.IntN(90), 1+m.IntN(12), 1+m.IntN(31))
	clock := fmt.Sprintf("%02d:%02d:%02d.%09d", m.IntN(24), m.IntN(60), m.IntN(60), m.IntN(1e9))
	switch calendar := "[u-ca=" + m.calendar + "]"; kind {
	case "Duration":
		days, hours := fmt.Sprint(m.IntN(400), "D"), fmt.Sprintf("T%dH%d.%03dS", m.IntN(99), m.IntN(9999), m.IntN(1000))
		years := fmt.Sprintf("%dY%dM", m.IntN(9), m.IntN(30))
		return m.pick("P", "-P") + m.pick(years, years+days, years+days+hours, days+hours, hours)
	case "PlainTime":
		return clock
	case "Instant":
		return date + "T" + clock + m.pick("Z", "-03:30")
	case "PlainDateTime":
		return date + "T" + clock + calendar
	default:
		return date + calendar
	}
}

// The script's calls go through our C functions, and the reference's through those of temporal_capi.
func TestOperationsAgreeWithTemporalCAPI(t *testing.T) {
	r := goja.New()
	temporal.Enable(r)
	script, err := r.RunString(`(kind, zone, operation, receiver, argument, largestUnit, smallestUnit, roundingMode, roundingIncrement) => {
		const read = (text) => (zone ? Temporal[kind].from(text).toZonedDateTime(zone) : Temporal[kind].from(text));
		const x = read(receiver), options = { largestUnit, smallestUnit, roundingMode, roundingIncrement };
		const result = { parse: () => x, add: () => x.add(argument), until: () => x.until(read(argument), options), round: () => x.round(options) }[operation]();
		return String(result instanceof Temporal.Instant ? result.since(new Temporal.Instant(0n)) : result.toPlainDateTime && zone ? result.toPlainDateTime() : result);
	}`)
	var ours func(...any) (string, error)
	if err != nil || r.ExportTo(script, &ours) != nil {
		t.Fatal(err)
	}
	for names, operation := range temporalcapi.Operations {
		const trials = 300
		kind, name, succeeded := names[0], names[1], 0
		m := textMaker{Rand: rand.New(rand.NewPCG(1, 2))}
		for range trials {
			m.calendar = m.pick("iso8601", "gregory", "hebrew", "chinese", "coptic", "persian", "japanese")
			receiver := m.of(kind)
			argument := m.of(map[string]string{"add": "Duration", "until": kind}[name])
			o := temporalcapi.Options{
				LargestUnit: m.pick("auto", m.pick(temporalcapi.Units...)), SmallestUnit: m.pick(temporalcapi.Units[1:]...),
				RoundingMode: m.pick(temporalcapi.RoundingModes...), Increment: uint32(1 + m.IntN(2)),
			}
			want, ok := temporalcapi.Apply(operation, receiver, argument, o)
			// At a fixed offset, a ZonedDateTime counts as a PlainDateTime does, given the largest unit.
			zone := ""
			if kind == "PlainDateTime" && o.LargestUnit != "auto" {
				zone = m.pick("", "+05:45")
			}
			got, err := ours(kind, zone, name, receiver, argument, o.LargestUnit, o.SmallestUnit, o.RoundingMode, o.Increment)
			if (err == nil) != ok || ok && got != want {
				t.Errorf("%s %s of %s and %s with %v: got %q, %v; want %q, %v", kind, name, receiver, argument, o, got, err, want, ok)
			}
			if ok {
				succeeded++
			}
		}
		if succeeded < trials/15 {
			t.Errorf("%s %s succeeded only %d times", kind, name, succeeded)
		}
	}
}
