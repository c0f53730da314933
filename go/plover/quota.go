package plover

import (
	"errors"
	"fmt"
	"time"

	"github.com/dop251/goja"
	"github.com/dustin/go-humanize"

	"github.com/plover-js/plover/go/builtin"
)

// ErrMemoryQuota is the cause of a stop by Options.MemoryQuota.
var ErrMemoryQuota = errors.New("memory quota reached")

const (
	quotaInterval = 2 * time.Millisecond
	// fastestAllocation is in bytes a nanosecond, for what is too small to be announced.
	fastestAllocation = 8
	// pendingSize is what a timer or an operation takes in the loop.
	pendingSize = 256

	heapAllocated = "/gc/heap/allocs:bytes"
)

// A quota measures what its runtime keeps alive, but only when that could be too much. What the runtime
// has allocated since the last measurement is bounded by what the process has, and by how long it has run.
type quota struct {
	*session
	vm    *goja.Runtime
	limit int64

	// live was measured when the process had allocated processMark bytes.
	live, processMark int64
	// announced is the sum of large allocations since then, and ran the time before entered.
	announced int64
	ran       time.Duration
	entered   time.Time
	// cpuMark is the processor time that had been used then, if that is metered.
	cpuMark time.Duration
}

func (s *session) limitQuota(vm *goja.Runtime, limit int64) {
	q := &quota{session: s, vm: vm, limit: limit, processMark: readMetric(heapAllocated)}
	vm.PrepareMeasuring()
	vm.Watch(quotaInterval, q.checkRunning)
	s.meters, s.allocationChecks = append(s.meters, q), append(s.allocationChecks, q.allow)
}

func (q *quota) enter() { q.entered = time.Now() }

func (q *quota) leave() {
	q.checkRunning()
	q.entered = time.Time{}
}

// allow measures before the allocation, which the next check will then find if it is kept.
func (q *quota) allow(wanted int64) error {
	if wanted > q.threshold() {
		q.exceeded()
		return ErrMemoryQuota
	}
	q.checkRunning()
	q.announced += wanted
	return nil
}

// threshold is above the limit, or a runtime that is close to that would be measured all the time.
func (q *quota) threshold() int64 { return q.limit + q.limit/8 }

func (q *quota) checkRunning() {
	if !q.entered.IsZero() {
		now := time.Now()
		q.ran, q.entered = q.ran+now.Sub(q.entered), now
	}
	room := q.threshold() - q.live - q.loop.BufferedBytes()
	if !q.couldHaveFilled(room) || q.context.Err() != nil {
		return
	}
	allocated := readMetric(heapAllocated)
	if allocated-q.processMark <= room {
		return
	}
	if q.cpu != nil {
		// On a busy machine most of that time was spent waiting, and needless walks would make it busier.
		if q.ran = min(q.ran, q.cpu.spent()-q.cpuMark+threadTimeStep); !q.couldHaveFilled(room) {
			return
		}
	}
	// A runtime cannot hold more than the whole heap does.
	if q.live = readMetric(heapInUse); q.live > q.limit/2 {
		q.live = q.liveBytes(q.vm, q.limit)
	}
	if q.processMark, q.announced, q.ran = allocated, 0, 0; !q.entered.IsZero() {
		q.entered = time.Now()
	}
	if q.cpu != nil {
		q.cpuMark = q.cpu.spent()
	}
	if q.live > q.limit {
		q.exceeded()
	}
	q.live -= q.loop.BufferedBytes()
}

func (q *quota) couldHaveFilled(room int64) bool {
	return q.announced+int64(q.ran)*fastestAllocation > room
}

func (q *quota) exceeded() {
	q.halt(q.vm, fmt.Errorf("%w (%s)", ErrMemoryQuota, humanize.IBytes(uint64(q.limit))))
}

func (s *session) liveBytes(vm *goja.Runtime, limit int64) int64 {
	usage := s.loop.Usage()
	return usage.BufferedBytes + int64(usage.Timers+usage.Operations)*pendingSize + vm.LiveBytes(limit, func(yield func(goja.Value) bool) {
		for module := range builtin.Loaded(vm) {
			if !yield(module) {
				return
			}
		}
		s.loop.Held(yield)
	})
}
