package temporal

import (
	"errors"
	"slices"
	"testing"
	"time"
	_ "time/tzdata" // the reference must not depend on the host having zones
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

// Go's package time is an independent reader of the same database. The zones
// have unusual rules, and the years are ones that releases agree on.
func TestRulesMatchGo(t *testing.T) {
	for _, name := range []string{"America/New_York", "America/Nuuk", "Antarctica/Troll", "Australia/Lord_Howe", "Europe/London", "Pacific/Chatham"} {
		location, zone := must(time.LoadLocation(name)), must(LookupZone(name))
		offsetAt := func(seconds int64) int32 {
			_, offset := time.Unix(seconds, 0).In(location).Zone()
			return int32(offset)
		}
		for _, year := range []int{2008, 9160, 250_000} {
			v := must(must(InstantOf(time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC))).In(zone))
			for i := range 100 {
				next := must(v.Transition(true))
				if next.Offset != offsetAt(next.Seconds) || v.Offset != offsetAt(next.Seconds-1) || v.Offset == next.Offset {
					t.Fatalf("%s is not the transition after %s", must(next.Format(Options{})), must(v.Format(Options{})))
				}
				if back := must(next.Transition(false)); i > 0 && back != v {
					t.Fatalf("the transition before %s is not %s", must(next.Format(Options{})), must(back.Format(Options{})))
				}
				checkWallClocksNear(t, next)
				v = next
			}
		}
	}
}

// checkWallClocksNear checks that each time near v is one of the readings of its own wall clock.
func checkWallClocksNear(t *testing.T, v Value) {
	t.Helper()
	for minutes := -180.0; minutes <= 180; minutes += 30 {
		near := must(v.Add(Duration{Minutes: minutes}, Options{}))
		wall := must(near.At(near.Time))
		if must(wall.Resolve(v.Zone, Options{Disambiguation: Earlier})) != near && must(wall.Resolve(v.Zone, Options{Disambiguation: Later})) != near {
			t.Fatalf("%s does not resolve to itself", must(near.Format(Options{})))
		}
	}
}
