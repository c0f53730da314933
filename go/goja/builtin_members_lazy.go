package goja

import (
	"sync"

	"github.com/dop251/goja/unistring"
)

// A template describes a built-in object whose members are made only when a script uses them.
// Its description is set in an init function, since it refers back to the template.
type template struct {
	describe func(*objectTemplate)

	once      sync.Once
	described *objectTemplate
}

func (t *template) get() *objectTemplate {
	t.once.Do(func() {
		t.described = newObjectTemplate()
		t.described.protoFactory = func(r *Runtime) *Object { return r.global.ObjectPrototype }
		t.describe(t.described)
	})
	return t.described
}

// object returns the ordinary object that a realm keeps at home, making it on first use.
func (t *template) object(r *Runtime, home **Object) *Object {
	return t.objectOfClass(r, home, classObject)
}

func (t *template) objectOfClass(r *Runtime, home **Object, class objectClass) *Object {
	if *home == nil {
		o := &baseObject{}
		*home = &Object{runtime: r}
		t.get().instantiate(r, *home, o, o, class)
	}
	return *home
}

// function is object for a constructor. If call is nil, the constructor requires new.
func (t *template) function(r *Runtime, home **Object, call NativeFunc, construct func(r *Runtime, args []Value, newTarget *Object) *Object) *Object {
	if *home != nil {
		return *home
	}
	self := &Object{runtime: r}
	*home = self
	r.newTemplatedFuncObject(t.get(), self, func(c FunctionCall) Value {
		if call == nil {
			panic(r.needNew(Get(self, "name").String()))
		}
		return call(r, c)
	}, func(args []Value, newTarget *Object) *Object {
		if newTarget == nil {
			newTarget = self
		}
		return construct(r, args, newTarget)
	})
	return self
}

func (r *Runtime) needNew(name string) *Object {
	return r.NewTypeError("Constructor %s requires 'new'", name)
}

// instancePrototype is prototypeFromConstructor, which need not look if new.target is the constructor itself.
func (r *Runtime) instancePrototype(newTarget, constructor *Object, fallback func(*Runtime) *Object) *Object {
	if newTarget == constructor {
		return fallback(r)
	}
	return r.prototypeFromConstructor(newTarget, fallback)
}

// constructor starts the description of a constructor.
func (t *objectTemplate) constructor(name string, length int64, prototype func(*Runtime) *Object) {
	t.protoFactory = (*Runtime).getFunctionPrototype
	t.putStr("length", func(*Runtime) Value { return valueProp(intToValue(length), false, false, true) })
	t.putStr("name", func(*Runtime) Value { return valueProp(asciiString(name), false, false, true) })
	t.putStr("prototype", func(r *Runtime) Value { return valueProp(prototype(r), false, false, false) })
}

// prototypeOf starts the description of a constructor's prototype.
func (t *objectTemplate) prototypeOf(constructor func(*Runtime) *Object) {
	t.lazy("constructor", constructor)
}

func (t *objectTemplate) lazy(name unistring.String, value func(*Runtime) *Object) {
	t.putStr(name, func(r *Runtime) Value { return valueProp(value(r), true, false, true) })
}

func (t *objectTemplate) lazySymbol(key *Symbol, value func(*Runtime) *Object) {
	t.putSym(key, func(r *Runtime) Value { return valueProp(value(r), true, false, true) })
}

func (t *objectTemplate) builtIn(name string, length int, f NativeFunc) {
	t.lazy(unistring.String(name), func(r *Runtime) *Object { return r.NewFunction(name, length, f) })
}

// direct is builtIn with one call fewer, for the methods that inner loops are made of.
func (t *objectTemplate) direct(name unistring.String, length int, bind func(*Runtime) func(FunctionCall) Value) {
	t.lazy(name, func(r *Runtime) *Object { return r.newNativeFunc(bind(r), name, length) })
}

// sharedBuiltIn returns the maker of a function that is the value of several properties. The name of its owner makes it unique.
func sharedBuiltIn(owner, name string, length int, f NativeFunc) func(*Runtime) *Object {
	key := owner + "." + name
	return func(r *Runtime) *Object {
		return r.intrinsic(key, func(r *Runtime, o *Object) {
			r.newNativeFuncAndConstruct(o, func(call FunctionCall) Value { return f(r, call) }, nil, nil, unistring.String(name), intToValue(int64(length)))
		})
	}
}

func (t *objectTemplate) fixed(name unistring.String, v Value) {
	t.putStr(name, func(*Runtime) Value { return valueProp(v, false, false, false) })
}

func (t *objectTemplate) accessor(name string, get NativeFunc) {
	t.putStr(unistring.String(name), Getter(name, get).property)
}

func (t *objectTemplate) species() {
	t.putSym(SymSpecies, Getter("[Symbol.species]", (*Runtime).returnThis).property)
}

func (t *objectTemplate) tag(name string) { t.putSym(SymToStringTag, ToStringTag(name).property) }

func (r *Runtime) newTemplatedFuncObject(t *objectTemplate, handle *Object, call func(FunctionCall) Value, construct func([]Value, *Object) *Object) *nativeFuncObject {
	f := &nativeFuncObject{f: call, construct: construct}
	t.instantiate(r, handle, f, &f.baseObject, classFunction)
	return f
}

// getPrototypeFromCtor is prototypeFromConstructor for goja's constructors, which name their own realm's prototype.
//
//goja:replace
func (r *Runtime) getPrototypeFromCtor(newTarget, ownConstructor, ownPrototype *Object) *Object {
	if newTarget == ownConstructor {
		return ownPrototype
	}
	return r.prototypeFromConstructor(newTarget, func(other *Runtime) *Object {
		if other != r {
			for _, constructor := range []func(*Runtime) *Object{
				(*Runtime).getObject, (*Runtime).getArray, (*Runtime).getBoolean, (*Runtime).getNumber, (*Runtime).getString,
				(*Runtime).getDate, (*Runtime).getPromise, (*Runtime).getIteratorCtor,
				(*Runtime).getMap, (*Runtime).getSet, (*Runtime).getWeakMap, (*Runtime).getWeakSet,
				(*Runtime).getError, (*Runtime).getAggregateError, (*Runtime).getEvalError, (*Runtime).getRangeError,
				(*Runtime).getReferenceError, (*Runtime).getSyntaxError, (*Runtime).getTypeError, (*Runtime).getURIError,
			} {
				if constructor(r).self.getStr("prototype", nil) == ownPrototype {
					return constructor(other).self.getStr("prototype", nil).(*Object)
				}
			}
		}
		return ownPrototype
	})
}
