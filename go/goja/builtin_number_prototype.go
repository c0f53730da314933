package goja

//goja:drop builtin_number.go Runtime.builtin_Number Runtime.builtin_newNumber

import (
	"math"
	"strconv"

	"github.com/dop251/goja/ftoa"
)

// numberOf converts the arguments of https://tc39.es/ecma262/#sec-number-constructor-number-value.
func numberOf(args []Value) Value {
	if len(args) == 0 {
		return intToValue(0)
	}
	v := toNumeric(argumentAt(args, 0))
	if n, ok := v.(*valueBigInt); ok {
		return n.numberValue()
	}
	return v
}

// thisNumber implements https://tc39.es/ecma262/#sec-thisnumbervalue.
func (r *Runtime) thisNumber(call FunctionCall, method string) Value {
	v := PrimitiveValue(call.This)
	if !IsNumber(v) {
		panic(r.NewTypeError("Number.prototype.%s requires that 'this' be a Number", method))
	}
	return v
}

func isFinite(f float64) bool { return math.Abs(f) <= math.MaxFloat64 }

// numberproto_toString lets a Go number with a String method give its own decimal text.
func (r *Runtime) numberproto_toString(call FunctionCall) Value {
	v, radix := r.thisNumber(call, "toString"), r.toRadix(call.Argument(0))
	if wrapped, ok := slotsOf[*objectGoReflect](call.This); ok && wrapped.toString != nil && radix == 10 {
		return wrapped.toString()
	}
	if radix == 10 || !isFinite(v.ToFloat()) {
		return v.toString()
	}
	if i, ok := v.(valueInt); ok {
		return asciiString(strconv.FormatInt(int64(i), radix))
	}
	return asciiString(ftoa.FToBaseStr(v.ToFloat(), radix))
}

func (r *Runtime) checkDigits(digits, least int64, method string) int {
	if digits < least || digits > 100 {
		panic(r.NewRangeError("%s argument must be between %d and 100", method, least))
	}
	return int(digits)
}

// numberToFixed implements https://tc39.es/ecma262/#sec-number.prototype.tofixed.
func numberToFixed(r *Runtime, call FunctionCall) Value {
	v := r.thisNumber(call, "toFixed")
	f, digits := v.ToFloat(), r.checkDigits(call.Argument(0).ToInteger(), 0, "toFixed() digits")
	if !(math.Abs(f) < 1e21) {
		return v.toString()
	}
	// Package strconv rounds a tie to even. Only a multiple of 2 to the power of -digits-1 can be one.
	if scaled := math.Ldexp(f, digits+1); scaled != math.Trunc(scaled) {
		return asciiString(strconv.FormatFloat(f, 'f', digits, 64))
	}
	return asciiString(fToStr(f, ftoa.ModeFixed, digits))
}

// numberToExponential implements https://tc39.es/ecma262/#sec-number.prototype.toexponential.
func numberToExponential(r *Runtime, call FunctionCall) Value {
	v := r.thisNumber(call, "toExponential")
	switch digits := call.Argument(0).ToInteger(); {
	case !isFinite(v.ToFloat()):
		return v.toString()
	case call.Argument(0) == _undefined:
		return asciiString(fToStr(v.ToFloat(), ftoa.ModeStandardExponential, 0))
	default:
		return asciiString(fToStr(v.ToFloat(), ftoa.ModeExponential, 1+r.checkDigits(digits, 0, "toExponential()")))
	}
}

// numberToPrecision implements https://tc39.es/ecma262/#sec-number.prototype.toprecision.
func numberToPrecision(r *Runtime, call FunctionCall) Value {
	v := r.thisNumber(call, "toPrecision")
	digits := call.Argument(0).ToInteger()
	if call.Argument(0) == _undefined || !isFinite(v.ToFloat()) {
		return v.toString()
	}
	return asciiString(fToStr(v.ToFloat(), ftoa.ModePrecision, r.checkDigits(digits, 1, "toPrecision()")))
}

// numberTest is a predicate that is false for what is not a number.
func numberTest(test func(float64) bool) NativeFunc {
	return func(_ *Runtime, call FunctionCall) Value {
		f, ok := asFloat(call.Argument(0))
		return valueBool(ok && test(f))
	}
}

var numberTemplate, numberPrototypeTemplate template

func init() {
	numberTemplate.describe = func(t *objectTemplate) {
		t.constructor("Number", 1, (*Runtime).getNumberPrototype)
		t.builtIn("isFinite", 1, numberTest(isFinite))
		t.builtIn("isInteger", 1, numberTest(func(f float64) bool { return f == math.Trunc(f) && isFinite(f) }))
		t.builtIn("isNaN", 1, numberTest(math.IsNaN))
		t.builtIn("isSafeInteger", 1, numberTest(func(f float64) bool { return f == math.Trunc(f) && math.Abs(f) < maxInt }))
		t.lazy("parseFloat", (*Runtime).getParseFloat)
		t.lazy("parseInt", (*Runtime).getParseInt)
		t.fixed("MAX_VALUE", valueFloat(math.MaxFloat64))
		t.fixed("MIN_VALUE", valueFloat(math.SmallestNonzeroFloat64))
		t.fixed("NaN", _NaN)
		t.fixed("NEGATIVE_INFINITY", _negativeInf)
		t.fixed("POSITIVE_INFINITY", _positiveInf)
		t.fixed("MAX_SAFE_INTEGER", valueInt(maxInt-1))
		t.fixed("MIN_SAFE_INTEGER", valueInt(1-maxInt))
		t.fixed("EPSILON", _epsilon)
	}
	numberPrototypeTemplate.describe = func(t *objectTemplate) {
		t.prototypeOf((*Runtime).getNumber)
		t.builtIn("toExponential", 1, numberToExponential)
		t.builtIn("toFixed", 1, numberToFixed)
		t.builtIn("toPrecision", 1, numberToPrecision)
		t.builtIn("toString", 1, (*Runtime).numberproto_toString)
		t.builtIn("valueOf", 0, func(r *Runtime, call FunctionCall) Value { return r.thisNumber(call, "valueOf") })
		t.builtIn("toLocaleString", 0, (*Runtime).numberproto_toLocaleString)
	}
}

func (r *Runtime) getNumber() *Object {
	call := func(_ *Runtime, call FunctionCall) Value { return numberOf(call.Arguments) }
	return numberTemplate.function(r, &r.global.Number, call, func(r *Runtime, args []Value, newTarget *Object) *Object {
		return r.newPrimitiveObject(numberOf(args), r.instancePrototype(newTarget, r.global.Number, (*Runtime).getNumberPrototype), classNumber)
	})
}

func (r *Runtime) getNumberPrototype() *Object {
	return numberPrototypeTemplate.objectOfClass(r, &r.global.NumberPrototype, classNumber)
}

func (r *Runtime) getParseFloat() *Object {
	if r.global.parseFloat == nil {
		r.global.parseFloat = r.newNativeFunc(r.builtin_parseFloat, "parseFloat", 1)
	}
	return r.global.parseFloat
}

func (r *Runtime) getParseInt() *Object {
	if r.global.parseInt == nil {
		r.global.parseInt = r.newNativeFunc(r.builtin_parseInt, "parseInt", 2)
	}
	return r.global.parseInt
}

// String implements https://tc39.es/ecma262/#sec-numeric-types-number-tostring.
//
//goja:replace
func (f valueFloat) String() string {
	if !isFinite(float64(f)) {
		return fToStr(float64(f), ftoa.ModeStandard, 0)
	}
	var room [32]byte
	return string(appendNumber(room[:0], float64(f)))
}

// numberproto_toLocaleString serves runtimes without Intl, where the arguments are reserved: the first is not a radix.
func (r *Runtime) numberproto_toLocaleString(call FunctionCall) Value {
	return r.numberproto_toString(FunctionCall{This: call.This})
}
