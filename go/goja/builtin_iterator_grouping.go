package goja

import "math"

// The methods of Iterator.prototype that group, search and join.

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
	closeIfOpen := func() {
		if !exhausted {
			iterated.returnIter()
		}
	}
	return r.newIteratorHelper(closeIfOpen, func() (Value, bool) {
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
	}, iterated, &group)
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
