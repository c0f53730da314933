package goja

import (
	"slices"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/unistring"
)

// The caller and arguments of sloppy functions: https://github.com/claudepache/es-legacy-function-reflection.

// isLegacy reports whether f is a plain sloppy function, the only kind that shows its calls or is shown as a caller.
func (f *scriptFunction) isLegacy() bool {
	return f.code.kind == bytecode.Ordinary && !f.code.program.function.Strict
}

func isLegacyName(name unistring.String) bool { return name == "caller" || name == "arguments" }

// getStr answers where Function.prototype's accessor would throw. One function, %ThrowTypeError%,
// is the getter of both properties, so that cannot tell which was asked for.
func (f *scriptFunction) getStr(name unistring.String, receiver Value) Value {
	if isLegacyName(name) && f.isLegacy() && (receiver == nil || receiver == Value(f.val)) {
		if holder, i := searchChain(f.shape.prototype, propertyKey{name: name}); holder != nil && !f.hasOwnPropertyStr(name) {
			if p := holder.slotAt(i).property(); p != nil && p.getterFunc == f.code.realm.getThrower() {
				return f.reflect(name)
			}
		}
	}
	return f.baseObject.getStr(name, receiver)
}

func (f *scriptFunction) reflect(name unistring.String) Value {
	r := f.code.realm
	depth := r.vm.depthOfCall(f.val)
	switch {
	case depth < 0:
		return _null
	case name == "arguments":
		return r.newArguments(r.vm.callStack[depth].argumentList(), f.val, true)
	}
	for _, caller := range slices.Backward(r.vm.callStack[:depth]) {
		switch {
		case caller.code == nil && onlyForwards(caller.native), caller.code != nil && caller.code.kind == bytecode.Script && caller.code.program.evalCaller != nil:
		case caller.code != nil && caller.code.realm == r && !caller.code.program.function.Strict && caller.code.kind != bytecode.Script &&
			!caller.code.program.function.Async && !caller.code.program.function.Generator:
			return caller.function.val
		default:
			return _null
		}
	}
	return _null
}

func onlyForwards(function *Object) bool {
	if _, bound := function.self.(*boundFuncObject); bound {
		return true
	}
	return shortcutOf(function) == native.FunctionCall || shortcutOf(function) == native.FunctionApply
}

// builtin_thrower is %ThrowTypeError%. As in other engines, it spares sloppy functions.
//
//goja:replace
func (r *Runtime) builtin_thrower(call FunctionCall) Value { //nolint:staticcheck // goja's name
	if f, ok := slotsOf[*scriptFunction](call.This); ok && f.isLegacy() {
		return _undefined
	}
	panic(r.NewTypeError("'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the arguments objects for calls to them"))
}
