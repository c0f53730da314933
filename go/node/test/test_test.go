package test_test

import (
	"strings"
	"testing"

	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/node"
	"github.com/plover-js/plover/go/plover"
)

func TestScripts(t *testing.T) {
	builtintest.Run(t, node.All(), "testdata/*.js")
}

func TestRunner(t *testing.T) {
	for _, test := range []struct {
		source string
		status int
		shows  []string
	}{
		{`test("a", (t, done) => setTimeout(done)); test.skip("b", () => { throw 1 }); test.todo("c", () => { throw 1 })`,
			0, []string{"✔ a", "pass 1", "skipped 1", "todo 1"}},
		{`const order = [], note = (word) => () => void order.push(word);
		test.describe("s", () => {
			for (const hook of ["after", "afterEach", "beforeEach", "before"]) test[hook](note(hook));
			test.it("1", note(1));
			test.it("2", note(2));
		});
		test.after(() => console.log(order.join(" ")))`, 0, []string{"before beforeEach 1 afterEach beforeEach 2 afterEach after\n"}},
		{`test("a", (t) => t.test("b", () => { throw new Error("inner") })); test("c")`, 1, []string{"✖ a", "Error: inner", "✔ c"}},
		{`test("a", (t) => { t.plan(2); t.assert.ok(1) })`, 1, []string{"plan expected 2 assertions but received 1"}},
		{`test("a", () => new Promise(() => {})); test("b")`, 1, []string{"cancelled 1", "✔ b"}},
		{`test("a", { timeout: 1 }, () => new Promise(() => {}))`, 1, []string{"timed out"}},
		{`test("a", () => void setTimeout(() => { throw new Error("late") }))`, 1, []string{"Error: late"}},
		{`test.describe("s", () => { test.before(() => { throw new Error("hook") }); test.it("a") })`, 1, []string{"Error: hook", "pass 0"}},
	} {
		var out strings.Builder
		vm := builtintest.New(t, plover.Options{APIs: node.All(), Host: &loop.Config{Stdout: &out}})
		if _, err := vm.RunString(`const test = require("node:test");` + test.source); err != nil {
			t.Fatal(err)
		}
		if err := plover.Loop(vm).Run(t.Context()); err != nil {
			t.Fatal(err)
		}
		if status, err := plover.Loop(vm).Finish(false); status != test.status || err != nil {
			t.Errorf("%s\nended with %d and %v, want %d", test.source, status, err, test.status)
		}
		for _, text := range test.shows {
			if !strings.Contains(out.String(), text) {
				t.Errorf("%s\nprinted no %q in\n%s", test.source, text, &out)
			}
		}
	}
}
