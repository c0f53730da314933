package plover

import (
	"math"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/loop"
)

// Usage is what a runtime has used and holds.
type Usage struct {
	// CPUTime is measured only if Options.CPUTime is set.
	CPUTime time.Duration
	// Memory is what MemoryQuota bounds. Without a quota it misses what only pending callbacks hold.
	Memory int64
	loop.Usage
}

// UsageOf returns the usage of a runtime from New. Call it from the runtime's goroutine.
// It takes time in proportion to the memory.
func UsageOf(vm *goja.Runtime) (u Usage) {
	s := goja.StateOf[session](vm)
	if s.cpu != nil {
		u.CPUTime = time.Duration(s.cpu.used.Load())
	}
	if s.loop != nil {
		u.Usage, u.Memory = s.loop.Usage(), s.liveBytes(vm, math.MaxInt64)
	}
	return u
}
