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
	draining         bool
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

// leave runs the job queue when control is about to return to the host.
//
//goja:replace
func (r *Runtime) leave() {
	vm, queue := r.vm, &r.vm.jobs
	if queue.draining { // a job that is a Go function has called back in
		return
	}
	if r.admitArrivedJobs(); len(queue.waiting) > 0 {
		r.drainJobs()
	}
	r.clearKeptObjects()
	vm.stopProfiling()
	vm.clearStack()
}

func (r *Runtime) drainJobs() {
	const keptJobs = 1 << 8
	vm, queue := r.vm, &r.vm.jobs
	queue.draining = true
	defer func() { queue.draining, vm.resumed = false, nil }()
	for ; len(queue.waiting) > 0; r.admitArrivedJobs() {
		queue.running, queue.waiting = queue.waiting, queue.running[:0]
		for i, job := range queue.running {
			queue.running[i].reaction, queue.running[i].value = reaction{}, nil
			vm.checkInterrupt()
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
		queue.waiting, queue.running = nil, nil
	}
}

// leaveAbrupt drops the job queue when an uncatchable error is about to return to the host.
//
//goja:replace
func (r *Runtime) leaveAbrupt() {
	if r.vm.jobs.draining {
		return
	}
	r.vm.jobs, r.vm.nativeDepth = jobQueue{}, 0
	r.vm.stopProfiling()
	r.vm.clearStack()
	r.ClearInterrupt()
}
