// Package elementary computes the elementary functions for which package math
// is off by many units in the last place, or overflows too early, somewhere in
// their range. Scripts notice: they expect 10 ** 308 to be 1e308.
package elementary

import "math"

// pair is the unevaluated sum hi + lo, which carries about 106 bits.
// The conversions around products keep the compiler from fusing them.
type pair struct{ hi, lo float64 }

// sum returns a + b exactly.
func sum(a, b float64) pair {
	s := a + b
	bPart := s - a
	return pair{s, (a - (s - bPart)) + (b - bPart)}
}

// product returns a × b exactly.
func product(a, b float64) pair {
	p := float64(a * b)
	return pair{p, math.FMA(a, b, -p)}
}

// normal returns hi + lo, given that hi is the larger.
func normal(hi, lo float64) pair {
	s := hi + lo
	return pair{s, lo - (s - hi)}
}

func (a pair) plus(b pair) pair {
	s := sum(a.hi, b.hi)
	return normal(s.hi, s.lo+a.lo+b.lo)
}

func (a pair) times(b pair) pair {
	p := product(a.hi, b.hi)
	return normal(p.hi, p.lo+a.hi*b.lo+a.lo*b.hi)
}

func (a pair) over(b pair) pair {
	q := a.hi / b.hi
	return normal(q, (math.FMA(-q, b.hi, a.hi)+a.lo-q*b.lo)/b.hi)
}

// scaled multiplies by a power of two, of either sign.
func (a pair) scaled(by float64) pair { return pair{a.hi * by, a.lo * by} }

// polynomial evaluates c[0] + c[1]x + c[2]x² + …
func polynomial(x float64, c ...float64) (y float64) {
	for i := len(c) - 1; i >= 0; i-- {
		y = y*x + c[i]
	}
	return y
}
