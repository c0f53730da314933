package goja

import (
	"reflect"
	"slices"

	"github.com/dop251/goja/unistring"
)

// This file fits the internal methods in proxy_methods.go to objectImpl and to proxyHandler,
// both of which have a method for each kind of key.

func (p *proxyObject) getOwnPropStr(key unistring.String) Value {
	return p.getOwnProperty(stringValueFromRaw(key))
}
func (p *proxyObject) getOwnPropIdx(key valueInt) Value { return p.getOwnProperty(key) }
func (p *proxyObject) getOwnPropSym(key *Symbol) Value  { return p.getOwnProperty(key) }

func (p *proxyObject) hasOwnPropertyStr(key unistring.String) bool {
	return p.getOwnProperty(stringValueFromRaw(key)) != nil
}
func (p *proxyObject) hasOwnPropertyIdx(key valueInt) bool { return p.getOwnProperty(key) != nil }
func (p *proxyObject) hasOwnPropertySym(key *Symbol) bool  { return p.getOwnProperty(key) != nil }

func (p *proxyObject) hasPropertyStr(key unistring.String) bool {
	return p.has(stringValueFromRaw(key))
}
func (p *proxyObject) hasPropertyIdx(key valueInt) bool { return p.has(key) }
func (p *proxyObject) hasPropertySym(key *Symbol) bool  { return p.has(key) }

func (p *proxyObject) getStr(key unistring.String, receiver Value) Value {
	return p.get(stringValueFromRaw(key), receiver)
}
func (p *proxyObject) getIdx(key valueInt, receiver Value) Value { return p.get(key, receiver) }
func (p *proxyObject) getSym(key *Symbol, receiver Value) Value  { return p.get(key, receiver) }

func (p *proxyObject) deleteStr(key unistring.String, throw bool) bool {
	return p.delete(stringValueFromRaw(key), throw)
}
func (p *proxyObject) deleteIdx(key valueInt, throw bool) bool { return p.delete(key, throw) }
func (p *proxyObject) deleteSym(key *Symbol, throw bool) bool  { return p.delete(key, throw) }

func (p *proxyObject) setOwnStr(key unistring.String, v Value, throw bool) bool {
	return p.set(stringValueFromRaw(key), v, p.val, throw)
}
func (p *proxyObject) setOwnIdx(key valueInt, v Value, throw bool) bool {
	return p.set(key, v, p.val, throw)
}
func (p *proxyObject) setOwnSym(key *Symbol, v Value, throw bool) bool {
	return p.set(key, v, p.val, throw)
}

func (p *proxyObject) setForeignStr(key unistring.String, v, receiver Value, throw bool) (bool, bool) {
	return p.set(stringValueFromRaw(key), v, receiver, throw), true
}
func (p *proxyObject) setForeignIdx(key valueInt, v, receiver Value, throw bool) (bool, bool) {
	return p.set(key, v, receiver, throw), true
}
func (p *proxyObject) setForeignSym(key *Symbol, v, receiver Value, throw bool) (bool, bool) {
	return p.set(key, v, receiver, throw), true
}

func (p *proxyObject) defineOwnPropertyStr(key unistring.String, desc PropertyDescriptor, throw bool) bool {
	return p.defineOwnProperty(stringValueFromRaw(key), desc, throw)
}
func (p *proxyObject) defineOwnPropertyIdx(key valueInt, desc PropertyDescriptor, throw bool) bool {
	return p.defineOwnProperty(key, desc, throw)
}
func (p *proxyObject) defineOwnPropertySym(key *Symbol, desc PropertyDescriptor, throw bool) bool {
	return p.defineOwnProperty(key, desc, throw)
}

func (op proxyOperation) trapGetOwnPropertyDescriptor(key Value) (answer Value, trapped bool) {
	switch key := key.(type) {
	case valueInt:
		return op.handler.getOwnPropertyDescriptorIdx(op.target, key)
	case *Symbol:
		return op.handler.getOwnPropertyDescriptorSym(op.target, key)
	}
	return op.handler.getOwnPropertyDescriptorStr(op.target, key.string())
}

func (op proxyOperation) trapHas(key Value) (answer bool, trapped bool) {
	switch key := key.(type) {
	case valueInt:
		return op.handler.hasIdx(op.target, key)
	case *Symbol:
		return op.handler.hasSym(op.target, key)
	}
	return op.handler.hasStr(op.target, key.string())
}

func (op proxyOperation) trapGet(key Value, receiver Value) (answer Value, trapped bool) {
	switch key := key.(type) {
	case valueInt:
		return op.handler.getIdx(op.target, key, receiver)
	case *Symbol:
		return op.handler.getSym(op.target, key, receiver)
	}
	return op.handler.getStr(op.target, key.string(), receiver)
}

func (op proxyOperation) trapSet(key Value, v, receiver Value) (answer bool, trapped bool) {
	switch key := key.(type) {
	case valueInt:
		return op.handler.setIdx(op.target, key, v, receiver)
	case *Symbol:
		return op.handler.setSym(op.target, key, v, receiver)
	}
	return op.handler.setStr(op.target, key.string(), v, receiver)
}

func (op proxyOperation) trapDeleteProperty(key Value) (answer bool, trapped bool) {
	switch key := key.(type) {
	case valueInt:
		return op.handler.deleteIdx(op.target, key)
	case *Symbol:
		return op.handler.deleteSym(op.target, key)
	}
	return op.handler.deleteStr(op.target, key.string())
}

func (op proxyOperation) trapDefineProperty(key Value, desc PropertyDescriptor) (answer bool, trapped bool) {
	switch key := key.(type) {
	case valueInt:
		return op.handler.definePropertyIdx(op.target, key, desc)
	case *Symbol:
		return op.handler.definePropertySym(op.target, key, desc)
	}
	return op.handler.definePropertyStr(op.target, key.string(), desc)
}

// hasAndGetStr lets a Go handler answer both questions at once.
func (p *proxyObject) hasAndGetStr(name unistring.String, receiver Value) (Value, bool) {
	op, key := p.begin(), stringValueFromRaw(name)
	defer op.end()
	if receiver == nil {
		receiver = p.val
	}
	v, exists, trapped := op.handler.hasAndGetStr(op.target, name, receiver)
	switch {
	case trapped && exists:
		op.checkValue(key, v)
	case trapped:
		op.checkAbsent("has", key)
	case p.has(key):
		return nilSafe(p.get(key, receiver)), true
	}
	return v, exists
}

// selectKeys appends the keys of the wanted kinds to list: the enumerable ones, unless all is set.
func (p *proxyObject) selectKeys(list []Value, all, strings, symbols bool) []Value {
	return append(list, slices.DeleteFunc(p.ownKeys(), func(key Value) bool {
		_, isSymbol := key.(*Symbol)
		return isSymbol && !symbols || !isSymbol && !strings || !all && !isEnumerable(p.getOwnProperty(key))
	})...)
}

func (p *proxyObject) keys(all bool, list []Value) []Value {
	return p.selectKeys(list, all, true, true)
}
func (p *proxyObject) stringKeys(all bool, list []Value) []Value {
	return p.selectKeys(list, all, true, false)
}
func (p *proxyObject) symbols(all bool, list []Value) []Value {
	return p.selectKeys(list, all, false, true)
}

func (p *proxyObject) iterateKeys() iterNextFunc       { return iterateNames(p.ownKeys()) }
func (p *proxyObject) iterateStringKeys() iterNextFunc { return iterateNames(p.stringKeys(true, nil)) }
func (p *proxyObject) iterateSymbols() iterNextFunc    { return iterateNames(p.symbols(true, nil)) }

func iterateNames(keys []Value) (next iterNextFunc) {
	next = func() (item propIterItem, _ iterNextFunc) {
		if len(keys) == 0 {
			return item, nil
		}
		item.name, keys = keys[0], keys[1:]
		return item, next
	}
	return next
}

func (p *proxyObject) assertCallable() (func(FunctionCall) Value, bool) {
	if p.call == nil {
		return nil, false
	}
	return p.apply, true
}

func (p *proxyObject) assertConstructor() func([]Value, *Object) *Object {
	if p.ctor == nil {
		return nil
	}
	return p.construct
}

func (p *proxyObject) className() objectClass {
	if p.call == nil {
		return classObject
	}
	return classFunction
}

func (p *proxyObject) typeOf() String {
	if p.call == nil {
		return stringObjectC
	}
	return stringFunction
}

func (p *proxyObject) export(*objectExportCtx) any { return Proxy{p} }
func (p *proxyObject) exportType() reflect.Type    { return proxyType }
func (p *proxyObject) revoke()                     { p.target, p.handler = nil, nil }

// isArray implements https://tc39.es/ecma262/#sec-isarray without recursion.
//
//goja:replace
func isArray(o *Object) bool {
	for {
		proxy, ok := o.self.(*proxyObject)
		if !ok {
			return o.self.className() == classArray
		}
		if o = proxy.target; o == nil {
			panic(typeError("Cannot perform 'IsArray' on a proxy that has been revoked"))
		}
	}
}

// trap returns nil if the handler has none by that name.
func (h *jsProxyHandler) trap(name proxyTrap) *Object {
	v := nilSafe(h.handler.self.getStr(unistring.String(name), nil))
	if isNullish(v) {
		return nil
	}
	if trap, ok := v.(*Object); ok && (trap.self.typeOf() == stringFunction || isHTMLDDA(trap)) {
		return trap
	}
	panic(newTypeError("'%s' on proxy: the trap is not a function", name))
}

// proxyCall copies args so that they cost no allocation when there is no trap.
//
//goja:replace
func (h *jsProxyHandler) proxyCall(name proxyTrap, args ...Value) (Value, bool) {
	if trap := h.trap(name); trap != nil {
		return callFunction(trap, h.handler, slices.Clone(args)...), true
	}
	return nil, false
}

// The traps below make objects, which belong to the caller's realm and share nothing with its values.

func (h *jsProxyHandler) realm(trap *Object) *Runtime { return trap.runtime.vm.currentRealm() }

func (h *jsProxyHandler) defineProperty(target *Object, key Value, desc PropertyDescriptor) (bool, bool) {
	trap := h.trap(proxy_trap_defineProperty)
	return trap != nil && callFunction(trap, h.handler, target, key, h.realm(trap).fromPropertyDescriptor(desc)).ToBoolean(), trap != nil
}

//goja:replace
func (h *jsProxyHandler) definePropertyStr(target *Object, key unistring.String, desc PropertyDescriptor) (bool, bool) {
	return h.defineProperty(target, stringValueFromRaw(key), desc)
}

//goja:replace
func (h *jsProxyHandler) definePropertyIdx(target *Object, key valueInt, desc PropertyDescriptor) (bool, bool) {
	return h.defineProperty(target, key.toString(), desc)
}

//goja:replace
func (h *jsProxyHandler) definePropertySym(target *Object, key *Symbol, desc PropertyDescriptor) (bool, bool) {
	return h.defineProperty(target, key, desc)
}

//goja:replace
func (h *jsProxyHandler) apply(target *Object, this Value, args []Value) (Value, bool) {
	if trap := h.trap(proxy_trap_apply); trap != nil {
		return callFunction(trap, h.handler, target, this, h.realm(trap).newArrayValues(args)), true
	}
	return nil, false
}

//goja:replace
func (h *jsProxyHandler) construct(target *Object, args []Value, newTarget *Object) (Value, bool) {
	if trap := h.trap(proxy_trap_construct); trap != nil {
		return callFunction(trap, h.handler, target, h.realm(trap).newArrayValues(args), newTarget), true
	}
	return nil, false
}

//goja:replace
func (h *jsProxyHandler) ownKeys(target *Object) (*Object, bool) {
	trap := h.trap(proxy_trap_ownKeys)
	if trap == nil {
		return nil, false
	}
	return h.realm(trap).toObject(callFunction(trap, h.handler, target), "'ownKeys' on proxy: trap did not return an object"), true
}

func (p *proxyObject) hasInstance(v Value) bool {
	if p.call == nil {
		return p.baseObject.hasInstance(v)
	}
	return hasInstance(p.val, v)
}
