package goja

import (
	"math"
	"strconv"
	"strings"
	"sync"
	"unsafe"
)

// A number is a valueInt if it is an integer within ±maxInt other than -0, and a valueFloat otherwise.
const maxInt = 1 << 53

// interfaceWords is how Go lays out an interface value. Numbers are boxed by hand,
// because a call to the allocator for each result would dominate arithmetic.
type interfaceWords struct {
	kind uintptr
	data unsafe.Pointer
}

func wordsOf(v Value) interfaceWords { return *(*interfaceWords)(unsafe.Pointer(&v)) }

var intKind, floatKind = wordsOf(valueInt(0)).kind, wordsOf(valueFloat(0)).kind

const (
	lowestSmallInt = -1 << 8
	smallIntCount  = 1 << 13
	// boxesPerChunk trades calls to the allocator against the memory that one live number can pin.
	boxesPerChunk = 32
)

// smallInts holds the boxes of the most common integers.
var smallInts = func() (table [smallIntCount]int64) {
	for i := range table {
		table[i] = int64(i) + lowestSmallInt
	}
	return table
}()

func (w interfaceWords) value() Value { return *(*Value)(unsafe.Pointer(&w)) }

func intToValue(i int64) Value {
	if index := uint64(i - lowestSmallInt); index < smallIntCount {
		return interfaceWords{intKind, unsafe.Pointer(&smallInts[index])}.value()
	}
	if i < -maxInt || i > maxInt {
		return valueFloat(i)
	}
	return valueInt(i)
}

func floatToInt(f float64) (int64, bool) {
	i := int64(f)
	return i, float64(i) == f && i >= -maxInt && i <= maxInt && (i != 0 || !math.Signbit(f))
}

func floatToValue(f float64) Value {
	if i, ok := floatToInt(f); ok {
		return intToValue(i)
	}
	if math.IsNaN(f) {
		return _NaN
	}
	return valueFloat(f)
}

// toNumeric implements https://tc39.es/ecma262/#sec-tonumeric.
func toNumeric(v Value) Value {
	switch primitive := toPrimitiveNumber(v).(type) {
	case *valueBigInt:
		return primitive
	case valueFloat:
		return floatToValue(float64(primitive))
	default:
		return primitive.ToNumber()
	}
}

func toPrimitiveNumber(v Value) Value {
	if o, ok := v.(*Object); ok {
		return o.toPrimitiveNumber()
	}
	return v
}

func toPrimitive(v Value) Value {
	if o, ok := v.(*Object); ok {
		return o.toPrimitive()
	}
	return v
}

// boxInteger is intToValue for an integer within ±maxInt, at a fraction of the cost if it is not small.
func (vm *vm) boxInteger(i int64) Value {
	if index := uint64(i - lowestSmallInt); index < smallIntCount {
		return interfaceWords{intKind, unsafe.Pointer(&smallInts[index])}.value()
	}
	if vm.freeBoxes == 0 {
		vm.boxes, vm.freeBoxes = new([boxesPerChunk]uint64), boxesPerChunk
	}
	vm.freeBoxes--
	box := &vm.boxes[vm.freeBoxes%boxesPerChunk]
	*box = uint64(i)
	return interfaceWords{intKind, unsafe.Pointer(box)}.value()
}

// isInt and isFloat, followed by a plain assertion, compile to one test. An assertion with ok takes two, and a jump.
func isInt(v Value) bool {
	_, ok := v.(valueInt)
	return ok
}

func isFloat(v Value) bool {
	_, ok := v.(valueFloat)
	return ok
}

func asFloat(v Value) (float64, bool) {
	if i, ok := v.(valueInt); ok {
		return float64(i), true
	}
	f, ok := v.(valueFloat)
	return float64(f), ok
}

// smallIntTexts spares the commonest conversions, those of array indexes among them, an allocation.
var smallIntTexts = sync.OnceValue(func() *[1 << 10]String {
	var texts [1 << 10]String
	for i := range texts {
		texts[i] = asciiString(strconv.Itoa(i))
	}
	return &texts
})

//goja:replace
func (i valueInt) toString() String {
	if uint64(i) < 1<<10 {
		return smallIntTexts()[i]
	}
	return asciiString(strconv.FormatInt(int64(i), 10))
}

// numberproto_toLocaleString serves runtimes without Intl, where the arguments are reserved: the first is not a radix.
func (r *Runtime) numberproto_toLocaleString(call FunctionCall) Value {
	return r.numberproto_toString(FunctionCall{This: call.This})
}

// trimASCIISpace is strings.TrimSpace without U+0085, which is not white space in JavaScript.
func trimASCIISpace(s string) string { return strings.Trim(s, " \t\n\v\f\r") }
