package temporal

import (
	"slices"

	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-properties-of-the-temporal-instant-prototype-object
func instantPrototype() []goja.Member {
	t := &instant
	return slices.Concat(t.epochGetters(), t.arithmetic(), []goja.Member{
		t.round(),
		t.method("toString", 0, instantToString),
		t.deriver("toZonedDateTimeISO", 1, withTimeZone),
	})
}

// https://tc39.es/proposal-temporal/#sec-temporal.instant.prototype.tostring
func instantToString(r *goja.Runtime, v native.Value, call goja.FunctionCall) goja.Value {
	o := optionsOf(r, call.Argument(0))
	o.readPrecision()
	zone := o.get("timeZone")
	// The unit is checked after the zone is read and before it is converted.
	if o.SmallestUnit == native.UnitAuto || o.SmallestUnit > native.UnitMinute {
		panic(r.NewRangeError("smallestUnit must be minute or smaller"))
	}
	if !goja.IsUndefined(zone) {
		v.Zone = toTimeZone(r, zone)
	}
	return format(r, v, o.Options)
}
