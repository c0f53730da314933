package goja

import (
	"math"
	"slices"

	"github.com/dop251/goja/unistring"
)

// A layout maps property keys to slot numbers and attributes. Objects that gained the same properties in the
// same order share one, whatever their prototypes. The nil layout has no keys.
type layout struct {
	// table holds the keys of slots first to size-1. It may go on, for the layouts that extend this one.
	table *keyTable
	// base holds the keys of the slots before first.
	base        *layout
	first, size int32
	// attributes may end before the slots do. The rest have none. Only a dictionary changes its list.
	attributes []attributes

	// A dictionary belongs to one object and changes in place. A deleted key keeps its slot, which is nil.
	dictionary bool
	deleted    int32
	// searches counts, up to settledSearches, those for a cache since a dictionary last gained a key.
	searches uint8
	// reconfigured counts the changes of attributes on the way to a shared layout.
	reconfigured uint8
	// A frozen layout is shared between goroutines.
	frozen       bool
	hasIndexKeys bool
	hasSymbols   bool

	children int32
	// lastChild is what the last addition gave.
	lastChild *layout
	order     *keyOrder
}

// propertyKey is a symbol, a private name or, if that is nil, a string.
type propertyKey struct {
	name   unistring.String
	symbol *Symbol
}

// linearKeySearch is the number of keys up to which comparing them all beats hashing.
const linearKeySearch = 8

func keyOf(key Value) propertyKey {
	if symbol, ok := key.(*Symbol); ok {
		return propertyKey{symbol: symbol}
	}
	return propertyKey{name: key.string()}
}

func (k propertyKey) isIndex() bool {
	return k.name != "" && k.name[0] <= '9' && strToArrayIdx(k.name) != math.MaxUint32
}

// isLong reports whether the key is too large for a shared layout to keep.
func (k propertyKey) isLong() bool {
	const longest = 256
	return len(k.name) > longest || k.symbol != nil && k.symbol.desc != nil && k.symbol.desc.Length() > longest
}

// frozenLayout makes a layout for built-in objects of every runtime.
func frozenLayout(keys []propertyKey, list ...attributes) *layout {
	l := &layout{table: newKeyTable(keys), size: int32(len(keys)), attributes: list, frozen: true}
	l.table.hashKeys()
	l.order, l.hasSymbols = l.computeOrder(nil, stringValueFromRaw), l.table.firstSymbols != nil
	return l
}

func namedKeys(names ...unistring.String) []propertyKey {
	keys := make([]propertyKey, len(names))
	for i, name := range names {
		keys[i].name = name
	}
	return keys
}

func frozenLayoutOf(names ...unistring.String) *layout { return frozenLayout(namedKeys(names...)) }

// lazyLayout is frozenLayout for properties whose attributes are not known until they are made.
func lazyLayout(keys []propertyKey) *layout {
	return frozenLayout(keys, slices.Repeat([]attributes{likelyMethod}, len(keys))...)
}

// findName returns the slot of name, or -1. The newest entry wins, since a deleted key may come back.
func (l *layout) findName(name unistring.String) int32 {
	if l != nil && l.hasIndexKeys && name != "" && name[0] <= '9' {
		if index := strToArrayIdx(name); index != math.MaxUint32 {
			return l.findIndex(index)
		}
	}
	for ; l != nil; l = l.base {
		count := l.size - l.first
		if count > linearKeySearch {
			if l.table.hashed < count {
				l.table.hashKeys()
			}
			if i, ok := l.table.findName(name); ok && i < count {
				return l.first + i
			}
			continue
		}
		keys := l.table.keys[:count]
		for i := len(keys) - 1; i >= 0; i-- {
			if key := &keys[i]; len(key.name) == len(name) && key.symbol == nil && (name == "" || key.name[0] == name[0] && key.name == name) {
				return l.first + int32(i)
			}
		}
	}
	return -1
}

// findIndex is findName for an array index, which only a dictionary can have.
func (l *layout) findIndex(index uint32) int32 {
	if l == nil || !l.hasIndexKeys {
		return -1
	}
	return l.table.indices.find(index)
}

func (l *layout) findSymbol(symbol *Symbol) int32 {
	for ; l != nil && l.hasSymbols; l = l.base {
		count := l.size - l.first
		if count > linearKeySearch {
			if l.table.hashed < count {
				l.table.hashKeys()
			}
			if i, ok := l.table.findSymbol(symbol); ok && i < count {
				return l.first + i
			}
			continue
		}
		keys := l.table.keys[:count]
		for i := len(keys) - 1; i >= 0; i-- {
			if keys[i].symbol == symbol {
				return l.first + int32(i)
			}
		}
	}
	return -1
}

func (l *layout) find(key propertyKey) int32 {
	if key.symbol != nil {
		return l.findSymbol(key.symbol)
	}
	return l.findName(key.name)
}

func (l *layout) key(slot int32) propertyKey {
	if slot < l.first {
		l = l.base
	}
	return l.table.keys[slot-l.first]
}

func (l *layout) count() int32 {
	if l == nil {
		return 0
	}
	return l.size
}

func (l *layout) isDictionary() bool { return l != nil && l.dictionary }

// settledSearches is how many show that a dictionary is read much more often than it grows.
const settledSearches = 16

// isSettled reports whether caches may rely on the keys that the layout lacks. Such a dictionary gets a new layout when it grows.
func (l *layout) isSettled() bool { return !l.isDictionary() || l.searches == settledSearches }

func (l *layout) mayHaveIndexKeys() bool { return l != nil && l.hasIndexKeys }

// noKeysYet is the table of a dictionary until it gains a key.
var noKeysYet = &keyTable{}

// asDictionary returns a layout with the same keys that its one object may change.
func (l *layout) asDictionary() *layout {
	switch {
	case l == nil:
		return &layout{table: noKeysYet, dictionary: true}
	case l.dictionary:
		return l
	}
	return &layout{
		table: noKeysYet, base: l, first: l.size, size: l.size, attributes: slices.Clone(l.attributes), dictionary: true, hasSymbols: l.hasSymbols,
	}
}

// likelySize guesses how many properties an object of this layout will come to have, from those that went before.
func (l *layout) likelySize() int {
	const lookAhead = 16
	for range lookAhead {
		if l.lastChild == nil {
			break
		}
		l = l.lastChild
	}
	return int(l.size)
}

// highestIndex returns a bound on the array indices among the keys.
func (l *layout) highestIndex() uint32 {
	if !l.mayHaveIndexKeys() {
		return 0
	}
	return l.table.indices.highest
}
