// Package cli is the command line of test262-runner.
package cli

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/plover-js/plover/runner/baseline"
	"github.com/plover-js/plover/runner/execute"
	"github.com/plover-js/plover/runner/internal/files"
	"github.com/plover-js/plover/runner/report"
)

//go:embed help.txt
var help string

// The exit statuses.
const (
	exitOK          = 0
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// command is one invocation of the runner.
type command struct {
	*options
	// text is where the summary goes: standard output, unless a report has taken that.
	text *os.File
	// recorded is the --baseline and stored is the --state, as they were before the run.
	recorded, stored baseline.Record
	// others are the --beside runs.
	others []report.Column
}

// Main runs the command and returns its exit status.
func Main(version string, args []string) int {
	status, err := dispatch(version, args)
	if err != nil {
		fmt.Fprintln(os.Stderr, "test262-runner:", report.Printable(strings.Join(strings.Fields(err.Error()), " ")))
		return exitUsage
	}
	return status
}

func dispatch(version string, args []string) (int, error) {
	o, err := parseOptions(args)
	if err != nil {
		return 0, fmt.Errorf("%w (see --help)", err)
	}
	c := &command{options: o, text: os.Stdout}
	if slices.Contains(o.reports(), stdout) {
		c.text = os.Stderr
	}
	switch {
	case o.help:
		c.say(help)
	case o.version:
		c.say("test262-runner " + version + "\n")
	case o.worker:
		// Outcomes have standard output to themselves, whatever a debugging session prints.
		outcomes := os.Stdout
		os.Stdout = os.Stderr
		return exitOK, execute.Serve(os.Stdin, outcomes, int64(o.limits.Memory))
	case o.compare:
		return c.compareFiles()
	default:
		return c.runOrLoad()
	}
	return exitOK, nil
}

func (c *command) runOrLoad() (int, error) {
	if err := c.loadInputs(); err != nil {
		return 0, err
	}
	if len(c.from) > 0 {
		run, err := c.loadRuns()
		if err != nil {
			return 0, err
		}
		return c.conclude(run, nil)
	}
	if c.max == 0 && c.state != "" {
		return exitOK, c.showState()
	}

	chosen, err := c.choose()
	switch {
	case err != nil:
		return 0, err
	case c.list:
		return exitOK, c.listTests(chosen)
	case c.print:
		return exitOK, c.printTest(chosen)
	}

	// Signals stay caught until the reports are written, so that none is left half done.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	run, err := c.run(ctx, chosen)
	if err != nil && ctx.Err() != nil && run != nil {
		return exitInterrupted, c.concludeInterrupted(run)
	}
	if err != nil {
		return 0, err
	}
	return c.conclude(run, chosen.gone)
}

// loadInputs reads every input before any test runs, so that a damaged one costs no time.
func (c *command) loadInputs() (err error) {
	if c.baseline != "" {
		load := baseline.LoadRecord
		if c.updateBaseline {
			load = baseline.LoadRecordOrEmpty
		}
		if c.recorded, err = load(c.baseline); errors.Is(err, os.ErrNotExist) {
			return fmt.Errorf("the baseline %s does not exist; --update-baseline creates one", c.baseline)
		} else if err != nil {
			return err
		}
	}
	if c.state != "" {
		load := baseline.LoadRecordOrEmpty
		if c.max == 0 {
			load = baseline.LoadRecord
		}
		if c.stored, err = load(c.state); err != nil {
			return err
		}
	}
	c.others, err = loadColumns(c.beside)
	return err
}

func loadColumns(paths []string) ([]report.Column, error) {
	var columns []report.Column
	for _, path := range paths {
		run, err := baseline.LoadRun(path)
		if err != nil {
			return nil, err
		}
		columns = append(columns, report.Column{Label: path, Run: run})
	}
	return columns, nil
}

func (c *command) compareFiles() (int, error) {
	compared, err := loadColumns(c.paths)
	if err != nil {
		return 0, err
	}
	changes := baseline.Compare(compared[0].Run, compared[1].Run)
	if c.markdown != stdout {
		c.say(report.Comparison(changes, compared...))
	}
	broke := slices.ContainsFunc(changes, func(change baseline.Change) bool { return change.Kind() == baseline.Broken })
	return statusOf(!broke), writeReport(c.markdown, textOf(report.MarkdownComparison(changes, compared...)))
}

func statusOf(ok bool) int {
	if ok {
		return exitOK
	}
	return exitFailed
}

func (c *command) say(text string) { _, _ = c.text.WriteString(text) }

func textOf(text string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

// writeReport does nothing for a report that was not asked for.
func writeReport(path string, content func(io.Writer) error) error {
	switch path {
	case "":
		return nil
	case stdout:
		return files.Buffered(os.Stdout, content)
	}
	return files.Write(path, content)
}
