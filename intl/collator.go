package intl

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/collation"
	"github.com/plover-js/plover/native/icu"
)

// collator holds the internal slots of an Intl.Collator.
type collator struct {
	locale, usage, sensitivity, collation string
	numeric                               bool
	order                                 *collationOrder
	boundCompare                          *goja.Object
}

var collatorClass goja.Class

func init() {
	construct := serviceConstructor(&collatorClass, newCollator)
	collatorClass = goja.Class{
		Name:      "Collator",
		Construct: construct,
		Call: func(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
			return construct(vm, call, collatorClass.Constructor(vm))
		},
		Statics: serviceStatics(),
		Members: []goja.Member{
			goja.SlotMethod("resolvedOptions", 0, collatorResolvedOptions),
			goja.SlotGetter("compare", collatorCompare),
			goja.ToStringTag("Intl.Collator"),
		},
	}
	registerService(&collatorClass)
}

var caseFirstValues = []string{"upper", "lower", "false"}

// newCollator implements https://tc39.es/ecma402/#sec-intl.collator.
func newCollator(vm *goja.Runtime, locales, opts goja.Value) collator {
	requested := canonicalizeLocaleList(vm, locales)
	o := coerceOptionsToObject(vm, opts)
	c := collator{usage: o.oneOf("usage", "sort", "sort", "search")}
	o.localeMatcher()
	co := extensionKey{key: "co", option: o.unicodeType("collation"), supported: func(locale, name string) bool {
		return c.usage == "sort" && slices.Contains(collation.Of(locale), name)
	}}
	kn := extensionKey{key: "kn", supported: func(_, value string) bool { return value == "true" || value == "false" }}
	if numeric, present := o.boolean("numeric"); present {
		kn.option = strconv.FormatBool(numeric)
	}
	kf := extensionKey{key: "kf", option: o.oneOf("caseFirst", "", caseFirstValues...), supported: func(_, value string) bool {
		return slices.Contains(caseFirstValues, value)
	}}
	resolved := resolveLocale(vm, requested, co, kf, kn)
	c.locale, c.collation, c.numeric = resolved.locale, cmp.Or(resolved.value("co"), "default"), resolved.value("kn") == "true"
	c.sensitivity = o.oneOf("sensitivity", "variant", "base", "accent", "case", "variant")

	key := collationKey{locale: resolved.dataLocale, name: resolved.value("co"), caseFirst: resolved.value("kf"), numeric: c.numeric}
	if c.usage == "search" {
		key.locale, key.name = collation.ForSearch(key.locale)
	}
	key.options.Accents = c.sensitivity == "accent" || c.sensitivity == "variant"
	key.options.Case = c.sensitivity == "case" || c.sensitivity == "variant"
	key.options.IgnorePunctuation, key.options.SetIgnorePunctuation = o.boolean("ignorePunctuation")
	c.order = cached(vm, key, func() *collationOrder { return key.newOrder(vm) })
	return c
}

func collatorResolvedOptions(vm *goja.Runtime, c *collator, _ goja.FunctionCall) goja.Value {
	r := newRecord(vm)
	r.set("locale", c.locale)
	r.set("usage", c.usage)
	r.set("sensitivity", c.sensitivity)
	r.set("ignorePunctuation", c.order.IgnorePunctuation)
	r.set("collation", c.collation)
	r.set("numeric", c.numeric)
	r.set("caseFirst", c.order.CaseFirst)
	return r.object
}

func collatorCompare(vm *goja.Runtime, c *collator) goja.Value {
	if c.boundCompare == nil {
		c.boundCompare = vm.NewFunction("", 2, func(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
			x := goja.ToString(call.Argument(0))
			return c.order.compare(vm, x, goja.ToString(call.Argument(1)))
		})
	}
	return c.boundCompare
}

// collationKey is everything that decides an order.
type collationKey struct {
	locale, name, caseFirst string
	numeric                 bool
	options                 icu.CollatorOptions
}

func (k collationKey) newOrder(vm *goja.Runtime) *collationOrder {
	tag := k.locale + "-u-kn-" + strconv.FormatBool(k.numeric)
	if k.name != "" {
		tag += "-co-" + k.name
	}
	if k.caseFirst != "" {
		tag += "-kf-" + k.caseFirst
	}
	native, err := icu.NewCollator(tag, k.options)
	if err != nil {
		panic(vm.NewRangeError("%v", err))
	}
	return &collationOrder{Collator: native, ascii: collation.ASCII{Full: native.Compare}}
}
