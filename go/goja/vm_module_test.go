package goja

import (
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/proposal"
)

// sourceLoader serves modules by their exact names.
type sourceLoader struct {
	sources map[string]string
	hosted  map[string]*Module
	loads   int
}

func (l *sourceLoader) Resolve(specifier, _ string) (string, error) { return specifier, nil }

func (l *sourceLoader) Load(name string) (*Module, error) {
	l.loads++
	if module := l.hosted[name]; module != nil {
		return module, nil
	}
	source, err := l.Read(name)
	if err != nil {
		return nil, err
	}
	return CompileModule(name, string(source), parser.WithProposals(proposal.All))
}

func (l *sourceLoader) Read(name string) ([]byte, error) {
	if source, ok := l.sources[name]; ok {
		return []byte(source), nil
	}
	return nil, fs.ErrNotExist
}

func (l *sourceLoader) InitImportMeta(r *Runtime, name string, meta *Object) {
	if err := meta.Set("url", "test:"+name); err != nil {
		panic(err)
	}
}

func runtimeWithModules(sources map[string]string) (*Runtime, *sourceLoader) {
	r, loader := New(), &sourceLoader{sources: sources, hosted: map[string]*Module{}}
	r.EnableProposals(proposal.All)
	r.SetModuleLoader(loader)
	return r, loader
}

func mustCompileModule(t *testing.T, name, source string) *Module {
	t.Helper()
	module, err := CompileModule(name, source)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

// defaultExportOf returns the module's default export as a string, or its error.
func defaultExportOf(r *Runtime, specifier string) string {
	namespace, err := r.ImportModule(specifier)
	if exception, ok := err.(*Exception); ok {
		return exception.Value().String()
	} else if err != nil {
		return err.Error()
	}
	return namespace.Get("default").String()
}

func TestModuleGraphs(t *testing.T) {
	for _, c := range []struct {
		name, want string
		sources    map[string]string
	}{
		{"live bindings", "0,1,1", map[string]string{
			"main": `import {n, add} from "a"; import * as ns from "a"; export default [n, (add(), n), ns.n]`,
			"a":    `export let n = 0; export const add = () => n++`,
		}},
		{"a cycle sees hoisted functions but not uninitialized bindings", "1,ReferenceError", map[string]string{
			"main": `export {seen as default} from "a"; export function f() { return 1 } export let late`,
			"a":    `import {f, late} from "main"; export const seen = [f()]; try { late } catch (e) { seen.push(e.name) }`,
		}},
		{"star exports drop default and ambiguous names", "1,10,2,same,x y", map[string]string{
			"main":  `import * as ns from "stars"; export default Object.keys(ns)`,
			"stars": `export * from "a"; export * from "b"; export * from "stars"`,
			"a":     `export let clash, same; export default 0; export {same as "2", same as "x y"}`,
			"b":     `export let clash; export {same, same as "10", same as "1"} from "a"`,
		}},
		{"await does not hold up siblings", "a1,b,a2,c,main", map[string]string{
			"main": `import log from "log"; import "c"; import "b"; log.push("main"); export default log`,
			"log":  `export default []`,
			"a":    `import log from "log"; log.push("a1"); await 0; log.push("a2")`,
			"b":    `import log from "log"; log.push("b")`,
			"c":    `import log from "log"; import "a"; log.push("c")`,
		}},
		{"dynamic imports wait for a module in flight", "true,2", map[string]string{
			"main": `const [x, y] = await Promise.all([import("a"), import("a")]); export default [x === y, y.n]`,
			"a":    `export let n = 1; await 0; await 0; n++`,
		}},
		{"errors are remembered", "true,true", map[string]string{
			"main": `const same = async s => await import(s).catch(e => e) === await import(s).catch(e => e)
				export default [await same("throws"), await same("invalid")]`,
			"throws":  `throw {}`,
			"invalid": `(`,
		}},
		{"import.meta", "test:main,true", map[string]string{
			"main": `export default [import.meta.url, import.meta === import.meta]`,
		}},
		{"one resource as three types", "1,[1],6,true", map[string]string{
			"main": `import json from "d" with {type: "json"}; import text from "d" with {type: "text"}
				import bytes from "d" with {type: "bytes"}
				export default [json[0], text, bytes.length, json === (await import("d", {with: {type: "json"}})).default]`,
			"d": "\uFEFF[1]",
		}},
		{"a deferred module runs on first use", ",7,true", map[string]string{
			"main": `import defer * as a from "a"; export default [globalThis.ran, a.n, globalThis.ran]`,
			"a":    `globalThis.ran = true; export const n = 7`,
		}},
		{"missing export", "SyntaxError: The requested module 'b' does not provide an export named 'x' at a:2:9", map[string]string{
			"main": `import {x} from "a"`, "a": "\nexport {x} from 'b'", "b": ``,
		}},
		{"ambiguous export", "SyntaxError: The requested module 's' has conflicting star exports for the name 'x' at main:1:9", map[string]string{
			"main": `import {x} from "s"`, "s": `export * from "a"; export * from "b"`, "a": `export let x`, "b": `export let x`,
		}},
		{"syntax error", "SyntaxError: Unexpected token ) at a:1:3", map[string]string{"main": `import "a"`, "a": `1;)`}},
		{"missing module", "GoError: Cannot import 'a' from main: file does not exist", map[string]string{"main": `import "a"`}},
		{"unknown attribute", "SyntaxError: Unknown import attribute 'x' for 'a'", map[string]string{"main": `import "a" with {x: ""}`}},
		{"unknown type", "TypeError: Cannot import 'a': unknown module type 'css'", map[string]string{"main": `import "a" with {type: "css"}`}},
		{"no source", "SyntaxError: Module 'main' has no source to import", map[string]string{"main": `import source s from "main"`}},
	} {
		r, _ := runtimeWithModules(c.sources)
		if got := defaultExportOf(r, "main"); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestImportWithoutLoader(t *testing.T) {
	result, err := New().RunString(`import("a").catch(e => e instanceof TypeError)`)
	if err != nil {
		t.Fatal(err)
	}
	if got := result.Export().(*Promise).Result(); got != valueTrue {
		t.Errorf("got %v", got)
	}
}

func TestProposedModuleTypesAreOptIn(t *testing.T) {
	r := New()
	r.SetModuleLoader(&sourceLoader{sources: map[string]string{"main": `import "main" with {type: "text"}`}})
	if got := defaultExportOf(r, "main"); !strings.Contains(got, "unknown module type 'text'") {
		t.Error(got)
	}
}

func TestInvalidJSONModuleIsNamed(t *testing.T) {
	r, _ := runtimeWithModules(map[string]string{"main": `import "d.json" with {type: "json"}`, "d.json": `{`})
	if got := defaultExportOf(r, "main"); !strings.HasPrefix(got, "SyntaxError: ") || !strings.HasSuffix(got, " in d.json") {
		t.Error(got)
	}
}

func TestFailedLoadIsRetried(t *testing.T) {
	r, loader := runtimeWithModules(map[string]string{"main": `export {default} from "a"`})
	if _, err := r.ImportModule("main"); !errors.Is(err, fs.ErrNotExist) {
		t.Fatalf("got %v", err)
	}
	loader.sources["a"] = `export default 1`
	if got := defaultExportOf(r, "main"); got != "1" || loader.loads != 3 {
		t.Errorf("got %s after %d loads", got, loader.loads)
	}
}

func TestModuleIsSharedByRuntimes(t *testing.T) {
	module := mustCompileModule(t, "counter", `export let n = 0; n++; export const list = [n]`)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			r := New()
			for range 2 {
				namespace, err := r.RunModule(module)
				if err != nil {
					t.Error(err)
				} else if got := namespace.Export(); !reflect.DeepEqual(got, map[string]any{"n": int64(1), "list": []any{int64(1)}}) {
					t.Errorf("got %v", got)
				}
			}
		})
	}
	group.Wait()
}

func TestHostModules(t *testing.T) {
	r, loader := runtimeWithModules(map[string]string{
		"main": `import {x, unset} from "go"; import source s from "wasm"; export default [x, unset, s, s.size]`,
	})
	exporting := func(name string, err error) *Module {
		return NewSyntheticModule("go", []string{"x", "unset"}, func(r *Runtime) (map[string]Value, error) {
			return map[string]Value{name: r.ToValue(1)}, err
		})
	}
	loader.hosted["go"] = exporting("x", nil)
	loader.hosted["wasm"] = NewSourceModule("wasm", "Wasm", func(_ *Runtime, source *Object) {
		if err := source.Set("size", 8); err != nil {
			t.Error(err)
		}
	})
	if got := defaultExportOf(r, "main"); got != "1,,[object Wasm],8" {
		t.Error(got)
	}
	if _, err := r.RunModule(exporting("x", fs.ErrClosed)); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("got %v", err)
	}
	if _, err := r.RunModule(exporting("y", nil)); err == nil || !strings.Contains(err.Error(), "does not declare an export named 'y'") {
		t.Errorf("got %v", err)
	}
}

func TestPendingModuleResumes(t *testing.T) {
	r := New()
	promise, resolve, _ := r.NewPromise()
	if err := r.Set("later", promise); err != nil {
		t.Fatal(err)
	}
	module := mustCompileModule(t, "main", `export default await later`)
	if _, err := r.RunModule(module); !errors.Is(err, ErrModulePending) {
		t.Fatalf("got %v", err)
	}
	done, err := r.EvaluateModule(module)
	if err != nil || done.State() != PromiseStatePending {
		t.Fatalf("got %v, %v", done, err)
	}
	if err := resolve(5); err != nil {
		t.Fatal(err)
	}
	namespace, err := r.RunModule(module)
	if err != nil || done.State() != PromiseStateFulfilled || namespace.Get("default").ToInteger() != 5 {
		t.Errorf("got %v in state %v", err, done.State())
	}
}

func TestModuleErrorHasStackAndIsHandled(t *testing.T) {
	for _, prefix := range []string{"", "await 0"} {
		r, _ := runtimeWithModules(map[string]string{"main": `import "a"`, "a": prefix + "\nthrow new Error('x')"})
		unhandled := 0
		r.SetPromiseRejectionTracker(func(_ *Promise, operation PromiseRejectionOperation) {
			if operation == PromiseRejectionReject {
				unhandled++
			} else {
				unhandled--
			}
		})
		if _, err := r.ImportModule("main"); err == nil || !strings.Contains(err.Error(), "a:2:") || unhandled != 0 {
			t.Errorf("%q: %v, with %d unhandled rejections", prefix, err, unhandled)
		}
	}
}

func TestInterruptedModuleStaysFailed(t *testing.T) {
	r, _ := runtimeWithModules(map[string]string{"main": `import "a"`, "a": `stop(); for (;;);`, "b": `export default 1`})
	if err := r.Set("stop", func() { r.Interrupt("stop") }); err != nil {
		t.Fatal(err)
	}
	if _, err := r.ImportModule("main"); !errors.As(err, new(*InterruptedError)) {
		t.Fatalf("got %v", err)
	}
	if got := defaultExportOf(r, "main"); !strings.Contains(got, "was interrupted") {
		t.Error(got)
	}
	if got := defaultExportOf(r, "b"); got != "1" {
		t.Error(got)
	}
}

func TestHostRunsModuleInsideModule(t *testing.T) {
	r, _ := runtimeWithModules(map[string]string{
		"main": `export default [require("a"), require("cycle")]`, "a": `export default 1`, "cycle": `import "main"`,
	})
	if err := r.Set("require", func(name string) string { return defaultExportOf(r, name) }); err != nil {
		t.Fatal(err)
	}
	if got := defaultExportOf(r, "main"); got != "1,TypeError: Cannot run module 'cycle' while 'main' is being evaluated" {
		t.Error(got)
	}
}

func TestHostModuleMayRunScripts(t *testing.T) {
	r, loader := runtimeWithModules(map[string]string{
		"main":  `import "first"; import "go"; export default log.join()`,
		"first": `globalThis.log = []; Promise.resolve().then(() => log.push("job"))`,
	})
	loader.hosted["go"] = NewSyntheticModule("go", nil, func(r *Runtime) (map[string]Value, error) {
		_, err := r.RunString(`log.push("script")`)
		return nil, err
	})
	if got := defaultExportOf(r, "main"); got != "script" {
		t.Errorf("jobs ran in the middle of evaluation: %s", got)
	}
}

func TestDeepModuleChain(t *testing.T) {
	const depth = 10000
	for last, want := range map[string]string{`export let x = await 1`: "1", `export let x; await 0; throw "deep"`: "deep"} {
		sources := map[string]string{"main": `export {x as default} from "0"`, fmt.Sprint(depth): last}
		for i := range depth {
			sources[fmt.Sprint(i)] = fmt.Sprintf(`export {x} from "%d"`, i+1)
		}
		r, _ := runtimeWithModules(sources)
		if got := defaultExportOf(r, "main"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestDeepDeferredEvaluationThrows(t *testing.T) {
	sources := map[string]string{}
	var main strings.Builder
	main.WriteString("globalThis.all = [];")
	for i := range maxNativeDepth + 1 {
		sources[fmt.Sprint(i)] = fmt.Sprintf(`export default all[%d]?.default`, i+1)
		fmt.Fprintf(&main, `import defer * as m%d from "%[1]d"; all.push(m%[1]d);`, i)
	}
	sources["main"] = main.String() + "export default m0.default"
	r, _ := runtimeWithModules(sources)
	if got := defaultExportOf(r, "main"); !strings.HasPrefix(got, "RangeError") {
		t.Error(got)
	}
}
