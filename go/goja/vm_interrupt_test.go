package goja

import (
	"errors"
	"testing"

	"github.com/dop251/goja/parser"
)

func TestCheckpointPausesAndResumes(t *testing.T) {
	r, reached := New(), 0
	if err := r.Set("pause", func() { r.RequestCheckpoint(func() { reached++ }) }); err != nil {
		t.Fatal(err)
	}
	v, err := r.RunString(`let n = 0; for (; n < 3; n++) pause(); n`)
	if err != nil || v.ToInteger() != 3 || reached != 3 {
		t.Errorf("got %v, %v after %d checkpoints", v, err, reached)
	}
}

func TestTerminateFromCheckpointLasts(t *testing.T) {
	r, cause := New(), errors.New("enough")
	r.RequestCheckpoint(func() { r.Terminate(cause) })
	for range 2 {
		if _, err := r.RunString(`for (;;);`); !errors.Is(err, cause) {
			t.Errorf("got %v", err)
		}
		r.ClearInterrupt()
	}
}

func TestSyntaxErrorNamesItsClassOnce(t *testing.T) {
	v, err := New().RunString(`try { eval("1 +* 2") } catch (e) { String(e) }`)
	if want := "SyntaxError: Unexpected token * at <eval>:1:4"; err != nil || v.String() != want {
		t.Errorf("got %v, %v", v, err)
	}
}

func TestInterruptReachesEachStageOfCompiling(t *testing.T) {
	const source = `var a = [b => { if (b) return b + 1 }]`
	polls := 0
	tree, _ := Parse("", source, parser.WithPoll(func() { polls++ }))
	parsing := polls
	if _, err := CompileAST(tree, false); err != nil || parsing == 0 || polls == parsing {
		t.Fatalf("%d polls while parsing and %d in all: %v", parsing, polls, err)
	}
	for stopAt := range polls {
		r, seen := New(), 0
		var count func()
		count = func() {
			if seen++; seen > stopAt {
				r.Interrupt("stop")
			}
			r.RequestCheckpoint(count)
		}
		r.RequestCheckpoint(count)
		_, err := r.RunString(source)
		if _, stopped := err.(*InterruptedError); !stopped || r.Get("a") != nil {
			t.Fatalf("at poll %d: got %v", stopAt, err)
		}
	}
}
