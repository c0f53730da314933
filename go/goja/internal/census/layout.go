package census

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"unsafe"
)

// Rules say which types a census enters. They serve any number of goroutines.
type Rules struct {
	// Packages are the import paths whose types, and those of the packages below them, are entered.
	Packages []string
	// Custom measures what a type refers to in place of its fields. A struct that has a lock or an
	// atomic field is taken to be shared, and is entered only by this or if it has a Skip.
	Custom map[reflect.Type]func(c *Census, at unsafe.Pointer)
	// Also measures what a struct refers to besides its fields.
	Also map[reflect.Type]func(c *Census, at unsafe.Pointer)
	// Skip names the fields of a struct that are not followed.
	Skip map[reflect.Type][]string

	mu      sync.Mutex
	layouts map[reflect.Type]*Layout
}

// A Layout is where a type's references lie.
type Layout struct {
	goType     reflect.Type
	size       uintptr
	references []reference
	// isDirect is set if an interface holds the value itself, and not a pointer to it.
	isDirect bool
	// key and value are a map's.
	key, value *Layout
}

type reference struct {
	offset uintptr
	kind   reflect.Kind
	// target is what a pointer or a slice leads to, or else the field's own layout.
	target *Layout
	// measure, if set, does the work instead.
	measure func(c *Census, at unsafe.Pointer)
}

func (r *Rules) owns(t reflect.Type) bool {
	return slices.ContainsFunc(r.Packages, func(prefix string) bool { return strings.HasPrefix(t.PkgPath()+"/", prefix+"/") })
}

func (r *Rules) enters(t reflect.Type) bool {
	if t.PkgPath() != "" && !r.owns(t) {
		return false
	}
	if t.Kind() == reflect.Struct && r.Custom[t] == nil && r.Skip[t] == nil {
		for field := range t.Fields() {
			if path := field.Type.PkgPath(); path == "sync" || path == "sync/atomic" {
				return false
			}
		}
	}
	return true
}

// dynamicLayout returns nil for a type that anyone could have put in an interface, such as map[string]any.
func (r *Rules) dynamicLayout(t reflect.Type) *Layout {
	named := t
	for named.Name() == "" && (named.Kind() == reflect.Pointer || named.Kind() == reflect.Slice) {
		named = named.Elem()
	}
	if !r.owns(named) {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.layoutOf(t)
}

// Layout returns a function that gives the layout of a type, once the rules are complete.
func (r *Rules) Layout(t reflect.Type) func() *Layout {
	return sync.OnceValue(func() *Layout {
		r.mu.Lock()
		defer r.mu.Unlock()
		return r.layoutOf(t)
	})
}

func (r *Rules) layoutOf(t reflect.Type) *Layout {
	if l := r.layouts[t]; l != nil {
		return l
	}
	if r.layouts == nil {
		r.layouts = map[reflect.Type]*Layout{}
	}
	l := &Layout{goType: t, size: t.Size()}
	r.layouts[t] = l
	if t.Kind() != reflect.Interface && t.Size() == unsafe.Sizeof(l) {
		zero := reflect.Zero(t).Interface()
		l.isDirect = (*[2]unsafe.Pointer)(unsafe.Pointer(&zero))[1] == nil
	}
	l.references = r.appendReferences(nil, t, 0)
	if t.Kind() == reflect.Map {
		l.key, l.value = r.layoutOf(t.Key()), r.layoutOf(t.Elem())
	}
	return l
}

func (r *Rules) appendReferences(found []reference, t reflect.Type, offset uintptr) []reference {
	if !r.enters(t) {
		return found
	}
	if custom := r.Custom[t]; custom != nil {
		return append(found, reference{offset: offset, measure: custom})
	}
	if also := r.Also[t]; also != nil {
		found = append(found, reference{offset: offset, measure: also})
	}
	switch kind := t.Kind(); kind {
	case reflect.Pointer, reflect.Slice:
		if kind == reflect.Slice || r.enters(t.Elem()) {
			found = append(found, reference{offset: offset, kind: kind, target: r.layoutOf(t.Elem())})
		}
	case reflect.String, reflect.Interface, reflect.Map:
		found = append(found, reference{offset: offset, kind: kind, target: r.layoutOf(t)})
	case reflect.Array:
		if each := r.appendReferences(nil, t.Elem(), 0); len(each) > 0 {
			for i := range t.Len() {
				found = r.appendReferences(found, t.Elem(), offset+uintptr(i)*t.Elem().Size())
			}
		}
	case reflect.Struct:
		for field := range t.Fields() {
			if !slices.Contains(r.Skip[t], field.Name) {
				found = r.appendReferences(found, field.Type, offset+field.Offset)
			}
		}
	default:
	}
	return found
}
