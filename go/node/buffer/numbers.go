package buffer

import (
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
)

// quietNaN is what other engines write. Go's own NaN has one more bit.
const quietNaN = 0x7ff8 << 48

type numberKind int

const (
	unsigned numberKind = iota
	signed
	float
)

// A numberFormat is how one pair of methods, such as readInt16BE and writeInt16BE, lays a number out.
type numberFormat struct {
	kind      numberKind
	size      int // zero if an argument gives it
	bigEndian bool
}

var numberFormats = listNumberFormats()

type namedFormat struct {
	name string
	numberFormat
}

func listNumberFormats() []namedFormat {
	formats := []namedFormat{{"UInt8", numberFormat{unsigned, 1, false}}, {"Int8", numberFormat{signed, 1, false}}}
	for _, order := range []string{"LE", "BE"} {
		add := func(name string, kind numberKind, size int) {
			formats = append(formats, namedFormat{name + order, numberFormat{kind, size, order == "BE"}})
		}
		for kind, name := range []string{unsigned: "UInt", signed: "Int"} {
			add(name, numberKind(kind), 0)
			add(name+"16", numberKind(kind), 2)
			add(name+"32", numberKind(kind), 4)
			add(fmt.Sprintf("Big%s64", name), numberKind(kind), 8)
		}
		add("Float", float, 4)
		add("Double", float, 8)
	}
	return formats
}

func numberMethods(r *goja.Runtime, _ goja.FunctionCall) goja.Value {
	methods := r.NewObject()
	define := func(name string, length int, f goja.NativeFunc) {
		method := r.NewFunction(name, length, f)
		goja.CreateDataProperty(methods, name, method)
		goja.CreateDataProperty(methods, strings.Replace(name, "UInt", "Uint", 1), method)
	}
	for _, format := range numberFormats {
		define("read"+format.name, 0, format.read)
		define("write"+format.name, 1, format.write)
	}
	return methods
}

// complaint returns the error that a function of numbers.js makes.
func complaint(r *goja.Runtime, name string, args ...goja.Value) goja.Value {
	return r.Call(goja.Get(builtin.Require(r, "node/buffer/numbers.js").ToObject(r), name), goja.Undefined(), args...)
}

// wholeNumber reports whether v is a number that is an integer from low to high.
func wholeNumber(v goja.Value, low, high int) (int, bool) {
	if !goja.IsNumber(v) {
		return 0, false
	}
	f := v.ToFloat()
	return int(f), f >= float64(low) && f <= float64(high) && f == math.Trunc(f)
}

func (f numberFormat) sizeFrom(r *goja.Runtime, offset, argument goja.Value) int {
	if f.size != 0 {
		return f.size
	}
	size, ok := wholeNumber(argument, 1, 6)
	if !ok {
		panic(complaint(r, "badSize", argument))
	}
	if goja.IsUndefined(offset) {
		panic(complaint(r, "badOffset", offset))
	}
	return size
}

func offsetIn(r *goja.Runtime, data []byte, argument goja.Value, size int) int {
	if goja.IsUndefined(argument) {
		argument = goja.IntValue(0)
	}
	offset, ok := wholeNumber(argument, 0, len(data)-size)
	if !ok {
		panic(complaint(r, "badOffset", argument, goja.IntValue(int64(len(data)-size))))
	}
	return offset
}

func (f numberFormat) read(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	if f.size == 0 && goja.IsUndefined(call.Argument(0)) { // unlike write, it checks this before the size
		panic(complaint(r, "badOffset", call.Argument(0)))
	}
	data, size := r.ReadableBytes(call.This), f.sizeFrom(r, call.Argument(0), call.Argument(1))
	var bits uint64
	for i, b := range data[offsetIn(r, data, call.Argument(0), size):][:size] {
		if f.bigEndian {
			i = size - 1 - i
		}
		bits |= uint64(b) << (8 * i)
	}
	switch unused := 64 - 8*size; {
	case f.kind == float && size == 4:
		return goja.NumberValue(float64(math.Float32frombits(uint32(bits))))
	case f.kind == float:
		return goja.NumberValue(math.Float64frombits(bits))
	case f.kind == signed && size == 8:
		return goja.BigIntValue(big.NewInt(int64(bits)))
	case f.kind == signed:
		return goja.IntValue(int64(bits<<unused) >> unused)
	case size == 8:
		return goja.BigIntValue(new(big.Int).SetUint64(bits))
	}
	return goja.IntValue(int64(bits))
}

func (f numberFormat) write(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	size := f.sizeFrom(r, call.Argument(1), call.Argument(2))
	bits := f.bitsOf(r, call.Argument(0), size) // first, since it can run a script that shrinks the buffer
	data := r.WritableBytes(call.This)
	offset := offsetIn(r, data, call.Argument(1), size)
	for i := range size {
		if f.bigEndian {
			data[offset+size-1-i] = byte(bits >> (8 * i))
		} else {
			data[offset+i] = byte(bits >> (8 * i))
		}
	}
	return goja.IntValue(int64(offset + size))
}

func (f numberFormat) bitsOf(r *goja.Runtime, v goja.Value, size int) uint64 {
	switch {
	case f.kind == float:
		n := goja.ToNumber(v)
		if math.IsNaN(n) {
			n = math.Float64frombits(quietNaN)
		}
		if size == 4 {
			return uint64(math.Float32bits(float32(n)))
		}
		return math.Float64bits(n)
	case size == 8:
		if !goja.IsBigInt(v) {
			panic(complaint(r, "notBigInt", v))
		}
		if n := goja.ToBigInt(v); f.kind == signed && n.IsInt64() {
			return uint64(n.Int64())
		} else if f.kind == unsigned && n.IsUint64() {
			return n.Uint64()
		}
	default:
		low, high := int64(0), int64(1)<<(8*size)-1
		if f.kind == signed {
			low, high = -high/2-1, high/2
		}
		n := goja.ToNumber(v)
		if math.IsNaN(n) {
			return 0
		}
		if n >= float64(low) && n <= float64(high) {
			return uint64(int64(n))
		}
		v = goja.NumberValue(n)
	}
	panic(complaint(r, "badValue", v, goja.IntValue(int64(size)), goja.BoolValue(f.kind == signed)))
}
