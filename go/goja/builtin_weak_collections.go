package goja

//goja:drop builtin_weakmap.go builtin_weakset.go

// weakCollection is a WeakMap or a WeakSet.
type weakCollection struct {
	baseObject
	entries weakMap
	// lasting has the entries whose keys may outlive the runtime. In such a key, a value would keep the runtime alive.
	lasting map[Value]Value
}

type (
	weakMapObject struct{ weakCollection }
	weakSetObject struct{ weakCollection }
)

func (*weakCollection) isOrdinaryFor(propertyKey) bool { return true }

// outlivesRuntimes reports whether v is a well-known symbol, a symbol of the host's or a shared dynamic object.
func outlivesRuntimes(v Value) bool {
	switch v := v.(type) {
	case *Object:
		return v.runtime == nil
	case *Symbol:
		refs := v.getWeakMapRefs(false)
		return refs != nil && refs.lasting
	}
	return false
}

// entriesIn returns the entries that live in a key, or nil if it has none or cannot have any.
func (r *Runtime) entriesIn(key Value, create bool) *weakMapRefs {
	switch key := key.(type) {
	case *Object:
		return key.getWeakMapRefs(create)
	case *Symbol:
		if !r.isRegisteredSymbol(key) {
			return key.getWeakMapRefs(create)
		}
	}
	return nil
}

// lookUp returns nil if the key is absent.
func (c *weakCollection) lookUp(key Value) Value {
	if outlivesRuntimes(key) {
		return c.lasting[key]
	}
	return c.entries.get(c.val.runtime.entriesIn(key, false))
}

func (c *weakCollection) store(key, value Value) {
	if !outlivesRuntimes(key) {
		c.entries.set(c.val.runtime.entriesIn(key, true), value)
	} else if c.lasting == nil {
		c.lasting = map[Value]Value{key: value}
	} else {
		c.lasting[key] = value
	}
}

func (c *weakCollection) discard(key Value) bool {
	if !outlivesRuntimes(key) {
		return c.entries.remove(c.val.runtime.entriesIn(key, false))
	}
	_, present := c.lasting[key]
	delete(c.lasting, key)
	return present
}

// weakKey returns the first argument if that passes https://tc39.es/ecma262/#sec-canbeheldweakly.
func (r *Runtime) weakKey(call FunctionCall, use string) Value {
	key := call.Argument(0)
	if !outlivesRuntimes(key) && r.entriesIn(key, true) == nil {
		panic(r.NewTypeError("Invalid value used %s: %s", use, describeValue(key)))
	}
	return key
}

func (o *weakMapObject) getOrInsert(key Value, compute func() Value) Value {
	v := o.lookUp(key)
	if v == nil {
		v = compute()
		o.store(key, v)
	}
	return v
}

func describeWeakMapPrototype(t *objectTemplate) {
	const use = "as weak map key"
	method := func(name string, length int, f func(*Runtime, *weakMapObject, FunctionCall) Value) {
		slotMethod(t, classWeakMap, name, length, f)
	}
	t.prototypeOf((*Runtime).getWeakMap)
	method("delete", 1, func(_ *Runtime, o *weakMapObject, call FunctionCall) Value {
		return valueBool(o.discard(call.Argument(0)))
	})
	method("get", 1, func(_ *Runtime, o *weakMapObject, call FunctionCall) Value {
		return nilSafe(o.lookUp(call.Argument(0)))
	})
	method("set", 2, func(r *Runtime, o *weakMapObject, call FunctionCall) Value {
		o.store(r.weakKey(call, use), call.Argument(1))
		return call.This
	})
	method("has", 1, func(_ *Runtime, o *weakMapObject, call FunctionCall) Value {
		return valueBool(o.lookUp(call.Argument(0)) != nil)
	})
	method("getOrInsert", 2, func(r *Runtime, o *weakMapObject, call FunctionCall) Value {
		return o.getOrInsert(r.weakKey(call, use), func() Value { return call.Argument(1) })
	})
	method("getOrInsertComputed", 2, func(r *Runtime, o *weakMapObject, call FunctionCall) Value {
		key := r.weakKey(call, use)
		compute := r.toCallable(call.Argument(1))
		return o.getOrInsert(key, func() Value { return nilSafe(compute(FunctionCall{This: _undefined, Arguments: []Value{key}})) })
	})
	t.tag(classWeakMap)
}

func describeWeakSetPrototype(t *objectTemplate) {
	method := func(name string, f func(*Runtime, *weakSetObject, FunctionCall) Value) {
		slotMethod(t, classWeakSet, name, 1, f)
	}
	t.prototypeOf((*Runtime).getWeakSet)
	method("delete", func(_ *Runtime, o *weakSetObject, call FunctionCall) Value {
		return valueBool(o.discard(call.Argument(0)))
	})
	method("has", func(_ *Runtime, o *weakSetObject, call FunctionCall) Value {
		return valueBool(o.lookUp(call.Argument(0)) != nil)
	})
	method("add", func(r *Runtime, o *weakSetObject, call FunctionCall) Value {
		o.store(r.weakKey(call, "in weak set"), valueTrue)
		return call.This
	})
	t.tag(classWeakSet)
}

var weakMapTemplate, weakMapPrototypeTemplate, weakSetTemplate, weakSetPrototypeTemplate template

func init() {
	weakMapTemplate.describe = func(t *objectTemplate) { t.constructor(classWeakMap, 0, (*Runtime).getWeakMapPrototype) }
	weakSetTemplate.describe = func(t *objectTemplate) { t.constructor(classWeakSet, 0, (*Runtime).getWeakSetPrototype) }
	weakMapPrototypeTemplate.describe, weakSetPrototypeTemplate.describe = describeWeakMapPrototype, describeWeakSetPrototype
}

func (r *Runtime) getWeakMap() *Object {
	return weakMapTemplate.function(r, &r.global.WeakMap, nil, func(r *Runtime, args []Value, newTarget *Object) *Object {
		o := &weakMapObject{}
		r.initOrdinary(o, &o.baseObject, r.instancePrototype(newTarget, r.global.WeakMap, (*Runtime).getWeakMapPrototype))
		return r.addEntries(o.val, argumentAt(args, 0))
	})
}

func (r *Runtime) getWeakSet() *Object {
	return weakSetTemplate.function(r, &r.global.WeakSet, nil, func(r *Runtime, args []Value, newTarget *Object) *Object {
		o := &weakSetObject{}
		r.initOrdinary(o, &o.baseObject, r.instancePrototype(newTarget, r.global.WeakSet, (*Runtime).getWeakSetPrototype))
		return r.addValues(o.val, argumentAt(args, 0))
	})
}

func (r *Runtime) getWeakMapPrototype() *Object {
	return weakMapPrototypeTemplate.object(r, &r.global.WeakMapPrototype)
}

func (r *Runtime) getWeakSetPrototype() *Object {
	return weakSetPrototypeTemplate.object(r, &r.global.WeakSetPrototype)
}
