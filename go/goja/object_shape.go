package goja

import "unsafe"

// A shape is a prototype and a layout: all that says where an object finds a property, and what it may do with it.
// Objects that agree on both share one, which is what lets an inline cache recognise them. It never changes.
type shape struct {
	*layout
	prototype *Object
	heirs     *heirs
}

// heirs is what an object keeps for those that inherit from it.
type heirs struct {
	// bare has no keys. It comes first, so that native code can take the one address for both.
	bare shape
	// shapes is an open hash table, by layout, of count others. A dictionary's is not among them.
	shapes []*shape
	count  int
	// These are nil or stale unless some cache relies on the object.
	ofChain, ofSlots *validity
}

// mostShapes is when a prototype forgets its shapes, so that they cannot grow for ever.
const mostShapes = 1 << 14

func (h *heirs) setUp(prototype *Object) *heirs {
	h.bare = shape{prototype: prototype, heirs: h}
	return h
}

func (o *Object) ownHeirs() *heirs {
	if o.heirs == nil {
		o.heirs = new(heirs).setUp(o)
	}
	return o.heirs
}

// bareShape returns the shape of an object that has a prototype, which may be nil, and no properties.
func (r *Runtime) bareShape(prototype *Object) *shape {
	if prototype != nil && prototype.heirs != nil {
		return &prototype.heirs.bare
	}
	return &r.firstHeirs(prototype).bare
}

func (r *Runtime) firstHeirs(prototype *Object) *heirs {
	switch {
	case prototype == nil:
		return &r.orphans
	case prototype.runtime == nil: // a shared dynamic object, which other goroutines use
		return new(heirs).setUp(prototype)
	}
	return prototype.ownHeirs()
}

// with returns the shape that has the same prototype and another layout.
func (s *shape) with(l *layout) *shape {
	switch h := s.heirs; {
	case l == s.layout:
		return s
	case l == nil:
		return &h.bare
	case l.dictionary:
		return &shape{l, s.prototype, h}
	case h.count > 0:
		if known := *h.place(l); known != nil {
			return known
		}
	}
	return s.heirs.add(&shape{l, s.prototype, s.heirs})
}

// place returns the entry of a layout, or the free one where it belongs.
func (h *heirs) place(l *layout) **shape {
	for i := uint64(uintptr(unsafe.Pointer(l))) * 0x9e3779b97f4a7c15 >> 40; ; i++ {
		if entry := &h.shapes[i&uint64(len(h.shapes)-1)]; *entry == nil || (*entry).layout == l {
			return entry
		}
	}
}

func (h *heirs) add(s *shape) *shape {
	if h.count == mostShapes {
		h.shapes, h.count = nil, 0
	}
	if old := h.shapes; 2*h.count >= len(old) {
		h.shapes = make([]*shape, max(2*len(old), 8))
		for _, other := range old {
			if other != nil {
				*h.place(other.layout) = other
			}
		}
	}
	*h.place(s.layout) = s
	h.count++
	return s
}

// inherit gives an object a prototype, without any check. A new object has no shape before.
func (o *baseObject) inherit(prototype *Object) {
	bare := o.val.runtime.bareShape(prototype)
	if o.shape != nil {
		bare = bare.with(o.shape.layout)
	}
	o.shape = bare
}

func (o *baseObject) useLayout(l *layout) { o.shape = o.shape.with(l) }

//goja:replace
func (o *baseObject) proto() *Object { return o.shape.prototype }
