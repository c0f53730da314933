package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/dop251/goja"
	"github.com/google/renameio/v2/maybe"
	"github.com/peterh/liner"

	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/plover"
)

const replHelp = `Type JavaScript to see its value; _ is the last one. import and top-level await work.
Tab completes a name. Ctrl-C drops the input or stops the code. Ctrl-D or .exit leaves.`

func (s *shell) repl() int {
	cooked, _ := liner.TerminalMode() // fails only if there is no terminal to switch
	editor := liner.NewLiner()
	raw, err := liner.TerminalMode()
	hasTerminal := err == nil
	defer func() { _ = editor.Close() }()
	editor.SetCtrlCAborts(true)
	editor.SetMultiLineMode(true)
	editor.SetTabCompletionStyle(liner.TabPrints)
	background := &backgroundLoop{shell: s}
	editor.SetWordCompleter(func(line string, cursor int) (string, []string, string) {
		background.stop()
		defer background.start()
		return s.complete(line, cursor)
	})
	if hasTerminal {
		defer keepHistory(editor)()
	}

	s.defineLast()
	fmt.Printf("Plover %s. Type .help for help.\n", versionName())
	for pending := ""; plover.Context(s.vm).Err() == nil; {
		prompt := "> "
		if pending != "" {
			prompt = "... "
		}
		background.start()
		line, err := editor.Prompt(prompt)
		background.stop()
		switch command := strings.TrimSpace(line); {
		case errors.Is(err, liner.ErrPromptAborted):
			pending = ""
		case err == io.EOF:
			fmt.Println()
			return exitSuccess
		case err != nil:
			complain(err)
			return exitUsage
		case command == ".exit":
			return exitSuccess
		case command == ".help":
			fmt.Println(replHelp)
		case command != "" || pending != "":
			editor.AppendHistory(line)
			if hasTerminal {
				_ = cooked.ApplyMode()
			}
			if pending += line + "\n"; s.evaluate(pending) {
				pending = ""
			}
			if hasTerminal {
				_ = raw.ApplyMode()
			}
		}
	}
	return exitFailure
}

// A backgroundLoop runs timers and operations while the REPL waits for a line.
type backgroundLoop struct {
	*shell
	stop func()
}

func (b *backgroundLoop) start() {
	if b.stop = func() {}; b.record+b.replay+b.resume != "" {
		return // how long the user takes is in no journal
	}
	ctx, interrupt := signal.NotifyContext(context.Background(), os.Interrupt)
	var wanted atomic.Bool
	release, stopped := b.loop.KeepAlive(), make(chan struct{})
	go func() {
		defer close(stopped)
		for !wanted.Load() && ctx.Err() == nil && b.loop.Context().Err() == nil {
			if err := b.loop.RunUntil(ctx, wanted.Load); err != nil {
				b.report(err)
			}
		}
	}()
	b.stop = func() {
		wanted.Store(true)
		release()
		<-stopped
		interrupt()
	}
}

// keepHistory loads the history and returns what saves it. The REPL works without one.
func keepHistory(editor *liner.State) (save func()) {
	name, isSet := os.LookupEnv("PLOVER_HISTORY")
	if home, err := os.UserHomeDir(); !isSet && err == nil {
		name = filepath.Join(home, ".plover_history")
	}
	if data, err := os.ReadFile(name); err == nil {
		_, _ = editor.ReadHistory(bytes.NewReader(data))
	}
	return func() {
		var history bytes.Buffer
		if _, err := editor.WriteHistory(&history); err == nil && name != "" {
			if err := maybe.WriteFile(name, history.Bytes(), 0o600); err != nil {
				complain(err)
			}
		}
	}
}

// evaluate runs an input and shows the outcome, unless it needs more lines.
func (s *shell) evaluate(source string) (complete bool) {
	input, err := within(s.vm, func() (replInput, error) { return s.compileInput(source) })
	if errors.Is(err, errIncomplete) {
		return false
	}
	if err == nil {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
		defer stop()
		if s.timeout > 0 {
			ctx, stop = context.WithTimeoutCause(ctx, s.timeout, fmt.Errorf("%w (%v)", plover.ErrTimeout, s.timeout))
			defer stop()
		}
		err = loop.Guard(ctx, s.vm, func() error {
			if err := s.runInput(ctx, input); err != nil {
				s.report(err)
			}
			return nil
		})
	}
	if err != nil {
		s.report(err)
	}
	return true
}

func (s *shell) runInput(ctx context.Context, input replInput) (err error) {
	var result goja.Value
	if input.module != nil {
		result, err = s.runModuleInput(ctx, input.module)
	} else {
		result, err = s.vm.RunProgram(input.script)
	}
	if err != nil {
		return err
	}
	text, err := s.inspect(result)
	if err != nil {
		return err
	}
	fmt.Println(text)
	s.last = result
	return s.loop.Turn(func() {})
}

// runModuleInput copies what the input declares to the global object.
func (s *shell) runModuleInput(ctx context.Context, module *goja.Module) (goja.Value, error) {
	namespace, err := s.awaitModule(ctx, module)
	if err != nil {
		return nil, err
	}
	for _, name := range namespace.Keys() {
		if name != "default" {
			err = errors.Join(err, s.vm.Set(name, namespace.Get(name)))
		}
	}
	return goja.Get(namespace, "default"), err
}

// defineLast adds _, which becomes an ordinary variable once a script sets it.
func (s *shell) defineLast() {
	global := s.vm.GlobalObject()
	get := func() goja.Value { return s.last }
	set := func(v goja.Value) error {
		return global.DefineDataProperty("_", v, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE)
	}
	s.last = goja.Undefined()
	_ = global.DefineAccessorProperty("_", s.vm.ToValue(get), s.vm.ToValue(set), goja.FLAG_TRUE, goja.FLAG_FALSE) // no script has run yet
}

var dottedName = regexp.MustCompile(`([\pL_$][\pL\pN_$]*\.)*[\pL\pN_$]*$`)

// complete offers the properties that can follow a dotted name.
func (s *shell) complete(line string, cursor int) (head string, names []string, tail string) {
	head, tail = string([]rune(line)[:cursor]), string([]rune(line)[cursor:])
	path := strings.Split(dottedName.FindString(head), ".")
	partial := path[len(path)-1]
	head = strings.TrimSuffix(head, partial)
	var root goja.Value = s.vm.GlobalObject()
	if len(path) > 1 {
		// A let or const is no property of the global object.
		if s.vm.Try(func() { root = s.vm.Get(path[0]) }) != nil || root == nil {
			return head + partial, nil, tail
		}
		path = path[1:]
	}
	found, _ := within(s.vm, func() ([]string, error) { return s.namesAt(root, path[:len(path)-1]), nil }) // an error leaves nothing to offer
	names = slices.DeleteFunc(found, func(name string) bool { return !strings.HasPrefix(name, partial) })
	if len(names) == 0 {
		head += partial
	}
	return head, names, tail
}

var identifier = regexp.MustCompile(`^[\pL_$][\pL\pN_$]*$`)

// namesAt lists the properties of what a path leads to. It calls no getter on the way.
func (s *shell) namesAt(v goja.Value, path []string) (names []string) {
	for _, key := range path {
		descriptor := goja.Undefined()
		for o := s.objectOf(v); o != nil && goja.IsUndefined(descriptor); o = o.Prototype() {
			descriptor = s.vm.Invoke(s.vm.Get("Object"), "getOwnPropertyDescriptor", o, goja.StringValue(key))
		}
		v = goja.Get(descriptor.ToObject(s.vm), "value")
	}
	for o := s.objectOf(v); o != nil; o = o.Prototype() {
		names = append(names, slices.DeleteFunc(o.GetOwnPropertyNames(), func(name string) bool { return !identifier.MatchString(name) })...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (s *shell) objectOf(v goja.Value) *goja.Object {
	if goja.IsUndefined(v) || goja.IsNull(v) {
		return nil
	}
	return v.ToObject(s.vm)
}
