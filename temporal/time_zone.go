package temporal

import (
	"time"

	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// toTimeZone implements https://tc39.es/proposal-temporal/#sec-temporal-totemporaltimezoneidentifier.
func toTimeZone(r *goja.Runtime, v goja.Value) native.Zone {
	if value, ok := ValueOf(v); ok && value.Kind == native.ZonedDateTime {
		return value.Zone
	}
	text := requireString(r, v, "timeZone")
	return try(native.ParseZone(text)).orThrowFor(r, text)
}

// systemZone remembers what the runtime's location was last found to be.
type systemZone struct {
	location *time.Location
	zone     native.Zone
}

// SystemTimeZone returns the runtime's time zone, which Runtime.SetTimeZone
// sets, under its primary name. A location that is not an IANA zone is taken
// as its present offset.
func SystemTimeZone(r *goja.Runtime) native.Zone {
	cached := goja.StateOf[systemZone](r)
	if location := r.TimeZone(); cached.location != location {
		zone, err := native.LookupZone(r.TimeZoneID())
		if err != nil {
			zone = try(offsetZoneOf(time.Now().In(location))).orThrow(r)
		}
		*cached = systemZone{location, zone.Primary()}
	}
	return cached.zone
}

// offsetZoneOf returns the fixed zone with t's offset, in whole minutes.
func offsetZoneOf(t time.Time) (native.Zone, error) {
	return native.LookupZone(t.Format("-07:00"))
}
