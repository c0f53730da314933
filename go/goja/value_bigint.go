package goja

import (
	"hash/maphash"
	"math"
	"math/big"
	"math/bits"
	"reflect"
	"unsafe"

	"github.com/dop251/goja/unistring"
)

// valueBigInt is a BigInt. It is never modified, so two may share their words.
type valueBigInt big.Int

// maxBigIntBits is the most bits in a BigInt's magnitude, as in Node.
const maxBigIntBits = 1 << 30

// checkBigIntBits must precede the making of a BigInt that will have at least this many bits.
func checkBigIntBits(bits float64) {
	if bits > maxBigIntBits {
		panic(rangeError("Maximum BigInt size exceeded"))
	}
}

// reserveBigInt is checkBigIntBits that asks for the memory too.
func (r *Runtime) reserveBigInt(bits float64) {
	checkBigIntBits(bits)
	r.reserveMemory(int64(bits) / 8)
}

// newBigInt returns zero, in one allocation with room for a small value.
func newBigInt() *big.Int {
	box := new(struct {
		big.Int
		words [2]big.Word
	})
	return box.SetBits(box.words[:0])
}

// bigIntOf hides the number's one pointer from the collector, which is safe since it leads into the same allocation for good.
func bigIntOf(i int64) *valueBigInt {
	type box struct {
		big.Int
		words [64 / bits.UintSize]big.Word
	}
	made := (*box)(unsafe.Pointer(new([unsafe.Sizeof(box{}) / unsafe.Sizeof(uintptr(0))]uintptr)))
	if made.words[0] = big.Word(i); i > 0 && i <= math.MaxInt {
		return (*valueBigInt)(made.SetBits(made.words[:1]))
	}
	return (*valueBigInt)(made.SetBits(made.words[:0]).SetInt64(i))
}

// small returns the number if it is one word long, and far from overflowing an int64.
func (v *valueBigInt) small() (int64, bool) {
	words := v.big().Bits()
	if len(words) != 1 {
		return 0, len(words) == 0
	}
	return int64(words[0]) * int64(v.big().Sign()), uint64(words[0]) < 1<<62
}

func (v *valueBigInt) big() *big.Int { return (*big.Int)(v) }

var errBigIntToNumber = typeError("Cannot convert a BigInt value to a number")

func (v *valueBigInt) ToInteger() int64 { panic(errBigIntToNumber) }

func (v *valueBigInt) ToFloat() float64 { panic(errBigIntToNumber) }

func (v *valueBigInt) ToNumber() Value { panic(errBigIntToNumber) }

func (v *valueBigInt) ToBoolean() bool { return v.big().Sign() != 0 }

func (v *valueBigInt) ToString() Value { return v }

func (v *valueBigInt) string() unistring.String { return v.toString().string() }

func (v *valueBigInt) Export() any { return new(big.Int).Set(v.big()) }

func (v *valueBigInt) ExportType() reflect.Type { return typeBigInt }

func (v *valueBigInt) baseObject(r *Runtime) *Object { return r.getBigIntPrototype() }

func (v *valueBigInt) ToObject(r *Runtime) *Object {
	return r.newPrimitiveObject(v, r.getBigIntPrototype(), classObject)
}

func (v *valueBigInt) SameAs(other Value) bool { return v.StrictEquals(other) }

func (v *valueBigInt) StrictEquals(other Value) bool {
	w, ok := other.(*valueBigInt)
	return ok && v.big().Cmp(w.big()) == 0
}

func (v *valueBigInt) Equals(other Value) bool {
	switch other = toPrimitive(other); other.(type) {
	case valueUndefined, valueNull, *Symbol:
		return false
	}
	return orderBigInt(v, other) == 0
}

func (v *valueBigInt) hash(hasher *maphash.Hash) uint64 {
	words := v.big().Bits()
	memory := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), len(words)*int(unsafe.Sizeof(big.Word(0))))
	return maphash.Bytes(hasher.Seed(), memory) + uint64(v.big().Sign())
}

// numberValue is Number(v).
func (v *valueBigInt) numberValue() Value {
	switch n := v.big(); {
	case n.IsInt64():
		return intToValue(n.Int64())
	case n.BitLen() > 1024:
		return valueFloat(math.Inf(n.Sign()))
	default:
		f, _ := n.Float64()
		return floatToValue(f)
	}
}

// toBigInt implements https://tc39.es/ecma262/#sec-tobigint.
func toBigInt(v Value) *valueBigInt { return (*Runtime)(nil).toBigInt(v) }

// toBigInt also reads text that is too long to be read without looking for interrupts, unless r is nil.
func (r *Runtime) toBigInt(v Value) *valueBigInt {
	switch v := toPrimitiveNumber(v).(type) {
	case *valueBigInt:
		return v
	case valueBool:
		return bigIntOf(v.ToInteger())
	case String:
		if literal, ok := scanBigInt(v.toTrimmedUTF8()); ok {
			return (*valueBigInt)(literal.value(r))
		}
		panic(syntaxError("Cannot convert " + v.Substring(0, min(v.Length(), 1000)).String() + " to a BigInt"))
	case *Symbol:
		panic(newTypeError("Cannot convert %s to a BigInt", v.descriptiveString()))
	default:
		panic(newTypeError("Cannot convert %s to a BigInt", v))
	}
}
