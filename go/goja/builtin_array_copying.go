package goja

// The methods of Array.prototype that return a new array.

// arraySpeciesBuilder implements https://tc39.es/ecma262/#sec-arrayspeciescreate.
func (r *Runtime) arraySpeciesBuilder(original *Object, length int64) arrayBuilder {
	species := _undefined
	if isArray(original) {
		species = r.vm.getKnown(original, knownConstructor)
	}
	if constructor, ok := species.(*Object); ok {
		if r.isArrayOfAnotherRealm(constructor) {
			species = _undefined
		} else if species = r.vm.getKnown(constructor, knownSpecies); species == _null {
			species = _undefined
		}
	}
	if species == _undefined || species == Value(r.getArray()) {
		return r.newArrayBuilder(nil, length)
	}
	return r.newArrayBuilder(r.requireConstructor(species), length)
}

func (r *Runtime) isArrayOfAnotherRealm(constructor *Object) bool {
	if constructor == r.getArray() || constructor.self.assertConstructor() == nil {
		return false
	}
	return constructor == r.functionRealm(constructor).getArray()
}

func (r *Runtime) checkArrayLikeLength(length int64) int64 {
	if length >= maxInt {
		panic(r.NewTypeError("Invalid array length: it would pass 2**53 - 1"))
	}
	return length
}

//goja:drop isConcatSpreadable

// isConcatSpreadable implements https://tc39.es/ecma262/#sec-isconcatspreadable.
func (r *Runtime) isConcatSpreadable(o *Object) bool {
	if spreadable := r.vm.getKnown(o, knownIsConcatSpreadable); spreadable != _undefined {
		return spreadable.ToBoolean()
	}
	return isArray(o)
}

// arrayConcat implements https://tc39.es/ecma262/#sec-array.prototype.concat.
func (r *Runtime) arrayConcat(call FunctionCall) Value {
	o := call.This.ToObject(r)
	result, count := r.arraySpeciesBuilder(o, 0), int64(0)
	add := func(item Value) {
		at := count
		if spread, ok := item.(*Object); ok && r.isConcatSpreadable(spread) {
			source := r.toArrayLike(spread)
			count = r.checkArrayLikeLength(at + source.length)
			result.copyFrom(at, source, 0, source.length)
		} else {
			count = r.checkArrayLikeLength(at + 1)
			result.set(at, item)
		}
	}
	add(o)
	for i := range call.Arguments {
		add(call.Argument(i))
	}
	return result.finish(count)
}

func (l arrayLike) slice(call FunctionCall) Value {
	start := clampedIndex(call.Argument(0), l.length, 0)
	return l.speciesCopy(start, max(clampedIndex(call.Argument(1), l.length, l.length)-start, 0))
}

func (l arrayLike) speciesCopy(start, count int64) *Object {
	result := l.runtime.arraySpeciesBuilder(l.object, count)
	result.copyFrom(0, l, start, count)
	return result.finish(count)
}

func (l arrayLike) flat(call FunctionCall) Value {
	depth := int64(1)
	if v := call.Argument(0); v != _undefined {
		depth = v.ToInteger()
	}
	return l.flattened(depth, nil)
}

func (l arrayLike) flatMap(call FunctionCall) Value {
	callback := l.callback(call)
	return l.flattened(1, &callback)
}

func (l arrayLike) flattened(depth int64, mapper *elementCallback) Value {
	result := l.runtime.arraySpeciesBuilder(l.object, 0)
	l.flattenInto(&result, 0, depth, mapper)
	return result.array()
}

// flattenInto implements https://tc39.es/ecma262/#sec-flattenintoarray.
func (l arrayLike) flattenInto(result *arrayBuilder, at, depth int64, mapper *elementCallback) int64 {
	for i := range l.length {
		v := l.present(i)
		if v == nil {
			continue
		}
		if mapper != nil {
			v = mapper.call(unbox(v), i).box()
		}
		if inner, ok := v.(*Object); ok && depth > 0 && isArray(inner) {
			l.runtime.vm.descend()
			at = l.runtime.toArrayLike(inner).flattenInto(result, at, depth-1, nil)
			l.runtime.vm.ascend()
		} else {
			result.set(at, v)
			at++
		}
	}
	return at
}

// arrayOf returns an Array without holes whose elements come from element, in order.
func (r *Runtime) arrayOf(length int64, element func(i int64) Value) Value {
	result := r.newArrayBuilder(nil, length)
	for i := range length {
		result.set(i, element(i))
	}
	return result.array()
}

func (l arrayLike) toReversed(FunctionCall) Value {
	return l.runtime.arrayOf(l.length, func(i int64) Value { return l.get(l.length - 1 - i) })
}

func (l arrayLike) with(call FunctionCall) Value {
	index := fromEnd(call.Argument(0).ToInteger(), l.length)
	if index < 0 || index >= l.length {
		panic(l.runtime.NewRangeError("Invalid index"))
	}
	return l.runtime.arrayOf(l.length, func(i int64) Value {
		if i == index {
			return call.Argument(1)
		}
		return l.get(i)
	})
}

func (l arrayLike) toSpliced(call FunctionCall) Value {
	start, count, items := l.spliceArguments(call)
	added := int64(len(items))
	return l.runtime.arrayOf(l.length-count+added, func(i int64) Value {
		switch {
		case i < start:
			return l.get(i)
		case i < start+added:
			return nilSafe(items[i-start])
		}
		return l.get(i - added + count)
	})
}
