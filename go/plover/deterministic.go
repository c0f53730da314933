package plover

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/internal/journal"
)

// CounterClock returns a clock that starts at 2024-01-01T00:00:00Z and gains a millisecond at each reading.
func CounterClock() goja.Now {
	next := time.Date(2024, time.January, 1, 0, 0, 0, 0, time.UTC)
	return func() time.Time {
		now := next
		next = next.Add(time.Millisecond)
		return now
	}
}

// SeededRandom returns a source that gives the same numbers on every machine.
func SeededRandom() goja.RandSource {
	return rand.New(rand.NewPCG(262, 262)).Float64
}

func (s *session) setSources(vm *goja.Runtime, deterministic bool) {
	if !deterministic && s.journal == nil {
		return
	}
	vm.HideGarbageCollection()
	vm.OrderTimeouts()
	now, random := time.Now, rand.Float64
	if deterministic {
		counter := CounterClock()
		now, random = func() time.Time { return counter().Add(s.loop.VirtualTime()) }, SeededRandom()
	}
	if s.journal != nil {
		now = journaled(s, vm, journal.Clock, now, func(time.Time) bool { return true })
		random = journaled(s, vm, journal.Random, random, func(f float64) bool { return 0 <= f && f < 1 })
	}
	vm.SetTimeSource(now)
	vm.SetRandSource(random)
}

// journaled returns a source whose readings pass through the journal.
func journaled[T any](s *session, vm *goja.Runtime, name string, read func() T, valid func(T) bool) func() T {
	return func() (reading T) {
		if s.inEffect {
			return read()
		}
		outcome := s.loop.Exchange(journal.Call{Function: name}, false, func(error) journal.Outcome {
			return journal.Outcome{Result: marshal(read())}
		})
		if json.Unmarshal(outcome.Result, &reading) != nil || string(outcome.Result) == "null" || !valid(reading) {
			s.abort(vm, s.journal.Invalid(fmt.Errorf("%s cannot give the result %s", name, outcome.Result)))
		}
		return reading
	}
}
