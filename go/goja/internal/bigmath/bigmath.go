// Package bigmath does the operations of math/big that take more than linear time in steps of a
// few milliseconds, so that they can be abandoned. No operand is modified.
package bigmath

import (
	"math/big"
	"math/bits"
)

// stepSize bounds the product of two lengths, in words, that math/big is given at once.
var stepSize int64 = 1 << 25

// Poll is called between steps. It abandons the operation by panicking.
type Poll func()

func words(x *big.Int) int { return len(x.Bits()) }

func isOneStep(m, n int) bool { return min(m, n) <= 4 || int64(m)*int64(n) <= stepSize }

// split returns views of the magnitude of x above and below a number of words.
func split(x *big.Int, at int) (high, low *big.Int) {
	all := x.Bits()
	at = min(at, len(all))
	return new(big.Int).SetBits(all[at:]), new(big.Int).SetBits(all[:at:at])
}

func magnitude(x *big.Int) *big.Int { return new(big.Int).SetBits(x.Bits()) }

// join undoes split, for parts of any size.
func join(high, low *big.Int, at int) *big.Int {
	z := new(big.Int).Lsh(high, uint(at)*bits.UintSize)
	return z.Add(z, low)
}

// Mul returns x × y, by Karatsuba's method.
func (poll Poll) Mul(x, y *big.Int) *big.Int {
	if poll(); isOneStep(words(x), words(y)) {
		return new(big.Int).Mul(x, y)
	}
	if words(x) < words(y) {
		x, y = y, x
	}
	half := (words(x) + 1) / 2
	x1, x0 := split(x, half)
	y1, y0 := split(y, half)
	var z *big.Int
	if low := poll.Mul(x0, y0); y1.Sign() == 0 {
		z = join(poll.Mul(x1, y0), low, half)
	} else {
		high := poll.Mul(x1, y1)
		middle := poll.Mul(new(big.Int).Add(x1, x0), new(big.Int).Add(y1, y0))
		middle.Sub(middle, high).Sub(middle, low)
		z = join(join(high, middle, half), low, half)
	}
	if x.Sign() != y.Sign() {
		z.Neg(z)
	}
	return z
}

// QuoRem returns the quotient, rounded toward zero, and the remainder. The divisor must not be zero.
func (poll Poll) QuoRem(x, y *big.Int) (quotient, remainder *big.Int) {
	quotient, remainder = poll.divide(magnitude(x), magnitude(y))
	if x.Sign() != y.Sign() {
		quotient.Neg(quotient)
	}
	if x.Sign() < 0 {
		remainder.Neg(remainder)
	}
	return quotient, remainder
}

// divide is QuoRem for magnitudes.
func (poll Poll) divide(x, y *big.Int) (quotient, remainder *big.Int) {
	size := words(x) - words(y) // of the quotient
	if poll(); isOneStep(size, words(y)) {
		return new(big.Int).QuoRem(x, y, new(big.Int))
	}
	unneeded := words(y) - size - 2
	if unneeded <= 0 {
		// Long division, with two digits.
		x1, x0 := split(x, size/2)
		high, carried := poll.divide(x1, y)
		low, remainder := poll.divide(join(carried, x0, size/2), y)
		return join(high, low, size/2), remainder
	}
	// The leading words give a quotient that is right, or too large by one.
	x1, x0 := split(x, unneeded)
	y1, y0 := split(y, unneeded)
	quotient, remainder = poll.divide(x1, y1)
	remainder = join(remainder, x0, unneeded)
	for remainder.Sub(remainder, poll.Mul(quotient, y0)); remainder.Sign() < 0; remainder.Add(remainder, y) {
		quotient.Sub(quotient, big.NewInt(1))
	}
	return quotient, remainder
}

// Pow returns x to the power n.
func (poll Poll) Pow(x *big.Int, n uint) *big.Int {
	twos := x.TrailingZeroBits()
	odd, z := new(big.Int).Rsh(x, twos), big.NewInt(1)
	for bit := bits.Len(n) - 1; bit >= 0; bit-- {
		if z = poll.Mul(z, z); n>>bit&1 != 0 {
			z = poll.Mul(z, odd)
		}
	}
	return z.Lsh(z, twos*n)
}
