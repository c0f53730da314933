package main

import (
	"errors"
	"maps"
	"math/big"
	"slices"
	"time"

	"github.com/dop251/goja"
)

var errHost = errors.New("the host failed")

type Point struct {
	X int     `json:"x"`
	Y float64 `json:"y"`
}

func (p Point) Sum() float64 { return float64(p.X) + p.Y }
func (p *Point) Move(by int) { p.X += by }

type shape struct {
	Point
	A      string `json:"a"`
	B      []int  `json:"b"`
	Next   *Point
	Tags   map[string]int
	Any    any
	Hook   func(int) int
	Raw    goja.Value
	hidden int
}

type (
	celsius float64
	word    string
)

func (w word) String() string { return "word " + string(w) }

// table is a dynamic object.
type table struct {
	trial   *trial
	Entries map[string]goja.Value
}

func (d *table) Get(key string) goja.Value { return d.Entries[key] }
func (d *table) Has(key string) bool       { return d.Entries[key] != nil }
func (d *table) Keys() []string            { return slices.Sorted(maps.Keys(d.Entries)) }

func (d *table) Set(key string, v goja.Value) bool {
	d.trial.note("set", key)
	d.Entries[key] = v
	return key != "b"
}

func (d *table) Delete(key string) bool {
	d.trial.note("delete", key)
	delete(d.Entries, key)
	return true
}

// list is a dynamic array.
type list struct{ Elements []goja.Value }

func (d *list) Len() int { return len(d.Elements) }

func (d *list) Get(i int) goja.Value {
	if i < 0 || i >= d.Len() {
		return nil
	}
	return d.Elements[i]
}

func (d *list) Set(i int, v goja.Value) bool {
	if i < 0 || i >= d.Len() && !d.SetLen(i+1) {
		return false
	}
	d.Elements[i] = v
	return true
}

func (d *list) SetLen(n int) bool {
	if n < 0 || n > 20 {
		return false
	}
	d.Elements = append(d.Elements, slices.Repeat([]goja.Value{goja.Undefined()}, n)...)[:n]
	return true
}

func (t *trial) newTable() *table {
	return &table{t, map[string]goja.Value{"a": t.vm.ToValue(1), "0": t.vm.ToValue("é")}}
}

func (t *trial) newList() *list {
	return &list{[]goja.Value{t.vm.ToValue(3), t.vm.ToValue("1"), t.vm.ToValue(2)}}
}

func (t *trial) newProxy(target *goja.Object) goja.Proxy {
	return t.vm.NewProxy(target, &goja.ProxyTrapConfig{
		Get: func(target *goja.Object, key string, _ goja.Value) goja.Value {
			if key == "b" {
				panic(t.vm.NewGoError(errHost))
			}
			return orUndefined(target.Get(key))
		},
		Set: func(target *goja.Object, key string, v, _ goja.Value) bool {
			t.note("set", key)
			return target.Set(key, v) == nil
		},
		DeleteProperty: func(target *goja.Object, key string) bool {
			t.note("delete", key)
			return target.Delete(key) == nil
		},
		Has: func(_ *goja.Object, key string) bool { return key != "X" },
	})
}

func orUndefined(v goja.Value) goja.Value {
	if v == nil {
		return goja.Undefined()
	}
	return v
}

// A subject makes an object for a case, and returns it with the Go value that shows its state.
type subject struct {
	name string
	make func(*trial) (object, state any)
}

func wrapped(name string, value func() any) subject {
	return subject{name, func(*trial) (any, any) { v := value(); return v, v }}
}

func handled[H any](name string, handler func(*trial) H, object func(*trial, H) any) subject {
	return subject{name, func(t *trial) (any, any) { h := handler(t); return object(t, h), h }}
}

// Go's maps have one entry, since their order varies. The actions that add another sort what they list.
var subjects = append([]subject{
	wrapped("Go struct", func() any { return Point{1, 2.5} }),
	wrapped("Go struct pointer", func() any {
		return &shape{A: "é", B: []int{2, 1}, Next: &Point{}, Tags: map[string]int{"a": 1}, hidden: 1}
	}),
	wrapped("Go map[string]any", func() any { return map[string]any{"a": []any{1, nil}} }),
	wrapped("Go map[string]int", func() any { return map[string]int{"a": 1} }),
	wrapped("Go map[int]Point", func() any { return map[int]Point{0: {}} }),
	wrapped("Go []any", func() any { return []any{3, "1", nil} }),
	wrapped("Go *[]any", func() any { return &[]any{3, Point{}, 2.5} }),
	wrapped("Go []byte", func() any { return []byte{3, 1, 2} }),
	wrapped("Go *[]int", func() any { return &[]int{3, 1, 2} }),
	wrapped("Go *[]Point", func() any { return &[]Point{{X: 2}, {X: 1}} }),
	wrapped("Go *[2]string", func() any { return &[2]string{"b", "a"} }),
	wrapped("Go number", func() any { return celsius(1.5) }),
	wrapped("Go Stringer", func() any { return word("w") }),
	wrapped("Go time", func() any { return time.Unix(1e9, 0).UTC() }),
	wrapped("Go error", func() any { return errHost }),
	wrapped("Go func", func() any { return func(n int8, rest ...string) (int8, []string) { return n, rest } }),
	wrapped("Go func of structs", func() any { return func(p *Point, n *big.Int) (any, any) { return p, n } }),
	wrapped("Go func that fails", func() any { return func(any) (int, error) { return 0, errHost } }),
	wrapped("Go func with a callback", func() any { return func(f func(int) (string, error)) (string, error) { return callIfSet(f) } }),
	wrapped("Go iterator", func() any {
		return func(yield func(int) bool) { _ = yield != nil && yield(1) && yield(2) }
	}),
	wrapped("Go constructor", func() any {
		return func(call goja.ConstructorCall) *goja.Object {
			_ = call.This.Set("a", []any{call.Argument(0), call.NewTarget == nil}) // a failure shows in the result
			return nil
		}
	}),
	handled("dynamic object", (*trial).newTable, func(t *trial, d *table) any { return t.vm.NewDynamicObject(d) }),
	handled("shared object", (*trial).newTable, func(_ *trial, d *table) any { return goja.NewSharedDynamicObject(d) }),
	handled("dynamic array", (*trial).newList, func(t *trial, d *list) any { return t.vm.NewDynamicArray(d) }),
	handled("shared array", (*trial).newList, func(_ *trial, d *list) any { return goja.NewSharedDynamicArray(d) }),
	handled("Go proxy", func(t *trial) *goja.Object { return t.evaluate("{a: 1}").(*goja.Object) }, func(t *trial, o *goja.Object) any { return t.newProxy(o) }),
}, scripted(
	`{a: 1, X: 2.5, B: [1, "2"], Next: {X: 7}}`, `{get a() { return 1; }, set a(v) { throw v; }}`, `{get X() { throw new RangeError(); }}`,
	`{length: 2, 0: 1}`, `Object.freeze({a: 1})`, `Object.create({a: 1})`, `(o => o.a = o)({})`, `[3, 1, 2]`, `[1, , {X: 1}]`, `[[1, 2], ["a"]]`,
	`new Map([["a", 1], [2, [3]]])`, `new Set([1, "a"])`, `new Uint8Array([3, 1])`, `new Float64Array(2)`, `new ArrayBuffer(2)`, `new Date(1e12)`,
	`new String("é1")`, `new Number(7)`, `/a/g`, `new TypeError("m")`, `Promise.resolve(1)`, `new Proxy([1], {})`,
	`function (a) { return [this === undefined, a]; }`, `a => { throw a; }`, `async a => a`, `class { a = 1; }`, `(function* () { yield 1; })()`,
)...)

func callIfSet(f func(int) (string, error)) (string, error) {
	if f == nil {
		return "", nil
	}
	return f(1)
}

func scripted(sources ...string) (all []subject) {
	for _, source := range sources {
		all = append(all, handled(source, func(t *trial) goja.Value { return t.evaluate(source) }, func(_ *trial, v goja.Value) any { return v }))
	}
	return all
}
