package goja

import (
	"unsafe"

	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/internal/word"
)

// computedCache serves reads such as o[key]. It knows a key by its address, so a hit hashes and compares no text.
// That works because a program's equal constants are one string, as are the keys listed for one shape.
type computedCache struct {
	entries []computedEntry
	mask    uint32
	// misses counts those since the table last grew.
	misses int
}

// A computedEntry's id is the access of the code that it is for.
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

// findComputed is findProperty for a key that is no array index. It gives the empty value for most kinds of key.
func (code *linkedCode) findComputed(o *Object, key unboxed) unboxed {
	vm, storage := code.realm.vm, storageOf(o)
	var name propertyKey
	switch {
	case storage == nil || storage.shape.count() > largestComputedShape || !optimize.InlineCaches.Enabled():
		return unboxed{}
	case key.word == word.Symbol:
		name.symbol = (*Symbol)(key.ref)
	case key.word == word.ASCII && len(key.ascii()) <= longestComputedKey:
		name.name = key.ascii().string()
	default:
		return unboxed{}
	}
	c := &vm.computed
	place := func() *computedEntry { return &c.entries[scatter(storage.identity()+uint32(uintptr(key.ref)))&c.mask] }
	if entry := place(); entry.key == key.ref && entry.id == code.access && entry.matches(vm, kindOf(o), storage) {
		if property := entry.property(storage); !property.isEmpty() {
			return property
		}
	}
	if name.isIndex() || name.isLong() {
		return unboxed{}
	}
	entry, ok := vm.planRead(o, name)
	if !ok {
		return unboxed{}
	}
	if c.misses++; c.misses > 4*max(len(c.entries), fewestComputedEntries) && len(c.entries) < mostComputedEntries {
		size := max(4*len(c.entries), fewestComputedEntries)
		c.entries, c.mask, c.misses = make([]computedEntry, size), uint32(size-1), 0
	}
	if entry.id = code.access; c.mask != 0 {
		*place() = computedEntry{entry, key.ref}
	}
	return entry.property(storage)
}
