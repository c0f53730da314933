package goja

import (
	"math/big"
	"slices"
	"time"

	"github.com/dop251/goja/unistring"
)

// This file exports the specification's abstract operations. Like the engine's
// own built-ins they throw by panicking, so call them from a NativeFunc or
// inside Runtime.Try. Value.ToBoolean and Value.ToObject are already exact.

// ToString implements https://tc39.es/ecma262/#sec-tostring. Lone surrogates are kept.
func ToString(v Value) String {
	switch v.(type) {
	case asciiString, unicodeString:
		return v.(String) // their toString would allocate a copy of the header
	}
	return v.toString()
}

// ToBigInt implements https://tc39.es/ecma262/#sec-tobigint. The result must not be modified.
func ToBigInt(v Value) *big.Int {
	return (*big.Int)(toBigInt(v))
}

// A Hint is the type that ToPrimitive prefers.
type Hint uint8

// The hints.
const (
	HintDefault Hint = iota
	HintNumber
	HintString
)

// ToPrimitive implements https://tc39.es/ecma262/#sec-toprimitive.
func ToPrimitive(v Value, hint Hint) Value {
	o, ok := v.(*Object)
	switch {
	case !ok:
		return v
	case hint == HintNumber:
		return o.toPrimitiveNumber()
	case hint == HintString:
		return o.toPrimitiveString()
	}
	return o.toPrimitive()
}

// Get implements https://tc39.es/ecma262/#sec-get-o-p. Unlike Object.Get it gives undefined, not nil, for a missing property.
func Get(o *Object, name string) Value {
	return nilSafe(o.self.getStr(unistring.NewFromString(name), nil))
}

// GetKey is Get for any key: a string, a symbol or an index.
func GetKey(o *Object, key Value) Value {
	return nilSafe(o.get(key, nil))
}

// HasProperty implements https://tc39.es/ecma262/#sec-hasproperty.
func HasProperty(o *Object, key Value) bool {
	return o.hasProperty(key)
}

// CreateDataProperty implements https://tc39.es/ecma262/#sec-createdatapropertyorthrow.
func CreateDataProperty(o *Object, name string, v Value) {
	createDataPropertyOrThrow(o, newStringValue(name), v)
}

// LengthOfArrayLike implements https://tc39.es/ecma262/#sec-lengthofarraylike.
func LengthOfArrayLike(o *Object) int64 {
	return toLength(Get(o, "length"))
}

// OrdinaryHasInstance implements https://tc39.es/ecma262/#sec-ordinaryhasinstance.
func OrdinaryHasInstance(constructor *Object, v Value) bool {
	return constructor.self.hasInstance(v)
}

// Invoke implements https://tc39.es/ecma262/#sec-invoke.
func (r *Runtime) Invoke(v Value, name string, args ...Value) Value {
	method := nilSafe(r.getV(v, newStringValue(name)))
	return r.toCallable(method)(FunctionCall{This: v, Arguments: args})
}

// Iterate calls step with each value of an iterable, and closes the iterator if step throws.
func (r *Runtime) Iterate(iterable Value, step func(Value)) {
	r.getIterator(iterable, nil).iterate(func(v Value) {
		r.vm.checkInterrupt()
		step(v)
	})
}

// NewIteratorResult implements https://tc39.es/ecma262/#sec-createiterresultobject.
func (r *Runtime) NewIteratorResult(v Value, done bool) *Object {
	return r.createIterResultObject(v, done).(*Object)
}

// NewArrayFromList implements https://tc39.es/ecma262/#sec-createarrayfromlist. The array takes over the slice.
func (r *Runtime) NewArrayFromList(values []Value) *Object {
	return r.newArrayValues(values)
}

// NewRangeError creates a RangeError with a formatted message.
func (r *Runtime) NewRangeError(format string, args ...any) *Object {
	return r.newErrorf(r.getRangeError(), format, args...).(*Object)
}

// CheckInterrupt ends the script if the host has interrupted it. A loop that can run long calls it each time round.
func (r *Runtime) CheckInterrupt() {
	r.vm.checkInterrupt()
	if r.vm.nativeDepth == 0 && r.vm.isStopped() { // the host itself asks, and is not reading
		r.vm.raiseStop()
	}
}

// Now reads the runtime's clock, as Date does.
func (r *Runtime) Now() time.Time {
	return r.now()
}

// PrimitiveValue returns what a Number, BigInt, Boolean, String or Symbol object wraps, and any other value unchanged.
func PrimitiveValue(v Value) Value {
	o, ok := v.(*Object)
	if !ok {
		return v
	}
	switch self := o.self.(type) {
	case *primitiveValueObject:
		return self.pValue
	case *stringObject:
		return self.value
	case *objectGoReflect:
		if self.valueOf != nil {
			return self.valueOf()
		}
	}
	if o.runtime == nil {
		return v
	}
	switch o {
	case o.runtime.global.NumberPrototype:
		return intToValue(0)
	case o.runtime.global.StringPrototype:
		return stringEmpty
	case o.runtime.global.BooleanPrototype:
		return valueFalse
	}
	return v
}

// StringValue makes a string from UTF-8.
func StringValue(s string) String {
	return newStringValue(s)
}

// UTF16 returns a copy of a string's code units.
func UTF16(s String) []uint16 { return AppendUTF16(make([]uint16, 0, s.Length()), s) }

// AppendUTF16 appends a string's code units.
func AppendUTF16(units []uint16, s String) []uint16 {
	t, end := unitsOf(s), len(units)
	units = slices.Grow(units, t.length())[:end+t.length()]
	t.copyWide(units[end:])
	return units
}

// ASCII returns a string's text, without copying it, if it is stored as ASCII.
func ASCII(s String) (string, bool) {
	units := unitsOf(s)
	return units.ascii, units.wide == nil
}

// A Layout is a list of distinct property names that many plain objects have. It serves any runtime.
type Layout struct{ layout *layout }

// NewLayout returns the layout of objects with these properties, in this order. No name may be an array index.
func NewLayout(names ...unistring.String) Layout {
	return Layout{frozenLayoutOf(names...)}
}

// New creates a plain object with one value for each of the layout's names.
func (l Layout) New(r *Runtime, values ...Value) *Object {
	if len(values) != int(l.layout.size) {
		panic("goja: the values do not fit the layout")
	}
	var few [8]unboxed
	return r.newShapedObject(r.plainShape(l.layout), unboxAll(slices.Grow(few[:0], len(values))[:len(values)], values)...)
}

// NumberValue makes a number.
func NumberValue(f float64) Value {
	return floatToValue(f)
}

// IntValue makes a number from an integer.
func IntValue(i int64) Value {
	return intToValue(i)
}

// BoolValue makes a boolean.
func BoolValue(b bool) Value {
	return valueBool(b)
}

// BigIntValue makes a BigInt, which takes over i.
func BigIntValue(i *big.Int) Value {
	return (*valueBigInt)(i)
}
