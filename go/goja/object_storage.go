package goja

import (
	"slices"
	"unsafe"

	"github.com/dop251/goja/unistring"
)

// baseObject is an ordinary object, and the start of almost every other kind.
//
//goja:replace
type baseObject struct {
	shape     *shape
	slots     []Value
	prototype *Object
	val       *Object
	class     string

	extensible bool
	// sharesSlots is set while slots is a template's list of lazy properties.
	sharesSlots bool
	// watched is set once an inline cache depends on which keys this prototype has.
	watched bool
	// standard is set for the global object and the built-in constructors, prototypes and namespaces.
	// Altered is set once one of them, the global object aside, differs from its originals.
	standard, altered bool
	// The flags of an array are here, where they take no room.
	arrayFlags
}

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
	p.val, p.slots = &p.handle, unsafe.Slice((*Value)(unsafe.Pointer(&p.inline)), int(unsafe.Sizeof(p.inline))/valueSize)[:0]
	return &p.baseObject
}

// plainAllocators holds, for each small capacity, the allocator that fills the smallest of Go's size classes that will do.
var plainAllocators = func() (allocators []func() *baseObject) {
	for _, allocate := range []func() *baseObject{
		allocatePlain[[1]Value], allocatePlain[[2]Value], allocatePlain[[3]Value], allocatePlain[[4]Value], allocatePlain[[5]Value],
		allocatePlain[[6]Value], allocatePlain[[7]Value], allocatePlain[[8]Value], allocatePlain[[9]Value], allocatePlain[[11]Value],
		allocatePlain[[13]Value], allocatePlain[[15]Value], allocatePlain[[17]Value], allocatePlain[[21]Value], allocatePlain[[25]Value],
	} {
		for capacity := cap(allocate().slots); len(allocators) <= capacity; {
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
		o.slots = make([]Value, 0, capacity)
	}
	o.val.self, o.val.runtime = o, r
	o.class, o.prototype, o.extensible = classObject, prototype, true
	return o
}

// newShapedObject returns a plain object with the keys of a shared shape and their values.
func (r *Runtime) newShapedObject(s *shape, values ...Value) *Object {
	o := r.newPlainObject(r.global.ObjectPrototype, len(values))
	o.shape, o.slots = s, o.slots[:len(values)]
	copy(o.slots, values)
	return o.val
}

//goja:replace
func (r *Runtime) newBaseObject(proto *Object, class string) *baseObject {
	o := r.newPlainObject(proto, 4)
	o.class = class
	return o
}

// adopt makes handle stand for self, which embeds o, as a new extensible object.
func (r *Runtime) adopt(handle *Object, self objectImpl, o *baseObject, class string, prototype *Object) *Object {
	handle.self, handle.runtime = self, r
	o.val, o.class, o.prototype, o.extensible = handle, class, prototype, true
	return handle
}

// slot returns the property in slot i, or nil if i is negative or the property was deleted.
func (o *baseObject) slot(i int32) Value {
	if i < 0 {
		return nil
	}
	v := o.slots[i]
	if p, ok := v.(*valueProperty); ok && p.lazy != nil {
		return o.makeLazy(i, p)
	}
	return v
}

// makeLazy fills a slot. That may run built-in code, which may change the object, but no slot moves meanwhile.
func (o *baseObject) makeLazy(i int32, p *valueProperty) Value {
	if vm := o.val.runtime.vm; o.standard {
		defer func(depth int) { vm.making, vm.makingDepth = vm.making-1, depth }(vm.makingDepth)
		vm.making, vm.makingDepth = vm.making+1, len(vm.callStack)
	}
	v := p.lazy(o.val)
	switch now := o.slots[i]; now {
	case Value(p):
		o.setSlot(i, v)
	case nil:
	default:
		return o.slot(i)
	}
	return v
}

func (o *baseObject) setSlot(i int32, v Value) {
	o.unshareSlots()
	o.slots[i] = v
}

func (o *baseObject) unshareSlots() {
	if o.sharesSlots {
		o.slots, o.sharesSlots = append(make([]Value, 0, len(o.slots)+2), o.slots...), false
	}
}

// live returns i if that slot holds a property, and otherwise -1.
func (o *baseObject) live(i int32) int32 {
	if i >= 0 && o.slots[i] == nil {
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
	if o.sharesSlots || len(o.slots) == cap(o.slots) {
		capacity := max(next.likelySize(), len(o.slots)*3/2+1)
		if next.dictionary {
			capacity = 2*len(o.slots) + 2
			o.val.runtime.reserveValues(int64(capacity))
		}
		o.slots, o.sharesSlots = append(make([]Value, 0, capacity), o.slots...), false
		o.changed() // caches may point at the old slots
	}
}

// addSlot adds a property that the object lacks.
func (o *baseObject) addSlot(key propertyKey, v Value, limit growth) {
	if o.shape.isDictionary() {
		o.growSlots(o.shape) // first, since it may refuse
	}
	next := o.val.runtime.vm.extend(o.shape, key, limit)
	o.growSlots(next)
	o.shape, o.slots = next, append(o.slots, v)
	o.changedKey(key)
}

// putSlot adds or replaces a property, without any check.
func (o *baseObject) putSlot(key propertyKey, v Value) {
	o.noteSetUp(v)
	if i := o.live(o.shape.find(key)); i < 0 {
		o.addSlot(key, v, namedGrowth)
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
		delete(s.table.names, key.name)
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
	s, slots := o.shape, o.slots
	o.shape, o.slots = (*shape)(nil).asDictionary(), make([]Value, 0, s.size-s.deleted)
	for i, v := range slots {
		if v != nil {
			o.addSlot(s.key(int32(i)), v, namedGrowth)
		}
	}
	o.changed()
}

// lazyProperty returns a slot that makes its property when first read. It can be shared between runtimes.
func lazyProperty(make func(owner *Object) Value) Value { return &valueProperty{lazy: make} }

// useLazySlots gives a new object a shared list of lazy properties.
func (o *baseObject) useLazySlots(s *shape, slots []Value) {
	o.shape, o.slots, o.sharesSlots = s, slices.Clip(slots), true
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
