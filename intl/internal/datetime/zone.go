package datetime

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"github.com/plover-js/plover/intl/internal/cldr"
	"github.com/plover-js/plover/native/icu"
	"github.com/plover-js/plover/native/temporal"
)

var zoneTable = cldr.Open("zones")

// Zone is a time zone: Temporal's rules, so that the two always agree, and CLDR's facts for naming it.
type Zone struct {
	rules   temporal.Zone
	isFixed bool
	offset  int // if isFixed
	cldrID  string
	region  string
	periods []period
}

// period is a time during which a zone went by the names of a metazone, such as Europe_Central.
type period struct {
	metazone string
	from, to int64
	// daylight is the offset of daylight time where CLDR states it.
	daylight       int
	statesDaylight bool
}

// TimeZones returns the sorted primary identifiers of the IANA zones.
func TimeZones() []string { return temporal.PrimaryZoneIDs() }

// loadedZones is bounded by the number of IANA names and of whole-minute offsets.
var loadedZones sync.Map

var utc = sync.OnceValue(func() *Zone {
	zone, _ := LookupZone("UTC")
	return zone
})

// LookupZone finds a zone by its IANA name, in any case, or by an offset such as "+05:30".
func LookupZone(id string) (*Zone, bool) {
	rules, err := temporal.LookupZone(id)
	if err != nil {
		return nil, false
	}
	return ZoneOf(rules), true
}

// ZoneOf returns the same pointer for the same zone.
func ZoneOf(rules temporal.Zone) *Zone {
	zone, ok := loadedZones.Load(rules)
	if !ok {
		zone, _ = loadedZones.LoadOrStore(rules, newZone(rules))
	}
	return zone.(*Zone)
}

func newZone(rules temporal.Zone) *Zone {
	z, id := &Zone{rules: rules}, rules.String()
	if isUTC := rules.Primary().String() == "UTC"; isUTC || rules.IsOffset() {
		z.offset, z.isFixed = z.offsetAt(0), true
		if isUTC {
			id = "Etc/UTC"
		} else if z.offset == 0 {
			id = "Etc/GMT"
		}
	}
	data := zoneTable.Root()
	z.cldrID = cmp.Or(data.Get("alias/"+id), id)
	z.region = data.Get("region/" + z.cldrID)
	for text := range strings.SplitSeq(data.Get("periods/"+z.cldrID), "\t") {
		var p period
		// The last field is optional, so the count says more than the error.
		if count, _ := fmt.Sscan(text, &p.metazone, &p.from, &p.to, &p.daylight); count >= 3 {
			p.statesDaylight = count == 4
			z.periods = append(z.periods, p)
		}
	}
	return z
}

// String returns the zone's identifier, in the database's own case.
func (z *Zone) String() string { return z.rules.String() }

// offsetAt returns seconds east of UTC. Beyond Temporal's range it is the offset at the limit.
func (z *Zone) offsetAt(epochSeconds int64) int {
	const limit = 100_000_000 * msPerDay / msPerSecond
	if z.isFixed {
		return z.offset
	}
	local, err := temporal.Value{Kind: temporal.Instant, Seconds: min(max(epochSeconds, -limit), limit)}.In(z.rules)
	if err != nil {
		return 0
	}
	return int(local.Offset)
}

func (z *Zone) periodAt(epochSeconds int64) period {
	for _, p := range z.periods {
		if p.from <= epochSeconds && epochSeconds < p.to {
			return p
		}
	}
	return period{}
}

func (z *Zone) isDaylight(epochSeconds int64, offset int) bool {
	if z.isFixed {
		return false
	}
	if p := z.periodAt(epochSeconds); p.statesDaylight {
		return offset == p.daylight
	}
	daylight, ok := icu.DaylightOffset(z.cldrID, epochSeconds)
	return ok && offset == daylight
}

// hasDaylightNear reports whether the zone has daylight time within half a year.
func (z *Zone) hasDaylightNear(epochSeconds int64) bool {
	const stride = 46 * msPerDay / msPerSecond // shorter than any summer
	for _, strides := range []int64{0, 4, -4, 2, -2, 1, -1, 3, -3} {
		if at := epochSeconds + strides*stride; z.isDaylight(at, z.offsetAt(at)) {
			return true
		}
	}
	return false
}
