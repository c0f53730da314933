package goja

import (
	"unsafe"

	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/word"
)

// nativeRealm tells the native compiler what a realm knows of some code.
type nativeRealm linkedCode

func (n *nativeRealm) Site(i int32) native.Site {
	c := &n.caches[i]
	site := native.Site{Cache: unsafe.Pointer(c), Unused: c.kind == 0}
	if c.misses == 1 && c.target == nil {
		site.Shape, site.Slot = unsafe.Pointer(c.shape), c.slot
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
	s, prototype := code.functionStart()
	return native.Closure{
		Code: unsafe.Pointer(code), Shape: unsafe.Pointer(s), Prototype: unsafe.Pointer(prototype),
		Functions: n.realm.pool(functions, inlineCaptures(len(code.captures))),
	}
}

func (n *nativeRealm) EmptyObjects() *native.Pool {
	return n.realm.pool(plainObjects, emptyLiteralRoom)
}
func (n *nativeRealm) Arrays(length int32) *native.Pool { return n.realm.pool(arrays, length) }
func (n *nativeRealm) Cells(count int32) *native.Pool   { return n.realm.pool(cellGroups, count) }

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

var largestPooled = [...]int32{plainObjects: 32, arrays: 8, functions: mostInlineCaptures, cellGroups: 16}

// pool returns the realm's spare objects of a kind and size, or nil if that is too large to make ahead.
func (r *Runtime) pool(kind poolKind, size int32) *native.Pool {
	key := poolKey{kind, size}
	if pool := r.pools[key]; pool != nil || size > largestPooled[kind] {
		return pool
	}
	if r.pools == nil {
		r.pools = map[poolKey]*native.Pool{}
	}
	r.pools[key] = native.NewPool([...]func() unsafe.Pointer{
		plainObjects: func() unsafe.Pointer { return unsafe.Pointer(r.newPlainObject(r.global.ObjectPrototype, int(size))) },
		functions:    func() unsafe.Pointer { return unsafe.Pointer(r.newBareFunction(int(size))) },
		cellGroups:   func() unsafe.Pointer { return unsafe.Pointer(r.vm.newCells(size, 0)) },
		arrays: func() unsafe.Pointer {
			a := r.newArrayWithRoom(r.getArrayPrototype(), int(size))
			a.setElements(a.values[:size])
			return unsafe.Pointer(a)
		},
	}[kind])
	return r.pools[key]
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
