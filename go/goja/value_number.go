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

const (
	lowestSmallInt = -1 << 8
	smallIntCount  = 1 << 13
)

// smallInts holds the boxes of the most common integers.
var smallInts = func() (table [smallIntCount]int64) {
	for i := range table {
		table[i] = int64(i) + lowestSmallInt
	}
	return table
}()

func smallInt(index uint64) Value {
	return interfaceWords{intKind, unsafe.Pointer(&smallInts[index])}.value()
}

func intToValue(i int64) Value {
	if index := uint64(i - lowestSmallInt); index < smallIntCount {
		return smallInt(index)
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

// trimASCIISpace is strings.TrimSpace without U+0085, which is not white space in JavaScript.
func trimASCIISpace(s string) string { return strings.Trim(s, " \t\n\v\f\r") }

// ToNumber implements https://tc39.es/ecma262/#sec-tonumber.
func ToNumber(v Value) float64 {
	switch v.(type) {
	case valueInt, valueFloat:
		return v.ToFloat() // their ToNumber would allocate
	}
	return v.ToNumber().ToFloat()
}
