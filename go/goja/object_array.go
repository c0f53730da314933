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
	// values holds the first elements, where a hole is empty, and objCount counts those that are no holes.
	values   []unboxed
	length   uint32
	objCount int32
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
		a.values = unsafe.Slice((*unboxed)(unsafe.Pointer(&a.elements)), count)[:0]
	}
	a.val = &a.handle
	return &a.arrayObject
}

// newArrayWithRoom returns an empty array that can take capacity elements.
func (r *Runtime) newArrayWithRoom(prototype *Object, capacity int) (a *arrayObject) {
	switch capacity {
	case 1:
		a = allocateArray[[1]unboxed]()
	case 2:
		a = allocateArray[[2]unboxed]()
	case 3:
		a = allocateArray[[3]unboxed]()
	case 4:
		a = allocateArray[[4]unboxed]()
	default:
		if a = allocateArray[struct{}](); capacity > 0 {
			a.values = make([]unboxed, 0, capacity)
		}
	}
	r.adopt(a.val, a, &a.baseObject, classArray, prototype)
	return a
}

//goja:replace
func (r *Runtime) newArray(prototype *Object) *arrayObject { return r.newArrayWithRoom(prototype, 0) }

// newArrayWith returns an array with a copy of values, which has no holes.
func (r *Runtime) newArrayWith(values []unboxed) *Object {
	a := r.newArrayWithRoom(r.getArrayPrototype(), len(values))
	a.setElements(a.values[:len(values)])
	copy(a.values, values)
	return a.val
}

// newArrayValues is newArrayWith for boxed values.
//
//goja:replace
func (r *Runtime) newArrayValues(values []Value) *Object {
	r.reserveValues(int64(len(values)))
	return setArrayValues(r.newArrayWithRoom(r.getArrayPrototype(), len(values)), values).val
}

// setArrayValues gives a new array a copy of a list.
//
//goja:replace
func setArrayValues(a *arrayObject, values []Value) *arrayObject {
	if cap(a.values) < len(values) {
		a.values = make([]unboxed, len(values))
	}
	a.setElements(a.values[:len(values)])
	for i, v := range values {
		a.values[i] = unboxGiven(v)
	}
	return a
}

// setElements gives a new array a list without holes.
func (a *arrayObject) setElements(values []unboxed) {
	a.values, a.length, a.objCount = values, uint32(len(values)), int32(len(values))
}

var matchArrayLayout = frozenLayoutOf("index", "input", "groups")

// newMatchArray makes the result of exec from the index, input and groups, and then the elements.
func (r *Runtime) newMatchArray(values []Value) *Object {
	a, storage := r.newArrayObject(), unboxAll(make([]unboxed, len(values)), values)
	a.useSlots(matchArrayLayout, storage[:3:3])
	a.setElements(storage[3:])
	return a.val
}

// toIdx returns v if it is an array index, and otherwise math.MaxUint32.
func toIdx(v valueInt) uint32 { return uint32(min(uint64(v), math.MaxUint32)) }

// element returns the own property at an array index, or nil.
func (a *arrayObject) element(i uint32) Value {
	if uint64(i) < uint64(len(a.values)) {
		return a.values[i].box()
	}
	return a.slot(a.shape.findIndex(i))
}

// isIndexless is lacksIndexKeys for the prototype of an array. The fast tiers use what it remembers.
func (vm *vm) isIndexless(prototype *Object) bool {
	if vm.indexless.prototype == prototype && !vm.indexless.validity.stale {
		return true
	}
	if !lacksIndexKeys(prototype) {
		return false
	}
	if optimize.InlineCaches.Enabled() {
		vm.indexless.prototype, vm.indexless.validity = prototype, validityOf(prototype)
	}
	return true
}

// addElement fills a hole or the place just past the end of a dense array, if nothing can object.
func (a *arrayObject) addElement(i int64, v unboxed) bool {
	const smallArray = 1 << 12
	count := int64(len(a.values))
	if i < 0 || i > count || i < count && !a.values[i].isEmpty() || !a.extensible || a.is(readOnlyLength) ||
		!a.val.runtime.vm.isIndexless(a.shape.prototype) {
		return false
	}
	switch {
	case i < count:
		a.values[i] = v
	case len(a.values) < cap(a.values):
		a.values = append(a.values, v)
	case count >= smallArray:
		return false // growing it is the general case's business
	default:
		a.values = append(append(make([]unboxed, 0, max(2*count, 4)), a.values...), v)
	}
	a.length, a.objCount = max(a.length, uint32(i)+1), a.objCount+1
	return true
}

// popElement removes and returns the last element of a dense array, if nothing can object, or returns the empty value.
func (a *arrayObject) popElement() unboxed {
	last := len(a.values) - 1
	if last < 0 || len(a.values) != int(a.length) || a.is(readOnlyLength) || isHoleOrSpecial(a.values[last]) {
		return unboxed{}
	}
	v := a.values[last]
	a.values[last] = unboxed{}
	a.values, a.length, a.objCount = a.values[:last], a.length-1, a.objCount-1
	a.trim()
	return v
}

// spareCapacity is how much room an array may keep, however little it holds.
const spareCapacity = 64

// noteEmptied lets the array that was emptied last keep its storage, since it may be a buffer that will be filled again.
func (vm *vm) noteEmptied(a *arrayObject) {
	const mostKept = 1 << 14
	if vm.emptied != nil && vm.emptied != a {
		vm.emptied.trim()
	}
	if vm.emptied = a; a != nil && cap(a.values) > mostKept {
		a.trim()
	}
}

// trim gives back the storage of an array that has shrunk to a small part of it.
func (a *arrayObject) trim() {
	if cap(a.values) > spareCapacity && len(a.values) < cap(a.values)/4 {
		a.values = append(make([]unboxed, 0, 2*len(a.values)), a.values...)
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
		a.flags |= hasAttributes
	}
	if a.is(sparse) {
		if count := a.shape.size - a.shape.deleted; count >= fewestElementsToBecomeDense && a.element(i) == nil {
			if end := int64(max(min(a.shape.highestIndex(), a.length), i)) + 1; (end-1)/denseFrom < int64(count) && end <= maxListLength {
				a.becomeDense(makeList[unboxed](r, end))
			}
		}
	} else if int64(i) >= int64(min(cap(a.values), len(a.values)+alwaysDense)) && i > alwaysDense && (a.objCount == 0 || i/uint32(a.objCount) > sparseFrom) {
		a.becomeSparse()
	}
	if a.is(sparse) {
		a.putProperty(propertyKey{name: valueInt(i).string()}, property)
	} else {
		if uint64(i) >= uint64(len(a.values)) {
			a.values = growList(r, a.values, int64(i)+1)[:i+1]
		}
		if a.values[i].isEmpty() {
			a.objCount++
		}
		a.values[i] = unbox(property)
	}
	a.length = max(a.length, i+1)
}

func (a *arrayObject) becomeSparse() {
	a.val.runtime.reserveValues(4 * int64(a.objCount))
	a.useLayout(a.shape.asDictionary())
	for i, v := range a.values {
		if !v.isEmpty() {
			var attributes attributes
			if p := v.property(); p != nil {
				v, attributes = splitProperty(p)
			}
			a.addSlot(propertyKey{name: valueInt(i).string()}, v, attributes, computedGrowth)
		}
	}
	a.values, a.objCount, a.flags, a.val.self = nil, 0, a.flags|sparse, (*sparseArrayObject)(unsafe.Pointer(a))
}

func (a *arrayObject) becomeDense(values []unboxed) {
	for slot, v := range a.slots() {
		if key := a.shape.key(int32(slot)); !v.isEmpty() && key.isIndex() {
			if attributes := a.shape.attributesOf(int32(slot)); attributes != 0 {
				v = unbox(joinProperty(v, attributes))
			}
			values[strToArrayIdx(key.name)], *a.slotAt(int32(slot)) = v, unboxed{}
			a.objCount++
			a.shape.deleted++
		}
	}
	a.compact()
	a.values, a.flags, a.val.self = values[:min(int64(len(values)), int64(a.length))], a.flags&^sparse, a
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
	if a.is(sparse) {
		a.removeSlot(a.shape.findIndex(i))
	} else {
		a.values[i] = unboxed{}
		a.objCount--
	}
	return true
}

// truncate takes the last steps of https://tc39.es/ecma262/#sec-arraysetlength, and reports whether it got all the way.
func (a *arrayObject) truncate(length uint32) bool {
	reached := length
	switch end := min(int64(a.length), int64(len(a.values))); {
	case length >= a.length:
	case a.is(sparse) && int64(a.length-length) > int64(a.shape.size):
		for _, key := range slices.Backward(a.keyOrder().names) {
			if i := strToArrayIdx(key.value.string()); i != math.MaxUint32 && i >= length && !a.removeElement(i) {
				reached = i + 1
				break
			}
		}
	case a.is(sparse) || a.is(hasAttributes):
		if a.is(sparse) {
			end = int64(a.length)
		}
		for i := end - 1; i >= int64(length) && reached == length; i-- {
			if !a.removeElement(uint32(i)) {
				reached = uint32(i) + 1
			}
		}
	}
	if int64(reached) < int64(len(a.values)) {
		if int(a.objCount) == len(a.values) {
			a.objCount = int32(reached)
		} else {
			a.objCount -= int32(countPresent(a.values[reached:]))
		}
		clear(a.values[reached:])
		if a.values = a.values[:reached]; reached == 0 && cap(a.values) > spareCapacity {
			a.val.runtime.vm.noteEmptied(a)
		} else {
			a.trim()
		}
	}
	a.length = reached
	return reached == length
}

func isHoleOrSpecial(element unboxed) bool { return !element.isPlain() }

func countPresent(values []unboxed) (n int) {
	for _, v := range values {
		if !v.isEmpty() {
			n++
		}
	}
	return n
}

// ownElement returns element i if o stores it as a plain value, and otherwise the empty value.
func ownElement(o *Object, i int64) unboxed {
	if a, ok := o.self.(*arrayObject); ok && uint64(i) < uint64(len(a.values)) && a.values[i].isPlain() {
		return a.values[i]
	}
	return unboxed{}
}

// setArrayLength starts the array of `new Array(length)`, with room for the elements if they are few.
//
//goja:replace
func setArrayLength(a *arrayObject, length int64) *arrayObject {
	const mostHoles = 1 << 12
	if a.setLength(intToValue(length), true); length <= mostHoles && length > 0 {
		a.values = make([]unboxed, length)
	}
	return a
}

// plainElements returns those of an array that has no holes and no attributes.
func plainElements(v unboxed) ([]unboxed, bool) {
	if o := v.object(); o != nil && kindOf(o) == arrayKind {
		a := o.self.(*arrayObject)
		return a.values, !a.is(hasAttributes) && int64(a.objCount) == int64(a.length)
	}
	return nil, false
}
