package temporal

/*
#include "temporal.h"
#cgo noescape plover_temporal_from_fields
#cgo nocallback plover_temporal_from_fields
#cgo noescape plover_temporal_with
#cgo nocallback plover_temporal_with
#cgo noescape plover_temporal_complete_date
#cgo nocallback plover_temporal_complete_date
*/
import "C"

import "strings"

// A Field is a property of a property bag.
type Field uint8

// The fields. Those up to FieldNanosecond are numbers.
const (
	FieldYear Field = iota
	FieldEraYear
	FieldMonth
	FieldDay
	FieldHour
	FieldMinute
	FieldSecond
	FieldMillisecond
	FieldMicrosecond
	FieldNanosecond
	FieldEra
	FieldMonthCode
	FieldOffset
)

// Fields is a property bag. The zero value is empty.
type Fields struct {
	numbers   [10]float64
	present   uint16
	era       [19]byte
	monthCode [4]byte
	offset    [19]byte
}

// Has reports whether a field has been set.
func (f *Fields) Has(field Field) bool {
	return f.present&(1<<field) != 0
}

// Empty reports whether no field has been set.
func (f *Fields) Empty() bool {
	return f.present == 0
}

// SetNumber sets a numeric field to an integer of any size.
func (f *Fields) SetNumber(field Field, n float64) {
	f.present |= 1 << field
	f.numbers[field] = n
}

// SetEra sets the era, which is checked when the fields are used.
func (f *Fields) SetEra(era string) {
	f.setText(FieldEra, f.era[:], era)
}

// SetMonthCode sets the month code, which is checked when the fields are used.
func (f *Fields) SetMonthCode(code string) {
	f.setText(FieldMonthCode, f.monthCode[:], code)
}

// SetOffset sets the UTC offset, which is checked when the fields are used.
func (f *Fields) SetOffset(offset string) {
	f.setText(FieldOffset, f.offset[:], offset)
}

func (f *Fields) setText(field Field, room []byte, text string) {
	if len(text) > len(room) || strings.ContainsRune(text, 0) {
		text = "?" // as invalid as the original, which cutting short might not be
	}
	f.present |= 1 << field
	clear(room)
	copy(room, text)
}

// FromFields makes a value of the given kind. Only a ZonedDateTime uses the zone.
func FromFields(kind Kind, calendar Calendar, zone Zone, f *Fields, o Options) (result Value, err error) {
	if err = f.checkComplete(kind, calendar); err != nil {
		return result, err
	}
	like := Value{Kind: kind, Calendar: calendar, Zone: zone}
	err = failure(C.plover_temporal_from_fields(like.c(), f.c(), o.c(), result.c()))
	return result, err
}

// With replaces some fields.
func (v Value) With(f *Fields, o Options) (result Value, err error) {
	if err = f.checkEra(); err != nil {
		return result, err
	}
	err = failure(C.plover_temporal_with(v.c(), f.c(), o.c(), result.c()))
	return result, err
}

// Complete makes a PlainDate from a PlainYearMonth and a day, or from a PlainMonthDay and a year.
func (v Value) Complete(f *Fields) (result Value, err error) {
	if err = f.checkEra(); err != nil {
		return result, err
	}
	err = failure(C.plover_temporal_complete_date(v.c(), f.c(), result.c()))
	return result, err
}

// checkComplete finds missing fields, which https://tc39.es/proposal-temporal/#sec-temporal-calendarresolvefields
// reports before any that are out of range. temporal_rs mixes the two.
func (f *Fields) checkComplete(kind Kind, calendar Calendar) error {
	needsYear := kind != PlainMonthDay || calendar != ISO && f.Has(FieldMonth)
	switch {
	case kind == PlainTime:
		return nil
	case needsYear && !f.Has(FieldYear) && !f.Has(FieldEraYear):
		return &Error{TypeError, "year is required"}
	case !f.Has(FieldMonth) && !f.Has(FieldMonthCode):
		return &Error{TypeError, "month or monthCode is required"}
	case kind != PlainYearMonth && !f.Has(FieldDay):
		return &Error{TypeError, "day is required"}
	}
	return f.checkEra()
}

func (f *Fields) checkEra() error {
	if f.Has(FieldEra) != f.Has(FieldEraYear) {
		return &Error{TypeError, "era and eraYear must be given together"}
	}
	return nil
}
