// Package duration formats durations as ECMA-402's DurationFormat does.
package duration

import (
	"math/big"
	"slices"
	"strings"

	"github.com/plover-js/plover/intl/internal/decimal"
	"github.com/plover-js/plover/intl/internal/list"
	"github.com/plover-js/plover/intl/internal/number"
	"github.com/plover-js/plover/intl/internal/parts"
	"github.com/plover-js/plover/native/temporal"
)

// Units holds the units' names, indexed as a temporal.Duration is.
var Units = [...]string{"years", "months", "weeks", "days", "hours", "minutes", "seconds", "milliseconds", "microseconds", "nanoseconds"}

// The styles of a unit that is shown as digits alone, rather than with its name.
const (
	Numeric    = "numeric"
	TwoDigit   = "2-digit"
	Fractional = "fractional" // as the fraction of the larger unit
)

// UnitOptions says how one unit is shown, and whether it is shown when it is zero.
type UnitOptions struct {
	Style  string
	Always bool
}

// AsNeeded is the value of FractionalDigits that shows as many digits as there are.
const AsNeeded = -1

// Options are a DurationFormat's resolved options.
type Options struct {
	Locale, System, Style string
	Units                 [len(Units)]UnitOptions
	FractionalDigits      int
}

// Formatter formats durations. It is not safe for concurrent use.
type Formatter struct {
	Options
	separator string
	list      *list.Formatter
	numbers   [len(Units)]*number.Formatter // made on first use
}

// New returns a formatter for valid options.
func New(o Options) *Formatter {
	listStyle := strings.Replace(o.Style, "digital", "short", 1)
	return &Formatter{Options: o, separator: number.TimeSeparator(o.Locale), list: list.New(o.Locale, "unit", listStyle)}
}

// FormatToParts implements https://tc39.es/ecma402/#sec-partitiondurationformatpattern.
func (f *Formatter) FormatToParts(d temporal.Duration) []parts.Part {
	// Only the first number shown carries the sign, even if it is zero.
	negative := slices.Min(d[:]) < 0
	format := func(into []parts.Part, unit int, value decimal.Decimal) []parts.Part {
		value.Negative, negative = negative, false
		return parts.AppendWithUnit(into, f.numberFormatter(unit).FormatToParts(value), singular(unit))
	}

	var elements [][]parts.Part
	for unit := 0; unit < len(Units) && f.Units[unit].Style != Fractional; unit++ {
		if f.isDigital(unit) {
			var clock []parts.Part
			for i, shown := range f.clockUnits(d, unit) {
				if i > 0 {
					clock = append(clock, parts.Part{Type: parts.Literal, Value: f.separator})
				}
				clock = format(clock, shown, f.value(d, shown))
			}
			if clock != nil {
				elements = append(elements, clock)
			}
			break
		}
		if f.isShown(d, unit) {
			elements = append(elements, format(nil, unit, f.value(d, unit)))
		}
	}
	return f.join(elements)
}

func singular(unit int) string { return strings.TrimSuffix(Units[unit], "s") }

func (f *Formatter) isDigital(unit int) bool {
	return f.Units[unit].Style == Numeric || f.Units[unit].Style == TwoDigit
}

func (f *Formatter) hasFraction(unit int) bool {
	return unit < temporal.Nanoseconds && f.Units[unit+1].Style == Fractional
}

func (f *Formatter) isShown(d temporal.Duration, unit int) bool {
	return f.Units[unit].Always || d[unit] != 0 || f.hasFraction(unit) && f.isShown(d, unit+1)
}

// clockUnits returns the units that https://tc39.es/ecma402/#sec-formatnumericunits shows.
func (f *Formatter) clockUnits(d temporal.Duration, first int) (units []int) {
	for unit := first; unit <= temporal.Seconds; unit++ {
		if f.isShown(d, unit) || unit == temporal.Minutes && len(units) > 0 && f.isShown(d, temporal.Seconds) {
			units = append(units, unit)
		}
	}
	return units
}

// value returns a unit's exact amount, with the smaller units that are shown as its fraction.
func (f *Formatter) value(d temporal.Duration, unit int) decimal.Decimal {
	total, places := new(big.Int), 0
	for ; ; unit, places = unit+1, places+3 {
		amount, _ := big.NewFloat(d[unit]).Int(nil)
		total.Add(total.Mul(total, big.NewInt(1000)), amount)
		if !f.hasFraction(unit) {
			return decimal.FromBig(total).Shift(-places)
		}
	}
}

func (f *Formatter) numberFormatter(unit int) *number.Formatter {
	if f.numbers[unit] != nil {
		return f.numbers[unit]
	}
	o, style := number.Defaults(f.Locale, f.System), f.Units[unit].Style
	if f.isDigital(unit) {
		o.Grouping = ""
	} else {
		o.Style, o.Unit, o.UnitDisplay = "unit", singular(unit), style
	}
	if style == TwoDigit {
		o.MinInteger = 2
	}
	if f.hasFraction(unit) {
		o.Mode, o.MaxFraction = decimal.Trunc, 9
		if f.FractionalDigits != AsNeeded {
			o.MinFraction, o.MaxFraction = f.FractionalDigits, f.FractionalDigits
		}
	}
	f.numbers[unit] = number.New(o)
	return f.numbers[unit]
}

// join implements https://tc39.es/ecma402/#sec-listformatparts.
func (f *Formatter) join(elements [][]parts.Part) (joined []parts.Part) {
	if len(elements) == 0 {
		return nil
	}
	for piece := range f.list.Layout(len(elements), parts.Join(elements[len(elements)-1])) {
		if piece.Literal != "" {
			joined = append(joined, parts.Part{Type: parts.Literal, Value: piece.Literal})
		} else {
			joined = append(joined, elements[piece.Element]...)
		}
	}
	return joined
}
