package intl

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/decimal"
)

// This file has the options that NumberFormat and PluralRules share.

func (o options) notation() string {
	return o.oneOf("notation", "standard", "standard", "scientific", "engineering", "compact")
}

// compactDisplay reads the option of that name, which is kept only for compact notation.
func (o options) compactDisplay(notation string) string {
	if display := o.oneOf("compactDisplay", "short", "short", "long"); notation == "compact" {
		return display
	}
	return ""
}

var roundingIncrements = []int{1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000, 2500, 5000}

// precision implements https://tc39.es/ecma402/#sec-setnfdigitoptions.
func (o options) precision(minFractionDefault, maxFractionDefault int, notation string) decimal.Precision {
	const unset = -1
	p := decimal.Precision{MinInteger: o.number("minimumIntegerDigits", 1, 21, 1)}
	mnfd, mxfd := o.get("minimumFractionDigits"), o.get("maximumFractionDigits")
	mnsd, mxsd := o.get("minimumSignificantDigits"), o.get("maximumSignificantDigits")
	if p.Increment = o.number("roundingIncrement", 1, 5000, 1); !slices.Contains(roundingIncrements, p.Increment) {
		panic(o.invalid("roundingIncrement", strconv.Itoa(p.Increment), fmt.Sprint("one of ", roundingIncrements)))
	}
	p.Mode = decimal.Mode(o.oneOf("roundingMode", "halfExpand",
		"ceil", "floor", "expand", "trunc", "halfCeil", "halfFloor", "halfExpand", "halfTrunc", "halfEven"))
	priority := o.oneOf("roundingPriority", "auto", "auto", "morePrecision", "lessPrecision")
	p.StripIfInteger = o.oneOf("trailingZeroDisplay", "auto", "auto", "stripIfInteger") == "stripIfInteger"

	// Everything has been read; the rest interprets it.
	if p.Increment != 1 {
		maxFractionDefault = minFractionDefault
	}
	hasSignificant := !goja.IsUndefined(mnsd) || !goja.IsUndefined(mxsd)
	hasFraction := !goja.IsUndefined(mnfd) || !goja.IsUndefined(mxfd)
	compactDefault := priority == "auto" && !hasSignificant && !hasFraction && notation == "compact"
	switch {
	case priority == "morePrecision", compactDefault:
		p.Priority = decimal.MorePrecision
	case priority == "lessPrecision":
		p.Priority = decimal.LessPrecision
	case hasSignificant:
		p.Priority = decimal.SignificantDigits
	}

	if compactDefault {
		p.MinSignificant, p.MaxSignificant = 1, 2
	} else if p.Priority != decimal.FractionDigits {
		p.MinSignificant = o.defaultNumber("minimumSignificantDigits", mnsd, 1, 21, 1)
		p.MaxSignificant = o.defaultNumber("maximumSignificantDigits", mxsd, p.MinSignificant, 21, 21)
	}
	if !compactDefault && p.Priority != decimal.SignificantDigits {
		p.MinFraction = o.defaultNumber("minimumFractionDigits", mnfd, 0, 100, unset)
		p.MaxFraction = o.defaultNumber("maximumFractionDigits", mxfd, 0, 100, unset)
		switch {
		case !hasFraction:
			p.MinFraction, p.MaxFraction = minFractionDefault, maxFractionDefault
		case p.MinFraction == unset:
			p.MinFraction = min(minFractionDefault, p.MaxFraction)
		case p.MaxFraction == unset:
			p.MaxFraction = max(maxFractionDefault, p.MinFraction)
		case p.MinFraction > p.MaxFraction:
			panic(o.vm.NewRangeError("Option minimumFractionDigits must not exceed maximumFractionDigits"))
		}
	}

	if p.Increment != 1 && p.Priority != decimal.FractionDigits {
		panic(o.vm.NewTypeError("Option roundingIncrement needs rounding by fraction digits alone"))
	}
	if p.Increment != 1 && p.MinFraction != p.MaxFraction {
		panic(o.vm.NewRangeError("Option roundingIncrement needs equal minimumFractionDigits and maximumFractionDigits"))
	}
	return p
}

// setDigits adds the resolved digit limits.
func (r record) setDigits(p decimal.Precision) {
	r.set("minimumIntegerDigits", p.MinInteger)
	if p.Priority != decimal.SignificantDigits {
		r.set("minimumFractionDigits", p.MinFraction)
		r.set("maximumFractionDigits", p.MaxFraction)
	}
	if p.Priority != decimal.FractionDigits {
		r.set("minimumSignificantDigits", p.MinSignificant)
		r.set("maximumSignificantDigits", p.MaxSignificant)
	}
}

// setRounding adds the resolved rounding options.
func (r record) setRounding(p decimal.Precision) {
	priority, trailingZeros := "auto", "auto"
	switch p.Priority {
	case decimal.MorePrecision:
		priority = "morePrecision"
	case decimal.LessPrecision:
		priority = "lessPrecision"
	}
	if p.StripIfInteger {
		trailingZeros = "stripIfInteger"
	}
	r.set("roundingIncrement", p.Increment)
	r.set("roundingMode", string(p.Mode))
	r.set("roundingPriority", priority)
	r.set("trailingZeroDisplay", trailingZeros)
}
