package goja

// The algorithms here serve both arrays and typed arrays. Their element function returns nil for a hole.

// direction is the order in which a method visits elements.
type direction bool

const (
	ascending  direction = false
	descending direction = true
)

// index returns the element that is visited at a step.
func (d direction) index(step, length int64) int64 {
	if d == descending {
		return length - 1 - step
	}
	return step
}

// findAnswer picks what a method of the find family returns.
type findAnswer func(index int64, element Value) Value

func foundValue(_ int64, element Value) Value { return element }
func foundIndex(index int64, _ Value) Value   { return intToValue(index) }

// reduceElements implements https://tc39.es/ecma262/#sec-array.prototype.reduce and its kin.
func (r *Runtime) reduceElements(o *Object, length int64, order direction, call FunctionCall, element func(int64) Value) Value {
	callback := r.toCallable(call.Argument(0))
	var accumulator Value
	if len(call.Arguments) > 1 {
		accumulator = call.Argument(1)
	}
	for step := range length {
		r.vm.checkInterrupt()
		i := order.index(step, length)
		switch v := element(i); {
		case v == nil:
		case accumulator == nil:
			accumulator = v
		default:
			accumulator = nilSafe(callback(FunctionCall{This: _undefined, Arguments: []Value{accumulator, v, intToValue(i), o}}))
		}
	}
	if accumulator == nil {
		panic(r.NewTypeError("Reduce of empty array with no initial value"))
	}
	return accumulator
}

func joinSeparator(v Value) String {
	if v == _undefined {
		return asciiString(",")
	}
	return v.toString()
}

// joinElements implements the loop of https://tc39.es/ecma262/#sec-array.prototype.join.
func (r *Runtime) joinElements(length int64, separator String, element func(int64) Value, text func(Value) String) String {
	var joined StringBuilder
	for i := range length {
		r.vm.checkInterrupt()
		if i > 0 {
			joined.WriteString(separator)
		}
		if v := element(i); v != nil && v != _undefined && v != _null {
			joined.WriteString(text(v))
		}
	}
	return joined.String()
}

// comparatorArgument checks the argument of a sorting method. It returns nil for the default order.
func (r *Runtime) comparatorArgument(v Value) (greater func(x, y Value) bool) {
	if v == _undefined {
		return nil
	}
	compare, ok := assertCallable(v)
	if !ok {
		panic(r.NewTypeError("The comparison function must be either a function or undefined"))
	}
	return func(x, y Value) bool {
		return nilSafe(compare(FunctionCall{This: _undefined, Arguments: []Value{x, y}})).ToNumber().ToFloat() > 0
	}
}

// mergeSort sorts stably with few comparisons, and ends whatever greater answers. The scratch space is half of list.
func mergeSort[T any](r *Runtime, list, scratch []T, greater func(x, y T) bool) {
	if len(list) <= 8 {
		for i := 1; i < len(list); i++ {
			v, low, high := list[i], 0, i
			for low < high {
				if middle := (low + high) / 2; greater(list[middle], v) {
					high = middle
				} else {
					low = middle + 1
				}
			}
			copy(list[low+1:i+1], list[low:i])
			list[low] = v
		}
		return
	}
	middle := len(list) / 2
	mergeSort(r, list[:middle], scratch, greater)
	mergeSort(r, list[middle:], scratch, greater)
	if !greater(list[middle-1], list[middle]) {
		return
	}
	left, right, out := scratch[:copy(scratch, list[:middle])], list[middle:], list
	for ; len(left) > 0 && len(right) > 0; out = out[1:] {
		r.vm.checkInterrupt()
		if greater(left[0], right[0]) {
			out[0], right = right[0], right[1:]
		} else {
			out[0], left = left[0], left[1:]
		}
	}
	copy(out, left)
}
