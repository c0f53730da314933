package goja

import (
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"testing"
	"time"

	"github.com/dop251/goja/proposal"
)

var misuseRounds = flag.Uint64("misuse-rounds", 2, "how many runtimes TestMisusedBuiltInsNeverPanic tries")

func goValueOfKind(r *Runtime, kind string) any {
	type point struct {
		X    int
		Next *point
	}
	return map[string]any{
		"slice": &[]any{1, nil}, "ints": &[]int{2, 1}, "array": &[2]point{}, "map": map[string]any{"a": 1},
		"typedMap": map[int]string{1: "a"}, "struct": &point{}, "func": func(int, ...[]string) {},
		"dynamic":     r.NewDynamicObject(mapHandler{"a": valueInt(1)}),
		"shared":      NewSharedDynamicObject(mapHandler{"0": valueInt(1), "length": valueInt(1)}),
		"sharedArray": NewSharedDynamicArray(&listHandler{valueInt(2), valueInt(1)}),
	}[kind]
}

func TestMisusedBuiltInsNeverPanic(t *testing.T) {
	const callsPerRound = 5000
	source, err := os.ReadFile("testdata/limits/misuse.js")
	if err != nil {
		t.Fatal(err)
	}
	for seed := range *misuseRounds {
		r := New()
		r.EnableProposals(proposal.All)
		r.SetCanBlock(false)
		r.SetAllocationCheck(func(int64) error { return errors.New("too much for a test") })
		if err := r.Set("goValue", func(kind string) any { return goValueOfKind(r, kind) }); err != nil {
			t.Fatal(err)
		}
		setUp, err := r.RunString(string(source))
		if err != nil {
			t.Fatal(err)
		}
		next := callFunction(setUp.(*Object), _undefined, r.ToValue(rand.New(rand.NewPCG(seed, 0)).IntN))
		call, _ := AssertFunction(next)
		var last string
		announce := r.ToValue(func(what string) { last = what })
		for range callsPerRound {
			func() {
				defer time.AfterFunc(5*time.Millisecond, func() { r.Interrupt("time is up") }).Stop()
				defer func() {
					if x := recover(); x != nil {
						t.Errorf("seed %d: %s: %v\n%s", seed, last, x, debug.Stack())
					}
				}()
				_, _ = call(_undefined, announce) // most calls throw
			}()
		}
		if last == "" {
			t.Fatal("nothing was called")
		}
		checkAtRest(t, r)
	}
}
