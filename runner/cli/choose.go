package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/plover-js/plover/runner/external"
	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/platform"
	"github.com/plover-js/plover/runner/report"
	"github.com/plover-js/plover/runner/result"
	"github.com/plover-js/plover/runner/suite"
)

// choice is the tests to run.
type choice struct {
	// One of suite and platform is set.
	suite    *suite.Suite
	platform *platform.Suite
	tests    []string
	// gone are the recorded tests that have vanished from the selection.
	gone []string
	// beforeMax is the number of tests that --max cut down.
	beforeMax int
}

func (c *command) resolvePaths(resolve func(string) (string, error)) error {
	for _, typed := range c.paths {
		name, err := resolve(typed)
		if err != nil {
			return err
		}
		c.criteria.Paths = append(c.criteria.Paths, name)
	}
	return nil
}

func (c *command) selectTest262(chosen *choice, recorded []string) (err error) {
	if chosen.suite, err = suite.Open(c.suiteDir()); err != nil {
		return fmt.Errorf("%w; name one with --test262 or TEST262_DIR, or run tools/test262.sh, which fetches it", err)
	}
	if i := slices.IndexFunc(recorded, func(name string) bool { return !strings.HasPrefix(name, "test/") }); i >= 0 && c.baseline != "" {
		return fmt.Errorf("the baseline is not one of Test262: it records %s; add --suite web", recorded[i])
	}
	if err := c.resolvePaths(chosen.suite.Resolve); err != nil {
		return err
	}
	selected, err := c.criteria.Select(chosen.suite)
	if err != nil {
		return err
	}
	chosen.tests, chosen.gone = selected.Tests, selected.Gone(recorded)
	return nil
}

func (c *command) choose() (*choice, error) {
	recorded := c.recorded.Baseline
	if recorded == nil {
		recorded = c.stored.Baseline
	}
	chosen, selectTests := &choice{}, c.selectTest262
	if c.kind() != "" {
		selectTests = c.selectPlatform
	}
	if err := selectTests(chosen, recorded.Names()); err != nil {
		return nil, err
	}
	tests, gone := chosen.tests, chosen.gone
	// A selection whose every test has vanished is a failed gate, not a mistyped command.
	lostPass := !c.list && !c.print && slices.ContainsFunc(gone, func(name string) bool { return c.recorded.Baseline[name] == result.Pass })
	if len(tests) == 0 && !lostPass {
		return nil, c.nothingSelected()
	}
	if c.only != nil {
		unwanted := func(name string) bool { return !slices.Contains(c.only, recorded[name]) }
		tests, gone = slices.DeleteFunc(tests, unwanted), slices.DeleteFunc(gone, unwanted)
	}
	tests = c.shard.Take(tests)
	chosen.tests, chosen.gone, chosen.beforeMax = tests[:min(c.max, len(tests))], c.shard.Take(gone), len(tests)
	return chosen, nil
}

// narrowing returns the given flags that are set, with their values, and the edition.
func (c *command) narrowing(flags ...string) (criteria []string) {
	for _, name := range flags {
		if flag := c.flags.Lookup(name); flag.Changed {
			criteria = append(criteria, "--"+name+" "+flag.Value.String())
		}
	}
	if c.criteria.NewestEdition != 0 {
		criteria = append(criteria, "the edition "+c.criteria.NewestEdition.String())
	}
	return criteria
}

// selection says what narrowed the run to less than a gate, or than the whole checkout.
func (c *command) selection() string {
	const most = 4
	paths := c.criteria.Paths
	switch {
	case len(paths) == 0 && c.criteria.Gate == "":
		paths = []string{"test/language", "test/built-ins"}
	case slices.Contains(paths, "test") || slices.Contains(paths, "."):
		paths = nil
	case len(paths) > most:
		paths = append(slices.Clone(paths[:most-1]), fmt.Sprintf("%d more paths", len(paths)-most+1))
	}
	return strings.Join(slices.Concat(paths, c.narrowing("filter", "module", "feature", "exclude-feature", "only")), ", ")
}

func (c *command) nothingSelected() error {
	criteria := c.narrowing("suite", "filter", "module", "feature", "exclude-feature")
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
	if chosen.platform != nil {
		program, err := chosen.platform.Program(chosen.tests[0], c.variant)
		if err != nil {
			return err
		}
		return writeReport(stdout, textOf(program))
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
