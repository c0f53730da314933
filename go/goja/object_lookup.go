package goja

import (
	"github.com/dop251/goja/internal/word"
	"github.com/dop251/goja/unistring"
)

// absent stands in as the holder of a property that no object of the chain has.
var absent = &baseObject{firstSlot: &unboxed{word: word.Undefined}}

// ordinaryObject is implemented by each kind of object, besides the plain one, whose look-ups a cache may remember.
type ordinaryObject interface {
	// isOrdinaryFor reports whether the object treats key as an ordinary one does. It need not consider array indices.
	isOrdinaryFor(key propertyKey) bool
}

func (*arrayObject) isOrdinaryFor(key propertyKey) bool          { return key.name != "length" }
func (*templatedArrayObject) isOrdinaryFor(key propertyKey) bool { return key.name != "length" }
func (*stringObject) isOrdinaryFor(key propertyKey) bool         { return key.name != "length" }
func (*primitiveValueObject) isOrdinaryFor(propertyKey) bool     { return true }
func (*arrayBufferObject) isOrdinaryFor(propertyKey) bool        { return true }

func (*typedArrayObject) isOrdinaryFor(key propertyKey) bool {
	_, isNumeric := canonicalNumericIndex(key.name)
	return !isNumeric
}

// ordinaryStorage returns o's slots if o treats name, which is no number, as an ordinary object does.
func ordinaryStorage(o *Object, name unistring.String) *baseObject {
	return ordinaryStorageFor(o, propertyKey{name: name})
}

func ordinaryStorageFor(o *Object, key propertyKey) *baseObject {
	if kindOf(o) != plainKind {
		if kind, ok := o.self.(ordinaryObject); !ok || !kind.isOrdinaryFor(key) {
			return nil
		}
	}
	if storage := storageOf(o); storage == assumeStorage(o) && (!storage.is(altered) || !storage.hides(key)) {
		return storage
	}
	return nil
}

// assignableStorage is ordinaryStorage for writing.
func assignableStorage(o *Object, name unistring.String) *baseObject {
	storage := ordinaryStorage(o, name)
	if storage != nil && storage.is(standard) {
		storage.keepOriginal(propertyKey{name: name})
	}
	return storage
}

// searchChain finds key in o or its prototypes. It returns nil if one is exotic.
func searchChain(o *Object, key propertyKey) (holder *baseObject, slot int32) {
	for ; o != nil; o = holder.shape.prototype {
		if holder = ordinaryStorageFor(o, key); holder == nil {
			return nil, 0
		}
		if slot = holder.live(holder.shape.find(key)); slot >= 0 {
			if p := holder.slotAt(slot).property(); p != nil && p.lazy != nil {
				holder.held(slot) // which may change anything
				return searchChain(o, key)
			}
			return holder, slot
		}
	}
	return absent, 0
}
