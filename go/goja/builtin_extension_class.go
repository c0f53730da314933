package goja

import (
	"sync"

	"github.com/dop251/goja/unistring"
)

// A Class describes a built-in constructor and its prototype once for all
// runtimes. Methods usually refer to their own class, which Go does not allow
// in a variable's initialiser, so declare the variable and assign it in init.
type Class struct {
	Name   string
	Length int

	// Construct runs for `new`; newTarget is never nil. A class without it has only a prototype.
	Construct func(r *Runtime, call FunctionCall, newTarget *Object) *Object
	// Call runs for a call without `new`. If it is nil, that throws a TypeError.
	Call NativeFunc

	// Parent gives the prototype's prototype. The default is Object.prototype.
	Parent func(*Runtime) *Object

	// Statics belong to the constructor and Members to the prototype.
	Statics, Members []Member

	once     sync.Once
	template *objectTemplate
}

// Constructor returns the class's constructor in a realm.
func (c *Class) Constructor(r *Runtime) *Object {
	return r.intrinsic(&c.Construct, func(r *Runtime, o *Object) {
		call := func(call FunctionCall) Value {
			if c.Call == nil {
				panic(r.NewTypeError("Constructor %s requires 'new'", c.Name))
			}
			return c.Call(r, call)
		}
		construct := func(args []Value, newTarget *Object) *Object {
			if newTarget == nil {
				newTarget = o
			}
			return c.Construct(r, FunctionCall{This: _undefined, Arguments: args}, newTarget)
		}
		r.newNativeFuncAndConstruct(o, call, construct, c.Prototype(r), unistring.NewFromString(c.Name), intToValue(int64(c.Length)))
		r.addMembers(o, c.Statics)
	})
}

// Prototype returns the class's prototype in a realm.
func (c *Class) Prototype(r *Runtime) *Object {
	return r.intrinsic(c, c.buildPrototype)
}

func (c *Class) buildPrototype(r *Runtime, o *Object) {
	c.once.Do(func() {
		members := c.Members
		if c.Construct != nil {
			members = append([]Member{Lazy("constructor", c.Constructor)}, members...)
		}
		c.template = templateOfMembers(members, c.Parent)
	})
	r.newTemplatedObject(c.template, o)
}

// PrototypeFor returns the prototype of an instance made for newTarget, and may run script code:
// https://tc39.es/ecma262/#sec-getprototypefromconstructor.
func (c *Class) PrototypeFor(r *Runtime, newTarget *Object) *Object {
	return r.prototypeFromConstructor(newTarget, c.Prototype)
}

// A Namespace describes a plain built-in object, such as Math, once for all runtimes.
type Namespace struct {
	Members []Member

	once     sync.Once
	template *objectTemplate
}

// Object returns the namespace's object in a realm.
func (n *Namespace) Object(r *Runtime) *Object {
	return r.intrinsic(n, func(r *Runtime, o *Object) {
		n.once.Do(func() { n.template = templateOfMembers(n.Members, nil) })
		r.newTemplatedObject(n.template, o)
	})
}

func templateOfMembers(members []Member, parent func(*Runtime) *Object) *objectTemplate {
	t := newObjectTemplate()
	t.protoFactory = parent
	if parent == nil {
		t.protoFactory = (*Runtime).ObjectPrototype
	}
	for _, m := range members {
		if m.symbol != nil {
			t.putSym(m.symbol, m.property)
		} else {
			t.putStr(m.name, m.property)
		}
	}
	return t
}

// ObjectPrototype returns the realm's Object.prototype.
func (r *Runtime) ObjectPrototype() *Object {
	return r.global.ObjectPrototype
}

// IteratorPrototype returns the realm's Iterator.prototype.
func (r *Runtime) IteratorPrototype() *Object {
	return r.getIteratorPrototype()
}
