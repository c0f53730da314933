package goja

import (
	"time"

	"github.com/dop251/goja/proposal"
)

// realm is what we add to Runtime. Each Runtime is one realm; the realms of an agent share a vm.
type realm struct {
	proposals proposal.Set

	intrinsics map[any]*Object

	regexps *regexpState
	agentState *agentState

	forwardsLocales bool

	extensions     []*Extension
	extensionState []any
	timeZone       *time.Location
}

// EnableProposals turns on TC39 proposals. Call it before running any code.
func (r *Runtime) EnableProposals(set proposal.Set) {
	r.proposals |= set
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
