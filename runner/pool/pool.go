// Package pool runs tests on several engine processes at once, and keeps each
// timeout, crash or runaway allocation to the one test that caused it.
package pool

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/result"
	"github.com/plover-js/plover/runner/skip"
	"github.com/plover-js/plover/runner/suite"
	"github.com/plover-js/plover/runner/verdict"
)

// Pool says how to run tests.
type Pool struct {
	Suite *suite.Suite
	Skips *skip.Policy
	// NewEngine is called once for each of the Size workers, and for each extra one that may run tests aside.
	NewEngine func() job.Engine
	Size      int
	// Repeat is how many times each test runs; 0 means once.
	Repeat int
	// Done, if set, is called after each test, from any goroutine.
	Done func()
}

// sleepersPerWorker is how many extra workers there may be, for each busy one, to run the tests that mostly sleep.
const sleepersPerWorker = 2

// Run runs the named tests and returns their results in the same order. If ctx ends or an
// engine cannot start, it returns the results so far with the error. No process outlives it.
func (p *Pool) Run(ctx context.Context, names []string) ([]result.File, error) {
	b := p.newBatch(ctx, len(names))
	ctx = b.ctx
	size := min(p.Size, len(names))
	// An engine starts its process when it is first used.
	sleepers := make(chan job.Engine, size*sleepersPerWorker)
	for range cap(sleepers) {
		engine := p.NewEngine()
		defer engine.Close()
		sleepers <- engine
	}
	runAside := func(i int, test *suite.Test) {
		engine := <-sleepers
		defer func() { sleepers <- engine }()
		if ctx.Err() == nil {
			file, err := p.runTest(ctx, engine, test)
			b.finish(i, file, err)
		}
	}
	for range size {
		b.Go(func() {
			engine := p.NewEngine()
			defer engine.Close()
			for first, end := range b.untakenRuns(size) {
				var indexes []int
				var tests []*suite.Test
				for i := first; i < end; i++ {
					switch test, err := p.Suite.Load(names[i]); {
					case err != nil:
						b.finish(i, unreadable(names[i], err), nil)
					case mostlySleeps(test):
						b.Go(func() { runAside(i, test) })
					default:
						indexes, tests = append(indexes, i), append(tests, test)
						p.announce(engine, test)
					}
				}
				for k := 0; k < len(tests) && ctx.Err() == nil; k++ {
					file, err := p.runTest(ctx, engine, tests[k])
					b.finish(indexes[k], file, err)
				}
			}
		})
	}
	return b.results()
}

// mostlySleeps reports whether a test waits on other agents, and so would leave its CPU idle.
func mostlySleeps(test *suite.Test) bool { return slices.Contains(test.Includes, "atomicsHelper.js") }

// unreadable fails a test whose variants are unknown; raw stands for the file as it is.
func unreadable(name string, err error) result.File {
	failure := result.Variant{Variant: job.Raw, Status: result.Fail, Message: err.Error()}
	return result.File{File: name, Status: result.Fail, Variants: []result.Variant{failure}}
}

// announce tells an engine that can use it of the jobs that runTest will give it.
func (p *Pool) announce(engine job.Engine, test *suite.Test) {
	if pipeline, ok := engine.(job.Pipeline); ok && p.Skips.Reason(test) == "" {
		for _, variant := range test.Variants() {
			pipeline.Expect(slices.Repeat([]job.Job{p.job(test, variant)}, max(1, p.Repeat)))
		}
	}
}

func (p *Pool) job(test *suite.Test, variant job.Variant) job.Job {
	j := p.Suite.Job(test, variant)
	j.Intl, j.Temporal = p.Skips.Enables(test)
	return j
}

func (p *Pool) runTest(ctx context.Context, engine job.Engine, test *suite.Test) (_ result.File, err error) {
	file := result.File{File: test.Name, Status: result.Pass, Features: test.Features, Edition: test.Edition().String()}
	reason := p.Skips.Reason(test)
	for _, variant := range test.Variants() {
		v := result.Variant{Variant: variant, Status: result.Skip, Message: reason}
		if reason == "" {
			if v, err = p.runVariant(ctx, engine, test, variant, &file); err != nil {
				return file, err
			}
		}
		if v.Status != result.Pass {
			file.Status = v.Status
		}
		file.Variants = append(file.Variants, v)
	}
	return file, nil
}

// runVariant returns the first failure among the repeats, if any. It notes in file their time, and whether they disagreed.
func (p *Pool) runVariant(ctx context.Context, engine job.Engine, test *suite.Test, variant job.Variant, file *result.File) (kept result.Variant, err error) {
	j := p.job(test, variant)
	for round := range max(1, p.Repeat) {
		began := time.Now()
		outcome, err := engine.Run(ctx, j)
		if err != nil {
			return kept, err
		}
		v := verdict.Judge(&test.Metadata, variant, outcome)
		if rechecker, ok := engine.(job.Rechecker); ok && v.Status == result.Fail {
			if outcome, err = rechecker.Recheck(ctx, j); err != nil {
				return kept, err
			}
			v = verdict.Judge(&test.Metadata, variant, outcome)
		}
		file.Elapsed += cmp.Or(outcome.Took, time.Since(began))
		file.Unstable = file.Unstable || round > 0 && v.Status != kept.Status
		if kept.Status != result.Fail {
			kept = v
		}
	}
	return kept, nil
}
