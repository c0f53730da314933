package goja

import (
	"math"
	"os"
	"strings"
	"sync"
	"time"
)

// SetTimeZone sets the local time zone of Date, Temporal and Intl in this
// runtime. The default, which nil restores, is time.Local, or the POSIX rule in TZ if it has one.
func (r *Runtime) SetTimeZone(zone *time.Location) {
	r.timeZone = zone
}

// TimeZone returns the runtime's local time zone.
func (r *Runtime) TimeZone() *time.Location {
	if r.timeZone == nil {
		return localZone()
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

// SetTimeZoneRules has Date follow the location that rules returns for the runtime's own. Temporal and
// Intl call it, so that the three agree whatever zone files the host has.
func (r *Runtime) SetTimeZoneRules(rules func(*time.Location) *time.Location) {
	r.agent().zone = dateZone{lookUp: rules}
}

// dateZone is what Date last learnt of the time zone.
type dateZone struct {
	lookUp func(*time.Location) *time.Location
	// rules stand for location.
	location, rules *time.Location
	// offset holds from start up to end. All are in milliseconds.
	start, end, offset int64
}

func (r *Runtime) dateZone() *dateZone {
	z := &r.agent().zone
	if location := r.TimeZone(); z.location != location {
		*z = dateZone{lookUp: z.lookUp, location: location, rules: location}
		if z.lookUp != nil {
			z.rules = z.lookUp(location)
		}
	}
	return z
}

// offsetAt returns the milliseconds by which local time is ahead at an instant.
func (z *dateZone) offsetAt(instant int64) int64 {
	if instant < z.start || instant >= z.end {
		t := time.UnixMilli(instant).In(z.rules)
		_, seconds := t.Zone()
		start, end := t.ZoneBounds()
		// Under a zone's closing rule, package time may give a start that is too early.
		z.start, z.end, z.offset = instant, math.MaxInt64, int64(seconds)*msPerSecond
		if start.IsZero() {
			z.start = math.MinInt64
		}
		if !end.IsZero() {
			z.end = end.UnixMilli()
		}
	}
	return z.offset
}

// instantOf implements https://tc39.es/ecma262/#sec-utc-t. A local time that is repeated or skipped
// takes the offset from before the change.
func (z *dateZone) instantOf(local float64) float64 {
	if !(math.Abs(local) <= maxTime+msPerDay) {
		return math.NaN()
	}
	wall := int64(local)
	offset := z.offsetAt(wall - msPerDay)
	if found := z.offsetAt(wall - offset); found != offset && z.offsetAt(wall-found) == found {
		offset = found
	}
	return float64(wall - offset)
}
