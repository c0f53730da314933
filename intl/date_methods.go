package intl

import (
	"cmp"
	"math"
	"strconv"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/datetime"
	native "github.com/plover-js/plover/native/temporal"
	"github.com/plover-js/plover/temporal"
)

func init() {
	extension.DatePrototype = append(extension.DatePrototype,
		dateMethod("toLocaleString", datetime.DateAndTime),
		dateMethod("toLocaleDateString", datetime.DateOnly),
		dateMethod("toLocaleTimeString", datetime.TimeOnly),
	)
	setups = append(setups, func(vm *goja.Runtime) { temporal.SetLocaleFormatter(vm, temporalToLocaleString) })
}

// dateMethod implements https://tc39.es/ecma402/#sup-date.prototype.tolocalestring and its siblings.
func dateMethod(name string, kind datetime.Kind) goja.Member {
	return goja.Method(name, 0, func(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
		x, ok := goja.TimeValue(call.This)
		if !ok {
			panic(vm.NewTypeError("Method Date.prototype.%s is called on incompatible receiver", name))
		}
		if math.IsNaN(x) {
			return goja.StringValue("Invalid Date")
		}
		return cachedDateTimeFormat(vm, call.Argument(0), call.Argument(1), kind, native.Zone{}).format(vm, formattable{timeValue: x})
	})
}

// temporalToLocaleString is the toLocaleString method of every Temporal type.
func temporalToLocaleString(vm *goja.Runtime, this, locales, opts goja.Value) goja.Value {
	if duration, ok := temporal.DurationOf(this); ok {
		return durationToLocaleString(vm, duration, locales, opts)
	}
	v, _ := temporal.ValueOf(this)
	formatter, epochMs := cachedDateTimeFormat(vm, locales, opts, temporalKinds[v.Kind], v.Zone).handleTemporal(vm, v)
	return goja.StringValue(formatter.Format(epochMs))
}

func cachedDateTimeFormat(vm *goja.Runtime, locales, opts goja.Value, kind datetime.Kind, ownZone native.Zone) *dateTimeFormat {
	// The zone is in the key because the embedder may change the runtime's between calls.
	key := "date " + strconv.Itoa(int(kind)) + cmp.Or(ownZone, temporal.SystemTimeZone(vm)).String()
	return cachedFormatter(vm, key, locales, opts, func() *dateTimeFormat {
		return createDateTimeFormat(vm, locales, opts, kind, ownZone)
	})
}
