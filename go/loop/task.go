package loop

import (
	"time"

	"github.com/dop251/goja"
)

// Hooks are called within a turn. One that returns true has handled the error, which otherwise ends Run.
type Hooks struct {
	Uncaught           func(thrown goja.Value) bool
	UnhandledRejection func(promise *goja.Promise) bool
	// RejectionHandled is told of a promise that gains a handler after it was reported.
	RejectionHandled func(promise *goja.Promise)
	// Idle is called when nothing is pending, and may start more.
	Idle func()
	// Finish is called by Loop.Finish, and gives the exit status.
	Finish func(failed bool) int
}

type pendingState uint8

const (
	waiting pendingState = iota
	delivered
	cancelled
)

// Pending is a timer, an immediate or an operation whose callback has not been called yet.
type Pending struct {
	loop         *Loop
	id           uint64
	run          func()
	asyncContext goja.Value
	state        pendingState
	ref          bool

	// A timer stands in a line, and an immediate does not.
	isTimer        bool
	line           *timerLine
	previous, next *Pending
	due            time.Duration

	// call is an operation's.
	call *Call

	// resume carries on in earnest with what a replay started.
	resume func()
}

func (l *Loop) newPending(run func()) *Pending {
	l.lastID++
	l.awaited++
	return &Pending{loop: l, id: l.lastID, run: run, asyncContext: l.asyncContext, ref: true}
}

// SetRef says whether the loop waits for p, as it does at first.
func (p *Pending) SetRef(keepsAlive bool) {
	switch {
	case p.state != waiting, p.ref == keepsAlive:
		return
	case keepsAlive:
		p.loop.awaited++
	default:
		p.loop.awaited--
	}
	p.ref = keepsAlive
}

// Hold tells the loop of the script's value that p's callback keeps alive, for a quota to count. It returns p.
func (p *Pending) Hold(v goja.Value) *Pending {
	if p.loop.holding != nil {
		p.loop.holding[p] = v
	}
	return p
}

// Held yields the values that wait in the loop, if its Mode is Measured.
func (l *Loop) Held(yield func(goja.Value) bool) {
	for p, v := range l.holding {
		if !yield(v) || !yield(p.asyncContext) {
			return
		}
	}
	for _, t := range l.ticks {
		if !yield(t.holds) || !yield(t.asyncContext) {
			return
		}
	}
	for promise := range l.rejections.unhandled {
		if !yield(promise.Result()) {
			return
		}
	}
	yield(l.asyncContext)
}

// Cancel ends the work. Its callback is never called.
func (p *Pending) Cancel() {
	if p.state != waiting {
		return
	}
	p.end(cancelled)
	p.run, p.asyncContext = nil, nil
	if p.call != nil && p.call.cancel != nil {
		p.call.cancel()
	}
	if journal := p.loop.mode.Journal; journal != nil {
		journal.Forget(p.id)
	}
}

func (p *Pending) end(state pendingState) {
	l := p.loop
	p.SetRef(false)
	p.state, p.resume = state, nil
	if len(l.recorded)+len(l.holding) > 0 {
		delete(l.recorded, p.id)
		delete(l.holding, p)
	}
	if p.isTimer {
		l.removeTimer(p)
	} else if p.call != nil {
		l.operations--
	}
}

// discard frees what an operation made after it was cancelled.
func (l *Loop) discard(p *Pending) {
	if p.call != nil {
		p.call.refund()
		p.call.releaseKept()
	}
}

// deliver runs a callback in a live run.
func (l *Loop) deliver(p *Pending) error {
	if l.mode.Journal != nil && p.id != 0 {
		if err := l.mode.Journal.Deliver(p.id); err != nil {
			return l.stop(err)
		}
	}
	return l.runPending(p)
}

func (l *Loop) runPending(p *Pending) error {
	run := p.run
	p.end(delivered)
	if p.call != nil {
		p.call.refund()
	}
	l.asyncContext, p.run, p.asyncContext = p.asyncContext, nil, nil
	return l.Turn(run)
}

type tick struct {
	run                 func()
	holds, asyncContext goja.Value
}

// NextTick has f called when the present callback returns, before any microtask. See Pending.Hold for holds.
func (l *Loop) NextTick(f func(), holds goja.Value) {
	l.ticks = append(l.ticks, tick{f, holds, l.asyncContext})
}

// QueueMicrotask implements https://html.spec.whatwg.org/#queue-a-microtask.
func (l *Loop) QueueMicrotask(f func(), holds goja.Value) {
	l.vm.EnqueueJob(func() { l.protect(f) }, holds)
}

// Turn calls f as a task: f may throw, and the ticks and microtasks that follow run before it returns.
// The error is one that no hook handled, or an interrupt.
func (l *Loop) Turn(f func()) error {
	for {
		err := l.vm.Enter(func() {
			l.protect(f)
			l.runTicks()
		})
		l.asyncContext = nil
		if err != nil {
			if l.ticks = nil; l.failure != nil {
				err, l.failure = l.failure, nil
			}
			return err
		}
		switch {
		case len(l.ticks) > 0:
			f = func() {}
		case l.rejections.any():
			f = l.reportRejections
		default:
			return nil
		}
	}
}

func (l *Loop) runTicks() {
	for len(l.ticks) > 0 {
		batch := l.ticks
		l.ticks = nil
		for i, t := range batch {
			l.vm.CheckInterrupt()
			batch[i], l.asyncContext = tick{}, t.asyncContext
			l.protect(t.run)
		}
		if l.ticks == nil && cap(batch) < 1<<10 {
			l.ticks = batch[:0]
		}
	}
	l.asyncContext = nil
}

func (l *Loop) protect(f func()) {
	if thrown := l.vm.Try(f); thrown != nil {
		l.uncaught(thrown)
	}
}

// ReportUncaught treats a value as one that a task has thrown. It returns only if a hook handles that.
func (l *Loop) ReportUncaught(thrown goja.Value) { l.uncaught(l.exception(thrown)) }

func (l *Loop) uncaught(thrown *goja.Exception) {
	l.offer(thrown, func() bool { return l.Hooks.Uncaught != nil && l.Hooks.Uncaught(thrown.Value()) })
}

// offer ends the task with err, and drops the jobs after it, unless handle returns true.
func (l *Loop) offer(err error, handle func() bool) {
	handled := false
	if thrown := l.vm.Try(func() { handled = handle() }); thrown != nil {
		err = thrown
	}
	if !handled {
		l.failure = err
		l.vm.Interrupt(err)
		l.vm.CheckInterrupt()
	}
}

// exception has the stack of where an error was made, or else the present one.
func (l *Loop) exception(thrown goja.Value) *goja.Exception {
	return l.vm.Try(func() { panic(thrown) })
}

// Finish tells the script that its run is over, as Node's "exit" event does, and gives the exit status.
func (l *Loop) Finish(failed bool) (status int, err error) {
	if failed {
		status = 1
	}
	if l.Hooks.Finish != nil {
		err = l.vm.Enter(func() { status = l.Hooks.Finish(failed) })
	}
	return status, err
}

// AsyncContext returns the value that the loop carries to every callback and promise job, or nil.
func (l *Loop) AsyncContext() goja.Value { return l.asyncContext }

// SetAsyncContext sets that value. From then on the loop is the runtime's AsyncContextTracker.
func (l *Loop) SetAsyncContext(v goja.Value) {
	if l.asyncContext = v; !l.tracksContext {
		l.tracksContext = true
		l.vm.SetAsyncContextTracker((*contextTracker)(l))
	}
}

type contextTracker Loop

func (t *contextTracker) Grab() any     { return t.asyncContext }
func (t *contextTracker) Resumed(v any) { t.asyncContext, _ = v.(goja.Value) }
func (t *contextTracker) Exited()       { t.asyncContext = nil }
