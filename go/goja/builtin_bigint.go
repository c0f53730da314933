package goja

//goja:drop builtin_bigint.go -- its operations have no limit and cannot be interrupted

import (
	"math"
	"math/big"
)

// callBigInt implements https://tc39.es/ecma262/#sec-bigint-constructor-number-value.
func (r *Runtime) callBigInt(call FunctionCall) Value {
	switch v := toPrimitiveNumber(call.Argument(0)).(type) {
	case valueInt:
		return bigIntOf(int64(v))
	case valueFloat:
		if f := float64(v); f == math.Trunc(f) && !math.IsInf(f, 0) {
			n, _ := big.NewFloat(f).Int(nil)
			return (*valueBigInt)(n)
		}
		panic(r.NewRangeError("The number %s cannot be converted to a BigInt because it is not an integer", v))
	default:
		return r.toBigInt(v)
	}
}

// truncateBigInt implements https://tc39.es/ecma262/#sec-bigint.asintn, and asUintN if it is not signed.
func (r *Runtime) truncateBigInt(call FunctionCall, signed bool) Value {
	bits, v := r.toIndex64(call.Argument(0), "number of bits"), r.toBigInt(call.Argument(1))
	n := v.big()
	switch {
	case int64(n.BitLen()) < bits && (signed || n.Sign() >= 0):
		return v
	case bits == 0:
		return bigIntOf(0)
	case bits <= 64 && signed:
		return bigIntOf(int64(lowBits(n)) << (64 - bits) >> (64 - bits))
	case bits <= 64:
		return (*valueBigInt)(newBigInt().SetUint64(lowBits(n) << (64 - bits) >> (64 - bits)))
	}
	r.reserveBigInt(float64(bits))
	modulus := new(big.Int).Lsh(big.NewInt(1), uint(bits))
	low := new(big.Int).Sub(modulus, big.NewInt(1))
	if low.And(n, low); signed && int64(low.BitLen()) == bits {
		low.Sub(low, modulus)
	}
	return (*valueBigInt)(low)
}

// thisBigInt implements https://tc39.es/ecma262/#sec-thisbigintvalue.
func (r *Runtime) thisBigInt(call FunctionCall, method string) *valueBigInt {
	v, ok := PrimitiveValue(call.This).(*valueBigInt)
	if !ok {
		panic(r.NewTypeError("BigInt.prototype.%s requires that 'this' be a BigInt", method))
	}
	return v
}

// toRadix converts the argument of a toString method.
func (r *Runtime) toRadix(v Value) int {
	if v == _undefined {
		return 10
	}
	radix := v.ToInteger()
	if radix < 2 || radix > 36 {
		panic(r.NewRangeError("toString() radix must be between 2 and 36"))
	}
	return int(radix)
}

var bigIntTemplate, bigIntPrototypeTemplate template

func init() {
	bigIntTemplate.describe = func(t *objectTemplate) {
		t.constructor("BigInt", 1, (*Runtime).getBigIntPrototype)
		t.builtIn("asIntN", 2, func(r *Runtime, call FunctionCall) Value { return r.truncateBigInt(call, true) })
		t.builtIn("asUintN", 2, func(r *Runtime, call FunctionCall) Value { return r.truncateBigInt(call, false) })
	}
	bigIntPrototypeTemplate.describe = func(t *objectTemplate) {
		t.prototypeOf((*Runtime).getBigInt)
		t.builtIn("toLocaleString", 0, func(r *Runtime, call FunctionCall) Value {
			return r.bigIntText(r.thisBigInt(call, "toLocaleString"), 10)
		})
		t.builtIn("toString", 0, func(r *Runtime, call FunctionCall) Value {
			return r.bigIntText(r.thisBigInt(call, "toString"), r.toRadix(call.Argument(0)))
		})
		t.builtIn("valueOf", 0, func(r *Runtime, call FunctionCall) Value { return r.thisBigInt(call, "valueOf") })
		t.tag("BigInt")
	}
}

func (r *Runtime) getBigInt() *Object {
	return bigIntTemplate.function(r, &r.global.BigInt, (*Runtime).callBigInt, func(r *Runtime, _ []Value, _ *Object) *Object {
		panic(r.NewTypeError("BigInt is not a constructor"))
	})
}

func (r *Runtime) getBigIntPrototype() *Object {
	return bigIntPrototypeTemplate.object(r, &r.global.BigIntPrototype)
}
