package number

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/plover-js/plover/intl/internal/decimal"
	"github.com/plover-js/plover/intl/internal/parts"
	"github.com/plover-js/plover/intl/internal/plural"
)

// Options are a NumberFormat's resolved options, with the values that ECMA-402 gives them.
// Those that do not apply are empty.
type Options struct {
	Locale, System                          string
	Region                                  string // the one in the locale's tag, for the currency style
	Style                                   string
	Currency, CurrencyDisplay, CurrencySign string
	Unit, UnitDisplay                       string
	Notation, CompactDisplay                string
	Grouping                                string // "always", "auto", "min2", or "" for none
	SignDisplay                             string
	decimal.Precision
}

// Defaults returns the options of a plain decimal formatter.
func Defaults(locale, system string) Options {
	return Options{
		Locale: locale, System: system, Style: "decimal", Notation: "standard",
		Grouping: "auto", SignDisplay: "auto", Precision: decimal.DefaultPrecision,
	}
}

// Formatter formats numbers. It keeps a buffer and the patterns it has expanded, so it is not safe for concurrent use.
type Formatter struct {
	Options
	data    systemData
	digits  *[10]string
	plurals *plural.Rules

	decimalSeparator, groupSeparator string
	grouping                         grouping
	currencySymbol                   string

	pattern string
	compact []compactForms // by magnitude
	// names gives, by plural category, the pattern that adds a unit's or a currency's name. It may be nil.
	names func(category string) string

	signed map[signedPattern]*affixes
	named  map[string]*affixes
	buffer [96]byte // room for all but very long results
	spans  [12]span
}

// New returns a formatter for valid options.
func New(o Options) *Formatter {
	f := &Formatter{
		Options: o,
		data:    systemData{formats.Locale(o.Locale), o.System},
		plurals: plural.For(o.Locale, "cardinal"),
		signed:  map[signedPattern]*affixes{},
		named:   map[string]*affixes{},
	}
	f.digits, _ = Digits(o.System)
	f.decimalSeparator, f.groupSeparator = f.data.get("decimal"), f.data.get("group")
	f.pattern = f.data.get("decimalPattern")

	unit, width := o.Unit, o.UnitDisplay
	if o.Style == "percent" {
		unit, width = "percent", "short"
	}
	switch {
	case o.Style == "currency":
		f.useCurrency()
	case unit == "percent" && width != "long" && o.Notation != "compact":
		f.pattern = f.data.get("percentPattern")
	case unit != "":
		f.names = func(category string) string { return unitPattern(o.Locale, width, unit, category) }
	}
	if o.Notation == "compact" {
		f.compact = f.loadCompact()
	}
	f.grouping = newGrouping(f.pattern, o.Grouping, f.data.bundle.Get("minGrouping"))
	return f
}

func (f *Formatter) useCurrency() {
	f.currencySymbol = f.Currency
	if symbol, ok := CurrencySymbol(f.Locale, f.Currency, f.CurrencyDisplay == "narrowSymbol"); ok && f.CurrencyDisplay != "code" {
		f.currencySymbol = symbol
	}
	switch {
	case f.CurrencyDisplay == "name":
		f.names = f.currencyNamePattern
	case f.CurrencySign == "accounting":
		f.pattern = f.data.get("accountingPattern")
	default:
		f.pattern = f.data.get("currencyPattern")
	}
	f.decimalSeparator = cmp.Or(f.data.get("currencyDecimal"), f.decimalSeparator)
	f.groupSeparator = cmp.Or(f.data.get("currencyGroup"), f.groupSeparator)

	// As in ICU, a currency's own format overrides all that, and the local currency's serves those without one.
	tender := numbering.Root().Get("tender/" + f.Region)
	if format := currencies.Locale(f.Locale).Get(f.Currency+"/format", tender+"/format"); format != "" {
		fields := strings.Split(format, "\t")
		f.pattern, f.decimalSeparator, f.groupSeparator = fields[0], fields[1], fields[2]
	}
}

// Rounded is a number as it is shown: Fixed × 10^Exponent.
type Rounded struct {
	decimal.Fixed
	Exponent int
}

// Round scales a number for the style and notation, and rounds it: https://tc39.es/ecma402/#sec-computeexponent.
func (f *Formatter) Round(x decimal.Decimal) Rounded {
	if x.Kind != decimal.Finite {
		return Rounded{Fixed: decimal.Fixed{Decimal: x}}
	}
	if f.Style == "percent" {
		x = x.Shift(2)
	}
	magnitude := x.Magnitude()
	exponent := f.exponentFor(magnitude)
	rounded := f.Apply(x.Shift(-exponent))
	if !rounded.IsZero() && rounded.Magnitude() != magnitude-exponent {
		if carried := f.exponentFor(magnitude + 1); carried != exponent {
			return Rounded{f.Apply(x.Shift(-carried)), carried}
		}
	}
	return Rounded{rounded, exponent}
}

// exponentFor implements https://tc39.es/ecma402/#sec-computeexponentformagnitude.
func (f *Formatter) exponentFor(magnitude int) int {
	switch f.Notation {
	case "scientific":
		return magnitude
	case "engineering":
		return magnitude - (magnitude%3+3)%3
	case "compact":
		return f.compactFor(magnitude).exponent
	}
	return 0
}

// Category returns the cardinal plural category of a rounded number.
func (f *Formatter) Category(r Rounded) string { return f.plurals.Select(r.Fixed, r.Exponent) }

// signOf returns the sign to show: https://tc39.es/ecma402/#sec-getnumberformatpattern.
func (f *Formatter) signOf(x decimal.Decimal) sign {
	zero := x.IsZero() || x.Kind == decimal.NaN
	switch {
	case f.SignDisplay == "never", zero && (f.SignDisplay == "exceptZero" || f.SignDisplay == "negative"):
		return unsigned
	case x.Negative:
		return minus
	case f.SignDisplay == "always", f.SignDisplay == "exceptZero":
		return plus
	}
	return unsigned
}

// Format returns a number as text.
func (f *Formatter) Format(x decimal.Decimal) string {
	w := writer{text: f.buffer[:0]}
	f.write(&w, f.Round(x), false)
	return string(w.text)
}

// FormatToParts implements https://tc39.es/ecma402/#sec-partitionnumberpattern.
func (f *Formatter) FormatToParts(x decimal.Decimal) []parts.Part {
	w := writer{text: f.buffer[:0], keepParts: true, spans: f.spans[:0]}
	f.write(&w, f.Round(x), false)
	return w.parts()
}

// write adds a number inside its sign, symbol and compact affixes, and those inside its unit's name.
func (f *Formatter) write(w *writer, r Rounded, approximately bool) {
	name := &noAffixes
	if f.names != nil {
		name = f.nameAffixes(f.Category(r))
	}
	w.addAll(name.prefix)
	if !name.hidesNumber {
		f.writeSigned(w, r, f.signAffixes(r, approximately))
	}
	w.addAll(name.suffix)
}

func (f *Formatter) writeSigned(w *writer, r Rounded, a *affixes) {
	f.writePrefix(w, r, a)
	if !a.hidesNumber {
		f.writeNumber(w, r)
	}
	f.writeSuffix(w, r, a)
}

// currencySpace separates a currency's letters from digits. CLDR has the same rule for all locales.
const currencySpace = "\u00a0"

func (f *Formatter) writePrefix(w *writer, r Rounded, a *affixes) {
	w.addAll(a.prefix)
	if a.lettersBefore && f.showsDigits(r) {
		w.add(parts.Literal, currencySpace)
	}
}

func (f *Formatter) writeSuffix(w *writer, r Rounded, a *affixes) {
	if a.lettersAfter && f.showsDigits(r) {
		w.add(parts.Literal, currencySpace)
	}
	w.addAll(a.suffix)
}

func (f *Formatter) showsDigits(r Rounded) bool {
	zero, _ := utf8.DecodeRuneInString(f.digits[0])
	return r.Kind == decimal.Finite && !unicode.Is(unicode.Ideographic, zero)
}

func (f *Formatter) isScientific(r Rounded) bool {
	return r.Kind == decimal.Finite && (f.Notation == "scientific" || f.Notation == "engineering")
}

// writeNumber implements https://tc39.es/ecma402/#sec-partitionnotationsubpattern but for compact affixes.
func (f *Formatter) writeNumber(w *writer, r Rounded) {
	switch r.Kind {
	case decimal.NaN:
		w.addAll(appendField(nil, "nan", f.data.get("nan")))
		return
	case decimal.Infinite:
		w.addAll(appendField(nil, "infinity", f.data.get("infinity")))
		return
	}
	top := max(r.Magnitude(), f.MinInteger-1)
	for m := top; m >= 0; m-- {
		w.add("integer", f.digits[r.Digit(m)])
		if f.grouping.follows(m, top) {
			w.add("group", f.groupSeparator)
		}
	}
	if r.Fraction > 0 {
		w.add("decimal", f.decimalSeparator)
	}
	for m := -1; m >= -r.Fraction; m-- {
		w.add("fraction", f.digits[r.Digit(m)])
	}
	if f.isScientific(r) {
		w.addAll(appendField(nil, "exponentSeparator", f.data.get("exponential")))
		if r.Exponent < 0 {
			w.addAll(appendField(nil, "exponentMinusSign", f.data.get("minusSign")))
		}
		exponent := decimal.FromFloat(float64(r.Exponent))
		for m := exponent.Magnitude(); m >= 0; m-- {
			w.add("exponentInteger", f.digits[exponent.Digit(m)])
		}
	}
}
