package goja

import (
	"unsafe"

	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/internal/word"
	"github.com/dop251/goja/unistring"
)

// inlineCache says where objects of one implementation and shape have a property. Each instruction
// has one, which the interpreter tests itself. Those that meet many shapes also use the agent's sharedCache.
type inlineCache struct {
	// kind is the type word of the objects' objectImpl, whose data word then points to a baseObject. For a primitive, it is its tag.
	kind  uintptr
	shape *shape
	// target is nil for an own property, which is in slot. Otherwise the entry holds while the object has this
	// prototype and the key's bucket this epoch. For a read, target is the address of the inherited value, and
	// slot says whether that begins a valueProperty. For a write, it is the shape that adding the property in slot gives.
	prototype *Object
	target    unsafe.Pointer
	epoch     uint32
	slot      int32

	// id stands for the key and the kind of access, in the shared cache. It is 0 until that is needed.
	id     uint32
	bucket uint8
	misses uint8
}

// The values of slot where there is a target.
const (
	plainTarget = -1 - iota
	propertyTarget
)

// epochs counts the changes to prototypes and global objects, which no shape shows. Keys fall into
// buckets, so that a change makes few caches stale but those of its own key. No count is 0.
type epochs struct {
	ofBucket [epochBuckets]uint32
	// ofIndices is the count for array indices.
	ofIndices uint32
}

const epochBuckets = 32

var firstEpochs = func() (e epochs) {
	e.advanceAll()
	return e
}()

func (k propertyKey) bucket() uint8 {
	if k.symbol != nil {
		return uint8(uintptr(unsafe.Pointer(k.symbol)) >> 5 % epochBuckets)
	}
	if k.name == "" {
		return 0
	}
	return (uint8(len(k.name)) + 5*k.name[0] + 3*k.name[len(k.name)/2] + k.name[len(k.name)-1]) % epochBuckets
}

func advance(count *uint32) { *count = max(*count+1, 1) }

func (e *epochs) advance(key propertyKey) {
	if key.isIndex() {
		advance(&e.ofIndices)
	}
	advance(&e.ofBucket[key.bucket()])
}

func (e *epochs) advanceAll() {
	advance(&e.ofIndices)
	for i := range e.ofBucket {
		advance(&e.ofBucket[i])
	}
}

func (c *inlineCache) isCurrent(vm *vm) bool {
	return c.epoch == vm.epochs.ofBucket[c.bucket%epochBuckets]
}

func (c *inlineCache) matches(vm *vm, kind uintptr, o *baseObject) bool {
	return c.kind == kind && c.shape == o.shape && (c.target == nil || c.prototype == o.prototype && c.isCurrent(vm))
}

// property returns what a read's entry finds on an object that matches it, or the empty value if that has been deleted.
func (c *inlineCache) property(o *baseObject) unboxed {
	if c.target != nil {
		return c.inherited()
	}
	if p := o.slotAt(c.slot).property(); p != nil && p.lazy != nil {
		return unbox(o.slot(c.slot))
	}
	return *o.slotAt(c.slot)
}

func (c *inlineCache) inherited() unboxed {
	if c.slot == propertyTarget {
		return (*valueProperty)(c.target).unboxed()
	}
	return *(*unboxed)(c.target)
}

// pointAt makes the entry lead to a slot of a watched object. The slot must not be lazy.
func (c *inlineCache) pointAt(vm *vm, key propertyKey, holder *baseObject, slot int32) {
	c.target, c.slot = unsafe.Pointer(holder.slotAt(slot)), plainTarget
	if p := holder.slotAt(slot).property(); p != nil {
		c.target, c.slot = unsafe.Pointer(&p.value), propertyTarget
	}
	c.bucket = key.bucket()
	c.epoch = vm.epochs.ofBucket[c.bucket]
}

// absent stands in as the holder of a property that no object of the chain has.
var absent = &baseObject{firstSlot: &unboxed{word: word.Undefined}}

// ordinaryObject is implemented by the types that ordinaryStorage cannot list.
type ordinaryObject interface{ isOrdinary() }

func (*slotObject[T]) isOrdinary() {}

// ordinaryStorage returns o's slots if o treats name, which is no number, as an ordinary object does.
func ordinaryStorage(o *Object, name unistring.String) *baseObject {
	return ordinaryStorageFor(o, propertyKey{name: name})
}

func ordinaryStorageFor(o *Object, key propertyKey) *baseObject {
	switch o.self.(type) {
	case *arrayObject, *sparseArrayObject, *templatedArrayObject, *stringObject:
		if key.name == "length" {
			return nil
		}
	case *scriptFunction:
		if isLegacyName(key.name) {
			return nil
		}
	case *typedArrayObject:
		if _, isNumeric := canonicalNumericIndex(key.name); isNumeric {
			return nil
		}
	case *errorObject:
		if key.name == propNameStack {
			return nil
		}
	case *baseObject, *regexpObject, *nativeFuncObject, *boundFuncObject, *primitiveValueObject, *argumentsObject,
		*mapObject, *setObject, *weakMapObject, *weakSetObject, *dateObject, *Promise, *generatorObject, *asyncGeneratorObject,
		*arrayBufferObject, *dataViewObject, *arrayIterObject, *mapIterObject, *setIterObject, *iteratorNextFunction, ordinaryObject:
	default:
		return nil
	}
	if storage := storageOf(o); storage == assumeStorage(o) && (!storage.is(altered) || !storage.hides(key)) {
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
	if storage != nil && storage.is(standard) {
		storage.keepOriginal(propertyKey{name: name})
	}
	return storage
}

// searchChain finds key in o or its prototypes, and watches them. It returns nil if one is exotic.
func searchChain(o *Object, key propertyKey) (holder *baseObject, slot int32) {
	for ; o != nil; o = holder.prototype {
		if holder = ordinaryStorageFor(o, key); holder == nil {
			return nil, 0
		}
		holder.watched = true
		if slot = holder.live(holder.shape.find(key)); slot >= 0 {
			if p := holder.slotAt(slot).property(); p != nil && p.lazy != nil {
				holder.slot(slot) // which may change anything
				return searchChain(o, key)
			}
			return holder, slot
		}
	}
	return absent, 0
}

// planRead returns the entry for reading key from o, if there can be one.
func (vm *vm) planRead(o *Object, key propertyKey) (entry inlineCache, ok bool) {
	storage := ordinaryStorageFor(o, key)
	if storage == nil {
		return entry, false
	}
	if !storage.shape.isSettled() {
		storage.shape.searches++
	}
	entry = inlineCache{kind: kindOf(o), shape: storage.shape, slot: storage.live(storage.shape.find(key))}
	if entry.slot >= 0 {
		return entry, true
	}
	if !storage.shape.isSettled() {
		return entry, false
	}
	entry.prototype = storage.prototype
	holder, slot := searchChain(storage.prototype, key)
	if holder != nil {
		entry.pointAt(vm, key, holder, slot)
	}
	return entry, holder != nil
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

func (c *inlineCache) take(entry *inlineCache) {
	c.kind, c.shape, c.prototype, c.target = entry.kind, entry.shape, entry.prototype, entry.target
	c.epoch, c.slot, c.bucket = entry.epoch, entry.slot, entry.bucket
}

// cached returns an entry for an access to o at a site, or nil.
func (vm *vm) cached(c *inlineCache, kind uintptr, o *baseObject) *inlineCache {
	if c.matches(vm, kind, o) {
		return c
	}
	entry := vm.shared.find(vm, c.id, kind, o)
	if entry != nil && c.missed() {
		c.take(entry)
	}
	return entry
}

// remember keeps a new entry of a site for o, which has not been changed yet.
func (code *linkedCode) remember(site int32, how access, entry inlineCache, o *baseObject) {
	c, shared := &code.caches[site], &code.realm.vm.shared
	if c.id == 0 && c.misses >= 2 {
		if id := shared.intern(code.sites[site]); id != 0 {
			c.id = accessID(id, how+code.access)
		}
	}
	shared.add(c.id, entry, o)
	if c.missed() || c.shape == entry.shape && optimize.InlineCaches.Enabled() && c.prototype == entry.prototype {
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
	entry, ok := vm.planRead(o, propertyKey{name: code.sites[site]})
	if !ok {
		return unboxed{}
	}
	code.remember(site, toRead, entry, storage)
	return entry.property(storage)
}

// findOnPrimitive is findProperty for a primitive whose wrapper would have the given prototype.
func (code *linkedCode) findOnPrimitive(site int32, primitive unboxed, prototype *Object) unboxed {
	vm, c := code.realm.vm, &code.caches[site]
	if c.shape != primitiveShape || c.prototype != prototype || !c.isCurrent(vm) {
		key := propertyKey{name: code.sites[site]}
		holder, slot := searchChain(prototype, key)
		if holder == nil || !optimize.InlineCaches.Enabled() {
			return unboxed{}
		}
		c.shape, c.prototype = primitiveShape, prototype
		c.pointAt(vm, key, holder, slot)
	}
	c.kind = uintptr(min(primitive.word, word.Tags))
	return c.inherited()
}

// primitiveShape marks an entry for primitives. No object has it.
var primitiveShape = &shape{frozen: true}

// addTo adds a property as the entry says, if the object allows it.
func (c *inlineCache) addTo(o *baseObject, v unboxed) bool {
	if c.target == nil || !o.extensible || o.watched {
		return false
	}
	next := (*shape)(c.target)
	o.growSlots(next)
	o.shape, *o.slotAt(c.slot) = next, v
	return true
}

// overwrite sets an own data property that is writable, and reports whether it was one.
func overwrite(slot *unboxed, v unboxed) bool {
	p := slot.property()
	switch {
	case slot.isPlain():
		*slot = v
	case p != nil && p.writable:
		p.value = v.box()
	default:
		return false
	}
	return true
}

// set is o.[[Set]](the site's name, v, o), except that it may return an inherited setter for the caller to call.
func (code *linkedCode) set(site int32, o *Object, v unboxed, throw bool) (setter *Object) {
	vm, name := code.realm.vm, code.sites[site]
	if storage := storageOf(o); storage != nil {
		if entry := vm.cached(&code.caches[site], kindOf(o), storage); entry != nil {
			if entry.target == nil && overwrite(storage.slotAt(entry.slot), v) || entry.addTo(storage, v) {
				return nil
			}
		}
	}
	storage, key := assignableStorage(o, name), propertyKey{name: name}
	if storage == nil {
		o.self.setOwnStr(name, v.box(), throw)
		return nil
	}
	if i := storage.live(storage.shape.findName(name)); i >= 0 {
		code.remember(site, toWrite, inlineCache{kind: kindOf(o), shape: storage.shape, slot: i}, storage)
	} else if holder, i := searchChain(storage.prototype, key); holder != nil && storage.extensible && !storage.hasOwnPropertyStr(name) {
		if p := holder.slotAt(i).property(); p == nil || p.writable {
			code.addAndRemember(site, toWrite, o, storage, v)
			return nil
		} else if p.setterFunc != nil {
			return p.setterFunc
		}
	}
	storage.setKey(key, v.box(), throw, namedGrowth)
	return nil
}

// define is CreateDataPropertyOrThrow(o, the site's name, v).
func (code *linkedCode) define(site int32, o *Object, v unboxed) {
	name := code.sites[site]
	if storage := storageOf(o); storage != nil {
		if entry := code.realm.vm.cached(&code.caches[site], kindOf(o), storage); entry != nil && entry.addTo(storage, v) {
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
		if i >= 0 && storage.slotAt(i).isPlain() {
			*storage.slotAt(i) = v
			return
		}
	}
	createDataPropertyOrThrow(o, stringValueFromRaw(name), v.box())
}

func (code *linkedCode) addAndRemember(site int32, how access, o *Object, storage *baseObject, v unboxed) {
	key, before := propertyKey{name: code.sites[site]}, baseObject{shape: storage.shape, prototype: storage.prototype}
	storage.addSlot(key, v, namedGrowth)
	if !storage.shape.dictionary {
		code.remember(site, how, code.realm.vm.additionEntry(kindOf(o), &before, storage.shape, key), &before)
	}
}

// additionEntry returns the entry for adding a key to an object like before, which gives the shape after.
func (vm *vm) additionEntry(kind uintptr, before *baseObject, after *shape, key propertyKey) inlineCache {
	return inlineCache{
		kind: kind, shape: before.shape, prototype: before.prototype, target: unsafe.Pointer(after),
		bucket: key.bucket(), epoch: vm.epochs.ofBucket[key.bucket()], slot: before.shape.count(),
	}
}
