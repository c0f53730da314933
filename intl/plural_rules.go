package intl

import (
	"slices"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/number"
	"github.com/plover-js/plover/intl/internal/plural"
)

// pluralRules is the state of an Intl.PluralRules.
type pluralRules struct {
	locale, kind string
	rules        *plural.Rules
	// numbers rounds a number as it would be shown, which is what a plural form agrees with.
	numbers *number.Formatter
}

var pluralRulesClass goja.Class

func init() {
	pluralRulesClass = goja.Class{
		Name:      "PluralRules",
		Construct: serviceConstructor(&pluralRulesClass, newPluralRules),
		Statics:   supportedLocalesOf(localesWithPlurals),
		Members: []goja.Member{
			goja.ToStringTag("Intl.PluralRules"),
			goja.SlotMethod("resolvedOptions", 0, pluralRulesResolvedOptions),
			goja.SlotMethod("select", 1, pluralRulesSelect),
			goja.SlotMethod("selectRange", 2, pluralRulesSelectRange),
		},
	}
	registerService(&pluralRulesClass)
}

// localesWithPlurals reads a list of locales and drops those without plural rules, so that negotiation
// goes on to the next. The default locale's language is available in any case.
func localesWithPlurals(vm *goja.Runtime, locales goja.Value) []string {
	return slices.DeleteFunc(canonicalizeLocaleList(vm, locales), func(tag string) bool {
		return !plural.Has(tag) && languageOf(tag) != languageOf(defaultLocale(vm))
	})
}

// newPluralRules implements https://tc39.es/ecma402/#sec-intl.pluralrules.
func newPluralRules(vm *goja.Runtime, locales, opts goja.Value) pluralRules {
	requested := localesWithPlurals(vm, locales)
	o := coerceOptionsToObject(vm, opts)
	o.localeMatcher()
	resolved := resolveLocale(vm, requested)
	kind := o.oneOf("type", "cardinal", "cardinal", "ordinal")
	n := number.Defaults(resolved.dataLocale, resolved.numberingSystem())
	n.Notation = o.notation()
	n.CompactDisplay = o.compactDisplay(n.Notation)
	n.Precision = o.precision(0, 3, n.Notation)
	return pluralRules{resolved.locale, kind, plural.For(resolved.dataLocale, kind), numberFormatter(vm, n)}
}

func (pr *pluralRules) category(r number.Rounded) string { return pr.rules.Select(r.Fixed, r.Exponent) }

// pluralRulesSelect implements https://tc39.es/ecma402/#sec-resolveplural.
func pluralRulesSelect(vm *goja.Runtime, pr *pluralRules, call goja.FunctionCall) goja.Value {
	return goja.StringValue(pr.category(pr.numbers.Round(toMathematicalValue(vm, call.Argument(0)))))
}

// pluralRulesSelectRange implements https://tc39.es/ecma402/#sec-resolvepluralrange.
func pluralRulesSelectRange(vm *goja.Runtime, pr *pluralRules, call goja.FunctionCall) goja.Value {
	x, y := numberRange(vm, call)
	start, end := pr.numbers.Round(x), pr.numbers.Round(y)
	if start == end {
		return goja.StringValue(pr.category(start))
	}
	return goja.StringValue(pr.rules.SelectRange(pr.category(start), pr.category(end)))
}

// pluralRulesResolvedOptions implements https://tc39.es/ecma402/#sec-intl.pluralrules.prototype.resolvedoptions.
func pluralRulesResolvedOptions(vm *goja.Runtime, pr *pluralRules, _ goja.FunctionCall) goja.Value {
	r := newRecord(vm)
	r.set("locale", pr.locale)
	r.set("type", pr.kind)
	r.set("notation", pr.numbers.Notation)
	r.set("compactDisplay", pr.numbers.CompactDisplay)
	r.setDigits(pr.numbers.Precision)
	r.set("pluralCategories", stringArray(vm, pr.rules.Categories()))
	r.setRounding(pr.numbers.Precision)
	return r.object
}
