package temporal

import (
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// NewInstant returns the Temporal.Instant at t. It fails if t is more than 100 million days from 1970.
func NewInstant(r *goja.Runtime, t time.Time) (*goja.Object, error) {
	v, err := native.InstantOf(t)
	if err != nil {
		return nil, fmt.Errorf("temporal: %v: %w", t, err)
	}
	return newValue(r, v), nil
}

// NewZonedDateTime returns the Temporal.ZonedDateTime at t, in the ISO calendar.
// Its zone is t's location if that is an IANA zone that has t's offset, and otherwise the offset.
func NewZonedDateTime(r *goja.Runtime, t time.Time) (*goja.Object, error) {
	v, err := zonedDateTimeOf(t)
	if err != nil {
		return nil, fmt.Errorf("temporal: %v: %w", t, err)
	}
	return newValue(r, v), nil
}

func zonedDateTimeOf(t time.Time) (native.Value, error) {
	v, err := native.InstantOf(t)
	if err != nil {
		return v, err
	}
	_, offset := t.Zone()
	if zone, err := native.LookupZone(goja.TimeZoneID(t.Location())); err == nil {
		if zoned, err := v.In(zone); err == nil && int(zoned.Offset) == offset {
			return zoned, nil
		}
	}
	if offset%60 != 0 {
		return v, errors.New("a fixed offset must be a whole number of minutes")
	}
	zone, err := offsetZoneOf(t)
	if err != nil {
		return v, err
	}
	return v.In(zone)
}

// NewDuration returns the Temporal.Duration as long as d, in hours and smaller units.
func NewDuration(r *goja.Runtime, d time.Duration) *goja.Object {
	var fields native.Duration
	for i, unit := range clockUnits {
		fields[native.Hours+i] = float64(d / unit)
		d %= unit
	}
	return newDuration(r, fields)
}

// clockUnits are the lengths of a duration's fields from hours on.
var clockUnits = [...]time.Duration{time.Hour, time.Minute, time.Second, time.Millisecond, time.Microsecond, time.Nanosecond}

// GoTime converts a Temporal.Instant to a time in UTC, and a Temporal.ZonedDateTime to a time in its zone.
func GoTime(v goja.Value) (time.Time, error) {
	value, _ := ValueOf(v)
	return goTime(value)
}

func goTime(v native.Value) (time.Time, error) {
	t := time.Unix(v.Seconds, int64(v.Nanoseconds))
	switch v.Kind {
	case native.Instant:
		return t.UTC(), nil
	case native.ZonedDateTime:
		location, err := v.Zone.Location()
		if err != nil {
			return time.Time{}, err
		}
		return t.In(location), nil
	}
	return time.Time{}, errors.New("temporal: only an Instant or a ZonedDateTime converts to a time.Time")
}

// LoadLocation is time.LoadLocation for the rules that Temporal uses, and takes
// offsets such as "+05:30" too.
func LoadLocation(id string) (*time.Location, error) {
	zone, err := native.LookupZone(id)
	if err != nil {
		return nil, fmt.Errorf("temporal: time zone %q: %w", id, err)
	}
	return zone.Location()
}

// GoDuration converts a Temporal.Duration, taking a day as 24 hours. It fails
// for years, months and weeks, which have no fixed length, and past about 292 years.
func GoDuration(v goja.Value) (time.Duration, error) {
	d, ok := DurationOf(v)
	if !ok {
		return 0, errors.New("temporal: only a Duration converts to a time.Duration")
	}
	return goDuration(d)
}

func goDuration(d native.Duration) (time.Duration, error) {
	if d[native.Years] != 0 || d[native.Months] != 0 || d[native.Weeks] != 0 {
		return 0, errors.New("temporal: years, months and weeks have no fixed length")
	}
	total := nanosecondsIn(d[native.Days], 24*time.Hour)
	for i, unit := range clockUnits {
		total.Add(total, nanosecondsIn(d[native.Hours+i], unit))
	}
	if !total.IsInt64() {
		return 0, errors.New("temporal: the duration is too long for a time.Duration")
	}
	return time.Duration(total.Int64()), nil
}

func nanosecondsIn(count float64, unit time.Duration) *big.Int {
	n, _ := big.NewFloat(count).Int(nil)
	return n.Mul(n, big.NewInt(int64(unit)))
}

// Export gives a time.Time for an exact time, and the ISO string of any other value.
func (s *valueSlot) Export() any {
	if t, err := goTime(s.Value); err == nil {
		return t
	}
	return isoString(s)
}

// Export gives a time.Duration if the duration converts to one, and otherwise its ISO string.
func (s *durationSlot) Export() any {
	if d, err := goDuration(s.Duration); err == nil {
		return d
	}
	return isoString(s)
}

func isoString(v printable) string {
	text, _ := v.Format(native.Options{}) // only rounding can fail
	return text
}
