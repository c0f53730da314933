package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/proposal"

	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/intl"
)

// A program is source text and the name that stack traces give it.
type program struct{ name, source string }

func readProgram(f *flags) (p program, err error) {
	var data []byte
	switch {
	case f.hasCode:
		return program{"[eval]", f.code}, nil
	case f.file == "", f.file == "-":
		p.name = "[stdin]"
		data, err = io.ReadAll(os.Stdin)
	default:
		p.name = realPath(f.file)
		data, err = os.ReadFile(f.file)
	}
	if err == nil {
		p.source, err = plover.DecodeSource(data)
	}
	return p, err
}

type shell struct {
	*flags
	vm         *goja.Runtime
	parsing    []parser.Option
	console    *console
	rejections rejections
	journal    *os.File
	// sources holds the text of the programs that may not be read again, by name.
	sources map[string]string
	// last is the value of the REPL's last input.
	last goja.Value
}

func newShell(f *flags) (*shell, error) {
	s := &shell{flags: f, sources: map[string]string{}}
	options := plover.Options{Intl: true, Temporal: true, MaxMemory: int64(f.maxMemory), Deterministic: f.deterministic}
	if f.proposals {
		options.Proposals = proposal.All
	}
	if !f.deterministic {
		options.Locale = intl.EnvironmentLocale()
	}
	if !f.interactive {
		options.Timeout = f.timeout
	}
	if f.maxMemory > 0 {
		// This makes Go return free pages, so that the process stays near the size of its heap.
		debug.SetMemoryLimit(options.MaxMemory + options.MaxMemory/2 + 32<<20)
	} else if os.Getenv("GOGC") == "" {
		// A script's heap is often tiny, and Go would then collect all the time.
		debug.SetGCPercent(300)
	}
	err := s.openJournal(&options)
	if err != nil {
		return nil, err
	}
	if s.vm, err = plover.New(context.Background(), options); err != nil {
		if s.journal != nil {
			err = fmt.Errorf("%s: %w", s.journal.Name(), err)
		}
		return nil, err
	}
	s.parsing = s.vm.ParserOptions()
	s.vm.SetModuleLoader(&fileLoader{plover.Loader{FS: os.DirFS("/"), ParserOptions: s.parsing}})
	s.rejections.track(s.vm)
	s.console = installConsole(s.vm)
	return s, nil
}

func (s *shell) openJournal(options *plover.Options) (err error) {
	switch {
	case s.replay != "":
		s.journal, err = os.Open(s.replay)
		options.Replay = s.journal
	case s.record != "":
		if holdsOtherData(s.record) {
			return fmt.Errorf("--record would overwrite %s, which is not a journal", s.record)
		}
		// Not written atomically: the journal of a run that crashes is the one most wanted.
		s.journal, err = os.Create(s.record)
		options.Record = s.journal
	}
	return err
}

// holdsOtherData catches "plover --record main.js", where the journal's name was forgotten.
func holdsOtherData(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	var header struct{ Format string }
	return json.NewDecoder(file).Decode(&header) != nil || header.Format != plover.JournalFormat
}

// close ends the journal, and returns the exit status.
func (s *shell) close(status int) int {
	err := plover.Close(s.vm)
	if s.journal != nil {
		err = errors.Join(err, s.journal.Close())
	}
	if err != nil {
		complain(err)
		return exitFailure
	}
	return status
}

// run runs a program and all the jobs that follow from it.
func (s *shell) run(p program) int {
	s.sources[p.name] = p.source
	start := s.runScript
	if s.module {
		start = s.runModule
	}
	if err := start(p); err != nil {
		s.report(err)
		return exitFailure
	}
	return exitSuccess
}

// within calls f as the runtime calls a host function, so that f may throw and be interrupted.
func within[T any](vm *goja.Runtime, f func() (T, error)) (result T, err error) {
	function, _ := goja.AssertFunction(vm.NewFunction("", 0, func(*goja.Runtime, goja.FunctionCall) goja.Value {
		result, err = f()
		return goja.Undefined()
	}))
	if _, stopped := function(goja.Undefined()); stopped != nil {
		return result, stopped
	}
	return result, err
}

// compile, like all use of s.parsing, must be called through within.
func (s *shell) compile(p program) (*goja.Program, error) {
	tree, err := goja.Parse(p.name, p.source, s.parsing...)
	if err != nil {
		return nil, err
	}
	return goja.CompileAST(tree, false)
}

func (s *shell) runScript(p program) error {
	compiled, err := within(s.vm, func() (*goja.Program, error) { return s.compile(p) })
	if err != nil {
		return err
	}
	if _, err := s.vm.RunProgram(compiled); err != nil {
		return err
	}
	return s.finishJobs()
}

func (s *shell) runModule(p program) error {
	module, err := within(s.vm, func() (*goja.Module, error) { return goja.CompileModule(p.name, p.source, s.parsing...) })
	if err != nil {
		return err
	}
	if _, err := s.awaitModule(module); err != nil {
		return err
	}
	return s.finishJobs()
}

// awaitModule runs a module to the end of its top-level await.
func (s *shell) awaitModule(module *goja.Module) (*goja.Object, error) {
	for more := true; ; {
		namespace, err := s.vm.RunModule(module)
		if err != goja.ErrModulePending {
			return namespace, err
		}
		if err = cmp.Or(s.rejections.takeFirst(), err); err != goja.ErrModulePending || !more {
			return nil, err
		}
		if more, err = s.vm.AwaitTimeout(context.Background()); err != nil {
			return nil, err
		}
	}
}

// finishJobs waits for Atomics.waitAsync, and fails at the first rejection that its turn leaves unhandled.
func (s *shell) finishJobs() error {
	for more := true; ; {
		if err := s.rejections.takeFirst(); err != nil || !more {
			return err
		}
		var err error
		if more, err = s.vm.AwaitTimeout(context.Background()); err != nil {
			return err
		}
	}
}
