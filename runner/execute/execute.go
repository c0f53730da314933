// Package execute runs jobs on Plover, inside a worker process.
package execute

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/runner/host"
	"github.com/plover-js/plover/runner/job"
)

// maxPrinted bounds the lines of ordinary output that are kept from one job.
const maxPrinted = 100

// Executor runs jobs in this process, one at a time. It compiles each harness file once.
type Executor struct {
	harness map[file]*goja.Program
	// source is that of the test last, whose other variant is likely to come next.
	last   file
	source string
}

type file struct {
	root, name string
}

// execution is one job under way.
type execution struct {
	*Executor
	job     *job.Job
	host    *host.Host
	outcome job.Outcome
	// lastThrown is the first throw of the value that was thrown last.
	lastThrown *goja.Exception
}

// Run runs a job in a fresh runtime. A Go panic becomes the outcome's fault.
func (e *Executor) Run(j job.Job) (outcome job.Outcome) {
	defer func() {
		if cause := recover(); cause != nil {
			outcome = job.Outcome{Fault: describePanic(cause)}
		}
	}()
	if test := (file{j.Root, j.File}); test != e.last {
		source, err := j.Read(j.File)
		if err != nil {
			return job.Outcome{Fault: err.Error()}
		}
		e.last, e.source = test, source
	}
	x := &execution{Executor: e, job: &j}
	x.host = host.New(&j, x.print)
	defer x.host.Close()
	if j.Async {
		x.host.Runtime.SetExceptionTracker(x.trackException)
	}

	run := x.runScript
	if j.Variant == job.Module {
		run = x.runModule
	}
	if phase, err := run(j.Variant.Prologue() + e.source); err != nil {
		x.record(phase, err)
	} else if err := x.awaitJobs(); err != nil {
		x.record(job.Runtime, err)
	}
	return x.outcome
}

// runScript returns the first error and the phase in which it arose.
func (x *execution) runScript(source string) (job.Phase, error) {
	program, err := compile(x.job.File, source)
	if err != nil {
		return job.Parse, err
	}
	if err := x.runHarness(); err != nil {
		return job.Harness, err
	}
	// RunProgram drains the job queue before it returns.
	_, err = x.host.Runtime.RunProgram(program)
	return job.Runtime, err
}

func (x *execution) runHarness() error {
	for _, name := range x.job.Harness {
		program, err := x.harnessProgram(name)
		if err != nil {
			return err
		}
		if _, err := x.host.Runtime.RunProgram(program); err != nil {
			return err
		}
	}
	return nil
}

func (x *execution) harnessProgram(name string) (*goja.Program, error) {
	path := file{x.job.Root, name}
	if program := x.harness[path]; program != nil {
		return program, nil
	}
	source, err := x.job.Read(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, errors.Unwrap(err))
	}
	program, err := compile(name, source)
	if err != nil {
		return nil, err
	}
	if x.harness == nil {
		x.harness = map[file]*goja.Program{}
	}
	x.harness[path] = program
	return program, nil
}

func compile(name, source string) (*goja.Program, error) {
	tree, err := goja.Parse(name, source, host.ParserOptions...)
	if err != nil {
		return nil, err
	}
	return goja.CompileAST(tree, false)
}

func (x *execution) print(text string) {
	failure := strings.HasPrefix(text, job.AsyncFailurePrefix)
	if failure && x.outcome.PrintLine == 0 {
		x.outcome.PrintLine = x.asyncFailureLine(text)
	}
	if failure || text == job.AsyncComplete || len(x.outcome.Printed) < maxPrinted {
		x.outcome.Printed = append(x.outcome.Printed, text)
	}
}
