package icu

/*
#cgo noescape calendar_date
#cgo nocallback calendar_date
#cgo noescape daylight_offset
#cgo nocallback daylight_offset
#include "Calendar.h"
#include "Date.h"
#include "TimeZone.h"
#include "UtcOffset.h"
#include "VariantOffsetsCalculator.h"

typedef struct {
	int32_t year;
	uint8_t month, ordinal_month, months_in_year, day, era_length;
	bool leap_month;
	char era[16];
} CalendarDate;

static bool calendar_date(CalendarKind kind, int64_t rata_die, CalendarDate* out) {
	Calendar* calendar = icu4x_Calendar_create_mv1(kind);
	icu4x_Date_from_rata_die_mv1_result result = icu4x_Date_from_rata_die_mv1(rata_die, calendar);
	icu4x_Calendar_destroy_mv1(calendar);
	if (!result.is_ok) return false;
	Date* date = result.ok;
	out->year = icu4x_Date_era_year_or_related_iso_mv1(date);
	out->month = icu4x_Date_month_number_mv1(date);
	out->ordinal_month = icu4x_Date_ordinal_month_mv1(date);
	out->months_in_year = icu4x_Date_months_in_year_mv1(date);
	out->day = icu4x_Date_day_of_month_mv1(date);
	out->leap_month = icu4x_Date_month_is_leap_mv1(date);
	DiplomatWrite era = diplomat_simple_write(out->era, sizeof out->era);
	icu4x_Date_era_mv1(date, &era);
	out->era_length = era.len;
	icu4x_Date_destroy_mv1(date);
	return true;
}

static bool daylight_offset(const VariantOffsetsCalculator* calculator, DiplomatStringView id, int64_t epoch_ms, int32_t* out) {
	TimeZone* zone = icu4x_TimeZone_create_from_iana_id_mv1(id);
	icu4x_VariantOffsetsCalculator_compute_offsets_from_time_zone_and_timestamp_mv1_result result =
		icu4x_VariantOffsetsCalculator_compute_offsets_from_time_zone_and_timestamp_mv1(calculator, zone, epoch_ms);
	icu4x_TimeZone_destroy_mv1(zone);
	if (!result.is_ok) return false;
	icu4x_UtcOffset_destroy_mv1(result.ok.standard);
	if (!result.ok.daylight) return false;
	*out = icu4x_UtcOffset_seconds_mv1(result.ok.daylight);
	icu4x_UtcOffset_destroy_mv1(result.ok.daylight);
	return true;
}
*/
import "C"

import (
	"maps"
	"slices"
	"sync"
	"unsafe"
)

var calendarKinds = map[string]C.CalendarKind{
	"buddhist":         C.CalendarKind_Buddhist,
	"chinese":          C.CalendarKind_Chinese,
	"coptic":           C.CalendarKind_Coptic,
	"dangi":            C.CalendarKind_Dangi,
	"ethioaa":          C.CalendarKind_EthiopianAmeteAlem,
	"ethiopic":         C.CalendarKind_Ethiopian,
	"gregory":          C.CalendarKind_Gregorian,
	"hebrew":           C.CalendarKind_Hebrew,
	"indian":           C.CalendarKind_Indian,
	"islamic-civil":    C.CalendarKind_HijriTabularTypeIIFriday,
	"islamic-tbla":     C.CalendarKind_HijriTabularTypeIIThursday,
	"islamic-umalqura": C.CalendarKind_HijriUmmAlQura,
	"iso8601":          C.CalendarKind_Gregorian, // unlike ICU4X's ISO calendar, it has eras
	"japanese":         C.CalendarKind_Japanese,
	"persian":          C.CalendarKind_Persian,
	"roc":              C.CalendarKind_Roc,
}

// Calendars returns the sorted BCP 47 names of the calendars that DateIn knows.
func Calendars() []string { return slices.Sorted(maps.Keys(calendarKinds)) }

// Date is a day as a calendar names it.
type Date struct {
	Era  string // an era code, or "" in the Chinese and Korean calendars
	Year int    // within the era; without one, the ISO year in which the year began
	// Month is the number in the month's code, and OrdinalMonth its place in the year.
	Month, OrdinalMonth, MonthsInYear int
	LeapMonth                         bool
	Day                               int
}

// unixEpoch is the Rata Die of 1970-01-01.
const unixEpoch = 719163

// DateIn converts days since 1970-01-01. It reports false for an unknown calendar.
func DateIn(calendar string, epochDays int64) (Date, bool) {
	var date C.CalendarDate
	kind, ok := calendarKinds[calendar]
	if !ok || !bool(C.calendar_date(kind, C.int64_t(epochDays+unixEpoch), &date)) {
		return Date{}, false
	}
	return Date{
		Era:  string(unsafe.Slice((*byte)(unsafe.Pointer(&date.era)), date.era_length)),
		Year: int(date.year), Month: int(date.month), OrdinalMonth: int(date.ordinal_month),
		MonthsInYear: int(date.months_in_year), LeapMonth: bool(date.leap_month), Day: int(date.day),
	}, true
}

var offsetsCalculator = sync.OnceValue(func() *C.VariantOffsetsCalculator { return C.icu4x_VariantOffsetsCalculator_create_mv1() })

// DaylightOffset returns the offset, in seconds, that counts as daylight time in an IANA zone in
// the period around an instant. It reports false if the zone has no daylight time then.
func DaylightOffset(zone string, epochSeconds int64) (int, bool) {
	var offset C.int32_t
	ok := C.daylight_offset(offsetsCalculator(), view(zone), C.int64_t(epochSeconds*1000), &offset)
	return int(offset), bool(ok)
}
