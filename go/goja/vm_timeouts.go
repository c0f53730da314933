package goja

import (
	"container/heap"
	gocontext "context"
	"math"
	"time"
)

const waitForever = time.Duration(math.MaxInt64)

// OrderTimeouts keeps scripts from seeing how fast they run through Atomics.waitAsync. Its timeouts
// then take effect only within AwaitJobs and AwaitTimeout, one at a time and when no job is left,
// in the order they would have if scripts took no time. Call it before running any code.
func (r *Runtime) OrderTimeouts() {
	r.agent().ordersTimeouts = true
}

// A timeout is a job that is due at a time.
type timeout struct {
	due      time.Duration // on the clock of its timeoutQueue
	sequence int
	job      func() // nil once it is cancelled
}

// timeoutQueue is a heap, with a clock that moves only from one timeout to the next.
type timeoutQueue struct {
	pending []*timeout
	now     time.Duration
}

func (q *timeoutQueue) Len() int      { return len(q.pending) }
func (q *timeoutQueue) Swap(i, j int) { q.pending[i], q.pending[j] = q.pending[j], q.pending[i] }
func (q *timeoutQueue) Push(t any)    { q.pending = append(q.pending, t.(*timeout)) }

func (q *timeoutQueue) Less(i, j int) bool {
	a, b := q.pending[i], q.pending[j]
	return a.due < b.due || a.due == b.due && a.sequence < b.sequence
}

func (q *timeoutQueue) Pop() any {
	last := q.pending[len(q.pending)-1]
	q.pending = q.pending[:len(q.pending)-1]
	return last
}

// first returns the timeout that is due next, if there is one.
func (q *timeoutQueue) first() *timeout {
	for ; len(q.pending) > 0; heap.Pop(q) {
		if q.pending[0].job != nil {
			return q.pending[0]
		}
	}
	return nil
}

// after has the agent run job once delay has passed. The agent's goroutine may cancel that.
func (a *agentState) after(delay time.Duration, job func()) (cancel func()) {
	if delay == waitForever {
		return func() {}
	}
	a.timeoutsSet++
	t := &timeout{}
	stopTimer := func() {}
	cancel = func() {
		if t.job != nil {
			t.job = nil
			a.timeoutsEnded++
		}
		stopTimer()
	}
	t.job = func() {
		cancel()
		job()
	}
	if q := &a.timeouts; a.ordersTimeouts {
		t.due, t.sequence = q.now+min(delay, waitForever-q.now), a.timeoutsSet
		heap.Push(q, t)
	} else {
		remote, forget := a.expect(t.fire)
		timer := time.AfterFunc(delay, remote.post)
		stopTimer = func() {
			timer.Stop()
			forget()
		}
	}
	return cancel
}

func (t *timeout) fire() {
	if t.job != nil {
		t.job()
	}
}

// advanceTimeouts lets at most the given time pass for ordered timeouts, and posts one that is then due.
func (a *agentState) advanceTimeouts(passed time.Duration) {
	if t := a.timeouts.first(); t != nil {
		if a.timeouts.now = min(a.timeouts.now+passed, t.due); a.timeouts.now == t.due {
			a.inbox.post(t.fire)
		}
	}
}

// nextWake is how long AwaitJobs may sleep.
func (a *agentState) nextWake() time.Duration {
	if t := a.timeouts.first(); t != nil {
		return min(t.due-a.timeouts.now, interruptPollInterval)
	}
	return interruptPollInterval
}

// AwaitTimeout is one turn of AwaitJobs, for a host that has no other agents: it waits until the next
// timeout of Atomics.waitAsync and runs the jobs that follow. It reports whether there was one to wait for.
func (r *Runtime) AwaitTimeout(ctx gocontext.Context) (bool, error) {
	a := r.agent()
	ended, waiting := a.timeoutsEnded, a.timeoutsSet > a.timeoutsEnded
	return waiting, r.awaitJobsWhile(ctx, func() bool { return waiting && a.timeoutsEnded == ended })
}
