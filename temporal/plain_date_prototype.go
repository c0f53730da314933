package temporal

import (
	"slices"

	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-properties-of-the-temporal-plaindate-prototype-object
func plainDatePrototype() []goja.Member {
	t := &plainDate
	return slices.Concat(t.dateGetters(), t.arithmetic(), []goja.Member{
		reduction(native.PlainYearMonth),
		reduction(native.PlainMonthDay),
		t.with(),
		t.deriver("withCalendar", 1, withCalendar),
		t.deriver("toPlainDateTime", 0, withPlainTime),
		t.deriver("toZonedDateTime", 1, plainDateToZonedDateTime),
		t.toString((*options).readCalendarName),
	})
}

// reduction describes toPlainYearMonth or toPlainMonthDay.
func reduction(kind native.Kind) goja.Member {
	return plainDate.deriver("to"+kind.String(), 0, func(r *goja.Runtime, v native.Value, _ goja.FunctionCall) native.Value {
		return try(v.Reduce(kind)).orThrow(r)
	})
}

// https://tc39.es/proposal-temporal/#sec-temporal.plaindate.prototype.tozoneddatetime
func plainDateToZonedDateTime(r *goja.Runtime, v native.Value, call goja.FunctionCall) native.Value {
	if item, ok := call.Argument(0).(*goja.Object); ok {
		if zoneLike := goja.Get(item, "timeZone"); !goja.IsUndefined(zoneLike) {
			zone := toTimeZone(r, zoneLike)
			return placeInZone(r, v, goja.Get(item, "plainTime"), zone)
		}
	}
	return placeInZone(r, v, undefined, toTimeZone(r, call.Argument(0)))
}
