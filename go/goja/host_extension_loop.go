package goja

// What an event loop needs of the engine.

// Enter calls f as the runtime calls a native function, so that f may throw and be interrupted.
// Unless a script is already running, the promise jobs run next.
func (r *Runtime) Enter(f func()) error {
	return r.runWrapped(func() {
		r.vm.checkInterrupt()
		f()
	})
}

// EnqueueJob adds a job to the queue of promise jobs. The job must not throw. LiveBytes counts what it holds, which may be nil.
func (r *Runtime) EnqueueJob(job func(), holds Value) {
	r.vm.enqueue(r.newReaction(jobFunc(job)), holds, false)
}

// A Settlement is the host's call of a function that NewPromise returned, made while no script runs.
type Settlement struct {
	// Promise counts the promises that NewPromise has made since SetSettlementHook, from 1.
	Promise  uint64
	Rejected bool
	Value    Value
	// Apply settles the promise, and runs the jobs that follow.
	Apply func() error
}

// hostHooks are the host's views of how control enters a runtime.
type hostHooks struct {
	settle   func(Settlement) error
	promises uint64
}

// SetSettlementHook has each Settlement go to hook, which decides when to apply it. A host that
// records or replays a run needs this, since the order of settlements decides what a script does.
func (r *Runtime) SetSettlementHook(hook func(Settlement) error) {
	StateOf[hostHooks](r).settle = hook
}

// NewPromise returns a pending promise and the functions that resolve and reject it. Call those only
// from the goroutine that runs the runtime, as an event loop arranges. Unless a script is running,
// they run the promise jobs, and return an error that scripts cannot catch, such as *InterruptedError.
//
//goja:replace
func (r *Runtime) NewPromise() (promise *Promise, resolve, reject func(reason any) error) {
	promise = r.newPromise(r.getPromisePrototype())
	resolveFunction, rejectFunction := promise.createResolvingFunctions()
	resolve, reject = r.wrapPromiseReaction(resolveFunction), r.wrapPromiseReaction(rejectFunction)
	hooks := StateOf[hostHooks](r)
	if hooks.settle == nil {
		return promise, resolve, reject
	}
	hooks.promises++
	number := hooks.promises
	hooked := func(settle func(any) error, rejected bool) func(any) error {
		return func(reason any) error {
			if r.vm.entered || len(r.vm.callStack) > 0 {
				return settle(reason)
			}
			v := r.ToValue(reason)
			return hooks.settle(Settlement{number, rejected, v, func() error { return settle(v) }})
		}
	}
	return promise, hooked(resolve, false), hooked(reject, true)
}

// FieldNameMapper returns what SetFieldNameMapper was given.
func (r *Runtime) FieldNameMapper() FieldNameMapper { return r.fieldNameMapper }
