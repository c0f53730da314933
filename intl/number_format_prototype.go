package intl

import (
	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/parts"
)

var numberFormatClass goja.Class

func init() {
	numberFormatClass = goja.Class{
		Name:      "NumberFormat",
		Construct: serviceConstructor(&numberFormatClass, newNumberFormat),
		Call: func(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
			return callLegacy(vm, &numberFormatClass, call)
		},
		Statics: serviceStatics(),
		Members: []goja.Member{
			goja.ToStringTag("Intl.NumberFormat"),
			goja.Method("resolvedOptions", 0, numberFormatResolvedOptions),
			goja.Getter("format", numberFormatGetFormat),
			goja.SlotMethod("formatToParts", 1, func(vm *goja.Runtime, nf *numberFormat, call goja.FunctionCall) goja.Value {
				return partsArray(vm, nf.FormatToParts(toMathematicalValue(vm, call.Argument(0))))
			}),
			goja.SlotMethod("formatRange", 2, func(vm *goja.Runtime, nf *numberFormat, call goja.FunctionCall) goja.Value {
				return goja.StringValue(parts.Join(nf.FormatRangeToParts(numberRange(vm, call))))
			}),
			goja.SlotMethod("formatRangeToParts", 2, func(vm *goja.Runtime, nf *numberFormat, call goja.FunctionCall) goja.Value {
				return partsArray(vm, nf.FormatRangeToParts(numberRange(vm, call)))
			}),
		},
	}
	registerService(&numberFormatClass)
	extension.NumberPrototype = append(extension.NumberPrototype, numericToLocaleString("Number", goja.IsNumber))
	extension.BigIntPrototype = append(extension.BigIntPrototype, numericToLocaleString("BigInt", goja.IsBigInt))
}

// numberFormatGetFormat implements https://tc39.es/ecma402/#sec-intl.numberformat.prototype.format.
func numberFormatGetFormat(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
	nf := unwrapLegacy[numberFormat](vm, &numberFormatClass, call.This, "format")
	if nf.boundFormat == nil {
		nf.boundFormat = vm.NewFunction("", 1, func(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
			return goja.StringValue(nf.Format(toMathematicalValue(vm, call.Argument(0))))
		})
	}
	return nf.boundFormat
}

// numberFormatResolvedOptions implements https://tc39.es/ecma402/#sec-intl.numberformat.prototype.resolvedoptions.
func numberFormatResolvedOptions(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
	nf := unwrapLegacy[numberFormat](vm, &numberFormatClass, call.This, "resolvedOptions")
	r := newRecord(vm)
	r.set("locale", nf.locale)
	r.set("numberingSystem", nf.System)
	r.set("style", nf.Style)
	r.set("currency", nf.Currency)
	r.set("currencyDisplay", nf.CurrencyDisplay)
	r.set("currencySign", nf.CurrencySign)
	r.set("unit", nf.Unit)
	r.set("unitDisplay", nf.UnitDisplay)
	r.setDigits(nf.Precision)
	if nf.Grouping == "" {
		r.set("useGrouping", false)
	} else {
		r.set("useGrouping", nf.Grouping)
	}
	r.set("notation", nf.Notation)
	r.set("compactDisplay", nf.CompactDisplay)
	r.set("signDisplay", nf.SignDisplay)
	r.setRounding(nf.Precision)
	return r.object
}

// numericToLocaleString describes https://tc39.es/ecma402/#sup-number.prototype.tolocalestring or its BigInt twin.
func numericToLocaleString(typeName string, isType func(goja.Value) bool) goja.Member {
	return goja.Method("toLocaleString", 0, func(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
		value := goja.PrimitiveValue(call.This)
		if !isType(value) {
			panic(vm.NewTypeError("%[1]s.prototype.toLocaleString requires a %[1]s", typeName))
		}
		locales, opts := call.Argument(0), call.Argument(1)
		nf := cachedFormatter(vm, "NumberFormat", locales, opts, func() numberFormat { return newNumberFormat(vm, locales, opts) })
		return goja.StringValue(nf.Format(toMathematicalValue(vm, value)))
	})
}
