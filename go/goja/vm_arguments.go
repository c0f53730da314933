package goja

import (
	"math"
	"slices"

	"github.com/dop251/goja/internal/word"
	"github.com/dop251/goja/unistring"
)

//goja:drop object_args.go -- its parameters are cells

// argumentsObject is https://tc39.es/ecma262/#sec-arguments-exotic-objects, and the unmapped kind too.
type argumentsObject struct {
	baseObject
	// elements holds the arguments until one is deleted or redefined, or the keys are listed. Then they move to slots.
	elements []unboxed
	// mapped holds the parameter, if any, that each element aliases.
	mapped []*cell
}

func (*argumentsObject) isOrdinaryFor(propertyKey) bool { return true }

var (
	// argumentsLayouts is for unmapped and for mapped ones.
	argumentsLayouts                          [2]*layout
	lazyArgumentsIterator, lazyThrowingCallee *valueProperty
)

func init() {
	keys := []propertyKey{{name: "length"}, {name: "callee"}, {symbol: SymIterator}}
	argumentsLayouts = [2]*layout{
		frozenLayout(keys, nonEnumerable, readOnly|nonEnumerable|permanent, nonEnumerable), frozenLayout(keys, nonEnumerable, nonEnumerable, nonEnumerable),
	}
	lazyArgumentsIterator = lazyProperty(func(owner *Object) Value { return owner.runtime.getArrayValues() })
	lazyThrowingCallee = lazyProperty(func(owner *Object) Value { return owner.runtime.newThrowerProperty(false) })
}

func (r *Runtime) newArguments(values []unboxed, callee *Object, mapped bool) *Object {
	a := &struct {
		handle Object
		argumentsObject
		inline [3]unboxed
	}{inline: [3]unboxed{unboxedInteger(int64(len(values))), lazyThrowingCallee.unboxed(), lazyArgumentsIterator.unboxed()}}
	l := argumentsLayouts[0]
	if mapped {
		l, a.inline[1] = argumentsLayouts[1], callee.unboxed()
	}
	r.adopt(&a.handle, &a.argumentsObject, &a.baseObject, classArguments, r.global.ObjectPrototype)
	a.useSlots(l, a.inline[:])
	a.elements = slices.Clone(values)
	return a.val
}

// lazyArguments stands in the registers of a frame for the arguments object that it has not needed yet.
type lazyArguments struct {
	internalValue
	mapped bool
}

// unboxedLazyArguments is by whether they are mapped.
var unboxedLazyArguments = [2]unboxed{unbox(lazyArguments{}), unbox(lazyArguments{mapped: true})}

// makeArguments returns v or, if that stands for the frame's arguments object, the object.
func (f *frame) makeArguments(v unboxed) unboxed {
	if v.word != word.LazyArguments {
		return v
	}
	object := f.code.realm.newArguments(f.argumentList(), f.function.val, v.box().(lazyArguments).mapped).unboxed()
	registers := f.values(0, f.code.registers)
	for i, held := range registers {
		if held.word == word.LazyArguments {
			registers[i] = object
		}
	}
	return object
}

func (a *argumentsObject) mapElement(i int, parameter *cell) {
	if i < len(a.elements) {
		a.mapped = append(append(a.mapped, make([]*cell, i-len(a.mapped))...), parameter)
	}
}

func (a *argumentsObject) parameter(i uint32) *cell {
	if uint64(i) < uint64(len(a.mapped)) {
		return a.mapped[i]
	}
	return nil
}

// element returns the storage of an argument that has not moved to the slots, or nil.
func (a *argumentsObject) element(i uint32) *unboxed {
	if uint64(i) >= uint64(len(a.elements)) {
		return nil
	}
	if parameter := a.parameter(i); parameter != nil {
		return &parameter.value
	}
	return &a.elements[i]
}

// spill moves the elements to the slots, and gives mapped ones their parameters' values.
func (a *argumentsObject) spill() {
	for i, v := range a.elements {
		a._put(valueInt(i).string(), v.box())
	}
	a.elements = nil
	for i := range a.mapped {
		a.getOwnPropStr(valueInt(i).string())
	}
}

func (a *argumentsObject) getOwnPropStr(name unistring.String) Value {
	i := strToArrayIdx(name)
	if element := a.element(i); element != nil {
		return element.box()
	}
	if parameter := a.parameter(i); parameter != nil {
		a.baseObject.defineOwnPropertyStr(name, PropertyDescriptor{Value: parameter.value.box()}, true)
	}
	return a.baseObject.getOwnPropStr(name)
}

func (a *argumentsObject) getIdx(i valueInt, receiver Value) Value {
	if element := a.element(toIdx(i)); element != nil {
		return element.box()
	}
	return a.getStr(i.string(), receiver)
}

func (a *argumentsObject) getStr(name unistring.String, receiver Value) Value {
	return a.getStrWithOwnProp(a.getOwnPropStr(name), name, receiver)
}

func (a *argumentsObject) hasAndGetStr(name unistring.String, receiver Value) (Value, bool) {
	return a.hasAndGetOwnStr(name, a.getOwnPropStr(name), receiver)
}

func (a *argumentsObject) hasOwnPropertyStr(name unistring.String) bool {
	return a.element(strToArrayIdx(name)) != nil || a.baseObject.hasOwnPropertyStr(name)
}

func (a *argumentsObject) hasPropertyIdx(i valueInt) bool {
	return a.element(toIdx(i)) != nil || a.hasPropertyStr(i.string())
}

func (a *argumentsObject) setOwnStr(name unistring.String, v Value, throw bool) bool {
	i := strToArrayIdx(name)
	if element := a.element(i); element != nil {
		*element = unbox(v)
		return true
	}
	if parameter := a.parameter(i); parameter != nil {
		parameter.value = unbox(v)
	}
	return a.baseObject.setOwnStr(name, v, throw)
}

func (a *argumentsObject) setForeignStr(name unistring.String, v, receiver Value, throw bool) (succeeded, handled bool) {
	return a._setForeignStr(name, a.getOwnPropStr(name), v, receiver, throw)
}

func (a *argumentsObject) setForeignIdx(i valueInt, v, receiver Value, throw bool) (succeeded, handled bool) {
	return a.setForeignStr(i.string(), v, receiver, throw)
}

func (a *argumentsObject) defineOwnPropertyStr(name unistring.String, descriptor PropertyDescriptor, throw bool) bool {
	i := strToArrayIdx(name)
	if i != math.MaxUint32 {
		a.spill()
	}
	if !a.baseObject.defineOwnPropertyStr(name, descriptor, throw) {
		return false
	}
	if parameter := a.parameter(i); parameter != nil {
		if descriptor.Value != nil {
			parameter.value = unbox(descriptor.Value)
		}
		if descriptor.IsAccessor() || descriptor.Writable == FLAG_FALSE {
			a.mapped[i] = nil
		}
	}
	return true
}

func (a *argumentsObject) deleteStr(name unistring.String, throw bool) bool {
	a.spill()
	deleted := a.baseObject.deleteStr(name, throw)
	if i := strToArrayIdx(name); deleted && a.parameter(i) != nil {
		a.mapped[i] = nil
	}
	return deleted
}

func (a *argumentsObject) stringKeys(all bool, list []Value) []Value {
	a.spill()
	return a.baseObject.stringKeys(all, list)
}

// iterateStringKeys gives no values, so that its callers go through the methods that keep the mapping.
func (a *argumentsObject) iterateStringKeys() iterNextFunc {
	return iterateNames(a.stringKeys(true, nil))
}
