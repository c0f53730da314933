package goja

import (
	"unsafe"

	"github.com/dop251/goja/internal/word"
	"github.com/dop251/goja/unistring"
)

// Object is a JavaScript object. It belongs to the runtime that made it.
//
//goja:replace
type Object struct {
	self    objectImpl
	runtime *Runtime
}

// baseObject is an ordinary object, and the start of almost every other kind. With its Object, it takes 64 bytes.
//
//goja:replace
type baseObject struct {
	shape *shape
	// firstSlot begins as many slots as the shape has keys, with room for capacity.
	// If that is 0, any slots are a list of lazy properties that other objects share.
	firstSlot *unboxed
	prototype *Object
	val       *Object
	capacity  int32
	class     objectClass

	extensible bool
	// watched is set once an inline cache depends on which keys this prototype has.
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

// useSlots gives a new object a shape and its own storage, whose capacity may be more than the shape needs.
func (o *baseObject) useSlots(s *shape, slots []unboxed) {
	o.shape, o.firstSlot, o.capacity = s, unsafe.SliceData(slots), int32(cap(slots))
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
	var o *baseObject
	if capacity < len(plainAllocators) {
		o = plainAllocators[capacity]()
	} else {
		o = plainAllocators[0]()
		o.useSlots(nil, make([]unboxed, capacity))
	}
	o.val.self, o.val.runtime = o, r
	o.class, o.prototype, o.extensible = classObject, prototype, true
	return o
}

// newShapedObject returns a plain object with the keys of a shared shape and their values.
func (r *Runtime) newShapedObject(s *shape, values ...unboxed) *Object {
	o := r.newPlainObject(r.global.ObjectPrototype, len(values))
	o.shape = s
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
	o.val, o.class, o.prototype, o.extensible = handle, class, prototype, true
	return handle
}

// slot returns the property in slot i, or nil if i is negative or the property was deleted.
func (o *baseObject) slot(i int32) Value {
	if i < 0 {
		return nil
	}
	v := *o.slotAt(i)
	if v.word != word.Property {
		return v.box()
	}
	if p := (*valueProperty)(v.ref); p.lazy != nil {
		return o.makeLazy(i, p)
	}
	return (*valueProperty)(v.ref)
}

// makeLazy fills a slot. That may run built-in code, which may change the object, but no slot moves meanwhile.
func (o *baseObject) makeLazy(i int32, p *valueProperty) Value {
	if vm := o.val.runtime.vm; o.is(standard) {
		defer func(depth int) { vm.making, vm.makingDepth = vm.making-1, depth }(vm.makingDepth)
		vm.making, vm.makingDepth = vm.making+1, len(vm.callStack)
	}
	v := p.lazy(o.val)
	switch now := o.slots()[i]; {
	case now.property() == p:
		o.setSlot(i, v)
	case !now.isEmpty():
		return o.slot(i)
	}
	return v
}

func (o *baseObject) setSlot(i int32, v Value) {
	if o.capacity == 0 {
		o.moveSlots(o.shape.count() + 1)
	}
	o.slots()[i] = unbox(v)
}

// moveSlots gives the object new storage.
func (o *baseObject) moveSlots(capacity int32) {
	old := o.slots()
	slots := o.newSlots(capacity)
	if copy(slots, old); o.capacity > 0 {
		clear(old) // which may be in the object's own allocation
	}
	o.useSlots(o.shape, slots)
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

// changed invalidates every inline cache that may rely on this object as a prototype or as the global object.
func (o *baseObject) changed() {
	if o.watched {
		o.val.runtime.vm.epochs.advanceAll()
	}
}

// changedKey is changed for the caches of one key.
func (o *baseObject) changedKey(key propertyKey) {
	if o.watched {
		o.val.runtime.vm.epochs.advance(key)
	}
}

// growSlots makes room for one more property, which will give the object the shape next.
func (o *baseObject) growSlots(next *shape) {
	if count := o.shape.count(); count >= o.capacity {
		capacity := max(int32(next.likelySize()), count*3/2+1)
		if o.sharesSlots() && count > linearKeySearch {
			capacity = count + linearKeySearch // a standard object seldom gains much
		} else if next.dictionary {
			capacity = 2*count + 2
			o.val.runtime.reserveValues(int64(capacity))
		}
		o.moveSlots(capacity)
		o.changed() // caches may point at the old slots
	}
}

// addSlot adds a property that the object lacks.
func (o *baseObject) addSlot(key propertyKey, v unboxed, limit growth) {
	next, count := o.shape, o.shape.count()
	if next.isDictionary() {
		o.growSlots(next) // first, since it may refuse
		next = o.val.runtime.vm.extend(next, key, limit)
	} else {
		next = o.val.runtime.vm.extend(next, key, limit)
		o.growSlots(next)
	}
	o.shape, *o.slotAt(count) = next, v
	o.changedKey(key)
}

// putSlot adds or replaces a property, without any check.
func (o *baseObject) putSlot(key propertyKey, v Value) {
	o.noteSetUp(v)
	if i := o.live(o.shape.find(key)); i < 0 {
		o.addSlot(key, unbox(v), namedGrowth)
	} else {
		o.setSlot(i, v)
		o.changedKey(key)
	}
}

func (o *baseObject) removeSlot(i int32) {
	o.setSlot(i, nil)
	o.changedKey(o.shape.key(i))
	s := o.shape.asDictionary()
	o.shape, s.order = s, nil
	if key := s.key(i); i >= s.first && key.symbol == nil && key.isLong() {
		s.table.keys[i-s.first] = deletedKey
	}
	if s.deleted++; s.deleted > linearKeySearch && s.deleted > s.size/2 && o.val.runtime.vm.making == 0 {
		o.compact()
	}
}

// deletedKey takes the place of a long name that a dictionary has lost, which would otherwise stay alive.
var deletedKey = propertyKey{symbol: &Symbol{private: true}}

// compact gives a dictionary a new shape, without the slots that are nil.
func (o *baseObject) compact() {
	s, slots := o.shape, o.slots()
	defer clear(slots)
	o.useSlots((*shape)(nil).asDictionary(), o.newSlots(max(s.size-s.deleted, 1)))
	for i, v := range slots {
		if !v.isEmpty() {
			o.addSlot(s.key(int32(i)), v, namedGrowth)
		}
	}
	o.changed()
}

// lazyProperty returns a slot that makes its property when first read. It can be shared between runtimes.
func lazyProperty(make func(owner *Object) Value) *valueProperty { return &valueProperty{lazy: make} }

// useLazySlots gives a new object a shared list of lazy properties.
func (o *baseObject) useLazySlots(s *shape, slots []unboxed) {
	o.shape, o.firstSlot, o.capacity = s, unsafe.SliceData(slots), 0
}

//goja:replace
func (o *baseObject) _put(name unistring.String, v Value) { o.putSlot(propertyKey{name: name}, v) }

//goja:replace
func (o *baseObject) _putSym(s *Symbol, prop Value) { o.putSlot(propertyKey{symbol: s}, prop) }

// putLazyMember adds or replaces a string-keyed property of an existing object,
// without creating its value if the object can hold lazy ones.
func putLazyMember(object *Object, m *Member) {
	if o := ordinaryStorage(object, m.name); o != nil && o.extensible {
		o._put(m.name, lazyProperty(func(owner *Object) Value { return m.property(owner.runtime) }))
		return
	}
	property := m.property(object.runtime)
	descriptor := PropertyDescriptor{Value: property, Writable: FLAG_TRUE, Enumerable: FLAG_TRUE, Configurable: FLAG_TRUE}
	if p, ok := property.(*valueProperty); ok {
		descriptor.Value, descriptor.Enumerable = p.value, ToFlag(p.enumerable)
		if p.accessor {
			descriptor.Getter, descriptor.Writable = p.getterFunc, FLAG_NOT_SET
		}
		if p.setterFunc != nil {
			descriptor.Setter = p.setterFunc
		}
	}
	object.self.defineOwnPropertyStr(m.name, descriptor, false)
}

// initOrdinary makes self, which embeds o, a new extensible object of this realm.
func (r *Runtime) initOrdinary(self objectImpl, o *baseObject, proto *Object) *Object {
	o.class = classObject
	o.val = &Object{runtime: r, self: self}
	o.prototype = proto
	o.extensible = true
	o.init()
	return o.val
}
