package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// A fieldSet is the properties that are read from a property bag.
type fieldSet uint8

const (
	yearFields     fieldSet = 1 << iota // year, and era and eraYear if the calendar has eras
	monthFields                         // month and monthCode
	dayField                            // day
	timeFields                          // hour to nanosecond
	offsetField                         // offset
	zoneField                           // timeZone
	zoneIsRequired                      // a missing timeZone is an error

	dateFields = yearFields | monthFields | dayField
)

// A bag is what was read from a property bag.
type bag struct {
	native.Fields
	zone native.Zone
}

// readBag implements https://tc39.es/proposal-temporal/#sec-temporal-preparecalendarfields.
// Properties are read in alphabetical order, and each is converted before the next is read.
func readBag(r *goja.Runtime, item *goja.Object, calendar native.Calendar, set fieldSet) (b bag) {
	get := func(group fieldSet, name string) (goja.Value, bool) {
		if set&group == 0 {
			return nil, false
		}
		v := goja.Get(item, name)
		return v, !goja.IsUndefined(v)
	}
	number := func(group fieldSet, name string, field native.Field) {
		if v, ok := get(group, name); ok {
			n := toInteger(r, v, name)
			if n < 1 && (field == native.FieldDay || field == native.FieldMonth) {
				panic(r.NewRangeError("%s must be positive", name))
			}
			b.SetNumber(field, n)
		}
	}

	number(dayField, "day", native.FieldDay)
	if calendar.HasEras() {
		if v, ok := get(yearFields, "era"); ok {
			b.SetEra(goja.ToString(v).String())
		}
		number(yearFields, "eraYear", native.FieldEraYear)
	}
	number(timeFields, "hour", native.FieldHour)
	number(timeFields, "microsecond", native.FieldMicrosecond)
	number(timeFields, "millisecond", native.FieldMillisecond)
	number(timeFields, "minute", native.FieldMinute)
	number(monthFields, "month", native.FieldMonth)
	if v, ok := get(monthFields, "monthCode"); ok {
		b.SetMonthCode(toMonthCode(r, v))
	}
	number(timeFields, "nanosecond", native.FieldNanosecond)
	if v, ok := get(offsetField, "offset"); ok {
		b.SetOffset(toOffsetString(r, v))
	}
	number(timeFields, "second", native.FieldSecond)
	if v, ok := get(zoneField, "timeZone"); ok {
		b.zone = toTimeZone(r, v)
	} else if set&zoneIsRequired != 0 {
		panic(r.NewTypeError("timeZone is required"))
	}
	number(yearFields, "year", native.FieldYear)
	return b
}

func (b *bag) requireAny(r *goja.Runtime) {
	if b.Empty() {
		panic(r.NewTypeError("The object has none of the expected date or time properties"))
	}
}

// requirePartial implements https://tc39.es/proposal-temporal/#sec-temporal-ispartialtemporalobject, and throws for false.
func requirePartial(r *goja.Runtime, v goja.Value) *goja.Object {
	item := requireObject(r, v, "The argument of with")
	if value, ok := ValueOf(v); ok && value.Kind != native.Instant {
		panic(r.NewTypeError("with takes a plain object, not a Temporal.%v", value.Kind))
	}
	for _, name := range [...]string{"calendar", "timeZone"} {
		if !goja.IsUndefined(goja.Get(item, name)) {
			panic(r.NewTypeError("with cannot change the %s", name))
		}
	}
	return item
}

// toMonthCode implements https://tc39.es/proposal-temporal/#sec-temporal-parsemonthcode.
func toMonthCode(r *goja.Runtime, v goja.Value) string {
	code := requireString(r, goja.ToPrimitive(v, goja.HintString), "monthCode")
	wellFormed := (len(code) == 3 || len(code) == 4 && code[3] == 'L') &&
		code[0] == 'M' && code[1]-'0' < 10 && code[2]-'0' < 10
	if !wellFormed || code == "M00" {
		panic(r.NewRangeError("%.100q is not a month code", code))
	}
	return code
}

// toOffsetString implements https://tc39.es/proposal-temporal/#sec-temporal-tooffsetstring.
func toOffsetString(r *goja.Runtime, v goja.Value) string {
	offset := requireString(r, goja.ToPrimitive(v, goja.HintString), "offset")
	try(native.ParseOffset(offset)).orThrowFor(r, offset)
	return offset
}
