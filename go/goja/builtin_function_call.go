package goja

import (
	"math"
	"slices"

	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/unistring"
)

// functionproto_call implements https://tc39.es/ecma262/#sec-function.prototype.call.
//
//goja:replace
func (r *Runtime) functionproto_call(call FunctionCall) Value {
	return callFunction(r.requireFunction(call.This), call.Argument(0), call.Arguments[min(1, len(call.Arguments)):]...)
}

// functionproto_apply implements https://tc39.es/ecma262/#sec-function.prototype.apply.
//
//goja:replace
func (r *Runtime) functionproto_apply(call FunctionCall) Value {
	function := r.requireFunction(call.This)
	if list := call.Argument(1); !isNullish(list) {
		return callFunction(function, call.Argument(0), r.createListFromArrayLike(list)...)
	}
	return callFunction(function, call.Argument(0))
}

//goja:replace
func createFunctionProtoTemplate() *objectTemplate {
	t := newObjectTemplate()
	t.protoFactory = func(r *Runtime) *Object { return r.global.ObjectPrototype }
	putGlobal(t, "constructor", (*Runtime).getFunction)
	t.putStr("length", func(*Runtime) Value { return valueProp(intToValue(0), false, false, true) })
	t.putStr("name", func(*Runtime) Value { return valueProp(stringEmpty, false, false, true) })
	t.putStr("apply", func(r *Runtime) Value {
		return withShortcut(r.methodProp(r.functionproto_apply, "apply", 2), native.FunctionApply)
	})
	t.putStr("bind", func(r *Runtime) Value { return r.methodProp(r.functionproto_bind, "bind", 1) })
	t.putStr("call", func(r *Runtime) Value {
		return withShortcut(r.methodProp(r.functionproto_call, "call", 1), native.FunctionCall)
	})
	t.putStr("toString", func(r *Runtime) Value { return r.methodProp(r.functionproto_toString, "toString", 0) })
	for _, name := range [...]unistring.String{"caller", "arguments"} {
		t.putStr(name, func(r *Runtime) Value { return r.newThrowerProperty(true) })
	}
	t.putSym(SymHasInstance, func(r *Runtime) Value {
		property := valueProp(r.newNativeFunc(r.functionproto_hasInstance, "[Symbol.hasInstance]", 1), false, false, false)
		return withShortcut(property, shortcutHasInstance)
	})
	return t
}

// functionproto_bind implements https://tc39.es/ecma262/#sec-function.prototype.bind.
//
//goja:replace
func (r *Runtime) functionproto_bind(call FunctionCall) Value { //nolint:staticcheck // goja's name
	target := r.requireFunction(call.This)
	made := &struct {
		handle Object
		boundFuncObject
	}{}
	bound := &made.boundFuncObject
	if bound.wrapped, bound.this = target, call.Argument(0); len(call.Arguments) > 1 {
		bound.leading = slices.Clone(call.Arguments[1:])
	}
	r.adopt(&made.handle, bound, &bound.baseObject, classFunction, target.self.proto())
	if f, ok := target.self.(*scriptFunction); !ok || f.shape.size < 2 || !slices.Equal(f.slots()[:2], scriptFunctionSlots[:2]) {
		bound.length, bound.name = copyNameAndLength(target, len(bound.leading))
	}
	bound.useLazySlots(functionLayout, boundFunctionSlots)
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
