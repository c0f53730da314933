package temporal

/*
#include "temporal.h"
#cgo noescape plover_temporal_parse_zone
#cgo nocallback plover_temporal_parse_zone
#cgo noescape plover_temporal_parse_offset
#cgo nocallback plover_temporal_parse_offset
#cgo noescape plover_temporal_zone_id
#cgo nocallback plover_temporal_zone_id
#cgo noescape plover_temporal_primary_zone
#cgo nocallback plover_temporal_primary_zone
#cgo noescape plover_temporal_transition
#cgo nocallback plover_temporal_transition
#cgo noescape plover_temporal_hours_in_day
#cgo nocallback plover_temporal_hours_in_day
*/
import "C"

import (
	"fmt"
	"slices"
	"sync"
	"time"
)

// A Zone is an IANA time zone or a fixed offset. It means nothing outside this
// process. The zero value is no zone.
type Zone struct {
	name int32 // one more than the index of an IANA name, or offsetZone
	data int32 // the library's handle for the rules, or the offset in minutes
}

const offsetZone = -1

// zoneNames holds the IANA names by index.
var zoneNames = sync.OnceValue(func() (names []string) {
	for {
		var out C.Buffer
		if C.plover_temporal_zone_id(C.Zone{name: C.int32_t(len(names) + 1)}, &out).code != 0 {
			return names
		}
		names = append(names, contents(&out))
	}
})

// PrimaryZoneIDs returns the names of the IANA zones that are not aliases, sorted.
func PrimaryZoneIDs() []string {
	var ids []string
	for _, name := range zoneNames() {
		// A few names, such as Asia/Hanoi, have no rules in the database's main files.
		if zone, err := LookupZone(name); err == nil && zone.Primary() == zone {
			ids = append(ids, name)
		}
	}
	slices.Sort(ids)
	return ids
}

// LookupZone finds a zone by its IANA name, in any case, or by an offset such as "+05:30".
func LookupZone(id string) (zone Zone, err error) {
	err = failure(C.plover_temporal_parse_zone(chars(id), C.size_t(len(id)), true, zone.c()))
	return zone, err
}

// ParseZone reads a zone's identifier, or the zone of a date-time string.
func ParseZone(text string) (zone Zone, err error) {
	err = failure(C.plover_temporal_parse_zone(chars(text), C.size_t(len(text)), false, zone.c()))
	return zone, err
}

// ParseOffset reads a UTC offset and returns it in nanoseconds.
func ParseOffset(text string) (int64, error) {
	var out C.int64_t
	err := failure(C.plover_temporal_parse_offset(chars(text), C.size_t(len(text)), &out))
	return int64(out), err
}

// FormatOffset writes seconds east of UTC as ±HH:MM, followed by :SS if that is not zero.
func FormatOffset(seconds int32) string {
	sign := '+'
	if seconds < 0 {
		sign, seconds = '-', -seconds
	}
	text := fmt.Sprintf("%c%02d:%02d", sign, seconds/3600, seconds/60%60)
	if seconds%60 != 0 {
		text += fmt.Sprintf(":%02d", seconds%60)
	}
	return text
}

// IsOffset reports whether the zone is a fixed offset rather than an IANA zone.
func (z Zone) IsOffset() bool {
	return z.name == offsetZone
}

// String returns the zone's identifier, in the database's own case.
func (z Zone) String() string {
	switch z.name {
	case 0:
		return ""
	case offsetZone:
		return FormatOffset(z.data * 60)
	}
	return zoneNames()[z.name-1]
}

// locations maps an IANA Zone to its *time.Location.
var locations sync.Map

// Location returns the zone for package time, with the compiled-in rules.
func (z Zone) Location() (*time.Location, error) {
	if z.IsOffset() {
		return time.FixedZone(z.String(), int(z.data)*60), nil
	}
	if location, ok := locations.Load(z); ok {
		return location.(*time.Location), nil
	}
	var out C.Bytes
	if err := failure(C.plover_temporal_zone_data(*z.c(), &out)); err != nil {
		return nil, err
	}
	location, err := time.LoadLocationFromTZData(z.String(), C.GoBytes(out.data, C.int(out.length)))
	if err == nil {
		locations.Store(z, location)
	}
	return location, err
}

// Primary returns the zone that z is an alias of, or else z.
func (z Zone) Primary() Zone {
	var primary Zone
	if C.plover_temporal_primary_zone(*z.c(), primary.c()).code != 0 {
		return z
	}
	return primary
}

// Equal reports whether two zones are the same or aliases of one another.
func (z Zone) Equal(other Zone) bool {
	return z == other || z.name > 0 && z.Primary().name == other.Primary().name
}

// Transition returns a ZonedDateTime's next or previous change of offset, or the zero Value if there is none.
func (v Value) Transition(next bool) (result Value, err error) {
	err = failure(C.plover_temporal_transition(v.c(), C.bool(next), result.c()))
	return result, err
}

// HoursInDay returns the length of a ZonedDateTime's day.
func (v Value) HoursInDay() (float64, error) {
	var out C.double
	err := failure(C.plover_temporal_hours_in_day(v.c(), &out))
	return float64(out), err
}
