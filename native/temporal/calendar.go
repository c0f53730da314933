package temporal

/*
#include "temporal.h"
#cgo noescape plover_temporal_parse_calendar
#cgo nocallback plover_temporal_parse_calendar
#cgo noescape plover_temporal_calendar_field
#cgo nocallback plover_temporal_calendar_field
#cgo noescape plover_temporal_era
#cgo nocallback plover_temporal_era
#cgo noescape plover_temporal_month_code
#cgo nocallback plover_temporal_month_code
*/
import "C"

import (
	"math"
	"slices"
	"strings"
)

// A Calendar is one of the calendars that ECMA-402 lists.
type Calendar uint8

// ISO is the ISO 8601 calendar.
const ISO Calendar = 0

// calendarIDs is in the order of CALENDARS in calendar.rs.
var calendarIDs = []string{
	"iso8601", "buddhist", "chinese", "coptic", "dangi", "ethioaa", "ethiopic", "gregory", "hebrew",
	"indian", "islamic-civil", "islamic-tbla", "islamic-umalqura", "japanese", "persian", "roc",
}

var errUnknownCalendar = &Error{RangeError, "unknown calendar"}

// CalendarIDs returns the canonical identifier of every calendar, sorted.
func CalendarIDs() []string {
	return slices.Sorted(slices.Values(calendarIDs))
}

// LookupCalendar finds a calendar by its identifier or an alias, in any ASCII case.
func LookupCalendar(id string) (Calendar, error) {
	switch id = strings.Map(asciiLower, id); id {
	case "ethiopic-amete-alem":
		id = "ethioaa"
	case "islamicc":
		id = "islamic-civil"
	}
	if i := slices.Index(calendarIDs, id); i >= 0 {
		return Calendar(i), nil
	}
	return ISO, errUnknownCalendar
}

func asciiLower(r rune) rune {
	if 'A' <= r && r <= 'Z' {
		return r + 'a' - 'A'
	}
	return r
}

// ParseCalendar reads a calendar identifier, or the calendar of a date or time string.
func ParseCalendar(text string) (Calendar, error) {
	if text == "" || !strings.Contains("0123456789+-Tt", text[:1]) {
		return LookupCalendar(text)
	}
	var calendar C.uint8_t
	if err := failure(C.plover_temporal_parse_calendar(chars(text), C.size_t(len(text)), &calendar)); err != nil {
		return ISO, err
	}
	return Calendar(calendar), checkAnnotation(PlainDate, text)
}

// checkAnnotation refuses a well-formed string whose calendar is one that
// temporal_rs takes and the specification does not, such as "islamic".
func checkAnnotation(kind Kind, text string) error {
	for kind.HasCalendar() {
		_, after, found := strings.Cut(text, "[")
		if !found {
			break
		}
		if value, ok := strings.CutPrefix(strings.TrimPrefix(after, "!"), "u-ca="); ok {
			id, _, _ := strings.Cut(value, "]")
			_, err := LookupCalendar(id)
			return err
		}
		text = after
	}
	return nil
}

// String returns the calendar's canonical identifier.
func (c Calendar) String() string {
	return calendarIDs[c]
}

// HasEras reports whether the calendar counts years in eras.
func (c Calendar) HasEras() bool {
	return c != ISO && c.String() != "chinese" && c.String() != "dangi"
}

// A CalendarField is a number that a calendar gives a date.
type CalendarField uint8

// The calendar fields. InLeapYear is 0 or 1.
const (
	EraYear CalendarField = iota
	Year
	Month
	Day
	DayOfWeek
	DayOfYear
	WeekOfYear
	YearOfWeek
	DaysInWeek
	DaysInMonth
	DaysInYear
	MonthsInYear
	InLeapYear
)

// Absent is the value of a field that the calendar does not have.
const Absent = math.MinInt32

// Field returns one field of a valid date in the calendar.
func (c Calendar) Field(d Date, field CalendarField) (int, error) {
	if c == ISO {
		switch field {
		case Year:
			return int(d.Year), nil
		case Month:
			return int(d.Month), nil
		case Day:
			return int(d.Day), nil
		}
	}
	var out C.int32_t
	err := failure(C.plover_temporal_calendar_field(C.uint8_t(c), d.c(), C.uint8_t(field), &out))
	return int(out), err
}

// Era returns the code of a valid date's era, such as "reiwa", or "" if the calendar has none.
func (c Calendar) Era(d Date) (string, error) {
	var out C.Buffer
	err := failure(C.plover_temporal_era(C.uint8_t(c), d.c(), &out))
	return contents(&out), err
}

// MonthCode returns the code of a valid date's month, such as "M05" or "M05L".
func (c Calendar) MonthCode(d Date) (string, error) {
	var out C.Buffer
	err := failure(C.plover_temporal_month_code(C.uint8_t(c), d.c(), &out))
	return contents(&out), err
}
