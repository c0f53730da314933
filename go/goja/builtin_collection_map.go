package goja

//goja:drop builtin_map.go

type mapObject struct {
	baseObject
	m *orderedMap
}

func (*mapObject) isOrdinaryFor(propertyKey) bool { return true }

func (r *Runtime) newMap(prototype *Object) *mapObject {
	o := &mapObject{m: r.newCollectionMap()}
	r.initOrdinary(o, &o.baseObject, prototype)
	return o
}

// mapGetOrInsertComputed implements https://tc39.es/ecma262/#sec-map.prototype.getorinsertcomputed.
func mapGetOrInsertComputed(r *Runtime, o *mapObject, call FunctionCall) Value {
	compute := r.toCallable(call.Argument(1))
	canonical, _ := o.m.canonical(unbox(call.Argument(0)))
	key := canonical.box()
	v := o.m.get(key)
	if v == nil {
		v = nilSafe(compute(FunctionCall{This: _undefined, Arguments: []Value{key}}))
		o.m.set(key, v)
	}
	return v
}

// mapGroupBy implements https://tc39.es/ecma262/#sec-map.groupby.
func mapGroupBy(r *Runtime, call FunctionCall) Value {
	r.checkObjectCoercible(call.Argument(0))
	keyOf, result := r.toCallable(call.Argument(1)), r.newMap(r.getMapPrototype())
	var groups [][]Value
	var index int64
	r.Iterate(call.Argument(0), func(v Value) {
		key := nilSafe(keyOf(FunctionCall{This: _undefined, Arguments: []Value{v, intToValue(index)}}))
		i := int(result.m.getOrInsert(key, intToValue(int64(len(groups)))).ToInteger())
		if index++; i == len(groups) {
			groups = append(groups, nil)
		}
		groups[i] = r.appendValue(groups[i], v)
	})
	for i, group := range groups {
		result.m.slots[i].value = r.newArrayValues(group).unboxed()
	}
	return result.val
}

func mapIterating(method string, kind iterationKind) NativeFunc {
	return func(r *Runtime, call FunctionCall) Value {
		m, it := requireReceiver[*mapObject](r, call.This, method).m, &mapIterObject{}
		return r.newCollectionIterator(it, &it.collectionIterator, m, kind, mapIteratorTemplate.object(r, &r.global.MapIteratorPrototype))
	}
}

func describeMapPrototype(t *objectTemplate) {
	method := func(name string, length int, f func(*Runtime, *mapObject, FunctionCall) Value) {
		slotMethod(t, classMap, name, length, f)
	}
	t.prototypeOf((*Runtime).getMap)
	method("get", 1, func(_ *Runtime, o *mapObject, call FunctionCall) Value { return nilSafe(o.m.get(call.Argument(0))) })
	method("set", 2, func(_ *Runtime, o *mapObject, call FunctionCall) Value {
		o.m.set(call.Argument(0), call.Argument(1))
		return call.This
	})
	method("has", 1, func(_ *Runtime, o *mapObject, call FunctionCall) Value { return valueBool(o.m.has(call.Argument(0))) })
	method("delete", 1, func(_ *Runtime, o *mapObject, call FunctionCall) Value {
		return valueBool(o.m.remove(call.Argument(0)))
	})
	method("clear", 0, func(_ *Runtime, o *mapObject, _ FunctionCall) Value {
		o.m.clear()
		return _undefined
	})
	entries := sharedBuiltIn(classMap, "entries", 0, mapIterating("Map.prototype.entries", iterationKindKeyValue))
	t.lazy("entries", entries)
	method("forEach", 1, func(r *Runtime, o *mapObject, call FunctionCall) Value { return r.forEachEntry(o.m, call) })
	t.builtIn("keys", 0, mapIterating("Map.prototype.keys", iterationKindKey))
	t.accessor("size", func(r *Runtime, call FunctionCall) Value {
		return intToValue(int64(requireReceiver[*mapObject](r, call.This, "get Map.prototype.size").m.size))
	})
	t.builtIn("values", 0, mapIterating("Map.prototype.values", iterationKindValue))
	method("getOrInsert", 2, func(_ *Runtime, o *mapObject, call FunctionCall) Value {
		return o.m.getOrInsert(call.Argument(0), call.Argument(1))
	})
	method("getOrInsertComputed", 2, mapGetOrInsertComputed)
	t.tag(classMap)
	t.lazySymbol(SymIterator, entries)
}

var mapTemplate, mapPrototypeTemplate, mapIteratorTemplate template

func init() {
	mapTemplate.describe = func(t *objectTemplate) {
		t.constructor(classMap, 0, (*Runtime).getMapPrototype)
		t.builtIn("groupBy", 2, mapGroupBy)
		t.species()
	}
	mapPrototypeTemplate.describe = describeMapPrototype
	mapIteratorTemplate.describe = func(t *objectTemplate) { describeIterator[*mapIterObject](t, classMapIterator) }
}

func (r *Runtime) getMap() *Object {
	return mapTemplate.function(r, &r.global.Map, nil, func(r *Runtime, args []Value, newTarget *Object) *Object {
		return r.addEntries(r.newMap(r.instancePrototype(newTarget, r.global.Map, (*Runtime).getMapPrototype)).val, argumentAt(args, 0))
	})
}

func (r *Runtime) getMapPrototype() *Object {
	return mapPrototypeTemplate.object(r, &r.global.MapPrototype)
}
