package goja

import (
	"unsafe"

	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/internal/word"
)

// nativeRealm tells the native compiler what a realm knows of some code.
type nativeRealm linkedCode

func (n *nativeRealm) Site(i int32) native.Site {
	c := &n.caches[i]
	site := native.Site{Cache: unsafe.Pointer(c), Unused: c.kind == 0}
	if c.misses == 1 && c.target == nil {
		site.Layout, site.Slot = c.guard, c.slot
	}
	return site
}

func (n *nativeRealm) Cases(table int32) *native.Cases { return (*linkedCode)(n).textCases(table) }

func (n *nativeRealm) Literal(i int32) (unsafe.Pointer, *native.Pool) {
	s := n.literalShapes[i]
	if s == nil {
		if s = (*linkedCode)(n).literalShape(i); s.dictionary {
			return nil, nil
		}
	}
	return unsafe.Pointer(s), n.realm.pool(plainObjects, s.size)
}

func (n *nativeRealm) Closure(child int32) native.Closure {
	code := (*linkedCode)(n).child(child)
	return native.Closure{
		Code: unsafe.Pointer(code), Shape: unsafe.Pointer(code.functionStart()),
		Functions: n.realm.pool(functions, inlineCaptures(len(code.captures))),
	}
}

func (n *nativeRealm) EmptyObjects() *native.Pool {
	return n.realm.pool(plainObjects, emptyLiteralRoom)
}
func (n *nativeRealm) Arrays(length int32) *native.Pool { return n.realm.pool(arrays, length) }
func (n *nativeRealm) Cells(count int32) *native.Pool   { return n.realm.pool(cellGroups, count) }

func (n *nativeRealm) RestArrays() *[native.LongestPooledArray + 1]*native.Pool {
	state := n.realm.nativeState()
	for length := range state.restArrays {
		state.restArrays[length] = n.Arrays(int32(length))
	}
	return &state.restArrays
}

func (n *nativeRealm) ArrayIteration() native.ArrayIteration {
	r := n.realm
	caches := &r.nativeState().iteration[n.access/forBuiltin]
	return native.ArrayIteration{
		Iterator: unsafe.Pointer(&caches.iterator), Next: unsafe.Pointer(&caches.next), Return: unsafe.Pointer(&caches.close),
		OriginalIterator: (*unsafe.Pointer)(unsafe.Pointer(&r.global.arrayValues)),
		OriginalNext:     &(*interfaceWords)(unsafe.Pointer(&r.arrayIteratorNext)).data,
	}
}

// nativeState is what a realm keeps for native code alone.
type nativeState struct {
	pools      map[poolKey]*native.Pool
	restArrays [native.LongestPooledArray + 1]*native.Pool
	// iteration has one entry for scripts and one for built-in code, which may see other properties.
	iteration [2]struct{ iterator, next, close inlineCache }
}

func (r *Runtime) nativeState() *nativeState {
	if r.native == nil {
		r.native = &nativeState{pools: map[poolKey]*native.Pool{}}
	}
	return r.native
}

// noteIteration fills the caches by which native code starts and closes iterations like this one.
func (c *linkedCode) noteIteration(it *iteration) {
	r := c.realm
	if c.unit == nil || !it.next.isInt() || it.object.object() == nil || !optimize.InlineCaches.Enabled() {
		return
	}
	caches, array := &r.nativeState().iteration[c.access/forBuiltin], it.object.object()
	if !caches.iterator.matches(kindOf(array), storageOf(array)) {
		if entry, ok := planRead(array, knownKeys[knownIterator]); ok {
			caches.iterator = entry
		}
	}
	for i, cache := range [...]*inlineCache{&caches.next, &caches.close} {
		if key := knownKeys[knownNext+knownKey(i)]; !cache.isCurrent() {
			if holder, slot := searchChain(r.getArrayIteratorPrototype(), key); holder != nil {
				cache.pointAt(r.getArrayIteratorPrototype(), holder, slot)
			}
		}
	}
}

type poolKind uint8

const (
	plainObjects poolKind = iota
	arrays
	functions
	cellGroups
)

type poolKey struct {
	kind poolKind
	size int32
}

var largestPooled = [...]int32{plainObjects: 32, arrays: native.LongestPooledArray, functions: mostInlineCaptures, cellGroups: 16}

// pool returns the realm's spare objects of a kind and size, or nil if that is too large to make ahead.
func (r *Runtime) pool(kind poolKind, size int32) *native.Pool {
	key, pools := poolKey{kind, size}, r.nativeState().pools
	if pool := pools[key]; pool != nil || size > largestPooled[kind] {
		return pool
	}
	pools[key] = native.NewPool([...]func() unsafe.Pointer{
		plainObjects: func() unsafe.Pointer { return unsafe.Pointer(r.newPlainObject(r.global.ObjectPrototype, int(size))) },
		functions:    func() unsafe.Pointer { return unsafe.Pointer(r.newBareFunction(int(size))) },
		cellGroups:   func() unsafe.Pointer { return unsafe.Pointer(r.vm.newCells(size, 0)) },
		arrays: func() unsafe.Pointer {
			a := r.newArrayWithRoom(r.getArrayPrototype(), int(size))
			a.setElements(a.values[:size])
			return unsafe.Pointer(a)
		},
	}[kind])
	return pools[key]
}

// textCases returns the cache of a switch, or nil if that has no strings.
func (c *linkedCode) textCases(i int32) *native.Cases {
	tables := c.program.function.Switches
	if c.cases == nil {
		c.cases = make([]*native.Cases, len(tables))
	}
	if c.cases[i] == nil && len(tables[i].Texts) > 0 {
		c.cases[i] = native.NewCases(len(tables[i].Texts))
	}
	return c.cases[i]
}

// caseNumber remembers strings once the code is hot.
func (c *linkedCode) caseNumber(i int32, v unboxed) int32 {
	table := c.program.function.Switches[i]
	number := caseNumber(table, v)
	if c.unit != nil && v.word == word.ASCII && len(table.Texts) > 0 && len(v.ascii()) <= longestComputedKey {
		c.textCases(i).Add(v.ref, number)
	}
	return number
}
