package intl

import (
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/native/icu"
)

func init() {
	extension.StringPrototype = append(extension.StringPrototype,
		goja.Method("localeCompare", 1, localeCompare),
		caseMethod("toLocaleLowerCase", icu.ToLower, strings.ToLower),
		caseMethod("toLocaleUpperCase", icu.ToUpper, strings.ToUpper),
	)
}

func thisString(vm *goja.Runtime, this goja.Value, method string) goja.String {
	if goja.IsUndefined(this) || goja.IsNull(this) {
		panic(vm.NewTypeError("String.prototype.%s is called on null or undefined", method))
	}
	return goja.ToString(this)
}

// localeCompare implements https://tc39.es/ecma402/#sup-String.prototype.localeCompare.
func localeCompare(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
	x := thisString(vm, call.This, "localeCompare")
	y := goja.ToString(call.Argument(0))
	locales, opts := call.Argument(1), call.Argument(2)
	return cachedFormatter(vm, "collator", locales, opts, func() *collationOrder {
		return newCollator(vm, locales, opts).order
	}).compare(vm, x, y)
}
