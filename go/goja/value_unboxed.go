package goja

import (
	"math"
	"unsafe"

	"github.com/dop251/goja/internal/word"
)

// unboxed is a value as registers, variables, slots and elements hold it. Package word describes its first half.
// Unlike in a Value, a number needs no allocation, and a float may be an integer.
type unboxed struct {
	word uint64
	ref  unsafe.Pointer
}

const valueSize = int(unsafe.Sizeof(unboxed{}))

var undefinedValue = unboxed{word: word.Undefined}

// interfaceWords is how Go lays out an interface value.
type interfaceWords struct {
	kind uintptr
	data unsafe.Pointer
}

func wordsOf(v Value) interfaceWords { return *(*interfaceWords)(unsafe.Pointer(&v)) }

func (w interfaceWords) value() Value { return *(*Value)(unsafe.Pointer(&w)) }

// tagged holds a Value of each tag.
var tagged = [word.Tags]Value{
	word.Property: (*valueProperty)(nil), word.Undefined: valueUndefined{}, word.Null: valueNull{},
	word.False: valueBool(false), word.True: valueBool(true), word.Object: (*Object)(nil), word.Symbol: (*Symbol)(nil),
	word.ASCII: asciiString(""), word.Unicode: unicodeString(nil), word.Concatenated: (*concatString)(nil),
	word.Imported: (*importedString)(nil), word.BigInt: (*valueBigInt)(nil), word.Cells: (*cell)(nil), word.LazyArguments: lazyArguments{},
}

// The first words of the Values that the engine compares directly.
var (
	intKind                 = wordsOf(valueInt(0)).kind
	undefinedKind, nullKind = wordsOf(valueUndefined{}).kind, wordsOf(valueNull{}).kind
	objectKind, asciiKind   = wordsOf((*Object)(nil)).kind, wordsOf(asciiString("")).kind
)

// unbox turns nil into the empty value.
func unbox(v Value) unboxed {
	u := unboxed{ref: wordsOf(v).data}
	switch wordsOf(v).kind {
	case objectKind:
		return unboxed{word.Object, u.ref}
	case intKind:
		return unboxedInteger(*(*int64)(u.ref))
	case asciiKind:
		return unboxed{word.ASCII, u.ref}
	}
	switch v := v.(type) {
	case nil:
		return unboxed{}
	case valueFloat:
		return unboxedFloat(float64(v))
	case valueUndefined:
		return undefinedValue
	case valueNull:
		return unboxed{word: word.Null}
	case valueBool:
		return unboxedBool(bool(v))
	case *valueProperty:
		u.word = word.Property
	case *Symbol:
		u.word = word.Symbol
	case unicodeString:
		u.word = word.Unicode
	case *concatString:
		u.word = word.Concatenated
	case *importedString:
		u.word = word.Imported
	case *valueBigInt:
		u.word = word.BigInt
	case *cell:
		u.word = word.Cells
	case lazyArguments:
		u.word = word.LazyArguments
	default:
		u.word = uint64(wordsOf(v).kind)
	}
	return u
}

// unboxGiven is unbox for what Go code passes, where nil means undefined.
func unboxGiven(v Value) unboxed {
	switch w := wordsOf(v); w.kind {
	case intKind:
		return unboxedInteger(*(*int64)(w.data))
	case undefinedKind, 0:
		return undefinedValue
	}
	return unbox(v)
}

// box turns the empty value into nil.
func (u unboxed) box() Value {
	if u.word < word.Tags {
		w := *(*interfaceWords)(unsafe.Pointer(&tagged[u.word]))
		if u.ref != nil {
			w.data = u.ref
		}
		return w.value()
	}
	switch {
	case u.word >= word.Int:
		return intToValue(int64(int32(u.word)))
	case u.word >= word.Number:
		return floatToValue(math.Float64frombits(u.word - word.Number))
	}
	return interfaceWords{uintptr(u.word), u.ref}.value()
}

func unboxedInt(i int32) unboxed     { return unboxed{word: word.OfInt(i)} }
func unboxedFloat(f float64) unboxed { return unboxed{word: word.OfFloat(f)} }

func unboxedInteger(i int64) unboxed {
	if i == int64(int32(i)) {
		return unboxedInt(int32(i))
	}
	return unboxed{word: math.Float64bits(float64(i)) + word.Number}
}

func unboxedBool(b bool) unboxed {
	if b {
		return unboxed{word: word.True}
	}
	return unboxed{word: word.False}
}

func (o *Object) unboxed() unboxed        { return unboxed{word.Object, unsafe.Pointer(o)} }
func (p *valueProperty) unboxed() unboxed { return unboxed{word.Property, unsafe.Pointer(p)} }

func (u unboxed) isEmpty() bool   { return u.word == word.Empty }
func (u unboxed) isInt() bool     { return u.word >= word.Int }
func (u unboxed) isNumber() bool  { return u.word >= word.Number }
func (u unboxed) isNullish() bool { return u.word-word.Undefined <= word.Null-word.Undefined }
func (u unboxed) isString() bool  { return u.word-word.ASCII <= word.Imported-word.ASCII }

// isPlain reports whether a slot or element holds a value with the attributes that an assignment gives.
func (u unboxed) isPlain() bool { return u.word > word.Property }

// int and float need isInt and isNumber, and ascii its tag.
func (u unboxed) int() int32         { return int32(u.word) }
func (u unboxed) float() float64     { return word.Float(u.word) }
func (u unboxed) ascii() asciiString { return *(*asciiString)(u.ref) }

// object returns nil for any other value.
func (u unboxed) object() *Object {
	if u.word == word.Object {
		return (*Object)(u.ref)
	}
	return nil
}

// property returns nil for a slot that is plain or empty.
func (u unboxed) property() *valueProperty {
	if u.word == word.Property {
		return (*valueProperty)(u.ref)
	}
	return nil
}

// truthy implements https://tc39.es/ecma262/#sec-toboolean.
func (u unboxed) truthy() bool {
	switch {
	case u.word <= word.True:
		return u.word == word.True
	case u.isNumber():
		return math.Abs(u.float()) > 0
	}
	return u.box().ToBoolean()
}

// unboxAll keeps the holes of values.
func unboxAll(to []unboxed, values []Value) []unboxed {
	for i, v := range values {
		to[i] = unbox(v)
	}
	return to[:len(values)]
}

func boxAll(to []Value, values []unboxed) []Value {
	for i, v := range values {
		if index := uint64(int64(v.int()) - lowestSmallInt); v.isInt() && index < smallIntCount {
			to[i] = smallInt(index)
		} else {
			to[i] = v.box()
		}
	}
	return to[:len(values)]
}

func boxedCopy(values []unboxed) []Value { return boxAll(make([]Value, len(values)), values) }

func register(registers unsafe.Pointer, i int32) *unboxed {
	return (*unboxed)(unsafe.Add(registers, int(i)*valueSize))
}

func isNullish(v Value) bool {
	kind := (*interfaceWords)(unsafe.Pointer(&v)).kind
	return kind == undefinedKind || kind == nullKind
}

// argumentAt is FunctionCall.Argument for a constructor's arguments.
func argumentAt(args []Value, i int) Value {
	return FunctionCall{Arguments: args}.Argument(i)
}

// Argument returns the argument at an index, or undefined if there is none.
//
// Inlined, it would copy the call in wider pieces than it was stored in, and that stalls the processor.
//
//go:noinline
//goja:replace
func (f FunctionCall) Argument(idx int) Value {
	if idx >= len(f.Arguments) || f.Arguments[idx] == nil {
		return _undefined
	}
	return f.Arguments[idx]
}
