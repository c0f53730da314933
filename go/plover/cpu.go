package plover

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/dop251/goja"
)

// ErrCPUTime is the cause of a stop by Options.CPUTime.
var ErrCPUTime = errors.New("CPU time limit reached")

// cpuPoll is how often a runtime is looked at once it could be over its limit.
const cpuPoll = 5 * time.Millisecond

// A cpuMeter keeps a running script on one thread and reads that thread's clock, so neither waiting
// nor a busy neighbour counts.
type cpuMeter struct {
	vm       *goja.Runtime
	limit    time.Duration
	exceeded func()

	used atomic.Int64
	// read is the thread's clock when used was last brought up to date.
	read time.Duration

	// The alarm rings when the limit could have been reached, and is left off while the runtime is idle.
	alarm            *time.Timer
	running, watched atomic.Bool
}

func (s *session) limitCPU(vm *goja.Runtime, limit time.Duration) {
	m := &cpuMeter{vm: vm, limit: limit, exceeded: func() { s.halt(vm, fmt.Errorf("%w (%v)", ErrCPUTime, limit)) }}
	m.alarm = time.AfterFunc(time.Hour, m.ring)
	m.alarm.Stop()
	context.AfterFunc(s.context, func() { m.alarm.Stop() })
	s.meters = append(s.meters, m)
	s.cpu = m
}

func (m *cpuMeter) enter() {
	runtime.LockOSThread()
	m.read = threadTime()
	m.running.Store(true)
	if left := m.limit - time.Duration(m.used.Load()); left > 0 && !m.watched.Swap(true) {
		m.alarm.Reset(left)
	}
}

func (m *cpuMeter) leave() {
	m.charge()
	m.running.Store(false)
	runtime.UnlockOSThread()
}

// spent includes the call that is under way. Only the runtime's own goroutine may ask.
func (m *cpuMeter) spent() time.Duration {
	used := time.Duration(m.used.Load())
	if m.running.Load() {
		used += threadTime() - m.read
	}
	return used
}

// charge returns what is left of the limit.
func (m *cpuMeter) charge() time.Duration {
	now := threadTime()
	left := m.limit - time.Duration(m.used.Add(int64(now-m.read)))
	if m.read = now; left <= 0 {
		m.exceeded()
	}
	return left
}

func (m *cpuMeter) ring() {
	if m.watched.Store(false); !m.running.Load() || m.watched.Swap(true) {
		return
	}
	m.alarm.Reset(cpuPoll) // in case another request takes this one's place
	m.vm.RequestCheckpoint(func() {
		if m.running.Load() {
			m.alarm.Reset(max(m.charge(), 0))
		}
	})
}
