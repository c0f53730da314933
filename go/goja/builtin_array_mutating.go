package goja

import (
	"slices"

	"github.com/dop251/goja/internal/optimize"
)

// The methods of Array.prototype that change their receiver.

// move copies count elements, holes too, in an order that survives overlap if the right one is given.
func (l arrayLike) move(to, from, count int64, order direction) {
	for step := range count {
		i := order.index(step, count)
		l.put(to+i, l.present(from+i))
	}
}

// replace takes the last steps of https://tc39.es/ecma262/#sec-array.prototype.splice,
// which are also those of push, shift and unshift. It returns the new length.
func (l arrayLike) replace(start, count int64, items []Value) Value {
	added, tail := int64(len(items)), l.length-start-count
	length := l.runtime.checkArrayLikeLength(start + added + tail)
	if a := denseArray(l.object, l.length); a != nil {
		a.replaceRange(l.runtime, int(start), int(count), items)
		return intToValue(length)
	}
	if added != count {
		l.move(start+added, start+count, tail, added > count)
	}
	for i := l.length - 1; i >= length; i-- {
		l.put(i, nil)
	}
	for i, item := range items {
		l.put(start+int64(i), nilSafe(item))
	}
	l.setLength(length)
	return intToValue(length)
}

func (l arrayLike) push(call FunctionCall) Value {
	if a, ok := l.object.self.(*arrayObject); ok && len(call.Arguments) == 1 && optimize.DenseArrays.Enabled() && a.addElement(l.length, unboxGiven(call.Argument(0))) {
		return intToValue(l.length + 1)
	}
	return l.replace(l.length, 0, call.Arguments)
}

func (l arrayLike) unshift(call FunctionCall) Value {
	return l.replace(0, 0, call.Arguments)
}

func (l arrayLike) pop(FunctionCall) Value   { return l.remove(l.length - 1) }
func (l arrayLike) shift(FunctionCall) Value { return l.remove(0) }

func (l arrayLike) remove(index int64) Value {
	if l.length == 0 {
		l.setLength(0)
		return _undefined
	}
	removed := l.get(index)
	l.replace(index, 1, nil)
	return removed
}

func (l arrayLike) spliceArguments(call FunctionCall) (start, count int64, items []Value) {
	start = clampedIndex(call.Argument(0), l.length, 0)
	switch len(call.Arguments) {
	case 0:
	case 1:
		count = l.length - start
	default:
		count, items = min(max(call.Argument(1).ToInteger(), 0), l.length-start), call.Arguments[2:]
	}
	l.runtime.checkArrayLikeLength(l.length - count + int64(len(items)))
	return start, count, items
}

func (l arrayLike) splice(call FunctionCall) Value {
	start, count, items := l.spliceArguments(call)
	removed := l.speciesCopy(start, count)
	l.replace(start, count, items)
	return removed
}

// copyWithin implements https://tc39.es/ecma262/#sec-array.prototype.copywithin.
func (l arrayLike) copyWithin(call FunctionCall) Value {
	to := clampedIndex(call.Argument(0), l.length, 0)
	from := clampedIndex(call.Argument(1), l.length, 0)
	count := min(clampedIndex(call.Argument(2), l.length, l.length)-from, l.length-to)
	if a := denseArray(l.object, l.length); a != nil && count > 0 {
		a.copyRange(to, from, count)
		return l.object
	}
	l.move(to, from, count, from < to && to < from+count)
	return l.object
}

func (l arrayLike) fill(call FunctionCall) Value {
	v := call.Argument(0)
	start := clampedIndex(call.Argument(1), l.length, 0)
	end := clampedIndex(call.Argument(2), l.length, l.length)
	if a := plainArray(l.object, l.length); a != nil && start <= int64(len(a.values)) {
		a.fillRange(l.runtime, start, end, v)
		return l.object
	}
	for i := start; i < end; i++ {
		l.put(i, v)
	}
	return l.object
}

// reverse implements https://tc39.es/ecma262/#sec-array.prototype.reverse.
func (l arrayLike) reverse(FunctionCall) Value {
	if a := denseArray(l.object, l.length); a != nil {
		slices.Reverse(a.values)
		return l.object
	}
	for low, high := int64(0), l.length-1; low < high; low, high = low+1, high-1 {
		if lower, upper := l.present(low), l.present(high); lower != nil || upper != nil {
			l.put(low, upper)
			l.put(high, lower)
		}
	}
	return l.object
}
