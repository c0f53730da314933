package goja

// A continuation is what waits for a promise.
type continuation interface {
	settled(v Value, rejected bool)
}

type continuationFunc func(v Value, rejected bool)

func (f continuationFunc) settled(v Value, rejected bool) { f(v, rejected) }

type jobFunc func()

func (f jobFunc) settled(Value, bool) { f() }

// reaction is a continuation, with the host's async context if it tracks one.
type reaction struct {
	target  continuation
	tracked *trackedContext
}

type trackedContext struct {
	tracker AsyncContextTracker
	context any
}

type job struct {
	reaction
	value    Value
	rejected bool
}

// jobQueue fills waiting while it empties running, and then swaps the two.
type jobQueue struct {
	waiting, running []job
}

// discard empties the queue, and finishes the async generators that its jobs would have continued.
func (q *jobQueue) discard() {
	for _, job := range append(q.running, q.waiting...) {
		if waiting, ok := job.target.(interface{ abandon() }); ok {
			waiting.abandon()
		}
	}
	*q = jobQueue{}
}

func (r *Runtime) newReaction(target continuation) reaction {
	if tracker := r.vm.r.asyncContextTracker; tracker != nil {
		return reaction{target, &trackedContext{tracker, tracker.Grab()}}
	}
	return reaction{target: target}
}

func (vm *vm) enqueue(reaction reaction, v Value, rejected bool) {
	vm.jobs.waiting = append(vm.jobs.waiting, job{reaction, v, rejected})
}

//goja:replace
func (r *Runtime) enqueuePromiseJob(job func()) {
	r.vm.enqueue(reaction{target: jobFunc(job)}, nil, false)
}

// SetEntryHooks has enter called when the host calls into an idle runtime, and leave when that call and
// its jobs end, however they do. Either may be nil. They must run no script.
func (r *Runtime) SetEntryHooks(enter, leave func()) { r.vm.enterHook, r.vm.leaveHook = enter, leave }

//goja:drop Runtime.leave Runtime.leaveAbrupt

// runWrapped runs f for the host. Unless the host is itself being called by the engine, the job
// queue runs next. An uncatchable error, such as an interrupt, empties the queue instead.
//
//goja:replace
func (r *Runtime) runWrapped(f func()) (err error) {
	vm := r.vm
	outermost, returned := !vm.entered && len(vm.callStack) == 0, false
	vm.entered = vm.entered || outermost
	if outermost && vm.enterHook != nil {
		vm.enterHook()
	}
	defer func() {
		if outermost {
			if vm.leaveHook != nil {
				defer vm.leaveHook()
			}
			vm.entered, vm.resumed, vm.nativeDepth = false, nil, 0
			vm.stopProfiling()
			vm.clearStack()
		}
		if returned {
			return
		}
		x := recover()
		if err = asUncatchableException(x); err == nil && x != nil {
			panic(x)
		}
		if outermost {
			vm.jobs.discard()
			vm.ClearInterrupt()
		}
	}()
	if thrown := vm.try(f); thrown != nil {
		err = thrown
	}
	if outermost {
		if r.admitArrivedJobs(); len(vm.jobs.waiting) > 0 {
			r.drainJobs()
		}
		r.clearKeptObjects()
	}
	returned = true
	return err
}

func (r *Runtime) drainJobs() {
	const keptJobs = 1 << 8
	vm, queue := r.vm, &r.vm.jobs
	for ; len(queue.waiting) > 0; r.admitArrivedJobs() {
		queue.running, queue.waiting = queue.waiting, queue.running[:0]
		for i, job := range queue.running {
			vm.checkInterrupt()
			queue.running[i].reaction, queue.running[i].value = reaction{}, nil
			if job.tracked == nil {
				job.target.settled(job.value, job.rejected)
				continue
			}
			job.tracked.tracker.Resumed(job.tracked.context)
			job.target.settled(job.value, job.rejected)
			job.tracked.tracker.Exited()
		}
	}
	if cap(queue.waiting)+cap(queue.running) > keptJobs {
		*queue = jobQueue{}
	}
}
