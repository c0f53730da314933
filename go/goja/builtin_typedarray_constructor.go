package goja

import "github.com/dop251/goja/unistring"

// The keys of each element type's intrinsics.
type (
	typedArrayConstructorKey elementType
	typedArrayPrototypeKey   elementType
)

// accessMode says whether an operation needs a mutable buffer.
type accessMode bool

const (
	accessRead  accessMode = false
	accessWrite accessMode = true
)

// addTypedArrays adds the buffers and their views to the global object.
func addTypedArrays(t *objectTemplate) {
	putGlobal(t, "ArrayBuffer", (*Runtime).getArrayBuffer)
	putGlobal(t, "SharedArrayBuffer", (*Runtime).getSharedArrayBuffer)
	putGlobal(t, "DataView", (*Runtime).getDataView)
	putGlobal(t, "Atomics", (*Runtime).getAtomics)
	for kind := range elementTypeCount {
		putGlobal(t, unistring.String(kind.arrayName()), kind.constructor)
	}
}

// getTypedArray returns %TypedArray%.
func (r *Runtime) getTypedArray() *Object {
	return r.intrinsic("TypedArray", func(r *Runtime, o *Object) {
		m := constructorMembers(o, "TypedArray", 0, r.getTypedArrayPrototype, func([]Value, *Object) *Object {
			panic(r.NewTypeError("Abstract class TypedArray not directly constructable"))
		})
		m.method("from", 1, r.typedArrayFrom)
		m.method("of", 0, r.typedArrayOf)
		r.putSpeciesReturnThis(o.self)
	})
}

func (t elementType) constructor(r *Runtime) *Object {
	return r.intrinsic(typedArrayConstructorKey(t), func(r *Runtime, o *Object) {
		prototype := func() *Object { return t.prototype(r) }
		m := constructorMembers(o, unistring.String(t.arrayName()), 3, prototype, func(args []Value, newTarget *Object) *Object {
			return r.constructTypedArray(t, args, newTarget).val
		})
		o.self.setProto(r.getTypedArray(), true)
		m.constant("BYTES_PER_ELEMENT", intToValue(int64(t.size())))
		if t == elementUint8 {
			m.method("fromBase64", 1, r.uint8ArrayFromBase64)
			m.method("fromHex", 1, r.uint8ArrayFromHex)
		}
	})
}

func (t elementType) prototype(r *Runtime) *Object {
	return r.intrinsic(typedArrayPrototypeKey(t), func(r *Runtime, o *Object) {
		m := newMembers(o, r.getTypedArrayPrototype())
		m.value("constructor", t.constructor(r))
		m.constant("BYTES_PER_ELEMENT", intToValue(int64(t.size())))
		if t == elementUint8 {
			m.method("setFromBase64", 1, r.uint8ArraySetFromBase64)
			m.method("setFromHex", 1, r.uint8ArraySetFromHex)
			m.method("toBase64", 0, r.uint8ArrayToBase64)
			m.method("toHex", 0, r.uint8ArrayToHex)
		}
	})
}

// allocateTypedArray returns length zero elements in a new buffer.
func (r *Runtime) allocateTypedArray(kind elementType, proto *Object, length int64) *typedArrayObject {
	buffer := r.newArrayBuffer(r.makeBytes(length << kind.log2Size()))
	return r.newTypedArrayObject(kind, proto, buffer, 0, int(length), false)
}

func (r *Runtime) newUint8ArrayOver(buffer *arrayBufferObject) *Object {
	return r.newTypedArrayObject(elementUint8, elementUint8.prototype(r), buffer, 0, len(buffer.data), false).val
}

// newImmutableUint8Array returns a Uint8Array over an immutable ArrayBuffer that holds a copy of data.
func (r *Runtime) newImmutableUint8Array(data []byte) *Object {
	return r.newUint8ArrayOver(r.newImmutableArrayBuffer(r.copyOfBytes(data, int64(len(data)))))
}

// constructTypedArray implements https://tc39.es/ecma262/#sec-typedarray.
func (r *Runtime) constructTypedArray(kind elementType, args []Value, newTarget *Object) *typedArrayObject {
	first, ok := argumentAt(args, 0).(*Object)
	if !ok {
		length := r.toIndex64(argumentAt(args, 0), "typed array length")
		return r.allocateTypedArray(kind, r.prototypeFromConstructor(newTarget, kind.prototype), length)
	}
	proto := r.prototypeFromConstructor(newTarget, kind.prototype)
	switch source := first.self.(type) {
	case *arrayBufferObject:
		return r.typedArrayOverBuffer(kind, proto, source, argumentAt(args, 1), argumentAt(args, 2))
	case *typedArrayObject:
		a := r.allocateTypedArray(kind, proto, int64(source.requireLength()))
		r.requireSameContentType(a, source)
		r.convertElements(kind, a.elements(), source.kind, source.elements())
		return a
	}
	length, item := r.itemsOf(first)
	a := r.allocateTypedArray(kind, proto, length)
	for i := range length {
		r.vm.checkInterrupt()
		a.store(i, item(i))
	}
	return a
}

// itemsOf drains source if it is iterable, and otherwise reads it as an array-like, an item at a time.
func (r *Runtime) itemsOf(source Value) (length int64, item func(int64) Value) {
	if method := toMethod(r.getV(source, SymIterator)); method != nil {
		list := r.iterableToList(source, method)
		return int64(len(list)), func(i int64) Value { return list[i] }
	}
	l := r.toArrayLike(source)
	return l.length, l.get
}

// typedArrayOverBuffer implements https://tc39.es/ecma262/#sec-initializetypedarrayfromarraybuffer.
func (r *Runtime) typedArrayOverBuffer(kind elementType, proto *Object, buffer *arrayBufferObject, byteOffset, length Value) *typedArrayObject {
	size := int64(kind.size())
	offset := r.toIndex64(byteOffset, "typed array offset")
	if offset%size != 0 {
		panic(r.NewRangeError("Start offset of %s should be a multiple of %d", kind.arrayName(), size))
	}
	count := r.toIndex64(length, "typed array length")
	buffer.requireAttached()
	available := int64(len(buffer.bytes()))
	tracksLength := length == _undefined && buffer.resizable()
	if length == _undefined && !tracksLength {
		if available%size != 0 {
			panic(r.NewRangeError("Byte length of %s should be a multiple of %d", kind.arrayName(), size))
		}
		count = (available - offset) / size
	}
	if offset > available {
		panic(r.NewRangeError("Start offset %d is outside the bounds of the buffer", offset))
	}
	if offset+count*size > available {
		panic(r.NewRangeError("Invalid typed array length: %d", count))
	}
	return r.newTypedArrayObject(kind, proto, buffer, int(offset), int(count), tracksLength)
}

func (r *Runtime) requireSameContentType(a, b *typedArrayObject) {
	if a.kind.isBigInt() != b.kind.isBigInt() {
		panic(r.NewTypeError("Cannot mix BigInt and other types, use explicit conversions"))
	}
}

// convertElements copies all of src to the start of dst. They may overlap only if their types are the same.
func (r *Runtime) convertElements(to elementType, dst []byte, from elementType, src []byte) {
	if to == from || to.isBigInt() {
		r.copyBytes(dst, src)
		return
	}
	// Another agent may have grown src since dst was measured.
	for i := range min(len(src)>>from.log2Size(), len(dst)>>to.log2Size()) {
		r.vm.checkInterrupt()
		to.write(to.at(dst, i), to.encode(from.number(from.read(from.at(src, i)))))
	}
}

// validateTypedArray implements https://tc39.es/ecma262/#sec-validatetypedarray, and returns the length too.
func (r *Runtime) validateTypedArray(v Value, mode accessMode) (*typedArrayObject, int) {
	a := r.requireTypedArray(v)
	if mode == accessWrite {
		a.buffer.requireMutable()
	}
	return a, a.requireLength()
}

func (r *Runtime) requireTypedArray(v Value) *typedArrayObject {
	a, ok := slotsOf[*typedArrayObject](v)
	if !ok {
		panic(r.NewTypeError("Value is not a typed array"))
	}
	return a
}

// createTypedArray implements https://tc39.es/ecma262/#sec-typedarraycreatefromctor for an array to be filled.
func (r *Runtime) createTypedArray(constructor *Object, length int64) *typedArrayObject {
	a, got := r.validateTypedArray(r.builtin_new(constructor, []Value{intToValue(length)}), accessWrite)
	if int64(got) < length {
		panic(r.NewTypeError("Derived TypedArray constructor created an array which was too small"))
	}
	return a
}

// typedArraySpeciesCreate implements https://tc39.es/ecma262/#typedarray-species-create for an array to be filled.
func (r *Runtime) typedArraySpeciesCreate(exemplar *typedArrayObject, length int) *typedArrayObject {
	a := r.createTypedArray(r.speciesConstructorObj(exemplar.val, exemplar.kind.constructor(r)), int64(length))
	r.requireSameContentType(a, exemplar)
	return a
}

func (r *Runtime) requireConstructor(v Value) *Object {
	if o, ok := v.(*Object); ok && o.self.assertConstructor() != nil {
		return o
	}
	panic(r.NewTypeError("Value is not a constructor"))
}

// typedArrayFrom implements https://tc39.es/ecma262/#sec-%typedarray%.from.
func (r *Runtime) typedArrayFrom(call FunctionCall) Value {
	constructor := r.requireConstructor(call.This)
	mapper, thisArg := r.optionalCallback(call.Argument(1)), call.Argument(2)
	length, item := r.itemsOf(call.Argument(0))
	a := r.createTypedArray(constructor, length)
	for i := range length {
		r.vm.checkInterrupt()
		v := item(i)
		if mapper != nil {
			v = mapper(FunctionCall{This: thisArg, Arguments: []Value{v, intToValue(i)}})
		}
		a.store(i, v)
	}
	return a.val
}

func (r *Runtime) typedArrayOf(call FunctionCall) Value {
	a := r.createTypedArray(r.requireConstructor(call.This), int64(len(call.Arguments)))
	for i := range call.Arguments {
		r.vm.checkInterrupt()
		a.store(int64(i), call.Argument(i))
	}
	return a.val
}
