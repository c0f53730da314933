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

// TimeZoneID names the runtime's time zone: an IANA name such as "Europe/Paris"
// or "UTC", or an offset such as "+05:30" if the zone is fixed or has no name.
// The name is the host's, and is neither checked nor canonicalised.
func (r *Runtime) TimeZoneID() string {
	zone := r.TimeZone()
	name := zone.String()
	if name == "Local" {
		name = systemZonePath()
	}
	if _, after, ok := strings.Cut(name, "zoneinfo/"); ok {
		name = after
	}
	// Any instant tells whether a zone is fixed, and reading the runtime's clock may advance it.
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
