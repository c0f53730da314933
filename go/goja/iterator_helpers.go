package goja

import (
	"math"

	"github.com/dop251/goja/proposal"
)

// addNewerIteratorHelpers adds the methods of Iterator.prototype that goja lacks.
func (r *Runtime) addNewerIteratorHelpers(prototype *Object) {
	m := members{prototype}
	m.method("chunks", 1, r.iteratorChunks)
	m.method("includes", 1, r.iteratorIncludes)
	m.method("windows", 1, r.iteratorWindows)
	if r.proposals.Has(proposal.IteratorJoin) {
		m.method("join", 1, r.iteratorJoin)
	}
	m.symbolMethod(SymDispose, 0, r.iteratorDispose)
}

// openIterator reads the receiver's next method after validate has checked the arguments.
// If validate throws, the receiver is closed.
func (r *Runtime) openIterator(call FunctionCall, method string, validate func()) *iteratorRecord {
	this := r.thisIteratorObject(call, method)
	(&iteratorRecord{iterator: this}).closeOnThrow(validate)
	return r.getIteratorDirect(this)
}

// wholeNumber returns v, which must be an integral or infinite Number already.
func (r *Runtime) wholeNumber(v Value, what string) float64 {
	if !IsNumber(v) || v.ToFloat() != math.Trunc(v.ToFloat()) {
		panic(r.NewTypeError("The %s must be an integer", what))
	}
	return v.ToFloat()
}

// checkIteratorCount accepts a safe integer that is not negative, or infinity.
func (r *Runtime) checkIteratorCount(count float64, what string) float64 {
	if count >= 0 && count < maxInt || math.IsInf(count, 1) {
		return count
	}
	panic(r.NewRangeError("The %s must be from 0 to 2**53 - 1, or Infinity", what))
}

// iteratorLimit converts the argument of take and drop.
//
//goja:replace
func (r *Runtime) iteratorLimit(this *Object, v Value) (limit float64) {
	(&iteratorRecord{iterator: this}).closeOnThrow(func() {
		limit = r.checkIteratorCount(math.Trunc(ToNumber(v)), "limit")
	})
	return limit
}

func (r *Runtime) groupSize(v Value) int64 {
	size := r.wholeNumber(v, "size")
	if math.IsInf(size, 0) {
		panic(r.NewTypeError("The size must be an integer"))
	}
	if size < 1 || size > math.MaxUint32 {
		panic(r.NewRangeError("The size must be from 1 to 2**32 - 1"))
	}
	return int64(size)
}

// groupingHelper yields arrays of size values, where each starts with what carry keeps of the one
// before. A last, short array is yielded if partial accepts it.
func (r *Runtime) groupingHelper(iterated *iteratorRecord, size int64, carry func(group []Value) []Value, partial func(isFirst bool) bool) Value {
	var group []Value
	isFirst, exhausted := true, false
	helper := r.newIteratorHelper(iterated, func() (Value, bool) {
		for !exhausted {
			v, ok := iterated.stepValue()
			if !ok {
				exhausted = true
				if len(group) > 0 && partial(isFirst) {
					return r.newArrayValues(group), true
				}
			} else if group = r.appendValue(group, v); int64(len(group)) == size {
				full := group
				group, isFirst = carry(full), false
				return r.newArrayValues(full), true
			}
		}
		return nil, false
	})
	helper.abort = func() {
		if !exhausted {
			iterated.returnIter()
		}
	}
	return helper.val
}

// iteratorChunks implements https://tc39.es/ecma262/#sec-iterator.prototype.chunks.
func (r *Runtime) iteratorChunks(call FunctionCall) Value {
	var size int64
	iterated := r.openIterator(call, "chunks", func() { size = r.groupSize(call.Argument(0)) })
	return r.groupingHelper(iterated, size, func([]Value) []Value { return nil }, func(bool) bool { return true })
}

// iteratorWindows implements https://tc39.es/ecma262/#sec-iterator.prototype.windows.
func (r *Runtime) iteratorWindows(call FunctionCall) Value {
	var size int64
	undersized := call.Argument(1)
	allowsPartial := undersized.StrictEquals(asciiString("allow-partial"))
	iterated := r.openIterator(call, "windows", func() {
		size = r.groupSize(call.Argument(0))
		if !allowsPartial && undersized != _undefined && !undersized.StrictEquals(asciiString("only-full")) {
			panic(r.NewTypeError(`The second argument must be "only-full" or "allow-partial"`))
		}
	})
	slide := func(window []Value) []Value { return append(r.growValues(nil, size), window[1:]...) }
	return r.groupingHelper(iterated, size, slide, func(isFirst bool) bool { return allowsPartial && isFirst })
}

// iteratorIncludes implements https://tc39.es/ecma262/#sec-iterator.prototype.includes.
func (r *Runtime) iteratorIncludes(call FunctionCall) Value {
	var toSkip float64
	iterated := r.openIterator(call, "includes", func() {
		if v := call.Argument(1); v != _undefined {
			toSkip = r.checkIteratorCount(r.wholeNumber(v, "number to skip"), "number to skip")
		}
	})
	for wanted := call.Argument(0); ; toSkip-- {
		v, ok := iterated.stepValue()
		if !ok {
			return valueFalse
		}
		if toSkip <= 0 && sameValueZero(v, wanted) {
			iterated.returnIter()
			return valueTrue
		}
	}
}

// sameValueZero implements https://tc39.es/ecma262/#sec-samevaluezero.
func sameValueZero(x, y Value) bool {
	return x.StrictEquals(y) || IsNaN(x) && IsNaN(y)
}

// iteratorJoin implements https://tc39.es/proposal-iterator-join/.
func (r *Runtime) iteratorJoin(call FunctionCall) Value {
	var separator String
	iterated := r.openIterator(call, "join", func() { separator = joinSeparator(call.Argument(0)) })
	joined := r.newStringBuilder()
	for first := true; ; first = false {
		v, ok := iterated.stepValue()
		if !ok {
			return joined.String()
		}
		iterated.closeOnThrow(func() {
			if !first {
				joined.WriteString(separator)
			}
			if v != _undefined && v != _null {
				joined.WriteString(v.toString())
			}
		})
	}
}

// iterate calls step with each value, and closes the iterator if step throws.
//
//goja:replace
func (ir *iteratorRecord) iterate(step func(Value)) {
	vm, stepping := ir.iterator.runtime.vm, false
	thrown := vm.try(func() {
		for v, ok := ir.stepValue(); ok; v, ok = ir.stepValue() {
			stepping = true
			step(v)
			stepping = false
		}
	})
	if thrown == nil {
		return
	}
	if stepping {
		_ = vm.try(ir.returnIter)
	}
	panic(thrown)
}

// getIteratorDirect implements https://tc39.es/ecma262/#sec-getiteratordirect.
//
//goja:replace
func (r *Runtime) getIteratorDirect(iterator *Object) *iteratorRecord {
	record, next := &iteratorRecord{iterator: r.borrow(iterator)}, Get(iterator, "next")
	record.next, _ = assertCallable(next)
	if direct, ok := slotsOf[*iteratorNextFunction](next); ok {
		record.nextRes = direct.getNextResult(iterator)
	}
	return record
}

//goja:replace
func (r *Runtime) thisIteratorObject(call FunctionCall, method string) *Object {
	this, ok := call.This.(*Object)
	if !ok {
		panic(r.wrongReceiver("Iterator.prototype."+method, call.This))
	}
	return r.borrow(this)
}

//goja:replace
func (r *Runtime) newIteratorHelper(underlying *iteratorRecord, step func() (Value, bool)) *iteratorHelperObject {
	h := &iteratorHelperObject{underlying: underlying, step: step}
	r.capturingNoted(r.initOrdinary(h, &h.baseObject, r.getIteratorHelperPrototype()))
	return h
}

// iteratorWithCallback takes the first steps of a helper whose argument is a function. Anything else closes the iterator.
//
//goja:replace
func (r *Runtime) iteratorWithCallback(call FunctionCall, method string) (*iteratorRecord, func(FunctionCall) Value) {
	unopened := iteratorRecord{iterator: r.thisIteratorObject(call, method)}
	callback, ok := assertCallable(call.Argument(0))
	if !ok {
		unopened.closeOnThrow(func() { panic(r.notAFunction(call.Argument(0), "")) })
	}
	iterated := r.getIteratorDirect(unopened.iterator)
	building(r, call.Argument(0).(*Object))
	return iterated, callback
}
