package goja

//goja:drop builtin_math.go -- package math is not accurate enough

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"

	"github.com/dop251/goja/internal/elementary"
	"github.com/dop251/goja/unistring"
)

// pow is the ** operator on numbers.
func pow(base, exponent Value) Value {
	x := ToNumber(base)
	return floatToValue(elementary.Pow(x, ToNumber(exponent)))
}

func mathFunction(f func(float64) float64) NativeFunc {
	return func(_ *Runtime, call FunctionCall) Value {
		x, ok := asFloat(call.Argument(0))
		if !ok {
			x = ToNumber(call.Argument(0))
		}
		return floatToValue(f(x))
	}
}

// mathFold converts every argument, even once the result is certain.
func mathFold(initial float64, combine func(x, y float64) float64) NativeFunc {
	return func(r *Runtime, call FunctionCall) Value {
		result := initial
		for _, arg := range call.Arguments {
			x, ok := asFloat(arg)
			if !ok {
				r.vm.checkInterrupt()
				x = ToNumber(nilSafe(arg))
			}
			result = combine(result, x)
		}
		return floatToValue(result)
	}
}

// roundHalfUp implements https://tc39.es/ecma262/#sec-math.round.
func roundHalfUp(x float64) float64 {
	rounded := math.Floor(x)
	if x-rounded >= 0.5 {
		rounded++
	}
	return math.Copysign(rounded, x)
}

func signOf(x float64) float64 {
	if x == 0 || math.IsNaN(x) {
		return x
	}
	return math.Copysign(1, x)
}

// mathHypot scales by a power of two, which is exact, so that the squares neither overflow nor vanish.
func mathHypot(r *Runtime, call FunctionCall) Value {
	sides, longest, hasNaN := make([]float64, 0, 4), 0.0, false
	for i := range call.Arguments {
		r.vm.checkInterrupt()
		side := math.Abs(ToNumber(call.Argument(i)))
		if sides, hasNaN = append(sides, side), hasNaN || math.IsNaN(side); side > longest {
			longest = side
		}
	}
	switch {
	case math.IsInf(longest, 0):
		return _positiveInf
	case hasNaN:
		return _NaN
	}
	_, exponent := math.Frexp(longest)
	sum := 0.0
	for _, side := range sides {
		side = math.Ldexp(side, -exponent)
		sum = math.FMA(side, side, sum)
	}
	return floatToValue(math.Ldexp(math.Sqrt(sum), exponent))
}

// mathSumPrecise implements https://tc39.es/ecma262/#sec-math.sumprecise.
func mathSumPrecise(r *Runtime, call FunctionCall) Value {
	const exactBits = 1024 + 1074 + 53 // for 2**53 numbers of any size
	var term big.Float
	finite, infinite := new(big.Float).SetPrec(exactBits).SetFloat64(negativeZero), 0.0
	r.Iterate(call.Argument(0), func(v Value) {
		switch x, ok := asFloat(v); {
		case !ok:
			panic(r.NewTypeError("%s is not a number", describeValue(v)))
		case math.IsNaN(x) || math.IsInf(x, 0):
			infinite += x
		default:
			finite.Add(finite, term.SetFloat64(x))
		}
	})
	if infinite != 0 {
		return floatToValue(infinite)
	}
	sum, _ := finite.Float64()
	return floatToValue(sum)
}

var unaryFunctions = []struct {
	name string
	f    func(float64) float64
}{
	{"abs", math.Abs}, {"ceil", math.Ceil}, {"floor", math.Floor}, {"round", roundHalfUp}, {"sign", signOf}, {"trunc", math.Trunc},
	{"sin", elementary.Sin}, {"cos", elementary.Cos}, {"tan", elementary.Tan},
	{"asin", elementary.Asin}, {"acos", elementary.Acos}, {"atan", math.Atan},
	{"sinh", elementary.Sinh}, {"cosh", elementary.Cosh}, {"tanh", math.Tanh},
	{"asinh", math.Asinh}, {"acosh", math.Acosh}, {"atanh", math.Atanh},
	{"exp", elementary.Exp}, {"expm1", math.Expm1}, {"sqrt", math.Sqrt}, {"cbrt", math.Cbrt},
	{"log", elementary.Log}, {"log1p", math.Log1p}, {"log2", elementary.Log2}, {"log10", elementary.Log10},
	{"clz32", func(x float64) float64 { return float64(bits.LeadingZeros32(floatToUint32(x))) }},
	{"fround", func(x float64) float64 { return float64(float32(x)) }},
	{"f16round", func(x float64) float64 { return Float16ToFloat64(Float64ToFloat16(x)) }},
}

var mathTemplate template

func init() {
	mathTemplate.describe = func(t *objectTemplate) {
		methodWith := func(name string, length int, f NativeFunc, s shortcut) {
			t.lazy(unistring.String(name), func(r *Runtime) *Object { return withShortcut(r.NewFunction(name, length, f), s) })
		}
		method := func(name string, length int, f NativeFunc) { methodWith(name, length, f, shortcuts["Math."+name]) }
		t.fixed("E", valueFloat(math.E))
		t.fixed("LN10", valueFloat(math.Ln10))
		t.fixed("LN2", valueFloat(math.Ln2))
		t.fixed("LOG10E", valueFloat(math.Log10E))
		t.fixed("LOG2E", valueFloat(math.Log2E))
		t.fixed("PI", valueFloat(math.Pi))
		t.fixed("SQRT1_2", valueFloat(sqrt1_2))
		t.fixed("SQRT2", valueFloat(math.Sqrt2))
		for i, unary := range unaryFunctions {
			methodWith(unary.name, 1, mathFunction(unary.f), cmp.Or(shortcuts["Math."+unary.name], shortcutUnary+shortcut(i)))
		}
		method("atan2", 2, func(_ *Runtime, call FunctionCall) Value {
			return floatToValue(elementary.Atan2(ToNumber(call.Argument(0)), ToNumber(call.Argument(1))))
		})
		method("hypot", 2, mathHypot)
		method("imul", 2, func(_ *Runtime, call FunctionCall) Value {
			return intToValue(int64(toInt32(call.Argument(0)) * toInt32(call.Argument(1))))
		})
		method("max", 2, mathFold(math.Inf(-1), func(x, y float64) float64 { return max(x, y) }))
		method("min", 2, mathFold(math.Inf(1), func(x, y float64) float64 { return min(x, y) }))
		method("pow", 2, func(_ *Runtime, call FunctionCall) Value { return pow(call.Argument(0), call.Argument(1)) })
		method("random", 0, func(r *Runtime, _ FunctionCall) Value { return floatToValue(r.rand()) })
		method("sumPrecise", 1, mathSumPrecise)
		t.tag("Math")
	}
}

func (r *Runtime) getMath() *Object { return mathTemplate.objectOfClass(r, &r.global.Math, classMath) }
