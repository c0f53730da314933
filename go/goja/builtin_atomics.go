package goja

import (
	"math"
	"runtime"
	"sync/atomic"
	"unsafe"

	"github.com/dop251/goja/unistring"
)

func (r *Runtime) getAtomics() *Object {
	return r.intrinsic("Atomics", func(r *Runtime, o *Object) {
		m := newMembers(o, r.global.ObjectPrototype)
		modifier := func(name unistring.String, op func(old, operand uint64) uint64) {
			m.method(name, 3, func(call FunctionCall) Value {
				a, index := r.validateAtomicAccess(call, accessWrite)
				operand := a.kind.coerce(call.Argument(2))
				return a.kind.decode(a.modifyAtomically(r, index, func(old uint64) uint64 { return op(old, operand) }))
			})
		}
		modifier("add", func(old, operand uint64) uint64 { return old + operand })
		modifier("and", func(old, operand uint64) uint64 { return old & operand })
		m.method("compareExchange", 4, r.atomicsCompareExchange)
		modifier("exchange", func(_, operand uint64) uint64 { return operand })
		m.method("isLockFree", 1, func(call FunctionCall) Value {
			size := call.Argument(0).ToInteger()
			return valueBool(size == 1 || size == 2 || size == 4 || size == 8)
		})
		m.method("load", 2, func(call FunctionCall) Value {
			a, index := r.validateAtomicAccess(call, accessRead)
			return a.kind.decode(a.modifyAtomically(r, index, nil))
		})
		m.method("notify", 3, r.atomicsNotify)
		modifier("or", func(old, operand uint64) uint64 { return old | operand })
		m.method("pause", 0, func(FunctionCall) Value {
			runtime.Gosched()
			return _undefined
		})
		m.method("store", 3, r.atomicsStore)
		modifier("sub", func(old, operand uint64) uint64 { return old - operand })
		m.method("wait", 4, r.atomicsWait)
		m.method("waitAsync", 4, r.atomicsWaitAsync)
		modifier("xor", func(old, operand uint64) uint64 { return old ^ operand })
		m.toStringTag("Atomics")
	})
}

// validateAtomicAccess implements https://tc39.es/ecma262/#sec-validateatomicaccessonintegertypedarray.
func (r *Runtime) validateAtomicAccess(call FunctionCall, mode accessMode) (*typedArrayObject, int64) {
	a, length := r.validateTypedArray(call.Argument(0), mode)
	if a.kind.isFloat() || a.kind == elementUint8Clamped {
		panic(r.NewTypeError("Atomics cannot operate on a %s", a.kind.arrayName()))
	}
	return a, r.atomicIndex(call.Argument(1), length)
}

func (r *Runtime) atomicIndex(v Value, length int) int64 {
	index := r.toIndex64(v, "atomic access index")
	if index >= int64(length) {
		panic(r.NewRangeError("Invalid atomic access index %d", index))
	}
	return index
}

// modifyAtomically revalidates the index, replaces the element by what modify makes of it, and
// returns what it was. With a nil modify it only reads.
func (a *typedArrayObject) modifyAtomically(r *Runtime, index int64, modify func(old uint64) uint64) uint64 {
	p := a.address(index)
	if p == nil {
		a.requireWindow()
		panic(r.NewRangeError("Invalid atomic access index %d", index))
	}
	if a.buffer.shared != nil {
		r.agent().noteSharedAccess()
	}
	switch {
	case a.buffer.shared == nil:
		old := a.kind.read(p)
		if modify != nil {
			a.kind.write(p, modify(old))
		}
		return old
	case a.log2Size == 3:
		for {
			old := atomic.LoadUint64((*uint64)(p))
			if modify == nil || atomic.CompareAndSwapUint64((*uint64)(p), old, modify(old)) {
				return old
			}
		}
	}
	// Go has no atomics narrower than 32 bits, so the element's whole word is swapped.
	within := int(uintptr(p) & 3)
	word := (*uint32)(unsafe.Add(p, -within))
	for {
		before := atomic.LoadUint32(word)
		after := before
		element := unsafe.Add(unsafe.Pointer(&after), within)
		old := a.kind.read(element)
		if modify == nil {
			return old
		}
		a.kind.write(element, modify(old))
		if atomic.CompareAndSwapUint32(word, before, after) {
			return old
		}
	}
}

// noteSharedAccess lets other goroutines run now and then. An agent that spins would otherwise
// keep the one that it waits for from the processor for a whole time slice.
func (a *agentState) noteSharedAccess() {
	if a.sharedAccesses++; a.sharedAccesses == 0 {
		runtime.Gosched()
	}
}

// atomicsCompareExchange implements https://tc39.es/ecma262/#sec-atomics.compareexchange.
func (r *Runtime) atomicsCompareExchange(call FunctionCall) Value {
	a, index := r.validateAtomicAccess(call, accessWrite)
	expected, replacement := a.kind.coerce(call.Argument(2)), a.kind.coerce(call.Argument(3))
	return a.kind.decode(a.modifyAtomically(r, index, func(old uint64) uint64 {
		if a.kind.integer(old) == a.kind.integer(expected) {
			return replacement
		}
		return old
	}))
}

// atomicsStore implements https://tc39.es/ecma262/#sec-atomics.store.
func (r *Runtime) atomicsStore(call FunctionCall) Value {
	a, index := r.validateAtomicAccess(call, accessWrite)
	var v Value
	if a.kind.isBigInt() {
		v = toBigInt(call.Argument(2))
	} else if f := math.Trunc(call.Argument(2).ToNumber().ToFloat()); f == 0 || math.IsNaN(f) {
		v = intToValue(0)
	} else {
		v = floatToValue(f)
	}
	bits := a.kind.coerce(v)
	a.modifyAtomically(r, index, func(uint64) uint64 { return bits })
	return v
}
