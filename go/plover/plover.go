// Package plover returns a ready *goja.Runtime from options: Intl, Temporal, proposals, modules,
// limits, and runs that can be repeated or replayed.
//
// Like any goja runtime, the result must be used by one goroutine at a time.
package plover

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/proposal"

	"github.com/plover-js/plover/intl"
	"github.com/plover-js/plover/temporal"
)

// Options describe a runtime. The zero value gives the standard language, the real clock,
// and no access to files.
type Options struct {
	// Intl adds the Intl object and the locale-sensitive methods.
	Intl bool
	// Temporal adds the Temporal object.
	Temporal bool
	// Proposals are the TC39 proposals to turn on.
	Proposals proposal.Set

	// Locale is Intl's default, a BCP 47 tag. If empty, it is "en-US".
	Locale string
	// TimeZone is an IANA name, or an offset such as "+05:30". If empty, it is the machine's zone,
	// or UTC if Deterministic is set.
	TimeZone string

	// Modules holds the files that scripts may import, as Loader describes.
	Modules fs.FS

	// Timeout, if positive, stops the runtime with ErrTimeout that long after New.
	Timeout time.Duration
	// MaxMemory, if positive, stops the runtime with ErrMemoryLimit if its script is running while
	// the live Go heap of the whole process is larger than this many bytes, or is about to be.
	MaxMemory int64
	// MaxCallDepth, if positive, ends a script that has more calls than this in progress with a
	// *goja.StackOverflowError. Without it, deep recursion throws a RangeError that scripts can catch.
	MaxCallDepth int

	// Deterministic makes every run alike: the clock is CounterClock, Math.random is SeededRandom,
	// and scripts can see neither garbage collection nor how long a wait really takes.
	Deterministic bool
	// Record receives a journal of clock readings, random numbers and calls of each Effect, one
	// Write for each. The clock and the numbers stay real unless Deterministic is set too.
	Record io.Writer
	// Replay is a journal that answers in their place. Its locale and time zone are used.
	Replay io.Reader
}

// session is what this package keeps with a runtime.
type session struct {
	context context.Context
	stop    context.CancelCauseFunc
	journal journalist // nil unless recording or replaying
	// inEffect is set while the host's code runs, whose doings a replay will not repeat.
	inEffect bool
}

// ErrClosed is why a script cannot run after Close.
var ErrClosed = errors.New("the runtime is closed")

// New returns a runtime, which the caller should Close.
//
// When ctx ends or a limit is reached, the runtime stops for good: the script that is running, and
// every later one, returns a *goja.InterruptedError that wraps the cause.
func New(ctx context.Context, options Options) (*goja.Runtime, error) {
	switch {
	case options.Timeout < 0, options.MaxMemory < 0, options.MaxCallDepth < 0:
		return nil, errors.New("a limit cannot be negative")
	case options.Record != nil && options.Replay != nil:
		return nil, errors.New("a run cannot be both recorded and replayed")
	}
	vm := goja.New()
	vm.HideInstructionNumbers()
	s := goja.StateOf[session](vm)
	if options.Replay != nil {
		if err := s.startReplay(&options); err != nil {
			return nil, err
		}
	}
	if err := setLanguage(vm, &options); err != nil {
		return nil, err
	}
	if options.Record != nil {
		if err := s.startRecording(&options); err != nil {
			return nil, err
		}
	}
	s.setSources(vm, options.Deterministic)
	s.setLimits(ctx, vm, &options)
	return vm, nil
}

// setLanguage also fills in the locale and zone that it chose.
func setLanguage(vm *goja.Runtime, options *Options) error {
	vm.EnableProposals(options.Proposals)
	// A sourceMappingURL comment would let a script name a file to read.
	vm.SetParserOptions(parser.WithDisableSourceMaps)
	if options.Modules != nil {
		vm.SetModuleLoader(&Loader{FS: options.Modules, ParserOptions: vm.ParserOptions()})
	}

	switch {
	case options.TimeZone != "":
	case options.Deterministic:
		options.TimeZone = "UTC"
	case options.Record != nil:
		options.TimeZone = temporal.SystemTimeZone(vm).String()
	}
	if options.TimeZone != "" {
		zone, err := temporal.LoadLocation(options.TimeZone)
		if err != nil {
			return err
		}
		vm.SetTimeZone(zone)
	}

	if options.Temporal {
		temporal.Enable(vm)
	}
	options.Locale = cmp.Or(options.Locale, "en-US")
	if options.Intl {
		return intl.Enable(vm, intl.WithLocale(options.Locale))
	}
	return nil
}

// Close stops a runtime from New, releases its timers and ends its journal. It reports a journal
// that could not be written, or that holds calls which the replay never made.
// Call it when no script is running.
func Close(vm *goja.Runtime) error {
	s := goja.StateOf[session](vm)
	if s.stop == nil {
		return errors.New("the runtime is not from plover.New")
	}
	stopped, journal := context.Cause(s.context), s.journal
	s.halt(vm, ErrClosed)
	if s.journal = nil; journal == nil {
		return nil
	}
	return journal.Close(stopped)
}
