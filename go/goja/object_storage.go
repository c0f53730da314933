package goja

import (
	"unsafe"

	"github.com/dop251/goja/unistring"
)

// Object is a JavaScript object. It belongs to the runtime that made it.
//
//goja:replace
type Object struct {
	self    objectImpl
	runtime *Runtime
	// heirs is nil until the object is a prototype, or a cache relies on its slots.
	heirs *heirs
}

// baseObject is an ordinary object, and the start of almost every other kind. With its Object, it takes 64 bytes.
//
//goja:replace
type baseObject struct {
	shape *shape
	// firstSlot begins as many slots as the shape has keys, with room for capacity.
	// If that is 0, any slots are a list of lazy properties that other objects share.
	firstSlot *unboxed
	val       *Object
	capacity  int32
	class     objectClass

	extensible bool
	// watched is set if the object may be in a chain whose validity holds.
	watched bool
	flags   objectFlags
}

type objectFlags uint8

const (
	// standard is set for the global object and the built-in constructors, prototypes and namespaces.
	// Altered is set once one of them, the global object aside, differs from its originals.
	standard objectFlags = 1 << iota
	altered
	// weakKey is set once the slot just past the capacity holds the object's weakMapRefs.
	weakKey

	// readOnlyLength is set once an array's length is read-only, and hasAttributes once an element has been a valueProperty.
	readOnlyLength
	hasAttributes
	// A sparse array has no values. Its elements are in its slots, as an ordinary object's are.
	sparse
)

func (o *baseObject) is(flags objectFlags) bool { return o.flags&flags != 0 }

func (o *baseObject) slots() []unboxed { return unsafe.Slice(o.firstSlot, o.shape.count()) }

// slotAt has no bounds check. It is for a number that the object's shape has given.
func (o *baseObject) slotAt(i int32) *unboxed { return register(unsafe.Pointer(o.firstSlot), i) }

// useSlots gives an object a layout and its own storage, whose capacity may be more than the layout needs.
func (o *baseObject) useSlots(l *layout, slots []unboxed) {
	o.shape, o.firstSlot, o.capacity = o.shape.with(l), unsafe.SliceData(slots), int32(cap(slots))
}

func (o *baseObject) sharesSlots() bool { return o.capacity == 0 && o.shape.count() > 0 }

//goja:drop guardedObject.* newGuardedObj Runtime.newGuardedObject baseObject._delete -- shapes tell when an object has changed

//goja:replace
func (o *baseObject) init() {}

// storage is part of objectImpl. It gives access to the slots, which hold even an exotic object's private elements.
func (o *baseObject) storage() *baseObject { return o }

func (*baseDynamicObject) storage() *baseObject { return nil }

// plainObject is an ordinary object in one allocation with its handle and its first slots.
type plainObject[Slots any] struct {
	handle Object
	baseObject
	inline Slots
}

func allocatePlain[Slots any]() *baseObject {
	p := &plainObject[Slots]{}
	p.val, p.firstSlot, p.capacity = &p.handle, (*unboxed)(unsafe.Pointer(&p.inline)), int32(int(unsafe.Sizeof(p.inline))/valueSize)
	return &p.baseObject
}

// plainAllocators holds, for each small capacity, the allocator that fills the smallest of Go's size classes that will do.
var plainAllocators = func() (allocators []func() *baseObject) {
	for _, allocate := range []func() *baseObject{
		allocatePlain[[1]unboxed], allocatePlain[[2]unboxed], allocatePlain[[3]unboxed], allocatePlain[[4]unboxed],
		allocatePlain[[5]unboxed], allocatePlain[[6]unboxed], allocatePlain[[7]unboxed], allocatePlain[[8]unboxed],
		allocatePlain[[9]unboxed], allocatePlain[[10]unboxed], allocatePlain[[11]unboxed], allocatePlain[[12]unboxed],
		allocatePlain[[14]unboxed], allocatePlain[[16]unboxed], allocatePlain[[18]unboxed], allocatePlain[[20]unboxed],
		allocatePlain[[22]unboxed], allocatePlain[[24]unboxed], allocatePlain[[26]unboxed], allocatePlain[[28]unboxed],
	} {
		for capacity := int(allocate().capacity); len(allocators) <= capacity; {
			allocators = append(allocators, allocate)
		}
	}
	return allocators
}()

// newPlainObject returns an ordinary object with room for capacity properties.
func (r *Runtime) newPlainObject(prototype *Object, capacity int) *baseObject {
	return r.allocateObject(r.bareShape(prototype), capacity)
}

// allocateObject is newPlainObject for a caller that fills the slots of the shape.
func (r *Runtime) allocateObject(s *shape, capacity int) *baseObject {
	var o *baseObject
	if capacity < len(plainAllocators) {
		o = plainAllocators[capacity]()
	} else {
		o = plainAllocators[0]()
		o.firstSlot, o.capacity = &make([]unboxed, capacity)[0], int32(capacity)
	}
	o.val.self, o.val.runtime = o, r
	o.shape, o.class, o.extensible = s, classObject, true
	return o
}

// plainShape returns that of an object with a layout, and Object.prototype.
func (r *Runtime) plainShape(l *layout) *shape { return r.plainHeirs.bare.with(l) }

// newShapedObject returns a plain object with the keys of a shared shape and their values.
func (r *Runtime) newShapedObject(s *shape, values ...unboxed) *Object {
	o := r.allocateObject(s, len(values))
	for i, v := range values {
		*o.slotAt(int32(i)) = v
	}
	return o.val
}

//goja:replace
func (r *Runtime) newBaseObject(proto *Object, class objectClass) *baseObject {
	o := r.newPlainObject(proto, 4)
	o.class = class
	return o
}

// adopt makes handle stand for self, which embeds o, as a new extensible object.
func (r *Runtime) adopt(handle *Object, self objectImpl, o *baseObject, class objectClass, prototype *Object) *Object {
	handle.self, handle.runtime = self, r
	o.val, o.class, o.shape, o.extensible = handle, class, r.bareShape(prototype), true
	return handle
}

// slot returns the property in slot i as getOwnProp methods do, or nil if i is negative or the property was deleted.
func (o *baseObject) slot(i int32) Value {
	if i < 0 {
		return nil
	}
	v := o.held(i)
	return joinProperty(v, o.shape.attributesOf(i))
}

// held returns what slot i holds, once that has been made: a value, an accessor's functions, or nothing.
func (o *baseObject) held(i int32) unboxed {
	if p := o.slotAt(i).property(); p != nil && p.lazy != nil {
		o.makeLazy(i, p)
		return o.held(i)
	}
	return *o.slotAt(i)
}

// makeLazy fills a slot. That may run built-in code, which may change the object, but no slot moves meanwhile.
func (o *baseObject) makeLazy(i int32, p *valueProperty) {
	if vm := o.val.runtime.vm; o.is(standard) {
		defer func(depth int) { vm.making, vm.makingDepth = vm.making-1, depth }(vm.makingDepth)
		vm.making, vm.makingDepth = vm.making+1, len(vm.callStack)
	}
	v, a := splitProperty(p.lazy(o.val))
	if o.slots()[i].property() != p {
		return
	}
	if o.isUndecided(i) && o.shape.attributesOf(i) != a { // which no cache has relied on
		o.useLayout(o.shape.asDictionary())
		o.shape.setAttributes(i, a)
	}
	o.setSlot(i, v)
}

// setSlot leaves the attributes as they are.
func (o *baseObject) setSlot(i int32, v unboxed) {
	if o.capacity == 0 {
		o.moveSlots(o.shape.count() + 1)
	}
	o.slots()[i] = v
}

// moveSlots gives the object new storage.
func (o *baseObject) moveSlots(capacity int32) {
	old := o.slots()
	slots := o.newSlots(capacity)
	if copy(slots, old); o.capacity > 0 {
		clear(old) // which may be in the object's own allocation
	}
	o.useSlots(o.shape.layout, slots)
	o.changed() // caches may point at the old slots
}

// newSlots returns storage that can take the place of the object's.
func (o *baseObject) newSlots(capacity int32) []unboxed {
	if !o.is(weakKey) {
		return make([]unboxed, capacity)
	}
	slots := make([]unboxed, capacity+1)
	slots[capacity] = *o.slotAt(o.capacity)
	return slots[:capacity:capacity]
}

// live returns i if that slot holds a property, and otherwise -1.
func (o *baseObject) live(i int32) int32 {
	if i >= 0 && o.slotAt(i).isEmpty() {
		return -1
	}
	return i
}

// growSlots makes room for one more property, which will give the object the layout next.
func (o *baseObject) growSlots(next *layout) {
	if count := o.shape.count(); count >= o.capacity {
		capacity := max(int32(next.likelySize()), count*3/2+1)
		if o.sharesSlots() && count > linearKeySearch {
			capacity = count + linearKeySearch // a standard object seldom gains much
		} else if next.dictionary {
			capacity = 2*count + 2
			o.val.runtime.reserveValues(int64(capacity))
		}
		o.moveSlots(capacity)
	}
}

// addSlot adds a property that the object lacks.
func (o *baseObject) addSlot(key propertyKey, v unboxed, a attributes, limit growth) {
	next, count := o.shape.layout, o.shape.count()
	if next.isDictionary() || o.is(standard) && kindOf(o.val) == plainKind { // no other object would share the layout
		next = next.asDictionary()
		o.growSlots(next) // first, since it may refuse
		next = o.val.runtime.vm.extend(next, key, a, limit)
	} else {
		next = o.val.runtime.vm.extend(next, key, a, limit)
		o.growSlots(next)
	}
	o.shape, *o.slotAt(count) = o.shape.with(next), v
	o.gainedKey()
}

// putSlot adds or replaces a property, without any check.
func (o *baseObject) putSlot(key propertyKey, v unboxed, a attributes) {
	o.noteSetUp(v, a)
	if i := o.live(o.shape.find(key)); i < 0 {
		o.addSlot(key, v, a, namedGrowth)
	} else {
		o.replaceSlot(i, v, a)
	}
}

// putProperty is putSlot for the form that getOwnProp methods return.
func (o *baseObject) putProperty(key propertyKey, property Value) {
	v, a := splitProperty(property)
	o.putSlot(key, v, a)
}

func (o *baseObject) replaceSlot(i int32, v unboxed, a attributes) {
	o.setSlot(i, v)
	o.setAttributes(i, a)
}

func (o *baseObject) removeSlot(i int32) {
	o.setSlot(i, unboxed{})
	o.changed()
	s := o.shape.asDictionary()
	o.useLayout(s)
	s.order = nil
	if key := s.key(i); i >= s.first && key.symbol == nil && key.isLong() {
		s.table.keys[i-s.first] = deletedKey
	}
	if s.deleted++; s.deleted > linearKeySearch && s.deleted > s.size/2 && o.val.runtime.vm.making == 0 {
		o.compact()
	}
}

// deletedKey takes the place of a long name that a dictionary has lost, which would otherwise stay alive.
var deletedKey = propertyKey{symbol: &Symbol{private: true}}

// compact gives a dictionary a new layout, without the slots that are empty.
func (o *baseObject) compact() {
	s, slots := o.shape, o.slots()
	defer clear(slots)
	o.useSlots((*layout)(nil).asDictionary(), o.newSlots(max(s.size-s.deleted, 1)))
	for i, v := range slots {
		if !v.isEmpty() {
			o.addSlot(s.key(int32(i)), v, s.listedAttributes(int32(i)), namedGrowth)
		}
	}
	o.changed()
}

// lazyProperty returns a slot that makes its property when first read. It can be shared between runtimes.
func lazyProperty(make func(owner *Object) Value) *valueProperty { return &valueProperty{lazy: make} }

// useLazySlots gives a new object a shared list of lazy properties.
func (o *baseObject) useLazySlots(l *layout, slots []unboxed) {
	o.shape, o.firstSlot, o.capacity = o.shape.with(l), unsafe.SliceData(slots), 0
}

//goja:replace
func (o *baseObject) _put(name unistring.String, v Value) { o.putProperty(propertyKey{name: name}, v) }

//goja:replace
func (o *baseObject) _putSym(s *Symbol, prop Value) { o.putProperty(propertyKey{symbol: s}, prop) }

//goja:replace
func (o *baseObject) _putProp(name unistring.String, v Value, writable, enumerable, configurable bool) Value {
	o.putSlot(propertyKey{name: name}, unbox(v), attributesFrom(writable, enumerable, configurable))
	return v
}

// initOrdinary makes self, which embeds o, a new extensible object of this realm.
func (r *Runtime) initOrdinary(self objectImpl, o *baseObject, proto *Object) *Object {
	return r.adopt(&Object{}, self, o, classObject, proto)
}

//goja:replace
func newBaseObjectObj(handle, prototype *Object, class objectClass) *baseObject {
	o := &baseObject{}
	handle.runtime.adopt(handle, o, o, class, prototype)
	return o
}
