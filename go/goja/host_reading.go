package goja

import (
	"cmp"
	"errors"
	"reflect"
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

// Try calls f, and returns what it throws. Use it around methods that have no error of their own and may
// run script, such as Object.Get, Value.String and ForOf.
//
// An interrupt passes through if a script is running. If none is, it is returned as an exception
// in which errors.As finds the *InterruptedError.
//
//goja:replace
func (r *Runtime) Try(f func()) *Exception {
	thrown, refusal := r.vm.forHost(f)
	if refusal != nil {
		return &Exception{val: r.NewGoError(refusal)}
	}
	return thrown
}

// Export converts the object to a plain Go value:
//
//   - a wrapped Go value to the original, a Proxy to a Proxy, and a promise to a *Promise;
//   - a function to a func(FunctionCall) Value;
//   - an array or a Set to a []any, and a Map to a [][2]any;
//   - a Date to a time.Time, an ArrayBuffer to an ArrayBuffer, and a typed array to a slice over its buffer;
//   - any other object to a map[string]any of its own enumerable properties.
//
// It panics with an *Exception if a getter throws or the data is too deep. See Runtime.Try.
//
//goja:replace
func (o *Object) Export() any {
	if r := o.runtime; r != nil {
		r.vm.beginRead()
	}
	return exportValue(o, &objectExportCtx{})
}

// ExportTo converts v to the Go type that target, which must be a pointer that is not nil, points to.
//
//   - Numbers, strings and booleans are converted as JavaScript would, and undefined and null give the zero value.
//   - A slice or an array is filled from an iterable or from an object with a length. An array's length must match.
//     A []byte is given the memory of an ArrayBuffer, typed array or DataView, and not a copy.
//   - A map is filled from a Map, from a Set with zero values, or from an object's own enumerable properties.
//   - A struct's exported fields are filled from the properties of their names, under the runtime's FieldNameMapper.
//   - A time.Time comes from a Date, or from a string as Date.parse reads it.
//   - A func calls a JavaScript function, converting arguments with ToValue and the result with ExportTo. If its last
//     result is an error, that receives what is thrown, or the Go error inside a GoError; if not, the func panics.
//   - An interface is given what Export gives, and a Value or an *Object is given v itself.
//
// It returns an *InterruptedError if the conversion needs script, such as a getter, and the runtime is stopped.
//
//goja:replace
func (r *Runtime) ExportTo(v Value, target any) (err error) {
	pointer := reflect.ValueOf(target)
	if pointer.Kind() != reflect.Pointer || pointer.IsNil() {
		return errors.New("target must be a non-nil pointer")
	}
	convert := func() { err = r.toReflectValue(v, pointer.Elem(), &objectExportCtx{}) }
	if _, isObject := v.(*Object); !isObject || r.vm.entered {
		convert()
		return err
	}
	thrown, refusal := r.vm.forHost(convert)
	if thrown != nil {
		return thrown
	}
	return cmp.Or(refusal, err)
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
