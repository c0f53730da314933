package bigmath

import (
	"bytes"
	"math"
	"math/big"
	"math/bits"
	"unsafe"
)

// stepDigits is the most digits that math/big converts at once.
var stepDigits = 1 << 12

// radix holds the powers of a base at which digits are divided in two.
type radix struct {
	poll Poll
	base int
	// powers[i] has stepDigits << i zeros.
	powers []*big.Int
}

// level returns i such that stepDigits << i is at least half of length, but not all of it.
func level(length int) int { return bits.Len(uint((length-1)/stepDigits)) - 1 }

func (r *radix) power(i int) *big.Int {
	if r.powers == nil {
		r.powers = []*big.Int{r.poll.Pow(big.NewInt(int64(r.base)), uint(stepDigits))}
	}
	for len(r.powers) <= i {
		last := r.powers[len(r.powers)-1]
		r.powers = append(r.powers, r.poll.Mul(last, last))
	}
	return r.powers[i]
}

func isPowerOfTwo(base int) bool { return base&(base-1) == 0 }

// Digits returns at least the number of digits in x, and at most two more.
func Digits(x *big.Int, base int) int { return int(float64(x.BitLen())/math.Log2(float64(base))) + 2 }

// Text is big.Int.Text, for a base up to 36.
func (poll Poll) Text(x *big.Int, base int) string {
	length := Digits(x, base)
	if length <= stepDigits || isPowerOfTwo(base) {
		return x.Text(base)
	}
	text := bytes.Repeat([]byte{'0'}, 1+length)
	(&radix{poll: poll, base: base}).write(text[1:], magnitude(x))
	start := len(text) - len(bytes.TrimLeft(text, "0"))
	if x.Sign() < 0 {
		start--
		text[start] = '-'
	}
	return unsafe.String(&text[start], len(text)-start)
}

// write puts x at the end of text, which is filled with zeros.
func (r *radix) write(text []byte, x *big.Int) {
	if len(text) <= stepDigits {
		digits := x.Text(r.base)
		copy(text[len(text)-len(digits):], digits)
		return
	}
	i := level(len(text))
	high, low := r.poll.divide(x, r.power(i))
	at := len(text) - stepDigits<<i
	r.write(text[:at], high)
	r.write(text[at:], low)
}

// Parse reads one or more digits, which must be valid in the base.
func (poll Poll) Parse(digits string, base int) *big.Int {
	return (&radix{poll: poll, base: base}).read(digits)
}

func (r *radix) read(digits string) *big.Int {
	if len(digits) <= stepDigits {
		z, _ := new(big.Int).SetString(digits, r.base)
		return z
	}
	r.poll()
	i := level(len(digits))
	at := len(digits) - stepDigits<<i
	z := r.read(digits[:at])
	if isPowerOfTwo(r.base) {
		z.Lsh(z, uint(stepDigits<<i*bits.TrailingZeros(uint(r.base))))
	} else {
		z = r.poll.Mul(z, r.power(i))
	}
	return z.Add(z, r.read(digits[at:]))
}
