package plover

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"

	"github.com/dop251/goja"
	"github.com/dustin/go-humanize"
)

// ErrMemoryLimit is the cause of a stop by Options.MaxMemory.
var ErrMemoryLimit = errors.New("memory limit reached")

const (
	sampleInterval = 10 * time.Millisecond

	// heapInUse counts garbage that has not been swept yet, and heapLive is as of the last collection.
	heapInUse = "/memory/classes/heap/objects:bytes"
	heapLive  = "/gc/heap/live:bytes"
)

func readMetric(name string) int64 {
	sample := [1]metrics.Sample{{Name: name}}
	metrics.Read(sample[:])
	return int64(sample[0].Value.Uint64())
}

// memoryGuard collects garbage before it blames a script, and pauses the script meanwhile.
// It runs on the runtime's goroutine, so a runtime that is idle is never stopped.
type memoryGuard struct {
	*session
	vm    *goja.Runtime
	limit int64
	// threshold is the heap in use that calls for a collection. It rises above the limit
	// when the live heap is close to it, or there would be little but collections.
	threshold  int64
	collecting bool
}

func (s *session) limitMemory(vm *goja.Runtime, limit int64) {
	g := &memoryGuard{session: s, vm: vm, limit: limit, threshold: limit}
	s.allocationChecks = append(s.allocationChecks, g.allow)
	vm.Watch(sampleInterval, func() { g.check(0) })
}

// allow has a say of its own only when the host reads a stopped runtime, since a script ends at once.
func (g *memoryGuard) allow(wanted int64) error {
	if g.check(wanted); wanted > g.limit {
		return ErrMemoryLimit
	}
	return nil
}

// check stops the runtime unless the heap has room for the bytes wanted.
func (g *memoryGuard) check(wanted int64) {
	if g.collecting || readMetric(heapInUse)+wanted <= g.threshold || g.context.Err() != nil {
		return
	}
	g.collect()
	live := readMetric(heapLive) + wanted
	if live > g.limit {
		g.halt(g.vm, fmt.Errorf("%w (%s)", ErrMemoryLimit, humanize.IBytes(uint64(g.limit))))
		return
	}
	g.threshold = max(g.limit, live+g.limit/8)
}

// collect can be interrupted, as a large heap takes longer than a cancellation may.
func (g *memoryGuard) collect() {
	g.collecting = true
	defer func() { g.collecting = false }()
	collected := make(chan struct{})
	go func() {
		runtime.GC()
		close(collected)
	}()
	for tick := time.Tick(sampleInterval); ; {
		select {
		case <-collected:
			return
		case <-tick:
			g.vm.CheckInterrupt()
		}
	}
}
