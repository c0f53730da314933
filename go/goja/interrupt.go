package goja

import "sync/atomic"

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
