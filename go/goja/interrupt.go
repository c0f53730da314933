package goja

import (
	"sync/atomic"
	"time"
)

// Interrupt may be called from any goroutine.
func (vm *vm) Interrupt(v any) {
	vm.interruptLock.Lock()
	defer vm.interruptLock.Unlock()
	vm.interruptVal = v
	atomic.StoreUint32(&vm.interrupted, 1)
}

func (vm *vm) ClearInterrupt() { atomic.StoreUint32(&vm.interrupted, 0) }

// checkInterrupt ends the script if the host has asked for that. It costs one
// atomic load, so a built-in whose loop can run long calls it every iteration or so.
func (vm *vm) checkInterrupt() {
	if atomic.LoadUint32(&vm.interrupted) != 0 {
		vm.raiseInterrupt()
	}
}

func (vm *vm) raiseInterrupt() {
	vm.interruptLock.Lock()
	err := &InterruptedError{iface: vm.interruptVal}
	vm.interruptLock.Unlock()
	err.stack = vm.captureStack(nil, 0)
	panic(err)
}

// poll is called at jumps and calls while there is an interrupt or a profiler.
func (vm *vm) poll() {
	vm.checkInterrupt()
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
