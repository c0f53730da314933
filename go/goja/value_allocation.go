package goja

import (
	"math"
	"math/bits"
	"strings"
	"unsafe"

	"github.com/dop251/goja/unistring"
)

const (
	// maxBufferLength is the most bytes in an ArrayBuffer or SharedArrayBuffer.
	maxBufferLength = math.MaxInt32
	// maxListLength is the most values that a built-in gathers into one list or dense array.
	maxListLength = 1 << 27
	// maxDateText is the most bytes of a date in a format other than the standard one.
	maxDateText = 1 << 16
	// largeAllocation is the size from which the allocation check is asked.
	largeAllocation = 1 << 20
	// bytesPerInterruptCheck is how much a bulk operation does between checks for an interrupt.
	bytesPerInterruptCheck = 1 << 22
)

// SetAllocationCheck installs a function that is asked before the engine allocates a mebibyte or
// more at once. An error from it is thrown as a RangeError, and nothing is allocated. To end the
// script instead, call Interrupt from the function. Nil removes the check.
func (r *Runtime) SetAllocationCheck(check func(bytes int64) error) {
	r.agent().allocationCheck = check
}

// reserveMemory must precede every allocation whose size a script chooses.
func (r *Runtime) reserveMemory(bytes int64) {
	if vm := r.vm; vm != nil && vm.measuring != nil { // one of goja's tests has a Runtime with no vm
		bytes = vm.measuring.gather(bytes)
	}
	if bytes < largeAllocation {
		return
	}
	var err error
	if check := r.agent().allocationCheck; check != nil {
		err = check(bytes)
	}
	r.vm.checkInterrupt()
	if err != nil {
		panic(r.NewRangeError("Cannot allocate %d bytes: %v", bytes, err))
	}
}

func (r *Runtime) checkBufferLength(length int64) int {
	if length > maxBufferLength {
		panic(r.NewRangeError("Array buffer allocation failed: %d bytes is over the limit of %d", length, maxBufferLength))
	}
	return int(length)
}

// makeBytes implements https://tc39.es/ecma262/#sec-createbytedatablock.
func (r *Runtime) makeBytes(length int64) []byte {
	n := r.checkBufferLength(length)
	r.reserveMemory(length)
	return alignedBytes(n)
}

// alignedBytes returns n zero bytes within whole, aligned 64-bit words.
func alignedBytes(n int) []byte {
	words := make([]uint64, (int64(n)+7)/8)
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), n)
}

// reserveValues must precede the allocation of a list of n values.
func (r *Runtime) reserveValues(n int64) {
	if n > maxListLength {
		panic(r.NewRangeError("Invalid array length: %d elements is over the limit of %d", n, maxListLength))
	}
	r.reserveMemory(n * int64(unsafe.Sizeof(Value(nil))))
}

func makeList[E any](r *Runtime, n int64) []E {
	r.reserveValues(n)
	return buildingList(r, make([]E, n))
}

// appendElement is append for a list that a script can make grow without end.
func appendElement[E any](r *Runtime, list []E, v E) []E {
	if len(list) < cap(list) {
		return append(list, v)
	}
	if len(list) >= 1<<12 {
		list = growList(r, list, int64(len(list))+1)
	}
	return buildingList(r, append(list, v))
}

// growList gives list room for n values in all.
func growList[E any](r *Runtime, list []E, n int64) []E {
	if n <= int64(cap(list)) {
		return list
	}
	grown := makeList[E](r, max(n, min(int64(cap(list))*3/2+4, maxListLength)))
	return grown[:copy(grown, list)]
}

func (r *Runtime) makeValues(n int64) []Value                { return makeList[Value](r, n) }
func (r *Runtime) appendValue(list []Value, v Value) []Value { return appendElement(r, list, v) }
func (r *Runtime) growValues(list []Value, n int64) []Value  { return growList(r, list, n) }

// copyBytes is copy, in pieces so that it can be interrupted.
func (r *Runtime) copyBytes(dst, src []byte) {
	n := min(len(dst), len(src))
	dst, src = dst[:n], src[:n]
	for len(dst) > bytesPerInterruptCheck {
		if uintptr(unsafe.Pointer(&dst[0])) > uintptr(unsafe.Pointer(&src[0])) {
			rest := len(dst) - bytesPerInterruptCheck
			copy(dst[rest:], src[rest:])
			dst, src = dst[:rest], src[:rest]
		} else {
			copy(dst[:bytesPerInterruptCheck], src)
			dst, src = dst[bytesPerInterruptCheck:], src[bytesPerInterruptCheck:]
		}
		r.vm.checkInterrupt()
	}
	copy(dst, src)
}

// reserveGrowth must precede a string's growing from one length to another. Since it may grow
// a character at a time, that only asks when the three leading bits of the length change.
func (r *Runtime) reserveGrowth(from, to int, wide bool) {
	if to >= largeAllocation/2 && bits.Len(uint(from^to))+3 > bits.Len(uint(to)) {
		r.reserveString(toStringLen(to), wide)
	}
}

func (r *Runtime) reserveString(length int, wide bool) {
	if wide {
		r.reserveMemory(2 * int64(length))
	} else {
		r.reserveMemory(int64(length))
	}
}

// concat reserves the memory that the result will take once it is read.
func (r *Runtime) concat(left, right String) String {
	leftLength, leftWide := measure(left)
	rightLength, rightWide := measure(right)
	before := max(leftLength, rightLength)
	if leftWide != rightWide && leftWide == (leftLength < rightLength) {
		before = 0 // the longer one is to take twice the room
	}
	r.reserveGrowth(before, leftLength+rightLength, leftWide || rightWide)
	return left.Concat(right)
}

// unfilled returns room for text that the caller writes before anything reads it. A strings.Builder does not clear its own.
func unfilled(bytes int) unsafe.Pointer {
	var b strings.Builder
	b.Grow(max(bytes, 16)) // a smaller block need not be aligned
	b.WriteByte(0)
	return unsafe.Pointer(unsafe.StringData(b.String()))
}

// unfilledWide is unfilled for a string of that many code units, after its mark.
func unfilledWide(length int) unicodeString {
	s := unsafe.Slice((*uint16)(unfilled(2+2*length)), 1+length)
	s[0] = unistring.BOM
	return s
}
