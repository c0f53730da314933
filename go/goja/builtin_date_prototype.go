package goja

import (
	"fmt"
	"math"
	"time"
)

const (
	dateOnlyLayout    = "Mon Jan 02 2006"
	timeOnlyLayout    = "15:04:05 GMT-0700 (MST)"
	dateAndTimeLayout = dateOnlyLayout + " " + timeOnlyLayout
)

// A dateClock is whether a method works in local time or in UTC. It is part of the method's name.
type dateClock string

const localClock, utcClock dateClock = "", "UTC"

func (c dateClock) read(r *Runtime, instant int64) int64 {
	if c == utcClock {
		return instant
	}
	return instant + r.dateZone().offsetAt(instant)
}

func (c dateClock) instantOf(r *Runtime, f dateFields) float64 {
	if c == utcClock {
		return f.milliseconds()
	}
	return r.dateZone().instantOf(f.milliseconds())
}

func dateMethod(name string, f func(r *Runtime, d *dateObject, call FunctionCall) Value) NativeFunc {
	name = "Date.prototype." + name
	return func(r *Runtime, call FunctionCall) Value {
		return f(r, requireSlots[*dateObject](r, call.This, name), call)
	}
}

// dateReader is a method that gives invalid for a date that is not valid.
func dateReader(name string, invalid Value, read func(r *Runtime, instant int64) Value) NativeFunc {
	return dateMethod(name, func(r *Runtime, d *dateObject, _ FunctionCall) Value {
		if !d.isSet() {
			return invalid
		}
		return read(r, d.msec)
	})
}

// dateSetter sets up to count fields from first on, as https://tc39.es/ecma262/#sec-date.prototype.sethours does.
func dateSetter(name string, clock dateClock, first, count int) NativeFunc {
	return dateMethod(name, func(r *Runtime, d *dateObject, call FunctionCall) Value {
		var f dateFields
		wasSet := d.isSet()
		if wasSet {
			f = fieldsOf(clock.read(r, d.msec))
		} else {
			f = fieldsOf(0)
		}
		for i := range min(max(len(call.Arguments), 1), count) {
			f[first+i] = ToNumber(call.Argument(i))
		}
		if !wasSet && first != yearField {
			return _NaN
		}
		if name == "setYear" {
			f[yearField] = fullYear(f[yearField])
		}
		return d.set(clock.instantOf(r, f))
	})
}

func describeDateFields(t *objectTemplate, clock dateClock) {
	getter := func(name string, field func(time.Time) int) {
		name = "get" + string(clock) + name
		t.builtIn(name, 0, dateReader(name, _NaN, func(r *Runtime, instant int64) Value {
			return intToValue(int64(field(time.UnixMilli(clock.read(r, instant)).UTC())))
		}))
	}
	getter("Day", func(t time.Time) int { return int(t.Weekday()) })
	for i, field := range []struct {
		name string
		get  func(time.Time) int
	}{
		{"FullYear", time.Time.Year},
		{"Month", func(t time.Time) int { return int(t.Month()) - 1 }},
		{"Date", time.Time.Day},
		{"Hours", time.Time.Hour},
		{"Minutes", time.Time.Minute},
		{"Seconds", time.Time.Second},
		{"Milliseconds", func(t time.Time) int { return t.Nanosecond() / 1e6 }},
	} {
		getter(field.name, field.get)
		name, last := "set"+string(clock)+field.name, millisecondField
		if i <= dayField {
			last = dayField
		}
		t.builtIn(name, last-i+1, dateSetter(name, clock, i, last-i+1))
	}
}

func describeDateTexts(t *objectTemplate) {
	for _, format := range [][2]string{
		{"toString", dateAndTimeLayout}, {"toDateString", dateOnlyLayout}, {"toTimeString", timeOnlyLayout},
		{"toLocaleString", "01/02/2006, 15:04:05"}, {"toLocaleDateString", "01/02/2006"}, {"toLocaleTimeString", "15:04:05"},
	} {
		t.builtIn(format[0], 0, dateReader(format[0], stringInvalidDate, func(r *Runtime, instant int64) Value {
			return newStringValue(time.UnixMilli(instant).In(r.dateZone().rules).Format(format[1]))
		}))
	}
	inUTC := sharedBuiltIn("Date", "toUTCString", 0, dateReader("toUTCString", stringInvalidDate, func(_ *Runtime, instant int64) Value {
		return asciiString(time.UnixMilli(instant).UTC().Format("Mon, 02 Jan 2006 15:04:05 GMT"))
	}))
	t.lazy("toUTCString", inUTC)
	t.lazy("toGMTString", inUTC)
	t.builtIn("toISOString", 0, dateMethod("toISOString", dateToISOString))
	t.builtIn("toJSON", 1, dateToJSON)
}

func dateToISOString(r *Runtime, d *dateObject, _ FunctionCall) Value {
	const afterYear = "-01-02T15:04:05.000Z"
	if !d.isSet() {
		panic(r.NewRangeError("Invalid time value"))
	}
	t := time.UnixMilli(d.msec).UTC()
	if year := t.Year(); year < 0 || year > 9999 {
		return asciiString(fmt.Sprintf("%+07d", year) + t.Format(afterYear))
	}
	return asciiString(t.Format("2006" + afterYear))
}

// dateToJSON implements https://tc39.es/ecma262/#sec-date.prototype.tojson.
func dateToJSON(r *Runtime, call FunctionCall) Value {
	o := call.This.ToObject(r)
	if f, ok := o.toPrimitiveNumber().(valueFloat); ok && (math.IsNaN(float64(f)) || math.IsInf(float64(f), 0)) {
		return _null
	}
	return r.Invoke(o, "toISOString")
}

// dateToPrimitive implements https://tc39.es/ecma262/#sec-date.prototype-%symbol.toprimitive%.
func dateToPrimitive(r *Runtime, call FunctionCall) Value {
	o, ok := call.This.(*Object)
	switch hint := call.Argument(0); {
	case !ok:
		panic(r.incompatibleReceiver("Date.prototype[Symbol.toPrimitive]"))
	case hint.StrictEquals(hintNumber):
		return o.ordinaryToPrimitiveNumber()
	case hint.StrictEquals(hintString), hint.StrictEquals(hintDefault):
		return o.ordinaryToPrimitiveString()
	default:
		panic(r.NewTypeError("Invalid hint: %s", describeValue(hint)))
	}
}

var datePrototypeTemplate template

func init() {
	datePrototypeTemplate.describe = func(t *objectTemplate) {
		t.prototypeOf((*Runtime).getDate)
		describeDateTexts(t)
		describeDateFields(t, localClock)
		describeDateFields(t, utcClock)
		for _, name := range []string{"valueOf", "getTime"} {
			t.builtIn(name, 0, dateMethod(name, func(_ *Runtime, d *dateObject, _ FunctionCall) Value { return d.value() }))
		}
		t.builtIn("setTime", 1, dateMethod("setTime", func(_ *Runtime, d *dateObject, call FunctionCall) Value {
			return d.set(ToNumber(call.Argument(0)))
		}))
		t.builtIn("getTimezoneOffset", 0, dateReader("getTimezoneOffset", _NaN, func(r *Runtime, instant int64) Value {
			return floatToValue(float64(-r.dateZone().offsetAt(instant)) / msPerMinute)
		}))
		t.builtIn("getYear", 0, dateReader("getYear", _NaN, func(r *Runtime, instant int64) Value {
			return floatToValue(fieldsOf(localClock.read(r, instant))[yearField] - 1900)
		}))
		t.builtIn("setYear", 1, dateSetter("setYear", localClock, yearField, 1))
		t.putSym(SymToPrimitive, func(r *Runtime) Value {
			return valueProp(r.NewFunction("[Symbol.toPrimitive]", 1, dateToPrimitive), false, false, true)
		})
	}
}

func (r *Runtime) getDatePrototype() *Object {
	return datePrototypeTemplate.object(r, &r.global.DatePrototype)
}
