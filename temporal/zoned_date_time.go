package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

func init() {
	zonedDateTime = valueType{
		kind:    native.ZonedDateTime,
		fields:  dateFields | timeFields | offsetField | zoneField | zoneIsRequired,
		convert: toZonedDateTime,
	}
	zonedDateTime.define(2, constructZonedDateTime, []goja.Member{zonedDateTime.compare()}, zonedDateTimePrototype())
}

// toZonedDateTime implements https://tc39.es/proposal-temporal/#sec-temporal-totemporalzoneddatetime.
func toZonedDateTime(r *goja.Runtime, item, options goja.Value) native.Value {
	return zonedDateTime.convertItem(r, item, options)
}

// wallClock returns the PlainDateTime that a ZonedDateTime shows, which is always in range.
func wallClock(v native.Value) native.Value {
	return native.Value{Kind: native.PlainDateTime, Date: v.Date, Time: v.Time, Calendar: v.Calendar}
}

// placeInZone returns the ZonedDateTime at a time of day on v's date, or at the day's start if the time is undefined.
func placeInZone(r *goja.Runtime, v native.Value, time goja.Value, zone native.Zone) native.Value {
	local := v.PlainDate()
	if !goja.IsUndefined(time) {
		local = combine(r, v, time)
	}
	return try(local.Resolve(zone, native.Options{})).orThrow(r)
}

func withTimeZone(r *goja.Runtime, v native.Value, call goja.FunctionCall) native.Value {
	return try(v.In(toTimeZone(r, call.Argument(0)))).orThrow(r)
}
