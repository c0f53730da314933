package intl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/displaynames"
	"github.com/plover-js/plover/intl/internal/langtag"
	"github.com/plover-js/plover/intl/internal/locale"
	"github.com/plover-js/plover/intl/internal/number"
)

// displayNames holds the internal slots of an Intl.DisplayNames.
type displayNames struct {
	displaynames.Names
	kind, fallback, languageDisplay string
}

var displayNamesClass goja.Class

func init() {
	displayNamesClass = goja.Class{
		Name:      "DisplayNames",
		Length:    2,
		Construct: serviceConstructor(&displayNamesClass, newDisplayNames),
		Statics:   serviceStatics(),
		Members: []goja.Member{
			goja.SlotMethod("resolvedOptions", 0, displayNamesResolvedOptions),
			goja.SlotMethod("of", 1, displayNamesOf),
			goja.ToStringTag("Intl.DisplayNames"),
		},
	}
	registerService(&displayNamesClass)
}

// newDisplayNames implements https://tc39.es/ecma402/#sec-Intl.DisplayNames.
func newDisplayNames(vm *goja.Runtime, locales, opts goja.Value) displayNames {
	requested := canonicalizeLocaleList(vm, locales)
	o := getOptionsObject(vm, opts)
	o.localeMatcher()
	var n displayNames
	n.Locale = resolveLocale(vm, requested).locale
	n.Style = o.oneOf("style", "long", "narrow", "short", "long")
	if n.kind = o.oneOf("type", "", "language", "region", "script", "currency", "calendar", "dateTimeField"); n.kind == "" {
		panic(vm.NewTypeError("Intl.DisplayNames needs the option type"))
	}
	n.fallback = o.oneOf("fallback", "code", "code", "none")
	if display := o.oneOf("languageDisplay", "dialect", "dialect", "standard"); n.kind == "language" {
		n.languageDisplay = display
	}
	return n
}

func displayNamesResolvedOptions(vm *goja.Runtime, n *displayNames, _ goja.FunctionCall) goja.Value {
	r := newRecord(vm)
	r.set("locale", n.Locale)
	r.set("style", n.Style)
	r.set("type", n.kind)
	r.set("fallback", n.fallback)
	r.set("languageDisplay", n.languageDisplay)
	return r.object
}

func displayNamesOf(vm *goja.Runtime, n *displayNames, call goja.FunctionCall) goja.Value {
	code := toString(call.Argument(0))
	canonical, name := n.lookup(code)
	if canonical == "" {
		panic(vm.NewRangeError("Invalid %s code %.60q", n.kind, code))
	}
	if name == "" && n.fallback == "none" {
		return goja.Undefined()
	}
	return goja.StringValue(cmp.Or(name, canonical))
}

var dateTimeFields = strings.Fields("era year quarter month weekOfYear weekday day dayPeriod hour minute second timeZoneName")

// lookup returns https://tc39.es/ecma402/#sec-canonicalcodefordisplaynames, or "" for a malformed
// code, and the code's name if it has one.
func (n *displayNames) lookup(code string) (canonical, name string) {
	upper, lower := strings.ToUpper(code), strings.ToLower(code)
	switch {
	case n.kind == "language":
		if tag, err := langtag.Parse(code); err == nil && tag.String() == tag.BaseName() {
			tag = locale.Canonicalize(tag)
			return tag.String(), n.Language(tag, n.languageDisplay == "dialect", n.fallback == "code")
		}
	case n.kind == "region" && langtag.IsRegion(code):
		if name = n.Region(upper); name == "" && len(upper) == 2 { // a retired code, such as UK
			name = n.Region(locale.Canonicalize(langtag.Tag{Language: "und", Region: upper}).Region)
		}
		return upper, name
	case n.kind == "script" && langtag.IsScript(code):
		return upper[:1] + lower[1:], n.Script(upper[:1] + lower[1:])
	case n.kind == "calendar" && langtag.IsType(code):
		return lower, n.Calendar(lower)
	case n.kind == "dateTimeField" && slices.Contains(dateTimeFields, code):
		return code, n.Field(code)
	case n.kind == "currency" && langtag.IsCurrency(code):
		name, _ = number.CurrencyName(n.Locale, upper)
		return upper, name
	}
	return "", ""
}
