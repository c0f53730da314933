package goja

import (
	"math"
	"math/bits"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/internal/word"
)

// This file is all that Array's methods know of how an array stores its elements.

// maxArrayLength is the greatest length of an Array.
const maxArrayLength = math.MaxUint32

// plainArray returns o if it is an array of the given length on which no script can observe
// elements being read, written or removed. A hole is then simply an empty value.
func plainArray(o *Object, length int64) *arrayObject {
	a, ok := o.self.(*arrayObject)
	if ok && optimize.DenseArrays.Enabled() && int64(a.length) == length && !a.is(hasAttributes) && a.extensible && !a.is(readOnlyLength) && lacksIndexKeys(a.shape.prototype) {
		return a
	}
	return nil
}

// denseArray is plainArray for an array that stores every index below its length.
func denseArray(o *Object, length int64) *arrayObject {
	if a := plainArray(o, length); a != nil && int64(len(a.values)) == length {
		return a
	}
	return nil
}

// newArrayWithHoles takes over values, which may be empty.
func (r *Runtime) newArrayWithHoles(values []unboxed, length int64) *Object {
	a := r.newArrayObject()
	a.values, a.length, a.objCount = values, uint32(length), int32(countPresent(values))
	return a.val
}

// replaceRange replaces count elements of a dense array, from start on, by items.
func (a *arrayObject) replaceRange(r *Runtime, start, count int, items []Value) {
	values := a.values
	a.objCount += int32(len(items)) - int32(countPresent(values[start:start+count]))
	length := len(values) - count + len(items)
	switch {
	case length > len(values):
		values = growList(r, values, int64(length))[:length]
		copy(values[start+len(items):], values[start+count:])
	case start == 0 && length > len(items):
		// Dropping from the front moves nothing, so an array makes a good queue.
		clear(values[:count-len(items)])
		before := cap(values)
		// The front is given back whenever the rest has halved, after which as many again must go.
		if values = values[count-len(items):]; before > spareCapacity && bits.Len(uint(cap(values))) < bits.Len(uint(before)) {
			values = append(make([]unboxed, 0, 1<<bits.Len(uint(len(values)))-1), values...)
		}
	default:
		copy(values[start+len(items):], values[start+count:])
		clear(values[length:])
		values = values[:length]
	}
	for i, item := range items {
		values[start+i] = unboxGiven(item)
	}
	a.values, a.length = values, uint32(length)
	a.trim()
}

// fillRange sets the elements of a plain array from start, which must not be past what it stores, up to end.
func (a *arrayObject) fillRange(r *Runtime, start, end int64, v Value) {
	if end > int64(len(a.values)) {
		a.values = growList(r, a.values, end)[:end]
	}
	filler := unbox(v)
	for i := start; i < end; i++ {
		r.vm.checkInterrupt()
		if a.values[i].isEmpty() {
			a.objCount++
		}
		a.values[i] = filler
	}
}

// copyRange moves count elements of a dense array.
func (a *arrayObject) copyRange(to, from, count int64) {
	source, target := a.values[from:from+count], a.values[to:to+count]
	if int(a.objCount) != len(a.values) {
		a.objCount += int32(countPresent(source)) - int32(countPresent(target))
	}
	copy(target, source)
}

// search is arrayLike.search for a dense array.
func (a *arrayObject) search(r *Runtime, wanted Value, start, end int64, order direction) int64 {
	x := unbox(wanted)
	for step := range end - start {
		r.vm.checkInterrupt()
		i := start + order.index(step, end-start)
		switch v := a.values[i]; {
		case v.isEmpty(), v.isInt() && x.isInt() && v != x:
		case v.word == word.Object && v != x && kindOf(v.object()) == plainKind:
		case v.word == word.ASCII && x.word == word.ASCII && v.ascii() != x.ascii():
		case compare(bytecode.JumpStrictEqual, x, v):
			return i
		}
	}
	return -1
}

// mostPresized is the most room that a length alone is given.
const mostPresized = 1 << 20

// arrayBuilder fills a new array in ascending order. While the array is an ordinary Array that no
// script has seen, it exists only as a list.
type arrayBuilder struct {
	runtime *Runtime
	object  *Object
	values  []unboxed
	length  int64
}

// newArrayBuilder starts on what constructor makes of args, or on an Array if constructor is nil.
// The only argument, if any, is a length.
func (r *Runtime) newArrayBuilder(constructor *Object, length ...int64) arrayBuilder {
	b := arrayBuilder{runtime: r}
	if len(length) > 0 {
		b.length = length[0]
	}
	switch {
	case constructor != nil && len(length) == 0:
		b.object = r.builtin_new(constructor, nil)
	case constructor != nil:
		b.object = r.builtin_new(constructor, []Value{intToValue(b.length)})
	case b.length > maxArrayLength:
		panic(r.NewRangeError("Invalid array length"))
	case b.length > 0:
		b.values = makeList[unboxed](r, min(b.length, mostPresized))[:0]
	}
	return b
}

// set is CreateDataPropertyOrThrow, for an index above all earlier ones.
func (b *arrayBuilder) set(i int64, v Value) { b.setUnboxed(i, unbox(v)) }

func (b *arrayBuilder) setUnboxed(i int64, v unboxed) {
	const mostHoles = 1024
	if b.object == nil && i-int64(len(b.values)) > mostHoles {
		b.array()
	}
	if b.object != nil {
		createDataPropertyOrThrow(building(b.runtime, b.object), intToValue(i), v.box())
		return
	}
	for int64(len(b.values)) < i {
		b.values = appendElement(b.runtime, b.values, unboxed{})
	}
	b.values = appendElement(b.runtime, b.values, v)
}

// copyFrom sets count elements from index at on to those of source from start on, keeping holes.
func (b *arrayBuilder) copyFrom(at int64, source arrayLike, start, count int64) {
	if a := denseArray(source.object, source.length); a != nil && b.object == nil && at == int64(len(b.values)) {
		b.values = append(growList(b.runtime, b.values, at+count), a.values[start:start+count]...)
		return
	}
	for i := range count {
		if v := source.present(start + i); v != nil {
			b.set(at+i, v)
		}
	}
}

func (b *arrayBuilder) array() *Object {
	if b.object == nil {
		b.object = b.runtime.newArrayWithHoles(b.values, max(b.length, int64(len(b.values))))
	}
	return b.object
}

// finish sets the length and returns the array.
func (b *arrayBuilder) finish(length int64) *Object {
	if b.object == nil && length <= maxArrayLength {
		b.length = length
		return b.array()
	}
	b.array().self.setOwnStr("length", intToValue(length), true)
	return b.object
}
