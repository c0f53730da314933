package goja

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

type mapHandler map[string]Value

func (m mapHandler) Get(key string) Value         { return m[key] }
func (m mapHandler) Set(key string, v Value) bool { m[key] = v; return true }
func (m mapHandler) Has(key string) bool          { _, ok := m[key]; return ok }
func (m mapHandler) Delete(key string) bool       { delete(m, key); return true }
func (m mapHandler) Keys() []string               { return slices.Sorted(maps.Keys(m)) }

type listHandler []Value

func (l *listHandler) Len() int { return len(*l) }

func (l *listHandler) Get(i int) Value {
	if i < 0 || i >= len(*l) {
		return nil
	}
	return (*l)[i]
}

func (l *listHandler) Set(i int, v Value) bool {
	if i < 0 || i >= len(*l) {
		return false
	}
	(*l)[i] = v
	return true
}

func (l *listHandler) SetLen(n int) bool { return n == len(*l) }

var waysToStop = map[string]func(*Runtime, any){"Interrupt": (*Runtime).Interrupt, "Terminate": (*Runtime).Terminate}

// readEveryWay returns what each route gives, a panic included.
func readEveryWay(r *Runtime, o *Object, stringify Callable) (results []string) {
	exportTo := func(target any) any { return []any{r.ExportTo(o, target), target} }
	for _, read := range []func() any{
		o.Export,
		func() any { return o.String() },
		func() any { return fmt.Sprint(o.ToFloat(), o.Equals(asciiString("1")), o.ExportType(), o.ClassName()) },
		func() any {
			return []any{o.Keys(), o.GetOwnPropertyNames(), len(o.Symbols()), o.Get("length"), o.Get("size")}
		},
		func() any { text, err := o.MarshalJSON(); return []any{string(text), err} },
		func() any { text, err := stringify(nil, o); return []any{text, err} },
		func() any { return exportTo(new([]any)) },
		func() any { return exportTo(new([]string)) },
		func() any { return exportTo(new(map[string]any)) },
		func() any { return exportTo(new(struct{ A []int })) },
		func() any { return exportTo(new(string)) },
		func() any { return (&Exception{val: o}).Error() },
		func() (all any) {
			r.ForOf(o, func(v Value) bool { all = []any{all, v.String()}; return true })
			return all
		},
	} {
		func() {
			defer func() {
				if x := recover(); x != nil {
					results = append(results, fmt.Sprint("panic: ", x))
				}
			}()
			result := read()
			text, _ := json.Marshal(result)
			results = append(results, fmt.Sprintf("%T %s", result, text))
		}()
	}
	return results
}

func TestStoppedRuntimeCanBeRead(t *testing.T) {
	for _, source := range []string{
		`[1, [2, "é"], , {a: new Set([3])}]`, `({A: [1, 2], b: new Map([[1, [2]]])})`, `new Set([1, [2]])`, `new Map([["a", [1]]])`,
		`Object.assign([], {1e3: 1})`, `new Uint8Array([1, 2])`, `new String("ab")`, `/a\/b/g`, `new Date(0)`, `new RangeError("e")`,
		`(function () { return arguments; })(1, 2)`, `["x".repeat(2e6)]`, `({length: 2, 0: "a"})`, `Object(1n)`, `"aa".match(/a/g)`,
	} {
		for name, stop := range waysToStop {
			r := New()
			stringify, _ := AssertFunction(mustEvaluate(t, r, "JSON.stringify"))
			o := mustEvaluate(t, r, source).(*Object)
			want := readEveryWay(r, o, stringify)
			stop(r, "stop")
			for i, got := range readEveryWay(r, o, stringify) {
				if got != want[i] {
					t.Errorf("%s after %s: route %d gave %.200s, want %.200s", source, name, i, got, want[i])
				}
			}
			if _, err := r.RunString("1"); !errors.As(err, new(*InterruptedError)) {
				t.Errorf("%s after %s: reading undid the stop: %v", source, name, err)
			}
			checkAtRest(t, r)
		}
	}
}

func TestStoppedRuntimeRefusesScriptWithAnError(t *testing.T) {
	for name, stop := range waysToStop {
		r := New()
		o := mustEvaluate(t, r, `var ran = false; ({
			get A() { ran = true; }, set A(v) { ran = true; }, toString() { ran = true; }, C: class { constructor() { ran = true; } },
			p: new Proxy({}, { defineProperty() { ran = true; }, deleteProperty() { ran = true; }, setPrototypeOf() { ran = true; } }),
		})`).(*Object)
		proxy := o.Get("p").(*Object)
		stop(r, "stop")
		_, marshalled := o.MarshalJSON()
		_, constructed := r.New(o.Get("C"))
		for i, err := range []error{
			marshalled, constructed, o.Set("A", 1), r.ExportTo(o, new(any)), r.ExportTo(o, new(string)), r.ExportTo(o, new(struct{ A int })),
			proxy.DefineDataProperty("a", valueTrue, FLAG_TRUE, FLAG_TRUE, FLAG_TRUE), proxy.Delete("a"), proxy.SetPrototype(nil),
			r.Try(func() { o.Export() }), r.Try(func() { _ = o.String() }),
		} {
			if !errors.As(err, new(*InterruptedError)) {
				t.Errorf("after %s, route %d gave %v", name, i, err)
			}
		}
		if r.Get("ran").ToBoolean() {
			t.Errorf("after %s, script ran", name)
		}
		checkAtRest(t, r)
	}
}

func TestEndlessBuiltInDoesNotHoldUpTheTextOfAnError(t *testing.T) {
	r := New()
	_, err := r.RunString(`throw {length: 2 ** 53, toString: Array.prototype.reverse}`)
	r.Terminate("stop")
	if !strings.HasPrefix(err.Error(), "[object Object]") {
		t.Errorf("got %v", err)
	}
}

func TestSharedDynamicObjectsInBuiltIns(t *testing.T) {
	r := New()
	object, array := NewSharedDynamicObject(mapHandler{"a": valueInt(1)}), NewSharedDynamicArray(&listHandler{valueInt(2), valueInt(1)})
	if err := errors.Join(r.Set("object", object), r.Set("array", array), object.Set("b", 2)); err != nil {
		t.Fatal(err)
	}
	expectText(t, r, `JSON.stringify([object, array, [].map.call(array, (x) => x * 2), {...object}, Object.entries(object), new WeakMap([[object, 3]]).get(object)])`,
		`[{"a":1,"b":2},[2,1],[4,2],{"a":1,"b":2},[["a",1],["b",2]],3]`)
	var fields map[string]int
	var elements []int
	text, err := object.MarshalJSON()
	if got := fmt.Sprint(string(text), err, r.ExportTo(object, &fields), fields, r.ExportTo(array, &elements), elements); got != `{"a":1,"b":2}<nil> <nil> map[a:1 b:2] <nil> [2 1]` {
		t.Error(got)
	}
	if _, err := r.RunString("throw object"); err == nil || !strings.HasPrefix(err.Error(), "[object Object]") {
		t.Errorf("got %v", err)
	}
}

func TestGoStringIsSharedByRuntimes(t *testing.T) {
	for _, text := range []string{strings.Repeat("a", 20), strings.Repeat("é", 20)} {
		shared := New().ToValue(text)
		var group sync.WaitGroup
		for _, use := range []string{"s.length", "[...s].length", "s === 'b' || s == 'é' ? 0 : 20", "'é' === s ? 0 : 20", "new Set([s]).size * 20"} {
			group.Go(func() {
				r := New()
				_ = r.Set("s", shared) // a failure shows in the result
				if got, err := r.RunString(use); err != nil || got.ToInteger() != 20 {
					t.Errorf("%s gave %v, %v", use, got, err)
				}
			})
		}
		group.Wait()
	}
}

func TestRuntimeIsFreed(t *testing.T) {
	lasting, shared := NewSymbol("lasting"), NewSharedDynamicObject(mapHandler{})
	for _, source := range []string{
		`Atomics.waitAsync(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1e9)`,
		`new WeakMap([[Symbol.iterator, {}], [lasting, {}], [shared, {}]])`,
		`{ const registry = new FinalizationRegistry(() => {}); registry.register(Symbol.iterator, {}); registry.register(globalThis, 1); registry }`,
	} {
		freed := make(chan struct{})
		func() {
			r := New()
			r.Watch(time.Millisecond, func() {})
			if err := errors.Join(r.Set("lasting", lasting), r.Set("shared", shared), r.Set("kept", nil)); err != nil {
				t.Fatal(err)
			}
			_ = r.Set("kept", mustEvaluate(t, r, source))
			runtime.AddCleanup(r, func(c chan struct{}) { close(c) }, freed)
		}()
		for tries := 0; ; tries++ {
			runtime.GC()
			select {
			case <-freed:
			case <-time.After(10 * time.Millisecond):
				if tries < 200 {
					continue
				}
				t.Errorf("%s keeps the runtime alive", source)
			}
			break
		}
	}
	runtime.KeepAlive([]any{lasting, shared})
}

func TestWatchRunsOnlyWithScript(t *testing.T) {
	r, calls := New(), 0
	r.Watch(time.Millisecond, func() {
		if calls++; calls%3 == 0 {
			r.Interrupt("enough")
		}
	})
	for round := 1; round <= 2; round++ {
		time.Sleep(10 * time.Millisecond)
		r.RequestCheckpoint(func() {}) // which must not displace it
		if _, err := r.RunString("for (;;);"); err == nil || calls != 3*round {
			t.Fatalf("%d calls, and %v", calls, err)
		}
	}
}
