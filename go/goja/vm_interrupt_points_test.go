package goja

import (
	"bytes"
	"errors"
	"runtime"
	"testing"
	"time"

	"github.com/google/pprof/profile"
)

// stoppingObject interrupts its runtime whenever it is touched.
type stoppingObject struct{ stop func() }

func (o stoppingObject) Get(string) Value       { o.stop(); return nil }
func (o stoppingObject) Set(string, Value) bool { o.stop(); return true }
func (o stoppingObject) Has(string) bool        { o.stop(); return true }
func (o stoppingObject) Delete(string) bool     { o.stop(); return true }
func (o stoppingObject) Keys() []string         { o.stop(); return []string{"k"} }

func TestInterruptInsideGoCodeStopsAtOnce(t *testing.T) {
	for _, source := range []string{
		`new C`, `held.getter`, `held["get" + "ter"]`, `held.setter = 1`, `+held`, `held < 1`, `held + 1`, "`${held}`", `getter`, `({getter} = held)`,
		`proxy.x`, `proxy[0]`, `dynamic.x`, `dynamic.x = 1`, `dynamic[0] = 1`, `"x" in dynamic`, `delete dynamic.x`, `({...dynamic})`, `for (var k in dynamic) after = 1`,
	} {
		r := New()
		stop := func() { r.Interrupt("stop") }
		stopping := r.ToValue(func(FunctionCall) Value { stop(); return r.ToValue(1) })
		held := r.NewObject()
		if err := errors.Join(
			r.Set("C", func(ConstructorCall) *Object { stop(); return nil }),
			held.DefineAccessorProperty("getter", stopping, nil, FLAG_TRUE, FLAG_TRUE),
			held.DefineAccessorProperty("setter", nil, stopping, FLAG_TRUE, FLAG_TRUE),
			r.GlobalObject().DefineAccessorProperty("getter", stopping, nil, FLAG_TRUE, FLAG_TRUE),
			held.Set("valueOf", stopping), held.Set("toString", stopping), r.Set("held", held),
			r.Set("proxy", r.NewProxy(r.NewObject(), &ProxyTrapConfig{Get: func(*Object, string, Value) Value { stop(); return nil }})),
			r.Set("dynamic", r.NewDynamicObject(stoppingObject{stop})),
		); err != nil {
			t.Fatal(err)
		}
		_, err := r.RunString(source + "; after = 1")
		if _, stopped := errors.AsType[*InterruptedError](err); !stopped || r.Get("after") != nil {
			t.Errorf("%s: error %v, after = %v", source, err, r.Get("after"))
		}
	}
}

func TestInterruptedAsyncGeneratorIsFinished(t *testing.T) {
	for _, source := range []string{
		`g = (async function* () { stop(); yield 1; })(); g.next()`,
		`g = (async function* () { await 0; stop(); yield 1; })(); g.next()`,
		`g = (async function* () { await 0; yield 1; })(); g.next(); stop()`,
		`g = (async function* () { yield 1; })(); g.return(1); stop()`,
	} {
		r := New()
		if err := r.Set("stop", func() { r.Interrupt("stop") }); err != nil {
			t.Fatal(err)
		}
		if _, err := r.RunString(source); err == nil {
			t.Fatalf("%s was not interrupted", source)
		}
		mustEvaluate(t, r, `g.next().then((result) => { done = result.done; })`)
		expectText(t, r, `globalThis.done`, "true")
	}
}

// SetFinalizer is a fatal error for a pointer into the middle of an allocation.
func TestAnyObjectTakesAFinalizer(t *testing.T) {
	list := mustEvaluate(t, New(), `[{}, {a: 1}, [], [1], [1, 2, 3], () => {}, function () {}.bind(), class {}, Math.max, /a/, new Error(), Promise.resolve(),
		(function* () {})(), (async function* () {})(), (function () { return arguments; })(1), new Map(), new Set(), new WeakMap(), new Date(), new Uint8Array(1),
		new ArrayBuffer(1), new Proxy({}, {}), [].values(), new String("s"), new WeakRef({}), new DisposableStack(), globalThis, Array.prototype, "a".match(/a/)]`)
	for _, o := range list.(*Object).self.(*arrayObject).values {
		runtime.SetFinalizer(o.object(), func(*Object) {})
		runtime.SetFinalizer(o.object(), nil)
	}
}

func TestProfileSamplesHostCalls(t *testing.T) {
	var output bytes.Buffer
	if err := StartProfile(&output); err != nil {
		t.Fatal(err)
	}
	r := New()
	err := r.Set("wait", func() { time.Sleep(50 * time.Millisecond) })
	if err == nil {
		_, err = r.RunString(`function waiting() { wait(); wait(); wait(); wait(); wait(); wait(); } waiting();`)
	}
	StopProfile()
	if err != nil {
		t.Fatal(err)
	}
	samples, err := profile.Parse(&output)
	if err != nil {
		t.Fatal(err)
	}
	for _, function := range samples.Function {
		if function.Name == "waiting" {
			return
		}
	}
	t.Errorf("no sample in waiting: %v", samples)
}
