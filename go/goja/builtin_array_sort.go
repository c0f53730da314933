package goja

// arraySort implements https://tc39.es/ecma262/#sec-array.prototype.sort.
func (r *Runtime) arraySort(call FunctionCall) Value {
	greater := r.comparatorArgument(call.Argument(0))
	l := r.toArrayLike(call.This)
	switch l.object.self.(type) {
	case *objectGoSlice, *objectGoSliceReflect, *objectGoArrayReflect:
		l.sortBySwaps(greater)
		return l.object
	}
	list := l.sorted(l.present, greater)
	if a := denseArray(l.object, int64(len(list))); a != nil && l.length == int64(len(list)) {
		a.replaceRange(r, 0, len(list), list)
		return l.object
	}
	for i, v := range list {
		l.put(int64(i), v)
	}
	for i := int64(len(list)); i < l.length; i++ {
		l.put(i, nil)
	}
	return l.object
}

func (r *Runtime) arrayToSorted(call FunctionCall) Value {
	greater := r.comparatorArgument(call.Argument(0))
	l := r.toArrayLike(call.This)
	return r.newArrayValues(l.sorted(l.get, greater))
}

// sorted implements https://tc39.es/ecma262/#sec-sortindexedproperties. It leaves out what element gives as nil.
func (l arrayLike) sorted(element func(int64) Value, greater func(x, y Value) bool) []Value {
	r := l.runtime
	if l.length > maxArrayLength {
		panic(r.NewRangeError("Invalid array length"))
	}
	list, undefined := r.makeValues(min(l.length, mostPresized))[:0], 0
	for i := range l.length {
		if v := element(i); v == _undefined {
			undefined++
		} else if v != nil {
			list = r.appendValue(list, v)
		}
	}
	if greater != nil {
		mergeSort(r, list, r.makeValues(int64(len(list)/2)), greater)
	} else if len(list) > 1 {
		r.sortAsStrings(list)
	}
	for range undefined {
		list = r.appendValue(list, _undefined)
	}
	return list
}

func (r *Runtime) sortAsStrings(list []Value) {
	type keyed struct {
		key   String
		value Value
	}
	r.reserveMemory(48 * int64(len(list)))
	items := make([]keyed, len(list))
	for i, v := range list {
		r.vm.checkInterrupt()
		items[i] = keyed{asString(v), v}
	}
	mergeSort(r, items, make([]keyed, len(items)/2), func(x, y keyed) bool { return x.key.CompareTo(y.key) > 0 })
	for i, item := range items {
		list[i] = item.value
	}
}

// sortBySwaps sorts a wrapped Go slice. Assignment would change the Go types of its elements,
// and part a struct from its wrapper.
func (l arrayLike) sortBySwaps(greater func(x, y Value) bool) {
	r, slice := l.runtime, l.object.self
	if greater == nil {
		greater = func(x, y Value) bool { return x.toString().CompareTo(y.toString()) > 0 }
	}
	values, order := r.makeValues(l.length), make([]int, l.length)
	for i := range order {
		values[i], order[i] = l.get(int64(i)), i
	}
	mergeSort(r, order, make([]int, len(order)/2), func(i, j int) bool {
		x, y := values[i], values[j]
		return y != _undefined && (x == _undefined || greater(x, y))
	})
	if slice.sortLen() < len(order) {
		panic(r.NewTypeError("The slice shrank while it was being sorted"))
	}
	for start := range order {
		at := start
		for order[at] != start {
			slice.swap(at, order[at])
			order[at], at = at, order[at]
		}
		order[at] = at
	}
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
	args := make([]Value, 2)
	return func(x, y Value) bool {
		// Asking about the later element first makes careless comparators behave as they do in Node.
		args[0], args[1] = y, x
		return ToNumber(nilSafe(compare(FunctionCall{This: _undefined, Arguments: args}))) < 0
	}
}

// mergeSort sorts stably with few comparisons, and ends whatever greater answers. The scratch space is half of list.
func mergeSort[T any](r *Runtime, list, scratch []T, greater func(x, y T) bool) {
	if len(list) <= 8 {
		for i := 1; i < len(list); i++ {
			v, low, high := list[i], 0, i
			for r.vm.checkInterrupt(); low < high; {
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
