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

	"github.com/dop251/goja"
	"github.com/google/renameio/v2"
	"github.com/peterh/liner"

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
	editor.SetWordCompleter(s.complete)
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
		line, err := editor.Prompt(prompt)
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
			if err := renameio.WriteFile(name, history.Bytes(), 0o600); err != nil {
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
		_, err = plover.Guard(ctx, s.vm, func() (goja.Value, error) {
			if err := s.runInput(input); err != nil {
				s.report(err)
			}
			return nil, nil
		})
	}
	if err != nil {
		s.report(err)
	}
	return true
}

func (s *shell) runInput(input replInput) (err error) {
	var result goja.Value
	if input.module != nil {
		result, err = s.runModuleInput(input.module)
	} else {
		result, err = s.vm.RunProgram(input.script)
	}
	if err != nil {
		return err
	}
	text, err := s.console.inspect(result)
	if err != nil {
		return err
	}
	fmt.Println(text)
	s.last = result
	return s.rejections.takeFirst()
}

// runModuleInput copies what the input declares to the global object.
func (s *shell) runModuleInput(module *goja.Module) (goja.Value, error) {
	namespace, err := s.awaitModule(module)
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
	must(global.DefineAccessorProperty("_", s.vm.ToValue(get), s.vm.ToValue(set), goja.FLAG_TRUE, goja.FLAG_FALSE))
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
	found, _ := s.console.call("namesAt", root, s.vm.ToValue(path[:len(path)-1])) // an error leaves nothing to offer
	names = slices.DeleteFunc(strings.Fields(found), func(name string) bool { return !strings.HasPrefix(name, partial) })
	if len(names) == 0 {
		head += partial
	}
	return head, names, tail
}
