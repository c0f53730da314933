package goja

import (
	"slices"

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

// newPlainObject returns an ordinary object with room for about capacity properties.
func (r *Runtime) newPlainObject(prototype *Object, capacity int) *baseObject {
	var o *baseObject
	switch {
	case capacity <= 2:
		p := &plainObject[[2]Value]{}
		o, p.val, p.slots = &p.baseObject, &p.handle, p.inline[:0]
	case capacity <= 4:
		p := &plainObject[[4]Value]{}
		o, p.val, p.slots = &p.baseObject, &p.handle, p.inline[:0]
	case capacity <= 6:
		p := &plainObject[[6]Value]{}
		o, p.val, p.slots = &p.baseObject, &p.handle, p.inline[:0]
	case capacity <= 9:
		p := &plainObject[[9]Value]{}
		o, p.val, p.slots = &p.baseObject, &p.handle, p.inline[:0]
	default:
		p := &plainObject[struct{}]{}
		o, p.val, p.slots = &p.baseObject, &p.handle, make([]Value, 0, capacity)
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

var arrayShape = frozenShapeOf("length")

// inlineArray is an array in one allocation with its handle and, if it is short, its elements.
type inlineArray[Elements any] struct {
	handle   Object
	elements Elements
	arrayObject
	lengthSlot [1]Value
}

func (a *inlineArray[Elements]) init(r *Runtime, prototype *Object) *arrayObject {
	r.adopt(&a.handle, &a.arrayObject, &a.baseObject, classArray, prototype)
	a.lengthProp.writable, a.lengthSlot[0] = true, &a.lengthProp
	a.shape, a.slots = arrayShape, a.lengthSlot[:]
	return &a.arrayObject
}

//goja:replace
func (r *Runtime) newArray(prototype *Object) *arrayObject {
	return new(inlineArray[struct{}]).init(r, prototype)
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

// changed invalidates the inline caches that rely on this object as a prototype.
func (o *baseObject) changed() {
	if o.watched {
		o.val.runtime.vm.epoch++
	}
}

// addSlot adds a property that the object lacks.
func (o *baseObject) addSlot(key propertyKey, v Value, limit growth) {
	o.unshareSlots()
	o.shape, o.slots = o.val.runtime.vm.extend(o.shape, key, limit), append(o.slots, v)
	o.changed()
}

// putSlot adds or replaces a property, without any check.
func (o *baseObject) putSlot(key propertyKey, v Value) {
	o.noteSetUp(v)
	if i := o.live(o.shape.find(key)); i < 0 {
		o.addSlot(key, v, namedGrowth)
	} else {
		o.setSlot(i, v)
		o.changed()
	}
}

func (o *baseObject) removeSlot(i int32) {
	o.setSlot(i, nil)
	o.changed()
	s := o.shape.asDictionary()
	o.shape = s
	if s.deleted++; s.deleted <= linearKeySearch || s.deleted <= s.size/2 || o.val.runtime.vm.making > 0 {
		return
	}
	slots := o.slots
	o.shape, o.slots = (*shape)(nil).asDictionary(), make([]Value, 0, s.size-s.deleted)
	for i, v := range slots {
		if v != nil {
			o.addSlot(s.key(int32(i)), v, namedGrowth)
		}
	}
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
