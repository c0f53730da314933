package goja

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/dop251/goja/unistring"
)

// An Extension is a set of built-ins written outside the engine. It is
// described once, is not changed afterwards, and serves any number of runtimes
// on any goroutines.
type Extension struct {
	// Globals become properties of the global object.
	Globals []Member

	// These are added to the built-in prototypes, replacing properties of the same name.
	ArrayPrototype, BigIntPrototype, DatePrototype, NumberPrototype, StringPrototype []Member

	// Setup, if not nil, is called with each runtime the extension is installed in.
	Setup func(r *Runtime)

	sharedGlobals sync.Map // from the global object's *layout to *sharedSlots
}

// Install adds an extension's members to the runtime. None of them is created
// until a script uses it. Installing an extension again does nothing.
func (r *Runtime) Install(e *Extension) {
	if slices.Contains(r.extensions, e) {
		return
	}
	r.extensions = append(r.extensions, e)
	if !e.addGlobals(r.GlobalObject()) {
		r.addMembers(r.GlobalObject(), e.Globals)
	}
	g := &r.global
	for _, prototype := range [...]*Object{g.ArrayPrototype, g.BigIntPrototype, g.DatePrototype, g.NumberPrototype, g.StringPrototype} {
		if prototype != nil { // the others are extended when they are made
			r.extendPrototype(prototype, e)
		}
	}
	if e.Setup != nil {
		e.Setup(r)
	}
}

// Extensions returns what has been installed, in order, so that a host can give a new realm the same.
func (r *Runtime) Extensions() []*Extension {
	return slices.Clone(r.extensions)
}

// extendPrototype adds what an extension has for o, if that is one of the built-in prototypes.
func (r *Runtime) extendPrototype(o *Object, e *Extension) {
	switch o {
	case r.global.ArrayPrototype:
		r.addMembers(o, e.ArrayPrototype)
	case r.global.BigIntPrototype:
		r.addMembers(o, e.BigIntPrototype)
	case r.global.DatePrototype:
		r.addMembers(o, e.DatePrototype)
	case r.global.NumberPrototype:
		r.addMembers(o, e.NumberPrototype)
	case r.global.StringPrototype:
		r.addMembers(o, e.StringPrototype)
	}
}

func (r *Runtime) addMembers(target *Object, members []Member) {
	for i := range members {
		if m := &members[i]; m.symbol != nil {
			target.self._putSym(m.symbol, m.property(r))
		} else if !m.addShared(target) {
			putLazyMember(target, m)
		}
	}
}

// sharedSlots is a template's list of lazy properties with one member added.
type sharedSlots struct {
	before, after *layout
	slots         []unboxed
}

// isUntouched reports whether o is still as its template made it.
func (o *baseObject) isUntouched() bool {
	return o.sharesSlots() && o.extensible && o.shape.frozen && o.isUndecided(0)
}

// addShared adds m to a built-in object that no script has touched, without copying its slots for each
// runtime. It serves only the first layout that it meets, and reports whether it did.
func (m *Member) addShared(target *Object) bool {
	o := ordinaryStorage(target, m.name)
	if m.shared == nil || o == nil || !o.isUntouched() || o.shape.findName(m.name) >= 0 {
		return false
	}
	if m.shared.Load() == nil {
		keys := append(slices.Clip(o.shape.table.keys[:o.shape.size]), propertyKey{name: m.name})
		slot := lazyProperty(func(owner *Object) Value { return m.property(owner.runtime) }).unboxed()
		m.shared.CompareAndSwap(nil, &sharedSlots{o.shape.layout, lazyLayout(keys), append(slices.Clip(o.slots()), slot)})
	}
	shared := m.shared.Load()
	if shared.before != o.shape.layout {
		return false
	}
	o.useLazySlots(shared.after, shared.slots)
	o.changed()
	return true
}

// StateOf returns the runtime's one value of type T, which starts as the zero
// value. An extension keeps its per-realm data in a type of its own.
func StateOf[T any](r *Runtime) *T {
	for _, s := range r.extensionState {
		if state, ok := s.(*T); ok {
			return state
		}
	}
	state := new(T)
	r.extensionState = append(r.extensionState, state)
	return state
}

// A NativeFunc is the body of a built-in function. It is given the runtime
// the function belongs to, and throws by panicking with a Value.
type NativeFunc func(r *Runtime, call FunctionCall) Value

// A Member describes one property of a built-in object, with the attributes
// the specification gives its kind.
type Member struct {
	name     unistring.String
	symbol   *Symbol
	property func(*Runtime) Value
	shared   *atomic.Pointer[sharedSlots] // may be nil
}

// Lazy describes a writable, configurable data property whose value is made on
// first use, as in Lazy("Point", pointClass.Constructor).
func Lazy(name string, value func(*Runtime) *Object) Member {
	return Member{name: unistring.NewFromString(name), shared: new(atomic.Pointer[sharedSlots]), property: func(r *Runtime) Value {
		return valueProp(value(r), true, false, true)
	}}
}

// Method describes a built-in method.
func Method(name string, length int, f NativeFunc) Member {
	return Lazy(name, func(r *Runtime) *Object { return r.NewFunction(name, length, f) })
}

// SymbolMethod describes a built-in method whose key is a symbol.
func SymbolMethod(key *Symbol, length int, f NativeFunc) Member {
	m := Method("["+key.String()+"]", length, f)
	m.symbol = key
	return m
}

// Getter describes an accessor property that has no setter.
func Getter(name string, get NativeFunc) Member {
	return Member{name: unistring.NewFromString(name), property: func(r *Runtime) Value {
		return &valueProperty{accessor: true, configurable: true, getterFunc: r.NewFunction("get "+name, 0, get)}
	}}
}

// ToStringTag describes the Symbol.toStringTag property.
func ToStringTag(tag string) Member {
	return Member{symbol: SymToStringTag, property: func(*Runtime) Value {
		return valueProp(newStringValue(tag), false, false, true)
	}}
}

// NewFunction creates a built-in function that is not a constructor. The name may be empty.
func (r *Runtime) NewFunction(name string, length int, f NativeFunc) *Object {
	return r.newNativeFunc(func(call FunctionCall) Value { return f(r, call) }, unistring.NewFromString(name), length)
}

// putLazyMember adds or replaces a string-keyed property of an existing object,
// without creating its value if the object can hold lazy ones.
func putLazyMember(object *Object, m *Member) {
	if o := ordinaryStorage(object, m.name); o != nil && o.extensible {
		o._put(m.name, lazyProperty(func(owner *Object) Value { return m.property(owner.runtime) }))
		return
	}
	property := m.property(object.runtime)
	descriptor := PropertyDescriptor{Value: property, Writable: FLAG_TRUE, Enumerable: FLAG_TRUE, Configurable: FLAG_TRUE}
	if p, ok := property.(*valueProperty); ok {
		descriptor.Value, descriptor.Enumerable = p.value, ToFlag(p.enumerable)
		if p.accessor {
			descriptor.Getter, descriptor.Writable = p.getterFunc, FLAG_NOT_SET
		}
		if p.setterFunc != nil {
			descriptor.Setter = p.setterFunc
		}
	}
	object.self.defineOwnPropertyStr(m.name, descriptor, false)
}

// Call implements https://tc39.es/ecma262/#sec-call. It throws as built-ins do.
func (r *Runtime) Call(f, this Value, args ...Value) Value {
	return nilSafe(r.toCallable(f)(FunctionCall{This: this, Arguments: args}))
}
