package goja

import "github.com/dop251/goja/unistring"

// keyTable lists keys in the order of their slots, and finds them again.
type keyTable struct {
	keys []propertyKey
	// names and the symbols cover the first hashed keys. They are only brought up to date for a search.
	names map[unistring.String]int32
	// Comparing a few dozen pointers beats hashing one, so only those beyond fewSymbols go in the map.
	firstSymbols []symbolSlot
	moreSymbols  map[*Symbol]int32
	hashed       int32
	// indices finds the keys of a dictionary that are array indices, which names leaves out.
	indices *indexTable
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
			if t.names == nil {
				t.names = map[unistring.String]int32{}
			}
			t.names[key.name] = t.hashed
		}
	}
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
