package elementary

import "math"

var (
	one   = pair{hi: 1}
	ln2   = pair{math.Ln2, math.Ln2 - 0x1.62e42fefa39efp-1}
	ln10  = pair{math.Ln10, math.Ln10 - 0x1.26bb1bbb55516p+1}
	third = one.over(pair{hi: 3})
	fifth = one.over(pair{hi: 5})
)

// nearOverflow is where math.Exp may give up on a result that is still finite.
const nearOverflow = 709

func isPositiveFinite(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

// log is the logarithm of a positive finite number, by the series of 2 atanh((m-1)/(m+1)).
func log(x float64) pair {
	m, exponent := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, exponent = 2*m, exponent-1
	}
	s := pair{hi: m - 1}.over(sum(m, 1))
	z := s.times(s)
	tail := z.hi * polynomial(z.hi, 1./7, 1./9, 1./11, 1./13, 1./15, 1./17, 1./19, 1./21, 1./23, 1./25, 1./27)
	series := one.plus(z.times(third.plus(z.times(fifth.plus(pair{hi: tail})))))
	return ln2.times(pair{hi: float64(exponent)}).plus(s.times(series).scaled(2))
}

// exp takes out the multiples of ln 2 and sums the Taylor series of the rest.
func exp(x pair) float64 {
	k := math.Round(x.hi / math.Ln2)
	r := x.plus(ln2.times(pair{hi: -k}))
	tail := r.hi * polynomial(r.hi, 1./12, 1./60, 1./360, 1./2520, 1./20160, 1./181440, 1./1814400,
		1./19958400, 1./239500800, 1./3113510400, 1./43589145600, 1./653837184000)
	fromSquare := r.times(r).scaled(0.5).times(one.plus(r.times(third.plus(pair{hi: tail}))))
	return math.Ldexp(one.plus(r).plus(fromSquare).hi, int(k))
}

// Exp returns e to the power x.
func Exp(x float64) float64 {
	if x > nearOverflow && x < nearOverflow+1 {
		return exp(pair{hi: x})
	}
	return math.Exp(x)
}

// Cosh returns the hyperbolic cosine of x.
func Cosh(x float64) float64 {
	if x = math.Abs(x); x > nearOverflow && x < nearOverflow+2 {
		return exp(pair{hi: x}.plus(ln2.scaled(-1)))
	}
	return math.Cosh(x)
}

// Sinh returns the hyperbolic sine of x.
func Sinh(x float64) float64 {
	if math.Abs(x) < 0x1p-27 {
		return x
	}
	if math.Abs(x) > nearOverflow {
		return math.Copysign(Cosh(x), x)
	}
	if math.Abs(x) < 0.5 {
		z := x * x
		return x + x*z*polynomial(z, 1./6, 1./120, 1./5040, 1./362880, 1./39916800, 1./6227020800, 1./1307674368000)
	}
	return math.Sinh(x)
}

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	if x > 0 && x < 0x1p-1022 { // math.Log misreads subnormal numbers on amd64
		return log(x).hi
	}
	return math.Log(x)
}

// Log2 returns the binary logarithm of x.
func Log2(x float64) float64 { return logTo(ln2, x) }

// Log10 returns the decimal logarithm of x.
func Log10(x float64) float64 { return logTo(ln10, x) }

func logTo(logOfBase pair, x float64) float64 {
	if !isPositiveFinite(x) {
		return math.Log(x)
	}
	return log(x).over(logOfBase).hi
}

// Pow implements https://tc39.es/ecma262/#sec-numeric-types-number-exponentiate.
func Pow(x, y float64) float64 {
	base, whole := math.Abs(x), y == math.Trunc(y)
	switch {
	case y == 2:
		return x * x
	case math.IsNaN(y), base == 1 && math.IsInf(y, 0), x < 0 && !whole && !math.IsInf(x, 0):
		return math.NaN()
	case !isPositiveFinite(base), !isPositiveFinite(math.Abs(y)), base == 1, y == 0.5:
		return math.Pow(x, y)
	case x < 0 && math.Trunc(y/2) != y/2:
		return -Pow(base, y)
	case whole && y > 0 && y <= 256:
		// Multiplying is quicker, and rounds ties such as 10 ** 23 to even. Near the ends of the range it loses bits.
		if power := wholePower(base, int(y)); power > 0x1p-900 && power < 0x1p900 {
			return power
		}
	}
	logarithm := log(base)
	if estimate := logarithm.hi * y; math.Abs(estimate) > 800 {
		return math.Exp(estimate)
	}
	return exp(logarithm.times(pair{hi: y}))
}

func wholePower(x float64, n int) float64 {
	power := one
	for square := (pair{hi: x}); ; square = square.times(square) {
		if n&1 != 0 {
			power = power.times(square)
		}
		if n >>= 1; n == 0 {
			return power.hi
		}
	}
}
