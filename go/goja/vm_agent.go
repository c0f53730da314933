package goja

import (
	gocontext "context"
	"sync"
	"sync/atomic"
	"time"
	"weak"
)

// interruptPollInterval is how often a blocked agent looks for an interrupt.
const interruptPollInterval = 10 * time.Millisecond

// agentState is the part of https://tc39.es/ecma262/#sec-agents that built-ins keep.
// All realms of an agent share one.
type agentState struct {
	cannotBlock bool
	// sharedAccesses counts those of Atomics, round and round.
	sharedAccesses  uint8
	allocationCheck func(bytes int64) error

	watches []*watch
	reading reading
	zone    dateZone

	hidesCollection bool
	keptAlive       map[Value]struct{}

	// expected counts the jobs that are promised to arrive, and that a host should wait for.
	expected int
	inbox    *inbox
	// awaited holds what timers and other agents refer to only weakly, so that they keep no runtime alive.
	awaited map[*func()]struct{}

	timeoutsSet, timeoutsEnded int
	ordersTimeouts             bool
	timeouts                   timeoutQueue
}

// inbox receives jobs from other goroutines.
type inbox struct {
	filled atomic.Bool
	ready  chan struct{}

	mu   sync.Mutex
	jobs []func()
}

func (r *Runtime) agent() *agentState {
	if r.agentState == nil {
		r.agentState = &agentState{inbox: &inbox{ready: make(chan struct{}, 1)}}
	}
	return r.agentState
}

// A remoteJob lets another goroutine post a job without keeping its runtime alive.
type remoteJob struct {
	inbox weak.Pointer[inbox]
	job   weak.Pointer[func()]
}

// expect returns a handle that works until the agent calls forget, or is collected.
func (a *agentState) expect(job func()) (remote remoteJob, forget func()) {
	if a.awaited == nil {
		a.awaited = map[*func()]struct{}{}
	}
	a.awaited[&job] = struct{}{}
	return remoteJob{weak.Make(a.inbox), weak.Make(&job)}, func() { delete(a.awaited, &job) }
}

func (j remoteJob) post() {
	if in, job := j.inbox.Value(), j.job.Value(); in != nil && job != nil {
		in.post(*job)
	}
}

// post may be called from any goroutine.
func (in *inbox) post(job func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.jobs = append(in.jobs, job)
	in.filled.Store(true)
	select {
	case in.ready <- struct{}{}:
	default:
	}
}

func (in *inbox) take() (jobs []func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	jobs, in.jobs = in.jobs, nil
	in.filled.Store(false)
	select {
	case <-in.ready:
	default:
	}
	return jobs
}

// admitArrivedJobs moves the jobs that other goroutines have posted to the job queue.
// A posted job only enqueues work, so that an interrupt cannot lose the rest.
func (r *Runtime) admitArrivedJobs() {
	if a := r.agentState; a != nil && a.inbox.filled.Load() {
		for _, job := range a.inbox.take() {
			job()
		}
	}
}

// SetCanBlock says whether Atomics.wait may block the runtime's goroutine, as it may by default.
// If not, Atomics.wait throws a TypeError, as on a browser's main thread.
func (r *Runtime) SetCanBlock(canBlock bool) {
	r.agent().cannotBlock = !canBlock
}

// ExpectsJobs reports whether a promise from Atomics.waitAsync is still waiting.
func (r *Runtime) ExpectsJobs() bool {
	return r.agent().expected > 0
}

// JobArrived returns a channel that receives when another goroutine has a job for the runtime:
// the end of an Atomics.waitAsync, or a FinalizationRegistry's cleanup. An event loop selects on
// it and then calls RunArrivedJobs. Such jobs also run whenever a call into the runtime returns.
func (r *Runtime) JobArrived() <-chan struct{} {
	return r.agent().inbox.ready
}

// RunArrivedJobs runs the jobs that have arrived from other goroutines, and the promise jobs that
// follow from them, without waiting. Call it from the runtime's goroutine while no script runs.
// The error is an uncatchable one, such as *InterruptedError.
func (r *Runtime) RunArrivedJobs() error {
	return r.runWrapped(r.vm.checkInterrupt)
}

// AwaitJobs runs jobs as they arrive until the runtime expects no more, ctx ends or the runtime is
// interrupted. It is the event loop of a host that has no other.
func (r *Runtime) AwaitJobs(ctx gocontext.Context) error {
	return r.awaitJobsWhile(ctx, r.ExpectsJobs)
}

func (r *Runtime) awaitJobsWhile(ctx gocontext.Context, waiting func() bool) error {
	for a := r.agent(); ; {
		if err := r.RunArrivedJobs(); err != nil || !waiting() {
			return err
		}
		sleep := a.nextWake()
		select {
		case <-r.JobArrived():
		case <-time.After(sleep):
			a.advanceTimeouts(sleep)
		case <-ctx.Done():
			return gocontext.Cause(ctx)
		}
	}
}

// clearKeptObjects implements https://tc39.es/ecma262/#sec-clear-kept-objects.
func (r *Runtime) clearKeptObjects() {
	if r.agentState != nil {
		r.agentState.keptAlive = nil
	}
}
