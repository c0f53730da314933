package goja

import (
	"unsafe"

	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/internal/word"
)

// inlineCache says where objects of one implementation and shape have a property. Each instruction
// has one, which the interpreter tests itself. Those that meet many shapes also use the agent's sharedCache.
type inlineCache struct {
	// kind is the type word of the objects' objectImpl, whose data word then points to a baseObject. For a primitive, it is its tag.
	kind  uintptr
	shape *shape
	// An own property is in slot. Its target is nil and its guard the layout, so the entry serves any prototype.
	// Any other entry needs the very shape, and its guard is a validity of the prototype. For a read, target is
	// the slot of the inherited value. For a write, it is the shape that adding the property in slot gives.
	guard  unsafe.Pointer
	target unsafe.Pointer
	slot   int32

	// id stands for the key and the kind of access, in the shared cache. It is 0 until that is needed.
	id     uint32
	misses uint8
	// writable says whether a global variable is.
	writable bool
	visited  bool
}

func ownEntry(kind uintptr, o *baseObject, slot int32) inlineCache {
	return inlineCache{kind: kind, shape: o.shape, guard: unsafe.Pointer(o.shape.layout), slot: slot}
}

// additionEntry returns the entry for adding a key to an object of the shape before, which gives the shape after.
func additionEntry(kind uintptr, before, after *shape) inlineCache {
	return inlineCache{kind: kind, shape: before, guard: unsafe.Pointer(validityOf(before.prototype)), target: unsafe.Pointer(after), slot: before.count()}
}

// isCurrent reports whether the entry has a target that still holds.
func (c *inlineCache) isCurrent() bool { return c.target != nil && !(*validity)(c.guard).stale }

func (c *inlineCache) matches(kind uintptr, o *baseObject) bool {
	return c.kind == kind && (c.guard == unsafe.Pointer(o.shape.layout) || c.shape == o.shape && c.isCurrent())
}

// property returns what a read's entry finds on an object that matches it, or the empty value if that has been deleted.
func (c *inlineCache) property(o *baseObject) unboxed {
	if c.target != nil {
		return *(*unboxed)(c.target)
	}
	return o.held(c.slot)
}

// pointAt makes the entry lead to a slot of start or of a prototype of it. The slot must not be lazy.
func (c *inlineCache) pointAt(start *Object, holder *baseObject, slot int32) {
	if c.target = unsafe.Pointer(holder.slotAt(slot)); start != nil && holder.val == start {
		c.guard = unsafe.Pointer(slotsValidityOf(start))
	} else {
		c.guard = unsafe.Pointer(validityOf(start))
	}
}

// planRead returns the entry for reading key from o, if there can be one.
func planRead(o *Object, key propertyKey) (entry inlineCache, ok bool) {
	storage := ordinaryStorageFor(o, key)
	if storage == nil {
		return entry, false
	}
	if !storage.shape.isSettled() {
		storage.shape.searches++
	}
	if slot := storage.live(storage.shape.find(key)); slot >= 0 {
		if storage.isUndecided(slot) {
			storage.held(slot) // which may change anything
			return planRead(o, key)
		}
		return ownEntry(kindOf(o), storage, slot), true
	}
	if entry = (inlineCache{kind: kindOf(o), shape: storage.shape}); !storage.shape.isSettled() {
		return entry, false
	}
	holder, slot := searchChain(storage.shape.prototype, key)
	if holder == nil || storage.shape != entry.shape {
		return entry, false
	}
	entry.pointAt(storage.shape.prototype, holder, slot)
	return entry, true
}

// missed counts a miss, and reports whether the instruction's own cache should take the entry that serves it.
// One that keeps missing is seldom changed, since that costs more than it saves.
func (c *inlineCache) missed() bool {
	const eagerMisses, period = 8, 64
	if c.misses++; c.misses == eagerMisses+period {
		c.misses = eagerMisses
	}
	return c.misses <= eagerMisses && optimize.InlineCaches.Enabled()
}

// isWorthFilling is missed for a global variable or a primitive's method. Code that runs once has nothing watched for those.
func (c *inlineCache) isWorthFilling() bool {
	again := c.visited
	c.visited = true
	return again && optimize.InlineCaches.Enabled()
}

func (c *inlineCache) take(entry *inlineCache) {
	c.kind, c.shape, c.guard, c.target, c.slot = entry.kind, entry.shape, entry.guard, entry.target, entry.slot
}

// cached returns an entry for an access to o at a site, or nil.
func (vm *vm) cached(c *inlineCache, kind uintptr, o *baseObject) *inlineCache {
	if c.matches(kind, o) {
		return c
	}
	entry := vm.shared.find(c.id, kind, o)
	if entry != nil && c.missed() {
		c.take(entry)
	}
	return entry
}

// remember keeps a new entry of a site.
func (code *linkedCode) remember(site int32, how access, entry inlineCache) {
	c, vm := &code.caches[site], code.realm.vm
	if key := (propertyKey{name: code.sites[site]}); c.id == 0 && c.misses >= 2 && !key.isLong() {
		if id := vm.names.intern(key.name).id; id != 0 {
			c.id = accessID(knownKeyCount+id, how+code.access)
		}
	}
	vm.shared.add(c.id, entry)
	if c.missed() || c.shape == entry.shape && optimize.InlineCaches.Enabled() {
		c.take(&entry)
	}
}

// findProperty returns what a site's name finds on o: a value or a valueProperty. It is empty if only [[Get]] can tell.
func (code *linkedCode) findProperty(site int32, o *Object) unboxed {
	vm, storage := code.realm.vm, storageOf(o)
	if storage == nil {
		return unboxed{}
	}
	if entry := vm.cached(&code.caches[site], kindOf(o), storage); entry != nil {
		if property := entry.property(storage); !property.isEmpty() {
			return property
		}
	}
	entry, ok := planRead(o, propertyKey{name: code.sites[site]})
	if !ok {
		return unboxed{}
	}
	code.remember(site, toRead, entry)
	return entry.property(storage)
}

// findOnPrimitive is findProperty for a primitive whose wrapper would have the given prototype.
func (code *linkedCode) findOnPrimitive(site int32, primitive unboxed, prototype *Object) unboxed {
	c := &code.caches[site]
	if c.shape == nil || c.shape.prototype != prototype || !c.isCurrent() {
		holder, slot := searchChain(prototype, propertyKey{name: code.sites[site]})
		if holder == nil {
			return unboxed{}
		} else if !c.isWorthFilling() {
			return *holder.slotAt(slot)
		}
		c.shape = code.realm.bareShape(prototype)
		c.pointAt(prototype, holder, slot)
	}
	c.kind = uintptr(min(primitive.word, word.Tags))
	return *(*unboxed)(c.target)
}

// write overwrites or adds a property as the entry says, if the object allows it.
func (c *inlineCache) write(o *baseObject, v unboxed) bool {
	switch next := (*shape)(c.target); {
	case next == nil && o.slotAt(c.slot).isPlain():
	case next != nil && o.extensible && !o.watched:
		o.growSlots(next.layout)
		o.shape = next
	default:
		return false
	}
	*o.slotAt(c.slot) = v
	return true
}

// set is o.[[Set]](the site's name, v, o), except that it may return an inherited setter for the caller to call.
func (code *linkedCode) set(site int32, o *Object, v unboxed, throw bool) (setter *Object) {
	vm, name := code.realm.vm, code.sites[site]
	if storage := storageOf(o); storage != nil {
		if entry := vm.cached(&code.caches[site], kindOf(o), storage); entry != nil && entry.write(storage, v) {
			return nil
		}
	}
	storage, key := assignableStorage(o, name), propertyKey{name: name}
	if storage == nil {
		o.self.setOwnStr(name, v.box(), throw)
		return nil
	}
	if i := storage.live(storage.shape.findName(name)); i >= 0 {
		if p := storage.held(i).property(); p != nil && p.setterFunc != nil {
			return p.setterFunc
		} else if storage.isWritable(i) {
			code.remember(site, toWrite, ownEntry(kindOf(o), storage, i))
		}
	} else if holder, i := searchChain(storage.shape.prototype, key); holder != nil && !storage.hasOwnPropertyStr(name) {
		if p := holder.slotAt(i).property(); p != nil && p.setterFunc != nil {
			return p.setterFunc
		} else if storage.extensible && (holder == absent || holder.isWritable(i)) {
			code.addAndRemember(site, toWrite, o, storage, v)
			return nil
		}
	}
	storage.setKey(key, v.box(), throw, namedGrowth)
	return nil
}

// define is CreateDataPropertyOrThrow(o, the site's name, v).
func (code *linkedCode) define(site int32, o *Object, v unboxed) {
	name := code.sites[site]
	if storage := storageOf(o); storage != nil {
		if entry := code.realm.vm.cached(&code.caches[site], kindOf(o), storage); entry != nil && entry.write(storage, v) {
			return
		}
	}
	if storage := assignableStorage(o, name); storage != nil {
		i := storage.live(storage.shape.findName(name))
		if i < 0 && storage.extensible {
			code.addAndRemember(site, toDefine, o, storage, v)
			return
		}
		// A plain value has the attributes already, as after the spread in {...o, key: v}.
		if i >= 0 && storage.shape.attributesOf(i) == 0 {
			*storage.slotAt(i) = v
			return
		}
	}
	createDataPropertyOrThrow(o, stringValueFromRaw(name), v.box())
}

func (code *linkedCode) addAndRemember(site int32, how access, o *Object, storage *baseObject, v unboxed) {
	before, shapes := storage.shape, storage.shape.heirs.count
	storage.addSlot(propertyKey{name: code.sites[site]}, v, 0, namedGrowth)
	// Many a prototype has one heir, so the first object to have a shape is not remembered.
	if !storage.shape.dictionary && storage.shape.heirs.count == shapes {
		code.remember(site, how, additionEntry(kindOf(o), before, storage.shape))
	}
}
