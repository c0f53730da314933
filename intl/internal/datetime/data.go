package datetime

import (
	"cmp"
	"iter"
	"strings"
	"sync"

	"github.com/plover-js/plover/intl/internal/cldr"
)

var calendarTable = cldr.Open("calendars")

// calendarData is a locale's names and patterns for one calendar. It is shared by all goroutines.
type calendarData struct {
	bundle    *cldr.Bundle
	calendar  string // CLDR's name
	patterns  func() []candidate
	intervals func() []intervalFormats
}

type calendarKey struct {
	bundle   *cldr.Bundle
	calendar string
}

// loadedCalendars is bounded by the number of locales times the number of calendars.
var loadedCalendars sync.Map

func loadCalendar(locale, calendar string) *calendarData {
	if strings.HasPrefix(calendar, "islamic-") {
		calendar = "islamic"
	}
	key := calendarKey{calendarTable.Locale(locale), cldr.CalendarType(calendar)}
	data, ok := loadedCalendars.Load(key)
	if !ok {
		d := &calendarData{bundle: key.bundle, calendar: key.calendar}
		d.patterns, d.intervals = sync.OnceValue(d.candidates), sync.OnceValue(d.readIntervals)
		data, _ = loadedCalendars.LoadOrStore(key, d)
	}
	return data.(*calendarData)
}

// prefix returns the start of a group's keys. The group may be another calendar's.
func (d *calendarData) prefix(group string) string {
	return cmp.Or(d.bundle.Get(d.calendar+"/"+group), d.calendar) + "/" + group + "/"
}

func (d *calendarData) get(group, key string) string { return d.bundle.Get(d.prefix(group) + key) }

func (d *calendarData) all(group string) iter.Seq2[string, string] {
	return d.bundle.All(d.prefix(group))
}

// join combines a date and a time with one of the locale's patterns for that.
func (d *calendarData) join(key string, date, time pattern) pattern {
	return parsePattern(d.get("styles", key)).fill(time, date)
}

// HourCycle12 returns the hour cycle of a locale's twelve-hour clock.
func HourCycle12(locale string) string {
	return cmp.Or(calendarTable.Root().Get("hourCycle12/"+likelyRegion(locale)), "h12")
}

// nameWidth returns CLDR's name for the width of a text field.
func nameWidth(width int) string {
	switch width {
	case 4:
		return "wide"
	case 5:
		return "narrow"
	}
	return "abbreviated"
}

// eraNames returns names by era code. The Japanese calendar is the Gregorian before its first era.
func (d *calendarData) eraNames(width int) map[string]string {
	names := map[string]string{}
	for _, prefix := range []string{"gregorian/eras/", d.prefix("eras")} {
		for code, name := range d.bundle.All(prefix + nameWidth(width) + "/") {
			names[code] = name
		}
	}
	return names
}

func splitList(list string) []string {
	if list == "" {
		return nil
	}
	return strings.Split(list, "\t")
}
