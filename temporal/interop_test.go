package temporal_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/temporal"
)

func Example() {
	vm := goja.New()
	temporal.Enable(vm)

	start, _ := temporal.NewInstant(vm, time.Date(2024, 3, 30, 11, 0, 0, 0, time.UTC))
	_ = vm.Set("start", start)
	v, _ := vm.RunString(`start.toZonedDateTimeISO("Europe/Paris").add({days: 1})`)

	end, _ := temporal.GoTime(v)
	fmt.Println(v)
	fmt.Println(end)
	// Output:
	// 2024-03-31T12:00:00+02:00[Europe/Paris]
	// 2024-03-31 12:00:00 +0200 CEST
}

func TestTimeRoundTrip(t *testing.T) {
	r := newRuntime()
	moment := time.Date(1969, 7, 20, 20, 17, 40, 5, time.UTC)
	for want, zone := range map[string]*time.Location{
		"1969-07-20T20:17:40.000000005+00:00[UTC]":             time.UTC,
		"1969-07-20T15:17:40.000000005-05:00[America/Chicago]": location(t, "America/Chicago"),
		"1969-07-21T02:02:40.000000005+05:45[+05:45]":          time.FixedZone("Europe/Paris", 345*60),
	} {
		zoned, err := temporal.NewZonedDateTime(r, moment.In(zone))
		if err != nil || zoned.String() != want {
			t.Fatalf("got %v, %v; want %s", zoned, err, want)
		}
		back, err := temporal.GoTime(zoned)
		if err != nil || back.Format(time.RFC3339Nano) != moment.In(zone).Format(time.RFC3339Nano) {
			t.Errorf("%s came back as %v, %v", want, back, err)
		}
	}
	if v, err := temporal.NewInstant(r, moment.AddDate(300_000, 0, 0)); err == nil {
		t.Errorf("a time out of range became %v", v)
	}
	if v, err := temporal.NewZonedDateTime(r, moment.In(time.FixedZone("", 61))); err == nil {
		t.Errorf("an offset with seconds became %v", v)
	}
	if got, err := temporal.GoTime(run(t, r, "new Temporal.PlainDate(2000, 1, 1)")); err == nil {
		t.Errorf("a date without a zone became %v", got)
	}
}

func TestDurationRoundTrip(t *testing.T) {
	r := newRuntime()
	for d, want := range map[time.Duration]string{
		0:                      "PT0S",
		-90*time.Minute - 1500: "-PT1H30M0.0000015S",
		math.MinInt64:          "-PT2562047H47M16.854775808S",
		math.MaxInt64:          "PT2562047H47M16.854775807S",
	} {
		v := temporal.NewDuration(r, d)
		if back, err := temporal.GoDuration(v); v.String() != want || back != d || err != nil {
			t.Errorf("%v became %v and came back as %v, %v", d, v, back, err)
		}
	}
	for _, source := range []string{`Temporal.Duration.from("P1M")`, `Temporal.Duration.from("PT2562047H47M16.854775808S")`, `"PT1H"`} {
		if d, err := temporal.GoDuration(run(t, r, source)); err == nil {
			t.Errorf("%s became %v", source, d)
		}
	}
}

func TestGoFunctionsTakeTemporalArguments(t *testing.T) {
	r := newRuntime()
	err := r.Set("later", func(start time.Time, d time.Duration, other any) string { return fmt.Sprint(start.Add(d), " ", other) })
	if err != nil {
		t.Fatal(err)
	}
	expect(t, r, `later(new Temporal.Instant(0n), Temporal.Duration.from("P1DT1H"), new Temporal.PlainTime(9))`,
		"1970-01-02 01:00:00 +0000 UTC 09:00:00")
}
