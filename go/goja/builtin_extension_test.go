package goja

import (
	"testing"
	"time"
)

type testCounter struct{ count int64 }

func (c *testCounter) Export() any { return c.count }

var testCounterClass Class

func init() {
	testCounterClass = Class{
		Name:   "Counter",
		Length: 1,
		Construct: func(r *Runtime, call FunctionCall, newTarget *Object) *Object {
			start := testCounter{int64(ToNumber(call.Argument(0)))}
			return NewSlotObject(r, testCounterClass.PrototypeFor(r, newTarget), start)
		},
		Parent: (*Runtime).IteratorPrototype,
		Statics: []Member{Method("zero", 0, func(r *Runtime, _ FunctionCall) Value {
			return NewSlotObject(r, testCounterClass.Prototype(r), testCounter{})
		})},
		Members: []Member{
			SlotGetter("count", func(_ *Runtime, c *testCounter) Value { return IntValue(c.count) }),
			SlotMethod("next", 0, func(r *Runtime, c *testCounter, _ FunctionCall) Value {
				c.count++
				return r.NewIteratorResult(IntValue(c.count), false)
			}),
			SymbolMethod(SymToPrimitive, 1, func(_ *Runtime, call FunctionCall) Value { return call.Argument(0) }),
			ToStringTag("Counter"),
		},
	}
}

var testExtension = Extension{
	Globals: []Member{Lazy("Counter", func(r *Runtime) *Object {
		*StateOf[testCounter](r) = testCounter{1}
		return testCounterClass.Constructor(r)
	})},
	NumberPrototype: []Member{Method("toLocaleString", 0, func(_ *Runtime, call FunctionCall) Value {
		return NumberValue(2 * ToNumber(PrimitiveValue(call.This)))
	})},
}

func expectInRuntime(t *testing.T, r *Runtime, cases map[string]string) {
	t.Helper()
	for source, want := range cases {
		if v, err := r.RunString("try { " + source + " } catch (e) { e.name }"); err != nil || v.String() != want {
			t.Errorf("%s: got %v, %v; want %s", source, v, err, want)
		}
	}
}

func TestExtensionClass(t *testing.T) {
	r := New()
	r.Install(&testExtension)
	expectInRuntime(t, r, map[string]string{
		`[...new Counter(4).take(2)].join()`:                              "5,6",
		`class Sub extends Counter {}; new Sub(1) instanceof Sub`:         "true",
		`Counter.zero().constructor === Counter`:                          "true",
		`Counter(1)`:                                                      "TypeError",
		`Counter.prototype.count`:                                         "TypeError",
		`Counter.prototype.next.call(new Proxy(Counter.zero(), {}))`:      "TypeError",
		`Reflect.ownKeys(Counter.zero()).length`:                          "0",
		`Object.keys(Counter.prototype).length`:                           "0",
		`Object.prototype.toString.call(Counter.zero())`:                  "[object Counter]",
		`Counter.prototype[Symbol.toPrimitive].name`:                      "[Symbol.toPrimitive]",
		`Object.getOwnPropertyDescriptor(Counter.prototype, "count").set`: "undefined",
		`Object(21).toLocaleString()`:                                     "42",
	})
	if v, err := r.RunString("new Counter(7)"); err != nil || v.Export() != int64(7) {
		t.Errorf("exported %v, %v", v, err)
	}
}

func TestExtensionIsLazyAndPerRuntime(t *testing.T) {
	r, other := New(), New()
	r.Install(&testExtension)
	r.Install(&testExtension)
	if StateOf[testCounter](r).count != 0 || len(r.Extensions()) != 1 {
		t.Error("Install must record the extension once and create nothing")
	}
	expectInRuntime(t, r, map[string]string{"typeof Counter": "function"})
	if StateOf[testCounter](r).count != 1 || StateOf[testCounter](other).count != 0 {
		t.Error("state must belong to one runtime")
	}
	expectInRuntime(t, other, map[string]string{"typeof Counter": "undefined", "1..toLocaleString()": "1"})

	// The method that it replaces now exists.
	other.Install(&testExtension)
	expectInRuntime(t, other, map[string]string{"1..toLocaleString()": "2"})
	if testCounterClass.Prototype(r) == testCounterClass.Prototype(other) {
		t.Error("runtimes share a prototype")
	}
}

func TestExtensionGlobalsStayApartAcrossRuntimes(t *testing.T) {
	global := func(name string) *Extension {
		return &Extension{Globals: []Member{Lazy(name, (*Runtime).NewObject)}}
	}
	a, b := global("a"), global("b")
	for _, order := range [][]*Extension{{a, b}, {a, b}, {b, a}, {b}} {
		r := New()
		for _, e := range order {
			r.Install(e)
		}
		want := map[int]string{1: "undefined,1,true", 2: "object,1,true"}[len(order)]
		expectInRuntime(t, r, map[string]string{"[typeof a, b.uses = (b.uses ?? 0) + 1, delete globalThis.b].join()": want})
	}
}

func TestToStringKeepsLoneSurrogates(t *testing.T) {
	v, err := New().RunString(`({toString: () => "a\ud800"})`)
	if err != nil {
		t.Fatal(err)
	}
	if units := UTF16(ToString(v)); len(units) != 2 || units[1] != 0xd800 {
		t.Errorf("got %x", units)
	}
}

func TestDateUsesTheRuntimesTimeZone(t *testing.T) {
	r := New()
	r.SetTimeZone(time.FixedZone("NPT", 345*60))
	r.SetTimeSource(func() time.Time { return time.Unix(0, 0) })
	expectInRuntime(t, r, map[string]string{
		`Date()`:                          "Thu Jan 01 1970 05:45:00 GMT+0545 (NPT)",
		`new Date().getTimezoneOffset()`:  "-345",
		`new Date(1970, 0, 1, 5, 45) - 0`: "0",
		`Date.parse("1970-01-01T05:45")`:  "0",
		`Date.UTC(1970, 0)`:               "0",
		`new Date(0).setHours(5, 46)`:     "60000",
		`new Date(0).setUTCHours(0, 1)`:   "60000",
		`new Date(NaN).setFullYear(1970)`: "-20700000",
	})
	if id := r.TimeZoneID(); id != "+05:45" {
		t.Errorf("the zone is called %s", id)
	}
}
