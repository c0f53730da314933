package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// durationSlot is the internal slot of a Temporal.Duration.
type durationSlot struct {
	native.Duration
}

var durationClass goja.Class

func init() {
	durationClass = goja.Class{
		Name:      "Duration",
		Construct: constructDuration,
		Statics:   durationStatics(),
		Members:   durationPrototype(),
	}
}

// durationFieldNames is indexed as a native.Duration is.
var durationFieldNames = [...]string{
	"years", "months", "weeks", "days", "hours", "minutes", "seconds", "milliseconds", "microseconds", "nanoseconds",
}

var alphabeticalDurationFields = [...]int{
	native.Days, native.Hours, native.Microseconds, native.Milliseconds, native.Minutes,
	native.Months, native.Nanoseconds, native.Seconds, native.Weeks, native.Years,
}

// newDuration wraps a valid duration in an object.
func newDuration(r *goja.Runtime, d native.Duration) *goja.Object {
	return goja.NewSlotObject(r, durationClass.Prototype(r), durationSlot{d})
}

// ToDuration converts a Temporal.Duration, a string or a property bag, and throws as a built-in does:
// https://tc39.es/proposal-temporal/#sec-temporal-totemporalduration. It works without Enable.
func ToDuration(r *goja.Runtime, item goja.Value) native.Duration {
	if d, ok := DurationOf(item); ok {
		return d
	}
	if object, ok := item.(*goja.Object); ok {
		return mergeDuration(r, native.Duration{}, object)
	}
	text := requireText(r, item, "Duration")
	return try(native.ParseDuration(text)).orThrowFor(r, text)
}

// mergeDuration replaces the fields of d that a property bag has:
// https://tc39.es/proposal-temporal/#sec-temporal-totemporalpartialdurationrecord.
func mergeDuration(r *goja.Runtime, d native.Duration, item *goja.Object) native.Duration {
	found := false
	for _, i := range alphabeticalDurationFields {
		if v := goja.Get(item, durationFieldNames[i]); !goja.IsUndefined(v) {
			d[i] = requireIntegral(r, goja.ToNumber(v), durationFieldNames[i])
			found = true
		}
	}
	if !found {
		panic(r.NewTypeError("The object has none of a duration's properties, such as days or hours"))
	}
	check(r, d.Check())
	return d
}

// relativeTo returns a PlainDate, a ZonedDateTime or the zero value:
// https://tc39.es/proposal-temporal/#sec-temporal-gettemporalrelativetooption.
func (o *options) relativeTo() native.Value {
	r, v := o.r, o.get("relativeTo")
	if goja.IsUndefined(v) {
		return native.Value{}
	}
	item, ok := v.(*goja.Object)
	if !ok {
		text := requireString(r, v, "A relativeTo that is not an object")
		return try(native.Parse(native.None, text, native.Options{})).orThrowFor(r, text)
	}
	switch value, _ := ValueOf(v); value.Kind {
	case native.ZonedDateTime:
		return value
	case native.PlainDate, native.PlainDateTime:
		return value.PlainDate()
	}

	calendar := calendarOf(r, item)
	b := readBag(r, item, calendar, zonedDateTime.fields&^zoneIsRequired)
	kind := native.ZonedDateTime
	if b.zone == (native.Zone{}) {
		kind = native.PlainDate
	}
	return try(native.FromFields(kind, calendar, b.zone, &b.Fields, native.Options{})).orThrow(r)
}
