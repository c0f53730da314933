package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-temporal.instant
func constructInstant(r *goja.Runtime, call goja.FunctionCall) native.Value {
	return instantFromNanoseconds(r, call.Argument(0))
}

func instantStatics() []goja.Member {
	return []goja.Member{
		goja.Method("fromEpochMilliseconds", 1, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
			return newValue(r, instantFromMilliseconds(r, goja.ToNumber(call.Argument(0))))
		}),
		goja.Method("fromEpochNanoseconds", 1, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
			return newValue(r, instantFromNanoseconds(r, call.Argument(0)))
		}),
		instant.compare(),
	}
}
