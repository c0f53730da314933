// Package loop is a runtime's event loop, and its one door to the outside.
//
// Every contact with the outside is an [Op]. Permission, cancellation, accounting and the journal
// are applied to it here and nowhere else, so an API that is built on operations is confined and
// can be replayed without further work.
//
// Post may be called from any goroutine. Everything else belongs to the one that runs the runtime.
package loop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/dop251/goja"
)

var (
	// ErrUnsettled is what Await returns when nothing is left that could settle the promise.
	ErrUnsettled = errors.New("the promise cannot settle, since nothing is pending")
	// ErrOutsideDoor is what Post returns in a run that has a journal.
	ErrOutsideDoor = errors.New("work cannot be posted to a run that is recorded or replayed: make it the result of an async function")

	errRunning = errors.New("the loop is already running")
)

// A Loop runs the tasks of one runtime.
type Loop struct {
	// Hooks let built-ins see errors and the end of the run.
	Hooks Hooks

	vm      *goja.Runtime
	context context.Context
	config  *Config
	limits  Limits
	mode    Mode
	outside

	lastID uint64
	// awaited counts what keeps the loop alive, and operations those in flight.
	awaited, operations int
	running             bool
	// failure is the error that nothing handled in the present task.
	failure error

	clock
	timers     timerQueue
	immediates []*Pending
	ticks      []tick
	rejections rejections
	// recorded holds what a replay has started, by number.
	recorded map[uint64]*Pending
	// holding has what each Pending holds, and is nil unless that is measured.
	holding map[*Pending]goja.Value
	// resumedAt is the last number that was given before the run went live again.
	resumedAt uint64

	asyncContext  goja.Value
	tracksContext bool

	inbox inbox
}

// inbox receives from other goroutines.
type inbox struct {
	mu      sync.Mutex
	arrived []*Pending
	wake    chan struct{}
}

func (in *inbox) put(p *Pending) {
	in.mu.Lock()
	in.arrived = append(in.arrived, p)
	in.mu.Unlock()
	select {
	case in.wake <- struct{}{}:
	default:
	}
}

// take moves what has arrived to the end of ready.
func (in *inbox) take(ready []*Pending) []*Pending {
	in.mu.Lock()
	defer in.mu.Unlock()
	ready = append(ready, in.arrived...)
	clear(in.arrived)
	in.arrived = in.arrived[:0]
	return ready
}

// putBack returns tasks to the front, when a run ends before them.
func (in *inbox) putBack(rest []*Pending) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.arrived = append(rest, in.arrived...)
}

func (in *inbox) isEmpty() bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	return len(in.arrived) == 0
}

type attachment struct{ loop *Loop }

var nothingGranted Config

// New gives a runtime its loop, which stops when ctx ends. Embedders get one from plover.New.
// With a nil config, the loop leaves the runtime's tracker of rejections to the host.
func New(ctx context.Context, vm *goja.Runtime, config *Config, mode Mode) (*Loop, error) {
	l := &Loop{vm: vm, context: ctx, config: config, mode: mode}
	if config == nil {
		l.config = &nothingGranted
	} else {
		vm.SetPromiseRejectionTracker(l.TrackRejection)
	}
	if err := errors.Join(l.config.validate(), l.grant()); err != nil {
		return nil, err
	}
	l.limits = l.config.Limits.withDefaults()
	l.inbox.wake = make(chan struct{}, 1)
	if mode.Journal != nil {
		l.recorded, mode.Journal.OnLive = map[uint64]*Pending{}, l.goLive
	}
	if mode.Measured {
		l.holding = map[*Pending]goja.Value{}
	}
	if config != nil && mode.Journal == nil && !mode.Deterministic {
		l.origin = time.Now()
	}
	l.Share(vm)
	return l, nil
}

// Share makes this the loop of another realm of its runtime.
func (l *Loop) Share(realm *goja.Runtime) { goja.StateOf[attachment](realm).loop = l }

// Of returns the loop of a runtime from plover.New, and nil for any other.
func Of(vm *goja.Runtime) *Loop { return goja.StateOf[attachment](vm).loop }

// Config returns what the host has given.
func (l *Loop) Config() *Config { return l.config }

// Context returns a context that ends when the runtime stops.
func (l *Loop) Context() context.Context { return l.context }

// Post has the loop call task on a later turn, where it may use the runtime and throw.
// It may be called from any goroutine. A loop that is not running keeps the task until it is.
func (l *Loop) Post(task func()) error {
	if l.mode.Journal != nil {
		return ErrOutsideDoor
	}
	if l.context.Err() != nil {
		return context.Cause(l.context)
	}
	l.inbox.put(&Pending{loop: l, run: task})
	return nil
}

// KeepAlive makes Run wait for posted work, until release is called. That may be from any goroutine.
func (l *Loop) KeepAlive() (release func()) {
	p := l.newPending(func() {})
	p.id, l.lastID = 0, l.lastID-1 // it is the host's, so a replay need not have it
	return sync.OnceFunc(func() { l.inbox.put(p) })
}

// Run runs tasks until nothing is pending. It returns early with an error that nothing handled, with
// the runtime's stop, or with the cause of ctx, which also interrupts a script. Unless the runtime
// has stopped, it may be called again.
func (l *Loop) Run(ctx context.Context) error {
	return l.RunUntil(ctx, func() bool { return false })
}

// Await runs tasks until a promise settles, and gives its value, or its reason as a *goja.Exception.
// Any other value is returned as it is.
func (l *Loop) Await(ctx context.Context, v goja.Value) (goja.Value, error) {
	promise := promiseOf(v)
	if promise == nil {
		return v, nil
	}
	defer func(outer *goja.Promise) { l.rejections.awaited = outer }(l.rejections.awaited)
	l.rejections.awaited = promise
	if err := l.RunUntil(ctx, func() bool { return promise.State() != goja.PromiseStatePending }); err != nil {
		return nil, err
	}
	switch promise.State() {
	case goja.PromiseStatePending:
		return nil, ErrUnsettled
	case goja.PromiseStateRejected:
		return nil, l.exception(promise.Result())
	}
	return promise.Result(), nil
}

// AwaitModule calls run, which runs a module, again and again between tasks, for as long as it gives goja.ErrModulePending.
func (l *Loop) AwaitModule(ctx context.Context, run func() error) error {
	err := Guard(ctx, l.vm, run)
	if err != goja.ErrModulePending {
		return err
	}
	stopped := l.RunUntil(ctx, func() bool {
		if err == goja.ErrModulePending {
			err = run()
		}
		return err != goja.ErrModulePending
	})
	return cmp.Or(stopped, err)
}

// RunUntil is Run that also returns once done, which is asked between tasks, is true.
func (l *Loop) RunUntil(ctx context.Context, done func() bool) error {
	if l.running {
		return errRunning
	}
	l.running = true
	defer func() { l.running = false }()
	return Guard(ctx, l.vm, func() error {
		for idle := false; ; {
			if err := l.Turn(func() {}); err != nil || done() {
				return err
			}
			for l.isAlive() && !done() {
				if err := l.step(ctx, done); err != nil {
					return err
				}
				idle = false
			}
			if done() {
				return nil
			}
			if waited, err := l.vm.AwaitTimeout(ctx); err != nil {
				return err
			} else if waited {
				continue
			}
			if idle || l.Hooks.Idle == nil {
				return nil
			}
			if err := l.Turn(l.Hooks.Idle); err != nil {
				return err
			}
			idle = true
		}
	})
}

func (l *Loop) isAlive() bool { return l.awaited > 0 || l.mode.Journal == nil && !l.inbox.isEmpty() }

// step runs one turn: the timers that are due, the operations that have finished, and the immediates.
// If it is a replay's, it runs what the journal has next.
func (l *Loop) step(ctx context.Context, done func() bool) error {
	if !l.stepped {
		l.stepped, l.firstStep = true, l.elapsed()
	}
	if l.mode.Journal != nil {
		if replayed, err := l.replayStep(); replayed || err != nil {
			return err
		}
		// A replay has no turns, and ends as soon as nothing is awaited. So must its recording.
		asked := done
		done = func() bool { return l.awaited == 0 || asked() }
	}
	if err := l.runTimers(done); err != nil || done() {
		return err
	}
	if err := l.wait(ctx); err != nil {
		return err
	}
	if rest, err := l.runEach(l.inbox.take(nil), done); err != nil || len(rest) > 0 {
		l.inbox.putBack(rest)
		return err
	}
	immediates := l.immediates
	l.immediates = nil
	rest, err := l.runEach(immediates, done)
	if len(rest) > 0 {
		l.immediates = append(rest, l.immediates...)
	}
	return err
}

func (l *Loop) runEach(tasks []*Pending, done func() bool) (rest []*Pending, err error) {
	for i, p := range tasks {
		if done() {
			return tasks[i:], nil
		}
		if tasks[i] = nil; p.state == cancelled {
			l.discard(p)
		} else if err := l.deliver(p); err != nil {
			return tasks[i+1:], err
		}
	}
	return nil, nil
}

// wait returns when there is something to do.
func (l *Loop) wait(ctx context.Context) error {
	if len(l.immediates) > 0 || l.awaited == 0 || !l.inbox.isEmpty() {
		l.passVirtualTime(l.virtual + turnTime)
		return nil
	}
	var alarm <-chan time.Time
	var due time.Duration
	if first := l.timers.first(); first != nil {
		due = first.due
		delay := due - l.elapsed()
		// Virtual time cannot skip past an operation, which would then always miss its deadline.
		if delay <= 0 || l.mode.Deterministic && l.operations == 0 {
			l.passVirtualTime(due)
			return nil
		}
		alarm = l.alarmAfter(delay)
		defer l.alarm.Stop()
	}
	defer func(since time.Duration) { l.waited += l.elapsed() - since }(l.elapsed())
	select {
	case <-l.inbox.wake:
	case <-alarm:
		l.passVirtualTime(due)
	case <-l.vm.JobArrived():
		return l.Turn(func() {})
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-l.context.Done():
		return l.stop(context.Cause(l.context))
	}
	return nil
}

// stop stops the runtime, and returns the error that its scripts now end with.
func (l *Loop) stop(cause error) error {
	l.mode.Stop(cause)
	return l.vm.Enter(func() {})
}

// abort is stop from within a script.
func (l *Loop) abort(cause error) {
	l.mode.Stop(cause)
	l.vm.CheckInterrupt()
}

// An ExitError is the cause of a stop that the script asked for.
type ExitError struct{ Status int }

func (e *ExitError) Error() string { return fmt.Sprintf("the script exited with status %d", e.Status) }

// Exit ends the script at once, and stops the runtime.
func (l *Loop) Exit(status int) { l.abort(&ExitError{status}) }

// Guard calls run, and interrupts the runtime if ctx ends meanwhile. The runtime stays usable.
func Guard(ctx context.Context, vm *goja.Runtime, run func() error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	interrupted := make(chan struct{})
	disarm := context.AfterFunc(ctx, func() {
		vm.Interrupt(context.Cause(ctx))
		close(interrupted)
	})
	defer func() {
		if !disarm() {
			<-interrupted
			vm.ClearInterrupt()
		}
	}()
	return run()
}
