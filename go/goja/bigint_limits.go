package goja

import (
	"math"
	"math/big"
	"strings"
)

// maxBigIntBits is the most bits in a BigInt's magnitude, as in Firefox and Safari. An operation on
// BigInts cannot be interrupted, so the limit is also what keeps each one short.
const maxBigIntBits = 1 << 20

// checkBigIntBits must precede the making of a BigInt that will have at least this many bits.
func checkBigIntBits(bits float64) {
	if bits > maxBigIntBits {
		panic(rangeError("Maximum BigInt size exceeded"))
	}
}

// parseBigInt is big.Int.SetString within the size limit. Parsing takes quadratic time, so long
// text is checked first.
func parseBigInt(n *big.Int, text string, base int) bool {
	if len(text) > maxBigIntBits/4 {
		digits := text
		if text[0] == '+' || text[0] == '-' {
			digits = text[1:]
		}
		if strings.ContainsFunc(digits, func(c rune) bool { return c > 'z' || digitVal(byte(c)) >= base }) {
			return false
		}
		checkBigIntBits(float64(len(strings.TrimLeft(digits, "0"))-1) * math.Log2(float64(base)))
	}
	if _, ok := n.SetString(text, base); !ok {
		return false
	}
	checkBigIntBits(float64(n.BitLen()))
	return true
}

// lowBitsOf returns n modulo 2**bits.
func lowBitsOf(n *big.Int, bits int64) *big.Int {
	mask := new(big.Int).Lsh(big1, uint(bits))
	return mask.And(n, mask.Sub(mask, big1))
}

// bigint_asUintN implements https://tc39.es/ecma262/#sec-bigint.asuintn.
//
//goja:replace
func (r *Runtime) bigint_asUintN(call FunctionCall) Value {
	bits, n := r.toIndex64(call.Argument(0), "number of bits"), ToBigInt(call.Argument(1))
	if n.Sign() >= 0 && int64(n.BitLen()) <= bits {
		return BigIntValue(n)
	}
	checkBigIntBits(float64(bits))
	return BigIntValue(lowBitsOf(n, bits))
}

// bigint_asIntN implements https://tc39.es/ecma262/#sec-bigint.asintn.
//
//goja:replace
func (r *Runtime) bigint_asIntN(call FunctionCall) Value {
	bits, n := r.toIndex64(call.Argument(0), "number of bits"), ToBigInt(call.Argument(1))
	if int64(n.BitLen()) < bits {
		return BigIntValue(n)
	}
	low := lowBitsOf(n, bits)
	if bits > 0 && int64(low.BitLen()) == bits {
		low.Sub(low, new(big.Int).Lsh(big1, uint(bits)))
	}
	return BigIntValue(low)
}
