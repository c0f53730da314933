package intl

import (
	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/duration"
	"github.com/plover-js/plover/intl/internal/parts"
	native "github.com/plover-js/plover/native/temporal"
	"github.com/plover-js/plover/temporal"
)

// durationFormat is the state of an Intl.DurationFormat.
type durationFormat struct {
	*duration.Formatter
	locale string
}

var durationFormatClass goja.Class

func init() {
	durationFormatClass = goja.Class{
		Name:      "DurationFormat",
		Construct: serviceConstructor(&durationFormatClass, newDurationFormat),
		Statics:   serviceStatics(),
		Members: []goja.Member{
			goja.ToStringTag("Intl.DurationFormat"),
			goja.SlotMethod("resolvedOptions", 0, durationFormatResolvedOptions),
			goja.SlotMethod("format", 1, func(vm *goja.Runtime, df *durationFormat, call goja.FunctionCall) goja.Value {
				return goja.StringValue(parts.Join(df.FormatToParts(temporal.ToDuration(vm, call.Argument(0)))))
			}),
			goja.SlotMethod("formatToParts", 1, func(vm *goja.Runtime, df *durationFormat, call goja.FunctionCall) goja.Value {
				return partsArray(vm, df.FormatToParts(temporal.ToDuration(vm, call.Argument(0))))
			}),
		},
	}
	registerService(&durationFormatClass)
}

// newDurationFormat implements https://tc39.es/ecma402/#sec-Intl.DurationFormat.
func newDurationFormat(vm *goja.Runtime, locales, opts goja.Value) durationFormat {
	requested := canonicalizeLocaleList(vm, locales)
	o := getOptionsObject(vm, opts)
	resolved := resolveNumberingLocale(requested, o)
	chosen := duration.Options{Locale: resolved.dataLocale, System: resolved.numberingSystem()}
	chosen.Style = o.oneOf("style", "short", "long", "short", "narrow", "digital")
	previous := ""
	for unit := range duration.Units {
		chosen.Units[unit] = durationUnitOptions(o, unit, chosen.Style, previous)
		previous = chosen.Units[unit].Style
	}
	chosen.FractionalDigits = o.number("fractionalDigits", 0, 9, duration.AsNeeded)
	return durationFormat{cached(vm, chosen, func() *duration.Formatter { return duration.New(chosen) }), resolved.locale}
}

// durationUnitOptions implements https://tc39.es/ecma402/#sec-getdurationunitoptions.
func durationUnitOptions(o options, unit int, baseStyle, previous string) duration.UnitOptions {
	name := duration.Units[unit]
	onClock := native.Hours <= unit && unit <= native.Seconds
	styles, digitalStyle := []string{"long", "short", "narrow"}, "short"
	if unit >= native.Hours {
		styles, digitalStyle = append(styles, duration.Numeric), duration.Numeric
	}
	if onClock {
		styles = append(styles, duration.TwoDigit)
	}
	isDigits := func(style string) bool {
		return style == duration.Numeric || style == duration.TwoDigit || style == duration.Fractional
	}

	style, display := o.oneOf(name, "", styles...), "always"
	if style == "" {
		style = baseStyle
		if baseStyle == "digital" || isDigits(previous) {
			style = digitalStyle
		}
		if !onClock || !isDigits(style) {
			display = "auto"
		}
	}
	if style == duration.Numeric && unit > native.Seconds {
		style, display = duration.Fractional, "auto"
	}
	always := o.oneOf(name+"Display", display, "auto", "always") == "always"

	if always && style == duration.Fractional {
		panic(o.vm.NewRangeError(`Option %sDisplay cannot be "always" when %[1]s are shown as a fraction`, name))
	}
	if isDigits(previous) && !isDigits(style) {
		panic(o.vm.NewRangeError("Option %s cannot be %q after a numeric unit", name, style))
	}
	if onClock && isDigits(previous) {
		style = duration.TwoDigit
	}
	return duration.UnitOptions{Style: style, Always: always}
}

// durationFormatResolvedOptions implements https://tc39.es/ecma402/#sec-Intl.DurationFormat.prototype.resolvedOptions.
func durationFormatResolvedOptions(vm *goja.Runtime, df *durationFormat, _ goja.FunctionCall) goja.Value {
	r := newRecord(vm)
	r.set("locale", df.locale)
	r.set("numberingSystem", df.System)
	r.set("style", df.Style)
	for unit, name := range duration.Units {
		style, display := df.Units[unit].Style, "auto"
		if style == duration.Fractional {
			style = duration.Numeric
		}
		if df.Units[unit].Always {
			display = "always"
		}
		r.set(name, style)
		r.set(name+"Display", display)
	}
	if df.FractionalDigits != duration.AsNeeded {
		r.set("fractionalDigits", df.FractionalDigits)
	}
	return r.object
}

// durationToLocaleString implements Temporal.Duration.prototype.toLocaleString.
func durationToLocaleString(vm *goja.Runtime, d native.Duration, locales, opts goja.Value) goja.Value {
	df := cachedFormatter(vm, "DurationFormat", locales, opts, func() durationFormat { return newDurationFormat(vm, locales, opts) })
	return goja.StringValue(parts.Join(df.FormatToParts(d)))
}
