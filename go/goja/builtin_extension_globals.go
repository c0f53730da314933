package goja

import (
	"slices"

	"github.com/dop251/goja/unistring"
)

// LazyEnumerable is Lazy for an enumerable property, as the functions of a web global are.
func LazyEnumerable(name string, value func(*Runtime) *Object) Member {
	return Member{name: unistring.NewFromString(name), property: func(r *Runtime) Value { return value(r) }}
}

// Replaceable describes an enumerable accessor that an assignment turns into a data property:
// https://webidl.spec.whatwg.org/#Replaceable. It serves the global object.
func Replaceable(name string, value func(*Runtime) Value) Member {
	// What stands in for the global object, or inherits from it, has the property too.
	check := func(r *Runtime, this Value) {
		if o, ok := this.(*Object); ok && o != r.globalObject && KindOf(o) == "Object" && !HasProperty(o, StringValue(name)) {
			panic(r.NewTypeError("Illegal invocation"))
		}
	}
	get := func(r *Runtime, call FunctionCall) Value {
		check(r, call.This)
		return value(r)
	}
	set := func(r *Runtime, call FunctionCall) Value {
		check(r, call.This)
		CreateDataProperty(r.globalObject, name, call.Argument(0))
		return _undefined
	}
	return Member{name: unistring.NewFromString(name), property: func(r *Runtime) Value {
		return &valueProperty{
			accessor: true, configurable: true, enumerable: true,
			getterFunc: r.NewFunction("get "+name, 0, get), setterFunc: r.NewFunction("set "+name, 1, set),
		}
	}}
}

// addGlobals gives a global object that no script has touched all the extension's globals in one step,
// whose result other runtimes share. It reports whether it did.
func (e *Extension) addGlobals(global *Object) bool {
	o := ordinaryStorage(global, "globalThis")
	if len(e.Globals) == 0 || o == nil || !o.isUntouched() {
		return false
	}
	cached, ok := e.sharedGlobals.Load(o.shape.layout)
	if !ok {
		keys, slots := slices.Clone(o.shape.table.keys[:o.shape.size]), slices.Clone(o.slots())
		for _, m := range e.Globals {
			key := propertyKey{name: m.name, symbol: m.symbol}
			slot := lazyProperty(func(owner *Object) Value { return m.property(owner.runtime) }).unboxed()
			if i := slices.Index(keys, key); i >= 0 {
				slots[i] = slot
			} else {
				keys, slots = append(keys, key), append(slots, slot)
			}
		}
		cached, _ = e.sharedGlobals.LoadOrStore(o.shape.layout, &sharedSlots{o.shape.layout, lazyLayout(keys), slots})
	}
	shared := cached.(*sharedSlots)
	o.useLazySlots(shared.after, shared.slots)
	o.changed()
	return true
}
