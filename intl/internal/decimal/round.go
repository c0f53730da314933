package decimal

import "strings"

// Mode is a rounding mode, named as the roundingMode option names it.
type Mode string

// The rounding modes.
const (
	Ceil       Mode = "ceil"
	Floor      Mode = "floor"
	Expand     Mode = "expand"
	Trunc      Mode = "trunc"
	HalfCeil   Mode = "halfCeil"
	HalfFloor  Mode = "halfFloor"
	HalfExpand Mode = "halfExpand"
	HalfTrunc  Mode = "halfTrunc"
	HalfEven   Mode = "halfEven"
)

// expands implements https://tc39.es/ecma402/#sec-applyunsignedroundingmode for a value strictly between
// two candidates. half is its position relative to their midpoint; odd describes the smaller candidate.
func (m Mode) expands(negative bool, half int, odd bool) bool {
	if half != 0 && strings.HasPrefix(string(m), "half") {
		return half > 0
	}
	switch m {
	case Ceil, HalfCeil:
		return !negative
	case Floor, HalfFloor:
		return negative
	case Trunc, HalfTrunc:
		return false
	case HalfEven:
		return odd
	}
	return true
}

// Round returns d as a multiple of increment × 10^magnitude. The increment divides 10,000.
func (d Decimal) Round(magnitude, increment int, mode Mode) Decimal {
	kept := d.point - magnitude
	if d.digits == "" || increment == 1 && kept >= len(d.digits) {
		return d
	}
	// Twice the increment divides 100,000, so five digits decide both the remainder and the parity.
	const window = 5
	low := 0
	for m := magnitude + window - 1; m >= magnitude; m-- {
		low = low*10 + d.Digit(m)
	}
	remainder := low % increment
	if remainder == 0 && kept >= len(d.digits) {
		return d
	}
	// In tenths of a unit, the midpoint is a whole number, and further digits only break a tie.
	half := remainder*10 + d.Digit(magnitude-1) - increment*5
	if half == 0 && kept+1 < len(d.digits) {
		half = 1
	}
	rounded := low - remainder
	if mode.expands(d.Negative, half, rounded/increment%2 == 1) {
		rounded += increment
	}
	if rounded == low {
		return fromDigits(d.Negative, d.digits[:max(kept, 0)], d.point)
	}

	size := max(kept, window) + 1 // room for a carry
	var buffer [40]byte
	digits := append(buffer[:0], make([]byte, size)...)
	for i := range size {
		if i >= window {
			rounded += d.Digit(magnitude + i)
		}
		digits[size-1-i] = byte('0' + rounded%10)
		rounded /= 10
	}
	return fromDigits(d.Negative, string(digits), size+magnitude)
}

// Priority says which digit limits apply.
type Priority uint8

// The values of the [[RoundingType]] internal slot.
const (
	FractionDigits Priority = iota
	SignificantDigits
	MorePrecision
	LessPrecision
)

// Precision holds the digit options that NumberFormat and PluralRules share.
type Precision struct {
	Priority                       Priority
	MinInteger                     int
	MinFraction, MaxFraction       int
	MinSignificant, MaxSignificant int
	Increment                      int
	Mode                           Mode
	StripIfInteger                 bool
}

// DefaultPrecision is the precision of a NumberFormat without options.
var DefaultPrecision = Precision{MinInteger: 1, MaxFraction: 3, Increment: 1, Mode: HalfExpand}

// Fixed is a rounded value and the number of fraction digits it is shown with.
type Fixed struct {
	Decimal
	Fraction int
}

// Apply implements https://tc39.es/ecma402/#sec-formatnumberstring, short of writing the digits.
func (p *Precision) Apply(d Decimal) Fixed {
	var minFraction int
	significant := p.Priority == SignificantDigits
	var bySignificance Decimal
	if p.Priority != FractionDigits {
		bySignificance = d.Round(d.Magnitude()-p.MaxSignificant+1, 1, p.Mode)
	}
	if p.Priority == MorePrecision || p.Priority == LessPrecision {
		fixedIsMorePrecise := -p.MaxFraction < bySignificance.Magnitude()-p.MaxSignificant+1
		significant = fixedIsMorePrecise != (p.Priority == MorePrecision)
	}
	if significant {
		d, minFraction = bySignificance, p.MinSignificant-1-bySignificance.Magnitude()
	} else {
		d, minFraction = d.Round(-p.MaxFraction, p.Increment, p.Mode), p.MinFraction
	}
	if p.StripIfInteger && d.FractionDigits() == 0 {
		minFraction = 0
	}
	return Fixed{d, max(d.FractionDigits(), minFraction)}
}
