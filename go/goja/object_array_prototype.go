package goja

import (
	"math"
	"slices"

	"github.com/dop251/goja/unistring"
)

// templatedArrayObject is Array.prototype: an array whose elements, which it rarely has, are in its slots.
type templatedArrayObject struct {
	baseObject
}

func (r *Runtime) newTemplatedArrayObject(t *objectTemplate, handle *Object) *templatedArrayObject {
	a := &templatedArrayObject{}
	t.instantiate(r, handle, a, &a.baseObject, classArray)
	return a
}

func (a *templatedArrayObject) putLength(length int64) {
	a.baseObject.defineOwnPropertyStr("length", PropertyDescriptor{Value: intToValue(length)}, true)
}

// length returns a copy of the property.
func (a *templatedArrayObject) length() *valueProperty {
	return a.getOwnPropStr("length").(*valueProperty)
}

// setLength implements https://tc39.es/ecma262/#sec-arraysetlength.
func (a *templatedArrayObject) setLength(length uint32, throw bool) bool {
	if !a.length().writable {
		a.val.runtime.typeErrorResult(throw, "length is not writable")
		return false
	}
	for _, key := range slices.Backward(a.keyOrder().names) {
		name := key.value.string()
		if index := strToArrayIdx(name); index != math.MaxUint32 && index >= length {
			a.putLength(int64(index) + 1)
			if !a.deleteStr(name, throw) {
				return false
			}
		}
	}
	a.putLength(int64(length))
	return true
}

// addingElement runs change, and keeps the length beyond name if that has become an element.
func (a *templatedArrayObject) addingElement(name unistring.String, throw bool, change func() bool) bool {
	index, length := strToArrayIdx(name), a.length()
	if index == math.MaxUint32 || int64(index) < length.value.ToInteger() {
		return change()
	}
	if !length.writable {
		a.val.runtime.typeErrorResult(throw, "length is not writable")
		return false
	}
	changed := change()
	if a.hasOwnPropertyStr(name) {
		a.putLength(int64(index) + 1)
	}
	return changed
}

func (a *templatedArrayObject) setOwnStr(name unistring.String, v Value, throw bool) bool {
	if name == "length" {
		return a.setLength(a.val.runtime.toLengthUint32(v), throw)
	}
	return a.addingElement(name, throw, func() bool { return a.baseObject.setOwnStr(name, v, throw) })
}

func (a *templatedArrayObject) defineOwnPropertyStr(name unistring.String, descriptor PropertyDescriptor, throw bool) bool {
	if name == "length" {
		property := a.length()
		defer func() {
			a.baseObject.defineOwnPropertyStr(name, PropertyDescriptor{Writable: ToFlag(property.writable)}, true)
		}()
		return a.val.runtime.defineArrayLength(property, descriptor, a.setLength, throw)
	}
	return a.addingElement(name, throw, func() bool { return a.baseObject.defineOwnPropertyStr(name, descriptor, throw) })
}

// defineArrayLength implements https://tc39.es/ecma262/#sec-arraysetlength for an array whose length is like property.
func (r *Runtime) defineArrayLength(property *valueProperty, descriptor PropertyDescriptor, setLength func(uint32, bool) bool, throw bool) bool {
	if descriptor.Value != nil {
		descriptor.Value = intToValue(int64(r.toLengthUint32(descriptor.Value)))
	}
	if !r.isCompatiblePropertyDescriptor("length", nil, true, &descriptor, property, throw) {
		return false
	}
	changed := descriptor.Value == nil || descriptor.Value.SameAs(property.value) || setLength(uint32(descriptor.Value.ToInteger()), false)
	property.writable = property.writable && descriptor.Writable != FLAG_FALSE
	r.typeErrorResult(throw && !changed, "Cannot redefine property: length")
	return changed
}
