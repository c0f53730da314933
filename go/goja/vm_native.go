package goja

func (vm *vm) runHot(f *frame) *frame { return vm.runFast(f) }

func (vm *vm) warmUp(int) int { return 1 << 30 }
