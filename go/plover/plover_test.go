package plover_test

import (
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/proposal"

	"github.com/plover-js/plover/go/plover"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newRuntime(t testing.TB, options plover.Options) *goja.Runtime {
	t.Helper()
	vm, err := plover.New(t.Context(), options)
	must(t, err)
	return vm
}

func expect(t *testing.T, vm *goja.Runtime, source, want string) {
	t.Helper()
	if got, err := vm.RunString(source); err != nil || got.String() != want {
		t.Errorf("%s\n got %v, %v\nwant %s", source, got, err, want)
	}
}

func expectStop(t *testing.T, vm *goja.Runtime, source string, cause error) {
	t.Helper()
	_, err := vm.RunString(source)
	if _, interrupted := err.(*goja.InterruptedError); !interrupted || !errors.Is(err, cause) {
		t.Errorf("%s\n got %v\nwant a stop by: %v", source, err, cause)
	}
}

func TestOptions(t *testing.T) {
	const features = `[typeof Intl, typeof Temporal, typeof ShadowRealm].join()`
	expect(t, newRuntime(t, plover.Options{}), features, "undefined,undefined,undefined")
	vm := newRuntime(t, plover.Options{Intl: true, Temporal: true, Proposals: proposal.All, Locale: "fr", TimeZone: "asia/tokyo"})
	expect(t, vm, features, "object,object,function")
	expect(t, vm, `[1.5.toLocaleString(), new Date(0).getHours(), Temporal.Now.timeZoneId()].join(" ")`, "1,5 9 Asia/Tokyo")
	expect(t, vm, "1\n//# sourceMappingURL=missing.map", "1")

	_, err := newRuntime(t, plover.Options{MaxCallDepth: 10}).RunString(`(function f(n) { n && f(n - 1) })(20)`)
	if _, ok := err.(*goja.StackOverflowError); !ok {
		t.Errorf("past MaxCallDepth: %v", err)
	}
}

func TestBadOptions(t *testing.T) {
	for want, options := range map[string]plover.Options{
		"negative":      {MaxMemory: -1},
		"Mars/Olympus":  {TimeZone: "Mars/Olympus"},
		"en_US":         {Intl: true, Locale: "en_US"},
		"both recorded": {Record: io.Discard, Replay: strings.NewReader("")},
	} {
		if _, err := plover.New(t.Context(), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %s", err, want)
		}
	}
}

var endless = map[string]string{
	"loop":      `for (;;) try { for (;;); } finally { continue }`,
	"jobs":      `(function again() { Promise.resolve().then(again) })()`,
	"built-in":  `Array.prototype.indexOf.call({length: 2 ** 53 - 1}, 1)`,
	"regexp":    `/^(a*)(a*)(a*)(a*)(a*)\5\4\3\2\1[^a]/.test("a".repeat(5000))`,
	"compiling": `eval("[" + "a => a,".repeat(5e6) + "]")`,
	"wait":      `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)`,
}

// cancelDuring runs source, cancels it once it is under way, and returns how long it took to end after that.
func cancelDuring(t testing.TB, source string) (*goja.Runtime, time.Duration) {
	ctx, cancel := context.WithCancel(t.Context())
	vm, err := plover.New(ctx, plover.Options{})
	must(t, err)
	var cancelled time.Time
	time.AfterFunc(20*time.Millisecond, func() {
		cancelled = time.Now()
		cancel()
	})
	if _, err := vm.RunString(source); !errors.Is(err, context.Canceled) {
		t.Fatalf("%s: %v", source, err)
	}
	return vm, time.Since(cancelled)
}

func TestCancellationLasts(t *testing.T) {
	for _, source := range endless {
		vm, _ := cancelDuring(t, source)
		vm.ClearInterrupt()
		vm.Interrupt("something else")
		expectStop(t, vm, `1`, context.Canceled)
	}
}

func BenchmarkCancellation(b *testing.B) {
	for name, source := range endless {
		b.Run(name, func(b *testing.B) {
			var worst time.Duration
			for b.Loop() {
				_, delay := cancelDuring(b, source)
				worst = max(worst, delay)
			}
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}

func TestStoppedRuntimeRunsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	vm, err := plover.New(ctx, plover.Options{})
	must(t, err)
	must(t, vm.Set("host", func() { t.Error("a stopped runtime called the host") }))
	expectStop(t, vm, `host()`, context.Canceled)

	vm = newRuntime(t, plover.Options{})
	must(t, plover.Close(vm))
	must(t, plover.Close(vm))
	expectStop(t, vm, `1`, plover.ErrClosed)
}

func TestTimeoutReachesBlockedHostFunction(t *testing.T) {
	vm := newRuntime(t, plover.Options{Timeout: 10 * time.Millisecond})
	must(t, vm.Set("block", func() { <-plover.Context(vm).Done() }))
	expectStop(t, vm, `block(); for (;;);`, plover.ErrTimeout)
}

func TestMemoryLimit(t *testing.T) {
	limited := plover.Options{MaxMemory: 48 << 20}
	idle := newRuntime(t, limited)
	for _, source := range []string{
		`for (let list; ; ) try { list = {list} } catch {}`,
		`eval("[" + "a => a,".repeat(1e6) + "]")`,
		`try { new ArrayBuffer(1e8) } catch {}`,
		`(function more() { Promise.resolve().then(more); Promise.resolve().then(more) })()`,
	} {
		expectStop(t, newRuntime(t, limited), source, plover.ErrMemoryLimit)
	}
	// Neither the others' growth nor its own garbage counts against it.
	expect(t, idle, `let n = 0; while (n < 20) n += new Uint8Array(16 << 20).fill(1)[0]; n`, "20")
}

func TestDeterministic(t *testing.T) {
	vm := newRuntime(t, plover.Options{Deterministic: true, Intl: true, Temporal: true, Proposals: proposal.ShadowRealm})
	expect(t, vm, `[Date.now(), Temporal.Now.instant(), new Intl.DateTimeFormat("en", {fractionalSecondDigits: 3}).format(),
		new ShadowRealm().evaluate("Date.now()"), Temporal.Now.timeZoneId(), Intl.Collator().resolvedOptions().locale].join(" ")`,
		"1704067200000 2024-01-01T00:00:00.001Z 002 1704067200003 UTC en-US")
	expect(t, vm, `Math.random()`, "0.10227082017092504")

	expect(t, vm, `var seen = [], ref = new WeakRef({}), registry = new FinalizationRegistry(v => seen.push(v)); registry.register({}, 1)`, "undefined")
	runtime.GC()
	runtime.GC()
	expect(t, vm, `typeof ref.deref() + seen.length`, "object0")
}

func TestDeterministicTimeoutsIgnoreSpeed(t *testing.T) {
	vm := newRuntime(t, plover.Options{Deterministic: true})
	must(t, vm.Set("dawdle", func() { time.Sleep(20 * time.Millisecond) }))
	expect(t, vm, `var order = [], cell = new Int32Array(new SharedArrayBuffer(4));
		const after = (ms, name) => Atomics.waitAsync(cell, 0, 0, ms).value.then(() => order.push(name));
		after(5, "d"); dawdle(); after(1, "a").then(() => after(2, "c")); after(1, "b"); dawdle(); order.length`, "0")
	must(t, vm.AwaitJobs(t.Context()))
	expect(t, vm, `order.join("")`, "abcd")
}
