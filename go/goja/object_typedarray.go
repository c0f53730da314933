package goja

import (
	"math"
	"reflect"
	"strconv"
	"unsafe"

	"github.com/dop251/goja/unistring"
)

// typedArrayObject implements https://tc39.es/ecma262/#sec-typedarray-exotic-objects.
type typedArrayObject struct {
	baseObject
	bufferView
	// indexLimit is the length, or the most it can become if the array tracks its buffer's.
	indexLimit uint64
	kind       elementType
	log2Size   uint8
}

// newTypedArrayObject views length elements of buffer, or all that there are at any time if tracksLength is set.
func (r *Runtime) newTypedArrayObject(kind elementType, proto *Object, buffer *arrayBufferObject, byteOffset, length int, tracksLength bool) *typedArrayObject {
	a := &typedArrayObject{
		bufferView: bufferView{buffer, byteOffset, byteOffset + length<<kind.log2Size(), tracksLength},
		indexLimit: uint64(length),
		kind:       kind,
		log2Size:   kind.log2Size(),
	}
	if tracksLength {
		a.end, a.indexLimit = byteOffset, uint64(buffer.maxByteLength-byteOffset)>>a.log2Size
	}
	r.initOrdinary(a, &a.baseObject, proto)
	return a
}

// address returns where element i is, or nil if i is not a valid integer index.
func (a *typedArrayObject) address(i int64) unsafe.Pointer {
	if uint64(i) >= a.indexLimit {
		return nil
	}
	shift := a.log2Size & 3
	offset := a.byteOffset + int(i)<<shift
	needed := max(a.end, offset+1<<shift)
	if needed > len(a.buffer.data) && needed > len(a.buffer.bytes()) {
		return nil
	}
	return unsafe.Add(unsafe.Pointer(unsafe.SliceData(a.buffer.data)), offset)
}

// load returns element i, or nil if there is none. It never throws.
func (a *typedArrayObject) load(i int64) Value {
	if p := a.address(i); p != nil {
		return a.kind.decode(a.kind.read(p))
	}
	return nil
}

// loadNumber is load, without the boxing, for an array whose content is Numbers.
func (a *typedArrayObject) loadNumber(i int64) (_ float64, exists bool) {
	p := a.address(i)
	if p == nil {
		return 0, false
	}
	switch a.kind {
	case elementInt8:
		return float64(*(*int8)(p)), true
	case elementUint8, elementUint8Clamped:
		return float64(*(*uint8)(p)), true
	case elementInt16:
		return float64(*(*int16)(p)), true
	case elementUint16:
		return float64(*(*uint16)(p)), true
	case elementInt32:
		return float64(*(*int32)(p)), true
	case elementUint32:
		return float64(*(*uint32)(p)), true
	case elementFloat32:
		return float64(*(*float32)(p)), true
	case elementFloat64:
		return *(*float64)(p), true
	}
	return a.kind.number(a.kind.read(p)), true
}

// storeNumber sets element i to f. It never throws: it returns false, having done nothing, if there
// is no such element, the array holds BigInts or its buffer is immutable. setOwnIdx handles those.
func (a *typedArrayObject) storeNumber(i int64, f float64) bool {
	p := a.address(i)
	if p == nil || a.kind.isBigInt() || a.buffer.immutable {
		return false
	}
	if a.kind == elementFloat64 {
		*(*float64)(p) = f
	} else {
		a.kind.write(p, a.kind.encode(f))
	}
	return true
}

// store implements https://tc39.es/ecma262/#sec-typedarraysetelement.
func (a *typedArrayObject) store(i int64, v Value) {
	bits := a.kind.coerce(v)
	if p := a.address(i); p != nil {
		a.kind.write(p, bits)
	}
}

// elements returns the bytes of the array's whole elements, or nil if it is out of bounds.
func (a *typedArrayObject) elements() []byte {
	data, _ := a.window()
	return data[:len(data)>>a.log2Size<<a.log2Size]
}

// length is the number of elements, or 0 if the array is out of bounds.
func (a *typedArrayObject) length() int {
	data, _ := a.window()
	return len(data) >> a.log2Size
}

// requireLength is length, but throws if the array is out of bounds.
func (a *typedArrayObject) requireLength() int {
	return len(a.requireWindow()) >> a.log2Size
}

// canonicalNumericIndex implements https://tc39.es/ecma262/#sec-canonicalnumericindexstring.
// A number that can be no index, such as -0 or 1.5, gives -1.
func canonicalNumericIndex(name unistring.String) (index valueInt, numeric bool) {
	if name == "" || (name[0] < '0' || name[0] > '9') && name[0] != '-' && name != "Infinity" && name != "NaN" {
		return 0, false
	}
	if i := strToArrayIdx(name); i != math.MaxUint32 {
		return valueInt(i), true
	}
	s := stringValueFromRaw(name)
	return -1, name == "-0" || s.ToNumber().toString().SameAs(s)
}

func (a *typedArrayObject) getIdx(i valueInt, _ Value) Value {
	return a.load(int64(i))
}

func (a *typedArrayObject) getStr(name unistring.String, receiver Value) Value {
	if i, numeric := canonicalNumericIndex(name); numeric {
		return a.load(int64(i))
	}
	return a.baseObject.getStr(name, receiver)
}

func (a *typedArrayObject) hasAndGetStr(name unistring.String, receiver Value) (Value, bool) {
	if i, numeric := canonicalNumericIndex(name); numeric {
		v := a.load(int64(i))
		return v, v != nil
	}
	return a.baseObject.hasAndGetStr(name, receiver)
}

func (a *typedArrayObject) getOwnPropIdx(i valueInt) Value {
	v := a.load(int64(i))
	if v != nil && a.buffer.immutable {
		return &valueProperty{value: v, enumerable: true}
	}
	return v
}

func (a *typedArrayObject) getOwnPropStr(name unistring.String) Value {
	if i, numeric := canonicalNumericIndex(name); numeric {
		return a.getOwnPropIdx(i)
	}
	return a.baseObject.getOwnPropStr(name)
}

func (a *typedArrayObject) hasOwnPropertyIdx(i valueInt) bool {
	return a.address(int64(i)) != nil
}

func (a *typedArrayObject) hasOwnPropertyStr(name unistring.String) bool {
	if i, numeric := canonicalNumericIndex(name); numeric {
		return a.hasOwnPropertyIdx(i)
	}
	return a.baseObject.hasOwnPropertyStr(name)
}

func (a *typedArrayObject) hasPropertyIdx(i valueInt) bool {
	return a.hasOwnPropertyIdx(i)
}

func (a *typedArrayObject) hasPropertyStr(name unistring.String) bool {
	if i, numeric := canonicalNumericIndex(name); numeric {
		return a.hasOwnPropertyIdx(i)
	}
	return a.baseObject.hasPropertyStr(name)
}

// refuse fails an internal method, by throwing if asked to.
func refuse(throw bool, format string, args ...any) bool {
	if throw {
		panic(newTypeError(append([]any{format}, args...)...))
	}
	return false
}

func (a *typedArrayObject) setOwnIdx(i valueInt, v Value, throw bool) bool {
	if f, ok := v.(valueFloat); ok && a.storeNumber(int64(i), float64(f)) {
		return true
	}
	if a.buffer.immutable {
		return refuse(throw, "Cannot assign to an element of an immutable ArrayBuffer")
	}
	a.store(int64(i), v)
	return true
}

func (a *typedArrayObject) setOwnStr(name unistring.String, v Value, throw bool) bool {
	if i, numeric := canonicalNumericIndex(name); numeric {
		return a.setOwnIdx(i, v, throw)
	}
	return a.baseObject.setOwnStr(name, v, throw)
}

func (a *typedArrayObject) setForeignIdx(i valueInt, v, _ Value, throw bool) (succeeded, handled bool) {
	if a.buffer.immutable {
		return a.setOwnIdx(i, v, throw), true
	}
	absent := !a.hasOwnPropertyIdx(i)
	return absent, absent
}

func (a *typedArrayObject) setForeignStr(name unistring.String, v, receiver Value, throw bool) (succeeded, handled bool) {
	if i, numeric := canonicalNumericIndex(name); numeric {
		return a.setForeignIdx(i, v, receiver, throw)
	}
	return a.baseObject.setForeignStr(name, v, receiver, throw)
}

func (a *typedArrayObject) defineOwnPropertyIdx(i valueInt, desc PropertyDescriptor, throw bool) bool {
	current := a.load(int64(i))
	if current == nil {
		return refuse(throw, "Invalid typed array index")
	}
	// An element is writable and configurable unless the buffer is immutable.
	wrong := ToFlag(a.buffer.immutable)
	if desc.IsAccessor() || desc.Enumerable == FLAG_FALSE || desc.Configurable == wrong || desc.Writable == wrong ||
		a.buffer.immutable && desc.Value != nil && !desc.Value.SameAs(current) {
		return refuse(throw, "Cannot redefine property: %d", i)
	}
	if desc.Value != nil && !a.buffer.immutable {
		a.store(int64(i), desc.Value)
	}
	return true
}

func (a *typedArrayObject) defineOwnPropertyStr(name unistring.String, desc PropertyDescriptor, throw bool) bool {
	if i, numeric := canonicalNumericIndex(name); numeric {
		return a.defineOwnPropertyIdx(i, desc, throw)
	}
	return a.baseObject.defineOwnPropertyStr(name, desc, throw)
}

func (a *typedArrayObject) deleteIdx(i valueInt, throw bool) bool {
	return !a.hasOwnPropertyIdx(i) || refuse(throw, "Cannot delete property '%d' of %s", i, a.kind.arrayName())
}

func (a *typedArrayObject) deleteStr(name unistring.String, throw bool) bool {
	if i, numeric := canonicalNumericIndex(name); numeric {
		return a.deleteIdx(i, throw)
	}
	return a.baseObject.deleteStr(name, throw)
}

// preventExtensions implements https://tc39.es/ecma262/#sec-typedarray-preventextensions.
func (a *typedArrayObject) preventExtensions(throw bool) bool {
	if a.tracksLength || a.buffer.resizable() && a.buffer.shared == nil {
		return refuse(throw, "Cannot prevent extensions of a typed array whose length can change")
	}
	return a.baseObject.preventExtensions(throw)
}

func (a *typedArrayObject) stringKeys(all bool, keys []Value) []Value {
	r, length := a.val.runtime, a.length()
	keys = r.growValues(keys, int64(len(keys))+int64(length))
	for i := range length {
		r.vm.checkInterrupt()
		keys = append(keys, asciiString(strconv.Itoa(i)))
	}
	return a.baseObject.stringKeys(all, keys)
}

func (a *typedArrayObject) iterateStringKeys() iterNextFunc {
	i, length, rest := 0, a.length(), a.baseObject.iterateStringKeys()
	var next iterNextFunc
	next = func() (propIterItem, iterNextFunc) {
		a.val.runtime.vm.checkInterrupt()
		for i < length {
			index := valueInt(i)
			i++
			if v := a.getOwnPropIdx(index); v != nil {
				return propIterItem{name: index.toString(), value: v}, next
			}
		}
		return rest()
	}
	return next
}

func (a *typedArrayObject) export(*objectExportCtx) any {
	return a.kind.goSlice(a.elements())
}

func (a *typedArrayObject) exportType() reflect.Type {
	return reflect.TypeOf(a.kind.goSlice(nil))
}

func (a *typedArrayObject) exportToArrayOrSlice(dst reflect.Value, typ reflect.Type, ctx *objectExportCtx) error {
	return exportBytes(&a.baseObject, a.elements(), dst, typ, ctx)
}
