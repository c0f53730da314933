package goja

import (
	"hash/maphash"
	"math/bits"

	"github.com/dop251/goja/unistring"
)

// keyTable lists keys in the order of their slots, and finds them again.
type keyTable struct {
	keys []propertyKey
	// names and the symbols cover the first hashed keys. They are only brought up to date for a search.
	// Names is an open hash table with no pointers for the collector to follow.
	names []nameSlot
	// Comparing a few dozen pointers beats hashing one, so only those beyond fewSymbols go in the map.
	firstSymbols []symbolSlot
	moreSymbols  map[*Symbol]int32
	hashed       int32
	// indices finds the keys of a dictionary that are array indices, which names leaves out.
	indices *indexTable
}

// nameSlot is free if its place, which is that of the key plus one, is 0.
type nameSlot struct {
	hash  uint32
	place int32
}

type symbolSlot struct {
	symbol *Symbol
	slot   int32
}

const fewSymbols = 24

// indexTable maps array indices to slots, plus one. Those that lie close enough together need no hashing.
type indexTable struct {
	dense  []int32
	sparse map[uint32]int32
	// count and highest take no notice of deletions.
	count, highest uint32
}

func newKeyTable(keys []propertyKey) *keyTable {
	return &keyTable{keys: append(make([]propertyKey, 0, len(keys)+1), keys...)}
}

func (t *keyTable) hashKeys() {
	for ; int(t.hashed) < len(t.keys); t.hashed++ {
		switch key := t.keys[t.hashed]; {
		case key.symbol != nil && len(t.firstSymbols) < fewSymbols:
			t.firstSymbols = append(t.firstSymbols, symbolSlot{key.symbol, t.hashed})
		case key.symbol != nil:
			if t.moreSymbols == nil {
				t.moreSymbols = map[*Symbol]int32{}
			}
			t.moreSymbols[key.symbol] = t.hashed
		case t.indices == nil || !key.isIndex():
			if 3*int(t.hashed) >= 2*len(t.names) {
				t.growNames()
			}
			hash := hashName(key.name)
			*t.nameSlot(key.name, hash) = nameSlot{hash, t.hashed + 1}
		}
	}
}

func hashName(name unistring.String) uint32 {
	return uint32(maphash.String(mapStringSeed, string(name)))
}

// nameSlot returns the entry of a name, or the free one where it belongs.
func (t *keyTable) nameSlot(name unistring.String, hash uint32) *nameSlot {
	for i := hash; ; i++ {
		entry := &t.names[i&uint32(len(t.names)-1)]
		if entry.place == 0 || entry.hash == hash && t.keys[entry.place-1] == (propertyKey{name: name}) {
			return entry
		}
	}
}

func (t *keyTable) growNames() {
	old := t.names
	t.names = make([]nameSlot, 1<<bits.Len(uint(len(t.keys)+len(t.keys)/2)))
	mask := uint32(len(t.names) - 1)
	for _, entry := range old {
		if i := entry.hash; entry.place != 0 {
			for t.names[i&mask].place != 0 {
				i++
			}
			t.names[i&mask] = entry
		}
	}
}

// findName returns the newest place of a name among the hashed keys.
func (t *keyTable) findName(name unistring.String) (int32, bool) {
	if t.names == nil {
		return 0, false
	}
	place := t.nameSlot(name, hashName(name)).place
	return place - 1, place != 0
}

// findSymbol returns the newest place of a symbol among the hashed keys.
func (t *keyTable) findSymbol(symbol *Symbol) (int32, bool) {
	if t.moreSymbols != nil {
		if i, ok := t.moreSymbols[symbol]; ok {
			return i, true
		}
	}
	for i := len(t.firstSymbols) - 1; i >= 0; i-- {
		if entry := &t.firstSymbols[i]; entry.symbol == symbol {
			return entry.slot, true
		}
	}
	return 0, false
}

func (t *indexTable) find(index uint32) int32 {
	if uint64(index) < uint64(len(t.dense)) && t.dense[index] != 0 {
		return t.dense[index] - 1
	}
	return t.sparse[index] - 1
}

func (t *indexTable) add(index uint32, slot int32) {
	const slack, spread = 64, 4
	t.count, t.highest = t.count+1, max(t.highest, index)
	if uint64(index) >= uint64(len(t.dense)) && uint64(index) < slack+spread*uint64(t.count) {
		t.dense = append(t.dense, make([]int32, int(index)+1-len(t.dense))...)
	}
	if uint64(index) < uint64(len(t.dense)) {
		t.dense[index] = slot + 1
		return
	}
	if t.sparse == nil {
		t.sparse = map[uint32]int32{}
	}
	t.sparse[index] = slot + 1
}
