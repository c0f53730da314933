package goja

//goja:drop map.go -- a linked list behind a Go map costs an allocation and two hashes for each entry

import (
	"hash/maphash"
	"math/bits"
	"math/rand/v2"
	"sort"
	"strconv"
	"unsafe"

	"github.com/dop251/goja/internal/word"
)

const (
	// maxMapSize is the most entries in a Map or a Set.
	maxMapSize = 1 << 25
	// smallMapSize is the most entries that are searched without buckets.
	smallMapSize = 8
)

// Seeds differ between processes so that a script cannot choose keys that collide. Order never depends on them.
var (
	mapStringSeed = maphash.MakeSeed()
	mapNumberSeed = rand.Uint64()
)

// orderedMap is a hash table that keeps insertion order and compares keys by SameValueZero.
type orderedMap struct {
	// slots are in insertion order. A removed one has an empty key until the next rebuild.
	slots []mapSlot
	// buckets and mapSlot.next hold an index into slots plus one, or zero.
	buckets []int32
	size    int
	// first is at or before the first slot in use, which keeps use as a queue cheap.
	first   int
	serials uint64

	hash *maphash.Hash
	// owner, if set, is asked for the memory.
	owner *Runtime
}

type mapEntry struct {
	key, value Value
}

type mapSlot struct {
	key, value unboxed
	// serial rises along slots, and lets an iterator find its place after a rebuild.
	serial uint64
	hash   uint32
	// next is the link of a slot in use. In a removed one it is an index up to which all are removed.
	next int32
}

// newOrderedMap takes the hasher for BigInt keys, which may be nil if there will be none.
func newOrderedMap(hash *maphash.Hash) *orderedMap {
	return &orderedMap{hash: hash}
}

// newCollectionMap returns the storage of a Map or a Set.
func (r *Runtime) newCollectionMap() *orderedMap {
	return building(r, &orderedMap{hash: r.getHash(), owner: r})
}

// canonical returns the one form in which a key is stored, and its hash.
func (m *orderedMap) canonical(key unboxed) (unboxed, uint32) {
	var h uint64
	switch {
	case key.word == word.ASCII:
		return key, uint32(maphash.String(mapStringSeed, string(key.ascii())))
	case key.isInt():
		h = key.word
	case key.isNumber():
		key = unboxedFloat(key.float() + 0) // which makes -0 into 0
		h = key.word
	case key.word == word.Object:
		h = key.object().hash(nil)
	case key.isString():
		t := unitsOf(key.box().(String))
		if t.wide != nil {
			t.ascii = bytesOfUnits(t.wide)
		}
		return key, uint32(maphash.String(mapStringSeed, t.ascii))
	default:
		h = key.box().hash(m.hash)
	}
	high, low := bits.Mul64(h^mapNumberSeed, 0x9e3779b97f4a7c15)
	return key, uint32((high ^ low) * 0xd6e8feb86659fd93 >> 32)
}

func (s *mapSlot) holds(key unboxed, hash uint32) bool {
	return s.hash == hash && (s.key == key || s.key.ref != nil && key.ref != nil && s.key.box().SameAs(key.box()))
}

// find takes a canonical key. The slot that it returns is valid until the map changes.
func (m *orderedMap) find(key unboxed, hash uint32) *mapSlot {
	if m.buckets == nil {
		for i := range m.slots {
			if m.slots[i].holds(key, hash) {
				return &m.slots[i]
			}
		}
		return nil
	}
	for link := *m.bucket(hash); link != 0; {
		slot := &m.slots[link-1]
		if slot.holds(key, hash) {
			return slot
		}
		link = slot.next
	}
	return nil
}

func (m *orderedMap) bucket(hash uint32) *int32 {
	return &m.buckets[hash&uint32(len(m.buckets)-1)]
}

func (m *orderedMap) has(key Value) bool {
	return m.find(m.canonical(unbox(key))) != nil
}

// get returns nil if the key is absent.
func (m *orderedMap) get(key Value) Value {
	if slot := m.find(m.canonical(unbox(key))); slot != nil {
		return slot.value.box()
	}
	return nil
}

func (m *orderedMap) set(key, value Value) {
	m.findOrAdd(key, value).value = unbox(value)
}

func (m *orderedMap) getOrInsert(key, value Value) Value {
	return m.findOrAdd(key, value).value.box()
}

func (m *orderedMap) findOrAdd(given, value Value) *mapSlot {
	key, hash := m.canonical(unbox(given))
	if slot := m.find(key, hash); slot != nil {
		return slot
	}
	return m.add(key, hash, unbox(value))
}

// add takes a canonical key that the map lacks.
func (m *orderedMap) add(key unboxed, hash uint32, value unboxed) *mapSlot {
	if m.size >= maxMapSize {
		panic(rangeError("A Map or a Set can hold at most " + strconv.Itoa(maxMapSize) + " entries"))
	}
	if len(m.slots) == cap(m.slots) {
		m.rebuild()
	}
	m.size++
	m.serials++
	return m.push(mapSlot{key: key, value: value, serial: m.serials, hash: hash})
}

func (m *orderedMap) push(slot mapSlot) *mapSlot {
	if m.buckets != nil {
		bucket := m.bucket(slot.hash)
		slot.next, *bucket = *bucket, int32(len(m.slots)+1)
	}
	m.slots = append(m.slots, slot)
	return &m.slots[len(m.slots)-1]
}

// rebuild drops the removed slots, and leaves room for half as many entries again or more.
func (m *orderedMap) rebuild() {
	capacity := max(2, 1<<bits.Len(uint(m.size+m.size/2)))
	if m.owner != nil {
		m.owner.reserveMemory(int64(capacity) * int64(unsafe.Sizeof(mapSlot{})+4))
	}
	old := m.slots[m.first:]
	m.slots, m.buckets, m.first = make([]mapSlot, 0, capacity), nil, 0
	if capacity > smallMapSize {
		m.buckets = make([]int32, capacity)
	}
	for i := range old {
		if !old[i].key.isEmpty() {
			old[i].next = 0
			m.push(old[i])
		}
	}
}

func (m *orderedMap) remove(key Value) bool {
	slot := m.find(m.canonical(unbox(key)))
	if slot == nil {
		return false
	}
	slot.key, slot.value = unboxed{}, unboxed{}
	m.size--
	if m.buckets != nil {
		m.unlink(slot)
	}
	for m.first < len(m.slots) && m.slots[m.first].key.isEmpty() {
		m.first++
	}
	if m.buckets != nil && m.size < len(m.slots)/8 {
		m.rebuild()
	}
	return true
}

// unlink keeps a key that is removed and added again and again from lengthening its chain.
func (m *orderedMap) unlink(slot *mapSlot) {
	link := m.bucket(slot.hash)
	for &m.slots[*link-1] != slot {
		link = &m.slots[*link-1].next
	}
	*link, slot.next = slot.next, 0
}

func (m *orderedMap) clear() {
	m.slots, m.buckets, m.size, m.first = nil, nil, 0, 0
}

func (m *orderedMap) copyTo(other *orderedMap) {
	for i := range m.slots {
		if slot := &m.slots[i]; !slot.key.isEmpty() {
			other.set(slot.key.box(), slot.value.box())
		}
	}
}

// orderedMapIter visits entries in order, those added meanwhile included.
type orderedMapIter struct {
	m *orderedMap
	// index is just after the slot that had serial when it was visited.
	index   int
	serial  uint64
	current mapEntry
}

func (m *orderedMap) newIter() *orderedMapIter {
	return &orderedMapIter{m: m}
}

// next returns a copy of the next entry, good until the next call, or nil from the end onwards.
func (it *orderedMapIter) next() *mapEntry {
	slot := it.nextSlot()
	if slot == nil {
		return nil
	}
	it.current = mapEntry{slot.key.box(), slot.value.box()}
	return &it.current
}

// nextSlot is next without the copy.
func (it *orderedMapIter) nextSlot() *mapSlot {
	m := it.m
	if m == nil {
		return nil
	}
	if m.owner != nil {
		m.owner.vm.checkInterrupt()
	}
	if it.index > 0 && (it.index > len(m.slots) || m.slots[it.index-1].serial != it.serial) {
		it.index = sort.Search(len(m.slots), func(i int) bool { return m.slots[i].serial > it.serial })
	}
	i := m.skipRemoved(max(it.index, m.first))
	if i == len(m.slots) {
		it.close()
		return nil
	}
	it.index, it.serial = i+1, m.slots[i].serial
	return &m.slots[i]
}

// skipRemoved returns the first slot in use from start on, and spares the next search from there the walk.
func (m *orderedMap) skipRemoved(start int) int {
	i := start
	for i < len(m.slots) && m.slots[i].key.isEmpty() {
		i = max(i+1, int(m.slots[i].next))
	}
	if i > start {
		m.slots[start].next = int32(i)
	}
	return i
}

// entries yields each entry in order, those added meanwhile included.
func (m *orderedMap) entries(yield func(mapEntry) bool) {
	it := orderedMapIter{m: m}
	for entry := it.next(); entry != nil && yield(*entry); {
		entry = it.next()
	}
}

func (it *orderedMapIter) close() {
	*it = orderedMapIter{}
}
