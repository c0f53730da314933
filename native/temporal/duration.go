package temporal

/*
#include "temporal.h"
#cgo noescape plover_temporal_check_duration
#cgo nocallback plover_temporal_check_duration
#cgo noescape plover_temporal_parse_duration
#cgo nocallback plover_temporal_parse_duration
#cgo noescape plover_temporal_format_duration
#cgo nocallback plover_temporal_format_duration
#cgo noescape plover_temporal_add_durations
#cgo nocallback plover_temporal_add_durations
#cgo noescape plover_temporal_compare_durations
#cgo nocallback plover_temporal_compare_durations
#cgo noescape plover_temporal_round_duration
#cgo nocallback plover_temporal_round_duration
#cgo noescape plover_temporal_total
#cgo nocallback plover_temporal_total
*/
import "C"

// A Duration is ten integers of one sign, indexed by Years to Nanoseconds.
//
// Where an operation takes a start, that is a PlainDate, a ZonedDateTime, or the zero Value for none.
type Duration [10]float64

// The indexes of a Duration.
const (
	Years = iota
	Months
	Weeks
	Days
	Hours
	Minutes
	Seconds
	Milliseconds
	Microseconds
	Nanoseconds
)

// ParseDuration reads an ISO 8601 duration.
func ParseDuration(text string) (result Duration, err error) {
	err = failure(C.plover_temporal_parse_duration(chars(text), C.size_t(len(text)), result.c()))
	return result, err
}

// Check returns an error if the signs are mixed or the duration is too long.
func (d Duration) Check() error {
	return failure(C.plover_temporal_check_duration(d.c()))
}

// Sign returns -1, 0 or 1.
func (d Duration) Sign() int {
	for _, field := range d {
		if field < 0 {
			return -1
		}
		if field > 0 {
			return 1
		}
	}
	return 0
}

// Negated returns the duration with the opposite sign.
func (d Duration) Negated() Duration {
	for i, field := range d {
		d[i] = 0 - field // never negative zero
	}
	return d
}

// Format writes an ISO 8601 duration.
func (d Duration) Format(o Options) (string, error) {
	var out C.Buffer
	err := failure(C.plover_temporal_format_duration(d.c(), o.c(), &out))
	return contents(&out), err
}

// Add adds two durations that have no years, months or weeks.
func (d Duration) Add(other Duration) (result Duration, err error) {
	err = failure(C.plover_temporal_add_durations(d.c(), other.c(), result.c()))
	return result, err
}

// Compare orders two durations by length.
func (d Duration) Compare(other Duration, start Value) (int, error) {
	var out C.int32_t
	err := failure(C.plover_temporal_compare_durations(d.c(), other.c(), start.c(), &out))
	return int(out), err
}

// Round rounds and balances the duration.
func (d Duration) Round(start Value, o Options) (result Duration, err error) {
	err = failure(C.plover_temporal_round_duration(d.c(), start.c(), o.c(), result.c()))
	return result, err
}

// Total measures the duration in one unit.
func (d Duration) Total(start Value, unit Unit) (float64, error) {
	var out C.double
	err := failure(C.plover_temporal_total(d.c(), start.c(), Options{SmallestUnit: unit}.c(), &out))
	return float64(out), err
}
