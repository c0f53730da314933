package goja

// These are https://tc39.es/ecma262/#sec-proxy-object-internal-methods-and-internal-slots, for any
// kind of key. goja's have no bound on their depth, and use the proxy's realm rather than the caller's.
//goja:drop proxyObject.* proxyPropIter.* propNameSet.*

type proxyObject struct {
	baseObject
	// target and handler are nil once the proxy is revoked.
	target  *Object
	handler proxyHandler
	// call and ctor are the target's, if it has them.
	call func(FunctionCall) Value
	ctor func(args []Value, newTarget *Object) *Object
}

// proxyOperation is one internal method under way. A trap that revokes the proxy does not affect it.
type proxyOperation struct {
	realm   *Runtime
	target  *Object
	handler proxyHandler
}

// begin counts towards the depth limit, since proxies can be chained without end or reach
// themselves through a prototype. Defer the operation's end.
func (p *proxyObject) begin() proxyOperation {
	vm := p.val.runtime.vm
	if p.handler == nil {
		panic(typeError("Proxy already revoked"))
	}
	vm.checkInterrupt()
	vm.descend()
	return proxyOperation{vm.currentRealm(), p.target, p.handler}
}

func (op proxyOperation) end() { op.realm.vm.ascend() }

// violated throws for a trap whose answer breaks an invariant of the target.
func violated(trap, why string, args ...any) {
	refuse(true, "'"+trap+"' on proxy: "+why, args...)
}

func refusedByTrap(throw bool, trap string, key Value) bool {
	if key == nil {
		return refuse(throw, "'%s' on proxy: trap returned falsish", trap)
	}
	return refuse(throw, "'%s' on proxy: trap returned falsish for property '%s'", trap, key)
}

func (op proxyOperation) targetProperty(key Value) *valueProperty {
	return propToValueProp(op.target.getOwnProp(key))
}

// fixedProperty returns the target's property if it is not configurable, and otherwise nil.
func (op proxyOperation) fixedProperty(key Value) *valueProperty {
	if p, ok := op.target.getOwnProp(key).(*valueProperty); ok && !p.configurable {
		return p
	}
	return nil
}

// checkAbsent checks a trap's claim that a property does not exist, or no longer does.
func (op proxyOperation) checkAbsent(trap string, key Value) {
	switch actual := op.targetProperty(key); {
	case actual == nil:
	case !actual.configurable:
		violated(trap, "property '%s' is non-configurable in the target, so it cannot be absent", key)
	case !op.target.self.isExtensible():
		violated(trap, "the target is not extensible, so its property '%s' cannot be absent", key)
	}
}

func (p *proxyObject) proto() *Object {
	op := p.begin()
	defer op.end()
	answer, trapped := op.handler.getPrototypeOf(op.target)
	if !trapped {
		return op.target.self.proto()
	}
	prototype, ok := answer.(*Object)
	if !ok && answer != _null {
		violated("getPrototypeOf", "trap returned neither an object nor null")
	}
	op.checkPrototype("getPrototypeOf", prototype)
	return prototype
}

func (p *proxyObject) setProto(prototype *Object, throw bool) bool {
	op := p.begin()
	defer op.end()
	succeeded, trapped := op.handler.setPrototypeOf(op.target, prototype)
	if !trapped {
		return op.target.self.setProto(prototype, throw)
	}
	if !succeeded {
		return refusedByTrap(throw, "setPrototypeOf", nil)
	}
	op.checkPrototype("setPrototypeOf", prototype)
	return true
}

func (op proxyOperation) checkPrototype(trap string, prototype *Object) {
	if !op.target.self.isExtensible() && prototype != op.target.self.proto() {
		violated(trap, "the target is not extensible and has another prototype")
	}
}

func (p *proxyObject) isExtensible() bool {
	op := p.begin()
	defer op.end()
	answer, trapped := op.handler.isExtensible(op.target)
	actual := op.target.self.isExtensible()
	if trapped && answer != actual {
		violated("isExtensible", "trap returned %t, but for the target it is %t", answer, actual)
	}
	return actual
}

func (p *proxyObject) preventExtensions(throw bool) bool {
	op := p.begin()
	defer op.end()
	succeeded, trapped := op.handler.preventExtensions(op.target)
	if !trapped {
		return op.target.self.preventExtensions(throw)
	}
	if succeeded && op.target.self.isExtensible() {
		violated("preventExtensions", "trap returned truish but the target is extensible")
	}
	return succeeded || refusedByTrap(throw, "preventExtensions", nil)
}

func (p *proxyObject) getOwnProperty(key Value) Value {
	const trap = "getOwnPropertyDescriptor"
	op := p.begin()
	defer op.end()
	answer, trapped := op.trapGetOwnPropertyDescriptor(key)
	if !trapped {
		return op.target.getOwnProp(key)
	}
	if nilSafe(answer) == _undefined {
		op.checkAbsent(trap, key)
		return nil
	}
	if _, ok := answer.(*Object); !ok {
		violated(trap, "trap returned neither an object nor undefined for property '%s'", key)
	}
	actual, extensible := op.targetProperty(key), op.target.self.isExtensible()
	desc := op.realm.toPropertyDescriptor(answer)
	desc.complete()
	op.checkDescriptor(trap, key, desc, actual, extensible)
	if desc.isPlain() {
		return desc.Value
	}
	return desc.asProperty()
}

func (p *proxyObject) defineOwnProperty(key Value, desc PropertyDescriptor, throw bool) bool {
	op := p.begin()
	defer op.end()
	succeeded, trapped := op.trapDefineProperty(key, desc)
	if !trapped {
		return op.target.defineOwnProperty(key, desc, throw)
	}
	if !succeeded {
		return refusedByTrap(throw, "defineProperty", key)
	}
	op.checkDescriptor("defineProperty", key, desc, op.targetProperty(key), op.target.self.isExtensible())
	return true
}

// checkDescriptor checks a trap's claim that desc holds for a property, which in the target is actual.
func (op proxyOperation) checkDescriptor(trap string, key Value, desc PropertyDescriptor, actual *valueProperty, extensible bool) {
	fixed := actual != nil && !actual.configurable
	switch {
	case !op.realm.isCompatiblePropertyDescriptor("", nil, extensible, &desc, actual, false):
		violated(trap, "the descriptor of property '%s' is incompatible with the target", key)
	case desc.Configurable == FLAG_FALSE && !fixed:
		violated(trap, "property '%s' is absent or configurable in the target, so it cannot be non-configurable", key)
	case desc.Writable == FLAG_FALSE && fixed && !actual.accessor && actual.writable:
		violated(trap, "property '%s' is non-configurable and writable in the target, so it cannot be read-only", key)
	}
}

func (p *proxyObject) has(key Value) bool {
	op := p.begin()
	defer op.end()
	exists, trapped := op.trapHas(key)
	if !trapped {
		return op.target.hasProperty(key)
	}
	if !exists {
		op.checkAbsent("has", key)
	}
	return exists
}

func (p *proxyObject) get(key, receiver Value) Value {
	op := p.begin()
	defer op.end()
	if receiver == nil {
		receiver = p.val
	}
	v, trapped := op.trapGet(key, receiver)
	if !trapped {
		return op.target.get(key, receiver)
	}
	op.checkValue(key, nilSafe(v))
	return v
}

func (op proxyOperation) checkValue(key, v Value) {
	switch fixed := op.fixedProperty(key); {
	case fixed == nil:
	case !fixed.accessor && !fixed.writable && !v.SameAs(fixed.value):
		violated("get", "property '%s' is read-only and non-configurable in the target, but the trap did not return its value", key)
	case fixed.accessor && fixed.getterFunc == nil && v != _undefined:
		violated("get", "property '%s' is non-configurable and has no getter in the target, but the trap did not return undefined", key)
	}
}

func (p *proxyObject) set(key, v, receiver Value, throw bool) bool {
	op := p.begin()
	defer op.end()
	succeeded, trapped := op.trapSet(key, v, receiver)
	if !trapped {
		return op.target.set(key, v, receiver, throw)
	}
	if !succeeded {
		return refusedByTrap(throw, "set", key)
	}
	if fixed := op.fixedProperty(key); fixed != nil {
		if fixed.accessor && fixed.setterFunc == nil || !fixed.accessor && !fixed.writable && !v.SameAs(fixed.value) {
			violated("set", "trap returned truish for property '%s', which cannot change in the target", key)
		}
	}
	return true
}

func (p *proxyObject) delete(key Value, throw bool) bool {
	op := p.begin()
	defer op.end()
	succeeded, trapped := op.trapDeleteProperty(key)
	if !trapped {
		return op.target.delete(key, throw)
	}
	if !succeeded {
		return refusedByTrap(throw, "deleteProperty", key)
	}
	op.checkAbsent("deleteProperty", key)
	return true
}

func (p *proxyObject) ownKeys() []Value {
	op := p.begin()
	defer op.end()
	answer, trapped := op.handler.ownKeys(op.target)
	if !trapped {
		return op.target.self.keys(true, nil)
	}
	var keys []Value
	list := op.realm.toArrayLike(answer)
	for i := range list.length {
		key := list.get(i)
		if _, isSymbol := key.(*Symbol); !isSymbol && !IsString(key) {
			violated("ownKeys", "trap returned something that is not a valid property name")
		}
		keys = op.realm.appendValue(keys, key)
	}
	op.checkKeys(keys)
	return keys
}

func (op proxyOperation) checkKeys(keys []Value) {
	listed := op.realm.newCollectionMap()
	for _, key := range keys {
		op.realm.vm.checkInterrupt()
		listed.set(key, nil)
	}
	if listed.size < len(keys) {
		violated("ownKeys", "trap returned duplicate entries")
	}
	extensible := op.target.self.isExtensible()
	actual := op.target.self.keys(true, nil)
	var missing Value
	for _, key := range actual {
		if required := op.fixedProperty(key) != nil || !extensible; required && missing == nil && !listed.has(key) {
			missing = key
		}
	}
	if missing != nil {
		violated("ownKeys", "trap result did not include '%s'", missing)
	}
	if !extensible && len(keys) > len(actual) {
		violated("ownKeys", "trap returned extra keys but the target is not extensible")
	}
}

func (p *proxyObject) apply(call FunctionCall) Value {
	op := p.begin()
	defer op.end()
	if result, trapped := op.handler.apply(op.target, nilSafe(call.This), call.Arguments); trapped {
		return result
	}
	return p.call(call)
}

func (p *proxyObject) construct(args []Value, newTarget *Object) *Object {
	op := p.begin()
	defer op.end()
	if newTarget == nil {
		newTarget = p.val
	}
	result, trapped := op.handler.construct(op.target, args, newTarget)
	if !trapped {
		return p.ctor(args, newTarget)
	}
	return op.realm.toObject(result, "'construct' on proxy: trap did not return an object")
}
