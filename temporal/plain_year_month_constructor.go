package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-temporal.plainyearmonth
func constructPlainYearMonth(r *goja.Runtime, call goja.FunctionCall) native.Value {
	year := toInteger(r, call.Argument(0), "year")
	month := toInteger(r, call.Argument(1), "month")
	calendar := calendarArgument(r, call.Argument(2))
	day := toIntegerOr(r, call.Argument(3), "referenceISODay", 1)
	return native.Value{Date: isoDate(r, year, month, day), Calendar: calendar}
}
