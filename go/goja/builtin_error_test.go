package goja

import (
	"errors"
	"os"
	"strings"
	"testing"
)

func newV8Runtime() *Runtime {
	r := New()
	r.UseV8Errors()
	return r
}

// Each line of the file is a script, and after => what Node 26 says of it.
func TestErrorsInV8sWords(t *testing.T) {
	table, err := os.ReadFile("testdata/errors/wording.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		source, want, _ := strings.Cut(strings.TrimSpace(line), "  =>  ")
		r := newV8Runtime()
		mustEvaluate(t, r, `var o = {a: {}}, k = "z", f = ()=>({});`)
		_, err := r.RunString(source)
		if thrown, ok := errors.AsType[*Exception](err); !ok || thrown.Value().String() != want {
			t.Errorf("%s\n got %v\nwant %s", source, err, want)
		}
	}
}

func TestStackTraceAPI(t *testing.T) {
	source, err := os.ReadFile("testdata/errors/stack.js")
	if err != nil {
		t.Fatal(err)
	}
	r := newV8Runtime()
	if err := r.Set("same", func(got, want Value) {
		if !got.SameAs(want) {
			t.Errorf("%v: got %v, want %v", r.CaptureCallStack(2, nil)[1].Position(), got, want)
		}
	}); err != nil {
		t.Fatal(err)
	}
	last, err := r.RunScript("stack.js", string(source))
	if err != nil {
		t.Fatal(err)
	}
	if promise := last.Export().(*Promise); promise.State() != PromiseStateFulfilled {
		t.Error(promise.Result())
	}
}

func TestBareRuntimeKeepsGojasErrors(t *testing.T) {
	expectText(t, New(), `try { ({}).f() } catch (e) { e.message }`, "Object has no member 'f'")
	expectText(t, New(), `/^Error: m\n\tat <eval>:1:\d+\(\d+\)\n$/.test(new Error("m").stack) && !("stackTraceLimit" in Error)`, "true")
}

func TestRealmOfAnError(t *testing.T) {
	r := New()
	if err := r.Set("other", r.NewRealm().GlobalObject()); err != nil {
		t.Fatal(err)
	}
	expectText(t, r, `
		const isOthers = (f) => { try { f(); } catch (e) { return e instanceof other.TypeError; } }, o = {};
		[() => other.Object.setPrototypeOf(o, Object.create(o)), () => Object.setPrototypeOf(Object.freeze(new other.Object()), null),
		 () => { "use strict"; Object.freeze(new other.Object()).x = 1; }, () => "" + { valueOf: other.String.prototype.valueOf }].map(isOthers).join()`,
		"true,false,false,true")
}
