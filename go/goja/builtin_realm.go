package goja

import (
	"github.com/dop251/goja/proposal"
	"github.com/dop251/goja/unistring"
)

// EnableProposals turns on TC39 proposals. Call it before running any code.
func (r *Runtime) EnableProposals(set proposal.Set) {
	added := set &^ r.proposals
	r.proposals |= set
	if added.Has(proposal.ShadowRealm) {
		member := Lazy("ShadowRealm", (*Runtime).getShadowRealm)
		putLazyMember(r.globalObject, &member)
	}
}

// Proposals returns those that are turned on.
func (r *Runtime) Proposals() proposal.Set { return r.proposals }

// NewRealm returns a runtime with globals and built-ins of its own, as an iframe has. It shares r's call
// stack, job queue, interrupts and limits, so the two exchange objects freely and must be used by one goroutine.
// It starts with r's proposals, clock, random source, time zone and parser options, but without its extensions.
func (r *Runtime) NewRealm() *Runtime {
	if r.symbolRegistry == nil {
		r.symbolRegistry = map[unistring.String]*Symbol{}
	}
	other := New()
	other.vm, other.agentState, other.symbolRegistry = r.vm, r.agent(), r.symbolRegistry
	other.timeZone, other.parserOptions = r.timeZone, r.parserOptions
	other.EnableProposals(r.proposals)
	other.now, other.rand, other.fieldNameMapper = r.now, r.rand, r.fieldNameMapper
	return other
}
