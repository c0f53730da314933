package temporal

/*
#include "temporal.h"
#cgo noescape plover_temporal_create
#cgo nocallback plover_temporal_create
#cgo noescape plover_temporal_add
#cgo nocallback plover_temporal_add
#cgo noescape plover_temporal_difference
#cgo nocallback plover_temporal_difference
#cgo noescape plover_temporal_round
#cgo nocallback plover_temporal_round
#cgo noescape plover_temporal_resolve
#cgo nocallback plover_temporal_resolve
#cgo noescape plover_temporal_reduce_date
#cgo nocallback plover_temporal_reduce_date
*/
import "C"

// Create checks v as its constructor would, and works out a ZonedDateTime's offset, date and time.
func Create(v Value) (result Value, err error) {
	err = failure(C.plover_temporal_create(v.c(), result.c()))
	return result, err
}

// Add adds a duration.
func (v Value) Add(d Duration, o Options) (result Value, err error) {
	err = failure(C.plover_temporal_add(v.c(), d.c(), o.c(), result.c()))
	return result, err
}

// Until returns the duration from v to a value of the same kind.
func (v Value) Until(other Value, o Options) (result Duration, err error) {
	err = failure(C.plover_temporal_difference(v.c(), other.c(), false, o.c(), result.c()))
	return result, err
}

// Since returns the duration to v from a value of the same kind, counted back from v.
func (v Value) Since(other Value, o Options) (result Duration, err error) {
	err = failure(C.plover_temporal_difference(v.c(), other.c(), true, o.c(), result.c()))
	return result, err
}

// Round rounds a value that has a time.
func (v Value) Round(o Options) (result Value, err error) {
	err = failure(C.plover_temporal_round(v.c(), o.c(), result.c()))
	return result, err
}

// Resolve returns the ZonedDateTime at which a zone's clocks show a PlainDateTime, or at which a PlainDate starts.
func (v Value) Resolve(zone Zone, o Options) (result Value, err error) {
	err = failure(C.plover_temporal_resolve(v.c(), *zone.c(), o.c(), result.c()))
	return result, err
}

// Reduce turns a PlainDate into a PlainYearMonth or PlainMonthDay.
func (v Value) Reduce(kind Kind) (result Value, err error) {
	err = failure(C.plover_temporal_reduce_date(v.c(), C.uint8_t(kind), result.c()))
	return result, err
}
