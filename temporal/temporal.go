// Package temporal adds the Temporal built-ins to a goja runtime.
//
// The code here reads arguments in the specification's order, and package
// native/temporal does the arithmetic. Each type has a file for its operations,
// one for its constructor and one for its prototype.
package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// Enable defines the global Temporal and Date.prototype.toTemporalInstant.
// Nothing is created until a script uses it.
func Enable(r *goja.Runtime) {
	r.Install(&extension)
}

var extension = goja.Extension{
	Globals:       []goja.Member{goja.Lazy("Temporal", namespace.Object)},
	DatePrototype: []goja.Member{goja.Method("toTemporalInstant", 0, dateToTemporalInstant)},
	Setup:         ShareZoneRules,
}

var namespace = goja.Namespace{Members: []goja.Member{
	goja.Lazy("Now", now.Object),
	goja.Lazy("Duration", durationClass.Constructor),
	goja.Lazy("Instant", instant.class.Constructor),
	goja.Lazy("PlainDate", plainDate.class.Constructor),
	goja.Lazy("PlainDateTime", plainDateTime.class.Constructor),
	goja.Lazy("PlainMonthDay", plainMonthDay.class.Constructor),
	goja.Lazy("PlainTime", plainTime.class.Constructor),
	goja.Lazy("PlainYearMonth", plainYearMonth.class.Constructor),
	goja.Lazy("ZonedDateTime", zonedDateTime.class.Constructor),
	goja.ToStringTag("Temporal"),
}}

// https://tc39.es/proposal-temporal/#sec-date.prototype.totemporalinstant
func dateToTemporalInstant(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	milliseconds, ok := goja.TimeValue(call.This)
	if !ok {
		panic(r.NewTypeError("Method toTemporalInstant called on an incompatible receiver"))
	}
	return newValue(r, instantFromMilliseconds(r, milliseconds))
}

// ValueOf returns the contents of a Temporal object other than a Duration, and reports whether v is one.
func ValueOf(v goja.Value) (native.Value, bool) {
	if slot := goja.SlotOf[valueSlot](v); slot != nil {
		return slot.Value, true
	}
	return native.Value{}, false
}

// DurationOf returns the fields of a Temporal.Duration, and reports whether v is one.
func DurationOf(v goja.Value) (native.Duration, bool) {
	if slot := goja.SlotOf[durationSlot](v); slot != nil {
		return slot.Duration, true
	}
	return native.Duration{}, false
}

// A LocaleFormatter is the body of every toLocaleString method. The receiver
// has been checked: either ValueOf or DurationOf accepts it.
type LocaleFormatter func(r *goja.Runtime, this, locales, options goja.Value) goja.Value

// SetLocaleFormatter sets what toLocaleString does, before or after Enable.
// Without a formatter it gives the same as toString.
func SetLocaleFormatter(r *goja.Runtime, format LocaleFormatter) {
	*goja.StateOf[LocaleFormatter](r) = format
}
