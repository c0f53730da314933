package goja

import (
	"bytes"
	"math"
	"math/big"
)

// bitPattern matches the elements whose bits, after masking, lie from low to low+span.
type bitPattern struct {
	mask, low, span uint64
}

// patternOf returns the pattern of the elements that are SameValueZero to v, if any can be.
func (t elementType) patternOf(v Value) (bitPattern, bool) {
	all, magnitude := t.signBit()<<1-1, t.signBit()-1
	switch v := v.(type) {
	case *valueBigInt:
		n := (*big.Int)(v)
		return bitPattern{all, lowBits(n), 0}, t == elementBigInt64 && n.IsInt64() || t == elementBigUint64 && n.IsUint64()
	case valueInt, valueFloat:
		f := v.ToFloat()
		switch infinity := elementTypes[t].infinity; {
		case t.isBigInt():
		case t.isFloat() && math.IsNaN(f):
			return bitPattern{magnitude, infinity + 1, magnitude - infinity - 1}, true
		case t.isFloat() && f == 0:
			return bitPattern{magnitude, 0, 0}, true
		default:
			bits := t.encode(f) & all
			return bitPattern{all, bits, 0}, t.number(bits) == f
		}
	}
	return bitPattern{}, false
}

// search returns the first index in the given order, from start and below end, whose element is SameValueZero to v, or -1.
func (a *typedArrayObject) search(r *Runtime, v Value, start, end int, order direction) int {
	pattern, possible := a.kind.patternOf(v)
	if end = min(end, a.length()); !possible || start >= end {
		return -1
	}
	data := a.elements()
	for start < end {
		r.vm.checkInterrupt()
		count := min(end-start, bytesPerInterruptCheck)
		first := start
		if order == descending {
			end -= count
			first = end
		} else {
			start += count
		}
		if i := pattern.find(data[first<<a.log2Size:(first+count)<<a.log2Size], a.log2Size, order); i >= 0 {
			return first + i
		}
	}
	return -1
}

func (p bitPattern) find(data []byte, log2Size uint8, order direction) int {
	switch {
	case log2Size == 1:
		return findBits(reinterpret[uint16](data), p, order)
	case log2Size == 2:
		return findBits(reinterpret[uint32](data), p, order)
	case log2Size == 3:
		return findBits(reinterpret[uint64](data), p, order)
	case order == descending:
		return bytes.LastIndexByte(data, byte(p.low))
	}
	return bytes.IndexByte(data, byte(p.low))
}

func findBits[T elementBits](elements []T, p bitPattern, order direction) int {
	mask, low, span := T(p.mask), T(p.low), T(p.span)
	i, step := 0, 1
	if order == descending {
		i, step = len(elements)-1, -1
	}
	for ; uint(i) < uint(len(elements)); i += step {
		if elements[i]&mask-low <= span {
			return i
		}
	}
	return -1
}

// typedArrayIncludes implements https://tc39.es/ecma262/#sec-%typedarray%.prototype.includes.
func typedArrayIncludes(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	if length == 0 {
		return valueFalse
	}
	start := clampedIndex(call.Argument(1), length, 0)
	if call.Argument(0) == _undefined {
		// Elements that vanished while fromIndex was converted read as undefined.
		return valueBool(max(start, a.length()) < length)
	}
	return valueBool(a.search(r, call.Argument(0), start, length, ascending) >= 0)
}

func typedArrayIndexOf(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	if length == 0 {
		return intToValue(-1)
	}
	return a.strictSearch(r, call.Argument(0), clampedIndex(call.Argument(1), length, 0), length, ascending)
}

func typedArrayLastIndexOf(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	return a.strictSearch(r, call.Argument(0), 0, int(lastIndexOfEnd(call, int64(length))), descending)
}

// lastIndexOfEnd returns how many leading elements lastIndexOf searches.
func lastIndexOfEnd(call FunctionCall, length int64) int64 {
	if length == 0 || len(call.Arguments) < 2 {
		return length
	}
	return max(min(fromEnd(call.Argument(1).ToInteger(), length), length-1)+1, 0)
}

func (a *typedArrayObject) strictSearch(r *Runtime, v Value, start, end int, order direction) Value {
	if IsNaN(v) {
		return intToValue(-1)
	}
	return intToValue(int64(a.search(r, v, start, end, order)))
}
