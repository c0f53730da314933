package goja

import (
	"maps"
	"slices"
	"sync"
)

type templateExtension struct {
	base   *objectTemplate
	member *Member
}

// extendedTemplates maps a templateExtension to its *objectTemplate, so that runtimes share the copy.
var extendedTemplates sync.Map

// putLazyMember adds or replaces a string-keyed property of an existing object,
// without creating its value if the object can hold lazy ones.
func putLazyMember(object *Object, m *Member) {
	var o *templatedObject
	switch self := object.self.(type) {
	case *templatedObject:
		o = self
	case *templatedArrayObject:
		o = &self.templatedObject
	}
	if o == nil || o.propNames != nil || o.values[m.name] != nil {
		object.self.defineOwnPropertyStr(m.name, descriptorOfBuiltIn(m.property(object.runtime).(*valueProperty)), false)
		return
	}
	key := templateExtension{o.tmpl, m}
	extended, ok := extendedTemplates.Load(key)
	if !ok {
		t := *o.tmpl
		if t.props[m.name] == nil {
			t.propNames = append(slices.Clip(t.propNames), m.name)
		}
		t.props = maps.Clone(t.props)
		t.props[m.name] = m.property
		extended, _ = extendedTemplates.LoadOrStore(key, &t)
	}
	o.tmpl = extended.(*objectTemplate)
}

func descriptorOfBuiltIn(p *valueProperty) PropertyDescriptor {
	if p.accessor {
		return PropertyDescriptor{Getter: p.getterFunc, Enumerable: FLAG_FALSE, Configurable: FLAG_TRUE}
	}
	return PropertyDescriptor{Value: p.value, Writable: FLAG_TRUE, Enumerable: FLAG_FALSE, Configurable: FLAG_TRUE}
}
