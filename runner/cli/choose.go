package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/plover-js/plover/runner/external"
	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/report"
	"github.com/plover-js/plover/runner/result"
	"github.com/plover-js/plover/runner/suite"
)

// choice is the tests to run.
type choice struct {
	suite *suite.Suite
	tests []string
	// gone are the recorded tests that have vanished from the selection.
	gone []string
	// beforeMax is the number of tests that --max cut down.
	beforeMax int
}

func (c *command) choose() (*choice, error) {
	s, err := suite.Open(c.suiteDir())
	if err != nil {
		return nil, fmt.Errorf("%w; name one with --test262 or TEST262_DIR, or run tools/test262.sh, which fetches it", err)
	}
	for _, typed := range c.paths {
		name, err := s.Resolve(typed)
		if err != nil {
			return nil, err
		}
		c.criteria.Paths = append(c.criteria.Paths, name)
	}
	selected, err := c.criteria.Select(s)
	if err != nil {
		return nil, err
	}

	recorded := c.recorded
	if recorded == nil {
		recorded = c.stored
	}
	tests, gone := selected.Tests, selected.Gone(recorded.Names())
	// A selection whose every test has vanished is a failed gate, not a mistyped command.
	lostPass := !c.list && !c.print && slices.ContainsFunc(gone, func(name string) bool { return c.recorded[name] == result.Pass })
	if len(tests) == 0 && !lostPass {
		return nil, c.nothingSelected()
	}
	if c.only != nil {
		unwanted := func(name string) bool { return !slices.Contains(c.only, recorded[name]) }
		tests, gone = slices.DeleteFunc(tests, unwanted), slices.DeleteFunc(gone, unwanted)
	}
	tests = c.shard.Take(tests)
	return &choice{suite: s, tests: tests[:min(c.max, len(tests))], gone: c.shard.Take(gone), beforeMax: len(tests)}, nil
}

func (c *command) nothingSelected() error {
	var criteria []string
	for _, name := range []string{"suite", "filter", "feature", "exclude-feature"} {
		if flag := c.flags.Lookup(name); flag.Changed {
			criteria = append(criteria, "--"+name+" "+flag.Value.String())
		}
	}
	if c.criteria.NewestEdition != 0 {
		criteria = append(criteria, "the edition "+c.criteria.NewestEdition.String())
	}
	where := cmp.Or(strings.Join(c.criteria.Paths, ", "), "the default paths")
	if len(criteria) == 0 {
		return fmt.Errorf("no tests in %s (a _FIXTURE file is not a test)", where)
	}
	return fmt.Errorf("no tests in %s match %s", where, strings.Join(criteria, " "))
}

func (c *command) listTests(chosen *choice) error {
	var lines strings.Builder
	for _, name := range chosen.tests {
		lines.WriteString(report.Printable(name) + "\n")
	}
	return writeReport(stdout, textOf(lines.String()))
}

func (c *command) printTest(chosen *choice) error {
	if len(chosen.tests) != 1 {
		return fmt.Errorf("--print needs one test, and %d are selected", len(chosen.tests))
	}
	test, err := chosen.suite.Load(chosen.tests[0])
	if err != nil {
		return err
	}
	variants := test.Variants()
	variant := cmp.Or(job.Variant(c.variant), variants[0])
	if !slices.Contains(variants, variant) {
		return fmt.Errorf("%s has no %s variant, only %v", test.Name, variant, variants)
	}
	program, err := external.Assemble(chosen.suite.Job(test, variant))
	if err != nil {
		return err
	}
	return writeReport(stdout, textOf(program))
}
