package goja

import "github.com/dop251/goja/unistring"

// disposalKind tells DisposableStack from AsyncDisposableStack, and is the key of its constructor.
type disposalKind string

const (
	syncDisposal  disposalKind = "DisposableStack"
	asyncDisposal disposalKind = "AsyncDisposableStack"
)

type disposableStackObject struct {
	baseObject
	kind      disposalKind
	disposed  bool
	resources resources
}

func (r *Runtime) newDisposableStack(kind disposalKind, proto *Object) *disposableStackObject {
	s := &disposableStackObject{kind: kind}
	r.initOrdinary(s, &s.baseObject, proto)
	return s
}

func (k disposalKind) constructor(r *Runtime) *Object {
	return r.intrinsic(k, func(r *Runtime, o *Object) {
		prototype := func() *Object { return k.prototype(r) }
		constructorMembers(o, unistring.String(k), 0, prototype, func(_ []Value, newTarget *Object) *Object {
			return r.newDisposableStack(k, r.prototypeFromConstructor(newTarget, k.prototype)).val
		})
	})
}

func (k disposalKind) prototype(r *Runtime) *Object {
	return r.intrinsic(k+".prototype", func(r *Runtime, o *Object) {
		m := newMembers(o, r.global.ObjectPrototype)
		m.value("constructor", k.constructor(r))
		pending := func(name unistring.String, length int, steps func(*disposableStackObject, FunctionCall) Value) {
			m.method(name, length, func(call FunctionCall) Value {
				s := k.require(r, call.This, name)
				if s.disposed {
					panic(r.newErrorf(r.getReferenceError(), "The %s is already disposed", k))
				}
				return steps(s, call)
			})
		}
		pending("adopt", 2, func(s *disposableStackObject, call FunctionCall) Value {
			s.addCallback(r, call.Argument(1), call.Argument(0))
			return call.Argument(0)
		})
		pending("defer", 1, func(s *disposableStackObject, call FunctionCall) Value {
			s.addCallback(r, call.Argument(0))
			return _undefined
		})
		pending("move", 0, func(s *disposableStackObject, _ FunctionCall) Value {
			moved := r.newDisposableStack(k, o)
			moved.resources = *s.take()
			return moved.val
		})
		pending("use", 1, func(s *disposableStackObject, call FunctionCall) Value {
			s.resources.add(r, call.Argument(0), k == asyncDisposal)
			return call.Argument(0)
		})
		m.getter("disposed", func(call FunctionCall) Value { return valueBool(k.require(r, call.This, "disposed").disposed) })
		if k == syncDisposal {
			m.symbolValue(SymDispose, m.method("dispose", 0, r.disposeStack))
		} else {
			m.symbolValue(SymAsyncDispose, m.method("disposeAsync", 0, r.disposeStackAsync))
		}
		m.toStringTag(string(k))
	})
}

func (k disposalKind) require(r *Runtime, this Value, method unistring.String) *disposableStackObject {
	s, ok := slotsOf[*disposableStackObject](this)
	if !ok || s.kind != k {
		panic(r.incompatibleReceiver(string(k) + ".prototype." + string(method)))
	}
	return s
}

// addCallback makes disposal call callback with args.
func (s *disposableStackObject) addCallback(r *Runtime, callback Value, args ...Value) {
	f := r.toCallable(callback)
	method := r.newNativeFunc(func(FunctionCall) Value { return f(FunctionCall{This: _undefined, Arguments: args}) }, "", 0)
	r.capturing(method, callback, args)
	s.resources.stack = append(s.resources.stack, resource{value: _undefined, method: method, async: s.kind == asyncDisposal})
}

// take marks the stack as disposed and empties it.
func (s *disposableStackObject) take() *resources {
	taken := s.resources
	s.resources, s.disposed = resources{}, true
	return &taken
}

func (r *Runtime) disposeStack(call FunctionCall) Value {
	syncDisposal.require(r, call.This, "dispose").take().step(r)
	return _undefined
}

func (r *Runtime) disposeStackAsync(call FunctionCall) Value {
	return r.runAsync(func(steps asyncSteps) {
		steps.dispose(asyncDisposal.require(r, call.This, "disposeAsync").take())
	})
}

// dispose drives https://tc39.es/ecma262/#sec-disposeresources through its awaits.
func (s asyncSteps) dispose(stack *resources) {
	r := s.runtime
	resume := func(v Value, rejected bool) {
		if rejected {
			stack.fail(r, r.vm.newException(v))
		}
		s.run(func() { s.dispose(stack) })
	}
	for v := stack.step(r); v != nil; v = stack.step(r) {
		thrown := r.tryAwait(v, resume)
		if thrown == nil {
			return
		}
		stack.fail(r, thrown)
	}
	s.finish(_undefined)
}

// iteratorDispose implements https://tc39.es/ecma262/#sec-%iteratorprototype%-%symbol.dispose%.
func (r *Runtime) iteratorDispose(call FunctionCall) Value {
	if method := toMethod(r.getVStr(call.This, "return")); method != nil {
		method(FunctionCall{This: call.This})
	}
	return _undefined
}

// asyncIteratorDispose implements https://tc39.es/ecma262/#sec-%asynciteratorprototype%-%symbol.asyncdispose%.
func (r *Runtime) asyncIteratorDispose(call FunctionCall) Value {
	return r.runAsync(func(steps asyncSteps) {
		finish := func(Value) { steps.finish(_undefined) }
		if method := toMethod(r.getVStr(call.This, "return")); method != nil {
			steps.await(func() Value { return method(FunctionCall{This: call.This}) }, finish, steps.fail)
		} else {
			finish(nil)
		}
	})
}
