package goja

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dop251/goja/proposal"
)

func mustEvaluate(t *testing.T, r *Runtime, source string) Value {
	t.Helper()
	v, err := r.RunString(source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return v
}

func expectText(t *testing.T, r *Runtime, source, want string) {
	t.Helper()
	if got := mustEvaluate(t, r, source).String(); got != want {
		t.Errorf("%s gave %s, want %s", source, got, want)
	}
}

func TestBuiltInScripts(t *testing.T) {
	for _, name := range []string{"arrays", "bigints", "buffers", "collections", "dates", "disposal", "errors", "json", "objects", "prelude_test", "proposals"} {
		t.Run(name, func(t *testing.T) {
			r := New()
			r.SetTimeZone(time.UTC)
			if name == "proposals" {
				r.EnableProposals(proposal.All)
			}
			var last Value
			for _, file := range []string{"prelude", name} {
				source, err := os.ReadFile(filepath.Join("testdata", "builtins", file+".js"))
				if err == nil {
					last, err = r.RunScript(file+".js", string(source))
				}
				if err != nil {
					t.Fatalf("%+v", err)
				}
			}
			// A script with asynchronous checks ends in their promise.
			if p, ok := last.Export().(*Promise); ok && p.State() != PromiseStateFulfilled {
				t.Fatalf("the script's promise is not fulfilled: %v", p.Result())
			}
		})
	}
}

func TestBuiltInProposalsAreOffByDefault(t *testing.T) {
	expectText(t, New(), `["immutable" in ArrayBuffer.prototype, "join" in Iterator.prototype, "allKeyed" in Promise, "stack" in Error.prototype]`,
		"false,false,false,false")
}

func TestBuiltInLimitsThrowRangeError(t *testing.T) {
	const nested = `let a = []; for (let i = 0; i < 2e4; i++) a = [a]; `
	for _, source := range []string{
		`new Uint8Array(2 ** 42)`,
		`new ArrayBuffer(0, { maxByteLength: 2 ** 31 })`,
		`new SharedArrayBuffer(2 ** 31)`,
		`new ArrayBuffer(0).transfer(2 ** 31)`,
		`new Array(2 ** 32 - 1).fill(0)`,
		`Reflect.apply(Math.max, null, { length: 2 ** 32 })`,
		`BigInt.asUintN(2 ** 40, -1n)`,
		`2n ** 2n ** 30n`,
		`JSON.parse("[".repeat(2e4))`,
		nested + `JSON.stringify(a)`,
		nested + `a.flat(Infinity)`,
		nested + `String(a)`,
		`const e = new Error(); e.name = e; String(e)`,
		`({ toString: Object.prototype.toLocaleString }).toString()`,
		`Function.prototype.apply.apply(Function.prototype.apply, (self => (self.push(self), self))([Function.prototype.apply]))`,
		`let it = [1].values(); for (let i = 0; i < 2e4; i++) it = it.take(5); it.next()`,
		`let it = [1].values(); for (let i = 0; i < 2e4; i++) it = it.take(5); it.return()`,
		`JSON.parse("[0, 0]", function (key, v) { this[1] = this; return v; })`,
		`let p = {}; for (let i = 0; i < 2e4; i++) p = new Proxy(p, {}); p.x`,
		`const o = {}; Object.setPrototypeOf(o, new Proxy(o, {})); "x" in o`,
	} {
		r := New()
		expectText(t, r, `try { `+source+`; "no error" } catch (e) { e.name }`, "RangeError")
		if depth := r.vm.nativeDepth; depth != 0 {
			t.Errorf("%s left a depth of %d", source, depth)
		}
	}
	expectText(t, New(), `JSON.stringify(JSON.parse("[".repeat(9900) + "]".repeat(9900))).length`, "19800")
}

func TestEndlessBuiltInsCanBeInterrupted(t *testing.T) {
	sources := []string{
		`Iterator.from({ next: Object }).drop(Infinity).next()`,
		`Iterator.from({ next: Object }).includes(1)`,
		`JSON.stringify(0, new Array(2 ** 32 - 1))`,
		`new Array(2 ** 32 - 1).sort()`,
		`[].concat({ length: 2 ** 53 - 1, [Symbol.isConcatSpreadable]: true })`,
		`const o = {}; Object.setPrototypeOf(o, new Proxy(Object.create(o), {})); Math.isPrototypeOf(o)`,
		`Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)`,
	}
	for _, call := range strings.Fields(`copyWithin,0,1 every,Array filter,Array find,isFinite findLastIndex,isFinite flat flatMap,Array
		forEach,Array includes,1 indexOf,1 join,"" lastIndexOf,1 reduce,Array reduceRight,Array reverse shift some,Array splice,0,1 unshift,1`) {
		method, args, _ := strings.Cut(call, ",")
		sources = append(sources, "Array.prototype."+method+".call({ length: 2 ** 52 }, "+args+")")
	}
	for _, source := range sources {
		r := New()
		time.AfterFunc(5*time.Millisecond, func() { r.Interrupt("stop") })
		if _, err := r.RunString(source); !errors.As(err, new(*InterruptedError)) {
			t.Errorf("%s ended with %v", source, err)
		}
	}
}

func TestAllocationCheckPrecedesLargeAllocations(t *testing.T) {
	for _, source := range []string{
		`new Float64Array(1e6)`,
		`new ArrayBuffer(0, { maxByteLength: 1e7 }).resize(1e7)`,
		`new Array(1e6).fill(0)`,
		`Array.from({ length: 1e6 })`,
		`new Set(Array(1e6).keys())`,
		`JSON.stringify(new Array(1e6))`,
	} {
		r := New()
		r.SetAllocationCheck(func(int64) error { return errors.New("no room") })
		expectText(t, r, `new Uint8Array(1000); try { `+source+`; "no error" } catch (e) { e.message.split(": ")[1] }`, "no room")
	}
}

func TestSortMovesGoStructsWithTheirWrappers(t *testing.T) {
	type point struct{ X int }
	points := []point{{3}, {1}, {4}, {0}, {2}}
	r := New()
	if err := r.Set("points", &points); err != nil {
		t.Fatal(err)
	}
	expectText(t, r, `const first = points[0]; points.sort((a, b) => a.X - b.X); first.X *= 10; points.map((p) => p.X)`, "0,1,2,30,4")
}

// The model is the specification's: a list in which removal leaves a gap.
func TestOrderedMapAgainstModel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, keys := range []int64{5, 40, 600} {
		m, model := New().newCollectionMap(), []Value{}
		iterator, position := m.newIter(), 0
		for step := range 20_000 {
			key := intToValue(random.Int64N(keys))
			at := slices.Index(model, key)
			if m.has(key) != (at >= 0) {
				t.Fatalf("step %d: has(%v) is wrong", step, key)
			}
			// Phases of growth and decay make the table rebuild both ways.
			switch action, growing := random.IntN(1000), step/4000%2 == 0; {
			case action == 0 && keys < 100:
				m.clear()
				clear(model)
			case action < 200:
				for position < len(model) && model[position] == nil {
					position++
				}
				entry := iterator.next()
				if (entry == nil) != (position == len(model)) || entry != nil && entry.key != model[position] {
					t.Fatalf("step %d: the iterator gave %v", step, entry)
				}
				if position++; entry == nil {
					iterator, position = m.newIter(), 0
				}
			case (action < 240) != growing:
				if m.set(key, key); at < 0 {
					model = append(model, key)
				}
			case m.remove(key):
				model[at] = nil
			}
			if step%100 == 0 && m.size != countPresent(unboxAll(make([]unboxed, len(model)), model)) {
				t.Fatalf("step %d: size is %d", step, m.size)
			}
		}
	}
}
