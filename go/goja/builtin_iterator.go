package goja

//goja:drop builtin_iterator.go Runtime.createIterProto

import "github.com/dop251/goja/proposal"

// This file has Iterator, its prototype, and the two kinds of object that they make.

// iteratorHelperObject is what the specification writes as a generator over an abstract closure.
type iteratorHelperObject struct {
	baseObject
	// step gives the next value, and close closes the iterators that it reads.
	step  func() (Value, bool)
	close func()
	// holds is what the two functions refer to, where a measure of live memory can find it.
	holds []any

	started, running, done bool
}

func (r *Runtime) newIteratorHelper(close func(), step func() (Value, bool), holds ...any) Value {
	h := &iteratorHelperObject{step: step, close: close, holds: holds}
	r.capturingNoted(r.initOrdinary(h, &h.baseObject, iteratorHelperTemplate.object(r, &r.global.IteratorHelperPrototype)))
	return h.val
}

// enter reports whether there is anything left to run. The caller must then defer leave.
func (h *iteratorHelperObject) enter(running bool) bool {
	if h.running {
		panic(h.val.runtime.NewTypeError("Generator is already running"))
	}
	if h.done {
		return false
	}
	h.val.runtime.vm.descend()
	h.running, h.done = running, true // unless a value is yielded
	return true
}

func (h *iteratorHelperObject) leave() {
	if h.running = false; h.done {
		h.step, h.close, h.holds = nil, nil, nil
	}
}

func (h *iteratorHelperObject) nextResult(Value) (Value, bool) {
	if !h.enter(true) {
		return _undefined, false
	}
	defer h.leave()
	v, ok := h.step()
	h.started, h.done = true, !ok
	h.val.runtime.vm.ascend()
	return nilSafe(v), ok
}

// iteratorHelperReturn implements https://tc39.es/ecma262/#sec-%iteratorhelperprototype%.return.
func iteratorHelperReturn(r *Runtime, h *iteratorHelperObject, _ FunctionCall) Value {
	if h.enter(h.started) {
		defer h.leave()
		h.close()
		r.vm.ascend()
	}
	return r.createIterResultObject(_undefined, true)
}

// wrapForValidIteratorObject is what Iterator.from makes of an iterator that does not inherit from Iterator.prototype.
type wrapForValidIteratorObject struct {
	baseObject
	iterated *iteratorRecord
}

func iteratorFrom(r *Runtime, call FunctionCall) Value {
	iterated := r.getIteratorFlattenable(call.Argument(0), true)
	if hasInstance(r.getIteratorCtor(), iterated.iterator) {
		return iterated.iterator
	}
	w := &wrapForValidIteratorObject{iterated: iterated}
	return r.initOrdinary(w, &w.baseObject, iteratorWrapperTemplate.object(r, &r.global.WrapForValidIteratorPrototype))
}

func describeIteratorWrapper(t *objectTemplate) {
	const class = "%WrapForValidIteratorPrototype%"
	t.protoFactory = (*Runtime).getIteratorPrototype
	slotMethod(t, class, "next", 0, func(_ *Runtime, w *wrapForValidIteratorObject, _ FunctionCall) Value { return w.iterated.callNext() })
	slotMethod(t, class, "return", 0, func(r *Runtime, w *wrapForValidIteratorObject, _ FunctionCall) Value {
		if method := r.getMethod(w.iterated.iterator, asciiString("return")); method != nil {
			return callFunction(method, w.iterated.iterator)
		}
		return r.createIterResultObject(_undefined, true)
	})
}

// setterThatIgnoresPrototypeProperties implements https://tc39.es/ecma262/#sec-SetterThatIgnoresPrototypeProperties.
func (r *Runtime) setterThatIgnoresPrototypeProperties(this Value, home *Object, homeName string, key, v Value) {
	switch o := r.toObject(this); {
	case o == home:
		panic(r.NewTypeError("Cannot assign to read only property '%s' of %s", describeValue(key), homeName))
	case o.getOwnProp(key) == nil:
		createDataPropertyOrThrow(o, key, v)
	default:
		o.setOwn(key, v, true)
	}
}

// overridable is an accessor of Iterator.prototype that acts for inheritors as a writable data property would.
func overridable(key Value, name string, get func(*Runtime) Value) templatePropFactory {
	return func(r *Runtime) Value {
		return &valueProperty{
			accessor: true, configurable: true,
			getterFunc: r.NewFunction("get "+name, 0, func(r *Runtime, _ FunctionCall) Value { return get(r) }),
			setterFunc: r.NewFunction("set "+name, 1, func(r *Runtime, call FunctionCall) Value {
				r.setterThatIgnoresPrototypeProperties(call.This, r.getIteratorPrototype(), "Iterator.prototype", key, call.Argument(0))
				return _undefined
			}),
		}
	}
}

var iteratorTemplate, iteratorPrototypeTemplate, iteratorHelperTemplate, iteratorWrapperTemplate template

func init() {
	iteratorTemplate.describe = func(t *objectTemplate) {
		t.constructor(classIterator, 0, (*Runtime).getIteratorPrototype)
		t.builtIn("from", 1, iteratorFrom)
		t.builtIn("concat", 0, iteratorConcat)
		t.builtIn("zip", 1, iteratorZip)
		t.builtIn("zipKeyed", 1, iteratorZipKeyed)
	}
	iteratorPrototypeTemplate.describe = func(t *objectTemplate) {
		t.putStr("constructor", overridable(asciiString("constructor"), "constructor", func(r *Runtime) Value { return r.getIteratorCtor() }))
		describeIteratorMethods(t)
		t.lazySymbol(SymIterator, func(r *Runtime) *Object { return r.newNativeFunc(r.returnThis, "[Symbol.iterator]", 0) })
		t.lazySymbol(SymDispose, func(r *Runtime) *Object { return r.newNativeFunc(r.iteratorDispose, "[Symbol.dispose]", 0) })
		t.putSym(SymToStringTag, overridable(SymToStringTag, "[Symbol.toStringTag]", func(*Runtime) Value { return asciiString(classIterator) }))
	}
	iteratorHelperTemplate.describe = func(t *objectTemplate) {
		describeIterator[*iteratorHelperObject](t, classIteratorHelper)
		slotMethod(t, classIteratorHelper, "return", 0, iteratorHelperReturn)
	}
	iteratorWrapperTemplate.describe = describeIteratorWrapper
}

func (r *Runtime) getIteratorCtor() *Object {
	return iteratorTemplate.function(r, &r.global.Iterator, nil, func(r *Runtime, _ []Value, newTarget *Object) *Object {
		if newTarget == r.global.Iterator {
			panic(r.NewTypeError("Abstract class Iterator not directly constructable"))
		}
		return r.CreateObject(r.prototypeFromConstructor(newTarget, (*Runtime).getIteratorPrototype))
	})
}

//goja:replace
func (r *Runtime) getIteratorPrototype() *Object {
	if r.global.IteratorPrototype == nil {
		prototype := iteratorPrototypeTemplate.object(r, &r.global.IteratorPrototype)
		if r.proposals.Has(proposal.IteratorJoin) {
			members{prototype}.method("join", 1, r.iteratorJoin)
		}
	}
	return r.global.IteratorPrototype
}
