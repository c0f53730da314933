package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-temporal.plainmonthday
func constructPlainMonthDay(r *goja.Runtime, call goja.FunctionCall) native.Value {
	const firstLeapYearAfterEpoch = 1972
	month := toInteger(r, call.Argument(0), "month")
	day := toInteger(r, call.Argument(1), "day")
	calendar := calendarArgument(r, call.Argument(2))
	year := toIntegerOr(r, call.Argument(3), "referenceISOYear", firstLeapYearAfterEpoch)
	return native.Value{Date: isoDate(r, year, month, day), Calendar: calendar}
}
