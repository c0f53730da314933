package goja

import (
	"github.com/dop251/goja/unistring"
)

// typedArrayMethod is a method's steps after ValidateTypedArray.
type typedArrayMethod func(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value

func (r *Runtime) getTypedArrayPrototype() *Object {
	return r.intrinsic("TypedArray.prototype", func(r *Runtime, o *Object) {
		m := newMembers(o, r.global.ObjectPrototype)
		m.value("constructor", r.getTypedArray())
		getter := func(name unistring.String, get func(*typedArrayObject) Value) {
			m.getter(name, func(call FunctionCall) Value { return get(r.requireTypedArray(call.This)) })
		}
		getter("buffer", func(a *typedArrayObject) Value { return a.buffer.val })
		getter("byteLength", func(a *typedArrayObject) Value { return intToValue(int64(len(a.elements()))) })
		getter("byteOffset", func(a *typedArrayObject) Value {
			if _, ok := a.window(); !ok {
				return intToValue(0)
			}
			return intToValue(int64(a.byteOffset))
		})
		getter("length", func(a *typedArrayObject) Value { return intToValue(int64(a.length())) })

		method := func(name unistring.String, length int, mode accessMode, steps typedArrayMethod) *Object {
			return m.method(name, length, func(call FunctionCall) Value {
				a, length := r.validateTypedArray(call.This, mode)
				return steps(r, a, length, call)
			})
		}
		method("at", 1, accessRead, typedArrayAt)
		method("copyWithin", 2, accessWrite, typedArrayCopyWithin)
		method("entries", 0, accessRead, typedArrayIterator(iterationKindKeyValue))
		method("every", 1, accessRead, typedArrayEvery)
		method("fill", 1, accessWrite, typedArrayFill)
		method("filter", 1, accessRead, typedArrayFilter)
		method("find", 1, accessRead, typedArrayFind(ascending, foundValue))
		method("findIndex", 1, accessRead, typedArrayFind(ascending, foundIndex))
		method("findLast", 1, accessRead, typedArrayFind(descending, foundValue))
		method("findLastIndex", 1, accessRead, typedArrayFind(descending, foundIndex))
		method("forEach", 1, accessRead, typedArrayForEach)
		method("includes", 1, accessRead, typedArrayIncludes)
		method("indexOf", 1, accessRead, typedArrayIndexOf)
		method("join", 1, accessRead, typedArrayJoin)
		method("keys", 0, accessRead, typedArrayIterator(iterationKindKey))
		method("lastIndexOf", 1, accessRead, typedArrayLastIndexOf)
		method("map", 1, accessRead, typedArrayMap)
		method("reduce", 1, accessRead, typedArrayReduce(ascending))
		method("reduceRight", 1, accessRead, typedArrayReduce(descending))
		method("reverse", 0, accessWrite, typedArrayReverse)
		m.method("set", 1, r.typedArraySet)
		method("slice", 2, accessRead, typedArraySlice)
		method("some", 1, accessRead, typedArraySome)
		m.method("sort", 1, r.typedArraySort)
		m.method("subarray", 2, r.typedArraySubarray)
		method("toLocaleString", 0, accessRead, typedArrayToLocaleString)
		method("toReversed", 0, accessRead, typedArrayToReversed)
		m.method("toSorted", 1, r.typedArrayToSorted)
		m.value("toString", r.getArrayToString())
		m.symbolValue(SymIterator, method("values", 0, accessRead, typedArrayIterator(iterationKindValue)))
		method("with", 2, accessRead, typedArrayWith)
		m.symbolGetter(SymToStringTag, func(call FunctionCall) Value {
			if a, ok := slotsOf[*typedArrayObject](call.This); ok {
				return asciiString(a.kind.arrayName())
			}
			return _undefined
		})
	})
}

// get is Get(a, i): undefined where the buffer has shrunk.
func (a *typedArrayObject) get(i int64) Value {
	return nilSafe(a.load(i))
}

// clone implements https://tc39.es/ecma262/#sec-typedarray-create-same-type, and copies the elements.
func (a *typedArrayObject) clone(r *Runtime, length int) *typedArrayObject {
	result := r.allocateTypedArray(a.kind, a.kind.prototype(r), int64(length))
	r.copyBytes(result.elements(), a.elements())
	return result
}

// fromEnd resolves an index that counts from the end if negative, without clamping it.
func fromEnd(relative, length int64) int64 {
	if relative < 0 {
		return length + relative
	}
	return relative
}

func typedArrayAt(_ *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	if i := fromEnd(call.Argument(0).ToInteger(), int64(length)); i < int64(length) {
		return a.get(i)
	}
	return _undefined
}

// typedArrayWith implements https://tc39.es/ecma262/#sec-%typedarray%.prototype.with.
func typedArrayWith(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	index := fromEnd(call.Argument(0).ToInteger(), int64(length))
	bits := a.kind.coerce(call.Argument(1))
	if a.address(index) == nil {
		panic(r.NewRangeError("Invalid typed array index"))
	}
	result := a.clone(r, length)
	for i := a.length(); i < length; i++ {
		result.store(int64(i), _undefined)
	}
	if p := result.address(index); p != nil {
		a.kind.write(p, bits)
	}
	return result.val
}

func typedArrayIterator(kind iterationKind) typedArrayMethod {
	return func(r *Runtime, a *typedArrayObject, _ int, _ FunctionCall) Value {
		return r.createArrayIterator(a.val, kind)
	}
}

// typedArrayCopyWithin implements https://tc39.es/ecma262/#sec-%typedarray%.prototype.copywithin.
func typedArrayCopyWithin(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	to := clampedIndex(call.Argument(0), length, 0)
	from := clampedIndex(call.Argument(1), length, 0)
	count := min(clampedIndex(call.Argument(2), length, length)-from, length-to)
	if count > 0 {
		length = a.requireLength()
		if count = min(count, length-from, length-to); count > 0 {
			data := a.elements()
			r.copyBytes(data[to<<a.log2Size:], data[from<<a.log2Size:(from+count)<<a.log2Size])
		}
	}
	return a.val
}

// typedArrayFill implements https://tc39.es/ecma262/#sec-%typedarray%.prototype.fill.
func typedArrayFill(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	bits := a.kind.coerce(call.Argument(0))
	start := clampedIndex(call.Argument(1), length, 0)
	end := clampedIndex(call.Argument(2), length, length)
	if end = min(end, a.requireLength()); start >= end {
		return a.val
	}
	data := a.elements()[start<<a.log2Size : end<<a.log2Size]
	// The pattern is private, so that no other agent's write can spread through the array.
	var pattern [64]uint64
	block := bytesOfWords(pattern[:])[:min(len(data), 8*len(pattern))]
	for i := range len(block) >> a.log2Size {
		a.kind.write(a.kind.at(block, i), bits)
	}
	for len(data) > 0 {
		r.vm.checkInterrupt()
		data = data[copy(data, block):]
	}
	return a.val
}

func typedArrayReverse(r *Runtime, a *typedArrayObject, length int, _ FunctionCall) Value {
	kind, data := a.kind, a.elements()
	for low, high := 0, length-1; low < high; low, high = low+1, high-1 {
		r.vm.checkInterrupt()
		p, q := kind.at(data, low), kind.at(data, high)
		bits := kind.read(p)
		kind.write(p, kind.read(q))
		kind.write(q, bits)
	}
	return a.val
}

func typedArrayToReversed(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	return typedArrayReverse(r, a.clone(r, length), length, call)
}

// typedArraySet implements https://tc39.es/ecma262/#sec-%typedarray%.prototype.set.
func (r *Runtime) typedArraySet(call FunctionCall) Value {
	target := r.requireTypedArray(call.This)
	target.buffer.requireMutable()
	offset := call.Argument(1).ToInteger()
	if offset < 0 {
		panic(r.NewRangeError("Offset is out of bounds"))
	}
	targetLength := int64(target.requireLength())
	requireRoom := func(sourceLength int64) {
		if sourceLength > targetLength-offset {
			panic(r.NewRangeError("Source is too large"))
		}
	}
	if source, ok := slotsOf[*typedArrayObject](call.Argument(0)); ok {
		length := source.requireLength()
		requireRoom(int64(length))
		r.requireSameContentType(target, source)
		data := source.elements()[:length<<source.log2Size]
		if source.kind != target.kind && overlap(data, target.elements()) {
			data = r.copyOfBytes(data, int64(len(data)))
		}
		r.convertElements(target.kind, target.elements()[offset<<target.log2Size:], source.kind, data)
		return _undefined
	}
	source := call.Argument(0).ToObject(r)
	length := LengthOfArrayLike(source)
	requireRoom(length)
	for i := range length {
		r.vm.checkInterrupt()
		target.store(offset+i, nilSafe(source.self.getIdx(valueInt(i), nil)))
	}
	return _undefined
}

// typedArraySlice implements https://tc39.es/ecma262/#sec-%typedarray%.prototype.slice.
func typedArraySlice(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	start := clampedIndex(call.Argument(0), length, 0)
	end := clampedIndex(call.Argument(1), length, length)
	result := r.typedArraySpeciesCreate(a, max(end-start, 0))
	if start >= end {
		return result.val
	}
	if end = min(end, a.requireLength()); start >= end {
		return result.val
	}
	src, dst := a.elements()[start<<a.log2Size:end<<a.log2Size], result.elements()
	if !overlap(src, dst) {
		r.convertElements(result.kind, dst, a.kind, src)
		return result.val
	}
	// The specification copies upwards without regard for overlap, and a species constructor can observe that.
	for i := range int64(end - start) {
		r.vm.checkInterrupt()
		if result.kind == a.kind {
			a.kind.write(result.address(i), a.kind.read(a.address(int64(start)+i)))
		} else {
			result.store(i, a.load(int64(start)+i))
		}
	}
	return result.val
}

// typedArraySubarray implements https://tc39.es/ecma262/#sec-%typedarray%.prototype.subarray.
func (r *Runtime) typedArraySubarray(call FunctionCall) Value {
	a := r.requireTypedArray(call.This)
	length := a.length()
	start := clampedIndex(call.Argument(0), length, 0)
	args := append(make([]Value, 0, 3), a.buffer.val, intToValue(int64(a.byteOffset+start<<a.log2Size)))
	if end := call.Argument(1); end != _undefined || !a.tracksLength {
		args = append(args, intToValue(int64(max(clampedIndex(end, length, length)-start, 0))))
	}
	constructor := r.speciesConstructorObj(a.val, a.kind.constructor(r))
	result, _ := r.validateTypedArray(r.builtin_new(constructor, args), accessRead)
	r.requireSameContentType(result, a)
	return result.val
}

// visit calls the callback in call's arguments on each element, until each returns false.
func (a *typedArrayObject) visit(r *Runtime, length int, order direction, call FunctionCall, each func(i int64, element, result Value) bool) {
	callback, thisArg := r.toCallable(call.Argument(0)), call.Argument(1)
	for step := range int64(length) {
		r.vm.checkInterrupt()
		i := order.index(step, int64(length))
		element := a.get(i)
		if !each(i, element, nilSafe(callback(FunctionCall{This: thisArg, Arguments: []Value{element, intToValue(i), a.val}}))) {
			return
		}
	}
}

func typedArrayEvery(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	all := true
	a.visit(r, length, ascending, call, func(_ int64, _, result Value) bool {
		all = result.ToBoolean()
		return all
	})
	return valueBool(all)
}

func typedArraySome(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	return valueBool(typedArrayFind(ascending, foundIndex)(r, a, length, call).ToInteger() >= 0)
}

func typedArrayForEach(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	a.visit(r, length, ascending, call, func(int64, Value, Value) bool { return true })
	return _undefined
}

func typedArrayFind(order direction, answer findAnswer) typedArrayMethod {
	return func(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
		found := answer(-1, _undefined)
		a.visit(r, length, order, call, func(i int64, element, result Value) bool {
			if !result.ToBoolean() {
				return true
			}
			found = answer(i, element)
			return false
		})
		return found
	}
}

func typedArrayFilter(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	var kept []Value
	a.visit(r, length, ascending, call, func(_ int64, element, result Value) bool {
		if result.ToBoolean() {
			kept = r.appendValue(kept, element)
		}
		return true
	})
	result := r.typedArraySpeciesCreate(a, len(kept))
	for i, v := range kept {
		result.store(int64(i), v)
	}
	return result.val
}

func typedArrayMap(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	r.toCallable(call.Argument(0))
	mapped := r.typedArraySpeciesCreate(a, length)
	a.visit(r, length, ascending, call, func(i int64, _, result Value) bool {
		mapped.store(i, result)
		return true
	})
	return mapped.val
}

func typedArrayReduce(order direction) typedArrayMethod {
	return func(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
		return r.reduceElements(a.val, int64(length), order, call, a.get)
	}
}

func typedArrayJoin(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	return r.joinElements(int64(length), joinSeparator(call.Argument(0)), a.get, Value.toString)
}

func typedArrayToLocaleString(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	return r.joinElements(int64(length), asciiString(","), a.get, r.localeStringer(call))
}
