package goja

import (
	"cmp"
	"math"
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
)

// generalForm maps an operation on an integer literal to the same one on two values.
var generalForm = [...]bytecode.Op{
	bytecode.AddInt:                bytecode.Add,
	bytecode.SubtractInt:           bytecode.Subtract,
	bytecode.MultiplyInt:           bytecode.Multiply,
	bytecode.RemainderInt:          bytecode.Remainder,
	bytecode.AndInt:                bytecode.And,
	bytecode.OrInt:                 bytecode.Or,
	bytecode.ShiftLeftInt:          bytecode.ShiftLeft,
	bytecode.ShiftRightInt:         bytecode.ShiftRight,
	bytecode.ShiftRightUnsignedInt: bytecode.ShiftRightUnsigned,
	bytecode.JumpLessInt:           bytecode.JumpLess,
	bytecode.JumpLessEqualInt:      bytecode.JumpLessEqual,
	bytecode.JumpGreaterInt:        bytecode.JumpGreater,
	bytecode.JumpGreaterEqualInt:   bytecode.JumpGreaterEqual,
}

// binaryOperation implements https://tc39.es/ecma262/#sec-applystringornumericbinaryoperator.
func (r *Runtime) binaryOperation(op bytecode.Op, left, right Value) Value {
	if x, ok := left.(*valueBigInt); ok {
		if y, ok := right.(*valueBigInt); ok {
			return r.applyToBigInts(op, x, y)
		}
	}
	if op == bytecode.Add {
		switch s := left.(type) {
		case asciiString:
			if t, ok := right.(asciiString); ok && len(s)+len(t) < largeAllocation {
				return s.Concat(t)
			}
		case *concatString:
			if t, ok := right.(asciiString); ok {
				return r.concat(s, t)
			}
		}
		left = toPrimitive(left)
		right = toPrimitive(right)
		if s, ok := left.(String); ok {
			return r.concat(s, r.ToString(right))
		}
		if s, ok := right.(String); ok {
			return r.concat(r.ToString(left), s)
		}
	}
	left = toNumeric(left)
	right = toNumeric(right)
	x, leftBig := left.(*valueBigInt)
	y, rightBig := right.(*valueBigInt)
	if leftBig != rightBig {
		panic(errMixBigIntType)
	}
	if leftBig {
		return r.applyToBigInts(op, x, y)
	}
	switch op {
	case bytecode.Add:
		return floatToValue(left.ToFloat() + right.ToFloat())
	case bytecode.Subtract:
		return floatToValue(left.ToFloat() - right.ToFloat())
	case bytecode.Multiply:
		return floatToValue(left.ToFloat() * right.ToFloat())
	case bytecode.Divide:
		return floatToValue(left.ToFloat() / right.ToFloat())
	case bytecode.Remainder:
		return floatToValue(remainder(left.ToFloat(), right.ToFloat()))
	case bytecode.Exponentiate:
		return pow(left, right)
	case bytecode.And:
		return intToValue(int64(toInt32(left) & toInt32(right)))
	case bytecode.Or:
		return intToValue(int64(toInt32(left) | toInt32(right)))
	case bytecode.Xor:
		return intToValue(int64(toInt32(left) ^ toInt32(right)))
	case bytecode.ShiftLeft:
		return intToValue(int64(toInt32(left) << (toUint32(right) & 31)))
	case bytecode.ShiftRight:
		return intToValue(int64(toInt32(left) >> (toUint32(right) & 31)))
	default:
		return intToValue(int64(toUint32(left) >> (toUint32(right) & 31)))
	}
}

// remainder avoids math.Mod, which takes a step for each bit of the quotient, where integers will do.
func remainder(x, y float64) float64 {
	const limit = 1 << 63
	if x > 0 && x < limit && y >= 1 && y < limit && x == math.Trunc(x) && y == math.Trunc(y) {
		return float64(int64(x) % int64(y))
	}
	return math.Mod(x, y)
}

func increment(v Value, step int64) Value {
	v = toNumeric(v)
	if n, ok := v.(*valueBigInt); ok {
		return n.plus(step)
	}
	return floatToValue(v.ToFloat() + float64(step))
}

func negate(v Value) Value {
	v = toNumeric(v)
	if n, ok := v.(*valueBigInt); ok {
		return n.negated()
	}
	return floatToValue(-v.ToFloat())
}

func bitwiseNot(v Value) Value {
	v = toNumeric(v)
	if n, ok := v.(*valueBigInt); ok {
		return n.inverted()
	}
	return intToValue(int64(^toInt32(v)))
}

// order implements https://tc39.es/ecma262/#sec-islessthan for all four operators.
// It is negative if left is less, zero if the two are equal, and NaN if they have no order.
func order(left, right Value) float64 {
	if x, ok := left.(asciiString); ok {
		if y, ok := right.(asciiString); ok {
			return float64(cmp.Compare(x, y))
		}
	}
	left = toPrimitiveNumber(left)
	right = toPrimitiveNumber(right)
	leftText, leftIsString := left.(String)
	rightText, rightIsString := right.(String)
	if leftIsString && rightIsString {
		return float64(leftText.CompareTo(rightText))
	}
	if x, ok := left.(*valueBigInt); ok {
		return orderBigInt(x, right)
	}
	if y, ok := right.(*valueBigInt); ok {
		return -orderBigInt(y, left)
	}
	if x, y := left.ToFloat(), right.ToFloat(); !math.IsNaN(x) && !math.IsNaN(y) {
		return float64(cmp.Compare(x, y))
	}
	return math.NaN()
}

// The type words of values, which the interpreter compares directly.
var (
	undefinedKind, nullKind  = wordsOf(valueUndefined{}).kind, wordsOf(valueNull{}).kind
	boolKind, asciiKind      = wordsOf(valueBool(false)).kind, wordsOf(asciiString("")).kind
	objectKind, propertyKind = wordsOf((*Object)(nil)).kind, wordsOf((*valueProperty)(nil)).kind
)

func isNullish(v Value) bool {
	kind := (*interfaceWords)(unsafe.Pointer(&v)).kind
	return kind == undefinedKind || kind == nullKind
}

func strictlyEqual(left, right Value) bool {
	switch x := left.(type) {
	case *Object:
		y, ok := right.(*Object)
		if _, plain := x.self.(*baseObject); plain || !ok || x == y {
			return x == y
		}
	case asciiString:
		if y, ok := right.(asciiString); ok {
			return x == y
		}
	case valueNull, valueUndefined:
		return wordsOf(left).kind == wordsOf(right).kind
	}
	return left.StrictEquals(right)
}

// looselyEqual implements https://tc39.es/ecma262/#sec-islooselyequal.
func looselyEqual(left, right Value) bool {
	switch {
	case isNullish(right):
		return isNullish(left) || isHTMLDDA(left)
	case isNullish(left):
		return isHTMLDDA(right)
	case wordsOf(left).kind == wordsOf(right).kind:
		return strictlyEqual(left, right)
	}
	return left.Equals(right)
}

func typeNumber(v Value) bytecode.Type {
	switch v := v.(type) {
	case *Object:
		switch kind := kindOf(v); {
		case kind == plainKind || kind == arrayKind:
		case kind == functionKindWord || v.self.typeOf() == stringFunction:
			return bytecode.TypeFunction
		case kind == htmlDDAKind:
			return bytecode.TypeUndefined
		}
		return bytecode.TypeObject
	case valueInt, valueFloat:
		return bytecode.TypeNumber
	case valueUndefined:
		return bytecode.TypeUndefined
	case valueNull:
		return bytecode.TypeObject
	case valueBool:
		return bytecode.TypeBoolean
	case *Symbol:
		return bytecode.TypeSymbol
	case *valueBigInt:
		return bytecode.TypeBigInt
	}
	return bytecode.TypeString
}

var typeNames = func() (names [len(bytecode.TypeNames)]Value) {
	for i, name := range bytecode.TypeNames {
		names[i] = asciiString(name)
	}
	return names
}()

func typeOf(v Value) Value { return typeNames[typeNumber(v)] }

// instanceOf implements https://tc39.es/ecma262/#sec-instanceofoperator.
func (r *Runtime) instanceOf(v, target Value) bool {
	if f, ok := slotsOf[*scriptFunction](target); ok && f.code.kind >= bytecode.Ordinary {
		if p, ok := r.vm.findKnown(f.val, knownHasInstance).(*valueProperty); ok && shortcutOf(p.value) == shortcutHasInstance {
			// The nearest few prototypes nearly always settle it.
			prototype := f.instancePrototype()
			o, _ := v.(*Object)
			for steps := 0; o != nil && prototype != nil && kindOf(o) == plainKind && steps < 16; steps++ {
				if o = assumeStorage(o).prototype; o == prototype || o == nil {
					return o != nil
				}
			}
			return hasInstance(f.val, v)
		}
	}
	function, ok := target.(*Object)
	if !ok {
		panic(r.worded("Value is not an object: "+describeValue(target), "Right-hand side of 'instanceof' is not an object"))
	}
	return instanceOfOperator(v, function)
}

// joinParts joins the parts of a template literal.
func (r *Runtime) joinParts(parts []Value) Value {
	const copyLimit = 1 << 10 // a longer part is linked, as + would, so that loops stay linear
	length, ascii := 0, true
	for _, part := range parts {
		text, ok := part.(asciiString)
		length, ascii = length+len(text), ascii && ok
	}
	if ascii && length > 0 && length <= copyLimit {
		joined := make([]byte, 0, length)
		for _, part := range parts {
			joined = append(joined, part.(asciiString)...)
		}
		return asciiString(unsafe.String(&joined[0], length))
	}
	joined := parts[0].(String)
	for _, part := range parts[1:] {
		joined = r.concat(joined, part.(String))
	}
	return joined
}

// compare decides the condition of a jump on two values.
func compare(op bytecode.Op, left, right Value) bool {
	if op == bytecode.JumpEqual {
		return looselyEqual(left, right)
	}
	x, leftIsNumber := asFloat(left)
	y, rightIsNumber := asFloat(right)
	if !leftIsNumber || !rightIsNumber {
		// The relation between two values is that between their order and zero.
		x, y = order(left, right), 0
	}
	switch op {
	case bytecode.JumpLess:
		return x < y
	case bytecode.JumpLessEqual:
		return x <= y
	case bytecode.JumpGreater:
		return x > y
	}
	return x >= y
}

// caseNumber looks v up in the table of a switch statement.
func caseNumber(table *bytecode.SwitchTable, v Value) int32 {
	switch v := v.(type) {
	case valueInt:
		return table.Integer(int64(v))
	case asciiString:
		if len(v) <= table.Longest {
			return table.Texts[v.string()]
		}
	case valueFloat:
		if i, ok := floatToInt(float64(v)); ok || v == 0 {
			return table.Integer(i)
		}
	case String:
		if v.Length() <= table.Longest {
			return table.Texts[v.string()]
		}
	}
	return 0
}

// tryExoticToPrimitive takes the first steps of https://tc39.es/ecma262/#sec-toprimitive, and returns nil if there is no such method.
//
//goja:replace
func (o *Object) tryExoticToPrimitive(hint Value) Value {
	var method Value
	if o.runtime != nil {
		method = o.runtime.vm.getKnown(o, knownToPrimitive)
	} else {
		method = o.self.getSym(SymToPrimitive, nil)
	}
	call := toMethod(method)
	if call == nil {
		return nil
	}
	result := nilSafe(call(FunctionCall{This: o, Arguments: []Value{hint}}))
	if _, ok := result.(*Object); ok {
		panic(typeError("Cannot convert object to primitive value"))
	}
	return result
}
