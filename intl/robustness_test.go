package intl_test

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/dop251/goja"
)

// exercise runs testdata/exercise.js, which fails on any error but a TypeError or a RangeError.
func exercise(t *testing.T, vm *goja.Runtime, seed, rounds int) (goja.Value, error) {
	return vm.RunString(fmt.Sprintf("%s\nexercise(%d, %d)", readTestdata(t, "exercise.js"), seed, rounds))
}

func TestRandomInputOnlyThrows(t *testing.T) {
	const rounds = 6000
	vm := newRuntime(t)
	result, err := exercise(t, vm, 1, rounds)
	if err != nil {
		t.Fatal(err)
	}
	if n := result.ToObject(vm).Get("length").ToInteger(); n < rounds/4 {
		t.Errorf("only %d of %d rounds got as far as a result", n, rounds)
	}
}

// The runtimes share only locale data, so under the race detector this checks its lazy decoding.
func TestParallelRuntimesAgree(t *testing.T) {
	var results [4]string
	var group sync.WaitGroup
	for i := range results {
		vm := newRuntime(t)
		group.Go(func() {
			result, err := exercise(t, vm, 2, 400)
			if err != nil {
				t.Error(err)
				return
			}
			results[i] = result.String()
		})
	}
	group.Wait()
	for i, result := range results {
		if result != results[0] {
			t.Errorf("runtime %d disagrees with the first", i)
		}
	}
}

func TestHugeInput(t *testing.T) {
	expect(t, [][2]string{
		{`new Intl.NumberFormat("de-" + Array.from({length: 20000}, (_, i) => 99999 - i).join("-")).resolvedOptions().locale`, "de"},
		{`new Intl.Locale("en-u-ca" + "-abc".repeat(100000)).maximize().region`, "US"},
		{`new Intl.NumberFormat("en", {useGrouping: false}).formatToParts(10n ** 100000n)[0].value.length`, "100001"},
		{`new Intl.NumberFormat("en").format("0." + "9".repeat(1e6))`, "1"},
		{`new Intl.ListFormat("en").format(Array(100000).fill("a")).length`, "300002"},
	})
}

func TestEndlessInputCanBeInterrupted(t *testing.T) {
	for _, source := range []string{
		`Intl.getCanonicalLocales({length: 2 ** 53})`,
		`new Intl.ListFormat().format({[Symbol.iterator]: () => ({next: Object.bind(null, {value: ""})})})`,
	} {
		vm := newRuntime(t)
		time.AfterFunc(20*time.Millisecond, func() { vm.Interrupt("stop") })
		var interrupted *goja.InterruptedError
		if _, err := vm.RunString(source); !errors.As(err, &interrupted) {
			t.Errorf("%s: got %v", source, err)
		}
	}
}
