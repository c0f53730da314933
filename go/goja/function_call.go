package goja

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

// requireFunction is toCallable without the allocation of a method value.
func (r *Runtime) requireFunction(v Value) *Object {
	o, ok := v.(*Object)
	if !ok {
		panic(r.notAFunction(v, ""))
	}
	switch o.self.(type) {
	case *scriptFunction, *nativeFuncObject:
	default:
		r.toCallable(o)
	}
	return o
}
