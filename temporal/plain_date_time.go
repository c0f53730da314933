package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

func init() {
	plainDateTime = valueType{kind: native.PlainDateTime, fields: dateFields | timeFields, convert: toPlainDateTime}
	plainDateTime.define(3, constructPlainDateTime, []goja.Member{plainDateTime.compare()}, plainDateTimePrototype())
}

// toPlainDateTime implements https://tc39.es/proposal-temporal/#sec-temporal-totemporaldatetime.
func toPlainDateTime(r *goja.Runtime, item, options goja.Value) native.Value {
	v := plainDateTime.convertItem(r, item, options, native.ZonedDateTime, native.PlainDate)
	if v.Kind == native.PlainDate {
		return combine(r, v, undefined) // the first date's midnight is out of range
	}
	return wallClock(v)
}

// combine returns the PlainDateTime at a time of day on v's date, or at midnight if the time is undefined.
func combine(r *goja.Runtime, v native.Value, time goja.Value) native.Value {
	var t native.Time
	if !goja.IsUndefined(time) {
		t = toPlainTime(r, time, undefined).Time
	}
	return try(v.At(t)).orThrow(r)
}

func withPlainTime(r *goja.Runtime, v native.Value, call goja.FunctionCall) native.Value {
	return combine(r, v, call.Argument(0))
}
