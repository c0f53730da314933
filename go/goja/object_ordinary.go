package goja

import (
	"math"

	"github.com/dop251/goja/unistring"
)

// The internal methods of https://tc39.es/ecma262/#sec-ordinary-object-internal-methods-and-internal-slots
// that touch an object's slots.

//goja:replace
func (o *baseObject) getOwnPropStr(name unistring.String) Value {
	if o.is(altered) {
		return o.own(propertyKey{name: name})
	}
	return o.slot(o.shape.findName(name))
}

//goja:replace
func (o *baseObject) getOwnPropSym(s *Symbol) Value {
	if o.is(altered) {
		return o.own(propertyKey{symbol: s})
	}
	return o.slot(o.shape.findSymbol(s))
}

// readable is own for a caller that needs no attributes. It makes no valueProperty.
func (o *baseObject) readable(key propertyKey) Value {
	if o.is(altered) {
		if property, differs := o.original(key); differs {
			return property
		}
	}
	if i := o.shape.find(key); i >= 0 {
		return o.held(i).box()
	}
	return nil
}

func (o *baseObject) hasOwnKey(key propertyKey) bool {
	if o.is(altered) {
		return o.readable(key) != nil
	}
	return o.live(o.shape.find(key)) >= 0
}

//goja:replace
func (o *baseObject) hasOwnPropertyStr(name unistring.String) bool {
	return o.hasOwnKey(propertyKey{name: name})
}

//goja:replace
func (o *baseObject) hasOwnPropertySym(s *Symbol) bool { return o.hasOwnKey(propertyKey{symbol: s}) }

// parent returns where a look-up goes on, or nil.
func (o *baseObject) parent() *prototypeLink { return o.shape.prototype.asPrototype() }

// receiverOr returns the receiver of an internal method, where nil means the object itself.
func (o *baseObject) receiverOr(receiver Value) Value {
	if receiver == nil {
		return o.val
	}
	return receiver
}

//goja:replace
func (o *baseObject) hasPropertyStr(name unistring.String) bool {
	return o.val.self.hasOwnPropertyStr(name) || o.parent() != nil && o.parent().hasPropertyStr(name)
}

//goja:replace
func (o *baseObject) hasPropertySym(s *Symbol) bool {
	return o.hasOwnPropertySym(s) || o.parent() != nil && o.parent().hasPropertySym(s)
}

//goja:replace
func (o *baseObject) getStr(name unistring.String, receiver Value) Value {
	for receiver = o.receiverOr(receiver); ; o = assumeStorage(o.shape.prototype) {
		property := o.readable(propertyKey{name: name})
		if property != nil || o.shape.prototype == nil || kindOf(o.shape.prototype) != plainKind {
			return o.getStrWithOwnProp(property, name, receiver)
		}
	}
}

//goja:replace
func (o *baseObject) getSym(s *Symbol, receiver Value) Value {
	return o.getWithOwnProp(o.readable(propertyKey{symbol: s}), s, receiver)
}

// getWithOwnProp and the next two finish a read for which the object has the property own, or nil.
//
//goja:replace
func (o *baseObject) getWithOwnProp(own, key, receiver Value) Value {
	if own != nil || o.parent() == nil {
		return readProperty(own, o.receiverOr(receiver))
	}
	return o.parent().get(key, o.receiverOr(receiver))
}

//goja:replace
func (o *baseObject) getStrWithOwnProp(own Value, name unistring.String, receiver Value) Value {
	if own != nil || o.parent() == nil {
		return readProperty(own, o.receiverOr(receiver))
	}
	return o.parent().getStr(name, o.receiverOr(receiver))
}

//goja:replace
func (o *baseObject) hasAndGetOwnStr(name unistring.String, own, receiver Value) (Value, bool) {
	if own != nil || o.parent() == nil {
		return readProperty(own, o.receiverOr(receiver)), own != nil
	}
	return o.parent().hasAndGetStr(name, o.receiverOr(receiver))
}

// readProperty returns the value of what a slot holds.
func readProperty(property, receiver Value) Value {
	if p, ok := property.(*valueProperty); ok {
		return p.get(receiver)
	}
	return property
}

//goja:replace
func (p *valueProperty) get(this Value) Value {
	if p.getterFunc == nil {
		return nilSafe(p.value)
	}
	return callFunction(p.getterFunc, this)
}

//goja:replace
func (o *baseObject) hasAndGetStr(name unistring.String, receiver Value) (Value, bool) {
	return o.hasAndGetOwnStr(name, o.readable(propertyKey{name: name}), receiver)
}

//goja:replace
func (o *baseObject) setOwnStr(name unistring.String, v Value, throw bool) bool {
	return o.setKey(propertyKey{name: name}, v, throw, computedGrowth)
}

//goja:replace
func (o *baseObject) setOwnSym(s *Symbol, v Value, throw bool) bool {
	return o.setKey(propertyKey{symbol: s}, v, throw, namedGrowth)
}

func (k propertyKey) value() Value {
	if k.symbol != nil {
		return k.symbol
	}
	return stringValueFromRaw(k.name)
}

// setKey is [[Set]] with the object itself as the receiver.
func (o *baseObject) setKey(key propertyKey, v Value, throw bool, limit growth) bool {
	if o.is(standard) {
		o.keepOriginal(key)
	}
	if i := o.shape.find(key); i >= 0 && !o.held(i).isEmpty() {
		return o.setOwnSlot(i, v, throw)
	}
	if o.shape.prototype != nil {
		var succeeded, handled bool
		if key.symbol != nil {
			succeeded, handled = o.parent().setForeignSym(key.symbol, v, o.val, throw)
		} else {
			succeeded, handled = o.parent().setForeignStr(key.name, v, o.val, throw)
		}
		if handled {
			return succeeded
		}
	}
	if !o.extensible {
		o.val.runtime.refuseAddition(throw, key.value())
		return false
	}
	o.addSlot(key, unbox(v), 0, limit)
	return true
}

// setOwnSlot is setKey for a property that the object has, and that is not lazy.
func (o *baseObject) setOwnSlot(i int32, v Value, throw bool) bool {
	if o.isWritable(i) {
		*o.slotAt(i) = unbox(v)
	} else if p := o.slotAt(i).property(); p != nil && p.setterFunc != nil {
		p.set(o.val, v)
	} else {
		o.val.runtime.refuseAssignment(throw, o.slot(i).(*valueProperty), o.shape.key(i).value(), o.val)
		return false
	}
	return true
}

// setInherited is [[Set]] for a receiver that inherits property from o. It is not handled if the receiver is to get its own.
func (o *baseObject) setInherited(key, property, v, receiver Value, throw bool) (succeeded, handled bool) {
	switch p, special := property.(*valueProperty); {
	case !special || p.writable:
		return false, false
	case p.setterFunc != nil:
		p.set(receiver, v)
		return true, true
	default:
		o.val.runtime.refuseAssignment(throw, p, key, receiver)
		return false, true
	}
}

//goja:replace
func (o *baseObject) _setForeignStr(name unistring.String, property, v, receiver Value, throw bool) (succeeded, handled bool) {
	switch {
	case property != nil:
		return o.setInherited(stringValueFromRaw(name), property, v, receiver, throw)
	case o.shape.prototype == nil:
		return false, false
	case receiver == Value(o.shape.prototype):
		return o.shape.prototype.self.setOwnStr(name, v, throw), true
	}
	return o.parent().setForeignStr(name, v, receiver, throw)
}

//goja:replace
func (o *baseObject) _setForeignIdx(index valueInt, property, v, receiver Value, throw bool) (succeeded, handled bool) {
	switch {
	case property != nil:
		return o.setInherited(index, property, v, receiver, throw)
	case o.shape.prototype == nil:
		return false, false
	case receiver == Value(o.shape.prototype):
		return o.shape.prototype.self.setOwnIdx(index, v, throw), true
	}
	return o.parent().setForeignIdx(index, v, receiver, throw)
}

//goja:replace
func (o *baseObject) setForeignStr(name unistring.String, v, receiver Value, throw bool) (succeeded, handled bool) {
	return o._setForeignStr(name, o.getOwnPropStr(name), v, receiver, throw)
}

//goja:replace
func (o *baseObject) setForeignIdx(index valueInt, v, receiver Value, throw bool) (succeeded, handled bool) {
	if toIdx(index) != math.MaxUint32 && !o.shape.mayHaveIndexKeys() {
		return o._setForeignIdx(index, nil, v, receiver, throw)
	}
	return o.setForeignStr(index.string(), v, receiver, throw)
}

//goja:replace
func (o *baseObject) setForeignSym(s *Symbol, v, receiver Value, throw bool) (succeeded, handled bool) {
	if property := o.getOwnPropSym(s); property != nil {
		return o.setInherited(s, property, v, receiver, throw)
	}
	if o.shape.prototype == nil {
		return false, false
	}
	return o.parent().setForeignSym(s, v, receiver, throw)
}

//goja:replace
func (o *baseObject) defineOwnPropertyStr(name unistring.String, descriptor PropertyDescriptor, throw bool) bool {
	return o.defineKey(propertyKey{name: name}, nil, descriptor, throw)
}

//goja:replace
func (o *baseObject) defineOwnPropertySym(s *Symbol, descriptor PropertyDescriptor, throw bool) bool {
	return o.defineKey(propertyKey{symbol: s}, func() unistring.String { return s.descriptiveString().string() }, descriptor, throw)
}

func (o *baseObject) defineKey(key propertyKey, describe func() unistring.String, descriptor PropertyDescriptor, throw bool) bool {
	if o.is(standard) {
		o.keepOriginal(key)
	}
	i := o.shape.find(key)
	existing := o.slot(i)
	property, ok := descriptor.Value, true
	if existing != nil || !o.extensible || !descriptor.isPlain() {
		property, ok = o._defineOwnProperty(key.name, describe, existing, descriptor, throw)
	}
	switch v, a := splitProperty(property); {
	case !ok:
	case existing == nil:
		o.addSlot(key, v, a, namedGrowth)
	default:
		o.replaceSlot(i, v, a)
	}
	return ok
}

// isPlain reports whether p describes what an assignment would create.
func (p *PropertyDescriptor) isPlain() bool {
	return p.Value != nil && p.Writable == FLAG_TRUE && p.Enumerable == FLAG_TRUE && p.Configurable == FLAG_TRUE
}

//goja:replace
func (o *baseObject) deleteStr(name unistring.String, throw bool) bool {
	return o.deleteSlot(o.shape.findName(name), name, throw)
}

//goja:replace
func (o *baseObject) deleteSym(s *Symbol, throw bool) bool {
	return o.deleteSlot(o.shape.findSymbol(s), s.descriptiveString().string(), throw)
}

func (o *baseObject) deleteSlot(i int32, description unistring.String, throw bool) bool {
	property := o.slot(i)
	if property == nil {
		return true
	}
	if !o.checkDelete(description, property, throw) {
		return false
	}
	if o.is(standard) {
		o.noteDeletion(o.shape.key(i))
	}
	o.removeSlot(i)
	return true
}

//goja:replace
func (p *valueProperty) set(this, v Value) {
	if p.setterFunc == nil {
		p.value = v
	} else {
		callFunction(p.setterFunc, this, v)
	}
}

// plainIndex reports whether o is an ordinary object, on which the array index i needs no conversion to a string.
func (o *baseObject) plainIndex(i valueInt) bool {
	return kindOf(o.val) == plainKind && uint64(i) < math.MaxUint32 && !o.is(standard)
}

//goja:replace
func (o *baseObject) getOwnPropIdx(i valueInt) Value {
	if o.plainIndex(i) {
		return o.slot(o.shape.findIndex(uint32(i)))
	}
	return o.val.self.getOwnPropStr(i.string())
}

//goja:replace
func (o *baseObject) hasOwnPropertyIdx(i valueInt) bool {
	if o.plainIndex(i) {
		return o.getOwnPropIdx(i) != nil
	}
	return o.val.self.hasOwnPropertyStr(i.string())
}

//goja:replace
func (o *baseObject) hasPropertyIdx(i valueInt) bool {
	if o.plainIndex(i) && lacksIndexKeys(o.shape.prototype) {
		return o.getOwnPropIdx(i) != nil
	}
	return o.val.self.hasPropertyStr(i.string())
}

//goja:replace
func (o *baseObject) getIdx(i valueInt, receiver Value) Value {
	if o.plainIndex(i) {
		if property := o.getOwnPropIdx(i); property != nil {
			return o.getWithOwnProp(property, i, receiver)
		}
		if lacksIndexKeys(o.shape.prototype) {
			return nil
		}
	}
	return o.val.self.getStr(i.string(), receiver)
}

//goja:replace
func (o *baseObject) setOwnIdx(i valueInt, v Value, throw bool) bool {
	return o.setPlainIndex(i, unbox(v)) || o.val.self.setOwnStr(i.string(), v, throw)
}

// setPlainIndex is [[Set]] where nothing can object or observe. It reports whether that was so.
func (o *baseObject) setPlainIndex(i valueInt, v unboxed) bool {
	if !o.plainIndex(i) {
		return false
	}
	switch slot := o.live(o.shape.findIndex(uint32(i))); {
	case slot >= 0 && o.isWritable(slot):
		*o.slotAt(slot) = v
	case slot < 0 && o.extensible && lacksIndexKeys(o.shape.prototype):
		o.addSlot(propertyKey{name: i.string()}, v, 0, computedGrowth)
	default:
		return false
	}
	return true
}

// setPlainKey is setPlainIndex for a name, on an ordinary object.
func (o *baseObject) setPlainKey(name unistring.String, v unboxed) bool {
	if o.is(standard) {
		return false
	}
	if slot := o.live(o.shape.findName(name)); slot >= 0 {
		plain := o.isWritable(slot)
		if plain {
			*o.slotAt(slot) = v
		}
		return plain
	}
	for p := o.shape.prototype; p != nil; p = assumeStorage(p).shape.prototype {
		if kindOf(p) != plainKind || assumeStorage(p).is(altered) || assumeStorage(p).shape.findName(name) >= 0 {
			return false
		}
	}
	if o.extensible {
		o.addSlot(propertyKey{name: name}, v, 0, computedGrowth)
	}
	return o.extensible
}

// setProto implements https://tc39.es/ecma262/#sec-ordinarysetprototypeof.
//
//goja:replace
func (o *baseObject) setProto(prototype *Object, throw bool) bool {
	r := o.val.runtime
	switch {
	case o.shape.prototype.SameAs(prototype):
		return true
	case o.extensible && o.val != r.global.ObjectPrototype && !leadsTo(prototype, o.val):
		if prototype == nil {
			o.noteFormerPrototype()
		}
		o.inherit(prototype)
		o.changed()
		return true
	case !throw:
	case o.val == r.global.ObjectPrototype:
		r.refuse("Immutable prototype object 'Object.prototype' cannot have their prototype set")
	case !o.extensible:
		r.refuse("%s is not extensible", describeValue(o.val))
	default:
		r.refuse("Cyclic __proto__ value")
	}
	return false
}

// leadsTo reports whether the prototype chain from link on reaches wanted before any proxy.
func leadsTo(link, wanted *Object) bool {
	for link != nil && !link.SameAs(wanted) {
		if _, isProxy := link.self.(*proxyObject); isProxy {
			return false
		}
		link = link.self.proto()
	}
	return link != nil
}
