package goja

import (
	"math"
	"slices"
	"unsafe"

	"github.com/dop251/goja/internal/optimize"
)

//goja:drop array.go array_sparse.go -- an array keeps its length without a property, and sparse elements in its slots

// arrayObject is https://tc39.es/ecma262/#sec-array-exotic-objects.
type arrayObject struct {
	baseObject
	// values holds the first elements, with nil for a hole, and objCount counts those that are no holes.
	values   []Value
	length   uint32
	objCount int32
}

type arrayFlags struct {
	// fixedLength is set once the length is read-only, and hasAttributes once an element has been a valueProperty.
	fixedLength, hasAttributes bool
	// A sparse array has no values. Its elements are in its slots, as an ordinary object's are.
	sparse bool
}

// sparseArrayObject is what a sparse arrayObject passes for, so that no shortcut for dense ones applies.
type sparseArrayObject struct{ arrayObject }

// inlineArray is an array in one allocation with its handle and, if it is short, its elements.
type inlineArray[Elements any] struct {
	handle   Object
	elements Elements
	arrayObject
}

func allocateArray[Elements any]() *arrayObject {
	a := &inlineArray[Elements]{}
	if count := int(unsafe.Sizeof(a.elements)) / valueSize; count > 0 {
		a.values = unsafe.Slice((*Value)(unsafe.Pointer(&a.elements)), count)[:0]
	}
	a.val = &a.handle
	return &a.arrayObject
}

// newArrayWithRoom returns an empty array that can take capacity elements.
func (r *Runtime) newArrayWithRoom(prototype *Object, capacity int) (a *arrayObject) {
	switch capacity {
	case 1:
		a = allocateArray[[1]Value]()
	case 2:
		a = allocateArray[[2]Value]()
	case 3:
		a = allocateArray[[3]Value]()
	case 4:
		a = allocateArray[[4]Value]()
	default:
		if a = allocateArray[struct{}](); capacity > 0 {
			a.values = make([]Value, 0, capacity)
		}
	}
	r.adopt(a.val, a, &a.baseObject, classArray, prototype)
	return a
}

//goja:replace
func (r *Runtime) newArray(prototype *Object) *arrayObject { return r.newArrayWithRoom(prototype, 0) }

// newArrayOf returns an array with a copy of values.
func (r *Runtime) newArrayOf(values []Value) *Object {
	a := r.newArrayWithRoom(r.getArrayPrototype(), len(values))
	a.values, a.length, a.objCount = a.values[:len(values)], uint32(len(values)), int32(len(values))
	for i, v := range values {
		a.values[i] = nilSafe(v)
	}
	return a.val
}

// setArrayValues gives a new array a list without holes.
//
//goja:replace
func setArrayValues(a *arrayObject, values []Value) *arrayObject {
	a.values, a.length, a.objCount = values, uint32(len(values)), int32(len(values))
	return a
}

var matchArrayShape = frozenShapeOf("index", "input", "groups")

// newMatchArray makes the result of exec. It takes over values: the index, input and groups, and then the elements.
func (r *Runtime) newMatchArray(values []Value) *Object {
	a := setArrayValues(r.newArrayObject(), values[3:])
	a.shape, a.slots = matchArrayShape, values[:3:3]
	return a.val
}

// toIdx returns v if it is an array index, and otherwise math.MaxUint32.
func toIdx(v valueInt) uint32 { return uint32(min(uint64(v), math.MaxUint32)) }

// element returns the own property at an array index, or nil.
func (a *arrayObject) element(i uint32) Value {
	if uint64(i) < uint64(len(a.values)) {
		return a.values[i]
	}
	return a.slot(a.shape.findIndex(i))
}

// addElement fills a hole or the place just past the end of a dense array, if nothing can object.
func (a *arrayObject) addElement(i int64, v Value) bool {
	const smallArray = 1 << 12
	count, vm := int64(len(a.values)), a.val.runtime.vm
	if i < 0 || i > count || i < count && a.values[i] != nil || !a.extensible || a.fixedLength {
		return false
	}
	if vm.indexless.epoch != vm.epochs.ofIndices || vm.indexless.prototype != a.prototype {
		if !lacksIndexKeys(a.prototype) {
			return false
		}
		if optimize.InlineCaches.Enabled() {
			searchChain(a.prototype, propertyKey{name: "0"}) // so that a change to any of them moves the epoch on
			vm.indexless.prototype, vm.indexless.epoch = a.prototype, vm.epochs.ofIndices
		}
	}
	switch {
	case i < count:
		a.values[i] = v
	case len(a.values) < cap(a.values):
		a.values = append(a.values, v)
	case count >= smallArray:
		return false // growing it is the general case's business
	default:
		a.values = append(append(make([]Value, 0, max(2*count, 4)), a.values...), v)
	}
	a.length, a.objCount = max(a.length, uint32(i)+1), a.objCount+1
	return true
}

// popElement removes and returns the last element of a dense array, if nothing can object, or returns nil.
func (a *arrayObject) popElement() Value {
	last := len(a.values) - 1
	if last < 0 || len(a.values) != int(a.length) || a.fixedLength || isHoleOrSpecial(a.values[last]) {
		return nil
	}
	v := a.values[last]
	a.values[last] = nil
	a.values, a.length, a.objCount = a.values[:last], a.length-1, a.objCount-1
	a.trim()
	return v
}

// spareCapacity is how much room an array may keep, however little it holds.
const spareCapacity = 64

// trim gives back the storage of an array that has shrunk to a small part of it.
func (a *arrayObject) trim() {
	if cap(a.values) > spareCapacity && len(a.values) < cap(a.values)/4 {
		a.values = append(make([]Value, 0, 2*len(a.values)), a.values...)
	}
}

// putElement stores a property at an array index, without any check.
func (a *arrayObject) putElement(i uint32, property Value) {
	const (
		alwaysDense                 = 1 << 12
		sparseFrom, denseFrom       = 10, 8 // indices for each element
		fewestElementsToBecomeDense = 1 << 10
	)
	r := a.val.runtime
	if _, special := property.(*valueProperty); special {
		a.hasAttributes = true
	}
	if a.sparse {
		if count := len(a.slots) - int(a.shape.deleted); count >= fewestElementsToBecomeDense && a.element(i) == nil {
			if end := int64(max(min(a.shape.highestIndex(), a.length), i)) + 1; (end-1)/denseFrom < int64(count) && end <= maxListLength {
				a.becomeDense(r.makeValues(end))
			}
		}
	} else if int64(i) >= int64(min(cap(a.values), len(a.values)+alwaysDense)) && i > alwaysDense && (a.objCount == 0 || i/uint32(a.objCount) > sparseFrom) {
		a.becomeSparse()
	}
	if a.sparse {
		a.putSlot(propertyKey{name: valueInt(i).string()}, property)
	} else {
		if uint64(i) >= uint64(len(a.values)) {
			a.values = r.growValues(a.values, int64(i)+1)[:i+1]
		}
		if a.values[i] == nil {
			a.objCount++
		}
		a.values[i] = property
	}
	a.length = max(a.length, i+1)
}

func (a *arrayObject) becomeSparse() {
	a.val.runtime.reserveValues(4 * int64(a.objCount))
	a.shape = a.shape.asDictionary()
	for i, v := range a.values {
		if v != nil {
			a.addSlot(propertyKey{name: valueInt(i).string()}, v, computedGrowth)
		}
	}
	a.values, a.objCount, a.sparse, a.val.self = nil, 0, true, (*sparseArrayObject)(unsafe.Pointer(a))
}

func (a *arrayObject) becomeDense(values []Value) {
	for slot, v := range a.slots {
		if key := a.shape.key(int32(slot)); v != nil && key.isIndex() {
			values[strToArrayIdx(key.name)], a.slots[slot] = v, nil
			a.objCount++
			a.shape.deleted++
		}
	}
	a.compact()
	a.values, a.sparse, a.val.self = values[:min(int64(len(values)), int64(a.length))], false, a
}

// removeElement deletes the property at an array index, unless that is not configurable.
func (a *arrayObject) removeElement(i uint32) bool {
	switch p := a.element(i).(type) {
	case nil:
		return true
	case *valueProperty:
		if !p.configurable {
			return false
		}
	}
	if a.sparse {
		a.removeSlot(a.shape.findIndex(i))
	} else {
		a.values[i] = nil
		a.objCount--
	}
	return true
}

// truncate takes the last steps of https://tc39.es/ecma262/#sec-arraysetlength, and reports whether it got all the way.
func (a *arrayObject) truncate(length uint32) bool {
	reached := length
	switch end := min(int64(a.length), int64(len(a.values))); {
	case length >= a.length:
	case a.sparse && int64(a.length-length) > int64(len(a.slots)):
		for _, key := range slices.Backward(a.keyOrder().names) {
			if i := strToArrayIdx(key.value.string()); i != math.MaxUint32 && i >= length && !a.removeElement(i) {
				reached = i + 1
				break
			}
		}
	case a.sparse || a.hasAttributes:
		if a.sparse {
			end = int64(a.length)
		}
		for i := end - 1; i >= int64(length) && reached == length; i-- {
			if !a.removeElement(uint32(i)) {
				reached = uint32(i) + 1
			}
		}
	}
	if int64(reached) < int64(len(a.values)) {
		a.objCount -= int32(countPresent(a.values[reached:]))
		clear(a.values[reached:])
		if a.values = a.values[:reached]; reached == 0 && a.length > spareCapacity {
			a.values = nil
		}
		a.trim()
	}
	a.length = reached
	return reached == length
}
