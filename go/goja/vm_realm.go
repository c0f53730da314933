package goja

import (
	"math/rand"
	"time"

	"github.com/dop251/goja/proposal"
)

// realm is what we add to Runtime. Each Runtime is one realm; the realms of an agent share a vm.
type realm struct {
	// orphans has the shapes of objects without a prototype.
	orphans heirs
	// plainHeirs is those of Object.prototype.
	plainHeirs heirs

	exceptionTracker func(*Exception)

	proposals proposal.Set
	modules   moduleRegistry

	intrinsics map[any]*Object

	regexps *regexpState
	native  *nativeState
	// scripts are the programs that the host has run lately.
	scripts           []*linkedCode
	arrayIteratorNext Value
	agentState        *agentState

	forwardsLocales bool

	extensions     []*Extension
	extensionState []any
	timeZone       *time.Location
}

// newFirstObject is newTemplatedObject in one allocation, for the two that every realm has.
func (r *Runtime) newFirstObject(t *objectTemplate, among *heirs) *Object {
	o := &struct {
		handle Object
		baseObject
		start shape
	}{}
	o.handle.self, o.handle.runtime, o.start = &o.baseObject, r, shape{t.frozenLayout(), among.bare.prototype, among}
	o.baseObject = baseObject{shape: &o.start, firstSlot: &t.slots[0], val: &o.handle, class: classObject, extensible: true, flags: standard}
	return &o.handle
}

//goja:replace
func (r *Runtime) init() {
	r.rand, r.now, r.vm = rand.Float64, time.Now, &vm{r: r}
	r.vm.init()
	r.orphans.setUp(nil)
	r.global.ObjectPrototype = r.newFirstObject(getObjectProtoTemplate(), &r.orphans)
	r.global.ObjectPrototype.heirs = r.plainHeirs.setUp(r.global.ObjectPrototype)
	r.globalObject = r.newFirstObject(getGlobalObjectTemplate(), &r.plainHeirs)
}

// intrinsic returns the realm's object for key, which build fills in on first use.
// The object is registered before build runs, so constructors and prototypes can refer to each other.
func (r *Runtime) intrinsic(key any, build func(r *Runtime, o *Object)) *Object {
	o := r.intrinsics[key]
	if o == nil {
		if r.intrinsics == nil {
			r.intrinsics = map[any]*Object{}
		}
		o = &Object{runtime: r}
		r.intrinsics[key] = o
		build(r, o)
	}
	return o
}

// functionRealm implements https://tc39.es/ecma262/#sec-getfunctionrealm.
func (r *Runtime) functionRealm(function *Object) *Runtime {
	for {
		switch f := function.self.(type) {
		case *boundFuncObject:
			function = f.wrapped
		case *proxyObject:
			if f.handler == nil {
				panic(r.NewTypeError("A revoked proxy has no realm"))
			}
			function = f.target
		default:
			return function.runtime
		}
	}
}

// prototypeFromConstructor implements https://tc39.es/ecma262/#sec-getprototypefromconstructor.
func (r *Runtime) prototypeFromConstructor(newTarget *Object, fallback func(*Runtime) *Object) *Object {
	if proto, ok := newTarget.self.getStr("prototype", nil).(*Object); ok {
		return proto
	}
	return fallback(r.functionRealm(newTarget))
}

//goja:drop Runtime.checkFunctionRealm

// global holds a realm's lexical variables, and the intrinsics that are wanted often. Each is nil until it is made.
//
//goja:replace
type global struct {
	stash stash

	Object, Array, String, Number, BigInt, Boolean, RegExp, Date, Symbol, Proxy, Reflect, Promise, Math     *Object
	WeakSet, WeakMap, Map, Set, Iterator                                                                    *Object
	Error, AggregateError, TypeError, ReferenceError, SyntaxError, RangeError, EvalError, URIError, GoError *Object

	ObjectPrototype, ArrayPrototype, NumberPrototype, BigIntPrototype, StringPrototype, BooleanPrototype *Object
	FunctionPrototype, RegExpPrototype, DatePrototype, SymbolPrototype, PromisePrototype, ErrorPrototype *Object
	WeakSetPrototype, WeakMapPrototype, MapPrototype, SetPrototype                                       *Object
	IteratorPrototype, IteratorHelperPrototype, WrapForValidIteratorPrototype, ArrayIteratorPrototype    *Object
	MapIteratorPrototype, SetIteratorPrototype, StringIteratorPrototype, RegExpStringIteratorPrototype   *Object

	Eval, thrower, arrayValues, arrayToString, parseFloat, parseInt *Object
}
