// Package plover returns a ready *goja.Runtime from options: Intl, Temporal, the APIs of the web and
// of Node, modules, limits, and runs that can be repeated, replayed or resumed.
//
// Like any goja runtime, the result must be used by one goroutine at a time.
package plover

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"sync"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/proposal"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/internal/journal"
	"github.com/plover-js/plover/go/loop"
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

	// NativeCode compiles hot functions to machine code where that can be done, which the runtime's
	// NativeCodeEnabled tells. It is faster, and adds to the risk of running untrusted code.
	NativeCode bool

	// Locale is Intl's default, a BCP 47 tag. If empty, it is "en-US".
	Locale string
	// TimeZone is an IANA name, or an offset such as "+05:30". If empty, it is the machine's zone,
	// or UTC if Deterministic is set.
	TimeZone string

	// Modules holds the files that scripts may import, as Loader describes.
	Modules fs.FS

	// APIs are the built-ins beyond the language, such as web.All() or node.All(). They run on the Loop.
	APIs *builtin.Set
	// Host is what those may reach, and where they print. If nil, that is nothing and nowhere.
	Host *loop.Config

	// Timeout, if positive, stops the runtime with ErrTimeout that long after New.
	Timeout time.Duration
	// CPUTime, if positive, stops the runtime with ErrCPUTime once running its code has taken that much
	// processor time in all. Waiting takes none.
	CPUTime time.Duration
	// MaxMemory, if positive, stops the runtime with ErrMemoryLimit if its script is running while
	// the live Go heap of the whole process is larger than this many bytes, or is about to be.
	MaxMemory int64
	// MemoryQuota, if positive, stops the runtime with ErrMemoryQuota when it keeps more than about this
	// many bytes alive. Garbage does not count, nor does what the host and other runtimes hold.
	MemoryQuota int64
	// MaxCallDepth, if positive, ends a script that has more calls than this in progress with a
	// *goja.StackOverflowError. Without it, deep recursion throws a RangeError that scripts can catch.
	MaxCallDepth int

	// Deterministic makes every run alike: the clock is CounterClock, Math.random is SeededRandom,
	// and scripts can see neither garbage collection nor how long a wait really takes.
	Deterministic bool
	// Record receives a journal of clock readings, random numbers, calls of each Effect and the Loop's
	// operations, one Write for each line. The clock and the numbers stay real unless Deterministic is set too.
	Record io.Writer
	// Replay is a journal that answers in their place. Its locale and time zone are used.
	Replay io.Reader
	// Resume names a journal's file, which is replayed and then recorded to. If there is none, the run starts it.
	Resume string
}

// session is what this package keeps with a runtime.
type session struct {
	context          context.Context
	stop             context.CancelCauseFunc
	loop             *loop.Loop
	journal          *journal.Journal // nil unless recording or replaying
	cpu              *cpuMeter        // nil without a limit
	meters           []meter
	allocationChecks []func(bytes int64) error
	// compiled has the modules that a Pool shares, if the runtime is from one.
	compiled *sync.Map
	// resumed is the file of a journal that this package has opened.
	resumed *journal.File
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
	return newRuntime(ctx, &options, nil)
}

func newRuntime(ctx context.Context, options *Options, compiled *sync.Map) (*goja.Runtime, error) {
	if options.Timeout < 0 || options.CPUTime < 0 || options.MaxMemory < 0 || options.MemoryQuota < 0 || options.MaxCallDepth < 0 {
		return nil, errors.New("a limit cannot be negative")
	}
	vm := goja.New()
	if vm.HideInstructionNumbers(); options.NativeCode {
		_ = vm.EnableNativeCode() // the interpreter gives the same results
	}
	s := goja.StateOf[session](vm)
	s.context, s.stop = context.WithCancelCause(ctx)
	s.compiled = compiled
	if err := s.start(vm, options); err != nil {
		s.stop(err)
		return nil, errors.Join(err, s.closeFile())
	}
	return vm, nil
}

// emptyHost is never written to.
var emptyHost loop.Config

func (s *session) start(vm *goja.Runtime, options *Options) (err error) {
	if options.APIs != nil {
		vm.UseV8Errors()
		options.Host = cmp.Or(options.Host, &emptyHost)
	}
	if err := s.openJournal(options); err != nil {
		return err
	}
	if err := s.setLanguage(vm, options); err != nil {
		return err
	}
	s.loop, err = loop.New(s.context, vm, options.Host, loop.Mode{
		Files:         options.Modules,
		Deterministic: options.Deterministic,
		Measured:      options.MemoryQuota > 0,
		Journal:       s.journal,
		Stop:          func(cause error) { s.halt(vm, cause) },
	})
	if err != nil {
		return err
	}
	if err := s.beginJournal(vm, options); err != nil {
		return err
	}
	s.setSources(vm, options.Deterministic)
	if options.APIs != nil {
		options.APIs.Install(vm)
	}
	s.setLimits(vm, options)
	return nil
}

// setLanguage also fills in the locale and zone that it chose.
func (s *session) setLanguage(vm *goja.Runtime, options *Options) error {
	vm.EnableProposals(options.Proposals)
	// A sourceMappingURL comment would let a script name a file to read.
	vm.SetParserOptions(parser.WithDisableSourceMaps)
	if options.Modules != nil {
		loader := &Loader{FS: options.Modules, ParserOptions: vm.ParserOptions()}
		if vm.SetModuleLoader(loader); s.compiled != nil {
			vm.SetModuleLoader(sharingLoader{loader, s.compiled})
		}
	}

	switch {
	case options.TimeZone != "":
	case options.Deterministic:
		options.TimeZone = "UTC"
	case s.journal != nil:
		options.TimeZone = systemTimeZone(vm)
	}
	if options.TimeZone != "" {
		zone, err := loadTimeZone(options.TimeZone)
		if err != nil {
			return err
		}
		vm.SetTimeZone(zone)
	}
	options.Locale = cmp.Or(options.Locale, "en-US")
	return enableNative(vm, options)
}

// Close stops a runtime from New, ends its timers and operations, closes what it has open and ends
// its journal. It reports a journal that could not be written, or that holds calls which the replay
// never made. Call it when no script is running.
func Close(vm *goja.Runtime) error {
	s := goja.StateOf[session](vm)
	if s.stop == nil {
		return errors.New("the runtime is not from plover.New")
	}
	stopped := context.Cause(s.context)
	if _, exited := errors.AsType[*loop.ExitError](stopped); exited {
		stopped = nil
	}
	s.halt(vm, ErrClosed)
	s.loop.Close()
	return s.closeJournal(stopped)
}
