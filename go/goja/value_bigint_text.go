package goja

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/dop251/goja/internal/bigmath"
)

// maxUnwatchedBits is the longest BigInt that is converted to or from decimal where there is no
// runtime to ask for interrupts. That takes some tenths of a second, and the longest take an hour.
const maxUnwatchedBits = 1 << 22

var errLongConversion = rangeError("The BigInt is too long to be converted implicitly: use BigInt() or toString()")

// String returns decimal digits, or for a BigInt of over 2²² bits hexadecimal ones after 0x.
func (v *valueBigInt) String() string {
	if v.big().BitLen() > maxUnwatchedBits {
		return fmt.Sprintf("%#x", v.big())
	}
	return v.toString().String()
}

func (v *valueBigInt) toString() String {
	n := v.big()
	if n.IsInt64() {
		return asciiString(strconv.FormatInt(n.Int64(), 10))
	}
	if n.BitLen() > maxUnwatchedBits {
		panic(errLongConversion)
	}
	return asciiString(n.String())
}

// ToString is the function ToString, for BigInts of any length too.
func (r *Runtime) ToString(v Value) String {
	switch v := v.(type) {
	case String:
		return v
	case *Object:
		return r.ToString(v.toPrimitiveString())
	case *valueBigInt:
		return r.bigIntText(v, 10)
	}
	return v.toString()
}

func (r *Runtime) bigIntText(v *valueBigInt, radix int) String {
	n := v.big()
	if n.IsInt64() {
		return asciiString(strconv.FormatInt(n.Int64(), radix))
	}
	r.reserveMemory(int64(toStringLen(bigmath.Digits(n, radix))))
	return asciiString(r.bigMath().Text(n, radix))
}

// A bigIntLiteral is a valid https://tc39.es/ecma262/#prod-StringIntegerLiteral.
type bigIntLiteral struct {
	sign int
	// digits has no leading zeros.
	digits string
	base   int
}

// scanBigInt takes text with no space around it.
func scanBigInt(text string) (literal bigIntLiteral, ok bool) {
	literal = bigIntLiteral{1, text, 10}
	switch {
	case len(text) > 1 && text[0] == '-':
		literal.sign, literal.digits = -1, text[1:]
	case len(text) > 1 && text[0] == '+':
		literal.digits = text[1:]
	case len(text) > 2 && text[0] == '0':
		if i := strings.IndexByte("box", text[1]|0x20); i >= 0 {
			literal.digits, literal.base = text[2:], [...]int{2, 8, 16}[i]
		}
	}
	literal.digits = strings.TrimLeft(literal.digits, "0")
	return literal, !strings.ContainsFunc(literal.digits, func(c rune) bool { return c > 'z' || digitVal(byte(c)) >= literal.base })
}

// leastBits is no more than the length of the value, and at most five less.
func (l bigIntLiteral) leastBits() float64 {
	return float64(max(len(l.digits)-1, 0)) * math.Log2(float64(l.base))
}

// value converts the literal. The runtime may be nil.
func (l bigIntLiteral) value(r *Runtime) *big.Int {
	if l.digits == "" {
		return new(big.Int)
	}
	checkBigIntBits(l.leastBits())
	poll := bigmath.Poll(func() {})
	if r != nil {
		r.reserveBigInt(l.leastBits())
		poll = r.bigMath()
	} else if l.leastBits() > maxUnwatchedBits {
		panic(errLongConversion)
	}
	n := poll.Parse(l.digits, l.base)
	checkBigIntBits(float64(n.BitLen()))
	if l.sign < 0 {
		n.Neg(n)
	}
	return n
}

// stringToBigInt implements https://tc39.es/ecma262/#sec-stringtobigint, for text with no space around it.
func stringToBigInt(text string) (*big.Int, error) {
	literal, ok := scanBigInt(text)
	if !ok {
		return nil, strconv.ErrSyntax
	}
	return literal.value(nil), nil
}
