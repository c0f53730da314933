package goja

import (
	"github.com/dop251/goja/unistring"
)

// This file has what Map, Set, WeakMap and WeakSet have in common.

// slotMethod describes a method whose receiver must be implemented by T.
func slotMethod[T objectImpl](t *objectTemplate, class, name string, length int, f func(r *Runtime, this T, call FunctionCall) Value) {
	t.lazy(unistring.String(name), func(r *Runtime) *Object {
		method := class + ".prototype." + name
		return withShortcut(r.newNativeFunc(func(call FunctionCall) Value {
			this, ok := slotsOf[T](call.This)
			if !ok {
				panic(r.wrongReceiver(method, call.This))
			}
			return f(r, this, call)
		}, unistring.String(name), length), shortcuts[method])
	})
}

func (r *Runtime) wrongReceiver(method string, this Value) *Object {
	return r.NewTypeError("Method %s called on incompatible receiver %s", method, describeValue(nilSafe(this)))
}

// requireReceiver is requireSlots with the receiver in its message.
func requireReceiver[T objectImpl](r *Runtime, this Value, method string) T {
	slots, ok := slotsOf[T](this)
	if !ok {
		panic(r.wrongReceiver(method, this))
	}
	return slots
}

// addValues is the last steps of https://tc39.es/ecma262/#sec-set-iterable.
func (r *Runtime) addValues(set *Object, iterable Value) *Object {
	if !isNullish(iterable) {
		add, args := r.toCallable(Get(set, "add")), make([]Value, 1)
		r.Iterate(iterable, func(v Value) {
			args[0] = v
			add(FunctionCall{This: set, Arguments: args})
		})
	}
	return set
}

// addEntries implements https://tc39.es/ecma262/#sec-add-entries-from-iterable.
func (r *Runtime) addEntries(m *Object, iterable Value) *Object {
	if !isNullish(iterable) {
		set, args := r.toCallable(Get(m, "set")), make([]Value, 2)
		r.Iterate(iterable, func(v Value) {
			entry, ok := v.(*Object)
			if !ok {
				panic(r.NewTypeError("Iterator value %s is not an entry object", describeValue(v)))
			}
			args[0] = nilSafe(entry.self.getIdx(0, nil))
			args[1] = nilSafe(entry.self.getIdx(1, nil))
			set(FunctionCall{This: m, Arguments: args})
		})
	}
	return m
}

// valueOrKey is an entry's value, which in a Set is its key.
func (e *mapEntry) valueOrKey() Value {
	if e.value == nil {
		return e.key
	}
	return e.value
}

// An entryWalk is the steps of forEach.
type entryWalk struct {
	orderedMapIter
	arguments [3]unboxed
}

func (w *entryWalk) start(collection *Object, m *orderedMap, callback *Object, this unboxed) callbacks {
	w.orderedMapIter, w.arguments[2] = orderedMapIter{m: m}, collection.unboxed()
	return callbacks{w, callback, thisArgument(this)}
}

func (w *entryWalk) next() []unboxed {
	slot := w.nextSlot()
	if slot == nil {
		return nil
	}
	if w.arguments[0], w.arguments[1] = slot.value, slot.key; slot.value.isEmpty() {
		w.arguments[0] = slot.key
	}
	return w.arguments[:]
}

func (*entryWalk) take(unboxed)    {}
func (*entryWalk) finish() unboxed { return undefinedValue }

func (r *Runtime) forEachEntry(m *orderedMap, call FunctionCall) Value {
	return new(entryWalk).start(call.This.(*Object), m, r.requireFunction(call.Argument(0)), unbox(call.Argument(1))).run()
}

// collectionIterator is an iterator over a Map or a Set.
type collectionIterator struct {
	baseObject
	// iter is nil from the end onwards.
	iter *orderedMapIter
	kind iterationKind
}

func (*collectionIterator) isOrdinaryFor(propertyKey) bool { return true }

type (
	mapIterObject struct{ collectionIterator }
	setIterObject struct{ collectionIterator }
)

func (r *Runtime) newCollectionIterator(self objectImpl, it *collectionIterator, m *orderedMap, kind iterationKind, prototype *Object) Value {
	it.iter, it.kind = m.newIter(), kind
	return r.initOrdinary(self, &it.baseObject, prototype)
}

func (it *collectionIterator) nextResult(Value) (Value, bool) {
	var entry *mapEntry
	if it.iter != nil {
		entry = it.iter.next()
	}
	switch {
	case entry == nil:
		it.iter = nil
		return _undefined, false
	case it.kind == iterationKindKey:
		return entry.key, true
	case it.kind == iterationKindValue:
		return entry.valueOrKey(), true
	}
	return it.val.runtime.newArrayValues([]Value{entry.key, entry.valueOrKey()}), true
}

// A steppable is a built-in iterator that can advance without making a result object.
type steppable interface {
	objectImpl
	nextResult(Value) (Value, bool)
}

// describeIterator describes the prototype of the built-in iterators that T implements.
func describeIterator[T steppable](t *objectTemplate, class string) {
	t.protoFactory = (*Runtime).getIteratorPrototype
	t.lazy("next", func(r *Runtime) *Object {
		method := class + ".prototype.next"
		return r.newIteratorNextFunc(func(call FunctionCall) Value {
			v, ok := requireReceiver[T](r, call.This, method).nextResult(nil)
			return r.createIterResultObject(v, !ok)
		}, 0, func(iterator *Object) func(Value) (Value, bool) {
			if it, ok := iterator.self.(T); ok {
				return it.nextResult
			}
			return nil
		})
	})
	t.tag(class)
}
