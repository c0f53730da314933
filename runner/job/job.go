// Package job is what the runner and an engine say to each other: a Job asks for one variant of
// one test, and an Outcome tells what happened, without judging it. Between processes each is a line of JSON.
package job

import (
	"context"
	"path/filepath"
	"regexp"
	"time"

	"github.com/plover-js/plover/runner/internal/files"
)

// Variant is one way of running a test file.
type Variant string

// The variants that INTERPRETING.md defines.
const (
	Sloppy Variant = "sloppy"
	Strict Variant = "strict"
	Module Variant = "module"
	Raw    Variant = "raw"
)

// Prologue returns the text that goes before a test's source.
func (v Variant) Prologue() string {
	if v == Strict {
		return "\"use strict\";\n"
	}
	return ""
}

var strictDirective = regexp.MustCompile(`^(?:\s|//[^\n]*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*["']use strict["']\s*?[;\n]`)

// OpensStrict reports whether a script's first statement is the directive "use strict".
func OpensStrict(source string) bool { return strictDirective.MatchString(source) }

// Phase is the stage at which an error was thrown.
type Phase string

// The phases. No test can expect an error in Harness.
const (
	Harness    Phase = "harness"
	Parse      Phase = "parse"
	Resolution Phase = "resolution"
	Runtime    Phase = "runtime"
)

// Job asks an engine to run one variant of a test in a fresh realm.
type Job struct {
	// Root is the checkout; File and Harness are slash-separated paths from it.
	Root    string   `json:"root"`
	File    string   `json:"file"`
	Harness []string `json:"harness"`
	Variant Variant  `json:"variant"`
	Async   bool     `json:"async"`
	// CanBlock is the main agent's [[CanBlock]].
	CanBlock bool `json:"canBlock"`
	Intl     bool `json:"intl"`
	Temporal bool `json:"temporal"`
	// Ahead marks a job that was sent before the last one was answered. After a job that was not quick, a worker drops these.
	Ahead bool `json:"ahead,omitempty"`
}

// Path returns where a file of the checkout is on disk.
func (j *Job) Path(name string) string { return filepath.Join(j.Root, filepath.FromSlash(name)) }

// Read returns the text of a file of the checkout.
func (j *Job) Read(name string) (string, error) {
	data, err := files.ReadText(j.Path(name))
	return string(data), err
}

// Outcome is what an engine saw when it ran a Job.
type Outcome struct {
	// Thrown is the uncaught exception, if there was one.
	Thrown *Thrown `json:"thrown,omitempty"`
	// Printed holds the arguments of print, in order.
	Printed []string `json:"printed,omitempty"`
	// PrintLine is the line of the test file that led to the first report of an async failure, or 0.
	PrintLine int `json:"printLine,omitempty"`
	// Fault says why the job did not run to its end: a timeout, a crash or a limit.
	// The process that reports one is not used again.
	Fault string `json:"fault,omitempty"`
	// Took is how long the job ran, or 0 if the engine does not say.
	Took time.Duration `json:"took,omitempty"`
}

// Quick is the time in which a job is too short to break a limit.
const Quick = 10 * time.Millisecond

// Thrown describes an uncaught exception.
type Thrown struct {
	// Phase is empty if the engine cannot tell.
	Phase Phase `json:"phase"`
	// Type is the name of the value's constructor, and empty for a primitive.
	Type    string `json:"type"`
	Message string `json:"message"`
	// Line is a line of the test file as it is on disk, or 0.
	Line int `json:"line,omitempty"`
}

// What an async test prints when it is done.
const (
	AsyncComplete      = "Test262:AsyncTestComplete"
	AsyncFailurePrefix = "Test262:AsyncTestFailure:"
)

// Rechecker is an Engine whose quick way of running a job can fail a test that the engine itself would pass.
type Rechecker interface {
	// Recheck runs the job the slow and faithful way.
	Recheck(ctx context.Context, j Job) (Outcome, error)
}

// Pipeline is an Engine that can start on jobs before it is asked for them.
type Pipeline interface {
	// Expect is given the jobs that Run will be given next, in order.
	Expect(jobs []Job)
}

// Engine runs jobs, one at a time.
type Engine interface {
	// Run returns an error only if the engine cannot be used at all, or ctx is done.
	Run(ctx context.Context, j Job) (Outcome, error)
	// Close ends any process that the engine started.
	Close()
}
