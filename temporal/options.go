package temporal

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// options reads an options argument. Each method reads one property, or several
// in alphabetical order, into its part of the native options.
type options struct {
	native.Options

	r      *goja.Runtime
	object *goja.Object // nil if there are no options

	// A string given instead of an object stands for one property.
	shorthandName string
	shorthand     goja.Value
}

// optionsOf implements https://tc39.es/proposal-temporal/#sec-getoptionsobject.
func optionsOf(r *goja.Runtime, v goja.Value) options {
	if goja.IsUndefined(v) {
		return options{r: r}
	}
	return options{r: r, object: requireObject(r, v, "options")}
}

// requiredOptionsOf reads an argument that is either options or the value of the named one.
func requiredOptionsOf(r *goja.Runtime, v goja.Value, name string) options {
	if goja.IsString(v) {
		return options{r: r, shorthandName: name, shorthand: v}
	}
	if _, ok := v.(*goja.Object); !ok {
		panic(r.NewTypeError("A %s or an options object is required", name))
	}
	return optionsOf(r, v)
}

func (o *options) get(name string) goja.Value {
	if o.object != nil {
		return goja.Get(o.object, name)
	}
	if name == o.shorthandName {
		return o.shorthand
	}
	return undefined
}

// choice returns the index of an option's value among the choices, or fallback if it is absent.
func (o *options) choice(name string, fallback int, choices ...string) int {
	v := o.get(name)
	if goja.IsUndefined(v) {
		return fallback
	}
	text := goja.ToString(v).String()
	i := slices.Index(choices, text)
	if i < 0 {
		panic(o.r.NewRangeError("%s must be one of %s, not %.100q", name, strings.Join(choices, ", "), text))
	}
	return i
}

// The choices below are in the order of the native constants.

var unitNames = []string{
	"auto", "nanosecond", "microsecond", "millisecond", "second", "minute", "hour", "day", "week", "month", "year",
}

// unit implements https://tc39.es/proposal-temporal/#sec-temporal-gettemporalunitvaluedoption.
// Whether the unit suits the operation is checked once all options are read.
func (o *options) unit(name string) native.Unit {
	v := o.get(name)
	if goja.IsUndefined(v) {
		return native.UnitUnset
	}
	text := goja.ToString(v).String()
	i := slices.Index(unitNames, strings.TrimSuffix(text, "s"))
	if i < 0 || text == "autos" {
		panic(o.r.NewRangeError("%s must be a unit of time, not %.100q", name, text))
	}
	return native.UnitAuto + native.Unit(i)
}

func (o *options) readOverflow() {
	o.Overflow = native.Overflow(o.choice("overflow", 0, "constrain", "reject"))
}

func (o *options) readDisambiguation() {
	o.Disambiguation = native.Disambiguation(o.choice("disambiguation", 0, "compatible", "earlier", "later", "reject"))
}

func (o *options) readOffset(fallback native.OffsetUse) {
	o.Offset = native.OffsetUse(o.choice("offset", int(fallback), "reject", "prefer", "use", "ignore"))
}

func (o *options) readCalendarName() {
	o.ShowCalendar = native.Show(o.choice("calendarName", 0, "auto", "never", "critical", "always"))
}

func (o *options) readShowOffset() {
	o.ShowOffset = native.Show(o.choice("offset", 0, "auto", "never"))
}

func (o *options) readTimeZoneName() {
	o.ShowZone = native.Show(o.choice("timeZoneName", 0, "auto", "never", "critical"))
}

// readFractionalSecondDigits implements https://tc39.es/proposal-temporal/#sec-temporal-gettemporalfractionalseconddigitsoption.
func (o *options) readFractionalSecondDigits() {
	const name = "fractionalSecondDigits"
	switch v := o.get(name); {
	case goja.IsNumber(v):
		n := v.ToFloat()
		if !(n >= 0 && n < 10) {
			panic(o.r.NewRangeError("%s must be between 0 and 9", name))
		}
		o.Digits = native.FixedDigits(int(n))
	case !goja.IsUndefined(v) && goja.ToString(v).String() != "auto":
		panic(o.r.NewRangeError("%s must be a number or \"auto\"", name))
	}
}

// readModeAndUnit reads roundingMode and smallestUnit.
func (o *options) readModeAndUnit() {
	o.RoundingMode = native.RoundingMode(1 + o.choice("roundingMode", -1,
		"ceil", "floor", "expand", "trunc", "halfCeil", "halfFloor", "halfExpand", "halfTrunc", "halfEven"))
	o.SmallestUnit = o.unit("smallestUnit")
}

// readRounding reads roundingIncrement, roundingMode and smallestUnit.
func (o *options) readRounding() {
	const name = "roundingIncrement"
	o.Increment = uint32(within(o.r, toIntegerOr(o.r, o.get(name), name, 1), 1, 1e9, name))
	o.readModeAndUnit()
}

// readPrecision reads fractionalSecondDigits, roundingMode and smallestUnit.
func (o *options) readPrecision() {
	o.readFractionalSecondDigits()
	o.readModeAndUnit()
}
