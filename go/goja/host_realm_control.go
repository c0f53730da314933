package goja

import (
	"slices"
	"sync/atomic"
	"time"

	"github.com/dop251/goja/parser"
)

// RefuseEval makes eval and the Function constructors of the realm throw an EvalError. Scripts then have to
// be compiled elsewhere, and given to RunProgram or Evaluate.
func (r *Runtime) RefuseEval() {
	r.parserOptions = append(slices.Clip(r.parserOptions), parser.BeforeParsing(func() {
		panic(r.newErrorf(r.getEvalError(), "Code generation from strings disallowed for this context"))
	}))
}

// WithOwnJobs calls f, and then runs the jobs that f has queued and those that follow from them, while
// any that were already waiting stay so. It throws as built-ins do, and then drops f's jobs.
func (r *Runtime) WithOwnJobs(f func()) {
	outer := r.vm.jobs
	r.vm.jobs = jobQueue{}
	defer func() {
		r.vm.jobs.discard()
		r.vm.jobs = outer
	}()
	f()
	r.drainJobs()
}

// timeLimit is the value of the interrupt that ends a call of WithTimeLimit.
type timeLimit struct {
	timer *time.Timer
	over  bool // under the interrupt lock
}

// WithTimeLimit calls f, and reports whether it had to be ended because the time had passed. The code
// that called it carries on, unless the host has interrupted the runtime too. It throws as built-ins do.
func (r *Runtime) WithTimeLimit(limit time.Duration, f func()) (timedOut bool) {
	vm, own := r.vm, &timeLimit{}
	vm.interruptLock.Lock()
	own.timer = time.AfterFunc(limit, func() { own.expire(vm) })
	vm.interruptLock.Unlock()
	defer own.end(vm)

	resumed := vm.resumed
	thrown, fatal := vm.tryRecovering(f)
	if interrupt, ok := fatal.(*InterruptedError); ok && interrupt.iface == own {
		vm.resumed = resumed
		return true
	}
	if fatal != nil {
		panic(fatal)
	}
	if thrown != nil {
		panic(thrown)
	}
	return false
}

// expire waits its turn if another interrupt is on its way, which may be that of a limit within this one.
func (t *timeLimit) expire(vm *vm) {
	vm.interruptLock.Lock()
	defer vm.interruptLock.Unlock()
	switch {
	case t.over:
	case atomic.LoadUint32(&vm.interrupted)&(wantsStop|isTerminated) != 0:
		t.timer.Reset(time.Millisecond)
	default:
		vm.interruptVal = t
		atomic.OrUint32(&vm.interrupted, wantsStop)
	}
}

func (t *timeLimit) end(vm *vm) {
	vm.interruptLock.Lock()
	defer vm.interruptLock.Unlock()
	t.over = true
	t.timer.Stop()
	if vm.interruptVal == t {
		vm.ClearInterrupt()
	}
}
