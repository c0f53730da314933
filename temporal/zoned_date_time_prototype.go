package temporal

import (
	"slices"

	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-properties-of-the-temporal-zoneddatetime-prototype-object
func zonedDateTimePrototype() []goja.Member {
	t := &zonedDateTime
	return slices.Concat(t.dateGetters(), t.timeGetters(), t.epochGetters(), t.arithmetic(), []goja.Member{
		t.getter("timeZoneId", func(_ *goja.Runtime, v *native.Value) goja.Value {
			return goja.StringValue(v.Zone.String())
		}),
		t.getter("hoursInDay", func(r *goja.Runtime, v *native.Value) goja.Value {
			return goja.NumberValue(try(v.HoursInDay()).orThrow(r))
		}),
		t.getter("offsetNanoseconds", func(_ *goja.Runtime, v *native.Value) goja.Value {
			return goja.IntValue(int64(v.Offset) * 1e9)
		}),
		t.getter("offset", func(_ *goja.Runtime, v *native.Value) goja.Value {
			return goja.StringValue(native.FormatOffset(v.Offset))
		}),
		t.with(),
		t.deriver("withPlainTime", 0, func(r *goja.Runtime, v native.Value, call goja.FunctionCall) native.Value {
			return placeInZone(r, v, call.Argument(0), v.Zone)
		}),
		t.deriver("withTimeZone", 1, withTimeZone),
		t.deriver("withCalendar", 1, withCalendar),
		t.round(),
		t.toString((*options).readCalendarName, (*options).readFractionalSecondDigits, (*options).readShowOffset,
			(*options).readModeAndUnit, (*options).readTimeZoneName),
		t.deriver("startOfDay", 0, func(r *goja.Runtime, v native.Value, _ goja.FunctionCall) native.Value {
			return placeInZone(r, v, undefined, v.Zone)
		}),
		t.method("getTimeZoneTransition", 1, getTimeZoneTransition),
		t.projection("toInstant", native.Value.Instant),
		t.projection("toPlainDate", native.Value.PlainDate),
		t.projection("toPlainTime", native.Value.PlainTime),
		t.projection("toPlainDateTime", wallClock),
	})
}

// https://tc39.es/proposal-temporal/#sec-temporal.zoneddatetime.prototype.gettimezonetransition
func getTimeZoneTransition(r *goja.Runtime, v native.Value, call goja.FunctionCall) goja.Value {
	o := requiredOptionsOf(r, call.Argument(0), "direction")
	direction := o.choice("direction", -1, "next", "previous")
	if direction < 0 {
		panic(r.NewRangeError("direction is required"))
	}
	transition := try(v.Transition(direction == 0)).orThrow(r)
	if transition.Kind == native.None {
		return goja.Null()
	}
	return newValue(r, transition)
}
