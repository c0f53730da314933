package goja

import (
	"unsafe"

	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/internal/word"
)

// computedCache serves o[key]. It knows a key by its address, so a hit hashes and compares no text.
// That works because a program's equal constants are one string, as are the interned keys that objects list.
type computedCache struct {
	entries []computedEntry
	mask    uint32
	// misses counts those since the table last grew.
	misses int
}

// A computedEntry's id is its kind of access.
type computedEntry struct {
	inlineCache
	key unsafe.Pointer
}

// noComputedEntries is every agent's table until it has missed often. Nothing writes to it.
var noComputedEntries = make([]computedEntry, 1)

const (
	fewestComputedEntries, mostComputedEntries = 1 << 6, 1 << 12
	// longestComputedKey and largestComputedShape bound what an entry keeps alive.
	longestComputedKey, largestComputedShape = 48, 1 << 11
)

// cacheableKey returns the key of an access to an object's storage, if the cache may have it.
func cacheableKey(storage *baseObject, key unboxed) (propertyKey, bool) {
	switch {
	case storage == nil || storage.shape.count() > largestComputedShape || !optimize.InlineCaches.Enabled():
	case key.word == word.Symbol:
		return propertyKey{symbol: (*Symbol)(key.ref)}, true
	case key.word == word.ASCII && len(key.ascii()) <= longestComputedKey:
		return propertyKey{name: key.ascii().string()}, true
	}
	return propertyKey{}, false
}

func (c *computedCache) place(of *shape, key unsafe.Pointer, id access) *computedEntry {
	return &c.entries[scatter(of.identity()+uint32(uintptr(key))+id)&c.mask]
}

// find returns the entry that serves o, or nil.
func (c *computedCache) find(o *Object, key unsafe.Pointer, id access) *computedEntry {
	storage := storageOf(o)
	if entry := c.place(storage.shape, key, id); entry.key == key && entry.id == id && entry.matches(kindOf(o), storage) {
		return entry
	}
	return nil
}

func (c *computedCache) add(key unsafe.Pointer, id access, entry inlineCache) {
	if c.misses++; c.misses > 4*max(len(c.entries), fewestComputedEntries) && len(c.entries) < mostComputedEntries {
		size := max(4*len(c.entries), fewestComputedEntries)
		c.entries, c.mask, c.misses = make([]computedEntry, size), uint32(size-1), 0
	}
	if entry.id = id; c.mask != 0 {
		*c.place(entry.shape, key, id) = computedEntry{entry, key}
	}
}

// findComputed is findProperty for a key that is no array index. It gives the empty value for most kinds of key.
func (code *linkedCode) findComputed(o *Object, key unboxed) unboxed {
	vm, storage := code.realm.vm, storageOf(o)
	name, ok := cacheableKey(storage, key)
	if !ok {
		return unboxed{}
	}
	if entry := vm.computed.find(o, key.ref, code.access); entry != nil {
		if property := entry.property(storage); !property.isEmpty() {
			return property
		}
	}
	if name.isIndex() || name.isLong() {
		return unboxed{}
	}
	entry, ok := planRead(o, name)
	if !ok {
		return unboxed{}
	}
	vm.computed.add(key.ref, code.access, entry)
	return entry.property(storage)
}

// setComputed is setPlainKey with a cache. The key is an ASCII string.
func (code *linkedCode) setComputed(o *baseObject, key, v unboxed) bool {
	vm, id := code.realm.vm, code.access+toWrite
	name, ok := cacheableKey(o, key)
	// The keys of a table are seldom the same strings twice.
	if !ok || o.shape.isDictionary() || name.isIndex() {
		return o.setPlainKey(key.ascii().string(), v)
	}
	if entry := vm.computed.find(o.val, key.ref, id); entry != nil && entry.write(o, v) {
		return true
	}
	before := o.shape
	if !o.setPlainKey(name.name, v) {
		return false
	}
	if o.shape == before {
		vm.computed.add(key.ref, id, ownEntry(plainKind, o, o.shape.find(name)))
	} else if holder, _ := searchChain(o.shape.prototype, name); holder == absent && !o.shape.dictionary {
		vm.computed.add(key.ref, id, additionEntry(plainKind, before, o.shape))
	}
	return true
}
