package intl

import (
	"math"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/langtag"
)

// toString is the specification's ToString. It replaces lone surrogates, so it suits identifiers, not text.
func toString(v goja.Value) string { return goja.ToString(v).String() }

// options reads an options argument. Every method throws by panicking.
type options struct {
	vm     *goja.Runtime
	object *goja.Object // nil if the argument was undefined
}

// getOptionsObject implements https://tc39.es/ecma402/#sec-getoptionsobject.
func getOptionsObject(vm *goja.Runtime, v goja.Value) options {
	object, ok := v.(*goja.Object)
	if !ok && !goja.IsUndefined(v) {
		panic(vm.NewTypeError("Options must be an object or undefined"))
	}
	return options{vm, object}
}

// coerceOptionsToObject implements https://tc39.es/ecma402/#sec-coerceoptionstoobject.
func coerceOptionsToObject(vm *goja.Runtime, v goja.Value) options {
	if goja.IsUndefined(v) {
		return options{vm: vm}
	}
	return options{vm, v.ToObject(vm)}
}

func (o options) get(name string) goja.Value {
	if o.object == nil {
		return goja.Undefined()
	}
	return goja.Get(o.object, name)
}

// invalid returns the RangeError for an option's value.
func (o options) invalid(name, value, expected string) *goja.Object {
	return o.vm.NewRangeError("Invalid value %.60q for option %s: expected %s", value, name, expected)
}

// text reads a string option that may have any value.
func (o options) text(name string) (value string, present bool) {
	v := o.get(name)
	if goja.IsUndefined(v) {
		return "", false
	}
	return toString(v), true
}

// oneOf implements https://tc39.es/ecma402/#sec-getoption for a string from a list.
func (o options) oneOf(name, fallback string, allowed ...string) string {
	value, present := o.text(name)
	if !present {
		return fallback
	}
	if !slices.Contains(allowed, value) {
		panic(o.invalid(name, value, "one of "+strings.Join(allowed, ", ")))
	}
	return value
}

// matching reads a string option that must satisfy valid. It returns "" if the option is absent.
func (o options) matching(name string, valid func(string) bool, expected string) string {
	value, present := o.text(name)
	if present && !valid(value) {
		panic(o.invalid(name, value, expected))
	}
	return value
}

// unicodeType reads an option that stands for a -u- keyword, in lower case. It returns "" if the option is absent.
func (o options) unicodeType(name string) string {
	return strings.ToLower(o.matching(name, langtag.IsType, "subtags of 3 to 8 letters or digits"))
}

func (o options) boolean(name string) (value, present bool) {
	v := o.get(name)
	return v.ToBoolean(), !goja.IsUndefined(v)
}

// number implements https://tc39.es/ecma402/#sec-getnumberoption.
func (o options) number(name string, minimum, maximum, fallback int) int {
	return o.defaultNumber(name, o.get(name), minimum, maximum, fallback)
}

// defaultNumber implements https://tc39.es/ecma402/#sec-defaultnumberoption.
func (o options) defaultNumber(name string, v goja.Value, minimum, maximum, fallback int) int {
	if goja.IsUndefined(v) {
		return fallback
	}
	n := goja.ToNumber(v)
	if math.IsNaN(n) || n < float64(minimum) || n > float64(maximum) {
		panic(o.vm.NewRangeError("Option %s must be between %d and %d", name, minimum, maximum))
	}
	return int(n)
}

// localeMatcher checks the option of that name. Both matchers look up by prefix.
func (o options) localeMatcher() {
	o.oneOf("localeMatcher", "best fit", "lookup", "best fit")
}
