package goja

import (
	"math"
	"time"

	"github.com/dop251/goja/internal/datetext"
)

// parseDate implements https://tc39.es/ecma262/#sec-date.parse, up to the clipping.
func (r *Runtime) parseDate(text String) float64 {
	if text.Length() > maxDateText {
		return math.NaN()
	}
	return timeValueIn(r.dateZone(), text.String())
}

func timeValueIn(zone *dateZone, text string) float64 {
	d, ok := datetext.Parse(text)
	if !ok {
		return math.NaN()
	}
	wall := dateFields{float64(d.Year), float64(d.Month - 1), float64(d.Day), float64(d.Hour), float64(d.Minute), float64(d.Second), float64(d.Millisecond)}.milliseconds()
	if d.HasOffset {
		return wall - float64(d.Offset)*msPerMinute
	}
	return zone.instantOf(wall)
}

// dateParse is how ExportTo makes a time of a string. The result is in the zone that the text names, if it does.
func dateParse(text string, local *time.Location) (time.Time, bool) {
	timeValue := timeValueIn(&dateZone{rules: local}, text)
	if !(math.Abs(timeValue) <= maxTime) {
		return time.Time{}, false
	}
	if d, _ := datetext.Parse(text); d.HasOffset {
		local = time.FixedZone("", d.Offset*60)
	}
	return time.UnixMilli(int64(timeValue)).In(local), true
}
