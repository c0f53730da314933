package elementary

import "math"

// π/2 in three parts.
const (
	halfPi1 = 0x1.921fb54442d18p+0
	halfPi2 = 0x1.1a62633145c07p-54
	halfPi3 = math.Pi/2 - halfPi1 - halfPi2
)

// needsReduction reports whether package math, which knows too few digits of π
// for arguments of this size, would lose a result near zero.
func needsReduction(x float64) bool {
	return math.Abs(x) > math.Pi/4 && math.Abs(x) < 0x1p40
}

// reduce writes x as r + quarterTurns × π/2, with r within ±π/4.
func reduce(x float64) (r pair, quarterTurns int64) {
	k := math.RoundToEven(x * (2 / math.Pi))
	second := product(-k, halfPi2)
	r = sum(math.FMA(-k, halfPi1, x), second.hi)
	return normal(r.hi, r.lo+second.lo-k*halfPi3), int64(k)
}

// sine sums the Taylor series of sin(r + quarterTurns × π/2).
func sine(r pair, quarterTurns int64) (y pair) {
	square := product(r.hi, r.hi)
	z := square.hi
	if quarterTurns&1 == 0 {
		tail := polynomial(z, -1./6, 1./120, -1./5040, 1./362880, -1./39916800, 1./6227020800, -1./1307674368000, 1./355687428096000)
		y = normal(r.hi, r.hi*z*tail+r.lo*(1-z/2))
	} else {
		tail := polynomial(z, 1./24, -1./720, 1./40320, -1./3628800, 1./479001600, -1./87178291200, 1./20922789888000, -1./6402373705728000)
		y = normal(1, -z/2)
		y = normal(y.hi, y.lo-square.lo/2-r.hi*r.lo+z*z*tail)
	}
	return y.scaled(float64(1 - quarterTurns&2))
}

// Sin returns the sine of x.
func Sin(x float64) float64 {
	if !needsReduction(x) {
		return math.Sin(x)
	}
	return sine(reduce(x)).hi
}

// Cos returns the cosine of x.
func Cos(x float64) float64 {
	if !needsReduction(x) {
		return math.Cos(x)
	}
	r, quarterTurns := reduce(x)
	return sine(r, quarterTurns+1).hi
}

// Tan returns the tangent of x.
func Tan(x float64) float64 {
	if x == 0 || !(math.Abs(x) < 0x1p40) {
		return math.Tan(x)
	}
	r, quarterTurns := reduce(x)
	return sine(r, quarterTurns).over(sine(r, quarterTurns+1)).hi
}

// otherSide returns √(1 - x²) without cancellation near ±1.
func otherSide(x float64) float64 { return math.Sqrt(math.FMA(-x, x, 1)) }

// Asin returns the arcsine of x.
func Asin(x float64) float64 {
	if math.Abs(x) <= 0.5 {
		return math.Asin(x)
	}
	return math.Atan2(x, otherSide(x))
}

// Acos returns the arccosine of x.
func Acos(x float64) float64 {
	if math.Abs(x) <= 0.5 {
		return math.Acos(x)
	}
	return math.Atan2(otherSide(x), x)
}

// Atan2 returns the angle of the point (x, y). math.Atan2 loses its sign when y/x underflows.
func Atan2(y, x float64) float64 { return math.Copysign(math.Atan2(y, x), y) }
