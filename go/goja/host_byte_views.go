package goja

import (
	"github.com/dop251/goja/unistring"
)

// These functions let a class such as Node's Buffer move between bytes and strings without a copy on the way.

// IsUint8Array reports whether v is a Uint8Array, of any prototype.
func IsUint8Array(v Value) bool {
	array, ok := slotsOf[*typedArrayObject](v)
	return ok && array.kind == elementUint8
}

func (r *Runtime) viewOf(v Value) bufferView {
	if o, ok := v.(*Object); ok {
		switch self := o.self.(type) {
		case *typedArrayObject:
			return self.bufferView
		case *dataViewObject:
			return self.bufferView
		case *arrayBufferObject:
			return bufferView{buffer: self, tracksLength: true}
		}
	}
	failure := r.NewTypeError("argument must be a buffer")
	CreateDataProperty(failure, "code", asciiString("ERR_INVALID_ARG_TYPE"))
	panic(failure)
}

// ReadableBytes returns the memory of a buffer or a view, which is empty once it is detached. It throws for any other value.
func (r *Runtime) ReadableBytes(v Value) []byte {
	view := r.viewOf(v)
	data, _ := view.window()
	return data
}

// WritableBytes is ReadableBytes, but throws for an immutable buffer.
func (r *Runtime) WritableBytes(v Value) []byte {
	view := r.viewOf(v)
	if view.buffer.immutable {
		panic(r.NewTypeError("Cannot write to an immutable ArrayBuffer"))
	}
	data, _ := view.window()
	return data
}

// MakeBytes returns zeros that suit an ArrayBuffer. It throws if the length is beyond the runtime's limits.
func (r *Runtime) MakeBytes(length int64) []byte {
	return r.makeBytes(length)
}

// NewByteArray returns a Uint8Array with the given prototype and a new ArrayBuffer, which takes over data.
func (r *Runtime) NewByteArray(prototype *Object, data []byte) *Object {
	buffer := &struct {
		handle Object
		arrayBufferObject
	}{}
	buffer.data, buffer.maxByteLength = data, fixedLength
	r.adopt(&buffer.handle, &buffer.arrayBufferObject, &buffer.baseObject, classObject, r.getArrayBufferPrototype())
	return r.newByteWindow(prototype, &buffer.arrayBufferObject, 0, len(data))
}

// newByteWindow is newTypedArrayObject for bytes, in one allocation.
func (r *Runtime) newByteWindow(prototype *Object, buffer *arrayBufferObject, offset, length int) *Object {
	array := &struct {
		handle Object
		typedArrayObject
	}{}
	array.bufferView = bufferView{buffer: buffer, byteOffset: offset, end: offset + length}
	array.indexLimit, array.kind = uint64(length), elementUint8
	return r.adopt(&array.handle, &array.typedArrayObject, &array.baseObject, classObject, prototype)
}

// NewByteView returns a Uint8Array with the given prototype on ReadableBytes(v)[start:end].
func (r *Runtime) NewByteView(prototype *Object, v Value, start, end int) *Object {
	view := r.viewOf(v)
	view.buffer.requireAttached()
	length := len(view.requireWindow()[start:end])
	return r.newByteWindow(prototype, view.buffer, view.byteOffset+start, length)
}

// CodeUnits returns a string's own storage, which must not be written to: wide if it is not nil, and otherwise ascii.
func CodeUnits(s String) (ascii string, wide []uint16) {
	units := unitsOf(s)
	return units.ascii, units.wide
}

// StringOfASCII is StringValue for a text that the caller knows to be ASCII.
func StringOfASCII(s string) String {
	return asciiString(s)
}

// BuildString lets fill write up to capacity code units, and returns the string of as many as fill says.
func BuildString(capacity int, fill func(units []uint16) int) String {
	storage := make([]uint16, 1+toStringLen(capacity))
	storage[0] = unistring.BOM
	storage = storage[:1+fill(storage[1:])]
	for _, unit := range storage[1:] {
		if unit >= 0x80 {
			return unicodeString(storage[:len(storage):len(storage)])
		}
	}
	return StringFromUTF16(storage[1:])
}
