package temporal

import (
	"cmp"
	"time"
)

// A Kind is one of Temporal's date and time types.
type Kind uint8

// The kinds. None is that of the zero Value.
const (
	None Kind = iota
	Instant
	ZonedDateTime
	PlainDateTime
	PlainDate
	PlainTime
	PlainYearMonth
	PlainMonthDay
)

// String returns the name of the kind's constructor.
func (k Kind) String() string {
	return [...]string{"None", "Instant", "ZonedDateTime", "PlainDateTime", "PlainDate", "PlainTime", "PlainYearMonth", "PlainMonthDay"}[k]
}

// HasCalendar reports whether values of the kind have a date and a calendar.
func (k Kind) HasCalendar() bool {
	return k != None && k != Instant && k != PlainTime
}

// A Date is a date in the ISO calendar.
type Date struct {
	Year       int32
	Month, Day uint8
}

// A Time is a time of day.
type Time struct {
	Hour, Minute, Second uint8
	Nanosecond           uint32 // within the second
}

// A Value is a date or time of any kind. Fields that its kind lacks are zero.
type Value struct {
	// The exact time of an Instant or ZonedDateTime since the epoch. Nanoseconds is within the second.
	Seconds     int64
	Nanoseconds uint32

	// A ZonedDateTime's seconds east of UTC, and its zone.
	Offset int32
	Zone   Zone

	// What the wall clock shows, for all but an Instant. The Date of a
	// PlainYearMonth or PlainMonthDay includes its reference day or year.
	Date Date
	Time Time

	Kind     Kind
	Calendar Calendar
}

// InstantOf returns the Instant at t.
func InstantOf(t time.Time) (Value, error) {
	return Create(Value{Kind: Instant, Seconds: t.Unix(), Nanoseconds: uint32(t.Nanosecond())})
}

// EpochMilliseconds returns the exact time of an Instant or ZonedDateTime, rounded down.
func (v Value) EpochMilliseconds() int64 {
	return v.Seconds*1000 + int64(v.Nanoseconds/1e6)
}

// Instant returns the exact time of a ZonedDateTime.
func (v Value) Instant() Value {
	return Value{Kind: Instant, Seconds: v.Seconds, Nanoseconds: v.Nanoseconds}
}

// PlainDate returns the date part.
func (v Value) PlainDate() Value {
	return Value{Kind: PlainDate, Date: v.Date, Calendar: v.Calendar}
}

// PlainTime returns the time part.
func (v Value) PlainTime() Value {
	return Value{Kind: PlainTime, Time: v.Time}
}

// At returns the PlainDateTime with v's date and calendar and the given time.
func (v Value) At(t Time) (Value, error) {
	return Create(Value{Kind: PlainDateTime, Date: v.Date, Time: t, Calendar: v.Calendar})
}

// In returns the ZonedDateTime with the exact time and calendar of an Instant or ZonedDateTime.
func (v Value) In(zone Zone) (Value, error) {
	v.Kind, v.Zone = ZonedDateTime, zone
	return Create(v)
}

// Compare orders two values of one kind, ignoring calendars and zones.
func (v Value) Compare(w Value) int {
	if v.Kind == Instant || v.Kind == ZonedDateTime {
		return cmp.Or(cmp.Compare(v.Seconds, w.Seconds), cmp.Compare(v.Nanoseconds, w.Nanoseconds))
	}
	return cmp.Or(cmp.Compare(v.Date.rank(), w.Date.rank()), cmp.Compare(v.Time.rank(), w.Time.rank()))
}

// Equal reports whether two values of one kind have the same time, calendar and zone.
func (v Value) Equal(w Value) bool {
	return v.Compare(w) == 0 && v.Calendar == w.Calendar && v.Zone.Equal(w.Zone)
}

func (d Date) rank() int64 {
	return int64(d.Year)<<16 | int64(d.Month)<<8 | int64(d.Day)
}

func (t Time) rank() int64 {
	return int64(t.Hour)<<48 | int64(t.Minute)<<40 | int64(t.Second)<<32 | int64(t.Nanosecond)
}
