package goja

import (
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
)

// fixedLength is the maxByteLength of a buffer that cannot be resized.
const fixedLength = -1

// arrayBufferObject is an ArrayBuffer or, if shared is set, a SharedArrayBuffer.
type arrayBufferObject struct {
	baseObject
	// data may lag behind a shared block that another agent has grown; bytes catches up.
	data          []byte
	shared        *sharedBlock
	maxByteLength int
	detached      bool
	immutable     bool
}

func (b *arrayBufferObject) bytes() []byte {
	if b.shared != nil {
		b.data = b.shared.bytes()
	}
	return b.data
}

func (b *arrayBufferObject) resizable() bool {
	return b.maxByteLength != fixedLength
}

func (b *arrayBufferObject) detach() {
	b.data, b.detached = nil, true
}

func (b *arrayBufferObject) requireAttached() {
	if b.detached {
		panic(typeError("ArrayBuffer is detached"))
	}
}

func (b *arrayBufferObject) requireMutable() {
	if b.immutable {
		panic(typeError("ArrayBuffer is immutable"))
	}
}

// exportBytes exports o into a []byte as data itself, and into any other type as an ordinary object.
func exportBytes(o *baseObject, data []byte, dst reflect.Value, typ reflect.Type, ctx *objectExportCtx) error {
	if typ != typeBytes {
		return o.exportToArrayOrSlice(dst, typ, ctx)
	}
	dst.SetBytes(data)
	return nil
}

// bufferView is the window that a typed array or a DataView has on a buffer.
type bufferView struct {
	buffer     *arrayBufferObject
	byteOffset int
	// end is the least length of the buffer at which the view is in bounds.
	end          int
	tracksLength bool
}

// window returns the bytes in view, and false if the buffer is detached or has shrunk too far.
func (v *bufferView) window() ([]byte, bool) {
	data := v.buffer.bytes()
	if v.buffer.detached || v.end > len(data) {
		return nil, false
	}
	if !v.tracksLength {
		data = data[:v.end]
	}
	return slices.Clip(data[v.byteOffset:]), true
}

func (v *bufferView) requireWindow() []byte {
	data, ok := v.window()
	if !ok {
		v.buffer.requireAttached()
		panic(typeError("The view is out of its ArrayBuffer's bounds"))
	}
	return data
}

// sharedBlock is a Shared Data Block. Its memory never moves, so a growable one has its greatest size from the start.
type sharedBlock struct {
	memory        []byte
	byteLength    atomic.Int64
	maxByteLength int

	// mu is the critical section of every WaiterList in the block.
	mu      sync.Mutex
	waiters map[int]*waiterList
}

func newSharedBlock(memory []byte, length, maxByteLength int) *sharedBlock {
	block := &sharedBlock{memory: memory, maxByteLength: maxByteLength}
	block.byteLength.Store(int64(length))
	return block
}

func (s *sharedBlock) bytes() []byte {
	n := s.byteLength.Load()
	return s.memory[:n:n]
}
