package goja

import (
	"math"
	"strings"

	"github.com/dop251/goja/unistring"
)

// A shape maps property keys to slot numbers. Objects that gained the same keys in the
// same order share one, which is what lets an inline cache recognise them. Attributes
// are not part of it: a slot holds a plain value, or a *valueProperty for any other kind.
// The nil shape has no keys.
type shape struct {
	// table holds the keys of slots first to size-1. It may go on, for the shapes that extend this one.
	table *keyTable
	// base holds the keys of the slots before first.
	base        *shape
	first, size int32

	// A dictionary belongs to one object and changes in place. A deleted key keeps its slot, which is nil.
	dictionary bool
	deleted    int32
	// searches counts, up to settledSearches, those for a cache since a dictionary last gained a key.
	searches uint8
	// A frozen shape is shared between goroutines.
	frozen       bool
	hasIndexKeys bool
	hasSymbols   bool

	children  int32
	lastKey   propertyKey
	lastChild *shape
	order     *keyOrder
}

// propertyKey is a symbol, a private name or, if that is nil, a string.
type propertyKey struct {
	name   unistring.String
	symbol *Symbol
}

type transition struct {
	from *shape
	key  propertyKey
}

// growth bounds the shared shapes that one kind of addition may create. Past it, an object is a dictionary.
type growth struct{ size, children int32 }

var (
	// namedGrowth is for keys that the program spells out.
	namedGrowth = growth{size: 128, children: 512}
	// computedGrowth is for keys that may be data, of which there is no end.
	computedGrowth = growth{size: 24, children: 8}
)

const (
	// linearKeySearch is the number of keys up to which comparing them all beats hashing.
	linearKeySearch = 8
	// maxTransitions is when an agent forgets its transitions, so that they cannot grow for ever.
	maxTransitions = 1 << 15
)

func keyOf(key Value) propertyKey {
	if symbol, ok := key.(*Symbol); ok {
		return propertyKey{symbol: symbol}
	}
	return propertyKey{name: key.string()}
}

func (k propertyKey) isIndex() bool {
	return k.name != "" && k.name[0] <= '9' && strToArrayIdx(k.name) != math.MaxUint32
}

// isLong reports whether the key is too large for a shared shape to keep.
func (k propertyKey) isLong() bool {
	const longest = 256
	return len(k.name) > longest || k.symbol != nil && k.symbol.desc != nil && k.symbol.desc.Length() > longest
}

// frozenShape makes a shape for built-in objects of every runtime.
func frozenShape(keys ...propertyKey) *shape {
	s := &shape{table: newKeyTable(keys), size: int32(len(keys)), frozen: true}
	s.table.hashKeys()
	s.order, s.hasSymbols = s.computeOrder(nil), s.table.firstSymbols != nil
	return s
}

func frozenShapeOf(names ...unistring.String) *shape {
	keys := make([]propertyKey, len(names))
	for i, name := range names {
		keys[i].name = name
	}
	return frozenShape(keys...)
}

// findName returns the slot of name, or -1. The newest entry wins, since a deleted key may come back.
func (s *shape) findName(name unistring.String) int32 {
	if s != nil && s.hasIndexKeys && name != "" && name[0] <= '9' {
		if index := strToArrayIdx(name); index != math.MaxUint32 {
			return s.findIndex(index)
		}
	}
	for ; s != nil; s = s.base {
		count := s.size - s.first
		if count > linearKeySearch {
			if s.table.hashed < count {
				s.table.hashKeys()
			}
			if i, ok := s.table.findName(name); ok && i < count {
				return s.first + i
			}
			continue
		}
		keys := s.table.keys[:count]
		for i := len(keys) - 1; i >= 0; i-- {
			if key := &keys[i]; len(key.name) == len(name) && key.symbol == nil && (name == "" || key.name[0] == name[0] && key.name == name) {
				return s.first + int32(i)
			}
		}
	}
	return -1
}

// findIndex is findName for an array index, which only a dictionary can have.
func (s *shape) findIndex(index uint32) int32 {
	if s == nil || !s.hasIndexKeys {
		return -1
	}
	return s.table.indices.find(index)
}

func (s *shape) findSymbol(symbol *Symbol) int32 {
	for ; s != nil && s.hasSymbols; s = s.base {
		count := s.size - s.first
		if count > linearKeySearch {
			if s.table.hashed < count {
				s.table.hashKeys()
			}
			if i, ok := s.table.findSymbol(symbol); ok && i < count {
				return s.first + i
			}
			continue
		}
		keys := s.table.keys[:count]
		for i := len(keys) - 1; i >= 0; i-- {
			if keys[i].symbol == symbol {
				return s.first + int32(i)
			}
		}
	}
	return -1
}

func (s *shape) find(key propertyKey) int32 {
	if key.symbol != nil {
		return s.findSymbol(key.symbol)
	}
	return s.findName(key.name)
}

func (s *shape) key(slot int32) propertyKey {
	if slot < s.first {
		s = s.base
	}
	return s.table.keys[slot-s.first]
}

func (s *shape) count() int32 {
	if s == nil {
		return 0
	}
	return s.size
}

func (s *shape) isDictionary() bool { return s != nil && s.dictionary }

// settledSearches is how many show that a dictionary is read much more often than it grows.
const settledSearches = 16

// isSettled reports whether caches may rely on the keys that the shape lacks. Such a dictionary gets a new shape when it grows.
func (s *shape) isSettled() bool { return !s.isDictionary() || s.searches == settledSearches }

func (s *shape) mayHaveIndexKeys() bool { return s != nil && s.hasIndexKeys }

// asDictionary returns a shape with the same keys that its one object may change.
func (s *shape) asDictionary() *shape {
	switch {
	case s == nil:
		return &shape{table: &keyTable{}, dictionary: true}
	case s.dictionary:
		return s
	}
	return &shape{table: &keyTable{}, base: s, first: s.size, size: s.size, dictionary: true, hasSymbols: s.hasSymbols}
}

// extend returns the shape of an object of shape s that has gained key.
func (vm *vm) extend(s *shape, key propertyKey, limit growth) *shape {
	if s != nil && s.lastChild != nil && s.lastKey == key {
		return s.lastChild
	}
	if !s.isDictionary() && !key.isIndex() && !key.isLong() {
		if child := vm.sharedChild(s, key, limit); child != nil {
			if s != nil && !s.frozen {
				s.lastKey, s.lastChild = child.key(child.size-1), child
			}
			return child
		}
	}
	if s = s.asDictionary(); s.isSettled() {
		s = new(*s)
	}
	s.searches = 0
	if key.isIndex() {
		if !s.hasIndexKeys {
			s.hasIndexKeys, s.table.indices = true, &indexTable{}
		}
		s.table.indices.add(strToArrayIdx(key.name), s.size)
	}
	if keys := s.table.keys; len(keys) == cap(keys) {
		s.table.keys = append(make([]propertyKey, 0, 2*len(keys)+2), keys...) // append alone would copy a large table five times over
	}
	s.table.keys, s.size, s.order = append(s.table.keys, key), s.size+1, nil
	s.hasSymbols = s.hasSymbols || key.symbol != nil
	return s
}

func (vm *vm) sharedChild(s *shape, key propertyKey, limit growth) *shape {
	if child := vm.transitions[transition{s, key}]; child != nil {
		return child
	}
	child := &shape{size: 1}
	switch {
	case s == nil:
		child.table = &keyTable{}
	case s.frozen && s.size > linearKeySearch, s.size >= limit.size, s.children >= limit.children:
		return nil
	case s.frozen || len(s.table.keys) > int(s.size):
		child.table, child.size = newKeyTable(s.table.keys[:s.size]), s.size+1
	default:
		child.table, child.size = s.table, s.size+1
	}
	// The shape outlives its objects, so it must not hold on to a larger text that the name is part of.
	key.name = unistring.String(strings.Clone(string(key.name)))
	child.table.keys, child.hasSymbols = append(child.table.keys, key), key.symbol != nil || s != nil && s.hasSymbols
	if s != nil && !s.frozen {
		s.children++
	}
	if vm.transitions == nil || len(vm.transitions) >= maxTransitions {
		vm.transitions = map[transition]*shape{}
	}
	vm.transitions[transition{s, key}] = child
	return child
}

// likelySize guesses how many properties an object of this shape will come to have, from those that went before.
func (s *shape) likelySize() int {
	const lookAhead = 16
	for range lookAhead {
		if s.lastChild == nil {
			break
		}
		s = s.lastChild
	}
	return int(s.size)
}

// highestIndex returns a bound on the array indices among the keys.
func (s *shape) highestIndex() uint32 {
	if !s.mayHaveIndexKeys() {
		return 0
	}
	return s.table.indices.highest
}
