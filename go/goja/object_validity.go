package goja

import "slices"

// A validity tells caches that an object and its prototypes still have the keys and attributes that they had,
// in the same slots. A change to one object makes stale its own and those of its heirs, and no others.
type validity struct {
	stale bool
	// dependents belong to the objects that inherit straight from this one.
	dependents []*validity
}

// alwaysValid is that of the end of a chain. Nothing writes to it.
var alwaysValid = &validity{}

// mostDependents bounds what a prototype keeps for heirs that may have died. Past it, their caches start again.
const mostDependents = 1 << 13

// validityOf starts to watch o, which may be nil, and its prototypes. It ends at the first object that has no slots.
func validityOf(o *Object) *validity {
	var first, heir *validity
	for o != nil && storageOf(o) != nil {
		storage, h := storageOf(o), o.ownHeirs()
		known := h.validity != nil && !h.validity.stale
		if !known {
			h.validity, storage.watched = &validity{}, true
		}
		if heir == nil {
			first = h.validity
		} else {
			h.validity.addDependent(heir)
		}
		if known {
			break
		}
		heir, o = h.validity, storage.shape.prototype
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

// changed must follow any change to an object's keys, attributes or prototype, or to where its slots are.
func (o *baseObject) changed() {
	if o.watched {
		o.watched = false
		invalidate([]*validity{o.val.heirs.validity})
	}
}
