package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-temporal.duration
func constructDuration(r *goja.Runtime, call goja.FunctionCall, newTarget *goja.Object) *goja.Object {
	var d native.Duration
	for i, name := range durationFieldNames {
		if v := call.Argument(i); !goja.IsUndefined(v) {
			d[i] = requireIntegral(r, goja.ToNumber(v), name)
		}
	}
	check(r, d.Check())
	return goja.NewSlotObject(r, durationClass.PrototypeFor(r, newTarget), durationSlot{d})
}

func durationStatics() []goja.Member {
	return []goja.Member{
		goja.Method("from", 1, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
			return newDuration(r, ToDuration(r, call.Argument(0)))
		}),
		goja.Method("compare", 2, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
			one := ToDuration(r, call.Argument(0))
			two := ToDuration(r, call.Argument(1))
			o := optionsOf(r, call.Argument(2))
			return goja.IntValue(int64(try(one.Compare(two, o.relativeTo())).orThrow(r)))
		}),
	}
}
