package goja

import (
	"math"
	"math/big"
	"unsafe"
)

// elementType is a row of https://tc39.es/ecma262/#table-the-typedarray-constructors.
// An element travels as its bits, in the low end of a uint64.
type elementType uint8

const (
	elementInt8 elementType = iota
	elementUint8
	elementUint8Clamped
	elementInt16
	elementUint16
	elementInt32
	elementUint32
	elementFloat16
	elementFloat32
	elementFloat64
	elementBigInt64
	elementBigUint64
	elementTypeCount
)

var elementTypes = [elementTypeCount]struct {
	name     string
	log2Size uint8
	signed   bool
	infinity uint64 // the bits of +∞, for a floating-point type
}{
	elementInt8:         {"Int8", 0, true, 0},
	elementUint8:        {"Uint8", 0, false, 0},
	elementUint8Clamped: {"Uint8Clamped", 0, false, 0},
	elementInt16:        {"Int16", 1, true, 0},
	elementUint16:       {"Uint16", 1, false, 0},
	elementInt32:        {"Int32", 2, true, 0},
	elementUint32:       {"Uint32", 2, false, 0},
	elementFloat16:      {"Float16", 1, true, 0x1f << 10},
	elementFloat32:      {"Float32", 2, true, 0xff << 23},
	elementFloat64:      {"Float64", 3, true, 0x7ff << 52},
	elementBigInt64:     {"BigInt64", 3, true, 0},
	elementBigUint64:    {"BigUint64", 3, false, 0},
}

func (t elementType) arrayName() string { return elementTypes[t].name + "Array" }
func (t elementType) log2Size() uint8   { return elementTypes[t].log2Size }
func (t elementType) size() int         { return 1 << t.log2Size() }
func (t elementType) signBit() uint64   { return 1 << (8*t.size() - 1) }
func (t elementType) isBigInt() bool    { return t >= elementBigInt64 }
func (t elementType) isFloat() bool     { return elementTypes[t].infinity != 0 }

// coerce converts v as the array's content type demands, which may run script, and returns its bits.
func (t elementType) coerce(v Value) uint64 {
	if i, ok := v.(valueInt); ok && t <= elementUint32 && t != elementUint8Clamped {
		return uint64(i)
	}
	if t.isBigInt() {
		return lowBits((*big.Int)(toBigInt(v)))
	}
	if IsNumber(v) {
		return t.encode(v.ToFloat())
	}
	return t.encode(ToNumber(v))
}

// lowBits returns n modulo 2**64.
func lowBits(n *big.Int) (bits uint64) {
	const wordSize = 8 * unsafe.Sizeof(big.Word(0))
	words := n.Bits()
	for i := range min(len(words), int(64/wordSize)) {
		bits |= uint64(words[i]) << (uintptr(i) * wordSize)
	}
	if n.Sign() < 0 {
		return -bits
	}
	return bits
}

// encode implements https://tc39.es/ecma262/#sec-numerictorawbytes for a Number.
func (t elementType) encode(f float64) uint64 {
	switch t {
	case elementFloat64:
		return math.Float64bits(f)
	case elementFloat32:
		return uint64(math.Float32bits(float32(f)))
	case elementFloat16:
		return uint64(Float64ToFloat16(f))
	case elementUint8Clamped:
		if f > 0 {
			return uint64(math.RoundToEven(min(f, 255)))
		}
		return 0
	}
	if math.Abs(f) < 1<<63 {
		return uint64(int64(f))
	}
	return uint64(floatToUint32(f))
}

// number is decode for a type whose content is Numbers, without the boxing.
func (t elementType) number(bits uint64) float64 {
	switch t {
	case elementFloat64:
		return math.Float64frombits(bits)
	case elementFloat32:
		return float64(math.Float32frombits(uint32(bits)))
	case elementFloat16:
		return Float16ToFloat64(uint16(bits))
	}
	return float64(t.integer(bits))
}

// integer extends the bits of an integer element to 64.
func (t elementType) integer(bits uint64) int64 {
	unused := 64 - 8*t.size()
	if elementTypes[t].signed {
		return int64(bits<<unused) >> unused
	}
	return int64(bits << unused >> unused)
}

// decode implements https://tc39.es/ecma262/#sec-rawbytestonumeric.
func (t elementType) decode(bits uint64) Value {
	switch {
	case t <= elementUint32:
		return intToValue(t.integer(bits))
	case t == elementBigInt64:
		return (*valueBigInt)(big.NewInt(int64(bits)))
	case t == elementBigUint64:
		return (*valueBigInt)(new(big.Int).SetUint64(bits))
	}
	return floatToValue(t.number(bits))
}

// read returns the element at p, which is in the machine's byte order.
func (t elementType) read(p unsafe.Pointer) uint64 {
	switch t.log2Size() {
	case 0:
		return uint64(*(*uint8)(p))
	case 1:
		return uint64(*(*uint16)(p))
	case 2:
		return uint64(*(*uint32)(p))
	}
	return *(*uint64)(p)
}

func (t elementType) write(p unsafe.Pointer, bits uint64) {
	switch t.log2Size() {
	case 0:
		*(*uint8)(p) = uint8(bits)
	case 1:
		*(*uint16)(p) = uint16(bits)
	case 2:
		*(*uint32)(p) = uint32(bits)
	default:
		*(*uint64)(p) = bits
	}
}

// at returns the address of element i of data, which holds whole elements.
func (t elementType) at(data []byte, i int) unsafe.Pointer {
	return unsafe.Pointer(&data[i<<t.log2Size()])
}

// elementBits is the bits of an element of any size.
type elementBits interface {
	uint8 | uint16 | uint32 | uint64
}

// reinterpret returns the same memory as a slice of T.
func reinterpret[T any](data []byte) []T {
	var element T
	n := len(data) / int(unsafe.Sizeof(element))
	if n == 0 {
		return []T{}
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&data[0])), n)
}

// goSlice returns data as the slice type that a typed array exports to.
func (t elementType) goSlice(data []byte) any {
	switch t {
	case elementInt8:
		return reinterpret[int8](data)
	case elementInt16:
		return reinterpret[int16](data)
	case elementUint16, elementFloat16:
		return reinterpret[uint16](data)
	case elementInt32:
		return reinterpret[int32](data)
	case elementUint32:
		return reinterpret[uint32](data)
	case elementFloat32:
		return reinterpret[float32](data)
	case elementFloat64:
		return reinterpret[float64](data)
	case elementBigInt64:
		return reinterpret[int64](data)
	case elementBigUint64:
		return reinterpret[uint64](data)
	}
	return reinterpret[byte](data)
}

func bytesOfWords(words []uint64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 8*len(words))
}

// overlap reports whether two slices have memory in common.
func overlap(a, b []byte) bool {
	startA, startB := uintptr(unsafe.Pointer(unsafe.SliceData(a))), uintptr(unsafe.Pointer(unsafe.SliceData(b)))
	return startA < startB+uintptr(len(b)) && startB < startA+uintptr(len(a))
}
