package goja

import (
	"slices"

	"github.com/dop251/goja/unistring"
)

// namespaceObject implements https://tc39.es/ecma262/#sec-module-namespace-exotic-objects.
// Symbol keys are ordinary, and baseObject turns integer keys into strings.
type namespaceObject struct {
	baseObject
	module   *moduleRecord
	deferred bool

	// Filled in on first use.
	exports map[unistring.String]*namespaceExport
	sorted  []String
}

type namespaceExport struct {
	binding resolvedBinding
	cell    *unboxed // nil until first read
}

// namespaceObject implements https://tc39.es/ecma262/#sec-getmodulenamespace.
func (m *moduleRecord) namespaceObject(deferred bool) *Object {
	slot, tag := &m.namespace, "Module"
	if deferred {
		slot, tag = &m.deferredNamespace, "Deferred Module"
	}
	if *slot == nil {
		o := &namespaceObject{module: m, deferred: deferred}
		*slot = m.runtime.initOrdinary(o, &o.baseObject, nil)
		o._putSym(SymToStringTag, valueProp(asciiString(tag), false, false, false))
		o.preventExtensions(true)
	}
	return *slot
}

// prepare implements GetModuleExportsList, which is what makes a deferred module run.
func (o *namespaceObject) prepare() {
	if o.deferred {
		o.module.evaluateOnDemand()
	}
	if o.exports != nil {
		return
	}
	bindings := o.module.resolveAllExports()
	o.exports = make(map[unistring.String]*namespaceExport, len(bindings))
	for name, binding := range bindings {
		if !o.hides(name) {
			o.exports[name] = &namespaceExport{binding: binding}
			o.sorted = append(o.sorted, stringValueFromRaw(name))
		}
	}
	slices.SortFunc(o.sorted, String.CompareTo)
}

// hides keeps a promise that is resolved with a deferred namespace from running the module.
func (o *namespaceObject) hides(name unistring.String) bool { return o.deferred && name == "then" }

func (o *namespaceObject) lookUp(name unistring.String) *namespaceExport {
	if o.hides(name) {
		return nil
	}
	o.prepare()
	return o.exports[name]
}

func (o *namespaceObject) getStr(name unistring.String, _ Value) Value {
	export := o.lookUp(name)
	if export == nil {
		return nil
	}
	if export.cell == nil {
		export.cell = export.binding.cell()
	}
	if export.cell.isEmpty() {
		r := o.val.runtime
		panic(r.newError(r.getReferenceError(), "Cannot access '"+name.String()+"' before initialization"))
	}
	return export.cell.box()
}

func (o *namespaceObject) hasAndGetStr(name unistring.String, receiver Value) (Value, bool) {
	value := o.getStr(name, receiver)
	return value, value != nil
}

func (o *namespaceObject) getOwnPropStr(name unistring.String) Value {
	if value := o.getStr(name, nil); value != nil {
		return &valueProperty{value: value, writable: true, enumerable: true}
	}
	return nil
}

func (o *namespaceObject) hasPropertyStr(name unistring.String) bool { return o.lookUp(name) != nil }

func (o *namespaceObject) hasOwnPropertyStr(name unistring.String) bool {
	return o.getStr(name, nil) != nil
}

func (o *namespaceObject) defineOwnPropertyStr(name unistring.String, desc PropertyDescriptor, throw bool) bool {
	current := o.getStr(name, nil)
	unchanged := current != nil && desc.Getter == nil && desc.Setter == nil &&
		desc.Configurable != FLAG_TRUE && desc.Enumerable != FLAG_FALSE && desc.Writable != FLAG_FALSE &&
		(desc.Value == nil || desc.Value.SameAs(current))
	return unchanged || o.refuse("define", name, throw)
}

func (o *namespaceObject) deleteStr(name unistring.String, throw bool) bool {
	return o.lookUp(name) == nil || o.refuse("delete", name, throw)
}

func (o *namespaceObject) refuse(action string, key unistring.String, throw bool) bool {
	o.val.runtime.typeErrorResult(throw, "Cannot %s property '%s' of a module namespace", action, key)
	return false
}

func (o *namespaceObject) setOwnStr(name unistring.String, _ Value, throw bool) bool {
	return o.refuse("assign to", name, throw)
}

func (o *namespaceObject) setOwnSym(key *Symbol, _ Value, throw bool) bool {
	return o.refuse("assign to", key.descriptiveString().string(), throw)
}

func (o *namespaceObject) setForeignStr(name unistring.String, value, _ Value, throw bool) (ok, handled bool) {
	return o.setOwnStr(name, value, throw), true
}

func (o *namespaceObject) setForeignIdx(index valueInt, value, _ Value, throw bool) (ok, handled bool) {
	return o.setOwnStr(index.string(), value, throw), true
}

func (o *namespaceObject) setForeignSym(key *Symbol, value, _ Value, throw bool) (ok, handled bool) {
	return o.setOwnSym(key, value, throw), true
}

func (o *namespaceObject) stringKeys(all bool, keys []Value) []Value {
	o.prepare()
	for _, name := range o.sorted {
		if !all {
			o.getStr(name.string(), nil) // asking whether it is enumerable throws if it is uninitialized
		}
		keys = append(keys, name)
	}
	return keys
}

func (o *namespaceObject) iterateStringKeys() iterNextFunc {
	o.prepare()
	remaining := o.sorted
	var next iterNextFunc
	next = func() (propIterItem, iterNextFunc) {
		if len(remaining) == 0 {
			return propIterItem{}, nil
		}
		name := remaining[0]
		remaining = remaining[1:]
		return propIterItem{name: name}, next
	}
	return next
}

func (o *namespaceObject) symbols(all bool, keys []Value) []Value {
	o.prepare()
	return o.baseObject.symbols(all, keys)
}
