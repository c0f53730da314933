package goja

import (
	"math"

	"github.com/dop251/goja/unistring"
)

// The internal methods of https://tc39.es/ecma262/#sec-array-exotic-objects.

// lengthProperty returns a copy, so changing it changes nothing.
func (a *arrayObject) lengthProperty() *valueProperty {
	return &valueProperty{value: intToValue(int64(a.length)), writable: !a.is(readOnlyLength)}
}

func (a *arrayObject) setLength(v Value, throw bool) bool {
	r := a.val.runtime
	if !a.is(readOnlyLength) {
		// Converting the length can run script, which can fix it.
		if length := r.toLengthUint32(v); !a.is(readOnlyLength) || length == a.length {
			if a.truncate(length) {
				return true
			}
			return a.refuseDeletion(a.length-1, throw)
		}
	}
	r.refuseAssignment(throw, a.lengthProperty(), asciiString("length"), a.val)
	return false
}

// defineLength implements https://tc39.es/ecma262/#sec-arraysetlength.
func (a *arrayObject) defineLength(descriptor PropertyDescriptor, throw bool) bool {
	r := a.val.runtime
	if descriptor.Value != nil {
		descriptor.Value = intToValue(int64(r.toLengthUint32(descriptor.Value)))
	}
	if !r.isCompatiblePropertyDescriptor("length", nil, true, &descriptor, a.lengthProperty(), throw) {
		return false
	}
	reached := descriptor.Value == nil || a.truncate(uint32(descriptor.Value.ToInteger()))
	if descriptor.Writable == FLAG_FALSE {
		a.flags |= readOnlyLength
	}
	return reached || a.refuseDeletion(a.length-1, throw)
}

func (a *arrayObject) refuseDeletion(i uint32, throw bool) bool {
	if throw {
		a.val.runtime.refuse("Cannot delete property '%d' of %s", i, describeValue(a.val))
	}
	return false
}

func (a *arrayObject) mayAdd(i uint32, throw bool) bool {
	switch r := a.val.runtime; {
	case !a.extensible:
		r.refuseAddition(throw, valueInt(i))
	case i >= a.length && a.is(readOnlyLength):
		r.refuseAssignment(throw, a.lengthProperty(), asciiString("length"), a.val)
	default:
		return true
	}
	return false
}

func (a *arrayObject) getOwnPropIdx(index valueInt) Value {
	if i := toIdx(index); i != math.MaxUint32 {
		return a.element(i)
	}
	return a.baseObject.getOwnPropStr(index.string())
}

func (a *arrayObject) getOwnPropStr(name unistring.String) Value {
	if name == "length" {
		return a.lengthProperty()
	}
	if i := strToArrayIdx(name); i != math.MaxUint32 {
		return a.element(i)
	}
	return a.baseObject.getOwnPropStr(name)
}

func (a *arrayObject) getIdx(index valueInt, receiver Value) Value {
	return a.getWithOwnProp(a.getOwnPropIdx(index), index, receiver)
}

func (a *arrayObject) getStr(name unistring.String, receiver Value) Value {
	if name == "length" {
		return intToValue(int64(a.length))
	}
	return a.getStrWithOwnProp(a.getOwnPropStr(name), name, receiver)
}

func (a *arrayObject) hasAndGetStr(name unistring.String, receiver Value) (Value, bool) {
	return a.hasAndGetOwnStr(name, a.getOwnPropStr(name), receiver)
}

func (a *arrayObject) hasOwnPropertyStr(name unistring.String) bool {
	return name == "length" || a.getOwnPropStr(name) != nil
}

func (a *arrayObject) hasOwnPropertyIdx(index valueInt) bool { return a.getOwnPropIdx(index) != nil }

func (a *arrayObject) hasPropertyIdx(index valueInt) bool {
	if a.hasOwnPropertyIdx(index) {
		return true
	}
	return a.shape.prototype != nil && (toIdx(index) == math.MaxUint32 || !lacksIndexKeys(a.shape.prototype)) && a.parent().hasPropertyIdx(index)
}

func (a *arrayObject) setOwnIdx(index valueInt, v Value, throw bool) bool {
	i := toIdx(index)
	if i == math.MaxUint32 {
		return a.baseObject.setOwnStr(index.string(), v, throw)
	}
	if slot := a.live(a.shape.findIndex(i)); slot >= 0 {
		return a.setOwnSlot(slot, v, throw)
	}
	switch p := a.element(i).(type) {
	case nil:
		if !lacksIndexKeys(a.shape.prototype) {
			if succeeded, handled := a.parent().setForeignIdx(index, v, a.val, throw); handled {
				return succeeded
			}
		}
		if !a.mayAdd(i, throw) {
			return false
		}
	case *valueProperty:
		if !p.isWritable() {
			a.val.runtime.refuseAssignment(throw, p, index, a.val)
			return false
		}
		p.set(a.val, v)
		return true
	}
	a.putElement(i, v)
	return true
}

func (a *arrayObject) setOwnStr(name unistring.String, v Value, throw bool) bool {
	if name == "length" {
		return a.setLength(v, throw)
	}
	if i := strToArrayIdx(name); i != math.MaxUint32 {
		return a.setOwnIdx(valueInt(i), v, throw)
	}
	return a.baseObject.setOwnStr(name, v, throw)
}

func (a *arrayObject) setForeignIdx(index valueInt, v, receiver Value, throw bool) (succeeded, handled bool) {
	return a._setForeignIdx(index, a.getOwnPropIdx(index), v, receiver, throw)
}

func (a *arrayObject) setForeignStr(name unistring.String, v, receiver Value, throw bool) (succeeded, handled bool) {
	return a._setForeignStr(name, a.getOwnPropStr(name), v, receiver, throw)
}

func (a *arrayObject) defineOwnPropertyIdx(index valueInt, descriptor PropertyDescriptor, throw bool) bool {
	i := toIdx(index)
	if i == math.MaxUint32 {
		return a.baseObject.defineOwnPropertyStr(index.string(), descriptor, throw)
	}
	existing := a.element(i)
	property, ok := descriptor.Value, true
	if existing != nil || !a.extensible || !descriptor.isPlain() {
		property, ok = a._defineOwnProperty("", index.string, existing, descriptor, throw)
	}
	if ok = ok && (existing != nil || a.mayAdd(i, throw)); ok {
		a.putElement(i, property)
	}
	return ok
}

func (a *arrayObject) defineOwnPropertyStr(name unistring.String, descriptor PropertyDescriptor, throw bool) bool {
	if name == "length" {
		return a.defineLength(descriptor, throw)
	}
	if i := strToArrayIdx(name); i != math.MaxUint32 {
		return a.defineOwnPropertyIdx(valueInt(i), descriptor, throw)
	}
	return a.baseObject.defineOwnPropertyStr(name, descriptor, throw)
}

func (a *arrayObject) deleteIdx(index valueInt, throw bool) bool {
	if i := toIdx(index); i != math.MaxUint32 {
		return a.removeElement(i) || a.refuseDeletion(i, throw)
	}
	return a.baseObject.deleteStr(index.string(), throw)
}

func (a *arrayObject) deleteStr(name unistring.String, throw bool) bool {
	if name == "length" {
		return a.checkDeleteProp(name, a.lengthProperty(), throw)
	}
	if i := strToArrayIdx(name); i != math.MaxUint32 {
		return a.deleteIdx(valueInt(i), throw)
	}
	return a.baseObject.deleteStr(name, throw)
}

func (a *arrayObject) stringKeys(all bool, list []Value) []Value {
	r := a.val.runtime
	list = r.growValues(list, int64(len(list))+int64(a.objCount)+int64(a.shape.count())+1)
	for i, property := range a.values {
		if r.vm.checkInterrupt(); property.isPlain() || !property.isEmpty() && (all || property.property().enumerable) {
			list = append(list, valueInt(i).toString())
		}
	}
	keys, indices := a.keyOrder().names, 0
	for indices < len(keys) && a.shape.key(keys[indices].slot).isIndex() {
		indices++
	}
	if list = a.appendKeys(list, keys[:indices], all); all {
		list = append(list, asciiString("length"))
	}
	return a.appendKeys(list, keys[indices:], all)
}

// iterateStringKeys gives no values, so that its callers change the length and elements through the methods above.
func (a *arrayObject) iterateStringKeys() iterNextFunc { return iterateNames(a.stringKeys(true, nil)) }
