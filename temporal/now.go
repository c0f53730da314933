package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-temporal-now-object
var now = goja.Namespace{Members: []goja.Member{
	goja.Method("timeZoneId", 0, func(r *goja.Runtime, _ goja.FunctionCall) goja.Value {
		return goja.StringValue(SystemTimeZone(r).String())
	}),
	goja.Method("instant", 0, func(r *goja.Runtime, _ goja.FunctionCall) goja.Value {
		return newValue(r, systemInstant(r))
	}),
	nowMethod("plainDateTimeISO", wallClock),
	nowMethod("zonedDateTimeISO", func(v native.Value) native.Value { return v }),
	nowMethod("plainDateISO", native.Value.PlainDate),
	nowMethod("plainTimeISO", native.Value.PlainTime),
	goja.ToStringTag("Temporal.Now"),
}}

func systemInstant(r *goja.Runtime) native.Value {
	return try(native.InstantOf(r.Now())).orThrow(r)
}

// nowMethod describes a method that returns a part of the present time in a zone.
func nowMethod(name string, part func(native.Value) native.Value) goja.Member {
	return goja.Method(name, 0, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		var zone native.Zone
		if goja.IsUndefined(call.Argument(0)) {
			zone = SystemTimeZone(r)
		} else {
			zone = toTimeZone(r, call.Argument(0))
		}
		return newValue(r, part(try(systemInstant(r).In(zone)).orThrow(r)))
	})
}
