package goja

import (
	"runtime"
	"slices"
	"sync"
	"unsafe"
	"weak"
)

// Go has no ephemerons, so an entry of a WeakMap or a WeakSet lives in its key and dies with it.
// The map only remembers its keys weakly, to take its entries out of them when it dies first.

// weakMap is the storage of a WeakMap or a WeakSet.
type weakMap struct {
	ledger *weakLedger
}

// weakLedger stands for a map in its keys, which must not keep the map itself alive.
type weakLedger struct {
	keys    []ledgerLine
	serials uint64
}

// ledgerLine is out of date unless its key has an entry with the same serial.
type ledgerLine struct {
	key    weak.Pointer[weakMapRefs]
	serial uint64
}

// weakMapRefs holds the entries of one key. It has a lock because cleanups run on their own
// goroutine, and a symbol can be a key in several runtimes.
type weakMapRefs struct {
	mu   sync.Mutex
	self weak.Pointer[weakMapRefs]
	// lasting marks a symbol that belongs to no runtime. It never changes.
	lasting bool
	// Most keys are in one map.
	firstLedger *weakLedger
	first       weakEntry
	others      map[*weakLedger]weakEntry
}

// weakEntry is absent if its serial is zero.
type weakEntry struct {
	value  Value
	serial uint64
}

func newWeakMapRefs() *weakMapRefs {
	refs := &weakMapRefs{}
	refs.self = weak.Make(refs)
	return refs
}

func (k *weakMapRefs) load(ledger *weakLedger) weakEntry {
	if k == nil || ledger == nil {
		return weakEntry{}
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.firstLedger == ledger {
		return k.first
	}
	return k.others[ledger]
}

func (k *weakMapRefs) store(ledger *weakLedger, entry weakEntry) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if _, later := k.others[ledger]; !later && (k.firstLedger == nil || k.firstLedger == ledger) {
		k.firstLedger, k.first = ledger, entry
		return
	}
	if k.others == nil {
		k.others = map[*weakLedger]weakEntry{}
	}
	k.others[ledger] = entry
}

func (k *weakMapRefs) discard(ledger *weakLedger) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.firstLedger == ledger {
		k.firstLedger, k.first = nil, weakEntry{}
	}
	delete(k.others, ledger)
}

func (m *weakMap) get(key *weakMapRefs) Value { return key.load(m.ledger).value }
func (m *weakMap) has(key *weakMapRefs) bool  { return key.load(m.ledger).serial != 0 }

func (m *weakMap) set(key *weakMapRefs, value Value) {
	if m.ledger == nil {
		m.ledger = &weakLedger{}
		runtime.AddCleanup(m, (*weakLedger).discardAll, m.ledger)
	}
	serial := key.load(m.ledger).serial
	if serial == 0 {
		serial = m.ledger.add(key)
	}
	key.store(m.ledger, weakEntry{value, serial})
	runtime.KeepAlive(m) // The cleanup reads the ledger without a lock.
}

func (m *weakMap) remove(key *weakMapRefs) bool {
	present := m.has(key)
	if present {
		key.discard(m.ledger)
	}
	return present
}

func (l *weakLedger) add(key *weakMapRefs) (serial uint64) {
	if len(l.keys) == cap(l.keys) {
		l.keys = slices.DeleteFunc(l.keys, func(line ledgerLine) bool { return line.key.Value().load(l).serial != line.serial })
		l.keys = slices.Grow(l.keys, len(l.keys))
	}
	l.serials++
	l.keys = append(l.keys, ledgerLine{key.self, l.serials})
	return l.serials
}

func (l *weakLedger) discardAll() {
	for _, line := range l.keys {
		if key := line.key.Value(); key != nil {
			key.discard(l)
		}
	}
}

// getWeakMapRefs keeps the entries in a spare slot, so that other objects pay nothing for them.
//
//goja:replace
func (o *Object) getWeakMapRefs(create bool) *weakMapRefs {
	storage := storageOf(o)
	if storage == nil {
		dynamic := (*baseDynamicObject)(unsafe.Pointer(assumeStorage(o)))
		if dynamic.weakMapRefs == nil && create {
			dynamic.weakMapRefs = newWeakMapRefs()
		}
		return dynamic.weakMapRefs
	}
	if !storage.is(weakKey) {
		if !create {
			return nil
		}
		if count := max(storage.shape.count(), 1); count >= storage.capacity {
			storage.moveSlots(count + 1)
		}
		storage.capacity--
		storage.flags |= weakKey
		storage.slotAt(storage.capacity).ref = unsafe.Pointer(newWeakMapRefs())
	}
	return (*weakMapRefs)(storage.slotAt(storage.capacity).ref)
}
