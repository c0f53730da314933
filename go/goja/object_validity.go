package goja

import "slices"

// A validity tells caches that an object and its prototypes still have the keys and attributes that they had,
// in the same slots. A change to one object makes stale its own and those of its heirs, and no others.
type validity struct {
	stale bool
	// dependents belong to the objects that inherit straight from this one.
	dependents []*validity
}

// Nothing writes to these. The first is that of the end of a chain.
var alwaysValid, neverValid = &validity{}, &validity{stale: true}

const (
	// mostDependents bounds what a prototype keeps for heirs that may have died. Past it, their caches start again.
	mostDependents = 1 << 13
	// mostNewlyWatched bounds the work of one miss, where the far end of a long chain keeps changing.
	mostNewlyWatched = 24
)

func (v *validity) holds() bool { return v != nil && !v.stale }

// slotsValidityOf is validityOf for the properties that o has now, which outlive its gaining others or its prototypes' changing.
func slotsValidityOf(o *Object) *validity {
	h := o.ownHeirs()
	if !h.ofSlots.holds() {
		h.ofSlots = &validity{}
	}
	return h.ofSlots
}

// validityOf starts to watch o, which may be nil, and its prototypes. It ends at the first object that has no slots.
func validityOf(o *Object) *validity {
	for link, count := o, 0; link != nil && storageOf(link) != nil && !link.ownHeirs().ofChain.holds(); link = storageOf(link).shape.prototype {
		if count++; count > mostNewlyWatched {
			return neverValid
		}
	}
	var first, heir *validity
	for o != nil && storageOf(o) != nil {
		storage, h := storageOf(o), o.ownHeirs()
		known := h.ofChain.holds()
		if !known {
			h.ofChain, storage.watched = &validity{}, true
		}
		if heir == nil {
			first = h.ofChain
		} else {
			h.ofChain.addDependent(heir)
		}
		if known {
			break
		}
		heir, o = h.ofChain, storage.shape.prototype
	}
	if first == nil {
		return alwaysValid
	}
	return first
}

func (v *validity) addDependent(dependent *validity) {
	if len(v.dependents) == cap(v.dependents) {
		v.dependents = slices.DeleteFunc(v.dependents, func(d *validity) bool { return d.stale })
		if len(v.dependents) >= mostDependents {
			invalidate(v.dependents)
			v.dependents = nil
		}
		v.dependents = slices.Grow(v.dependents, len(v.dependents))
	}
	v.dependents = append(v.dependents, dependent)
}

// invalidate takes over its list. It does not recur, since a script chooses how long a chain is.
func invalidate(pending []*validity) {
	for len(pending) > 0 {
		v := pending[len(pending)-1]
		pending = append(pending[:len(pending)-1], v.dependents...)
		*v = validity{stale: true}
	}
}

// gainedKey must follow the adding of a property.
func (o *baseObject) gainedKey() {
	if o.watched {
		o.watched = false
		invalidate([]*validity{o.val.heirs.ofChain})
	}
}

// changed must follow any other change to an object's keys, attributes or prototype, or to where its slots are.
func (o *baseObject) changed() {
	if h := o.val.heirs; h != nil && h.ofSlots != nil {
		h.ofSlots.stale = true
	}
	o.gainedKey()
}
