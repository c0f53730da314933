package intl

import (
	"math"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/datetime"
	"github.com/plover-js/plover/intl/internal/parts"
	native "github.com/plover-js/plover/native/temporal"
	"github.com/plover-js/plover/temporal"
)

// dateTimeFormat holds the internal slots of an Intl.DateTimeFormat.
type dateTimeFormat struct {
	locale  string
	options datetime.Options
	// kind says what to show of a time value.
	kind        datetime.Kind
	formatters  [datetime.KindCount]*datetime.Formatter // made when needed
	boundFormat *goja.Object
}

// formatter returns nil if the options ask for nothing that values of the kind have.
func (f *dateTimeFormat) formatter(vm *goja.Runtime, kind datetime.Kind) *datetime.Formatter {
	if f.formatters[kind] == nil {
		type formatterKey struct {
			options datetime.Options
			kind    datetime.Kind
		}
		f.formatters[kind] = cached(vm, formatterKey{f.options, kind}, func() *datetime.Formatter {
			return datetime.New(f.options, kind)
		})
	}
	return f.formatters[kind]
}

// formattable is a Temporal value or, if its Kind is None, a time value.
type formattable struct {
	native.Value
	timeValue float64
}

// toDateTimeFormattable implements https://tc39.es/proposal-temporal/#sec-todatetimeformattable.
func toDateTimeFormattable(v goja.Value) formattable {
	if value, ok := temporal.ValueOf(v); ok {
		return formattable{Value: value}
	}
	return formattable{timeValue: goja.ToNumber(v)}
}

// formattableOrNow reads the argument of format and formatToParts.
func formattableOrNow(vm *goja.Runtime, v goja.Value) formattable {
	if goja.IsUndefined(v) {
		return formattable{timeValue: float64(vm.Now().UnixMilli())}
	}
	return toDateTimeFormattable(v)
}

var temporalKinds = [...]datetime.Kind{
	native.Instant:        datetime.DateAndTime,
	native.ZonedDateTime:  datetime.ZonedDateTime,
	native.PlainDateTime:  datetime.PlainDateTime,
	native.PlainDate:      datetime.PlainDate,
	native.PlainTime:      datetime.PlainTime,
	native.PlainYearMonth: datetime.PlainYearMonth,
	native.PlainMonthDay:  datetime.PlainMonthDay,
}

// handle implements https://tc39.es/proposal-temporal/#sec-temporal-handledatetimevalue.
func (f *dateTimeFormat) handle(vm *goja.Runtime, x formattable) (formatter *datetime.Formatter, epochMs int64) {
	const maxTimeValue = 8.64e15
	switch x.Kind {
	case native.None:
		if math.IsNaN(x.timeValue) || math.Abs(x.timeValue) > maxTimeValue {
			panic(vm.NewRangeError("Invalid time value"))
		}
		return f.formatter(vm, f.kind), int64(x.timeValue)
	case native.ZonedDateTime:
		panic(vm.NewTypeError("Intl.DateTimeFormat cannot format a Temporal.ZonedDateTime: use its toLocaleString"))
	}
	return f.handleTemporal(vm, x.Value)
}

func (f *dateTimeFormat) handleTemporal(vm *goja.Runtime, v native.Value) (formatter *datetime.Formatter, epochMs int64) {
	if v.Kind.HasCalendar() {
		// A whole ISO date is a day in any calendar, but a part of one is not.
		isPartial := v.Kind == native.PlainYearMonth || v.Kind == native.PlainMonthDay
		if calendar := v.Calendar.String(); calendar != f.options.Calendar && (isPartial || calendar != "iso8601") {
			panic(vm.NewRangeError("Cannot format a Temporal.%v of the %s calendar in the %s calendar", v.Kind, calendar, f.options.Calendar))
		}
	}
	kind := temporalKinds[v.Kind]
	if formatter = f.formatter(vm, kind); formatter == nil {
		panic(vm.NewTypeError("The options ask for no field that a Temporal.%v has", v.Kind))
	}
	if !kind.IsPlain() {
		return formatter, v.EpochMilliseconds()
	}
	if v.Kind == native.PlainTime {
		v.Date = native.Date{Year: 1970, Month: 1, Day: 1}
	}
	return formatter, time.Date(int(v.Date.Year), time.Month(v.Date.Month), int(v.Date.Day),
		int(v.Time.Hour), int(v.Time.Minute), int(v.Time.Second), int(v.Time.Nanosecond), time.UTC).UnixMilli()
}

func (f *dateTimeFormat) format(vm *goja.Runtime, x formattable) goja.Value {
	formatter, epochMs := f.handle(vm, x)
	return goja.StringValue(formatter.Format(epochMs))
}

// rangeParts implements the steps that formatRange and formatRangeToParts share.
func (f *dateTimeFormat) rangeParts(vm *goja.Runtime, call goja.FunctionCall) []parts.Part {
	if goja.IsUndefined(call.Argument(0)) || goja.IsUndefined(call.Argument(1)) {
		panic(vm.NewTypeError("A range needs a start and an end"))
	}
	x := toDateTimeFormattable(call.Argument(0))
	y := toDateTimeFormattable(call.Argument(1))
	if x.Kind != y.Kind {
		panic(vm.NewTypeError("The ends of a range must be of the same type"))
	}
	formatter, start := f.handle(vm, x)
	_, end := f.handle(vm, y)
	return formatter.RangeParts(start, end)
}
