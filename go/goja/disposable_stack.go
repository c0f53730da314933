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
	kind     disposalKind
	disposed bool
	// disposers run last first. Nil stands for null or undefined given to an asynchronous use.
	disposers []func() Value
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
			s.push(r.toCallable(call.Argument(1)), _undefined, call.Argument(0))
			return call.Argument(0)
		})
		pending("defer", 1, func(s *disposableStackObject, call FunctionCall) Value {
			s.push(r.toCallable(call.Argument(0)), _undefined)
			return _undefined
		})
		pending("move", 0, func(s *disposableStackObject, _ FunctionCall) Value {
			moved := r.newDisposableStack(k, o)
			moved.disposers = s.take()
			return moved.val
		})
		pending("use", 1, func(s *disposableStackObject, call FunctionCall) Value {
			s.use(r, call.Argument(0))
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

func (s *disposableStackObject) push(method func(FunctionCall) Value, this Value, args ...Value) {
	s.disposers = append(s.disposers, func() Value { return method(FunctionCall{This: this, Arguments: args}) })
}

// take marks the stack as disposed and empties it.
func (s *disposableStackObject) take() (disposers []func() Value) {
	if !s.disposed {
		disposers, s.disposers, s.disposed = s.disposers, nil, true
	}
	return disposers
}

// use implements https://tc39.es/ecma262/#sec-adddisposableresource.
func (s *disposableStackObject) use(r *Runtime, v Value) {
	if v == _undefined || v == _null {
		if s.kind == asyncDisposal {
			s.disposers = append(s.disposers, nil)
		}
		return
	}
	resource := r.toObject(v, "Only an object, null or undefined can be disposed of")
	if s.kind == asyncDisposal {
		if method := toMethod(resource.self.getSym(SymAsyncDispose, nil)); method != nil {
			s.push(method, v)
			return
		}
	}
	method := toMethod(resource.self.getSym(SymDispose, nil))
	switch {
	case method == nil:
		panic(r.NewTypeError("The object has no dispose method"))
	case s.kind == syncDisposal:
		s.push(method, v)
	default:
		// What a synchronous method returns is not awaited.
		s.push(func(call FunctionCall) Value {
			return r.runAsync(func(steps asyncSteps) {
				method(call)
				steps.finish(_undefined)
			})
		}, v)
	}
}

// suppress returns what is thrown when err follows earlier, which may be nil.
func (r *Runtime) suppress(earlier, err Value) Value {
	if earlier == nil {
		return err
	}
	return r.newSuppressedError(err, earlier)
}

func (r *Runtime) disposeStack(call FunctionCall) Value {
	var thrown Value
	disposers := syncDisposal.require(r, call.This, "dispose").take()
	for i := len(disposers) - 1; i >= 0; i-- {
		r.vm.checkInterrupt()
		if ex := r.vm.try(func() { disposers[i]() }); ex != nil {
			thrown = r.suppress(thrown, ex.val)
		}
	}
	if thrown != nil {
		panic(thrown)
	}
	return _undefined
}

// stackDisposal is the state of https://tc39.es/ecma262/#sec-disposeresources for an AsyncDisposableStack.
type stackDisposal struct {
	asyncSteps
	disposers              []func() Value
	thrown                 Value
	needsAwait, hasAwaited bool
}

func (r *Runtime) disposeStackAsync(call FunctionCall) Value {
	return r.runAsync(func(steps asyncSteps) {
		d := &stackDisposal{asyncSteps: steps, disposers: asyncDisposal.require(r, call.This, "disposeAsync").take()}
		d.proceed()
	})
}

func (d *stackDisposal) proceed() {
	r := d.runtime
	for len(d.disposers) > 0 {
		r.vm.checkInterrupt()
		last := len(d.disposers) - 1
		dispose := d.disposers[last]
		d.disposers = d.disposers[:last]
		if dispose == nil {
			d.needsAwait = true
		} else if d.start(dispose) {
			return
		}
	}
	switch {
	case d.needsAwait && !d.hasAwaited:
		d.hasAwaited = true
		d.awaitTick(d.proceed)
	case d.thrown != nil:
		d.fail(d.thrown)
	default:
		d.finish(_undefined)
	}
}

// start calls dispose and reports whether disposal is now suspended on its result.
func (d *stackDisposal) start(dispose func() Value) bool {
	suspended, failed := false, false
	d.await(func() Value {
		result := dispose()
		d.hasAwaited = true
		return result
	}, func(Value) { d.proceed() }, func(reason Value) {
		d.thrown, failed = d.runtime.suppress(d.thrown, reason), true
		if suspended {
			d.proceed()
		}
	})
	suspended = !failed
	return suspended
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
