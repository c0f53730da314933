package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-temporal.plaindate
func constructPlainDate(r *goja.Runtime, call goja.FunctionCall) native.Value {
	year, month, day := dateArguments(r, call)
	calendar := calendarArgument(r, call.Argument(3))
	return native.Value{Date: isoDate(r, year, month, day), Calendar: calendar}
}

func dateArguments(r *goja.Runtime, call goja.FunctionCall) (year, month, day float64) {
	return toInteger(r, call.Argument(0), "year"), toInteger(r, call.Argument(1), "month"), toInteger(r, call.Argument(2), "day")
}
