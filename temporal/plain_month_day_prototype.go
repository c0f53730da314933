package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-properties-of-the-temporal-plainmonthday-prototype-object
func plainMonthDayPrototype() []goja.Member {
	t := &plainMonthDay
	return append(t.calendarGetters(native.Day),
		t.with(),
		t.toString((*options).readCalendarName),
		t.completion(yearFields),
	)
}
