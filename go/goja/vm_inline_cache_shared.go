package goja

import (
	"unsafe"

	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/optimize"
)

// sharedCache holds the entries of all instructions that meet many shapes, and those of the engine's own look-ups.
type sharedCache struct {
	entries []inlineCache
	mask    uint32
	// evicted counts the entries that were displaced since the table last grew.
	evicted int
}

// access is the low bits of an id.
type access = uint32

const (
	toRead access = iota
	toWrite
	toDefine
	// forBuiltin is added for built-in code, which may see other properties.
	forBuiltin = 4
	accessBits = 3
)

const fewestSharedEntries, mostSharedEntries = 1 << 5, 1 << 13

// accessID spreads the numbers of a name's kinds of access over all 32 bits. No two get the same.
func accessID(name uint32, how access) uint32 { return (name<<accessBits | how) * 0x9e3779b1 }

// noSharedEntries is every agent's table until it has an entry. Nothing writes to it.
var noSharedEntries = make([]inlineCache, 1)

// identity and scatter make the hash of an entry, which native code computes too.
func (s *shape) identity() uint32 { return uint32(uintptr(unsafe.Pointer(s))) }

func scatter(x uint32) uint32 { return x * native.Scatter >> 16 }

func (s *sharedCache) place(id uint32, of *shape) *inlineCache {
	return &s.entries[scatter(of.identity()^id)&s.mask]
}

// find returns the entry that serves o, or nil.
func (s *sharedCache) find(id uint32, kind uintptr, o *baseObject) *inlineCache {
	if id != 0 {
		if entry := s.place(id, o.shape); entry.id == id && entry.matches(kind, o) {
			return entry
		}
	}
	return nil
}

func (s *sharedCache) add(id uint32, entry inlineCache) {
	// A dictionary that is seldom read would only displace others.
	if id == 0 || !entry.shape.isSettled() || !optimize.InlineCaches.Enabled() {
		return
	}
	if size := len(s.entries); size == 1 || s.evicted > size && size < mostSharedEntries {
		size = max(4*size, fewestSharedEntries)
		s.entries, s.mask, s.evicted = make([]inlineCache, size), uint32(size-1), 0
	}
	place := s.place(id, entry.shape)
	if place.id != 0 {
		s.evicted++
	}
	*place = entry
	place.id = id
}

// A knownKey is one that the engine itself looks up often.
type knownKey uint32

const (
	knownIterator knownKey = 1 + iota
	knownHasInstance
	knownSpecies
	knownIsConcatSpreadable
	knownToPrimitive
	knownConstructor
	knownNext
	knownReturn
	knownThen

	knownKeyCount = iota
)

var knownKeys = [...]propertyKey{
	knownIterator: {symbol: SymIterator}, knownHasInstance: {symbol: SymHasInstance}, knownSpecies: {symbol: SymSpecies},
	knownIsConcatSpreadable: {symbol: SymIsConcatSpreadable}, knownToPrimitive: {symbol: SymToPrimitive},
	knownConstructor: {name: "constructor"}, knownNext: {name: "next"}, knownReturn: {name: "return"}, knownThen: {name: "then"},
}

// findKnown is findProperty for a known key.
func (vm *vm) findKnown(o *Object, key knownKey) Value {
	storage, how := storageOf(o), toRead
	if storage == nil {
		return nil
	}
	if vm.originals != nil && vm.inBuiltinCode() {
		how += forBuiltin
	}
	id := accessID(uint32(key), how)
	if entry := vm.shared.find(id, kindOf(o), storage); entry != nil {
		return entry.property(storage).box()
	}
	entry, ok := planRead(o, knownKeys[key])
	if !ok {
		return nil
	}
	vm.shared.add(id, entry)
	return entry.property(storage).box()
}

// getKnown is o.[[Get]](key, o).
func (vm *vm) getKnown(o *Object, key knownKey) Value {
	if property := vm.findKnown(o, key); property != nil {
		return readProperty(property, o)
	}
	return nilSafe(o.get(knownKeys[key].value(), nil))
}
