package loop

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/plover-js/plover/go/internal/journal"
)

const (
	// turnTime is how much virtual time a busy turn takes, so that polling for a timer ends.
	turnTime = 10 * time.Microsecond
	// longestDelay keeps sums of times from overflowing.
	longestDelay = 100 * 365 * 24 * time.Hour
)

type clock struct {
	// started is when the loop's real time began, and virtual is its virtual time.
	started time.Time
	virtual time.Duration
	alarm   *time.Timer
	// waitingTimers counts timers and immediates.
	waitingTimers int

	// The loop took its first step at firstStep, and has been idle for waited since.
	stepped           bool
	firstStep, waited time.Duration

	// A script's monotonic clock reads from origin, and last read latest.
	origin time.Time
	latest time.Duration
}

// elapsed is the time by which timers are ordered. Scripts never see it.
func (l *Loop) elapsed() time.Duration {
	if l.mode.Deterministic {
		return l.virtual
	}
	if l.started.IsZero() {
		l.started = time.Now()
	}
	return time.Since(l.started)
}

func (l *Loop) passVirtualTime(to time.Duration) {
	if l.mode.Deterministic {
		l.virtual = max(l.virtual, to)
	}
}

// VirtualTime is how long a deterministic run has waited for timers.
func (l *Loop) VirtualTime() time.Duration { return l.virtual }

func (l *Loop) alarmAfter(delay time.Duration) <-chan time.Time {
	if l.alarm == nil {
		l.alarm = time.NewTimer(delay)
	} else {
		l.alarm.Reset(delay)
	}
	return l.alarm.C
}

// Now returns the time since Origin. It follows the runtime's clock, but never goes back.
func (l *Loop) Now() time.Duration {
	now := l.vm.Now()
	if l.mode.Journal.ReplaysVersion1() {
		now = now.Truncate(time.Millisecond) // the console of that release timed by Date.now
	}
	if l.origin.IsZero() {
		l.origin = now
	}
	l.latest = max(l.latest, now.Sub(l.origin))
	return l.latest
}

// LoopTimes returns how long ago the loop took its first step, and how much of that it was idle.
// It is for an operation that completes at once.
func (c *Call) LoopTimes() (sinceStart, idle time.Duration, started bool) {
	l := c.loop
	return l.elapsed() - l.firstStep, l.waited, l.stepped
}

// Origin returns when the runtime was made or, in a run that must be repeatable, when it first asked for Now.
func (l *Loop) Origin() time.Time {
	if l.origin.IsZero() {
		l.Now()
	}
	return l.origin
}

func (l *Loop) newTimer(f func()) *Pending {
	if l.waitingTimers >= l.limits.Timers {
		panic(l.vm.NewRangeError("Too many timers: the limit is %d", l.limits.Timers))
	}
	l.waitingTimers++
	p := l.newPending(f)
	p.isTimer = true
	return p
}

// SetTimer has f called on a turn that is at least delay from now. It throws if too many timers wait.
func (l *Loop) SetTimer(delay time.Duration, f func()) *Pending {
	delay = min(max(delay, 0), longestDelay)
	p := l.newTimer(f)
	p.due = l.elapsed() + delay
	if l.mode.Journal != nil {
		call := journal.Call{Function: journal.Timer, Arguments: []json.RawMessage{journal.Marshal(delay.String())}}
		if due, live := l.noteStart(p, call, time.Now().Add(delay).UTC(), nil); !live {
			p.resume = func() {
				if !l.mode.Deterministic {
					p.due = l.elapsed() + time.Until(due)
				}
				l.timers.add(p, -time.Duration(p.id)) // no other timer is in step with it
			}
			return p
		}
	}
	l.timers.add(p, delay)
	return p
}

// SetImmediate has f called at the end of this turn, or of the next if the immediates are already running.
func (l *Loop) SetImmediate(f func()) *Pending {
	p := l.newTimer(f)
	if l.mode.Journal != nil {
		if _, live := l.noteStart(p, journal.Call{Function: journal.Immediate}, time.Time{}, nil); !live {
			p.resume = func() { l.immediates = append(l.immediates, p) }
			return p
		}
	}
	if len(l.immediates) > 2*l.waitingTimers+1<<10 { // or cancelling would be a way round the limit
		l.immediates = slices.DeleteFunc(l.immediates, func(p *Pending) bool { return p.state == cancelled })
	}
	l.immediates = append(l.immediates, p)
	return p
}

func (l *Loop) removeTimer(p *Pending) {
	if l.waitingTimers--; p.line != nil {
		l.timers.remove(p)
	}
}

// runTimers leaves those that its callbacks set to the next turn.
func (l *Loop) runTimers(done func() bool) error {
	if l.timers.first() == nil {
		return nil
	}
	for now, last := l.elapsed(), l.lastID; !done(); {
		first := l.timers.first()
		if first == nil || first.due > now || first.id > last {
			break
		}
		if err := l.deliver(first); err != nil {
			return err
		}
	}
	return nil
}
