package goja

import (
	"unsafe"

	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/unistring"
)

// cacheEntry says where objects of one implementation and shape have a property.
type cacheEntry struct {
	// kind is the type word of the objects' objectImpl, whose data word then points to a baseObject.
	kind  uintptr
	shape *shape
	slot  int32
	// An entry that depends on the prototype chain holds while the object has this
	// prototype and no watched object has changed since this epoch.
	epoch     uint64
	prototype *Object
	// holder has the property, if that is not the object itself.
	holder *baseObject
	// next is the shape that the object takes, if the entry adds the property.
	next *shape
}

// inlineCache belongs to one instruction. The interpreter tests the first entry itself.
type inlineCache struct {
	cacheEntry
	others *otherEntries
}

type otherEntries struct {
	entries [7]cacheEntry
	used    uint8
	victim  uint8
}

// absent stands in as the holder of a property that no object of the chain has.
var absent = &baseObject{slots: []Value{valueUndefined{}}}

func kindOf(o *Object) uintptr { return (*interfaceWords)(unsafe.Pointer(&o.self)).kind }

// assumeStorage is only valid once kindOf(o) has matched a cache entry.
func assumeStorage(o *Object) *baseObject {
	return (*baseObject)((*interfaceWords)(unsafe.Pointer(&o.self)).data)
}

// ordinaryObject is implemented by the generic types that ordinaryStorage cannot list.
type ordinaryObject interface{ isOrdinary() }

func (*slotObject[T]) isOrdinary() {}

// ordinaryStorage returns o's slots if o treats name, which is no number, as an ordinary object does.
func ordinaryStorage(o *Object, name unistring.String) *baseObject {
	switch self := o.self.(type) {
	case *baseObject:
		if self.altered && self.hides(name) {
			return nil
		}
		return self
	case *arrayObject, *templatedArrayObject, *stringObject:
		if name == "length" {
			return nil
		}
	case *scriptFunction:
		if isLegacyName(name) {
			return nil
		}
	case *typedArrayObject:
		if _, isNumeric := canonicalNumericIndex(name); isNumeric {
			return nil
		}
	case *errorObject:
		if name == propNameStack {
			return nil
		}
	case *regexpObject, *nativeFuncObject, *boundFuncObject, *primitiveValueObject, *argumentsObject,
		*mapObject, *setObject, *weakMapObject, *weakSetObject, *dateObject, *Promise, *generatorObject, *asyncGeneratorObject,
		*arrayBufferObject, *dataViewObject, *arrayIterObject, *mapIterObject, *setIterObject, ordinaryObject:
	default:
		return nil
	}
	if storage := o.self.storage(); storage == assumeStorage(o) && (!storage.altered || !storage.hides(name)) {
		return storage
	}
	return nil
}

// assignableStorage is ordinaryStorage for writing. A regular expression takes note of the properties it gains.
func assignableStorage(o *Object, name unistring.String) *baseObject {
	if _, ok := o.self.(*regexpObject); ok && name != "lastIndex" {
		return nil
	}
	storage := ordinaryStorage(o, name)
	if storage != nil && storage.standard {
		storage.keepOriginal(propertyKey{name: name})
	}
	return storage
}

func (e *cacheEntry) matches(o *Object, epoch uint64) bool {
	if e.kind != kindOf(o) {
		return false
	}
	storage := assumeStorage(o)
	return e.shape == storage.shape && (e.epoch == 0 || e.epoch == epoch && e.prototype == storage.prototype)
}

func (c *inlineCache) find(o *Object, epoch uint64) *cacheEntry {
	if c.matches(o, epoch) {
		return &c.cacheEntry
	}
	if others := c.others; others != nil {
		for i := range others.entries[:others.used] {
			if e := &others.entries[i]; e.matches(o, epoch) {
				return e
			}
		}
	}
	return nil
}

// remember makes e the first entry. The entry it displaces is kept unless it is out of date.
func (c *inlineCache) remember(e cacheEntry, epoch uint64) {
	if !optimize.InlineCaches.Enabled() {
		return
	}
	if c.kind != 0 && (c.epoch == 0 || c.epoch == epoch) && !c.shape.isDictionary() {
		if c.others == nil {
			c.others = &otherEntries{}
		}
		others := c.others
		others.entries[others.victim] = c.cacheEntry
		others.victim++
		others.used = max(others.used, others.victim)
		others.victim %= uint8(len(others.entries))
	}
	c.cacheEntry = e
}

// searchPrototypes finds name in the prototypes of o and watches them. It returns nil if one is exotic.
func searchPrototypes(o *baseObject, name unistring.String) (holder *baseObject, slot int32) {
	for o.prototype != nil {
		if o = ordinaryStorage(o.prototype, name); o == nil {
			return nil, 0
		}
		o.watched = true
		if i := o.live(o.shape.findName(name)); i >= 0 {
			return o, i
		}
	}
	return absent, 0
}

// cachedGet is o.[[Get]](name, receiver).
func (vm *vm) cachedGet(c *inlineCache, o *Object, name unistring.String, receiver Value) Value {
	if e := c.find(o, vm.epoch); e != nil {
		holder := e.holder
		if holder == nil {
			holder = assumeStorage(o)
		}
		if property := holder.slot(e.slot); property != nil {
			return readProperty(property, receiver)
		}
	}
	storage := ordinaryStorage(o, name)
	if storage == nil {
		return nilSafe(o.self.getStr(name, receiver))
	}
	e := cacheEntry{kind: kindOf(o), shape: storage.shape, slot: storage.live(storage.shape.findName(name))}
	holder := storage
	if e.slot < 0 {
		// A dictionary may gain the key without changing its shape.
		if storage.shape.isDictionary() {
			return nilSafe(storage.getStr(name, receiver))
		}
		if holder, e.slot = searchPrototypes(storage, name); holder == nil {
			return nilSafe(storage.getStr(name, receiver))
		}
		e.holder, e.prototype, e.epoch = holder, storage.prototype, vm.epoch
	}
	c.remember(e, vm.epoch)
	return readProperty(holder.slot(e.slot), receiver)
}

// addCached adds a property as entry e says, if the object allows it.
func (e *cacheEntry) addCached(o *baseObject, v Value) bool {
	if e.next == nil || !o.extensible || o.watched {
		return false
	}
	o.unshareSlots()
	o.shape, o.slots = e.next, append(o.slots, v)
	return true
}

// cachedSet is o.[[Set]](name, v, o).
func (vm *vm) cachedSet(c *inlineCache, o *Object, name unistring.String, v Value, throw bool) {
	if e := c.find(o, vm.epoch); e != nil {
		storage := assumeStorage(o)
		if e.addCached(storage, v) {
			return
		}
		if e.next == nil {
			switch p := storage.slots[e.slot].(type) {
			case nil:
			case *valueProperty:
				if p.writable {
					p.value = v
					return
				}
			default:
				storage.slots[e.slot] = v
				return
			}
		}
		o.self.setOwnStr(name, v, throw)
		return
	}
	storage := assignableStorage(o, name)
	if storage == nil {
		o.self.setOwnStr(name, v, throw)
		return
	}
	if i := storage.live(storage.shape.findName(name)); i >= 0 {
		c.remember(cacheEntry{kind: kindOf(o), shape: storage.shape, slot: i}, vm.epoch)
	} else if holder, i := searchPrototypes(storage, name); holder != nil && storage.extensible {
		// Only a plain value is sure to stay writable: freezing changes the other kinds in place.
		if _, special := holder.slot(i).(*valueProperty); !special {
			vm.addAndRemember(c, o, storage, name, v, vm.epoch)
			return
		}
	}
	storage.setKey(propertyKey{name: name}, v, throw, namedGrowth)
}

// cachedDefine is CreateDataPropertyOrThrow(o, name, v).
func (vm *vm) cachedDefine(c *inlineCache, o *Object, name unistring.String, v Value) {
	if e := c.find(o, vm.epoch); e != nil && e.addCached(assumeStorage(o), v) {
		return
	}
	if storage := assignableStorage(o, name); storage != nil {
		i := storage.live(storage.shape.findName(name))
		if i < 0 && storage.extensible {
			vm.addAndRemember(c, o, storage, name, v, 0)
			return
		}
		// A plain value has the attributes already, as after the spread in {...o, key: v}.
		if _, special := storage.slot(i).(*valueProperty); i >= 0 && !special {
			storage.setSlot(i, v)
			return
		}
	}
	createDataPropertyOrThrow(o, stringValueFromRaw(name), v)
}

func (vm *vm) addAndRemember(c *inlineCache, o *Object, storage *baseObject, name unistring.String, v Value, epoch uint64) {
	before := storage.shape
	storage.addSlot(propertyKey{name: name}, v, namedGrowth)
	if !storage.shape.dictionary {
		c.remember(cacheEntry{kind: kindOf(o), shape: before, next: storage.shape, prototype: storage.prototype, epoch: epoch}, vm.epoch)
	}
}
