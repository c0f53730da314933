package goja

import (
	"math"
	"slices"
)

//goja:drop Runtime.boundCallable Runtime.boundConstruct -- a chain of bound functions recurses, and must count towards the limit

// functionproto_bind implements https://tc39.es/ecma262/#sec-function.prototype.bind.
//
//goja:replace
func (r *Runtime) functionproto_bind(call FunctionCall) Value { //nolint:staticcheck // goja's name
	target, this := r.requireFunction(call.This), call.Argument(0)
	leading := slices.Clone(call.Arguments[min(len(call.Arguments), 1):])
	withLeading := func(arguments []Value) []Value {
		if len(leading) == 0 {
			return arguments
		}
		r.vm.checkInterrupt()
		r.reserveValues(int64(len(leading) + len(arguments)))
		return slices.Concat(leading, arguments)
	}

	bound := &boundFuncObject{wrapped: target}
	r.adopt(&Object{}, bound, &bound.baseObject, classFunction, target.self.proto())
	bound.f = func(call FunctionCall) Value { return callFunction(target, this, withLeading(call.Arguments)...) }
	if construct := target.self.assertConstructor(); construct != nil {
		bound.construct = func(arguments []Value, newTarget *Object) *Object {
			if newTarget == nil || newTarget == bound.val {
				newTarget = target
			}
			r.vm.descend()
			instance := construct(withLeading(arguments), newTarget)
			r.vm.ascend()
			return instance
		}
	}
	length, name := copyNameAndLength(target, len(leading))
	bound.init("", length)
	// The name stays a rope, or binding a function again and again would be quadratic.
	bound.slots[1].(*valueProperty).value = stringBound_.Concat(name)
	return bound.val
}

// copyNameAndLength returns the length and name of a function that stands for target with some arguments supplied.
func copyNameAndLength(target *Object, supplied int) (length Value, name String) {
	length = intToValue(0)
	if target.self.hasOwnPropertyStr("length") {
		if n := target.self.getStr("length", nil); IsNumber(n) && n.ToFloat() > float64(supplied) {
			length = floatToValue(math.Trunc(n.ToFloat()) - float64(supplied))
		}
	}
	name, ok := target.self.getStr("name", nil).(String)
	if !ok {
		name = stringEmpty
	}
	return length, name
}

//goja:replace
func (f *boundFuncObject) hasInstance(v Value) bool {
	vm := f.val.runtime.vm
	vm.descend()
	is := instanceOfOperator(v, f.wrapped)
	vm.ascend()
	return is
}
