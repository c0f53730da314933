package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-temporal.zoneddatetime
func constructZonedDateTime(r *goja.Runtime, call goja.FunctionCall) native.Value {
	v := instantFromNanoseconds(r, call.Argument(0))
	id := requireString(r, call.Argument(1), "timeZone")
	v.Zone = try(native.LookupZone(id)).orThrowFor(r, id)
	v.Calendar = calendarArgument(r, call.Argument(2))
	return v
}
