package goja

import (
	"os"
	"strings"
	"sync"
	"time"
)

// SetTimeZone sets the local time zone of Date, Temporal and Intl in this
// runtime. The default, which nil restores, is time.Local.
func (r *Runtime) SetTimeZone(zone *time.Location) {
	r.timeZone = zone
}

// TimeZone returns the runtime's local time zone.
func (r *Runtime) TimeZone() *time.Location {
	if r.timeZone == nil {
		return time.Local
	}
	return r.timeZone
}

// TimeZoneID names the runtime's time zone, as the function TimeZoneID does.
func (r *Runtime) TimeZoneID() string {
	return TimeZoneID(r.TimeZone())
}

// TimeZoneID names a time zone: an IANA name such as "Europe/Paris"
// or "UTC", or an offset such as "+05:30" if the zone is fixed or has no name.
// The name is the host's, and is neither checked nor canonicalised.
func TimeZoneID(zone *time.Location) string {
	name := zone.String()
	if name == "Local" {
		name = systemZonePath()
	}
	if _, after, ok := strings.Cut(name, "zoneinfo/"); ok {
		name = after
	}
	now := time.Now().In(zone)
	start, end := now.ZoneBounds()
	if fixed := start.IsZero() && end.IsZero(); !fixed && name != "" && name[0] != '/' {
		return name
	}
	if _, offset := now.Zone(); offset == 0 {
		return "UTC"
	}
	if strings.HasPrefix(name, "Etc/") {
		return name
	}
	return now.Format("-07:00")
}

// systemZonePath is where the system's zone file points, since package time calls that zone only "Local".
var systemZonePath = sync.OnceValue(func() string {
	path, _ := os.Readlink("/etc/localtime")
	return path
})

// localToInstant returns the instant at which a zone's clocks show what wall
// shows in UTC: https://tc39.es/ecma262/#sec-utc-t. A skipped or repeated time
// takes the offset before the change, where time.Date may take either.
func localToInstant(wall time.Time, zone *time.Location) time.Time {
	if zone == time.UTC {
		return wall
	}
	offsetAt := func(t time.Time) time.Duration {
		_, offset := t.In(zone).Zone()
		return time.Duration(offset) * time.Second
	}
	before := offsetAt(wall.Add(-24 * time.Hour))
	if found := offsetAt(wall.Add(-before)); found != before && offsetAt(wall.Add(-found)) == found {
		return wall.Add(-found).In(zone)
	}
	return wall.Add(-before).In(zone)
}

// dateproto_setMilliseconds goes through local time like the other setters, which matters around a change of offset.
//
//goja:replace
func (r *Runtime) dateproto_setMilliseconds(call FunctionCall) Value {
	const yearArgument = -6 // the milliseconds are argument 0, and the year is six fields earlier
	date := requireSlots[*dateObject](r, call.This, "Date.prototype.setMilliseconds")
	wasSet := date.isSet()
	t, valid := _dateSetFullYear(date.time(), call, yearArgument, false)
	switch {
	case !wasSet:
		return _NaN
	case !valid:
		date.unset()
		return _NaN
	}
	return date.setTime(t)
}
