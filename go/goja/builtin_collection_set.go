package goja

//goja:drop builtin_set.go

import (
	"math"
)

// setObject keeps its elements as keys with no values.
type setObject struct {
	baseObject
	m *orderedMap
}

func (*setObject) isOrdinaryFor(propertyKey) bool { return true }

func (r *Runtime) newSet(prototype *Object) *setObject {
	o := &setObject{m: r.newCollectionMap()}
	r.initOrdinary(o, &o.baseObject, prototype)
	return o
}

// A setRecord is https://tc39.es/ecma262/#sec-set-records: the other operand of union and the like.
type setRecord struct {
	realm     *Runtime
	object    *Object
	size      float64
	has, keys func(FunctionCall) Value
}

// getSetRecord implements https://tc39.es/ecma262/#sec-getsetrecord.
func (r *Runtime) getSetRecord(v Value) setRecord {
	s := setRecord{realm: r, object: r.toObject(v)}
	switch s.size = math.Trunc(ToNumber(Get(s.object, "size"))); {
	case math.IsNaN(s.size):
		panic(r.NewTypeError("The 'size' property must be a number"))
	case s.size < 0:
		panic(r.NewRangeError("'%s' is an invalid size", floatToValue(s.size)))
	}
	s.has = r.toCallable(Get(s.object, "has"))
	s.keys = r.toCallable(Get(s.object, "keys"))
	return s
}

func (s setRecord) contains(v Value) bool {
	return nilSafe(s.has(FunctionCall{This: s.object, Arguments: []Value{v}})).ToBoolean()
}

func (s setRecord) isSmallerThan(o *setObject) bool { return s.size < float64(o.m.size) }

// elements starts the iteration at once. Leaving the loop early closes the iterator.
func (s setRecord) elements() func(yield func(Value) bool) {
	it := s.realm.getIteratorDirect(s.realm.toObject(s.keys(FunctionCall{This: s.object})))
	return func(yield func(Value) bool) {
		for v, ok := it.stepValue(); ok; v, ok = it.stepValue() {
			if !yield(v) {
				it.returnIter()
				return
			}
		}
	}
}

func (r *Runtime) copyOfSet(o *setObject) *setObject {
	result := r.newSet(r.getSetPrototype())
	o.m.copyTo(result.m)
	return result
}

func setUnion(r *Runtime, o *setObject, other setRecord) Value {
	elements := other.elements()
	result := r.copyOfSet(o)
	for v := range elements {
		result.m.set(v, nil)
	}
	return result.val
}

func setIntersection(r *Runtime, o *setObject, other setRecord) Value {
	result := r.newSet(r.getSetPrototype())
	if other.isSmallerThan(o) {
		for v := range other.elements() {
			if o.m.has(v) {
				result.m.set(v, nil)
			}
		}
		return result.val
	}
	for entry := range o.m.entries {
		if other.contains(entry.key) {
			result.m.set(entry.key, nil)
		}
	}
	return result.val
}

func setDifference(r *Runtime, o *setObject, other setRecord) Value {
	result := r.copyOfSet(o)
	if other.isSmallerThan(o) {
		for v := range other.elements() {
			result.m.remove(v)
		}
		return result.val
	}
	for entry := range result.m.entries {
		if other.contains(entry.key) {
			result.m.remove(entry.key)
		}
	}
	return result.val
}

func setSymmetricDifference(r *Runtime, o *setObject, other setRecord) Value {
	elements := other.elements()
	result := r.copyOfSet(o)
	for v := range elements {
		if o.m.has(v) {
			result.m.remove(v)
		} else {
			result.m.set(v, nil)
		}
	}
	return result.val
}

// allOwn reports whether the other set's answer is as wanted for every element of o.
func (s setRecord) allOwn(o *setObject, wanted bool) Value {
	for entry := range o.m.entries {
		if s.contains(entry.key) != wanted {
			return valueFalse
		}
	}
	return valueTrue
}

// allOthers reports whether o's answer is as wanted for every element of the other set.
func (s setRecord) allOthers(o *setObject, wanted bool) Value {
	for v := range s.elements() {
		if o.m.has(v) != wanted {
			return valueFalse
		}
	}
	return valueTrue
}

func setIsSubsetOf(_ *Runtime, o *setObject, other setRecord) Value {
	if other.isSmallerThan(o) {
		return valueFalse
	}
	return other.allOwn(o, true)
}

func setIsSupersetOf(_ *Runtime, o *setObject, other setRecord) Value {
	if other.size > float64(o.m.size) {
		return valueFalse
	}
	return other.allOthers(o, true)
}

func setIsDisjointFrom(_ *Runtime, o *setObject, other setRecord) Value {
	if other.isSmallerThan(o) {
		return other.allOthers(o, false)
	}
	return other.allOwn(o, false)
}

func setIterating(method string, kind iterationKind) NativeFunc {
	return func(r *Runtime, call FunctionCall) Value {
		m, it := requireReceiver[*setObject](r, call.This, method).m, &setIterObject{}
		return r.newCollectionIterator(it, &it.collectionIterator, m, kind, setIteratorTemplate.object(r, &r.global.SetIteratorPrototype))
	}
}

func describeSetPrototype(t *objectTemplate) {
	method := func(name string, length int, f func(*Runtime, *setObject, FunctionCall) Value) {
		slotMethod(t, classSet, name, length, f)
	}
	operation := func(name string, f func(*Runtime, *setObject, setRecord) Value) {
		method(name, 1, func(r *Runtime, o *setObject, call FunctionCall) Value {
			return f(r, o, r.getSetRecord(call.Argument(0)))
		})
	}
	t.prototypeOf((*Runtime).getSet)
	method("has", 1, func(_ *Runtime, o *setObject, call FunctionCall) Value { return valueBool(o.m.has(call.Argument(0))) })
	method("add", 1, func(_ *Runtime, o *setObject, call FunctionCall) Value {
		o.m.set(call.Argument(0), nil)
		return call.This
	})
	method("delete", 1, func(_ *Runtime, o *setObject, call FunctionCall) Value {
		return valueBool(o.m.remove(call.Argument(0)))
	})
	method("clear", 0, func(_ *Runtime, o *setObject, _ FunctionCall) Value {
		o.m.clear()
		return _undefined
	})
	t.builtIn("entries", 0, setIterating("Set.prototype.entries", iterationKindKeyValue))
	method("forEach", 1, func(r *Runtime, o *setObject, call FunctionCall) Value { return r.forEachEntry(o.m, call) })
	t.accessor("size", func(r *Runtime, call FunctionCall) Value {
		return intToValue(int64(requireReceiver[*setObject](r, call.This, "get Set.prototype.size").m.size))
	})
	values := sharedBuiltIn(classSet, "values", 0, setIterating("Set.prototype.values", iterationKindValue))
	t.lazy("values", values)
	t.lazy("keys", values)
	operation("union", setUnion)
	operation("intersection", setIntersection)
	operation("difference", setDifference)
	operation("symmetricDifference", setSymmetricDifference)
	operation("isSubsetOf", setIsSubsetOf)
	operation("isSupersetOf", setIsSupersetOf)
	operation("isDisjointFrom", setIsDisjointFrom)
	t.tag(classSet)
	t.lazySymbol(SymIterator, values)
}

var setTemplate, setPrototypeTemplate, setIteratorTemplate template

func init() {
	setTemplate.describe = func(t *objectTemplate) {
		t.constructor(classSet, 0, (*Runtime).getSetPrototype)
		t.species()
	}
	setPrototypeTemplate.describe = describeSetPrototype
	setIteratorTemplate.describe = func(t *objectTemplate) { describeIterator[*setIterObject](t, classSetIterator) }
}

func (r *Runtime) getSet() *Object {
	return setTemplate.function(r, &r.global.Set, nil, func(r *Runtime, args []Value, newTarget *Object) *Object {
		return r.addValues(r.newSet(r.instancePrototype(newTarget, r.global.Set, (*Runtime).getSetPrototype)).val, argumentAt(args, 0))
	})
}

func (r *Runtime) getSetPrototype() *Object {
	return setPrototypeTemplate.object(r, &r.global.SetPrototype)
}
