package plover

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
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
type memoryGuard struct {
	vm    *goja.Runtime
	limit int64
	// threshold is the heap in use that calls for a collection. It rises above the limit
	// when the live heap is close to it, or there would be little but collections.
	threshold atomic.Int64
	exceeded  func()
}

func (s *session) limitMemory(vm *goja.Runtime, limit int64) {
	g := &memoryGuard{vm: vm, limit: limit, exceeded: func() {
		s.halt(vm, fmt.Errorf("%w (%s)", ErrMemoryLimit, humanize.IBytes(uint64(limit))))
	}}
	g.threshold.Store(limit)
	vm.SetAllocationCheck(func(bytes int64) error {
		g.check(bytes)
		return nil
	})
	go g.watch(s.context.Done())
}

// watch leaves the decision to the runtime's goroutine, so a runtime that is idle is never stopped.
func (g *memoryGuard) watch(done <-chan struct{}) {
	check := func() { g.check(0) }
	for tick := time.Tick(sampleInterval); ; {
		select {
		case <-done:
			return
		case <-tick:
			if g.isSuspect(0) {
				g.vm.RequestCheckpoint(check)
			}
		}
	}
}

func (g *memoryGuard) isSuspect(wanted int64) bool {
	return readMetric(heapInUse)+wanted > g.threshold.Load()
}

// check stops the runtime unless the heap has room for the bytes wanted.
func (g *memoryGuard) check(wanted int64) {
	if !g.isSuspect(wanted) {
		return
	}
	g.collect()
	live := readMetric(heapLive) + wanted
	if live > g.limit {
		g.exceeded()
		return
	}
	g.threshold.Store(max(g.limit, live+g.limit/8))
}

// collect can be interrupted, as a large heap takes longer than a cancellation may.
func (g *memoryGuard) collect() {
	usual := g.threshold.Swap(1<<62 - 1) // no checkpoints within this one
	defer g.threshold.Store(usual)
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
