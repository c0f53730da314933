package goja

import "slices"

// radixSortThreshold is the length from which a radix sort is faster than comparing.
const radixSortThreshold = 512

// typedArraySort implements https://tc39.es/ecma262/#sec-%typedarray%.prototype.sort.
func (r *Runtime) typedArraySort(call FunctionCall) Value {
	greater := r.comparatorArgument(call.Argument(0))
	a, length := r.validateTypedArray(call.This, accessWrite)
	a.sort(r, length, greater)
	return a.val
}

func (r *Runtime) typedArrayToSorted(call FunctionCall) Value {
	greater := r.comparatorArgument(call.Argument(0))
	a, length := r.validateTypedArray(call.This, accessRead)
	sorted := a.clone(r, length)
	sorted.sort(r, length, greater)
	return sorted.val
}

// sort works on a copy, because a comparator or another agent may change the buffer meanwhile.
func (a *typedArrayObject) sort(r *Runtime, length int, greater func(x, y Value) bool) {
	if greater == nil {
		data := r.copyOfBytes(a.elements(), int64(length)<<a.log2Size)
		switch a.log2Size {
		case 0:
			sortNumerically[uint8](r, a.kind, data)
		case 1:
			sortNumerically[uint16](r, a.kind, data)
		case 2:
			sortNumerically[uint32](r, a.kind, data)
		default:
			sortNumerically[uint64](r, a.kind, data)
		}
		r.copyBytes(a.elements(), data)
		return
	}
	list := r.makeValues(int64(length))
	for i := range list {
		r.vm.checkInterrupt()
		list[i] = a.load(int64(i))
	}
	mergeSort(r, list, r.makeValues(int64(length/2)), greater)
	for i, v := range list {
		r.vm.checkInterrupt()
		a.store(int64(i), v)
	}
}

// sortNumerically maps each element to a key whose unsigned order is that of
// https://tc39.es/ecma262/#sec-comparetypedarrayelements, sorts the keys and maps them back.
func sortNumerically[T elementBits](r *Runtime, kind elementType, data []byte) {
	keys := reinterpret[T](data)
	var sign T
	if elementTypes[kind].signed {
		sign = T(kind.signBit())
	}
	infinity := T(elementTypes[kind].infinity)
	for i, bits := range keys {
		r.vm.checkInterrupt()
		switch {
		case infinity == 0 || bits&sign == 0:
			keys[i] = bits ^ sign
		case bits&^sign > infinity: // NaN goes last whatever its sign.
			keys[i] = bits
		default:
			keys[i] = ^bits
		}
	}
	if len(keys) < radixSortThreshold {
		slices.Sort(keys)
	} else {
		radixSort(r, keys, reinterpret[T](r.makeBytes(int64(len(data)))), kind.size())
	}
	for i, key := range keys {
		r.vm.checkInterrupt()
		if infinity == 0 || key&sign != 0 {
			keys[i] = key ^ sign
		} else {
			keys[i] = ^key
		}
	}
}

func radixSort[T elementBits](r *Runtime, keys, scratch []T, size int) {
	from, to := keys, scratch
	for shift := 0; shift < 8*size; shift += 8 {
		var next [256]int
		for _, key := range from {
			r.vm.checkInterrupt()
			next[uint8(key>>shift)]++
		}
		if next[uint8(from[0]>>shift)] == len(from) {
			continue
		}
		position := 0
		for digit, count := range next {
			next[digit] = position
			position += count
		}
		for _, key := range from {
			r.vm.checkInterrupt()
			digit := uint8(key >> shift)
			to[next[digit]] = key
			next[digit]++
		}
		from, to = to, from
	}
	copy(keys, from)
}
