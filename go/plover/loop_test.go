package plover_test

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web"
)

// webRuntime returns a runtime with the web's APIs, and what it prints.
func webRuntime(t *testing.T, options plover.Options) (*goja.Runtime, *bytes.Buffer) {
	t.Helper()
	var output bytes.Buffer
	host := loop.Config{}
	if options.Host != nil {
		host = *options.Host
	}
	host.Stdout, host.Stderr = &output, &output
	options.APIs, options.Host = web.All(), &host
	vm, err := plover.New(t.Context(), options)
	must(t, err)
	t.Cleanup(func() { _ = plover.Close(vm) })
	return vm, &output
}

func runAll(t *testing.T, vm *goja.Runtime, source string) error {
	if _, err := vm.RunString(source); err != nil {
		return err
	}
	return plover.Loop(vm).Run(t.Context())
}

func TestOrderOfTasks(t *testing.T) {
	vm, output := webRuntime(t, plover.Options{Deterministic: true})
	must(t, runAll(t, vm, `
		const start = Date.now();
		setTimeout(() => console.log("a day later", Date.now() - start >= 864e5), 864e5);
		setTimeout(() => { console.log("first"); Promise.resolve().then(() => console.log("its job")) }, 5);
		setTimeout(() => console.log("second"), 5);
		clearTimeout(setTimeout(() => console.log("never"), 1));
		queueMicrotask(() => console.log("microtask"));
		console.log("script")`))
	if want := "script\nmicrotask\nfirst\nits job\nsecond\na day later true\n"; output.String() != want {
		t.Errorf("got %q, want %q", output, want)
	}
}

func TestErrorsEndTheRun(t *testing.T) {
	for source, want := range map[string]string{
		`setTimeout(() => { throw new Error("in a timer") })`:                                "in a timer",
		`queueMicrotask(() => { throw new Error("in a job") }); queueMicrotask(console.log)`: "in a job",
		`setTimeout(async () => { throw new Error("nobody waits") })`:                        "unhandled rejection: Error: nobody waits",
	} {
		vm, output := webRuntime(t, plover.Options{})
		err := runAll(t, vm, source)
		if _, ok := errors.AsType[*goja.Exception](err); !ok || !strings.Contains(err.Error(), want) || output.Len() > 0 {
			t.Errorf("%s: got %v and %q, want %s", source, err, output, want)
		}
		if result, err := plover.Run(t.Context(), vm, `new Promise(resolve => setTimeout(resolve, 1, 7))`); err != nil || result.ToInteger() != 7 {
			t.Errorf("%s: afterwards got %v, %v", source, result, err)
		}
	}
}

func TestAwait(t *testing.T) {
	vm, _ := webRuntime(t, plover.Options{})
	if _, err := plover.Run(t.Context(), vm, `new Promise(() => {})`); !errors.Is(err, loop.ErrUnsettled) {
		t.Errorf("got %v", err)
	}
	_, err := plover.Run(t.Context(), vm, `setInterval(() => {}, 1); new Promise((_, reject) => setTimeout(reject, 3, "no"))`)
	if thrown, ok := err.(*goja.Exception); !ok || thrown.Value().String() != "no" {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
	defer cancel()
	if err := plover.Loop(vm).Run(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestPostFromManyGoroutines(t *testing.T) {
	vm, _ := webRuntime(t, plover.Options{})
	l, total := plover.Loop(vm), 0
	var posters sync.WaitGroup
	for range 20 {
		release := l.KeepAlive()
		posters.Go(func() {
			defer release()
			for range 50 {
				if err := l.Post(func() { total++ }); err != nil {
					t.Error(err)
				}
			}
		})
	}
	must(t, l.Run(t.Context()))
	if posters.Wait(); total != 1000 {
		t.Errorf("%d tasks ran", total)
	}
}

func TestAsyncFunctions(t *testing.T) {
	type user struct {
		Name string `json:"name"`
		Age  int    `json:"age"`
	}
	errGone := errors.New("gone")
	vm, _ := webRuntime(t, plover.Options{})
	vm.SetFieldNameMapper(goja.TagFieldNameMapper("json", true))
	for name, function := range map[string]any{
		"older": func(_ context.Context, u user, years ...int) (user, error) {
			return user{u.Name, u.Age + len(years)}, nil
		},
		"nothing": func(context.Context) {},
		"fail":    func(context.Context) error { return errGone },
		"crash":   func(context.Context) int { panic("oops") },
		"channel": func(context.Context) any { return func() {} },
	} {
		must(t, vm.Set(name, plover.Async(vm, name, function)))
	}
	for source, want := range map[string]string{
		`older({name: "a", age: 1}, 0, 0).then(JSON.stringify)`: `{"age":3,"name":"a"}`,
		`nothing(1, 2)`:                        "undefined",
		`older(() => {}).catch(e => e.name)`:   "TypeError",
		`crash().catch(e => e.message)`:        "crash panicked: oops",
		`channel().catch(e => /data/.test(e))`: "true",
	} {
		if got, err := plover.Run(t.Context(), vm, source); err != nil || got.String() != want {
			t.Errorf("%s: got %v, %v; want %s", source, got, err, want)
		}
	}
	if _, err := plover.Run(t.Context(), vm, `fail()`); !errors.Is(err, errGone) {
		t.Errorf("got %v", err)
	}
}

func TestCloseEndsOperations(t *testing.T) {
	before := runtime.NumGoroutine()
	vm, _ := webRuntime(t, plover.Options{})
	var ended sync.WaitGroup
	ended.Add(100)
	must(t, vm.Set("wait", plover.Async(vm, "wait", func(ctx context.Context) { <-ctx.Done(); ended.Done() })))
	_, err := vm.RunString(`for (let i = 0; i < 100; i++) { wait(); setTimeout(() => {}, 1e6) }`)
	must(t, err)
	if usage := plover.UsageOf(vm); usage.Operations != 100 || usage.Timers != 100 {
		t.Errorf("got %+v", usage)
	}
	must(t, plover.Close(vm))
	ended.Wait()
	for deadline := time.Now().Add(time.Minute); runtime.NumGoroutine() > before; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%d goroutines are left of %d", runtime.NumGoroutine(), before)
		}
	}
	if err := plover.Loop(vm).Run(t.Context()); !errors.Is(err, plover.ErrClosed) {
		t.Errorf("got %v", err)
	}
}

func TestLimitsOfTheDoor(t *testing.T) {
	vm, _ := webRuntime(t, plover.Options{Host: &loop.Config{Limits: loop.Limits{Timers: 3, Operations: 2, BufferedBytes: 1000}}})
	must(t, vm.Set("work", plover.Async(vm, "work", func(context.Context, string) {})))
	for source, want := range map[string]string{
		`Promise.allSettled([work(), work(), work()]).then(all => all.map(one => one.reason?.code))`:                 ",,ENOBUFS",
		`Promise.allSettled([work("x".repeat(600)), work("x".repeat(600))]).then(all => all.map(one => one.status))`: "fulfilled,rejected",
		`try { for (;;) setTimeout(() => {}) } catch (e) { String(e) }`:                                              "RangeError: Too many timers: the limit is 3",
	} {
		if got, err := plover.Run(t.Context(), vm, source); err != nil || got.String() != want {
			t.Errorf("%s: got %v, %v; want %s", source, got, err, want)
		}
	}
}

func TestConsoleWritesToALogger(t *testing.T) {
	var lines bytes.Buffer
	vm, output := webRuntime(t, plover.Options{Host: &loop.Config{Logger: slog.New(slog.NewTextHandler(&lines, nil))}})
	must(t, runAll(t, vm, `console.warn("%d items", 3, {a: 1})`))
	if !strings.Contains(lines.String(), `level=WARN msg="3 items { a: 1 }"`) || output.Len() > 0 {
		t.Errorf("got %q and %q", &lines, output)
	}
}

func TestNoAPIsUnlessAskedFor(t *testing.T) {
	vm, err := plover.New(t.Context(), plover.Options{})
	must(t, err)
	const names = `Object.getOwnPropertyNames(globalThis).join()`
	got, err := vm.RunString(names)
	must(t, err)
	if want, _ := goja.New().RunString(names); got.String() != want.String() {
		t.Errorf("got %v\nwant %v", got, want)
	}
	must(t, plover.Close(vm))
}

func TestCPUTime(t *testing.T) {
	const limit = 300 * time.Millisecond
	vm, _ := webRuntime(t, plover.Options{CPUTime: limit})
	must(t, vm.Set("block", func() { time.Sleep(limit) }))
	must(t, runAll(t, vm, `block(); setTimeout(block, 350)`))
	// No single turn is long: it is their sum that counts.
	err := runAll(t, vm, `setInterval(() => { for (let i = 0; i < 1e5; i++); })`)
	if used := plover.UsageOf(vm).CPUTime; !errors.Is(err, plover.ErrCPUTime) || used < limit || used > 2*limit {
		t.Errorf("got %v after %v", err, used)
	}
	vm, _ = webRuntime(t, plover.Options{CPUTime: time.Millisecond})
	if _, err := vm.RunString(`for (;;) try { for (;;); } catch {}`); !errors.Is(err, plover.ErrCPUTime) {
		t.Errorf("got %v", err)
	}
}

type countingFS struct {
	fstest.MapFS
	reads *atomic.Int32
}

func (c countingFS) ReadFile(name string) ([]byte, error) {
	c.reads.Add(1)
	return c.MapFS.ReadFile(name)
}

func TestPool(t *testing.T) {
	files := countingFS{fstest.MapFS{
		"main.js":   {Data: []byte(`import {seen} from "./state.js"; export default [seen.push(1), [].marked, typeof marked] + ""; Array.prototype.marked = globalThis.marked = 1`)},
		"state.js":  {Data: []byte(`export const seen = []`)},
		"broken.js": {Data: []byte(`import "./missing.js"`)},
	}, new(atomic.Int32)}
	pool, err := plover.NewPool(plover.Options{Modules: files, APIs: web.All()}, "./main.js")
	must(t, err)
	var tenants sync.WaitGroup
	for range 8 {
		tenants.Go(func() {
			vm, err := pool.Get(t.Context())
			if err != nil {
				t.Error(err)
				return
			}
			exports, err := pool.Import(t.Context(), vm)
			if err != nil || exports.Get("default").String() != "1,,undefined" || plover.Close(vm) != nil {
				t.Errorf("got %v, %v", exports, err)
			}
		})
	}
	if tenants.Wait(); files.reads.Load() != 2 {
		t.Errorf("two modules were read %d times", files.reads.Load())
	}
	if _, err := plover.NewPool(plover.Options{Modules: files}, "./broken.js"); err == nil || !strings.Contains(err.Error(), "missing.js") {
		t.Errorf("got %v", err)
	}
}
