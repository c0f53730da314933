package temporal

import (
	"slices"

	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-properties-of-the-temporal-plaindatetime-prototype-object
func plainDateTimePrototype() []goja.Member {
	t := &plainDateTime
	return slices.Concat(t.dateGetters(), t.timeGetters(), t.arithmetic(), []goja.Member{
		t.with(),
		t.deriver("withPlainTime", 0, withPlainTime),
		t.deriver("withCalendar", 1, withCalendar),
		t.round(),
		t.toString((*options).readCalendarName, (*options).readPrecision),
		t.deriver("toZonedDateTime", 1, plainDateTimeToZonedDateTime),
		t.projection("toPlainDate", native.Value.PlainDate),
		t.projection("toPlainTime", native.Value.PlainTime),
	})
}

// https://tc39.es/proposal-temporal/#sec-temporal.plaindatetime.prototype.tozoneddatetime
func plainDateTimeToZonedDateTime(r *goja.Runtime, v native.Value, call goja.FunctionCall) native.Value {
	zone := toTimeZone(r, call.Argument(0))
	o := optionsOf(r, call.Argument(1))
	o.readDisambiguation()
	return try(v.Resolve(zone, o.Options)).orThrow(r)
}
