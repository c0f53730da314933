// Package proposal names the TC39 proposals that the engine implements. They are
// off until an embedder turns them on, because they may still change.
package proposal

// Set is any combination of proposals.
type Set uint32

// The proposals, one bit each.
const (
	Decorators Set = 1 << iota
	ShadowRealm
	SourcePhaseImports
	ImportDefer
	ImportText
	ImportBytes
	ImmutableArrayBuffer
	AwaitDictionary
	ErrorStackAccessor
	IteratorJoin

	// All is every proposal.
	All Set = 1<<iota - 1
)

// Has reports whether s holds every proposal of other.
func (s Set) Has(other Set) bool { return s&other == other }
