package plover_test

import (
	"runtime"
	"testing"
	"time"

	"github.com/plover-js/plover/go/plover"
)

func TestIdleRuntimesWithAMemoryLimitHaveNoGoroutine(t *testing.T) {
	const count = 200
	before := runtime.NumGoroutine()
	for range count {
		newRuntime(t, plover.Options{MaxMemory: 1 << 40})
	}
	for tries := 0; runtime.NumGoroutine() > before+count/2; tries++ {
		if time.Sleep(10 * time.Millisecond); tries == 1000 {
			t.Fatalf("%d goroutines have become %d", before, runtime.NumGoroutine())
		}
	}
}

func TestResultOutlivesItsRuntime(t *testing.T) {
	vm := newRuntime(t, plover.Options{MaxMemory: 1 << 30})
	result, err := vm.RunString(`[new Set([1]), ["x".repeat(2e6)]]`)
	must(t, err)
	must(t, plover.Close(vm))
	if exported, text := result.Export().([]any), result.String(); len(exported) != 2 || len(text) != len("[object Set],")+2e6 {
		t.Errorf("got %.50v and %.50s", exported, text)
	}
}
