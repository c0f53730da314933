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

// offsetZoneOf returns the fixed zone with t's offset, in whole minutes.
func offsetZoneOf(t time.Time) (native.Zone, error) {
	return native.LookupZone(t.Format("-07:00"))
}
