package goja

import (
	"sync/atomic"
	"time"
)

// A watch is a function that is called at intervals, but only while there is script to pause.
type watch struct {
	call     func()
	interval time.Duration
	timer    *time.Timer
	due      atomic.Bool
}

// Watch has the runtime's goroutine call f about once in each interval, as RequestCheckpoint would.
// The next interval starts only when f has been called, so a runtime that is idle costs nothing.
// Watches do not replace one another. Call it from the runtime's goroutine.
func (r *Runtime) Watch(interval time.Duration, f func()) {
	vm, w := r.vm, &watch{call: f, interval: interval}
	w.timer = time.AfterFunc(interval, func() {
		w.due.Store(true)
		atomic.OrUint32(&vm.interrupted, wantsCheckpoint)
	})
	r.agent().watches = append(r.agent().watches, w)
}

func (w *watch) run() {
	if w.due.Swap(false) {
		defer w.timer.Reset(w.interval)
		w.call()
	}
}

// heedRequests acts on the bits of vm.interrupted. It returns unless the script is to stop.
func (vm *vm) heedRequests() {
	if !vm.isStopped() {
		vm.runCheckpoints()
	}
	if vm.isStopped() && !vm.sparesReader() {
		vm.raiseStop()
	}
}

func (vm *vm) isStopped() bool { return atomic.LoadUint32(&vm.interrupted)&^wantsCheckpoint != 0 }

func (vm *vm) raiseStop() {
	vm.interruptLock.Lock()
	err := &InterruptedError{iface: vm.interruptVal}
	vm.interruptLock.Unlock()
	err.stack = vm.captureStack(nil, 0)
	panic(err)
}

func (vm *vm) runCheckpoints() {
	vm.interruptLock.Lock()
	atomic.AndUint32(&vm.interrupted, ^wantsCheckpoint)
	requested := vm.checkpoint
	vm.checkpoint = nil
	vm.interruptLock.Unlock()

	finished := false
	defer func() {
		if !finished { // an interrupt must not leave the watches that follow due for ever
			atomic.OrUint32(&vm.interrupted, wantsCheckpoint)
		}
	}()
	if requested != nil {
		requested()
	}
	for _, w := range vm.r.agent().watches {
		w.run()
	}
	finished = true
}
