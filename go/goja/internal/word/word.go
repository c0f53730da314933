// Package word defines the first of the two words of an unboxed value: a whole number, or a tag that says
// what the second word points to. The interpreter and native code both test it.
//
//	0 to Tags-1         a tag
//	Tags to Number-1    the address of a Go interface table, for the engine's rare internal values
//	Number to Int-1     a float64's bits plus Number
//	Int and above       an int32 in the low half
//
// The second word is nil unless the tag is Property, or Object and above, so Go's collector
// never sees anything but a real pointer.
package word

import "math"

// The tags. Tests of ranges rely on their order.
const (
	// Empty is a hole, a deleted property or an uninitialised variable.
	Empty = iota
	// Property is a slot that has attributes, or is lazy.
	Property
	Undefined
	Null
	False
	True
	Object
	Symbol
	// ASCII points to a Go string.
	ASCII
	Unicode
	Concatenated
	Imported
	BigInt
	Cells
	LazyArguments

	Tags
)

const (
	// Number is the least word of a number.
	Number = 1 << 49
	// Int is the word of the integer 0.
	Int = 0xffffffff << 32
	// NaN is the word that every NaN from outside gets. Some others would pass for an integer or a tag.
	NaN = 0x7ff8<<48 + Number
	// CellCount heads a group of cells, whose number is in the low half. No number has this word.
	CellCount = 0xfffffffe << 32
)

// OfInt returns the word of an integer.
func OfInt(i int32) uint64 { return Int | uint64(uint32(i)) }

// OfFloat returns the word of any number, as an integer if it is one.
func OfFloat(f float64) uint64 {
	bits := math.Float64bits(f)
	switch i := int32(f); {
	case math.Float64bits(float64(i)) == bits:
		return OfInt(i)
	case math.IsNaN(f):
		return NaN
	}
	return bits + Number
}

// Float returns the number of a word that is at least Number.
func Float(w uint64) float64 {
	if w >= Int {
		return float64(int32(w))
	}
	return math.Float64frombits(w - Number)
}
