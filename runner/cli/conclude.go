package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/plover-js/plover/runner/baseline"
	"github.com/plover-js/plover/runner/report"
	"github.com/plover-js/plover/runner/result"
)

// conclude reports a finished run, records it, and returns the exit status.
func (c *command) conclude(run *result.Run, gone []string) (int, error) {
	if c.only != nil && len(run.Files) == 0 {
		c.say("nothing to run: no selected test is recorded with such a status\n")
	}
	c.summarize(run)
	// Reporting on old results is not a test run, and fails only as a gate.
	ok := run.Totals().Fail == 0 || len(c.from) > 0
	var changes baseline.Changes
	var recordErr error
	switch {
	case c.updateBaseline:
		ok, recordErr = true, c.record(run, gone)
	case c.baseline != "":
		changes = c.recorded.Check(run, gone)
		ok = len(changes.Regressions()) == 0
		c.say(report.Gate(changes, c.reproduceCommand, c.refreshCommand()))
	}
	if c.repeat > 1 {
		text, stable := report.Stability(run, c.repeat)
		c.say(text)
		ok = ok && stable
	}
	return statusOf(ok), errors.Join(recordErr, c.updateState(run, gone), c.writeReports(run, changes))
}

// concludeInterrupted keeps what was learnt, but gives no verdict and leaves the baseline alone.
func (c *command) concludeInterrupted(run *result.Run) error {
	c.summarize(run)
	return errors.Join(c.updateState(run, nil), c.writeReports(run, c.recorded.Check(run, nil)))
}

func (c *command) summarize(run *result.Run) {
	if c.verbose {
		c.say(report.Failures(run))
	}
	if c.causes {
		c.say(report.Causes(run))
	}
	// A gate names its regressions, and its other failures are known.
	if !c.verbose && !c.causes && c.baseline == "" && len(c.from) == 0 && c.max > 0 {
		c.say(report.FirstFailures(run))
	}
	if c.slowest > 0 {
		c.say(report.Slowest(run, c.slowest))
	}
	if len(c.from) == 0 || c.text == os.Stdout {
		c.say(report.Areas(run) + report.Summary(run))
	}
}

func (c *command) record(run *result.Run, gone []string) error {
	before, after, err := baseline.UpdateRecord(c.baseline, run, gone)
	if err != nil {
		return err
	}
	changes := baseline.Compare(before.Run(), after.Run())
	for _, change := range changes {
		if change.Kind() == baseline.Broken {
			what := change.File
			if change.LostSubtests > 0 {
				what = fmt.Sprintf("%d of the subtests of %s", change.LostSubtests, what)
			}
			c.say(fmt.Sprintf("no longer passing: %s\n", report.Printable(what)))
		}
	}
	c.say(fmt.Sprintf("recorded in %s: %s\n", c.baseline, report.ChangeCounts(changes)))
	return nil
}

func (c *command) updateState(run *result.Run, gone []string) error {
	if c.state == "" {
		return nil
	}
	// A state file may hold several gates' tests, so leaving one gate does not remove a test from it.
	deleted := slices.DeleteFunc(slices.Clone(gone), func(name string) bool {
		_, err := os.Stat(filepath.Join(c.suiteDir(), name))
		return err == nil
	})
	_, stored, err := baseline.Update(c.state, run, deleted)
	if err == nil && len(stored) > len(run.Files) {
		c.say("with the results stored earlier:\n" + report.Summary(stored.Run()))
	}
	return err
}

func (c *command) showState() error {
	run := c.stored.Run()
	c.summarize(run)
	return c.writeReports(run, c.recorded.Check(run, nil))
}

// writeReports writes each report that was asked for, even if another fails. changes are those against the baseline.
func (c *command) writeReports(run *result.Run, changes baseline.Changes) error {
	gated := c.baseline != "" && !c.updateBaseline
	if !gated {
		changes = nil
	}
	columns := c.columns(run)
	return errors.Join(
		writeReport(c.json, run.WriteJSON),
		writeReport(c.junit, func(w io.Writer) error { return report.JUnit(w, run, c.baseline != "", changes.Regressions()) }),
		writeReport(c.markdown, func(w io.Writer) error {
			text := report.Markdown(columns)
			if gated {
				text += "\nAgainst the baseline: " + report.MarkdownComparison(changes)
			}
			return textOf(text)(w)
		}),
		writeReport(c.html, func(w io.Writer) error {
			c.describe(run)
			return report.HTML(w, columns)
		}),
	)
}

// columns labels each run with its engine, and with its file where the engine does not tell it apart.
func (c *command) columns(run *result.Run) []report.Column {
	columns := append([]report.Column{{Label: cmp.Or(strings.Join(c.from, " + "), "this run"), Run: run}}, c.others...)
	engines := map[string]int{}
	for _, column := range columns {
		engines[column.Engine]++
	}
	for i, column := range columns {
		switch {
		case column.Engine == "":
		case engines[column.Engine] == 1:
			columns[i].Label = column.Engine
		default:
			columns[i].Label = fmt.Sprintf("%s (%s)", column.Engine, column.Label)
		}
	}
	return columns
}

// rerun returns a command that runs tests as this one does, with args added.
func (c *command) rerun(args ...string) string {
	var words []string
	for _, name := range []string{"test262", "checkout", "suite", "shell", "engine"} {
		if flag := c.flags.Lookup(name); flag.Changed && (name == "suite" || name == "engine" || c.rerunCommand == "") {
			words = append(words, "--"+name, flag.Value.String())
		}
	}
	for _, name := range []string{"intl", "temporal", "no-modules", "no-skip"} {
		if set, _ := c.flags.GetBool(name); set {
			words = append(words, "--"+name)
		}
	}
	if c.flags.Changed("timeout-ms") {
		words = append(words, "--timeout-ms", fmt.Sprint(c.limits.Timeout.Milliseconds()))
	}
	if c.flags.Changed("max-memory") {
		words = append(words, "--max-memory", fmt.Sprint(c.limits.Memory))
	}
	line := cmp.Or(c.rerunCommand, report.ShellWord(os.Args[0]))
	for _, word := range append(words, args...) {
		line += " " + report.ShellWord(word)
	}
	return line
}

func (c *command) reproduceCommand(change baseline.Change) string {
	switch change.New {
	case result.Fail:
		return c.rerun("--verbose", change.File)
	case result.Skip:
		return c.rerun("--baseline", c.baseline, change.File)
	}
	if c.kind() != "" {
		return c.rerun("--baseline", c.baseline, "--filter", change.File)
	}
	return c.rerun("--baseline", c.baseline, "--filter", change.File, "test")
}

func (c *command) refreshCommand() string {
	args := []string{"--baseline", c.baseline, "--update-baseline"}
	if c.criteria.Filter != "" {
		args = append(args, "--filter", c.criteria.Filter)
	}
	for _, feature := range c.criteria.Features {
		args = append(args, "--feature", feature)
	}
	for _, feature := range c.criteria.ExcludedFeatures {
		args = append(args, "--exclude-feature", feature)
	}
	for _, path := range c.from {
		args = append(args, "--from", path)
	}
	return c.rerun(append(args, c.criteria.Paths...)...)
}
