// Package selection works out which tests a command line asks for.
package selection

import (
	"bytes"
	"slices"
	"strings"

	"github.com/plover-js/plover/runner/internal/files"
	"github.com/plover-js/plover/runner/suite"
)

// Gate names the files that one baseline covers. Every file of Test262 is in exactly one of the first four.
type Gate string

// The gates.
const (
	Default  Gate = "default"
	Intl     Gate = "intl"
	Temporal Gate = "temporal"
	Staging  Gate = "staging"
	// All is Default, Intl and Temporal.
	All Gate = "all"
	// Web and Node are the suites of package platform.
	Web  Gate = "web"
	Node Gate = "node"
)

// Valid reports whether g is one of the gates.
func (g Gate) Valid() bool {
	return slices.Contains([]Gate{Default, Intl, Temporal, Staging, All, Web, Node}, g)
}

var defaultPaths = []string{"test/language", "test/built-ins"}

// Criteria narrow the suite down. A test must meet all that are set.
type Criteria struct {
	// Paths are names in the suite. With none, a gate looks everywhere and a plain run in the default folders.
	Paths  []string
	Filter string
	Gate   Gate
	// A test must have one of Features and none of ExcludedFeatures.
	Features, ExcludedFeatures []string
	// OldestEdition and NewestEdition bound the edition that a test needs, if NewestEdition is set.
	OldestEdition, NewestEdition suite.Edition
}

// Selection is the outcome of applying Criteria.
type Selection struct {
	// Tests are in path order.
	Tests []string

	criteria *Criteria
	// members are the tests that the paths, the filter and the gate leave.
	members []string
}

// Select applies the criteria to a checkout.
func (c *Criteria) Select(s *suite.Suite) (*Selection, error) {
	names, err := s.List(slices.DeleteFunc(slices.Clone(c.roots()), func(root string) bool { return !s.Has(root) }))
	if err != nil {
		return nil, err
	}
	selection := &Selection{criteria: c}
	for _, name := range names {
		if !strings.Contains(name, c.Filter) {
			continue
		}
		t := &candidate{suite: s, name: name}
		if !c.Gate.has(t) {
			continue
		}
		selection.members = append(selection.members, name)
		if c.admits(t) {
			selection.Tests = append(selection.Tests, name)
		}
	}
	return selection, nil
}

// Gone returns those of the recorded tests that the paths and the filter reach, but that
// have been deleted or have left the gate. A test that other criteria left out is not gone.
func (s *Selection) Gone(recorded []string) []string {
	var gone []string
	for _, name := range recorded {
		reached := strings.Contains(name, s.criteria.Filter) &&
			slices.ContainsFunc(s.criteria.roots(), func(root string) bool { return suite.Within(name, root) })
		if _, present := slices.BinarySearch(s.members, name); reached && !present {
			gone = append(gone, name)
		}
	}
	return gone
}

func (c *Criteria) roots() []string {
	switch {
	case len(c.Paths) > 0:
		return c.Paths
	case c.Gate == Staging:
		return []string{"test/staging"}
	case c.Gate != "":
		return []string{"test"}
	}
	return defaultPaths
}

func (g Gate) has(t *candidate) bool {
	switch {
	case g == "":
		return true
	case suite.Within(t.name, "test/staging"):
		return g == Staging
	case g == Staging:
		return false
	case g == Default:
		return !suite.NeedsIntl(t.name) && !t.hasFeature("Temporal")
	case g == Intl:
		return suite.NeedsIntl(t.name) && !t.hasFeature("Temporal")
	case g == Temporal:
		return t.hasFeature("Temporal")
	}
	return true
}

func (c *Criteria) admits(t *candidate) bool {
	if len(c.Features) > 0 && !slices.ContainsFunc(c.Features, t.hasFeature) || slices.ContainsFunc(c.ExcludedFeatures, t.hasFeature) {
		return false
	}
	if c.NewestEdition == 0 {
		return true
	}
	edition := t.metadata().Edition()
	return c.OldestEdition <= edition && edition <= c.NewestEdition
}

// candidate reads and parses a test only as far as the criteria need. A file that is
// unreadable or malformed counts as having no features; running it reports the fault.
type candidate struct {
	suite  *suite.Suite
	name   string
	source []byte
	parsed *suite.Metadata
}

func (t *candidate) text() []byte {
	if t.source == nil {
		t.source, _ = files.ReadText(t.suite.Path(t.name))
	}
	return t.source
}

func (t *candidate) metadata() *suite.Metadata {
	if t.parsed == nil {
		metadata, _ := suite.ParseFrontmatter(t.text())
		t.parsed = &metadata
	}
	return t.parsed
}

func (t *candidate) hasFeature(feature string) bool {
	return bytes.Contains(t.text(), []byte(feature)) && slices.Contains(t.metadata().Features, feature)
}
