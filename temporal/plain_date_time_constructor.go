package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-temporal.plaindatetime
func constructPlainDateTime(r *goja.Runtime, call goja.FunctionCall) native.Value {
	year, month, day := dateArguments(r, call)
	time := timeArguments(r, call, 3)
	calendar := calendarArgument(r, call.Argument(9))
	return native.Value{Date: isoDate(r, year, month, day), Time: isoTime(r, time), Calendar: calendar}
}
