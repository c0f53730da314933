package datetime

import (
	"slices"
	"time"

	"github.com/plover-js/plover/native/icu"
)

const (
	msPerSecond = 1000
	msPerMinute = 60 * msPerSecond
	msPerHour   = 60 * msPerMinute
	msPerDay    = 24 * msPerHour
)

// Calendars returns the sorted BCP 47 names of the supported calendars.
func Calendars() []string { return slices.Clone(calendars) }

// IsCalendar reports whether name is one of Calendars.
func IsCalendar(name string) bool { return slices.Contains(calendars, name) }

var calendars = icu.Calendars()

// moment is an instant as a calendar and a zone's clocks show it.
type moment struct {
	icu.Date
	weekday      time.Weekday
	msOfDay      int
	epochSeconds int64
	offset       int // in seconds
}

func newMoment(calendar string, zone *Zone, epochMs int64) moment {
	m := moment{epochSeconds: floorDiv(epochMs, msPerSecond)}
	m.offset = zone.offsetAt(m.epochSeconds)
	local := epochMs + int64(m.offset)*msPerSecond
	days := floorDiv(local, msPerDay)
	m.msOfDay = int(local - days*msPerDay)
	midnight := time.Unix(days*(msPerDay/msPerSecond), 0).UTC()
	m.weekday = midnight.Weekday()
	if calendar != "gregory" && calendar != "iso8601" {
		m.Date, _ = icu.DateIn(calendar, days) // New has checked the calendar
		return m
	}
	year, month, day := midnight.Date()
	m.Date = icu.Date{Era: "ce", Year: year, Month: int(month), OrdinalMonth: int(month), MonthsInYear: 12, Day: day}
	if year <= 0 {
		m.Era, m.Year = "bce", 1-year
	}
	return m
}

func (m *moment) hour() int   { return m.msOfDay / msPerHour }
func (m *moment) minute() int { return m.msOfDay / msPerMinute % 60 }
func (m *moment) second() int { return m.msOfDay / msPerSecond % 60 }

// yearOfCycle counts from 1 in the sixty-year cycle, one of which began in 1984.
func (m *moment) yearOfCycle() int { return ((m.Year-1984)%60+60)%60 + 1 }

// largestDifference returns the largest field in which two moments differ, or noField.
func largestDifference(a, b *moment) field {
	switch {
	case a.Era != b.Era:
		return era
	case a.Year != b.Year:
		return year
	case a.OrdinalMonth != b.OrdinalMonth:
		return month
	case a.Day != b.Day:
		return day
	case a.hour()/12 != b.hour()/12:
		return dayPeriod
	case a.hour() != b.hour():
		return hour
	case a.minute() != b.minute():
		return minute
	case a.second() != b.second():
		return second
	case a.msOfDay != b.msOfDay:
		return fraction
	}
	return noField
}

func floorDiv(a, b int64) int64 {
	if a%b < 0 {
		return a/b - 1
	}
	return a / b
}
