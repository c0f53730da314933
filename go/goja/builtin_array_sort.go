package goja

import "github.com/dop251/goja/internal/word"

// arraySort implements https://tc39.es/ecma262/#sec-array.prototype.sort.
func (r *Runtime) arraySort(call FunctionCall) Value {
	compare, l := r.requireComparator(call.Argument(0)), r.toArrayLike(call.This)
	if isGoList(l.object) {
		l.sortBySwaps(r.comparatorArgument(call.Argument(0)))
		return l.object
	}
	return startSort(l, true, compare).run()
}

func (r *Runtime) arrayToSorted(call FunctionCall) Value {
	compare := r.requireComparator(call.Argument(0))
	return startSort(r.toArrayLike(call.This), false, compare).run()
}

// sorting is the steps of https://tc39.es/ecma262/#sec-sortindexedproperties, and of what sort or toSorted does after.
type sorting struct {
	arrayLike
	inPlace bool
	// merger's list lacks the elements that are undefined.
	merger    merger[unboxed]
	undefined int
	arguments [2]unboxed
}

// startSort has done the sorting itself if compare is nil.
func startSort(l arrayLike, inPlace bool, compare *Object) callbacks {
	r, s := l.runtime, &sorting{arrayLike: l, inPlace: inPlace}
	if l.length > maxArrayLength {
		panic(r.NewRangeError("Invalid array length"))
	}
	list := makeList[unboxed](r, min(l.length, mostPresized))[:0]
	for i := range l.length {
		v := ownElement(l.object, i)
		if r.vm.checkInterrupt(); v.isEmpty() && inPlace {
			v = l.presentUnboxed(i)
		} else if v.isEmpty() {
			v = unbox(l.get(i))
		}
		if v.word == word.Undefined {
			s.undefined++
		} else if !v.isEmpty() {
			list = appendElement(r, list, v)
		}
	}
	if s.merger.list = list; compare != nil {
		building(r, s).merger.start(list, makeList[unboxed](r, int64(len(list)/2)))
	} else if len(list) > 1 {
		r.sortAsStrings(list)
	}
	return callbacks{s, compare, undefinedValue}
}

func (s *sorting) next() []unboxed {
	x, y := s.merger.question()
	if s.runtime.vm.checkInterrupt(); x == nil {
		return nil
	}
	// Asking about the later element first makes careless comparators behave as they do in Node.
	s.arguments[0], s.arguments[1] = *y, *x
	return s.arguments[:]
}

func (s *sorting) take(order unboxed) {
	if order.isNumber() {
		s.merger.answer(order.float() < 0)
	} else {
		s.merger.answer(ToNumber(order.box()) < 0)
	}
}

func (s *sorting) finish() unboxed {
	r, list := s.runtime, s.merger.list
	for range s.undefined {
		list = appendElement(r, list, undefinedValue)
	}
	if !s.inPlace {
		sorted := r.newArrayObject()
		sorted.setElements(list)
		return sorted.val.unboxed()
	}
	if a := denseArray(s.object, s.length); a != nil && len(a.values) == len(list) {
		a.objCount = int32(copy(a.values, list))
		return s.object.unboxed()
	}
	for i, v := range list {
		s.put(int64(i), v.box())
	}
	for i := int64(len(list)); i < s.length; i++ {
		s.put(i, nil)
	}
	return s.object.unboxed()
}

func (r *Runtime) sortAsStrings(list []unboxed) {
	type keyed struct {
		key   String
		value unboxed
	}
	r.reserveMemory(48 * int64(len(list)))
	items := make([]keyed, len(list))
	for i, v := range list {
		r.vm.checkInterrupt()
		items[i] = keyed{asString(v.box()), v}
	}
	mergeSort(r, items, make([]keyed, len(items)/2), func(x, y keyed) bool {
		if first, ok := x.key.(asciiString); ok {
			if second, ok := y.key.(asciiString); ok {
				return first > second
			}
		}
		return x.key.CompareTo(y.key) > 0
	})
	for i, item := range items {
		list[i] = item.value
	}
}

func isGoList(o *Object) bool {
	switch o.self.(type) {
	case *objectGoSlice, *objectGoSliceReflect, *objectGoArrayReflect:
		return true
	}
	return false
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

// requireComparator checks the argument of a sorting method. It returns nil for the default order.
func (r *Runtime) requireComparator(v Value) *Object {
	if _, callable := assertCallable(v); !callable && v != _undefined {
		panic(r.NewTypeError("The comparison function must be either a function or undefined"))
	}
	compare, _ := v.(*Object)
	return compare
}

// comparatorArgument is requireComparator for mergeSort.
func (r *Runtime) comparatorArgument(v Value) (greater func(x, y Value) bool) {
	compare, args := r.requireComparator(v), make([]Value, 2)
	if compare == nil {
		return nil
	}
	return func(x, y Value) bool {
		args[0], args[1] = y, x // as in sorting.next
		return ToNumber(callFunction(compare, _undefined, args...)) < 0
	}
}
