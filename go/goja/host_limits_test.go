package goja

import (
	"encoding/base64"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/dop251/goja/proposal"
)

type listNode struct{ Next *listNode }

// limitsRuntime gives scripts Go values to misuse, stop() to interrupt themselves,
// and chain(f, v), which applies f more often than the depth limit allows.
func limitsRuntime(t *testing.T) *Runtime {
	t.Helper()
	r := New()
	r.EnableProposals(proposal.All)
	loop := map[string]any{}
	loop["loop"] = loop
	for name, value := range map[string]any{
		"stop": func() { r.Interrupt("stop") }, "depth": func() int { return r.vm.nativeDepth + len(r.vm.callStack) },
		"takeAny": func(any) {}, "takeList": func(*listNode) {}, "takeInts": func([]int) {},
		"anys": &[]any{1}, "ints": &[]int{1}, "loop": loop, "limit": maxNativeDepth,
		"goMap": func() map[string]any { return map[string]any{} },
	} {
		if err := r.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := r.RunString("function chain(f, v) { for (let i = 0; i < limit + 10; i++) v = f(v); return v; }"); err != nil {
		t.Fatal(err)
	}
	return r
}

// checkRefused expects source to throw an error that the script can catch, and to leave no depth behind.
func checkRefused(t *testing.T, r *Runtime, source, want string) {
	t.Helper()
	got, err := r.RunString(`(() => { const before = depth(); try { ` + source + ` } catch (e) { return depth() === before ? String(e) : "leak"; } })()`)
	if err != nil || !strings.Contains(got.String(), want) {
		t.Errorf("%s: got %.200v, %v; want %s", source, got, err, want)
	}
}

const overflowText = "Maximum call stack size exceeded"

func TestLongPrototypeChains(t *testing.T) {
	for _, kind := range []string{"[]", "Object.assign([], {1e6: 1})", "function () {}", "new String('')", "goMap()"} {
		r := limitsRuntime(t)
		// The chain grows at its far end, where looking for a cycle is quick.
		if _, err := r.RunString("var o = " + kind + "; chain(last => { const p = " + kind + "; Object.setPrototypeOf(last, p); return p; }, o)"); err != nil {
			t.Fatal(err)
		}
		for _, key := range []string{"'x'", "5", "Symbol.match"} {
			for _, use := range []string{"Reflect.get(o, K)", "K in o", "Reflect.set(o, K, 1)"} {
				checkRefused(t, r, strings.ReplaceAll(use, "K", key), overflowText)
			}
		}
	}
}

func TestRecursionWithoutScriptFrames(t *testing.T) {
	r := limitsRuntime(t)
	for _, source := range []string{
		"chain(i => i.map(Number), [1].values()).next()",
		"chain(i => Iterator.zip([i]), [1].values()).return()",
		"chain(f => f.bind(), Object)()",
		"const a = [Reflect.apply, 0]; a[2] = a; Reflect.apply(...a)",
		"const o = {}; o.__defineSetter__('x', Reflect.set.bind(0, o, 'x')); o.x = 1",
		"const e = Error(); e.message = e; `${e}`",
		"const d = new Date(); d.toISOString = d.toJSON; JSON.stringify(d)",
		"function* g() { yield* g(); } g().next()",
		"chain(s => { const outer = new DisposableStack(); outer.use(s); return outer; }, null).dispose()",
		"takeAny(chain(a => [a]))",
		"takeAny(chain(a => new Map([[1, {a}]])))",
		"takeList(chain(Next => ({Next})))",
	} {
		checkRefused(t, r, source, overflowText)
	}
	checkRefused(t, r, "Object.setPrototypeOf(loop, null); loop + 1", "TypeError: Could not convert [object Object] to primitive")
	checkRefused(t, r, "const other = new ShadowRealm().evaluate('f => f()'); other(() => other(() => { throw 1; }))", "TypeError: Another realm threw: 1")
}

func TestHugeLengthsAreRefused(t *testing.T) {
	r := limitsRuntime(t)
	for _, source := range []string{
		"anys.length = 2 ** 32 - 1", "anys[2 ** 32 - 2] = 1", "ints.length = 2 ** 32 - 1", "ints[2 ** 40] = 1",
		"takeAny(Array(2 ** 32 - 1))", "takeInts({length: 2 ** 40})",
		"Math.max.apply(0, {length: 2 ** 32})",
	} {
		checkRefused(t, r, source, "Invalid array length")
	}
	r.SetAllocationCheck(func(int64) error { return errors.New("over budget") })
	for _, source := range []string{"anys.length = 1e6", "ints.length = 1e6", "takeInts({length: 1e6})", "takeInts(Array(2 ** 32 - 1))", "Function(...Array(99).fill('a'.repeat(1e4)))"} {
		checkRefused(t, r, source, "over budget")
	}
}

func TestExportOfDeepDataFailsCleanly(t *testing.T) {
	r := limitsRuntime(t)
	deep, err := r.RunString("chain(Next => ({Next}))")
	if err != nil {
		t.Fatal(err)
	}
	if err := r.ExportTo(deep, new(listNode)); err == nil || !strings.HasPrefix(err.Error(), "RangeError") {
		t.Errorf("ExportTo: %.100v", err)
	}
	if thrown := r.Try(func() { deep.Export() }); thrown == nil {
		t.Error("Export does not throw")
	}
	checkAtRest(t, r)
}

func TestAnyThrownValueCanBeReported(t *testing.T) {
	for source, want := range map[string]string{
		"throw Object.create(null)":                                       "[object Object] at",
		"throw {toString() { throw 1; }}":                                 "[object Object] at",
		"throw {toString() { stop(); }}":                                  "[object Object] at",
		"const e = Error(); e.message = e; throw e":                       "[object Error] at",
		"const p = Proxy.revocable({}, {}); p.revoke(); throw p.proxy":    "[object ",
		"throw {__proto__: GoError.prototype, get value() { throw 1; } }": "GoError at",
	} {
		r := limitsRuntime(t)
		_, err := r.RunString(source)
		if err == nil || !strings.HasPrefix(err.Error(), want) || errors.Unwrap(err) != nil {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
		checkAtRest(t, r)
	}
}

func TestNothingRunsAfterAnInterrupt(t *testing.T) {
	const prelude = `var ran = false, g, source = (next, close = () => { ran = true; return {}; }) => Iterator.from({next, return: close}), endless = () => ({});`
	for _, source := range []string{
		"source(endless).forEach(stop)",
		"source(endless).flatMap(() => source(stop)).next()",
		"Iterator.zip([source(endless), source(stop)]).next()",
		"source(endless, stop).forEach(() => { throw 1; })",
		"Array.from(source(endless), stop)",
		"for (const _ of source(endless)) stop()",
		"new Promise(stop).catch(() => { ran = true; })",
		"using _ = {[Symbol.dispose]() { ran = true; }}; stop()",
		"const s = new DisposableStack(); s.defer(Reflect.set.bind(0, globalThis, 'ran', true)); s.defer(stop); s.dispose()",
		"g = (function* () { try { stop(); yield; } finally { ran = true; } })(); g.next()",
		"g = (async function* () { try { stop(); yield; } finally { ran = true; } })(); g.next()",
	} {
		r := limitsRuntime(t)
		_, err := r.RunString(prelude + "try { " + source + " } catch { ran = true; }")
		if _, stopped := errors.AsType[*InterruptedError](err); !stopped {
			t.Errorf("%s: got %v", source, err)
		}
		checkAtRest(t, r)
		if ran, err := r.RunString("g?.next(); ran"); err != nil || ran.ToBoolean() {
			t.Errorf("%s: ran is %v, %v", source, ran, err)
		}
	}
}

func TestHostsDepthLimitPassesThroughIteratorHelpers(t *testing.T) {
	r := New()
	r.SetMaxCallStackSize(50)
	_, err := r.RunString("try { Iterator.from({next: () => ({}), return: function f() { f(); }}).forEach(() => { throw 1; }); } catch {}")
	if _, ok := errors.AsType[*StackOverflowError](err); !ok {
		t.Errorf("got %v", err)
	}
}

func TestEvalReadsNoSourceMapFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "map.json")
	if err := os.WriteFile(path, []byte(`{"version":3,"sources":["mapped.js"],"mappings":"AAAA;AACA;AACA"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	text := "\nnew Error().stack\n//# sourceMappingURL=file://" + filepath.ToSlash(path)
	for source, want := range map[string]bool{text: true, "eval(" + strconv.Quote(text) + ")": false} {
		if stack, err := New().RunString(source); err != nil || strings.Contains(stack.String(), "mapped.js") != want {
			t.Errorf("%s: got %v, %v", source, stack, err)
		}
	}
}

func TestBrokenSourceMapsAreIgnored(t *testing.T) {
	for _, broken := range []string{`{"version":3,"sources":[],"mappings":"AECA;AACA;AACA"}`, `{"version":3,"sections":[{}]}`} {
		source := "new Error().stack\n//# sourceMappingURL=data:application/json;base64," + base64.StdEncoding.EncodeToString([]byte(broken))
		if stack, err := New().RunString(source); err != nil || !strings.Contains(stack.String(), "<eval>:1:1") {
			t.Errorf("%s: got %v, %v", broken, stack, err)
		}
	}
}

func TestTracesCutLongNames(t *testing.T) {
	_, err := New().RunString("eval(`(function ${'f'.repeat(1e5)}() { throw 1; })()`)")
	if err == nil || len(err.Error()) > 2000 {
		t.Errorf("got %.2000v", err)
	}
}

func TestMisusedGoValues(t *testing.T) {
	r, data := New(), map[string]any{"kept": 1}
	if err := errors.Join(r.Set("data", data), r.Set("pair", &[2]int{}), r.Set("depth", func() {})); err != nil {
		t.Fatal(err)
	}
	checkRefused(t, r, "pair.push(1)", "TypeError: Cannot add element 2 to a Go array")
	if _, err := r.RunString("Object.defineProperties(data, {kept: {}, added: {}})"); err != nil || data["kept"] != 1 || len(data) != 2 {
		t.Errorf("got %v, %v", data, err)
	}
}
