package goja

import (
	"runtime"
	"weak"
)

// HideGarbageCollection keeps scripts from seeing when the collector runs, which makes them
// repeatable: a WeakRef keeps its target, and a FinalizationRegistry never calls back.
// Call it before running any code.
func (r *Runtime) HideGarbageCollection() {
	r.agent().hidesCollection = true
}

// weakValue refers weakly to an object or a symbol. Two are equal if they were made from the same one.
type weakValue struct {
	object weak.Pointer[Object]
	symbol weak.Pointer[Symbol]
}

// weakly throws unless v passes https://tc39.es/ecma262/#sec-canbeheldweakly.
func (r *Runtime) weakly(v Value, what string) weakValue {
	switch v := v.(type) {
	case *Object:
		return weakValue{object: weak.Make(v)}
	case *Symbol:
		if !r.isRegisteredSymbol(v) {
			return weakValue{symbol: weak.Make(v)}
		}
	}
	panic(r.NewTypeError("The %s must be an object or an unregistered symbol", what))
}

// get returns undefined once the value has been collected.
func (w weakValue) get() Value {
	if o := w.object.Value(); o != nil {
		return o
	}
	if s := w.symbol.Value(); s != nil {
		return s
	}
	return _undefined
}

// keepAlive implements https://tc39.es/ecma262/#sec-addtokeptobjects.
func (r *Runtime) keepAlive(v Value) Value {
	a := r.agent()
	if a.keptAlive == nil {
		a.keptAlive = map[Value]struct{}{}
	}
	a.keptAlive[v] = struct{}{}
	return v
}

type weakRefObject struct {
	baseObject
	target weakValue
	// pinned is the target, where collection is hidden.
	pinned Value
}

func (r *Runtime) getWeakRef() *Object {
	return r.intrinsic("WeakRef", func(r *Runtime, o *Object) {
		constructorMembers(o, "WeakRef", 1, r.getWeakRefPrototype, func(args []Value, newTarget *Object) *Object {
			target := argumentAt(args, 0)
			ref := &weakRefObject{target: r.weakly(target, "target of a WeakRef")}
			r.initOrdinary(ref, &ref.baseObject, r.prototypeFromConstructor(newTarget, (*Runtime).getWeakRefPrototype))
			if r.agent().hidesCollection {
				ref.pinned = target
			} else {
				r.keepAlive(target)
			}
			return ref.val
		})
	})
}

func (r *Runtime) getWeakRefPrototype() *Object {
	return r.intrinsic("WeakRef.prototype", func(r *Runtime, o *Object) {
		m := newMembers(o, r.global.ObjectPrototype)
		m.value("constructor", r.getWeakRef())
		m.method("deref", 0, func(call FunctionCall) Value {
			ref := requireSlots[*weakRefObject](r, call.This, "WeakRef.prototype.deref")
			if ref.pinned != nil {
				return ref.pinned
			}
			return r.keepAlive(ref.target.get())
		})
		m.toStringTag("WeakRef")
	})
}

type finalizationRegistryObject struct {
	baseObject
	callback func(FunctionCall) Value
	// cells are grouped by unregister token, under the zero key if they have none.
	cells map[weakValue]map[*finalizationCell]struct{}
}

type finalizationCell struct {
	registry  *finalizationRegistryObject
	heldValue Value
	token     weakValue
	cleanup   runtime.Cleanup
}

// collectionNotice is what Go holds for a registered target. Go treats it as a root, so anything
// it held strongly would keep the whole runtime, and the target, alive.
type collectionNotice struct {
	inbox weak.Pointer[inbox]
	cell  weak.Pointer[finalizationCell]
}

func (n collectionNotice) post() {
	if in := n.inbox.Value(); in != nil {
		in.post(func() {
			if cell := n.cell.Value(); cell != nil {
				cell.enqueueCallback()
			}
		})
	}
}

// enqueueCallback calls the registry's callback in a job. If that throws, the host sees an unhandled rejection.
func (c *finalizationCell) enqueueCallback() {
	r := c.registry.val.runtime
	r.enqueuePromiseJob(func() {
		group := c.registry.cells[c.token]
		if _, registered := group[c]; !registered {
			return
		}
		if delete(group, c); len(group) == 0 {
			delete(c.registry.cells, c.token)
		}
		r.promiseOf(func(*Promise) { c.registry.callback(FunctionCall{This: _undefined, Arguments: []Value{c.heldValue}}) })
	})
}

func (r *Runtime) getFinalizationRegistry() *Object {
	return r.intrinsic("FinalizationRegistry", func(r *Runtime, o *Object) {
		constructorMembers(o, "FinalizationRegistry", 1, r.getFinalizationRegistryPrototype, func(args []Value, newTarget *Object) *Object {
			f := &finalizationRegistryObject{callback: r.toCallable(argumentAt(args, 0)), cells: map[weakValue]map[*finalizationCell]struct{}{}}
			return r.initOrdinary(f, &f.baseObject, r.prototypeFromConstructor(newTarget, (*Runtime).getFinalizationRegistryPrototype))
		})
	})
}

func (r *Runtime) getFinalizationRegistryPrototype() *Object {
	return r.intrinsic("FinalizationRegistry.prototype", func(r *Runtime, o *Object) {
		m := newMembers(o, r.global.ObjectPrototype)
		m.value("constructor", r.getFinalizationRegistry())
		m.method("register", 2, r.registerForFinalization)
		m.method("unregister", 1, r.unregisterFromFinalization)
		m.toStringTag("FinalizationRegistry")
	})
}

// registerForFinalization implements https://tc39.es/ecma262/#sec-finalization-registry.prototype.register.
func (r *Runtime) registerForFinalization(call FunctionCall) Value {
	f := requireSlots[*finalizationRegistryObject](r, call.This, "FinalizationRegistry.prototype.register")
	target, cell := call.Argument(0), &finalizationCell{registry: f, heldValue: call.Argument(1)}
	r.weakly(target, "target")
	if target.SameAs(cell.heldValue) {
		panic(r.NewTypeError("The target and the held value must not be the same"))
	}
	if token := call.Argument(2); token != _undefined {
		cell.token = r.weakly(token, "unregister token")
	}
	if f.cells[cell.token] == nil {
		f.cells[cell.token] = map[*finalizationCell]struct{}{}
	}
	f.cells[cell.token][cell] = struct{}{}
	if r.agent().hidesCollection || outlivesRuntimes(target) {
		return _undefined
	}
	notice := collectionNotice{weak.Make(r.agent().inbox), weak.Make(cell)}
	switch target := target.(type) {
	case *Object:
		cell.cleanup = runtime.AddCleanup(target, collectionNotice.post, notice)
	case *Symbol:
		cell.cleanup = runtime.AddCleanup(target, collectionNotice.post, notice)
	}
	return _undefined
}

func (r *Runtime) unregisterFromFinalization(call FunctionCall) Value {
	f := requireSlots[*finalizationRegistryObject](r, call.This, "FinalizationRegistry.prototype.unregister")
	token := r.weakly(call.Argument(0), "unregister token")
	group := f.cells[token]
	for cell := range group {
		cell.cleanup.Stop()
	}
	delete(f.cells, token)
	return valueBool(len(group) > 0)
}
