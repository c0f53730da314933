package goja

import (
	"strings"

	"github.com/dop251/goja/internal/early"
	"github.com/dop251/goja/internal/wtf8"
)

// shadowRealm is the [[ShadowRealm]] slot of https://tc39.es/proposal-shadowrealm/.
type shadowRealm struct{ realm *Runtime }

func (r *Runtime) getShadowRealm() *Object {
	return r.intrinsic("ShadowRealm", func(r *Runtime, o *Object) {
		constructorMembers(o, "ShadowRealm", 0, r.getShadowRealmPrototype, func(_ []Value, newTarget *Object) *Object {
			prototype := r.prototypeFromConstructor(newTarget, (*Runtime).getShadowRealmPrototype)
			inner := r.NewRealm()
			inner.SetModuleLoader(r.modules.loader)
			for _, extension := range r.extensions {
				inner.Install(extension)
			}
			return NewSlotObject(r, prototype, shadowRealm{inner})
		})
	})
}

func (r *Runtime) getShadowRealmPrototype() *Object {
	return r.intrinsic("ShadowRealm.prototype", func(r *Runtime, o *Object) {
		m := newMembers(o, r.global.ObjectPrototype)
		m.value("constructor", r.getShadowRealm())
		m.method("evaluate", 1, r.shadowRealmEvaluate)
		m.method("importValue", 2, r.shadowRealmImportValue)
		m.toStringTag("ShadowRealm")
	})
}

// shadowRealmEvaluate implements https://tc39.es/proposal-shadowrealm/#sec-performshadowrealmeval.
func (r *Runtime) shadowRealmEvaluate(call FunctionCall) Value {
	inner := RequireSlot[shadowRealm](r, call.This, "ShadowRealm.prototype.evaluate").realm
	source := wtf8.Encode(r.requireString(call.Argument(0)).string())
	program, err := r.compile("<eval>", source, early.Context{Eval: true}, nil, r.vm.activeOrigin())
	if err != nil {
		panic(err)
	}
	return r.wrapForRealm(r.acrossBoundary(func() Value {
		return orThrow(r.vm.runScript(&scriptFunction{code: inner.newLinkedCode(program)}, inner.globalObject))
	}), r)
}

// shadowRealmImportValue implements https://tc39.es/proposal-shadowrealm/#sec-shadowrealmimportvalue.
func (r *Runtime) shadowRealmImportValue(call FunctionCall) Value {
	inner := RequireSlot[shadowRealm](r, call.This, "ShadowRealm.prototype.importValue").realm
	specifier := call.Argument(0).toString().String()
	name := r.requireString(call.Argument(1)).string()
	referrer := ""
	if origin := r.vm.activeOrigin(); origin != nil {
		referrer = origin.Name()
	}
	result := r.newPromise(r.getPromisePrototype())
	inner.importModuleAsync(referrer, specifier).self.(*Promise).react(continuationFunc(func(v Value, rejected bool) {
		thrown := r.vm.try(func() {
			if rejected {
				panic(r.copyError(v))
			}
			namespace := v.(*Object).self
			if !namespace.hasOwnPropertyStr(name) {
				panic(r.NewTypeError("The module %s does not export '%s'", specifier, name))
			}
			result.resolve(r.wrapForRealm(namespace.getStr(name, nil), r))
		})
		if thrown != nil {
			result.reject(thrown.val)
		}
	}))
	return result.val
}

// acrossBoundary runs steps of another realm, and throws a TypeError of this one if they throw.
func (r *Runtime) acrossBoundary(steps func() Value) (result Value) {
	if thrown := r.vm.try(func() { result = steps() }); thrown != nil {
		panic(r.copyError(thrown.val))
	}
	return result
}

// copyError implements CreateTypeErrorCopy, which must not run any script.
func (r *Runtime) copyError(original Value) *Object {
	if e, ok := slotsOf[*errorObject](original); ok {
		if message, ok := e.getOwnPropStr("message").(*valueProperty); ok {
			original = nilSafe(message.value)
		}
	}
	if o, ok := original.(*Object); ok {
		original = asciiString(r.describe(o))
	}
	// An error may cross thousands of boundaries, and says so once.
	const prefix = "Another realm threw: "
	return r.NewTypeError("%s", prefix+strings.TrimPrefix(original.String(), prefix))
}

// wrapForRealm implements GetWrappedValue and WrappedFunctionCreate. Its errors belong to r.
func (r *Runtime) wrapForRealm(v Value, receiver *Runtime) Value {
	target, isObject := v.(*Object)
	if !isObject {
		return v
	}
	if _, callable := target.self.assertCallable(); !callable {
		panic(r.NewTypeError("Only primitives and functions can pass between realms"))
	}
	return r.acrossBoundary(func() Value {
		length, name := copyNameAndLength(target, 0)
		return receiver.newNativeFuncAndConstruct(nil, func(call FunctionCall) Value {
			return receiver.callWrapped(target, call)
		}, nil, nil, name.string(), length).val
	})
}

// callWrapped implements https://tc39.es/proposal-shadowrealm/#sec-ordinary-wrapped-function-call.
func (r *Runtime) callWrapped(target *Object, call FunctionCall) Value {
	other := r.functionRealm(target)
	arguments := make([]Value, len(call.Arguments))
	for i := range arguments {
		arguments[i] = r.wrapForRealm(call.Argument(i), other)
	}
	this := r.wrapForRealm(call.This, other)
	return r.wrapForRealm(r.acrossBoundary(func() Value { return callFunction(target, this, arguments...) }), r)
}
