package goja

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/dop251/goja/internal/executable"
	"github.com/dop251/goja/internal/optimize"
)

func interpreted() *Runtime {
	r := New()
	r.vm.disableNativeCode()
	return r
}

// nativeAfter returns a runtime that compiles a function after so many calls and iterations.
func nativeAfter(t *testing.T, delay int) *Runtime {
	t.Helper()
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" && runtime.GOARCH != "arm64" {
		t.Skip("there is no native tier here")
	}
	r := New()
	if err := r.EnableNativeCode(); err != nil {
		t.Fatal(err)
	}
	r.vm.tier.eager, r.vm.tier.delay, r.vm.tier.patience = true, delay, delay
	return r
}

func mustRun(t *testing.T, r *Runtime, source string) Value {
	t.Helper()
	result, err := r.RunString(source)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func nativeScript(t *testing.T, name string) string {
	t.Helper()
	source, err := os.ReadFile("testdata/native/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func codeOf(function Value) *linkedCode { return function.(*Object).self.(*scriptFunction).code }

func TestOperatorsAgreeInBothTiers(t *testing.T) {
	stride := 1
	if testing.Short() {
		stride = 23
	}
	logOf := func(r *Runtime) []string {
		if err := errors.Join(r.Set("stride", stride), r.Set("imported", func(s string) string { return s }),
			r.Set("describe", func(FunctionCall) Value { return r.ToValue(fmt.Sprintf("%T", r.Get("variable").Export())) })); err != nil {
			t.Fatal(err)
		}
		return strings.Split(mustRun(t, r, nativeScript(t, "operators.js")).String(), "\n")
	}
	want := logOf(interpreted())
	for _, patience := range []int{0, math.MaxInt} {
		r := nativeAfter(t, 3)
		r.vm.tier.patience = patience
		for i, got := range logOf(r) {
			if got != want[i] {
				t.Fatalf("with a patience of %d:\n got %s\nwant %s", patience, got, want[i])
			}
		}
	}
}

func TestOnlyHotCodeIsCompiled(t *testing.T) {
	r := nativeAfter(t, 0)
	r.vm.tier.eager = false
	mustRun(t, r, `function cold() {} function called() {} function looping() { for (let i = 0; i < 1e4; i++); }
		cold(); looping(); for (let i = 0; i < 1e4; i++) called();`)
	for name, want := range map[string]bool{"cold": false, "called": true, "looping": true} {
		if got := codeOf(r.Get(name)).unit != nil; got != want {
			t.Errorf("%s is compiled: %v", name, got)
		}
	}
}

func TestNativeCodeIsRevisedForWhatComesLater(t *testing.T) {
	for _, loop := range []string{"sum += 1e6", "sum = Math.imul(i, 3)"} {
		r := nativeAfter(t, 20)
		f := mustRun(t, r, "function f() { let sum = 0; for (let i = 0; i < 99; i++); for (let i = 0; i < 1e4; i++) "+loop+"; } f(); f")
		if revisions := codeOf(f).revisions; revisions != 1 {
			t.Errorf("%s: compiled again %d times", loop, revisions)
		}
	}
}

func TestNativeCodeCanBeTurnedOff(t *testing.T) {
	defer optimize.Disable(0)
	optimize.Disable(optimize.Native)
	r := New()
	if err := r.EnableNativeCode(); err == nil || r.NativeCodeEnabled() {
		t.Errorf("got %v", err)
	}
}

func TestNativeCodeMeetsAFalsyObjectLate(t *testing.T) {
	r := nativeAfter(t, 0)
	mustRun(t, r, `function test(x) { return x ? 1 : x == null ? 2 : 3; } test({})`)
	if err := r.Set("all", r.NewHTMLDDA(func(FunctionCall) Value { return _null })); err != nil {
		t.Fatal(err)
	}
	if got := mustRun(t, r, "test(all)").ToInteger(); got != 2 {
		t.Errorf("got %d", got)
	}
}

func TestNativeCodeLetsGoPreemptAndInterrupt(t *testing.T) {
	for _, source := range []string{
		"for (;;);", "do {} while (1 < 2 || x);", "a: for (;;) switch (0) { case 0: case 1: case 2: case 3: continue a; }",
		"function f(n) { if (n) { f(n - 1); f(n - 1); } } f(99)", `"use strict"; (function f() { return f(); })()`,
		"var o = {get x() { return n-- > 0 ? this.x + this.x + n++ : n++; }}, n = 99; o.x", "let a = [0]; for (const x of a) a.length = 2e9",
	} {
		r := nativeAfter(t, 0)
		go func() {
			time.Sleep(5 * time.Millisecond)
			runtime.GC() // which would wait for ever for code that does not poll
			r.Interrupt("stop")
		}()
		if _, err := r.RunString(source); !errors.As(err, new(*InterruptedError)) {
			t.Errorf("%s: %v", source, err)
		}
	}
}

func TestNativeFramesCountAndShow(t *testing.T) {
	const source = `
		class A { constructor(n) { this.x = walk(n); } get deep() { return new A(this.x); } }
		function walk(n) { return 1 + (n > 0 ? [walk.call(0, n - 1), walk.apply(0, [n - 1])][n & 1] : fail ? null.x : 0); }
		var fail = false, depth = 0, a = new A(3);
		for (let i = 0; i < 5; i++) a.deep;
		try { (function down() { depth++; down(); })(); } catch (e) { depth += e.name; }
		fail = true;
		try { a.deep; } catch (e) { depth + e.stack; }`
	if got, want := outputIn(nativeAfter(t, 0), source), outputIn(interpreted(), source); got != want || !strings.Contains(got, "RangeError") {
		t.Errorf("got %s\nwant %s", got, want)
	}
	r := nativeAfter(t, 0)
	mustRun(t, r, "function down(n) { return n && 1 + down(n - 1); } down(200)")
	r.SetMaxCallStackSize(50)
	if _, err := r.RunString("down(60)"); !errors.As(err, new(*StackOverflowError)) {
		t.Errorf("past the host's limit: %v", err)
	}
}

func TestScriptsCannotPlantBytesInCode(t *testing.T) {
	const chosen, fraction = 0x3c909058, 1.2345678912345e-200
	r := nativeAfter(t, 0)
	function := mustRun(t, r, strings.NewReplacer("N", fmt.Sprint(chosen), "F", fmt.Sprint(fraction)).Replace(`function f(a) {
		switch (a) { case N: case N + 1: case N + 2: case N + 3: return F; }
		return a < N || a === N || a === F ? [N, F, a + N, a - N, a * N, a % N, a & N, a | N, a ^ N, a << N, a * F] : N;
	} f(1); f(1.5); f(1.5); f("1"); f("1"); f`))
	planted := [][]byte{binary.LittleEndian.AppendUint32(nil, chosen)[:3], binary.LittleEndian.AppendUint64(nil, math.Float64bits(fraction))[:4]}
	if codeOf(function).unit == nil {
		t.Fatal("it was not compiled")
	}
	for unit := codeOf(function).unit; unit != nil; unit = unit.Replaced {
		code := unsafe.Slice(*(**byte)(unsafe.Pointer(&unit.Prologue)), unit.Length)
		if slices.ContainsFunc(planted, func(p []byte) bool { return bytes.Contains(code, p) }) {
			t.Errorf("the code holds a constant: % x", code)
		}
	}
}

func TestNativeCodeIsCountedAndFreed(t *testing.T) {
	const source = `var kept = []; for (let i = 0; i < 300; i++) (kept[i] = Function("o", "o.a(o.b);".repeat(50)))({a() {}})`
	live := func(r *Runtime) int64 {
		r.PrepareMeasuring()
		mustRun(t, r, source)
		return r.LiveBytes(math.MaxInt64, slices.Values([]Value{}))
	}
	r := nativeAfter(t, 0)
	added, length := live(r)-live(interpreted()), 300*codeOf(mustRun(t, r, "kept[0]")).unit.Length
	if added < int64(length) || executable.InUse() < length {
		t.Errorf("%d bytes of code count as %d, and take %d", length, added, executable.InUse())
	}
	before := executable.InUse()
	mustRun(t, r, "kept = null")
	for deadline := time.Now().Add(time.Minute); executable.InUse() > before-length/2; time.Sleep(time.Millisecond) {
		if runtime.GC(); time.Now().After(deadline) {
			t.Fatalf("%d bytes are still in use", executable.InUse())
		}
	}
	runtime.KeepAlive(r)
}

func TestAGoSliceIsNotTakenForAnObjectWithALength(t *testing.T) {
	r := New()
	_ = r.EnableNativeCode() // the interpreter must agree
	if err := r.Set("list", []any{1, 2, 3}); err != nil {
		t.Fatal(err)
	}
	got := outputIn(r, `
		const like = Object.defineProperty({}, "length", {value: 7, writable: true}), lengthOf = (o) => o.length;
		for (let i = 0; i < 5000; i++) lengthOf(like);
		[lengthOf(list), delete list.length, list.length].join()`)
	if got != "3,false,3" {
		t.Errorf("got %s", got)
	}
}
