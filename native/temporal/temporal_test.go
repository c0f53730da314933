package temporal

import (
	"errors"
	"slices"
	"testing"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestValueLayout(t *testing.T) {
	got := must(Parse(ZonedDateTime, "1969-12-31T18:58:57.000000007-05:00[America/New_York][u-ca=roc]", Options{}))
	want := Value{
		Seconds: -63, Nanoseconds: 7, Offset: -5 * 3600, Zone: must(LookupZone("AMERICA/new_york")),
		Date: Date{1969, 12, 31}, Time: Time{18, 58, 57, 7}, Kind: ZonedDateTime, Calendar: must(LookupCalendar("roc")),
	}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAPanicIsAnError(t *testing.T) {
	// The library indexes a table with the option.
	_, err := must(Parse(PlainDate, "2000-01-01", Options{})).Add(Duration{}, Options{Overflow: 99})
	if e, ok := errors.AsType[*Error](err); !ok || e.Kind != InternalError {
		t.Errorf("got %v, want an internal error", err)
	}
}

func TestZoneNames(t *testing.T) {
	ids := PrimaryZoneIDs()
	if !slices.Contains(ids, "UTC") || !slices.Contains(ids, "Asia/Kolkata") || slices.Contains(ids, "Asia/Calcutta") {
		t.Errorf("wrong primary zones: %v", ids)
	}
	for _, name := range ids {
		if zone, err := LookupZone(name); err != nil || zone.String() != name {
			t.Errorf("%s is found as %v, %v", name, zone, err)
		}
	}
	if alias := must(LookupZone("asia/calcutta")); !alias.Equal(must(LookupZone("Asia/Kolkata"))) || alias.Equal(must(LookupZone("+05:30"))) {
		t.Error("an alias must equal its primary zone and not an offset")
	}
}

// Go's package time is an independent reader of the same data.
func TestRulesMatchGo(t *testing.T) {
	for _, name := range PrimaryZoneIDs() {
		zone := must(LookupZone(name))
		location := must(zone.Location())
		offsetAt := func(seconds int64) int32 {
			_, offset := time.Unix(seconds, 0).In(location).Zone()
			return int32(offset)
		}
		for _, years := range [][2]int{{-250_000, 2045}, {9165, 9175}, {250_000, 250_002}} {
			v := must(must(InstantOf(time.Date(years[0], 1, 1, 0, 0, 0, 0, time.UTC))).In(zone))
			for first := true; int(v.Date.Year) < years[1]; first = false {
				if v.Offset != offsetAt(v.Seconds) {
					t.Fatalf("%s has the wrong offset", text(v))
				}
				next := must(v.Transition(true))
				if next.Kind == None {
					break
				}
				if v.Offset != offsetAt(next.Seconds-1) || v.Offset == next.Offset {
					t.Fatalf("%s is not the transition after %s", text(next), text(v))
				}
				if back := must(next.Transition(false)); !first && back != v {
					t.Fatalf("the transition before %s is not %s", text(next), text(back))
				}
				checkWallClocksNear(t, next)
				v = next
			}
		}
	}
}

func text(v Value) string {
	return must(v.Format(Options{}))
}

// checkWallClocksNear checks that each time near v is one of the readings of its own wall clock.
func checkWallClocksNear(t *testing.T, v Value) {
	t.Helper()
	for _, minutes := range []float64{-121, -61, -1, 0, 59, 119} {
		near := must(v.Add(Duration{Minutes: minutes}, Options{}))
		wall := must(near.At(near.Time))
		if must(wall.Resolve(v.Zone, Options{Disambiguation: Earlier})) != near && must(wall.Resolve(v.Zone, Options{Disambiguation: Later})) != near {
			t.Fatalf("%s does not resolve to itself", text(near))
		}
	}
}
