package goja

import (
	"fmt"
)

// SharedArrayBuffer is memory that several runtimes use at once. Unlike other values it belongs to
// no Runtime and may pass between goroutines: Export on an ECMAScript SharedArrayBuffer returns
// one, and Runtime.ToValue in any runtime makes a new object over the same memory.
type SharedArrayBuffer struct {
	block *sharedBlock
}

// NewSharedArrayBuffer returns length zero bytes of shared memory.
func NewSharedArrayBuffer(length int) (SharedArrayBuffer, error) {
	if length < 0 || length > maxBufferLength {
		return SharedArrayBuffer{}, fmt.Errorf("a SharedArrayBuffer holds 0 to %d bytes, not %d", maxBufferLength, length)
	}
	return SharedArrayBuffer{newSharedBlock(alignedBytes(length), length, fixedLength)}, nil
}

// Bytes returns the memory itself, at its present length. Scripts may be changing it.
func (s SharedArrayBuffer) Bytes() []byte {
	return s.block.bytes()
}

func (s SharedArrayBuffer) toValue(r *Runtime) Value {
	if s.block == nil {
		return _null
	}
	return r.newSharedBufferObject(r.getSharedArrayBufferPrototype(), s.block)
}

func (r *Runtime) newSharedBufferObject(proto *Object, block *sharedBlock) *Object {
	b := r.newBufferObject(proto, block.bytes(), block.maxByteLength)
	b.shared = block
	return b.val
}

func (r *Runtime) getSharedArrayBuffer() *Object {
	return r.intrinsic("SharedArrayBuffer", func(r *Runtime, o *Object) {
		constructorMembers(o, "SharedArrayBuffer", 1, r.getSharedArrayBufferPrototype, func(args []Value, newTarget *Object) *Object {
			proto, length, maxByteLength := r.bufferArguments(args, newTarget, (*Runtime).getSharedArrayBufferPrototype)
			memory := r.makeBytes(int64(max(length, maxByteLength)))
			return r.newSharedBufferObject(proto, newSharedBlock(memory, length, maxByteLength))
		})
		r.putSpeciesReturnThis(o.self)
	})
}

func (r *Runtime) getSharedArrayBufferPrototype() *Object {
	return r.intrinsic("SharedArrayBuffer.prototype", func(r *Runtime, o *Object) {
		m := r.newBufferPrototype(o, "SharedArrayBuffer", true, r.getSharedArrayBuffer)
		m.bufferGetter("growable", func(b *arrayBufferObject) Value { return valueBool(b.resizable()) })
		m.bufferMethod("grow", 1, r.growSharedArrayBuffer)
	})
}

// growSharedArrayBuffer implements https://tc39.es/ecma262/#sec-sharedarraybuffer.prototype.grow.
func (r *Runtime) growSharedArrayBuffer(b *arrayBufferObject, call FunctionCall) Value {
	if !b.resizable() {
		panic(r.NewTypeError("SharedArrayBuffer is not growable"))
	}
	length := r.toIndex64(call.Argument(0), "array buffer length")
	for {
		current := b.shared.byteLength.Load()
		if length < current || length > int64(b.maxByteLength) {
			panic(r.NewRangeError("SharedArrayBuffer can grow to between %d and %d bytes, not %d", current, b.maxByteLength, length))
		}
		if b.shared.byteLength.CompareAndSwap(current, length) {
			return _undefined
		}
	}
}
