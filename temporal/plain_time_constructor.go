package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// https://tc39.es/proposal-temporal/#sec-temporal.plaintime
func constructPlainTime(r *goja.Runtime, call goja.FunctionCall) native.Value {
	return native.Value{Time: isoTime(r, timeArguments(r, call, 0))}
}

// timeArguments converts the six arguments that start at first. Their ranges are checked later, by isoTime.
func timeArguments(r *goja.Runtime, call goja.FunctionCall, first int) (parts [len(timeUnits)]float64) {
	for i, unit := range timeUnits {
		parts[i] = toIntegerOr(r, call.Argument(first+i), unit.name, 0)
	}
	return parts
}

func isoTime(r *goja.Runtime, parts [len(timeUnits)]float64) native.Time {
	for i, unit := range timeUnits {
		within(r, parts[i], 0, unit.max, unit.name)
	}
	return native.Time{
		Hour:       uint8(parts[0]),
		Minute:     uint8(parts[1]),
		Second:     uint8(parts[2]),
		Nanosecond: uint32(parts[3]*1e6 + parts[4]*1e3 + parts[5]),
	}
}
