package goja

import (
	"cmp"
	"slices"
	"time"
)

// A host may read values out of a runtime that is stopped. Reading goes through built-ins, such as
// join, whose loops look for interrupts, so those loops ask here whether to go on.

const (
	// readingAllowance is how long one such read may take. There has to be a limit, since a
	// script can make any built-in the toString of its result.
	readingAllowance = 10 * time.Second
	// attemptAllowance is for a read that has something else to fall back on.
	attemptAllowance = 250 * time.Millisecond
)

// reading is the state of the host's latest read.
type reading struct {
	// since is when the read first met the interrupt.
	since time.Time
	// allowance is 0 for readingAllowance.
	allowance time.Duration
	// isCall is set while the host calls a built-in, such as JSON.stringify, of a runtime that was already stopped.
	isCall bool
}

// runsScript reports whether the host is running script or jobs, as opposed to reading.
func (vm *vm) runsScript() bool {
	return vm.entered && !vm.r.agent().reading.isCall ||
		slices.ContainsFunc(vm.callStack, func(f *frame) bool { return f.code != nil })
}

// sparesReader reports whether what has met an interrupt may go on.
func (vm *vm) sparesReader() bool {
	if vm.runsScript() {
		return false
	}
	if vm.nativeDepth == 0 { // the loop is the host's own
		return true
	}
	read := &vm.r.agent().reading
	if read.since.IsZero() {
		read.since = time.Now()
	}
	return time.Since(read.since) < cmp.Or(read.allowance, readingAllowance)
}

// beginRead starts a new allowance if the host is not inside any call of the engine's, and reports whether it is not.
func (vm *vm) beginRead() bool {
	if vm.nativeDepth > 0 || len(vm.callStack) > 0 {
		return false
	}
	if a := vm.r.agentState; a != nil {
		a.reading = reading{}
	}
	return true
}

// forHost runs f for a method that returns an error, which is then how a stopped runtime refuses to run
// script. Under a running script the refusal stays a panic, which has to end that script too.
func (vm *vm) forHost(f func()) (thrown *Exception, refusal error) {
	if vm.entered || !vm.beginRead() {
		return vm.try(f), nil
	}
	return vm.tryRecovering(func() {
		vm.descend()
		f()
		vm.ascend()
	})
}

// try is the body of the methods that return an error. The runtime is nil for those of a shared dynamic object.
//
//goja:replace
func (r *Runtime) try(f func()) error {
	if r == nil {
		r = New()
	}
	thrown, refusal := r.vm.forHost(f)
	if thrown != nil {
		return thrown
	}
	return refusal
}

// attempt runs f, which may run script for a host that expects no panic, and reports whether it finished.
func (vm *vm) attempt(f func()) bool {
	if vm.beginRead() {
		vm.r.agent().reading.allowance = attemptAllowance
	}
	thrown, fatal := vm.tryRecovering(func() {
		vm.descend()
		f()
		vm.ascend()
	})
	return thrown == nil && fatal == nil
}

// assertCallable counts the depth of a built-in that Go calls, since built-ins can reach
// each other without end and with no script between: an error that is its own name does.
//
//goja:replace
func (f *nativeFuncObject) assertCallable() (func(FunctionCall) Value, bool) {
	if f.f == nil {
		return nil, false
	}
	return f.callNested, true
}

func (f *nativeFuncObject) callNested(call FunctionCall) Value {
	vm := f.val.runtime.vm
	if vm.beginRead() {
		defer vm.restoreDepth(0)
		if vm.isStopped() {
			read := &vm.r.agent().reading
			read.isCall = true
			defer func() { read.isCall = false }()
		}
	}
	vm.descend()
	result := f.f(call)
	vm.ascend()
	return nilSafe(result)
}

// borrow returns o, or if that is a shared dynamic object, which has no runtime, a view of it that has.
func (r *Runtime) borrow(o *Object) *Object {
	if o.runtime != nil {
		return o
	}
	var view *Object
	switch shared := o.self.(type) {
	case *dynamicObject:
		view = r.NewDynamicObject(shared.d)
	case *dynamicArray:
		view = r.NewDynamicArray(shared.a)
	}
	view.self.setProto(o.self.proto(), true)
	return view
}

// restoreDepth is deferred where what catches an exception may not be the engine, but the host or package fmt.
func (vm *vm) restoreDepth(depth int) { vm.nativeDepth = depth }
