package goja

import (
	"sync/atomic"
	"time"
)

// The bits of vm.interrupted.
const (
	wantsStop uint32 = 1 << iota
	wantsCheckpoint
	isTerminated
)

// Interrupt may be called from any goroutine.
func (vm *vm) Interrupt(v any) { vm.requestStop(v, wantsStop) }

func (vm *vm) ClearInterrupt() { atomic.AndUint32(&vm.interrupted, ^wantsStop) }

// Terminate is Interrupt for good: the script that is running and every later one end with an
// *InterruptedError that holds v, whatever ClearInterrupt and Interrupt are told.
// It may be called from any goroutine.
func (r *Runtime) Terminate(v any) { r.vm.requestStop(v, isTerminated) }

func (vm *vm) requestStop(v any, bit uint32) {
	vm.interruptLock.Lock()
	defer vm.interruptLock.Unlock()
	if atomic.LoadUint32(&vm.interrupted)&isTerminated == 0 {
		vm.interruptVal = v
		atomic.OrUint32(&vm.interrupted, bit)
	}
}

// RequestCheckpoint has the runtime's goroutine call f where it next looks for an interrupt, with
// the script paused. It replaces a request that is still waiting, and may be called from any
// goroutine. The function must run no script, but may call Interrupt, Terminate and CheckInterrupt.
func (r *Runtime) RequestCheckpoint(f func()) {
	vm := r.vm
	vm.interruptLock.Lock()
	defer vm.interruptLock.Unlock()
	vm.checkpoint = f
	atomic.OrUint32(&vm.interrupted, wantsCheckpoint)
}

// checkInterrupt ends the script if the host has asked for that. It costs one
// atomic load, so a built-in whose loop can run long calls it every iteration or so.
func (vm *vm) checkInterrupt() {
	if atomic.LoadUint32(&vm.interrupted) != 0 {
		vm.heedRequests()
	}
}

func (vm *vm) isTerminated() bool { return atomic.LoadUint32(&vm.interrupted)&isTerminated != 0 }

// pollIfAsked follows whatever may have run the host's code or taken long.
func (vm *vm) pollIfAsked() {
	if atomic.LoadUint32(&vm.interrupted)|uint32(atomic.LoadInt32(&globalProfiler.enabled)) != 0 {
		vm.poll()
	}
}

// poll is called at jumps and calls while there is an interrupt or a profiler.
func (vm *vm) poll() {
	if vm.checkInterrupt(); atomic.LoadInt32(&globalProfiler.enabled) == 0 {
		return
	}
	if vm.profTracker == nil {
		vm.profTracker = globalProfiler.p.registerVm()
	}
	switch tracker := vm.profTracker; atomic.LoadInt32(&tracker.req) {
	case profReqStop:
		vm.stopProfiling()
	case profReqDoSample:
		tracker.stop = time.Now()
		tracker.numFrames = len(vm.captureStack(tracker.frames[:0], len(tracker.frames)))
		atomic.StoreInt32(&tracker.req, profReqSampleReady)
	}
}

func (vm *vm) stopProfiling() {
	if vm.profTracker != nil {
		atomic.StoreInt32(&vm.profTracker.finished, 1)
		vm.profTracker = nil
	}
}
