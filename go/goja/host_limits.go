package goja

import (
	"bytes"
	"reflect"
)

// exportValue counts towards the depth limit, since a script chooses how deep its data is.
//
//goja:replace
func exportValue(v Value, ctx *objectExportCtx) any {
	o, ok := v.(*Object)
	if !ok {
		return v.Export()
	}
	if r := o.runtime; r != nil {
		defer r.vm.restoreDepth(r.vm.nativeDepth)
		if thrown := r.vm.beginExport(); thrown != nil {
			panic(thrown)
		}
	}
	return o.self.export(ctx)
}

// beginExport is descend for a host that may not be inside any call of the engine's.
func (vm *vm) beginExport() *Exception {
	if vm.nativeDepth >= maxNativeDepth {
		return vm.exceptionFromValue(errStackOverflow)
	}
	vm.checkInterrupt()
	vm.nativeDepth++
	return nil
}

// checkInterruptIfRunning is the name by which goja's files call checkInterrupt while exporting.
func (vm *vm) checkInterruptIfRunning() { vm.checkInterrupt() }

// toReflectValue stores v in dst, within the depth limit.
func (r *Runtime) toReflectValue(v Value, dst reflect.Value, ctx *objectExportCtx) error {
	o, nests := v.(*Object)
	if !nests {
		if _, isRope := v.(*concatString); isRope {
			r.vm.checkInterrupt()
		}
		return r.convertToReflectValue(v, dst, ctx)
	}
	if kind := dst.Kind(); kind == reflect.Map || kind == reflect.Slice || kind == reflect.Array {
		v = r.borrow(o)
	}
	defer r.vm.restoreDepth(r.vm.nativeDepth)
	if ctx.tooDeep = r.vm.beginExport(); ctx.tooDeep != nil {
		return ctx.tooDeep
	}
	err := r.convertToReflectValue(v, dst, ctx)
	if ctx.tooDeep != nil {
		return ctx.tooDeep // without the words that each level would add
	}
	return err
}

// reserveSlice must precede making a Go slice whose length a script chooses.
func (r *Runtime) reserveSlice(typ reflect.Type, length int) *Exception {
	size := int64(length) * int64(typ.Elem().Size())
	if length <= maxListLength && size < largeAllocation {
		return nil
	}
	return r.vm.try(func() {
		if length > maxListLength || size > maxBufferLength+1 {
			panic(r.NewRangeError("Invalid array length: a %v of %d elements is over the limit", typ, length))
		}
		r.reserveMemory(size)
	})
}

// mustReserveSlice is reserveSlice for callers that throw by panicking.
func (r *Runtime) mustReserveSlice(typ reflect.Type, length int) {
	orThrow[Value](nil, r.reserveSlice(typ, length))
}

// thrownText is the thrown value as a string, or its kind if converting it throws in turn.
func (e *Exception) thrownText() (text string) {
	o, ok := e.val.(*Object)
	if !ok {
		return e.val.String()
	}
	if o.runtime == nil {
		o = New().borrow(o)
	}
	if !o.runtime.vm.attempt(func() { text = o.String() }) {
		return o.runtime.describe(o)
	}
	return text
}

// String returns the thrown value and the whole stack.
//
//goja:replace
func (e *Exception) String() string { return e.format("\n", e.writeFullStack) }

// Error returns the thrown value and where it was thrown.
//
//goja:replace
func (e *Exception) Error() string { return e.format("", e.writeShortStack) }

func (e *Exception) format(separator string, writeStack func(*bytes.Buffer)) string {
	if e == nil {
		return "<nil>"
	}
	var text bytes.Buffer
	if e.val != nil {
		text.WriteString(e.thrownText() + separator)
	}
	writeStack(&text)
	return text.String()
}

// goCause is the key of the Go error behind an error object. It is a private name that no class has.
var goCause = newPrivateName(asciiString("Go error"))

// SetGoCause has Exception.Unwrap return cause whenever an ordinary object, such as an error, is thrown.
// Unlike the value of a GoError, it is hidden from scripts.
func (r *Runtime) SetGoCause(o *Object, cause error) {
	o.self._putSym(goCause, valueProp(NewSlotObject(r, nil, cause), false, false, false))
}

// Unwrap returns the Go error that a thrown GoError holds, or that was given to SetGoCause, or nil.
//
//goja:replace
func (e *Exception) Unwrap() (cause error) {
	if o, ok := e.val.(*Object); ok && o.runtime != nil {
		o.runtime.vm.attempt(func() {
			if p, ok := ownPrivate(o, goCause).(*valueProperty); ok {
				cause = *SlotOf[error](p.value)
			} else if hasInstance(o.runtime.getGoError(), o) {
				cause, _ = nilSafe(o.Get("value")).Export().(error)
			}
		})
	}
	return cause
}

func ownPrivate(o *Object, name *Symbol) Value {
	if _, isProxy := o.self.(*proxyObject); isProxy {
		return nil
	}
	return o.self.getOwnPropSym(name)
}
