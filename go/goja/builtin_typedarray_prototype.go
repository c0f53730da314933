package goja

import (
	"github.com/dop251/goja/internal/native"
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
		withShortcut(m.self.getOwnPropStr("length").(*valueProperty).getterFunc, native.TypedArrayLength)

		method := func(name unistring.String, length int, mode accessMode, steps typedArrayMethod) *Object {
			return m.method(name, length, func(call FunctionCall) Value {
				a, length := r.validateTypedArray(call.This, mode)
				return steps(r, a, length, call)
			})
		}
		for _, shared := range sharedArrayMethods() {
			method(shared.name.string(), shared.length, accessRead, func(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
				return shared.steps(a.arrayLike(r, length), call)
			})
		}
		method("copyWithin", 2, accessWrite, typedArrayCopyWithin)
		method("entries", 0, accessRead, typedArrayIterator(iterationKindKeyValue))
		method("fill", 1, accessWrite, typedArrayFill)
		method("filter", 1, accessRead, typedArrayFilter)
		method("includes", 1, accessRead, typedArrayIncludes)
		method("indexOf", 1, accessRead, typedArrayIndexOf)
		method("join", 1, accessRead, typedArrayJoin)
		method("keys", 0, accessRead, typedArrayIterator(iterationKindKey))
		method("lastIndexOf", 1, accessRead, typedArrayLastIndexOf)
		method("map", 1, accessRead, typedArrayMap)
		method("reverse", 0, accessWrite, typedArrayReverse)
		m.method("set", 1, r.typedArraySet)
		method("slice", 2, accessRead, typedArraySlice)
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

func (a *typedArrayObject) arrayLike(r *Runtime, length int) arrayLike {
	return arrayLike{r, a.val, int64(length), a}
}

// clone implements https://tc39.es/ecma262/#sec-typedarray-create-same-type, and copies the elements.
func (a *typedArrayObject) clone(r *Runtime, length int) *typedArrayObject {
	result := r.allocateTypedArray(a.kind, a.kind.prototype(r), int64(length))
	r.copyBytes(result.elements(), a.elements())
	return result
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
	source := r.toArrayLike(call.Argument(0))
	requireRoom(source.length)
	for i := range source.length {
		target.store(offset+i, source.get(i))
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

func typedArrayFilter(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	l := a.arrayLike(r, length)
	callback := l.callback(call)
	var kept []Value
	for i := range l.length {
		if v := l.get(i); callback.call(unbox(v), i).truthy() {
			kept = r.appendValue(kept, v)
		}
	}
	result := r.typedArraySpeciesCreate(a, len(kept))
	for i, v := range kept {
		result.store(int64(i), v)
	}
	return result.val
}

func typedArrayMap(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	l := a.arrayLike(r, length)
	callback := l.callback(call)
	result := r.typedArraySpeciesCreate(a, length)
	for i := range l.length {
		result.store(i, callback.call(unbox(l.get(i)), i).box())
	}
	return result.val
}

func typedArrayJoin(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	return a.arrayLike(r, length).join(call.Argument(0), asString)
}

func typedArrayToLocaleString(r *Runtime, a *typedArrayObject, length int, call FunctionCall) Value {
	return a.arrayLike(r, length).join(_undefined, r.localeStringer(call))
}
