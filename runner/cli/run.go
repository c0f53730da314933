package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/plover-js/plover/runner/baseline"
	"github.com/plover-js/plover/runner/external"
	"github.com/plover-js/plover/runner/host"
	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/pool"
	"github.com/plover-js/plover/runner/result"
	"github.com/plover-js/plover/runner/selection"
	"github.com/plover-js/plover/runner/skip"
	"github.com/plover-js/plover/runner/suite"
)

// engine is what the pool needs to know of Plover or of an adapter.
type engine struct {
	name   string
	absent skip.Absent
	start  func() job.Engine
}

// runFunc runs the chosen tests in a pool.
type runFunc func(*pool.Pool) ([]result.File, error)

func (c *command) openTest262(ctx context.Context, chosen *choice) (string, runFunc, error) {
	e, err := c.openEngine(ctx)
	if err != nil {
		return "", nil, err
	}
	policy := &skip.Policy{
		Suite: chosen.suite, Intl: c.intl, Temporal: c.temporal, NoModules: c.noModules, AsNeeded: c.criteria.Gate != "",
	}
	if !c.noSkip {
		policy.Absent = e.absent
	}
	return e.name, func(p *pool.Pool) ([]result.File, error) {
		p.Suite, p.Skips, p.NewEngine = chosen.suite, policy, e.start
		return p.Run(ctx, chosen.tests)
	}, nil
}

// run returns the results so far along with the error if ctx ends.
func (c *command) run(ctx context.Context, chosen *choice) (*result.Run, error) {
	open := c.openTest262
	if chosen.platform != nil {
		open = c.openPlatform
	}
	name, runAll, err := open(ctx, chosen)
	if err != nil {
		return nil, err
	}
	// Reading frontmatter makes much garbage beside few results, and collecting it takes the workers' CPUs.
	debug.SetGCPercent(300)
	p := &pool.Pool{Size: c.jobs, Repeat: c.repeat}
	if term.IsTerminal(int(os.Stderr.Fd())) && len(chosen.tests) > 1 {
		bar := progressbar.NewOptions(len(chosen.tests),
			progressbar.OptionSetWriter(os.Stderr), progressbar.OptionThrottle(100*time.Millisecond),
			progressbar.OptionShowCount(), progressbar.OptionSetWidth(30), progressbar.OptionClearOnFinish())
		defer func() { _ = bar.Finish() }()
		p.Done = func() { _ = bar.Add(1) }
	}

	run := &result.Run{Origin: result.Origin{Engine: name, Shard: c.shard, Selection: c.selection()}}
	run.Files, err = runAll(p)
	if err != nil {
		run.Partial = fmt.Sprintf("interrupted after %d of %d files", len(run.Files), chosen.beforeMax)
	} else if len(run.Files) < chosen.beforeMax {
		run.Partial = fmt.Sprintf("the first %d of %d files", len(run.Files), chosen.beforeMax)
	}
	return run, err
}

func (c *command) openEngine(ctx context.Context) (*engine, error) {
	if c.engine != "" && c.engine != "plover" {
		adapter, err := external.Load(c.engine)
		if err != nil {
			return nil, err
		}
		name, err := adapter.Probe(ctx, c.limits)
		return &engine{name: name, absent: adapter.Absent, start: func() job.Engine { return adapter.Engine(c.limits) }}, err
	}

	if !host.HasNative && (c.intl || c.temporal || slices.Contains([]selection.Gate{selection.Intl, selection.Temporal, selection.All}, c.criteria.Gate)) {
		return nil, errors.New("this runner lacks Intl and Temporal, which need a build with cgo, on Linux")
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	absent, err := skip.Plover()
	if err != nil {
		return nil, err
	}
	absent.Host = map[string]string{}
	present := host.Members()
	for _, member := range skip.HostMembers {
		if !slices.Contains(present, member) {
			absent.Host[member] = "the host lacks it"
		}
	}
	worker := []string{self, "--worker", "--max-memory", fmt.Sprint(c.limits.Memory)}
	return &engine{name: "Plover", absent: absent, start: func() job.Engine { return &pool.Worker{Command: worker, Limits: c.limits} }}, nil
}

// loadRuns merges the --from files.
func (c *command) loadRuns() (*result.Run, error) {
	var runs []*result.Run
	for _, path := range c.from {
		run, err := baseline.LoadRun(path)
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	run, err := result.Merge(runs)
	if err != nil {
		return nil, fmt.Errorf("cannot merge the --from files: %w; --beside shows runs side by side", err)
	}
	return run, nil
}

// describe fills in the features and editions that a baseline does not record, if there is a checkout to read them from.
func (c *command) describe(run *result.Run) {
	s, err := suite.Open(c.suiteDir())
	if err != nil {
		return
	}
	for i := range run.Files {
		if f := &run.Files[i]; f.Edition == "" {
			if test, err := s.Load(f.File); err == nil {
				f.Features, f.Edition = test.Features, test.Edition().String()
			}
		}
	}
}
