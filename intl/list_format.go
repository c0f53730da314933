package intl

import (
	"iter"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/list"
	"github.com/plover-js/plover/intl/internal/parts"
)

// listFormat is the state of an Intl.ListFormat.
type listFormat struct {
	*list.Formatter
	locale, kind, style string
}

var listFormatClass goja.Class

func init() {
	listFormatClass = goja.Class{
		Name:      "ListFormat",
		Construct: serviceConstructor(&listFormatClass, newListFormat),
		Statics:   serviceStatics(),
		Members: []goja.Member{
			goja.ToStringTag("Intl.ListFormat"),
			goja.SlotMethod("resolvedOptions", 0, listFormatResolvedOptions),
			goja.SlotMethod("format", 1, listFormatFormat),
			goja.SlotMethod("formatToParts", 1, listFormatFormatToParts),
		},
	}
	registerService(&listFormatClass)
}

// newListFormat implements https://tc39.es/ecma402/#sec-Intl.ListFormat.
func newListFormat(vm *goja.Runtime, locales, opts goja.Value) listFormat {
	requested := canonicalizeLocaleList(vm, locales)
	o := getOptionsObject(vm, opts)
	o.localeMatcher()
	resolved := resolveLocale(vm, requested)
	kind := o.oneOf("type", "conjunction", "conjunction", "disjunction", "unit")
	style := o.oneOf("style", "long", "long", "short", "narrow")
	return listFormat{list.New(resolved.dataLocale, kind, style), resolved.locale, kind, style}
}

// stringListFromIterable implements https://tc39.es/ecma402/#sec-createstringlistfromiterable.
func stringListFromIterable(vm *goja.Runtime, iterable goja.Value) (elements []goja.String) {
	if goja.IsUndefined(iterable) {
		return nil
	}
	vm.Iterate(iterable, func(v goja.Value) {
		element, ok := v.(goja.String)
		if !ok {
			panic(vm.NewTypeError("Element %d of the list is not a string", len(elements)))
		}
		elements = append(elements, element)
	})
	return elements
}

// parts yields each part's type and text. Elements stay JavaScript strings, which keeps their lone surrogates.
func (lf *listFormat) parts(vm *goja.Runtime, iterable goja.Value) iter.Seq2[string, goja.String] {
	return func(yield func(string, goja.String) bool) {
		elements := stringListFromIterable(vm, iterable)
		if len(elements) == 0 {
			return
		}
		for piece := range lf.Layout(len(elements), elements[len(elements)-1].String()) {
			vm.CheckInterrupt()
			kind, text := "element", elements[piece.Element]
			if piece.Literal != "" {
				kind, text = parts.Literal, goja.StringValue(piece.Literal)
			}
			if !yield(kind, text) {
				return
			}
		}
	}
}

func listFormatFormat(vm *goja.Runtime, lf *listFormat, call goja.FunctionCall) goja.Value {
	var joined goja.StringBuilder
	for _, text := range lf.parts(vm, call.Argument(0)) {
		joined.WriteString(text)
	}
	return joined.String()
}

func listFormatFormatToParts(vm *goja.Runtime, lf *listFormat, call goja.FunctionCall) goja.Value {
	var objects []goja.Value
	for kind, text := range lf.parts(vm, call.Argument(0)) {
		part := newRecord(vm)
		part.set("type", kind)
		part.set("value", text)
		objects = append(objects, part.object)
	}
	return vm.NewArrayFromList(objects)
}

func listFormatResolvedOptions(vm *goja.Runtime, lf *listFormat, _ goja.FunctionCall) goja.Value {
	r := newRecord(vm)
	r.set("locale", lf.locale)
	r.set("type", lf.kind)
	r.set("style", lf.style)
	return r.object
}
