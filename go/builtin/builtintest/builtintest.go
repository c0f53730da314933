// Package builtintest runs scripts that test built-in packages.
package builtintest

import (
	"context"
	_ "embed"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/plover"
)

//go:embed assert.js
var assertSource string

// patience is only there to end a script that hangs.
const patience = 3 * time.Minute

// Run runs each file that matches a pattern as a test of its own. See Script.
func Run(t *testing.T, apis *builtin.Set, pattern string) {
	t.Helper()
	files, err := filepath.Glob(pattern)
	if err != nil || len(files) == 0 {
		t.Fatalf("no script matches %s: %v", pattern, err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			source, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			Script(t, New(t, plover.Options{APIs: apis}), file, string(source))
		})
	}
}

// New returns a runtime that is closed with the test. Unless the options have a Host, it may use
// loopback and the folder that the global scratch names, where it starts.
//
// The globals assert and require are there too; assert.js describes the first.
func New(t testing.TB, options plover.Options) *goja.Runtime {
	t.Helper()
	scratch, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	if options.Host == nil {
		options.Host = &loop.Config{
			Allow:  loop.Grants{Read: []string{scratch}, Write: []string{scratch}, Net: []string{"localhost", "127.0.0.1", "[::1]"}},
			Dir:    scratch,
			Stdout: t.Output(),
			Stderr: t.Output(),
		}
	}
	vm, err := plover.New(context.Background(), options)
	must(t, err)
	t.Cleanup(func() { must(t, plover.Close(vm)) })
	must(t, vm.Set("scratch", scratch))
	must(t, vm.Set("require", func(name string) goja.Value {
		exports, ok := builtin.Module(vm, strings.TrimPrefix(name, "node:"))
		if !ok {
			panic(vm.NewTypeError("There is no module %s", name))
		}
		return exports
	}))
	_, err = vm.RunScript("assert.js", assertSource)
	must(t, err)
	return vm
}

// Script runs source as a module, and the loop to its end. The test fails unless the module
// finishes, asserts something, and calls each function from assert.called.
func Script(t testing.TB, vm *goja.Runtime, name, source string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	module, err := goja.CompileModule(name, source)
	must(t, err)
	must(t, plover.Loop(vm).AwaitModule(ctx, func() error {
		_, err := vm.RunModule(module)
		return err
	}))
	must(t, plover.Loop(vm).Run(ctx))
	_, err = vm.RunString("assert.finish()")
	must(t, err)
}

func must(t testing.TB, err error) {
	t.Helper()
	if thrown, ok := err.(*goja.Exception); ok {
		t.Fatal(thrown.String())
	} else if err != nil {
		t.Fatal(err)
	}
}
