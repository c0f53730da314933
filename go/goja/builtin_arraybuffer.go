package goja

//goja:drop typedarrays.go builtin_typedarrays.go -- buffers that resize or are shared change every operation

import (
	"reflect"

	"github.com/dop251/goja/proposal"
)

// ArrayBuffer is a Go wrapper around an ECMAScript ArrayBuffer. Runtime.ToValue returns the
// buffer that it wraps, and Export on such a buffer returns a wrapper.
// Runtime.NewArrayBuffer creates one.
type ArrayBuffer struct {
	buf *arrayBufferObject
}

// NewArrayBuffer returns a fixed-length ArrayBuffer whose contents are data itself, not a copy.
// Typed arrays read their elements in place, so on processors that need aligned access, data
// should start at a multiple of eight bytes.
func (r *Runtime) NewArrayBuffer(data []byte) ArrayBuffer {
	return ArrayBuffer{r.newArrayBuffer(data)}
}

func (a ArrayBuffer) toValue(r *Runtime) Value {
	if a.buf == nil {
		return _null
	}
	if a.buf.val.runtime.vm != r.vm {
		panic(r.NewTypeError("Illegal runtime transition of an ArrayBuffer"))
	}
	return a.buf.val
}

// Bytes returns the buffer's contents, not a copy, or nil if it is detached. Resizing the buffer
// may move them. The contents of an immutable buffer must not be changed.
func (a ArrayBuffer) Bytes() []byte {
	return a.buf.data
}

// Detach makes the buffer let go of its contents, after which scripts cannot use it. It returns
// false if the buffer is already detached, or is immutable. Only the goroutine that runs the
// Runtime may call it.
func (a ArrayBuffer) Detach() bool {
	if a.buf.detached || a.buf.immutable {
		return false
	}
	a.buf.detach()
	return true
}

// Detached reports whether the buffer is detached.
func (a ArrayBuffer) Detached() bool {
	return a.buf.detached
}

func (b *arrayBufferObject) exportType() reflect.Type {
	return reflect.TypeOf(b.export(nil))
}

func (b *arrayBufferObject) export(*objectExportCtx) any {
	if b.shared != nil {
		return SharedArrayBuffer{b.shared}
	}
	return ArrayBuffer{b}
}

func (b *arrayBufferObject) exportToArrayOrSlice(dst reflect.Value, typ reflect.Type, ctx *objectExportCtx) error {
	return exportBytes(&b.baseObject, b.bytes(), dst, typ, ctx)
}

func (r *Runtime) newBufferObject(proto *Object, data []byte, maxByteLength int) *arrayBufferObject {
	b := &arrayBufferObject{data: data, maxByteLength: maxByteLength}
	r.initOrdinary(b, &b.baseObject, proto)
	return b
}

func (r *Runtime) newArrayBuffer(data []byte) *arrayBufferObject {
	return r.newBufferObject(r.getArrayBufferPrototype(), data, fixedLength)
}

func (r *Runtime) newImmutableArrayBuffer(data []byte) *arrayBufferObject {
	b := r.newArrayBuffer(data)
	b.immutable = true
	return b
}

// copyOfBytes returns length new bytes that start with as much of data as fits.
func (r *Runtime) copyOfBytes(data []byte, length int64) []byte {
	block := r.makeBytes(length)
	r.copyBytes(block, data)
	return block
}

// toIndex64 implements https://tc39.es/ecma262/#sec-toindex.
func (r *Runtime) toIndex64(v Value, what string) int64 {
	number := v.ToNumber()
	index := number.ToInteger()
	if index < 0 || index >= maxInt {
		panic(r.NewRangeError("Invalid %s: %s", what, number))
	}
	return index
}

// clampedIndex resolves an index that counts from the end if negative, or gives fallback for undefined.
func clampedIndex[T int | int64](v Value, length, fallback T) T {
	if v == _undefined {
		return fallback
	}
	return T(relToIdx(v.ToInteger(), int64(length)))
}

// bufferArguments takes the steps that the constructors of both kinds of buffer share.
func (r *Runtime) bufferArguments(args []Value, newTarget *Object, fallback func(*Runtime) *Object) (proto *Object, length, maxByteLength int) {
	requested, requestedMax := r.toIndex64(argumentAt(args, 0), "array buffer length"), int64(fixedLength)
	if options, ok := argumentAt(args, 1).(*Object); ok {
		if v := nilSafe(options.self.getStr("maxByteLength", nil)); v != _undefined {
			if requestedMax = r.toIndex64(v, "maxByteLength"); requested > requestedMax {
				panic(r.NewRangeError("Array buffer length %d is over maxByteLength %d", requested, requestedMax))
			}
		}
	}
	proto = r.prototypeFromConstructor(newTarget, fallback)
	return proto, r.checkBufferLength(requested), r.checkBufferLength(requestedMax)
}

func (r *Runtime) getArrayBuffer() *Object {
	return r.intrinsic("ArrayBuffer", func(r *Runtime, o *Object) {
		m := constructorMembers(o, "ArrayBuffer", 1, r.getArrayBufferPrototype, func(args []Value, newTarget *Object) *Object {
			proto, length, maxByteLength := r.bufferArguments(args, newTarget, (*Runtime).getArrayBufferPrototype)
			return r.newBufferObject(proto, r.makeBytes(int64(length)), maxByteLength).val
		})
		m.method("isView", 1, func(call FunctionCall) Value {
			_, isTypedArray := slotsOf[*typedArrayObject](call.Argument(0))
			_, isDataView := slotsOf[*dataViewObject](call.Argument(0))
			return valueBool(isTypedArray || isDataView)
		})
		r.putSpeciesReturnThis(o.self)
	})
}

// bufferMembers adds methods and getters to the prototype of one kind of buffer.
type bufferMembers struct {
	members
	class  string
	shared bool
}

func (m bufferMembers) checked(name string, f func(*arrayBufferObject, FunctionCall) Value) func(FunctionCall) Value {
	return func(call FunctionCall) Value {
		b, ok := slotsOf[*arrayBufferObject](call.This)
		if !ok || (b.shared != nil) != m.shared {
			panic(m.runtime.incompatibleReceiver(m.class + ".prototype." + name))
		}
		return f(b, call)
	}
}

func (m bufferMembers) bufferMethod(name asciiString, length int, f func(*arrayBufferObject, FunctionCall) Value) {
	m.method(name.string(), length, m.checked(string(name), f))
}

func (m bufferMembers) bufferGetter(name asciiString, get func(*arrayBufferObject) Value) {
	m.getter(name.string(), m.checked(string(name), func(b *arrayBufferObject, _ FunctionCall) Value { return get(b) }))
}

// newBufferPrototype adds what the prototypes of both kinds of buffer have.
func (r *Runtime) newBufferPrototype(o *Object, class string, shared bool, constructor func() *Object) bufferMembers {
	m := bufferMembers{newMembers(o, r.global.ObjectPrototype), class, shared}
	m.value("constructor", constructor())
	m.bufferGetter("byteLength", func(b *arrayBufferObject) Value { return intToValue(int64(len(b.bytes()))) })
	m.bufferGetter("maxByteLength", func(b *arrayBufferObject) Value {
		if b.detached || !b.resizable() {
			return intToValue(int64(len(b.data)))
		}
		return intToValue(int64(b.maxByteLength))
	})
	m.bufferMethod("slice", 2, func(b *arrayBufferObject, call FunctionCall) Value {
		return r.sliceBuffer(b, call, constructor())
	})
	m.toStringTag(class)
	return m
}

func (r *Runtime) getArrayBufferPrototype() *Object {
	return r.intrinsic("ArrayBuffer.prototype", func(r *Runtime, o *Object) {
		m := r.newBufferPrototype(o, "ArrayBuffer", false, r.getArrayBuffer)
		m.bufferGetter("detached", func(b *arrayBufferObject) Value { return valueBool(b.detached) })
		m.bufferGetter("resizable", func(b *arrayBufferObject) Value { return valueBool(b.resizable()) })
		m.bufferMethod("resize", 1, r.resizeArrayBuffer)
		m.bufferMethod("transfer", 0, func(b *arrayBufferObject, call FunctionCall) Value {
			return r.copyAndDetach(b, call.Argument(0), b.maxByteLength).val
		})
		m.bufferMethod("transferToFixedLength", 0, func(b *arrayBufferObject, call FunctionCall) Value {
			return r.copyAndDetach(b, call.Argument(0), fixedLength).val
		})
		if r.proposals.Has(proposal.ImmutableArrayBuffer) {
			m.bufferGetter("immutable", func(b *arrayBufferObject) Value { return valueBool(b.immutable) })
			m.bufferMethod("sliceToImmutable", 2, r.sliceToImmutable)
			m.bufferMethod("transferToImmutable", 0, r.transferToImmutable)
		}
	})
}

// sliceBuffer implements https://tc39.es/ecma262/#sec-arraybuffer.prototype.slice and
// https://tc39.es/ecma262/#sec-sharedarraybuffer.prototype.slice.
func (r *Runtime) sliceBuffer(b *arrayBufferObject, call FunctionCall, defaultConstructor *Object) Value {
	b.requireAttached()
	length := len(b.bytes())
	first := clampedIndex(call.Argument(0), length, 0)
	count := max(clampedIndex(call.Argument(1), length, length)-first, 0)
	constructor := r.speciesConstructorObj(b.val, defaultConstructor)
	result, ok := r.builtin_new(constructor, []Value{intToValue(int64(count))}).self.(*arrayBufferObject)
	if !ok || (result.shared == nil) != (b.shared == nil) {
		panic(r.NewTypeError("The species constructor did not return the same kind of buffer"))
	}
	result.requireAttached()
	result.requireMutable()
	if result == b || b.shared != nil && result.shared == b.shared {
		panic(r.NewTypeError("The species constructor returned the buffer being sliced"))
	}
	if len(result.bytes()) < count {
		panic(r.NewTypeError("The species constructor returned too small a buffer"))
	}
	b.requireAttached()
	if data := b.bytes(); first < len(data) {
		r.copyBytes(result.data[:count], data[first:])
	}
	return result.val
}

// resizeArrayBuffer implements https://tc39.es/ecma262/#sec-arraybuffer.prototype.resize.
func (r *Runtime) resizeArrayBuffer(b *arrayBufferObject, call FunctionCall) Value {
	if !b.resizable() {
		panic(r.NewTypeError("ArrayBuffer is not resizable"))
	}
	length := r.toIndex64(call.Argument(0), "array buffer length")
	b.requireAttached()
	b.data = r.resizedBytes(b.data, length, b.maxByteLength)
	return _undefined
}

// resizedBytes resizes in place where it can, and leaves room so that growing by steps takes linear time.
func (r *Runtime) resizedBytes(data []byte, length int64, maxByteLength int) []byte {
	if length > int64(maxByteLength) {
		panic(r.NewRangeError("Array buffer length %d is over maxByteLength %d", length, maxByteLength))
	}
	room := int64(cap(data))
	switch {
	case length > room:
		return r.copyOfBytes(data, max(length, min(room+room/2, int64(maxByteLength))))[:length]
	case length < int64(len(data)) && length < room/4:
		return r.copyOfBytes(data, length)
	case length > int64(len(data)):
		clear(data[len(data):length])
	}
	return data[:length]
}

// transferLength takes the first steps of https://tc39.es/ecma262/#sec-arraybuffercopyanddetach.
func (r *Runtime) transferLength(b *arrayBufferObject, newLength Value) int64 {
	length := int64(len(b.data))
	if newLength != _undefined {
		length = r.toIndex64(newLength, "array buffer length")
	}
	b.requireAttached()
	b.requireMutable()
	return length
}

func (r *Runtime) copyAndDetach(b *arrayBufferObject, newLength Value, maxByteLength int) *arrayBufferObject {
	length := r.transferLength(b, newLength)
	data := b.data
	if maxByteLength != fixedLength {
		data = r.resizedBytes(data, length, maxByteLength)
	} else if length != int64(len(data)) {
		data = r.copyOfBytes(data, length)
	}
	b.detach()
	return r.newBufferObject(r.getArrayBufferPrototype(), data, maxByteLength)
}

// transferToImmutable always copies, because the host may still hold the old bytes.
func (r *Runtime) transferToImmutable(b *arrayBufferObject, call FunctionCall) Value {
	length := r.transferLength(b, call.Argument(0))
	data := r.copyOfBytes(b.data, length)
	b.detach()
	return r.newImmutableArrayBuffer(data).val
}

// sliceToImmutable implements https://tc39.es/proposal-immutable-arraybuffer/#sec-arraybuffer.prototype.slicetoimmutable.
func (r *Runtime) sliceToImmutable(b *arrayBufferObject, call FunctionCall) Value {
	b.requireAttached()
	length := len(b.data)
	first := clampedIndex(call.Argument(0), length, 0)
	final := clampedIndex(call.Argument(1), length, length)
	b.requireAttached()
	if len(b.data) < final {
		panic(r.NewRangeError("ArrayBuffer has shrunk below the end of the slice"))
	}
	part := b.data[min(first, final):final]
	return r.newImmutableArrayBuffer(r.copyOfBytes(part, int64(len(part)))).val
}
