// Package number formats numbers as ECMA-402's NumberFormat does, from CLDR's patterns.
package number

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/plover-js/plover/intl/internal/cldr"
)

var (
	formats    = cldr.Open("numbers")
	currencies = cldr.Open("currencies")
	units      = cldr.Open("units")
	numbering  = cldr.Open("numbering")
)

const latin = "latn"

var digitsBySystem = sync.OnceValue(func() map[string]*[10]string {
	systems := map[string]*[10]string{}
	for system, digits := range numbering.Root().All("digits/") {
		systems[system] = (*[10]string)(strings.Split(digits, ""))
	}
	return systems
})

// Digits returns the digits of a numbering system, and whether it is one with a simple digit mapping.
func Digits(system string) (*[10]string, bool) {
	digits, ok := digitsBySystem()[system]
	return digits, ok
}

// Systems returns the sorted numbering systems that have a simple digit mapping.
func Systems() []string { return slices.Sorted(maps.Keys(digitsBySystem())) }

// DefaultSystem returns the numbering system that a locale uses unless told otherwise.
func DefaultSystem(locale string) string { return formats.Locale(locale).Get("system") }

// systemData is a locale's symbols and patterns for one numbering system.
type systemData struct {
	bundle *cldr.Bundle
	system string
}

func (d systemData) get(name string) string {
	return d.bundle.Get(d.system+"/"+name, latin+"/"+name)
}

// DecimalSeparator returns what a locale puts before the fraction digits of a numbering system.
func DecimalSeparator(locale, system string) string {
	return systemData{formats.Locale(locale), system}.get("decimal")
}

// TimeSeparator returns what a locale puts between hours, minutes and seconds.
func TimeSeparator(locale string) string { return formats.Locale(locale).Get("timeSeparator") }

// CurrencyDigits implements https://tc39.es/ecma402/#sec-currencydigits.
func CurrencyDigits(code string) int {
	digits, _ := strconv.Atoi(numbering.Root().Get("currencyDigits/"+code, "currencyDigits/DEFAULT"))
	return digits
}

// CurrencyName returns a currency's name in a locale, and whether it has one.
func CurrencyName(locale, code string) (string, bool) {
	return currencies.Locale(locale).Lookup(code + "/name")
}

// CurrencySymbol returns a currency's ordinary or narrow symbol in a locale, and whether it has one.
func CurrencySymbol(locale, code string, narrow bool) (string, bool) {
	names := currencies.Locale(locale)
	if symbol, ok := names.Lookup(code + "/narrow"); ok && narrow {
		return symbol, true
	}
	return names.Lookup(code + "/symbol")
}

// Currencies returns the sorted codes of the currencies that have a name. English names them all.
func Currencies() (codes []string) {
	for key := range currencies.Locale("en").All("") {
		if code, ok := strings.CutSuffix(key, "/name"); ok {
			codes = append(codes, code)
		}
	}
	return codes
}

// Units returns the sorted single units that ECMA-402 sanctions, which are those in the table.
var Units = sync.OnceValue(func() (names []string) {
	for key := range units.Root().All("short/") {
		if name, ok := strings.CutSuffix(key, "/other"); ok && !strings.Contains(name, perSeparator) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
})

const perSeparator = "-per-"

// IsUnit implements https://tc39.es/ecma402/#sec-iswellformedunitidentifier.
func IsUnit(unit string) bool {
	numerator, denominator, compound := strings.Cut(unit, perSeparator)
	return slices.Contains(Units(), numerator) && (!compound || slices.Contains(Units(), denominator))
}
