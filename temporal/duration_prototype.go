package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-properties-of-the-temporal-duration-prototype-object
func durationPrototype() (members []goja.Member) {
	for i, name := range durationFieldNames {
		members = append(members, goja.SlotGetter(name, func(_ *goja.Runtime, d *durationSlot) goja.Value {
			return goja.NumberValue(d.Duration[i])
		}))
	}
	return append(members,
		goja.SlotGetter("sign", func(_ *goja.Runtime, d *durationSlot) goja.Value {
			return goja.IntValue(int64(d.Sign()))
		}),
		goja.SlotGetter("blank", func(_ *goja.Runtime, d *durationSlot) goja.Value {
			return goja.BoolValue(d.Sign() == 0)
		}),
		durationDeriver("with", 1, func(r *goja.Runtime, d native.Duration, item goja.Value) native.Duration {
			return mergeDuration(r, d, requireObject(r, item, "The argument of with"))
		}),
		durationDeriver("negated", 0, func(_ *goja.Runtime, d native.Duration, _ goja.Value) native.Duration {
			return d.Negated()
		}),
		durationDeriver("abs", 0, func(_ *goja.Runtime, d native.Duration, _ goja.Value) native.Duration {
			if d.Sign() < 0 {
				return d.Negated()
			}
			return d
		}),
		durationDeriver("add", 1, func(r *goja.Runtime, d native.Duration, other goja.Value) native.Duration {
			return try(d.Add(ToDuration(r, other))).orThrow(r)
		}),
		durationDeriver("subtract", 1, func(r *goja.Runtime, d native.Duration, other goja.Value) native.Duration {
			return try(d.Add(ToDuration(r, other).Negated())).orThrow(r)
		}),
		durationDeriver("round", 1, roundDuration),
		goja.SlotMethod("total", 1, totalDuration),
		goja.SlotMethod("toString", 0, func(r *goja.Runtime, d *durationSlot, call goja.FunctionCall) goja.Value {
			o := optionsOf(r, call.Argument(0))
			o.readPrecision()
			return format(r, d.Duration, o.Options)
		}),
		goja.SlotMethod("toJSON", 0, func(r *goja.Runtime, d *durationSlot, _ goja.FunctionCall) goja.Value {
			return format(r, d.Duration, native.Options{})
		}),
		goja.SlotMethod("toLocaleString", 0, toLocaleString[*durationSlot]),
		valueOf("Duration"),
		goja.ToStringTag("Temporal.Duration"),
	)
}

// durationDeriver describes a method that takes at most one argument and returns another duration.
func durationDeriver(name string, length int, f func(*goja.Runtime, native.Duration, goja.Value) native.Duration) goja.Member {
	return goja.SlotMethod(name, length, func(r *goja.Runtime, d *durationSlot, call goja.FunctionCall) goja.Value {
		return newDuration(r, f(r, d.Duration, call.Argument(0)))
	})
}

// https://tc39.es/proposal-temporal/#sec-temporal.duration.prototype.round
func roundDuration(r *goja.Runtime, d native.Duration, roundTo goja.Value) native.Duration {
	o := requiredOptionsOf(r, roundTo, "smallestUnit")
	o.LargestUnit = o.unit("largestUnit")
	start := o.relativeTo()
	o.readRounding()
	return try(d.Round(start, o.Options)).orThrow(r)
}

// https://tc39.es/proposal-temporal/#sec-temporal.duration.prototype.total
func totalDuration(r *goja.Runtime, d *durationSlot, call goja.FunctionCall) goja.Value {
	o := requiredOptionsOf(r, call.Argument(0), "unit")
	start := o.relativeTo()
	return goja.NumberValue(try(d.Total(start, o.unit("unit"))).orThrow(r))
}
