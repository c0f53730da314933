package goja

import (
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/unistring"
)

//goja:drop recursivePropIter.* enumerateRecursive

// enumerator is the state of a for-in loop: https://tc39.es/ecma262/#sec-%foriniteratorprototype%.next.
type enumerator struct {
	internalValue
	// A plain object whose prototypes have nothing to enumerate is walked by the keys of the shape it had.
	plain *baseObject
	shape *shape
	own   []orderedKey

	object    *Object
	listed    bool
	remaining []Value
	// visited is nil if the prototypes can be left out.
	visited map[unistring.String]struct{}
}

func (r *Runtime) newEnumerator(v Value) *enumerator {
	if isNullish(v) {
		return &enumerator{}
	}
	object := v.ToObject(r)
	switch self := object.self.(type) {
	case *baseObject:
		if hasNothingEnumerable(self.shape.prototype) {
			return &enumerator{plain: self, shape: self.shape, own: self.keyOrder().names}
		}
	case *arrayObject:
		if hasNothingEnumerable(self.shape.prototype) {
			return &enumerator{object: object}
		}
	}
	return &enumerator{object: object, visited: map[unistring.String]struct{}{}}
}

func hasNothingEnumerable(prototype *Object) bool {
	for depth := 0; prototype != nil; depth++ {
		switch prototype.self.(type) {
		case *baseObject, *templatedArrayObject:
		default:
			return false
		}
		if depth > linearKeySearch || !optimize.Iteration.Enabled() {
			return false
		}
		plain := prototype.self.storage()
		for i := range plain.shape.count() {
			if plain.isEnumerableSlot(i) {
				return false
			}
		}
		prototype = plain.shape.prototype
	}
	return true
}

// next returns the next key, or nil.
func (e *enumerator) next() Value {
	for len(e.own) > 0 {
		key := e.own[0]
		e.own = e.own[1:]
		if e.plain.isEnumerableSlot(e.plain.slotNow(key, e.shape)) {
			return key.value
		}
	}
	for ; e.object != nil; e.object, e.listed = e.object.self.proto(), false {
		if r := e.object.runtime; r != nil { // a shared dynamic object has none
			r.vm.checkInterrupt()
		}
		if !e.listed {
			e.remaining, e.listed = e.object.self.stringKeys(true, nil), true
		}
		for len(e.remaining) > 0 {
			key := e.remaining[0]
			e.remaining = e.remaining[1:]
			name := key.string()
			if _, seen := e.visited[name]; seen {
				continue
			}
			if property := e.object.self.getOwnPropStr(name); property != nil {
				if e.visited != nil {
					e.visited[name] = struct{}{}
				}
				if isEnumerable(property) {
					return key
				}
			}
		}
		if e.visited == nil {
			break
		}
	}
	return nil
}
