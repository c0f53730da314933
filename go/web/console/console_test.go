package console_test

import (
	"os"
	"strings"
	"testing"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web/console"
)

func printed(t *testing.T, source string) (vm *goja.Runtime, stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	vm = builtintest.New(t, plover.Options{APIs: builtin.NewSet(console.Package), Host: &loop.Config{Stdout: &out, Stderr: &errs}})
	if _, err := vm.RunString(source); err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return vm, out.String(), errs.String()
}

func TestPrinting(t *testing.T) {
	for _, test := range []struct{ source, stdout, stderr string }{
		{`console.log(); console.info("a", 1); console.error("b")`, "\na 1\n", "b\n"},
		{`console.log("%s=%d%%", "a", "4", 5n)`, "a=4% 5n\n", ""},
		{`console.group("a"); console.log("b\nc"); console.groupEnd(); console.groupEnd(); console.log("d")`, "a\n  b\n  c\nd\n", ""},
		{`console.count(); console.count(); console.countReset(); console.count()`, "default: 1\ndefault: 2\ndefault: 1\n", ""},
		{`console.assert(true, "a"); console.assert(0, "%d", 1); console.assert(0, {})`, "", "Assertion failed: 1\nAssertion failed {}\n"},
		{`console.timeEnd("a")`, "", "Warning: No such label 'a' for console.timeEnd()\n"},
		{`console.dir({a: {b: {}}, c: [1]}, {depth: 0})`, "{ a: [Object], c: [Array] }\n", ""},
		{`console.table([{名: 1}, 2])`, "┌─────────┬────┬────────┐\n│ (index) │ 名 │ Values │\n├─────────┼────┼────────┤\n" +
			"│ 0       │ 1  │        │\n│ 1       │    │ 2      │\n└─────────┴────┴────────┘\n", ""},
	} {
		if _, stdout, stderr := printed(t, test.source); stdout != test.stdout || stderr != test.stderr {
			t.Errorf("%s printed %q and %q, want %q and %q", test.source, stdout, stderr, test.stdout, test.stderr)
		}
	}
}

func TestInspectIsLoadedOnlyForValues(t *testing.T) {
	for source, want := range map[string]bool{`console.log("a", "b")`: false, `console.log({})`: true} {
		if vm, _, _ := printed(t, source); builtin.IsLoaded(vm, "web/console/inspect.js") != want {
			t.Errorf("after %s, inspect is loaded: %v", source, !want)
		}
	}
}

func TestInspect(t *testing.T) {
	const file = "testdata/inspect.js"
	source, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	vm := builtintest.New(t, plover.Options{APIs: builtin.NewSet(console.Package)})
	if err := vm.Set("inspect", goja.Get(builtin.Require(vm, "web/console/inspect.js").ToObject(vm), "inspect")); err != nil {
		t.Fatal(err)
	}
	builtintest.Script(t, vm, file, string(source))
}
