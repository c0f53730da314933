package intl

import (
	"math"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/parts"
	"github.com/plover-js/plover/intl/internal/relative"
)

// relativeTimeFormat is the state of an Intl.RelativeTimeFormat.
type relativeTimeFormat struct {
	*relative.Formatter
	locale string
}

var relativeTimeFormatClass goja.Class

func init() {
	relativeTimeFormatClass = goja.Class{
		Name:      "RelativeTimeFormat",
		Construct: serviceConstructor(&relativeTimeFormatClass, newRelativeTimeFormat),
		Statics:   serviceStatics(),
		Members: []goja.Member{
			goja.ToStringTag("Intl.RelativeTimeFormat"),
			goja.SlotMethod("resolvedOptions", 0, relativeTimeFormatResolvedOptions),
			goja.SlotMethod("format", 2, func(vm *goja.Runtime, rtf *relativeTimeFormat, call goja.FunctionCall) goja.Value {
				return goja.StringValue(parts.Join(rtf.parts(vm, call)))
			}),
			goja.SlotMethod("formatToParts", 2, func(vm *goja.Runtime, rtf *relativeTimeFormat, call goja.FunctionCall) goja.Value {
				return partsArray(vm, rtf.parts(vm, call))
			}),
		},
	}
	registerService(&relativeTimeFormatClass)
}

// newRelativeTimeFormat implements https://tc39.es/ecma402/#sec-Intl.RelativeTimeFormat.
func newRelativeTimeFormat(vm *goja.Runtime, locales, opts goja.Value) relativeTimeFormat {
	requested := canonicalizeLocaleList(vm, locales)
	o := coerceOptionsToObject(vm, opts)
	resolved := resolveNumberingLocale(requested, o)
	chosen := relative.Options{Locale: resolved.dataLocale, System: resolved.numberingSystem()}
	chosen.Style = o.oneOf("style", "long", "long", "short", "narrow")
	chosen.Numeric = o.oneOf("numeric", "always", "always", "auto")
	return relativeTimeFormat{cached(vm, chosen, func() *relative.Formatter { return relative.New(chosen) }), resolved.locale}
}

// parts formats the arguments of format or formatToParts.
func (rtf *relativeTimeFormat) parts(vm *goja.Runtime, call goja.FunctionCall) []parts.Part {
	value, name := goja.ToNumber(call.Argument(0)), toString(call.Argument(1))
	if math.IsNaN(value) || math.IsInf(value, 0) {
		panic(vm.NewRangeError("A relative time must be a finite number"))
	}
	unit, ok := relative.SingularUnit(name)
	if !ok {
		panic(vm.NewRangeError("Invalid unit %.60q: expected one of second, minute, hour, day, week, month, quarter, year", name))
	}
	return rtf.FormatToParts(value, unit)
}

func relativeTimeFormatResolvedOptions(vm *goja.Runtime, rtf *relativeTimeFormat, _ goja.FunctionCall) goja.Value {
	r := newRecord(vm)
	r.set("locale", rtf.locale)
	r.set("style", rtf.Style)
	r.set("numeric", rtf.Numeric)
	r.set("numberingSystem", rtf.System)
	return r.object
}
