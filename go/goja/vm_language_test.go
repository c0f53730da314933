package goja

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/dop251/goja/proposal"
)

// Each script in testdata/language calls same(got, want), also from jobs, and ends by calling done().
func TestLanguage(t *testing.T) {
	files, _ := filepath.Glob("testdata/language/*.js")
	if len(files) == 0 {
		t.Fatal("no scripts")
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		withEachOptimisationOff(t, func(off string) {
			r, done := New(), false
			r.EnableProposals(proposal.All)
			r.SetPromiseRejectionTracker(func(p *Promise, _ PromiseRejectionOperation) { t.Logf("%s: rejected: %v", file, p.Result()) })
			err := errors.Join(r.Set("done", func() { done = true }), r.Set("same", func(got, want Value) {
				if !got.SameAs(want) {
					t.Errorf("%v (without %q): got %v, want %v", r.CaptureCallStack(2, nil)[1].Position(), off, got, want)
				}
			}))
			if err == nil {
				_, err = r.RunScript(file, string(source)+"\nfunction thrown(f) { try { f(); } catch (e) { return e.name; } }")
			}
			if err != nil || !done {
				t.Fatalf("%s (without %q) did not finish: %v", file, off, err)
			}
		})
	}
}

func TestOneProgramServesManyRuntimesAtOnce(t *testing.T) {
	program := MustCompile("shared.js", `
		class P { #n = 1; get n() { return this.#n; } }
		const tag = (s) => s, read = (o) => o.n;
		let total = 0;
		for (const o of [new P(), {n: 2}, {m: 0, n: 3}]) { let local = read(o); total += eval("local") + tag`+"`a`"+`.length; }
		total`, false)
	var runners sync.WaitGroup
	for range 8 {
		runners.Go(func() {
			if total, err := New().RunProgram(program); err != nil || total.ToInteger() != 9 {
				t.Errorf("got %v, %v", total, err)
			}
		})
	}
	runners.Wait()
}

func TestHostDepthLimitCountsTailCalls(t *testing.T) {
	r := New()
	r.SetMaxCallStackSize(5 * tailCallDepth)
	_, err := r.RunString(`"use strict"; function f() { return f(); } try { f(); } catch {}`)
	if _, ok := errors.AsType[*StackOverflowError](err); !ok {
		t.Errorf("got %v", err)
	}
}

func TestShallowTailCallsStayInTraces(t *testing.T) {
	_, err := New().RunString(`"use strict"; function inner() { throw new Error(); } function outer() { return inner(); } outer();`)
	if trace := err.(*Exception).String(); !strings.Contains(trace, "at inner") || !strings.Contains(trace, "at outer") {
		t.Error(trace)
	}
}

func TestRealmsShareObjectsButNotBuiltIns(t *testing.T) {
	r := New()
	if err := r.Set("other", r.NewRealm().GlobalObject()); err != nil {
		t.Fatal(err)
	}
	got, err := r.RunString(`
		const F = new other.Function(); F.prototype = null;
		let error; try { other.eval("null.x"); } catch (e) { error = e; }
		[other.Array === Array, Array.isArray(new other.Array()), error instanceof other.TypeError, error instanceof TypeError,
		 other.Symbol.for("k") === Symbol.for("k"), Reflect.construct(Map, [], F) instanceof other.Map].join()`)
	if err != nil || got.String() != "false,true,true,false,true,true" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestProposalsAreOffByDefault(t *testing.T) {
	if got := outputOf(`typeof ShadowRealm`); got != "undefined" {
		t.Error(got)
	}
	if got := outputOf(`@d class C {}`); !strings.Contains(got, "SyntaxError") {
		t.Error(got)
	}
}

func TestGrowingStringsAskForMemory(t *testing.T) {
	for _, grow := range []string{"s + s", "`${s}${s}`", "[s, s].join()"} {
		r := New()
		r.SetAllocationCheck(func(bytes int64) error {
			if bytes > 4<<20 {
				return errors.New("refused")
			}
			return nil
		})
		if _, err := r.RunString(`for (var s = "é";;) s = ` + grow); err == nil || !strings.Contains(err.Error(), "refused") {
			t.Errorf("%s: %v", grow, err)
		}
	}
}
