package goja

// Converting a new length can run script, which can turn a dense array into a
// sparse one or back. So these functions look at array.self only afterwards.

// assignArrayLength is [[Set]] of an array's length.
func assignArrayLength(array *Object, writable bool, v Value, throw bool) bool {
	if !writable {
		array.runtime.refuseAssignment(throw, &valueProperty{}, asciiString("length"), array)
		return false
	}
	length := array.runtime.toLengthUint32(v)
	return array.self.(interface{ setLengthInt(uint32, bool) bool }).setLengthInt(length, throw)
}

// defineConvertedLength implements https://tc39.es/ecma262/#sec-arraysetlength for a length that is an object.
func defineConvertedLength(array *Object, descriptor PropertyDescriptor, throw bool) bool {
	descriptor.Value = intToValue(int64(array.runtime.toLengthUint32(descriptor.Value)))
	return array.self.defineOwnPropertyStr("length", descriptor, throw)
}

//goja:drop arrayPropIter arrayPropIter.* sparseArrayPropIter sparseArrayPropIter.* -- they see keys added after the listing began, and a stale length

//goja:replace
func (a *arrayObject) iterateStringKeys() iterNextFunc {
	return iterateNames(a.stringKeys(true, nil))
}

//goja:replace
func (a *sparseArrayObject) iterateStringKeys() iterNextFunc {
	return iterateNames(a.stringKeys(true, nil))
}

var matchArrayShape = frozenShapeOf("length", "index", "input", "groups")

// newMatchArray makes the result of exec. It takes over values: the index, input and groups, and then the elements.
func (r *Runtime) newMatchArray(values []Value) *Object {
	a := setArrayValues(r.newArrayObject(), values[3:])
	a.shape, a.slots = matchArrayShape, []Value{&a.lengthProp, values[0], values[1], values[2]}
	return a.val
}
