package main

import (
	"encoding/json"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/dop251/goja"
)

var (
	keys   = strings.Fields("a b A B X x Next Tags Any Hook Raw Sum Move hidden length 0 1 3 -1")
	values = []string{
		"undefined", "null", "true", "0", "2", "-1.5", "300", "NaN", `""`, `"7"`, `"é\ud800"`, "5n", "[4, 5]", "({X: 4})", "(n => n + 1)", "new Date(0)",
	}

	// In a script, K is a key and V is a value. x is the subject.
	scripts = []string{
		"x[K]", "x[K] = V", "'use strict'; x[K] = V", "delete x[K]", "'use strict'; delete x[K]", "K in x", "x[K][K] = V", "x[K](V)", "x[K] === x[K]",
		"Object.getOwnPropertyDescriptor(x, K)", "Reflect.defineProperty(x, K, {value: V})", "Object.hasOwn(x, K)", "Reflect.set({}, K, V, x)",
		"Object.keys(x).sort()", "var all = []; for (var k in x) all.push(k); all.sort()", "({...x})", "Object.assign(x, {[K]: V})", "Object.create(x)[K]",
		"JSON.parse(JSON.stringify([x]))", "String(x)", "x + 1", "x == V", "typeof x", "[Array.isArray(x), x instanceof Object]", "({}).toString.call(x)",
		"[...x]", "var [first] = x; first", "Array.from(x)", "new Set(x)", "new Map([[x, 1]]).get(x)", "new WeakSet([x]).has(x)", "[V].concat(x)",
		"x(V, V)", "new x(V)", "new (class extends x {})(V)", "x.call(V, V)", "Math.max.apply(null, x)", "Reflect.setPrototypeOf(x, null)", "Reflect.preventExtensions(x)",
		"[].push.call(x, V)", "[].pop.call(x)", "[].shift.call(x)", "[].unshift.call(x, V)", "[].reverse.call(x)", "[].sort.call(x)", "[].splice.call(x, 1, 1, V, V)",
		"[].map.call(x, v => v)", "[].indexOf.call(x, V)", "[].join.call(x)", "[].slice.call(x, 1)", "[].fill.call(x, V)", "with (x) a",
		"throw x", "try { fail(); } catch (e) { [e instanceof GoError, e.value] }", "try { raise(x); } catch (e) { e === x }",
		"try { call(() => { throw V; }); } catch (e) { e }", "try { call(fail); } finally { note(); }", "Promise.resolve().then(() => x[K]).finally(note)",
		"try { stop(); note(); } finally { note(); }", "new Stop(); note()", "stopper.a; note()", "stopper.a = 1; note()", "'a' in stopper; note()",
		"call(stop); note()", "Promise.resolve().then(stop).then(note)", "[1, 2].forEach(() => { note(); stop(); })",
	}

	targets = []any{
		new(any), new(bool), new(int8), new(uint64), new(float32), new(string), new([]any), new([]int), new([]byte), new([]string), new([2]int),
		new([][]any), new(map[string]any), new(map[string]int), new(map[int]string), new(Point), new(*Point), new(shape), new(time.Time), new(*big.Int),
		new(goja.Value), new(*goja.Object), new(func(int) (any, error)),
	}
)

// stopper is a dynamic object that interrupts the script whenever it is touched.
type stopper struct{ vm *goja.Runtime }

func (s stopper) stop() bool                  { s.vm.Interrupt("the host"); return true }
func (s stopper) Get(string) goja.Value       { return s.vm.ToValue(s.stop()) }
func (s stopper) Set(string, goja.Value) bool { return s.stop() }
func (s stopper) Has(string) bool             { return s.stop() }
func (s stopper) Delete(string) bool          { return s.stop() }
func (s stopper) Keys() []string              { return nil }

func (t *trial) defineHost() {
	s := stopper{t.vm}
	t.set("note", func() { t.note("note") })
	t.set("fail", func() error { return errHost })
	t.set("raise", func(call goja.FunctionCall) goja.Value { panic(call.Argument(0)) })
	t.set("call", func(f goja.Callable) (goja.Value, error) { return f(goja.Undefined()) })
	t.set("stop", s.stop)
	t.set("Stop", func(goja.ConstructorCall) *goja.Object { s.stop(); return nil })
	t.set("stopper", t.vm.NewDynamicObject(s))
}

// An action chooses its arguments, and returns its name and the function that does it.
type action func(*trial) (name string, act func() any)

var actions = []action{runScript, runScript, runScript, exportTo, read, write, call, whileStopped(read), whileStopped(exportTo)}

func runScript(t *trial) (string, func() any) {
	source := strings.NewReplacer("K", fmt.Sprintf("%q", pick(t, keys)), "V", pick(t, values)).Replace(pick(t, scripts))
	return source, func() any { return results(t.vm.RunString(source)) }
}

func results(all ...any) any { return all }

func exportTo(t *trial) (string, func() any) {
	target := reflect.New(reflect.TypeOf(pick(t, targets)).Elem())
	return "ExportTo " + target.Type().String(), func() any {
		if err := t.vm.ExportTo(t.subject, target.Interface()); err != nil {
			return err
		}
		if f, ok := target.Elem().Interface().(func(int) (any, error)); ok && f != nil {
			return results(f(1))
		}
		return target.Interface()
	}
}

// method is one use of the subject from Go.
type method struct {
	name string
	use  func() any
}

func choose(t *trial, methods []method) (string, func() any) {
	m := pick(t, methods)
	return m.name, m.use
}

func read(t *trial) (string, func() any) {
	o, key := t.subject, pick(t, keys)
	return choose(t, []method{
		{"Export", o.Export},
		{"ExportType", func() any { return fmt.Sprint(o.ExportType()) }},
		{"String", func() any { return o.String() }},
		{"ToFloat", func() any { return o.ToFloat() }},
		{"Get " + key, func() any { return o.Get(key) }},
		{"Keys", func() any { return slices.Sorted(slices.Values(o.Keys())) }},
		{"GetOwnPropertyNames", func() any { return slices.Sorted(slices.Values(o.GetOwnPropertyNames())) }},
		{"Prototype", func() any { return o.Prototype() == nil }},
		{"Equals", func() any { return results(o.SameAs(t.vm.Get("x")), o.Equals(t.vm.ToValue(7))) }},
		{"MarshalJSON", func() (decoded any) {
			text, err := o.MarshalJSON()
			if err != nil {
				return err
			}
			return results(json.Unmarshal(text, &decoded), &decoded)
		}},
		{"ForOf", func() any {
			var all []goja.Value
			t.vm.ForOf(o, func(v goja.Value) bool { all = append(all, v); return len(all) < 2 })
			return all
		}},
	})
}

func write(t *trial) (string, func() any) {
	o, key, source := t.subject, pick(t, keys), pick(t, values)
	v, goValue := t.evaluate(source), pick(t, []any{nil, int8(1), uint64(1 << 63), "é", []int{1}, &Point{}, big.NewInt(1)})
	return choose(t, []method{
		{"Set " + key + " " + source, func() any { return o.Set(key, v) }},
		{"Set " + key + " " + show(goValue), func() any { return o.Set(key, goValue) }},
		{"SetSymbol", func() any { return results(o.SetSymbol(goja.SymToStringTag, "tag"), o.GetSymbol(goja.SymToStringTag)) }},
		{"Delete " + key, func() any { return o.Delete(key) }},
		{"DefineDataProperty " + key + " " + source, func() any { return o.DefineDataProperty(key, v, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE) }},
		{"DefineAccessorProperty " + key, func() any {
			return o.DefineAccessorProperty(key, t.vm.ToValue(func() int { return 1 }), nil, goja.FLAG_TRUE, goja.FLAG_TRUE)
		}},
		{"SetPrototype", func() any { return o.SetPrototype(t.vm.NewObject()) }},
	})
}

func call(t *trial) (string, func() any) {
	source := pick(t, values)
	argument := t.evaluate(source)
	return choose(t, []method{
		{"AssertFunction " + source, func() any {
			if f, ok := goja.AssertFunction(t.subject); ok {
				return results(f(goja.Undefined(), argument))
			}
			return nil
		}},
		{"AssertConstructor " + source, func() any {
			if f, ok := goja.AssertConstructor(t.subject); ok {
				return results(f(nil, argument))
			}
			return nil
		}},
		{"New " + source, func() any { return results(t.vm.New(t.subject, argument)) }},
	})
}

func whileStopped(a action) action {
	return func(t *trial) (string, func() any) {
		name, act := a(t)
		return "stopped " + name, func() any {
			t.vm.Interrupt("the host")
			return act()
		}
	}
}
