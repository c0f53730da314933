package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// toCalendar implements https://tc39.es/proposal-temporal/#sec-temporal-totemporalcalendaridentifier.
func toCalendar(r *goja.Runtime, v goja.Value) native.Calendar {
	if value, ok := ValueOf(v); ok && value.Kind.HasCalendar() {
		return value.Calendar
	}
	text := requireString(r, v, "calendar")
	return try(native.ParseCalendar(text)).orThrowFor(r, text)
}

// calendarOf implements https://tc39.es/proposal-temporal/#sec-temporal-gettemporalcalendarslotvaluewithisodefault.
func calendarOf(r *goja.Runtime, item *goja.Object) native.Calendar {
	if value, ok := ValueOf(item); ok && value.Kind.HasCalendar() {
		return value.Calendar
	}
	if v := goja.Get(item, "calendar"); !goja.IsUndefined(v) {
		return toCalendar(r, v)
	}
	return native.ISO
}

// calendarArgument reads a constructor's calendar, which can only be an identifier.
func calendarArgument(r *goja.Runtime, v goja.Value) native.Calendar {
	if goja.IsUndefined(v) {
		return native.ISO
	}
	id := requireString(r, v, "calendar")
	return try(native.LookupCalendar(id)).orThrowFor(r, id)
}

// isoDate narrows a constructor's arguments. The exact limits are checked when the value is created.
func isoDate(r *goja.Runtime, year, month, day float64) native.Date {
	return native.Date{
		Year:  int32(within(r, year, -271821, 275760, "year")),
		Month: uint8(within(r, month, 1, 12, "month")),
		Day:   uint8(within(r, day, 1, 31, "day")),
	}
}

var calendarFieldNames = [...]string{
	native.EraYear:      "eraYear",
	native.Year:         "year",
	native.Month:        "month",
	native.Day:          "day",
	native.DayOfWeek:    "dayOfWeek",
	native.DayOfYear:    "dayOfYear",
	native.WeekOfYear:   "weekOfYear",
	native.YearOfWeek:   "yearOfWeek",
	native.DaysInWeek:   "daysInWeek",
	native.DaysInMonth:  "daysInMonth",
	native.DaysInYear:   "daysInYear",
	native.MonthsInYear: "monthsInYear",
	native.InLeapYear:   "inLeapYear",
}

// calendarGetters describes calendarId, monthCode and the given fields. With eraYear comes era.
func (t *valueType) calendarGetters(fields ...native.CalendarField) []goja.Member {
	members := []goja.Member{
		t.getter("calendarId", func(_ *goja.Runtime, v *native.Value) goja.Value {
			return goja.StringValue(v.Calendar.String())
		}),
		t.getter("monthCode", func(r *goja.Runtime, v *native.Value) goja.Value {
			return goja.StringValue(try(v.Calendar.MonthCode(v.Date)).orThrow(r))
		}),
	}
	for _, field := range fields {
		if field == native.EraYear {
			members = append(members, t.getter("era", getEra))
		}
		members = append(members, t.getter(calendarFieldNames[field], func(r *goja.Runtime, v *native.Value) goja.Value {
			switch n := try(v.Calendar.Field(v.Date, field)).orThrow(r); {
			case n == native.Absent:
				return undefined
			case field == native.InLeapYear:
				return goja.BoolValue(n != 0)
			default:
				return goja.IntValue(int64(n))
			}
		}))
	}
	return members
}

// dateGetters describes the accessors of a type that has a whole date.
func (t *valueType) dateGetters() []goja.Member {
	fields := make([]native.CalendarField, len(calendarFieldNames))
	for i := range fields {
		fields[i] = native.CalendarField(i)
	}
	return t.calendarGetters(fields...)
}

func getEra(r *goja.Runtime, v *native.Value) goja.Value {
	if !v.Calendar.HasEras() {
		return undefined
	}
	return goja.StringValue(try(v.Calendar.Era(v.Date)).orThrow(r))
}

func withCalendar(r *goja.Runtime, v native.Value, call goja.FunctionCall) native.Value {
	v.Calendar = toCalendar(r, call.Argument(0))
	return v
}
