package intl

import "github.com/dop251/goja"

// NumberFormat and DateTimeFormat keep ECMA-402 1.0's way of initialising an existing object:
// https://tc39.es/ecma402/#legacy-constructor.

func fallbackSymbol(vm *goja.Runtime) *goja.Symbol {
	state := stateOf(vm)
	if state.fallbackSymbol == nil {
		state.fallbackSymbol = goja.NewSymbol("IntlLegacyConstructedSymbol")
	}
	return state.fallbackSymbol
}

// callLegacy runs a class's constructor for a call without new: https://tc39.es/ecma402/#sec-chainnumberformat.
func callLegacy(vm *goja.Runtime, class *goja.Class, call goja.FunctionCall) goja.Value {
	constructor := class.Constructor(vm)
	instance := class.Construct(vm, call, constructor)
	this, ok := call.This.(*goja.Object)
	if !ok || !goja.OrdinaryHasInstance(constructor, this) {
		return instance
	}
	if err := this.DefineDataPropertySymbol(fallbackSymbol(vm), instance, goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE); err != nil {
		panic(err)
	}
	return this
}

// unwrapLegacy returns the slot of a method's receiver: https://tc39.es/ecma402/#sec-unwrapnumberformat.
func unwrapLegacy[T any](vm *goja.Runtime, class *goja.Class, this goja.Value, method string) *T {
	if object, ok := this.(*goja.Object); ok && goja.SlotOf[T](this) == nil && goja.OrdinaryHasInstance(class.Constructor(vm), this) {
		this = goja.GetKey(object, fallbackSymbol(vm))
	}
	return goja.RequireSlot[T](vm, this, method)
}
