package goja

import (
	"slices"
)

//goja:drop Runtime.boundCallable Runtime.boundConstruct -- a chain of bound functions recurses, and must count towards the limit

// boundFuncObject is https://tc39.es/ecma262/#sec-bound-function-exotic-objects.
//
//goja:replace
type boundFuncObject struct {
	baseFuncObject
	wrapped *Object
	this    Value
	leading []Value
	// name and length are what the target had, or nil if it had those of its source.
	name   String
	length Value
}

func (*boundFuncObject) isOrdinaryFor(propertyKey) bool { return true }

// boundFunctionSlots makes a bound function's length and name, which are seldom read.
var boundFunctionSlots []unboxed

func init() {
	boundFunctionSlots = []unboxed{
		lazyProperty(func(owner *Object) Value {
			f := owner.self.(*boundFuncObject)
			if f.length == nil {
				length := int(f.wrapped.self.(*scriptFunction).code.program.function.Length)
				f.length = intToValue(int64(max(length-len(f.leading), 0)))
			}
			return f.length
		}).unboxed(),
		lazyProperty(func(owner *Object) Value {
			f := owner.self.(*boundFuncObject)
			if f.name == nil {
				f.name = stringValueFromRaw(f.wrapped.self.(*scriptFunction).code.program.function.Name)
			}
			// The name stays a rope, or binding a function again and again would be quadratic.
			return stringBound_.Concat(f.name)
		}).unboxed(),
	}
}

func (f *boundFuncObject) withLeading(arguments []Value) []Value {
	if len(f.leading) == 0 {
		return arguments
	}
	r := f.val.runtime
	r.vm.checkInterrupt()
	r.reserveValues(int64(len(f.leading) + len(arguments)))
	return slices.Concat(f.leading, arguments)
}

// Call is the function's [[Call]].
func (f *boundFuncObject) Call(call FunctionCall) Value {
	vm := f.val.runtime.vm
	vm.descend()
	result := callFunction(f.wrapped, f.this, f.withLeading(call.Arguments)...)
	vm.ascend()
	return result
}

func (f *boundFuncObject) assertCallable() (func(FunctionCall) Value, bool) { return f.Call, true }

func (f *boundFuncObject) export(*objectExportCtx) any { return f.Call }

func (f *boundFuncObject) assertConstructor() func([]Value, *Object) *Object {
	target := f.wrapped
	for inner, ok := target.self.(*boundFuncObject); ok; inner, ok = target.self.(*boundFuncObject) {
		target = inner.wrapped
	}
	if target.self.assertConstructor() == nil {
		return nil
	}
	return f.construct
}

// construct walks a chain of bound functions in one loop.
func (f *boundFuncObject) construct(arguments []Value, newTarget *Object) *Object {
	vm, target := f.val.runtime.vm, f.val
	for bound := f; bound != nil; bound, _ = target.self.(*boundFuncObject) {
		if newTarget == nil || newTarget == target {
			newTarget = bound.wrapped
		}
		target, arguments = bound.wrapped, bound.withLeading(arguments)
	}
	vm.descend()
	instance := target.self.assertConstructor()(arguments, newTarget)
	vm.ascend()
	return instance
}

//goja:replace
func (f *boundFuncObject) hasInstance(v Value) bool {
	vm := f.val.runtime.vm
	vm.descend()
	is := instanceOfOperator(v, f.wrapped)
	vm.ascend()
	return is
}
