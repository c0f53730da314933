package baseline

import (
	"slices"

	"github.com/plover-js/plover/runner/result"
)

// Change is a test whose status or passing subtests differ. The status is empty on a side that lacks the test.
type Change struct {
	File     string
	Old, New result.Status
	// Cause is the new run's message, if it has one.
	Cause string
	// LostSubtests and GainedSubtests count the changes inside a file that passes on neither side.
	LostSubtests, GainedSubtests int
}

// Regression reports whether the change fails the gate: a pass was lost, or a new test fails.
func (c Change) Regression() bool {
	return c.Old == result.Pass || c.LostSubtests > 0 || c.Old == "" && c.New == result.Fail
}

// Kind is the heading under which a comparison lists a change.
type Kind string

// The kinds of change.
const (
	Broken  Kind = "broken"
	Fixed   Kind = "fixed"
	Added   Kind = "added"
	Removed Kind = "removed"
	// Changed is a move between fail and skip, or a gain of subtests.
	Changed Kind = "changed"
)

// Kind classifies the change.
func (c Change) Kind() Kind {
	switch {
	case c.Old == "":
		return Added
	case c.New == "":
		return Removed
	case c.Old == result.Pass || c.LostSubtests > 0:
		return Broken
	case c.New == result.Pass:
		return Fixed
	}
	return Changed
}

// Changes are in path order.
type Changes []Change

// Where returns the changes for which keep is true.
func (changes Changes) Where(keep func(Change) bool) Changes {
	return slices.DeleteFunc(slices.Clone(changes), func(c Change) bool { return !keep(c) })
}

// Regressions returns the changes that fail the gate.
func (changes Changes) Regressions() Changes { return changes.Where(Change.Regression) }

// Check compares a run of some tests with the baseline. gone names the recorded
// tests that the run should have covered and that no longer exist.
func (b Baseline) Check(run *result.Run, gone []string) Changes {
	return Record{Baseline: b}.Check(run, gone)
}

// Compare returns every difference between two runs.
func Compare(before, after *result.Run) Changes {
	old, present := Of(before), Of(after)
	gone := slices.DeleteFunc(old.Names(), func(name string) bool { return present[name] != "" })
	return Record{}.with(before, nil).Check(after, gone)
}
