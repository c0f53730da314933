package goja

//goja:drop date.go date_parser.go builtin_date.go -- they know one zone, and accept impossible dates

import (
	"math"
	"reflect"
	"time"
)

const (
	msPerSecond = 1000
	msPerMinute = 60 * msPerSecond
	msPerHour   = 60 * msPerMinute
	msPerDay    = 24 * msPerHour
	// maxTime is the furthest that a time value can be from the epoch.
	maxTime = 100_000_000 * msPerDay

	// invalidTime stands for NaN.
	invalidTime = math.MinInt64
)

type dateObject struct {
	baseObject
	msec int64
}

func (*dateObject) isOrdinaryFor(propertyKey) bool { return true }

func (r *Runtime) newDate(timeValue float64, prototype *Object) *Object {
	d := &struct {
		handle Object // first, so that the host may set a finalizer on it
		dateObject
	}{}
	r.adopt(&d.handle, &d.dateObject, &d.baseObject, classDate, prototype)
	d.set(timeValue)
	return &d.handle
}

func (d *dateObject) isSet() bool { return d.msec != invalidTime }

// set applies https://tc39.es/ecma262/#sec-timeclip, and returns the new value.
func (d *dateObject) set(timeValue float64) Value {
	if d.msec = invalidTime; math.Abs(timeValue) <= maxTime {
		d.msec = int64(timeValue)
	}
	return d.value()
}

func (d *dateObject) value() Value {
	if !d.isSet() {
		return _NaN
	}
	return intToValue(d.msec)
}

func (d *dateObject) time() time.Time { return time.UnixMilli(d.msec).In(d.val.runtime.TimeZone()) }

func (d *dateObject) exportType() reflect.Type { return typeTime }

func (d *dateObject) export(*objectExportCtx) any {
	if !d.isSet() {
		return nil
	}
	return d.time()
}

// The places in dateFields.
const (
	yearField = iota
	monthField
	dayField
	hourField
	minuteField
	secondField
	millisecondField
)

// dateFields is a date and time of day, with January as month 0. Any field may be out of range.
type dateFields [millisecondField + 1]float64

func fieldsOf(ms int64) dateFields {
	t := time.UnixMilli(ms).UTC()
	year, month, day := t.Date()
	hour, minute, second := t.Clock()
	return dateFields{float64(year), float64(month - 1), float64(day), float64(hour), float64(minute), float64(second), float64(t.Nanosecond() / 1e6)}
}

// milliseconds implements https://tc39.es/ecma262/#sec-makedate of MakeDay and MakeTime.
// The conversions around products keep the compiler from fusing them.
func (f dateFields) milliseconds() float64 {
	for i, field := range f {
		if math.IsNaN(field) || math.IsInf(field, 0) {
			return math.NaN()
		}
		f[i] = math.Trunc(field)
	}
	year := f[yearField] + math.Floor(f[monthField]/12)
	if math.Abs(year) > 1e9 {
		return math.NaN()
	}
	month := (int(math.Mod(f[monthField], 12)) + 12) % 12
	first := time.Date(int(year), time.Month(month+1), 1, 0, 0, 0, 0, time.UTC).Unix() / (msPerDay / msPerSecond)
	clock := float64(f[hourField]*msPerHour) + float64(f[minuteField]*msPerMinute) + float64(f[secondField]*msPerSecond) + f[millisecondField]
	return float64((float64(first)+f[dayField]-1)*msPerDay) + clock
}

// fullYear implements https://tc39.es/ecma262/#sec-makefullyear.
func fullYear(year float64) float64 {
	if whole := math.Trunc(year); 0 <= whole && whole <= 99 {
		return 1900 + whole
	}
	return year
}

// millisecondsOf converts the arguments of Date.UTC, or of the constructor if there are several.
func millisecondsOf(args []Value) float64 {
	f := dateFields{yearField: math.NaN(), dayField: 1}
	for i, arg := range args[:min(len(args), len(f))] {
		f[i] = ToNumber(nilSafe(arg))
	}
	f[yearField] = fullYear(f[yearField])
	return f.milliseconds()
}

// constructDate implements https://tc39.es/ecma262/#sec-date.
func (r *Runtime) constructDate(args []Value, newTarget *Object) *Object {
	var timeValue float64
	switch len(args) {
	case 0:
		timeValue = float64(r.now().UnixMilli())
	case 1:
		timeValue = r.timeValueOf(argumentAt(args, 0))
	default:
		local := millisecondsOf(args)
		timeValue = r.dateZone().instantOf(local)
	}
	return r.newDate(timeValue, r.instancePrototype(newTarget, r.global.Date, (*Runtime).getDatePrototype))
}

func (r *Runtime) timeValueOf(v Value) float64 {
	if timeValue, isDate := TimeValue(v); isDate {
		return timeValue
	}
	v = toPrimitive(v)
	if text, ok := v.(String); ok {
		return r.parseDate(text)
	}
	return ToNumber(v)
}

func clippedTime(timeValue float64) Value { return new(dateObject).set(timeValue) }

var dateTemplate template

func init() {
	dateTemplate.describe = func(t *objectTemplate) {
		t.constructor("Date", 7, (*Runtime).getDatePrototype)
		t.builtIn("now", 0, func(r *Runtime, _ FunctionCall) Value { return intToValue(r.now().UnixMilli()) })
		t.builtIn("parse", 1, func(r *Runtime, call FunctionCall) Value {
			return clippedTime(r.parseDate(call.Argument(0).toString()))
		})
		t.builtIn("UTC", 7, func(_ *Runtime, call FunctionCall) Value { return clippedTime(millisecondsOf(call.Arguments)) })
	}
}

func (r *Runtime) getDate() *Object {
	return dateTemplate.function(r, &r.global.Date, func(r *Runtime, _ FunctionCall) Value {
		return newStringValue(r.now().In(r.dateZone().rules).Format(dateAndTimeLayout))
	}, (*Runtime).constructDate)
}

// TimeValue returns a Date's milliseconds since the epoch, which is NaN if the date is invalid. It reports whether v is a Date.
func TimeValue(v Value) (float64, bool) {
	if o, ok := v.(*Object); ok {
		if d, ok := o.self.(*dateObject); ok {
			if !d.isSet() {
				return _NaN.ToFloat(), true
			}
			return float64(d.msec), true
		}
	}
	return 0, false
}
