package goja

import (
	"slices"
	"sync"

	"github.com/dop251/goja/unistring"
)

//goja:drop object_template.go -- any object can hold lazy properties, so a template only supplies a layout and its slots

// An objectTemplate describes a built-in object once, for every runtime.
type objectTemplate struct {
	protoFactory func(*Runtime) *Object

	keys  []propertyKey
	slots []unboxed

	freeze sync.Once
	layout *layout
}

// templatePropFactory makes a property for one runtime.
type templatePropFactory func(*Runtime) Value

func newObjectTemplate() *objectTemplate { return &objectTemplate{} }

func (t *objectTemplate) put(key propertyKey, property templatePropFactory) {
	slot := lazyProperty(func(owner *Object) Value { return property(owner.runtime) }).unboxed()
	if i := slices.Index(t.keys, key); i >= 0 {
		t.slots[i] = slot
	} else {
		t.keys, t.slots = append(t.keys, key), append(t.slots, slot)
	}
}

func (t *objectTemplate) putStr(name unistring.String, property templatePropFactory) {
	t.put(propertyKey{name: name}, property)
}

func (t *objectTemplate) putSym(s *Symbol, property templatePropFactory) {
	t.put(propertyKey{symbol: s}, property)
}

func (t *objectTemplate) frozenLayout() *layout {
	t.freeze.Do(func() { t.layout = lazyLayout(t.keys) })
	return t.layout
}

// instantiate makes handle, or a new object if that is nil, stand for self, which embeds o.
func (t *objectTemplate) instantiate(r *Runtime, handle *Object, self objectImpl, o *baseObject, class objectClass) {
	if handle == nil {
		handle = &Object{}
	}
	var prototype *Object
	if t.protoFactory != nil {
		prototype = t.protoFactory(r)
	}
	r.adopt(handle, self, o, class, prototype)
	o.useLazySlots(t.frozenLayout(), t.slots)
	o.flags |= standard
	for _, e := range r.extensions {
		r.extendPrototype(handle, e)
	}
}

func (r *Runtime) newTemplatedObject(t *objectTemplate, handle *Object) *baseObject {
	o := &baseObject{}
	t.instantiate(r, handle, o, o, classObject)
	return o
}
