package goja

import (
	"math"
	"strings"
	"unsafe"

	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/unistring"
)

// sharedCache holds the entries of all instructions that meet many shapes, and those of the engine's own look-ups.
type sharedCache struct {
	entries []inlineCache
	mask    uint32
	// evicted counts the entries that were displaced since the table last grew.
	evicted int

	// ids interns names. It forgets them when it is full, but no number is ever given twice.
	ids    map[unistring.String]uint32
	lastID uint32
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

const (
	fewestSharedEntries, mostSharedEntries = 1 << 5, 1 << 13
	mostInternedNames                      = 1 << 14
)

// intern returns a number for name, or 0 if it cannot have one.
func (s *sharedCache) intern(name unistring.String) uint32 {
	id, known := s.ids[name]
	if known || (propertyKey{name: name}).isLong() || s.lastID >= math.MaxUint32>>accessBits-knownKeyCount {
		return id
	}
	if s.ids == nil || len(s.ids) == mostInternedNames {
		s.ids = map[unistring.String]uint32{}
	}
	s.lastID++
	s.ids[unistring.String(strings.Clone(string(name)))] = knownKeyCount + s.lastID
	return knownKeyCount + s.lastID
}

// accessID spreads the numbers of a name's kinds of access over all 32 bits. No two get the same.
func accessID(name uint32, how access) uint32 { return (name<<accessBits | how) * 0x9e3779b1 }

// noSharedEntries is every agent's table until it has an entry. Nothing writes to it.
var noSharedEntries = make([]inlineCache, 1)

// identity and scatter make the hash of an entry, which native code computes too.
func (o *baseObject) identity() uint32 {
	return uint32(uintptr(unsafe.Pointer(o.shape)) + 2*uintptr(unsafe.Pointer(o.prototype)))
}

func scatter(x uint32) uint32 { return x * native.Scatter >> 16 }

func (s *sharedCache) place(id uint32, o *baseObject) *inlineCache {
	return &s.entries[scatter(o.identity()^id)&s.mask]
}

// find returns the entry that serves o, or nil.
func (s *sharedCache) find(vm *vm, id uint32, kind uintptr, o *baseObject) *inlineCache {
	if id != 0 {
		if entry := s.place(id, o); entry.id == id && entry.matches(vm, kind, o) {
			return entry
		}
	}
	return nil
}

// add must be given the object as it was before the access.
func (s *sharedCache) add(id uint32, entry inlineCache, o *baseObject) {
	// A dictionary that is seldom read would only displace others.
	if id == 0 || !o.shape.isSettled() && !o.is(standard) || !optimize.InlineCaches.Enabled() {
		return
	}
	if size := len(s.entries); size == 1 || s.evicted > size && size < mostSharedEntries {
		size = max(4*size, fewestSharedEntries)
		s.entries, s.mask, s.evicted = make([]inlineCache, size), uint32(size-1), 0
	}
	place := s.place(id, o)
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
	if entry := vm.shared.find(vm, id, kindOf(o), storage); entry != nil {
		return entry.property(storage).box()
	}
	entry, ok := vm.planRead(o, knownKeys[key])
	if !ok {
		return nil
	}
	vm.shared.add(id, entry, storage)
	return entry.property(storage).box()
}

// getKnown is o.[[Get]](key, o).
func (vm *vm) getKnown(o *Object, key knownKey) Value {
	if property := vm.findKnown(o, key); property != nil {
		return readProperty(property, o)
	}
	return nilSafe(o.get(knownKeys[key].value(), nil))
}
