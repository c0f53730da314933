package goja

import (
	"slices"

	"github.com/dop251/goja/unistring"
)

// ForwardGlobals gives the realm a global object whose properties are those of sandbox, and behind
// them the built-ins, as a context of Node's vm module has. Call it before the realm runs any code.
func (r *Runtime) ForwardGlobals(sandbox *Object) {
	g := &sandboxGlobal{sandbox: sandbox, own: r.globalObject}
	r.SetGlobalObject(r.initOrdinary(g, &g.baseObject, nil))
	g.own.self.deleteSym(SymToStringTag, false)
	g.own.self._putProp("globalThis", g.val, true, false, true)
}

// sandboxGlobal is that object. Own holds the built-ins, the prototype and the declarations of scripts.
type sandboxGlobal struct {
	baseObject
	sandbox, own *Object
}

// nest counts a step into the sandbox, whose prototypes may lead back here. Use it as `defer g.nest()()`.
func (g *sandboxGlobal) nest() (leave func()) {
	vm := g.val.runtime.vm
	vm.descend()
	return vm.ascend
}

// find reads before it asks, since a sandbox may be a proxy with only a get trap.
func (g *sandboxGlobal) find(key Value) (Value, bool) {
	defer g.nest()()
	v := nilSafe(g.sandbox.get(key, nil))
	switch {
	case v == Value(g.sandbox):
		return g.val, true
	case !IsUndefined(v) || g.sandbox.hasProperty(key):
		return v, true
	case g.own.hasProperty(key):
		return g.own.get(key, g.val), true
	}
	return nil, false
}

func (g *sandboxGlobal) read(key Value) Value {
	v, _ := g.find(key)
	return v
}

func (g *sandboxGlobal) has(key Value) bool {
	defer g.nest()()
	return g.sandbox.hasOwnProperty(key) || g.own.hasProperty(key) // as in Node, though what the sandbox inherits can be read
}

func (g *sandboxGlobal) property(key Value) Value {
	defer g.nest()()
	if p := g.sandbox.getOwnProp(key); p != nil {
		return p
	}
	return g.own.getOwnProp(key)
}

// builtIn finds a property of own or of its prototypes, as far as a proxy.
func (g *sandboxGlobal) builtIn(key Value) Value {
	for o := g.own; o != nil; o = o.self.proto() {
		if _, isProxy := o.self.(*proxyObject); isProxy {
			break
		}
		if p := o.getOwnProp(key); p != nil {
			return p
		}
	}
	return nil
}

func (g *sandboxGlobal) write(key, v Value, throw bool) bool {
	defer g.nest()()
	if p, special := g.builtIn(key).(*valueProperty); special && !p.writable && !g.sandbox.hasOwnProperty(key) {
		return g.own.set(key, v, g.val, throw) // a setter, or a constant
	}
	return g.sandbox.setOwn(key, v, throw)
}

func (g *sandboxGlobal) define(key Value, d PropertyDescriptor, throw bool) bool {
	defer g.nest()()
	isDeclaration := d.Writable == FLAG_TRUE && d.Enumerable == FLAG_TRUE && d.Configurable == FLAG_FALSE && d.Value != nil
	if p, declared := g.own.getOwnProp(key).(*valueProperty); declared && p.enumerable && p.writable && d == (PropertyDescriptor{Value: d.Value}) {
		return d.Value == nil || g.sandbox.setOwn(key, d.Value, throw) // a declared function gets its value
	}
	if !isDeclaration {
		return g.sandbox.defineOwnProperty(key, d, throw)
	}
	// The sandbox gets a var only when it is assigned, and as an ordinary property.
	return g.own.defineOwnProperty(key, d, throw) && (IsUndefined(d.Value) || g.sandbox.setOwn(key, d.Value, throw))
}

func (g *sandboxGlobal) remove(key Value, throw bool) bool {
	defer g.nest()()
	return g.own.delete(key, throw) && g.sandbox.delete(key, throw)
}

// merge lists the keys of both objects, once each.
func (g *sandboxGlobal) merge(own, sandbox, list []Value) []Value {
	own = slices.DeleteFunc(own, g.sandbox.hasOwnProperty)
	return append(append(list, own...), sandbox...)
}

func (g *sandboxGlobal) stringKeys(all bool, list []Value) []Value {
	defer g.nest()()
	return g.merge(g.own.self.stringKeys(all, nil), g.sandbox.self.stringKeys(all, nil), list)
}

func (g *sandboxGlobal) symbols(all bool, list []Value) []Value {
	defer g.nest()()
	return g.merge(g.own.self.symbols(all, nil), g.sandbox.self.symbols(all, nil), list)
}

func (g *sandboxGlobal) keys(all bool, list []Value) []Value {
	return g.symbols(all, g.stringKeys(all, list))
}

func iterateOver(keys []Value) (next iterNextFunc) {
	next = func() (propIterItem, iterNextFunc) {
		if len(keys) == 0 {
			return propIterItem{}, nil
		}
		item := propIterItem{name: keys[0]}
		keys = keys[1:]
		return item, next
	}
	return next
}

func (g *sandboxGlobal) iterateStringKeys() iterNextFunc { return iterateOver(g.stringKeys(true, nil)) }
func (g *sandboxGlobal) iterateSymbols() iterNextFunc    { return iterateOver(g.symbols(true, nil)) }
func (g *sandboxGlobal) iterateKeys() iterNextFunc       { return iterateOver(g.keys(true, nil)) }

func (g *sandboxGlobal) proto() *Object { return g.own.self.proto() }

func (g *sandboxGlobal) setProto(proto *Object, throw bool) bool {
	for p := proto; p != nil; p = p.self.proto() {
		if _, isProxy := p.self.(*proxyObject); isProxy {
			break
		}
		if p == g.val {
			g.val.runtime.typeErrorResult(throw, "Cyclic __proto__ value")
			return false
		}
	}
	return g.own.self.setProto(proto, throw)
}

func (g *sandboxGlobal) preventExtensions(throw bool) bool {
	g.val.runtime.typeErrorResult(throw, "Cannot prevent extensions of a context's global object")
	return false
}

// The rest adapts each kind of key.

func (g *sandboxGlobal) hasAndGetStr(name unistring.String, _ Value) (Value, bool) {
	return g.find(stringValueFromRaw(name))
}

func (g *sandboxGlobal) getStr(name unistring.String, _ Value) Value {
	return g.read(stringValueFromRaw(name))
}
func (g *sandboxGlobal) getIdx(i valueInt, _ Value) Value { return g.read(i) }
func (g *sandboxGlobal) getSym(s *Symbol, _ Value) Value  { return g.read(s) }

func (g *sandboxGlobal) getOwnPropStr(name unistring.String) Value {
	return g.property(stringValueFromRaw(name))
}
func (g *sandboxGlobal) getOwnPropIdx(i valueInt) Value { return g.property(i) }
func (g *sandboxGlobal) getOwnPropSym(s *Symbol) Value  { return g.property(s) }

func (g *sandboxGlobal) hasPropertyStr(name unistring.String) bool {
	return g.has(stringValueFromRaw(name))
}
func (g *sandboxGlobal) hasPropertyIdx(i valueInt) bool { return g.has(i) }
func (g *sandboxGlobal) hasPropertySym(s *Symbol) bool  { return g.has(s) }

func (g *sandboxGlobal) hasOwnPropertyStr(name unistring.String) bool {
	return g.getOwnPropStr(name) != nil
}
func (g *sandboxGlobal) hasOwnPropertyIdx(i valueInt) bool { return g.property(i) != nil }
func (g *sandboxGlobal) hasOwnPropertySym(s *Symbol) bool  { return g.property(s) != nil }

func (g *sandboxGlobal) setOwnStr(name unistring.String, v Value, throw bool) bool {
	return g.write(stringValueFromRaw(name), v, throw)
}
func (g *sandboxGlobal) setOwnIdx(i valueInt, v Value, throw bool) bool { return g.write(i, v, throw) }
func (g *sandboxGlobal) setOwnSym(s *Symbol, v Value, throw bool) bool  { return g.write(s, v, throw) }

func (g *sandboxGlobal) setForeignStr(name unistring.String, v, receiver Value, throw bool) (succeeded, handled bool) {
	defer g.nest()()
	return g.sandbox.setStr(name, v, receiver, throw), true
}

func (g *sandboxGlobal) setForeignIdx(i valueInt, v, receiver Value, throw bool) (succeeded, handled bool) {
	defer g.nest()()
	return g.sandbox.setIdx(i, v, receiver, throw), true
}

func (g *sandboxGlobal) setForeignSym(s *Symbol, v, receiver Value, throw bool) (succeeded, handled bool) {
	defer g.nest()()
	return g.sandbox.setSym(s, v, receiver, throw), true
}

func (g *sandboxGlobal) defineOwnPropertyStr(name unistring.String, d PropertyDescriptor, throw bool) bool {
	return g.define(stringValueFromRaw(name), d, throw)
}

func (g *sandboxGlobal) defineOwnPropertyIdx(i valueInt, d PropertyDescriptor, throw bool) bool {
	return g.define(i, d, throw)
}

func (g *sandboxGlobal) defineOwnPropertySym(s *Symbol, d PropertyDescriptor, throw bool) bool {
	return g.define(s, d, throw)
}

func (g *sandboxGlobal) deleteStr(name unistring.String, throw bool) bool {
	return g.remove(stringValueFromRaw(name), throw)
}
func (g *sandboxGlobal) deleteIdx(i valueInt, throw bool) bool { return g.remove(i, throw) }
func (g *sandboxGlobal) deleteSym(s *Symbol, throw bool) bool  { return g.remove(s, throw) }
