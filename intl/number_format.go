package intl

import (
	"math"
	"strings"
	"unicode"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/decimal"
	"github.com/plover-js/plover/intl/internal/number"
)

// numberFormat is the state of an Intl.NumberFormat.
type numberFormat struct {
	*number.Formatter
	locale      string
	boundFormat *goja.Object
}

// toMathematicalValue implements https://tc39.es/ecma402/#sec-tointlmathematicalvalue.
func toMathematicalValue(vm *goja.Runtime, v goja.Value) decimal.Decimal {
	if goja.IsNumber(v) {
		return decimal.FromFloat(v.ToFloat())
	}
	v = goja.ToPrimitive(v, goja.HintNumber)
	if goja.IsBigInt(v) {
		return decimal.FromLiteral(vm.ToString(v).String())
	}
	n := goja.ToNumber(v)
	if !goja.IsString(v) || n == 0 || math.IsNaN(n) || math.IsInf(n, 0) {
		return decimal.FromFloat(n)
	}
	return decimal.FromLiteral(strings.TrimFunc(v.String(), func(c rune) bool { return unicode.IsSpace(c) || c == '\ufeff' }))
}

// numberRange reads the two ends of a range, for NumberFormat and PluralRules.
func numberRange(vm *goja.Runtime, call goja.FunctionCall) (start, end decimal.Decimal) {
	if goja.IsUndefined(call.Argument(0)) || goja.IsUndefined(call.Argument(1)) {
		panic(vm.NewTypeError("A range needs a start and an end"))
	}
	start, end = toMathematicalValue(vm, call.Argument(0)), toMathematicalValue(vm, call.Argument(1))
	if start.Kind == decimal.NaN || end.Kind == decimal.NaN {
		panic(vm.NewRangeError("A range cannot start or end with NaN"))
	}
	return start, end
}
