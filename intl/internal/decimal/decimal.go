// Package decimal holds ECMA-402's mathematical values exactly, as decimal digits, and rounds them.
package decimal

import (
	"bytes"
	"math"
	"math/big"
	"strconv"
	"strings"
)

// Kind tells finite values from the others.
type Kind uint8

// The kinds of value.
const (
	Finite Kind = iota
	Infinite
	NaN
)

// Decimal is an Intl mathematical value: 0.digits × 10^point. The zero value is zero.
// Digits are never modified, so copies may share them.
type Decimal struct {
	Kind     Kind
	Negative bool
	digits   string // ASCII, without leading or trailing zeros; empty for zero
	point    int
}

func fromDigits(negative bool, digits string, point int) Decimal {
	significant := strings.TrimLeft(digits, "0")
	if significant == "" {
		return Decimal{Negative: negative}
	}
	return Decimal{Negative: negative, digits: strings.TrimRight(significant, "0"), point: point - len(digits) + len(significant)}
}

// FromFloat returns the shortest decimal that identifies f, as Number::toString does.
func FromFloat(f float64) Decimal {
	switch {
	case f != f:
		return Decimal{Kind: NaN}
	case math.IsInf(f, 0):
		return Decimal{Kind: Infinite, Negative: f < 0}
	}
	var buffer [32]byte
	if n := math.Abs(f); n < 1<<53 && n == math.Trunc(n) {
		digits := strconv.AppendInt(buffer[:0], int64(n), 10)
		return fromDigits(math.Signbit(f), string(digits), len(digits))
	}
	text := strconv.AppendFloat(buffer[:0], math.Abs(f), 'e', -1, 64) // d[.ddd]e±dd
	e := bytes.LastIndexByte(text, 'e')
	exponent, _ := strconv.Atoi(string(text[e+1:]))
	mantissa := text[:e]
	if e > 1 {
		text[1] = text[0]
		mantissa = text[1:e]
	}
	return fromDigits(math.Signbit(f), string(mantissa), exponent+1)
}

// FromBig returns n.
func FromBig(n *big.Int) Decimal {
	digits, negative := strings.CutPrefix(n.String(), "-")
	return fromDigits(negative, digits, len(digits))
}

// FromLiteral returns the exact value of a StrNumericLiteral whose Number value is finite and not zero.
// Text that is not made of digits gives NaN.
func FromLiteral(s string) Decimal {
	if len(s) > 2 && s[0] == '0' && strings.Contains("xXoObB", s[1:2]) {
		if n, ok := new(big.Int).SetString(s, 0); ok {
			return FromBig(n)
		}
	}
	s, negative := strings.CutPrefix(strings.TrimPrefix(s, "+"), "-")
	exponent := 0
	if e := strings.IndexAny(s, "eE"); e >= 0 {
		exponent, _ = strconv.Atoi(s[e+1:])
		s = s[:e]
	}
	integer, fraction, _ := strings.Cut(s, ".")
	digits := integer + fraction
	if strings.Trim(digits, "0123456789") != "" {
		return Decimal{Kind: NaN}
	}
	return fromDigits(negative, digits, len(integer)+exponent)
}

// IsZero reports whether d is zero of either sign.
func (d Decimal) IsZero() bool { return d.Kind == Finite && d.digits == "" }

// Magnitude returns the power of ten of the leading digit, or 0 for zero.
func (d Decimal) Magnitude() int {
	if d.digits == "" {
		return 0
	}
	return d.point - 1
}

// FractionDigits returns how many digits follow the decimal point, trailing zeros aside.
func (d Decimal) FractionDigits() int { return max(len(d.digits)-d.point, 0) }

// Digit returns the digit that counts 10^magnitude.
func (d Decimal) Digit(magnitude int) int {
	if i := d.point - 1 - magnitude; i >= 0 && i < len(d.digits) {
		return int(d.digits[i] - '0')
	}
	return 0
}

// Shift returns d × 10^n.
func (d Decimal) Shift(n int) Decimal {
	if d.digits != "" {
		d.point += n
	}
	return d
}
