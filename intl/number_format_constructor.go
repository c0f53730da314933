package intl

import (
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/langtag"
	"github.com/plover-js/plover/intl/internal/number"
)

// newNumberFormat implements https://tc39.es/ecma402/#sec-intl.numberformat.
func newNumberFormat(vm *goja.Runtime, locales, opts goja.Value) numberFormat {
	requested := canonicalizeLocaleList(vm, locales)
	o := coerceOptionsToObject(vm, opts)
	resolved := resolveNumberingLocale(requested, o)
	n := number.Options{Locale: resolved.dataLocale, System: resolved.numberingSystem()}
	readUnitOptions(&n, o)
	if n.Style == "currency" {
		n.Region = regionOf(resolved.base)
	}
	n.Notation = o.notation()

	minFraction, maxFraction := 0, 3
	if n.Style == "currency" && n.Notation == "standard" {
		minFraction = number.CurrencyDigits(n.Currency)
		maxFraction = minFraction
	} else if n.Style == "percent" {
		maxFraction = 0
	}
	n.Precision = o.precision(minFraction, maxFraction, n.Notation)
	n.CompactDisplay = o.compactDisplay(n.Notation)
	n.Grouping = readGrouping(o, n.Notation)
	n.SignDisplay = o.oneOf("signDisplay", "auto", "auto", "never", "always", "exceptZero", "negative")
	return numberFormat{Formatter: numberFormatter(vm, n), locale: resolved.locale}
}

func numberFormatter(vm *goja.Runtime, o number.Options) *number.Formatter {
	return cached(vm, o, func() *number.Formatter { return number.New(o) })
}

// resolveNumberingLocale reads the options and resolves the locale of a service whose only extension key is nu.
func resolveNumberingLocale(requested []string, o options) resolvedLocale {
	o.localeMatcher()
	return resolveLocale(o.vm, requested, numberingSystemKey(o.unicodeType("numberingSystem")))
}

// readUnitOptions implements https://tc39.es/ecma402/#sec-setnumberformatunitoptions.
func readUnitOptions(n *number.Options, o options) {
	n.Style = o.oneOf("style", "decimal", "decimal", "percent", "currency", "unit")
	currency := o.matching("currency", langtag.IsCurrency, "a code of three letters")
	if n.Style == "currency" && currency == "" {
		panic(o.vm.NewTypeError("Option currency is required with style currency"))
	}
	currencyDisplay := o.oneOf("currencyDisplay", "symbol", "code", "symbol", "narrowSymbol", "name")
	currencySign := o.oneOf("currencySign", "standard", "standard", "accounting")
	unit := o.matching("unit", number.IsUnit, `one of Intl.supportedValuesOf("unit"), or two joined by "-per-"`)
	if n.Style == "unit" && unit == "" {
		panic(o.vm.NewTypeError("Option unit is required with style unit"))
	}
	unitDisplay := o.oneOf("unitDisplay", "short", "short", "narrow", "long")
	switch n.Style {
	case "currency":
		n.Currency, n.CurrencyDisplay, n.CurrencySign = strings.ToUpper(currency), currencyDisplay, currencySign
	case "unit":
		n.Unit, n.UnitDisplay = unit, unitDisplay
	}
}

// readGrouping returns the useGrouping option, with "" for false.
func readGrouping(o options, notation string) string {
	fallback := "auto"
	if notation == "compact" {
		fallback = "min2"
	}
	v := o.get("useGrouping")
	switch {
	case goja.IsUndefined(v):
		return fallback
	case v.SameAs(goja.BoolValue(true)):
		return "always"
	case !v.ToBoolean():
		return ""
	}
	switch value := toString(v); value {
	case "min2", "auto", "always":
		return value
	case "true", "false":
		return fallback
	default:
		panic(o.invalid("useGrouping", value, "a boolean or one of min2, auto, always"))
	}
}
