package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/proposal"

	"github.com/plover-js/plover/go/internal/journal"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/plover"
)

// A program is source text and the name that stack traces give it.
type program struct {
	name, source string
	// isEntry is set for a file that "plover run" finds and reads as Node does.
	isEntry bool
}

func readProgram(f *flags) (p program, err error) {
	var data []byte
	switch {
	case f.hasCode:
		return program{name: "[eval]", source: f.code}, nil
	case f.file == "", f.file == "-":
		p.name = "[stdin]"
		data, err = io.ReadAll(os.Stdin)
	case f.asNode:
		p.name, err = filepath.Abs(f.file)
		p.isEntry = true
		return p, err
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
	vm      *goja.Runtime
	loop    *loop.Loop
	parsing []parser.Option
	journal io.Closer
	// sources holds the text of the programs that may not be read again, by name.
	sources map[string]string
	// last is the value of the REPL's last input.
	last goja.Value
}

func newShell(f *flags) (*shell, error) {
	s := &shell{flags: f, sources: map[string]string{}}
	options := f.options()
	options.NativeCode = true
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
	if s.vm, err = plover.New(context.Background(), options); errors.Is(err, plover.ErrJournalInvalid) {
		return nil, fmt.Errorf("%s: %w", f.replay+f.resume, err)
	} else if err != nil {
		return nil, err
	}
	s.loop, s.parsing = plover.Loop(s.vm), s.vm.ParserOptions()
	if !f.asNode {
		s.vm.Install(&printing)
	}
	return s, nil
}

func (f *flags) options() plover.Options {
	options := plover.Options{
		Intl:          plover.HasNative,
		Temporal:      plover.HasNative,
		APIs:          f.apis(),
		CPUTime:       f.cpuTime,
		MemoryQuota:   int64(f.memoryQuota),
		MaxMemory:     int64(f.maxMemory),
		Deterministic: f.deterministic,
		Resume:        f.resume,
		Host: &loop.Config{
			Allow:          f.allow,
			RefusePrivate:  f.refusePrivate,
			Stdin:          os.Stdin,
			Stdout:         os.Stdout,
			Stderr:         os.Stderr,
			Args:           f.argv(),
			MachineModules: true,
			Secrets:        f.secrets,
			FailUnfinished: f.unfinished == "fail",
		},
	}
	if f.proposals {
		options.Proposals = proposal.All
	}
	if !f.deterministic {
		options.Locale = plover.EnvironmentLocale()
	}
	if !f.interactive {
		options.Timeout = f.timeout
	}
	return options
}

// argv is the shell's own path, the program's if it has one, and the program's arguments.
func (f *flags) argv() []string {
	self, _ := os.Executable() // only a name to show
	argv := []string{self}
	if f.file == "-" {
		argv = append(argv, f.file)
	} else if path, err := filepath.Abs(f.file); f.file != "" && err == nil {
		argv = append(argv, path)
	}
	return append(argv, f.arguments...)
}

func (s *shell) openJournal(options *plover.Options) error {
	switch {
	case s.replay != "":
		file, err := os.Open(s.replay)
		s.journal, options.Replay = file, file
		return err
	case s.record != "":
		if holdsOtherData(s.record) {
			return fmt.Errorf("--record would overwrite %s, which is not a journal", s.record)
		}
		// Not written atomically: the journal of a run that crashes is the one most wanted.
		file, err := journal.Create(s.record)
		s.journal, options.Record = file, file
		return err
	}
	return nil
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

// run runs a program and all that follows from it, and returns the exit status.
func (s *shell) run(p program) int {
	if !p.isEntry {
		s.sources[p.name] = p.source
	}
	err := s.start(p)
	if err == nil {
		err = s.loop.Run(context.Background())
	}
	if exit, ok := errors.AsType[*loop.ExitError](err); ok {
		return exit.Status
	}
	if err != nil {
		s.report(err)
	}
	if s.loop.Context().Err() != nil {
		return exitFailure
	}
	status, err := s.loop.Finish(err != nil)
	if exit, ok := errors.AsType[*loop.ExitError](err); ok {
		return exit.Status
	} else if err != nil {
		s.report(err)
		return exitFailure
	}
	return status
}

func (s *shell) start(p program) error {
	switch {
	case s.asNode:
		return s.turn(func() error { return s.runAsNode(p) })
	case s.module:
		module, err := within(s.vm, func() (*goja.Module, error) { return goja.CompileModule(p.name, p.source, s.parsing...) })
		if err == nil {
			_, err = s.awaitModule(context.Background(), module)
		}
		return err
	}
	compiled, err := within(s.vm, func() (*goja.Program, error) { return s.compile(p) })
	if err != nil {
		return err
	}
	return s.turn(func() error {
		_, err := s.vm.RunProgram(compiled)
		return err
	})
}

// turn runs f as a task of the loop, so that the script may handle what it throws.
func (s *shell) turn(f func() error) (failure error) {
	stopped := s.loop.Turn(func() {
		switch err := f(); err.(type) {
		case *goja.Exception, *goja.InterruptedError:
			panic(err)
		default:
			failure = err
		}
	})
	return cmp.Or(stopped, failure)
}

// within calls f as the runtime calls a host function, so that f may throw and be interrupted.
func within[T any](vm *goja.Runtime, f func() (T, error)) (result T, err error) {
	if stopped := vm.Enter(func() { result, err = f() }); stopped != nil {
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

// awaitModule runs a module to the end of its top-level await.
func (s *shell) awaitModule(ctx context.Context, module *goja.Module) (namespace *goja.Object, err error) {
	err = s.loop.AwaitModule(ctx, func() (err error) {
		namespace, err = s.vm.RunModule(module)
		return err
	})
	return namespace, err
}
