package goja

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"

	"github.com/dop251/goja/internal/bigmath"
	"github.com/dop251/goja/internal/bytecode"
)

func (r *Runtime) bigMath() bigmath.Poll { return r.vm.checkInterrupt }

// applyToBigInts is the BigInt half of https://tc39.es/ecma262/#sec-applystringornumericbinaryoperator.
func (r *Runtime) applyToBigInts(op bytecode.Op, left, right *valueBigInt) Value {
	x, y := left.big(), right.big()
	if (op == bytecode.Divide || op == bytecode.Remainder) && y.Sign() == 0 {
		panic(rangeError("Division by zero"))
	}
	if x.IsInt64() && y.IsInt64() {
		if z, fits := applyToInt64s(op, x.Int64(), y.Int64()); fits {
			return bigIntOf(z)
		}
	}
	z := r.applyToLongInts(op, x, y)
	checkBigIntBits(float64(z.BitLen()))
	return (*valueBigInt)(z)
}

func applyToInt64s(op bytecode.Op, x, y int64) (z int64, fits bool) {
	switch op {
	case bytecode.Add:
		return x + y, x+y > x == (y > 0)
	case bytecode.Subtract:
		return x - y, x-y < x == (y > 0)
	case bytecode.Multiply:
		return x * y, bits.Len64(uint64(x^x>>63))+bits.Len64(uint64(y^y>>63)) < 63
	case bytecode.Divide:
		return x / y, y != -1
	case bytecode.Remainder:
		return x % y, true
	case bytecode.And:
		return x & y, true
	case bytecode.Or:
		return x | y, true
	case bytecode.Xor:
		return x ^ y, true
	case bytecode.ShiftLeft:
		return x << uint64(y), uint64(y) < 64 && x<<uint64(y)>>uint64(y) == x
	case bytecode.ShiftRight:
		return x >> uint64(y), y >= 0
	}
	return 0, false
}

func (r *Runtime) applyToLongInts(op bytecode.Op, x, y *big.Int) *big.Int {
	const quickBits = 1 << 16 // up to which an operation needs no steps
	longest := max(x.BitLen(), y.BitLen())
	r.reserveMemory(int64(longest / 8))
	switch op {
	case bytecode.Add:
		return newBigInt().Add(x, y)
	case bytecode.Subtract:
		return newBigInt().Sub(x, y)
	case bytecode.Multiply:
		if longest <= quickBits {
			return newBigInt().Mul(x, y)
		}
		r.reserveBigInt(float64(x.BitLen()) + float64(y.BitLen()-1))
		return r.bigMath().Mul(x, y)
	case bytecode.Divide:
		if longest <= quickBits {
			return newBigInt().Quo(x, y)
		}
		quotient, _ := r.bigMath().QuoRem(x, y)
		return fitted(quotient)
	case bytecode.Remainder:
		if longest <= quickBits {
			return fitted(new(big.Int).Rem(x, y))
		}
		_, remainder := r.bigMath().QuoRem(x, y)
		return fitted(remainder)
	case bytecode.Exponentiate:
		return r.bigIntPower(x, y)
	case bytecode.And:
		return fitted(newBigInt().And(x, y))
	case bytecode.Or:
		return newBigInt().Or(x, y)
	case bytecode.Xor:
		return newBigInt().Xor(x, y)
	case bytecode.ShiftLeft:
		return r.shiftBigInt(x, (*valueBigInt)(y).numberValue().ToFloat())
	case bytecode.ShiftRight:
		return r.shiftBigInt(x, -(*valueBigInt)(y).numberValue().ToFloat())
	}
	panic(typeError("BigInts have no unsigned right shift, use >> instead"))
}

// fitted keeps a short result from holding on to the room that its long operand needed.
func fitted(z *big.Int) *big.Int {
	if words := z.Bits(); cap(words) > 2*len(words)+16 {
		return newBigInt().Set(z)
	}
	return z
}

func (r *Runtime) bigIntPower(x, y *big.Int) *big.Int {
	switch {
	case y.Sign() < 0:
		panic(rangeError("Exponent must be non-negative"))
	case y.Sign() == 0:
		return big.NewInt(1)
	case x.BitLen() <= 1: // 0, 1 and -1 mind only whether the exponent is odd
		return r.bigMath().Pow(x, 2-y.Bit(0))
	}
	dropped := max(x.BitLen()-64, 0)
	leading, _ := new(big.Int).Rsh(x, uint(dropped)).Float64()
	r.reserveBigInt((math.Log2(math.Abs(leading)) + float64(dropped)) * (*valueBigInt)(y).numberValue().ToFloat())
	return r.bigMath().Pow(x, uint(y.Uint64()))
}

func (r *Runtime) shiftBigInt(x *big.Int, left float64) *big.Int {
	if left <= 0 || x.Sign() == 0 {
		return newBigInt().Rsh(x, uint(min(math.Abs(left), float64(x.BitLen()+1))))
	}
	r.reserveBigInt(float64(x.BitLen()) + left)
	return newBigInt().Lsh(x, uint(left))
}

// plus is for ++ and --.
func (v *valueBigInt) plus(step int64) Value {
	if n, ok := v.small(); ok {
		return bigIntOf(n + step)
	}
	z := new(big.Int).Add(v.big(), big.NewInt(step))
	checkBigIntBits(float64(z.BitLen()))
	return (*valueBigInt)(z)
}

func (v *valueBigInt) negated() Value {
	z := new(big.Int).SetBits(v.big().Bits())
	if v.big().Sign() > 0 {
		z.Neg(z)
	}
	return (*valueBigInt)(z)
}

// inverted is for ~.
func (v *valueBigInt) inverted() Value { return v.negated().(*valueBigInt).plus(-1) }

// orderBigInt compares v with a primitive. The result is negative if v is less, and NaN if the two have no order.
func orderBigInt(v *valueBigInt, other Value) float64 {
	n := v.big()
	switch other := other.(type) {
	case *valueBigInt:
		return float64(n.Cmp(other.big()))
	case String:
		literal, ok := scanBigInt(other.toTrimmedUTF8())
		const margin = 8
		switch excess := literal.leastBits() - float64(n.BitLen()); {
		case !ok:
			return math.NaN()
		case excess > margin:
			return float64(-literal.sign)
		case excess < -margin:
			return float64(n.Sign())
		}
		return float64(n.Cmp(literal.value(nil)))
	}
	switch f := other.ToFloat(); {
	case math.IsNaN(f), math.IsInf(f, 0):
		return -f
	case n.BitLen() <= 53:
		return float64(cmp.Compare(float64(n.Int64()), f))
	case n.BitLen() > 1024:
		return float64(n.Sign())
	default:
		return float64(new(big.Float).SetInt(n).Cmp(big.NewFloat(f)))
	}
}
