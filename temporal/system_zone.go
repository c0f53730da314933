package temporal

import (
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// systemZone remembers what the runtime's location was last found to be.
type systemZone struct {
	location *time.Location
	zone     native.Zone
}

// SystemTimeZone returns the runtime's time zone, which Runtime.SetTimeZone sets, under its primary name.
// A location that has no IANA name, such as a POSIX rule in TZ, is taken as a zone with the same
// changes of offset, or else as its present offset.
func SystemTimeZone(r *goja.Runtime) native.Zone {
	cached := goja.StateOf[systemZone](r)
	if location := r.TimeZone(); cached.location != location {
		zone, found := zoneOf(location)
		if !found {
			zone = try(offsetZoneOf(time.Now().In(location))).orThrow(r)
		}
		*cached = systemZone{location, zone.Primary()}
	}
	return cached.zone
}

// ShareZoneRules makes Date follow the compiled-in rules that Temporal and Intl do, and not the host's
// zone files. Enable calls it, and so does that of package intl.
func ShareZoneRules(r *goja.Runtime) {
	r.SetTimeZoneRules(func(location *time.Location) *time.Location {
		if zone, found := zoneOf(location); found && !zone.IsOffset() && !isFixed(location, zone) {
			if compiled, err := zone.Location(); err == nil {
				return compiled
			}
		}
		return location
	})
}

// isFixed reports whether location and zone have one and the same offset for ever, so that Date can keep the host's name for it.
func isFixed(location *time.Location, zone native.Zone) bool {
	start, end := time.Now().In(location).ZoneBounds()
	return start.IsZero() && end.IsZero() && zone.String() == goja.TimeZoneID(location)
}

// initialLocal is time.Local unless the host has replaced that.
var initialLocal = time.Local

func zoneOf(location *time.Location) (native.Zone, bool) {
	if location == initialLocal {
		// Package time takes a zone for UTC if the host has no file for it.
		if zone, err := native.LookupZone(strings.TrimPrefix(os.Getenv("TZ"), ":")); err == nil && !zone.IsOffset() {
			return zone, true
		}
	}
	if zone, err := native.LookupZone(goja.TimeZoneID(location)); err == nil {
		return zone, true
	}
	return zoneLike(location)
}

// offsetsOf samples a location through a whole cycle of the days of the week, at each change and just before.
func offsetsOf(location, changesOf *time.Location) (offsets []int) {
	first := time.Date(time.Now().Year()+1, 1, 1, 0, 0, 0, 0, time.UTC)
	for t := first; t.Year() < first.Year()+11; {
		for _, at := range []time.Time{t.Add(-time.Second), t} {
			_, offset := at.In(location).Zone()
			offsets = append(offsets, offset)
		}
		if _, end := t.In(changesOf).ZoneBounds(); end.After(t) {
			t = end
		} else {
			t = t.AddDate(0, 1, 0)
		}
	}
	return offsets
}

// likenesses maps the name of a location to the zone that was last found to be like it.
var likenesses sync.Map

// ruleZones are the database's own names for the commonest rules. They come before zones that only share them.
var ruleZones = []string{"EST5EDT", "CST6CDT", "MST7MDT", "PST8PDT", "WET", "CET", "EET"}

// zoneLike finds an IANA zone whose coming changes of offset are those of location.
func zoneLike(location *time.Location) (native.Zone, bool) {
	wanted := offsetsOf(location, location)
	if slices.Min(wanted) == slices.Max(wanted) {
		return native.Zone{}, false
	}
	matches := func(zone native.Zone) bool {
		rules, err := zone.Location()
		return err == nil && slices.Equal(offsetsOf(rules, location), wanted)
	}
	if zone, ok := likenesses.Load(location.String()); ok && matches(zone.(native.Zone)) {
		return zone.(native.Zone), true
	}
	for _, id := range append(slices.Clip(ruleZones), native.PrimaryZoneIDs()...) {
		if zone, err := native.LookupZone(id); err == nil && matches(zone) {
			likenesses.Store(location.String(), zone)
			return zone, true
		}
	}
	return native.Zone{}, false
}
