package temporal

import (
	"slices"

	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-properties-of-the-temporal-plainyearmonth-prototype-object
func plainYearMonthPrototype() []goja.Member {
	t := &plainYearMonth
	getters := t.calendarGetters(native.EraYear, native.Year, native.Month,
		native.DaysInYear, native.DaysInMonth, native.MonthsInYear, native.InLeapYear)
	return slices.Concat(getters, t.arithmetic(), []goja.Member{
		t.with(),
		t.toString((*options).readCalendarName),
		t.completion(dayField),
	})
}
