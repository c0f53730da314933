package goja

import (
	"cmp"
	"math"
	"slices"
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/elementary"
	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/word"
)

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
	return floatToValue(numberOperation(op, left.ToFloat(), right.ToFloat()))
}

func numberOperation(op bytecode.Op, x, y float64) float64 {
	switch op {
	case bytecode.Add:
		return x + y
	case bytecode.Subtract:
		return x - y
	case bytecode.Multiply:
		return x * y
	case bytecode.Divide:
		return x / y
	case bytecode.Remainder:
		return remainder(x, y)
	case bytecode.Exponentiate:
		return elementary.Pow(x, y)
	}
	a, b := floatToUint32(x), floatToUint32(y)
	switch op {
	case bytecode.And:
		return float64(int32(a & b))
	case bytecode.Or:
		return float64(int32(a | b))
	case bytecode.Xor:
		return float64(int32(a ^ b))
	case bytecode.ShiftLeft:
		return float64(int32(a << (b & 31)))
	case bytecode.ShiftRight:
		return float64(int32(a) >> (b & 31))
	}
	return float64(a >> (b & 31))
}

// remainder avoids math.Mod, which takes a step for each bit of the quotient, where integers will do.
func remainder(x, y float64) float64 {
	const limit = 1 << 63
	if math.Abs(x) < limit && math.Abs(y) >= 1 && math.Abs(y) < limit && x == math.Trunc(x) && y == math.Trunc(y) {
		return math.Copysign(float64(int64(x)%int64(y)), x)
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

func typeNumber(v unboxed) bytecode.Type {
	switch {
	case v.isNumber():
		return bytecode.TypeNumber
	case v.word == word.Object:
		switch kind := kindOf(v.object()); {
		case kind == plainKind || kind == arrayKind:
		case kind == functionKindWord || v.object().self.typeOf() == stringFunction:
			return bytecode.TypeFunction
		case kind == htmlDDAKind:
			return bytecode.TypeUndefined
		}
	}
	return bytecode.Type(native.TypeOfTag[v.word])
}

var typeNames = func() (names [len(bytecode.TypeNames)]unboxed) {
	for i, name := range bytecode.TypeNames {
		names[i] = unbox(asciiString(name))
	}
	return names
}()

func typeOf(v Value) string { return string(bytecode.TypeNames[typeNumber(unbox(v))]) }

// instanceOf implements https://tc39.es/ecma262/#sec-instanceofoperator.
func (r *Runtime) instanceOf(v, target unboxed) bool {
	function := target.object()
	if function == nil {
		panic(r.worded("Value is not an object: "+describeValue(target.box()), "Right-hand side of 'instanceof' is not an object"))
	}
	if f, ok := function.self.(*scriptFunction); ok && f.code.kind >= bytecode.Ordinary && f.inheritsHasInstance() {
		// The nearest few prototypes nearly always settle it.
		prototype, o := f.instancePrototype(), v.object()
		for steps := 0; o != nil && prototype != nil && kindOf(o) == plainKind && steps < 16; steps++ {
			if o = assumeStorage(o).shape.prototype; o == prototype || o == nil {
				return o != nil
			}
		}
		return hasInstance(function, v.box())
	}
	if shortcutOf(r.vm.findKnown(function, knownHasInstance)) == shortcutHasInstance {
		if _, native := function.self.(*nativeFuncObject); native {
			return v.word == word.Object && hasInstance(function, v.box())
		}
	}
	return instanceOfOperator(v.box(), function)
}

// inheritsHasInstance reports whether f surely has Function.prototype's @@hasInstance, which nothing can change.
func (f *scriptFunction) inheritsHasInstance() bool {
	for steps := 0; !f.shape.hasSymbols && f.shape.prototype != nil && steps < 16; steps++ {
		if f.shape.prototype == f.code.realm.global.FunctionPrototype {
			return true
		}
		parent, ok := f.shape.prototype.self.(*scriptFunction)
		if !ok {
			break
		}
		f = parent
	}
	return shortcutOf(f.code.realm.vm.findKnown(f.val, knownHasInstance)) == shortcutHasInstance
}

// joinParts joins the parts of a template literal.
func (r *Runtime) joinParts(parts []unboxed) Value {
	const copyLimit = 1 << 10 // a longer part is linked, as + would, so that loops stay linear
	length, ascii := 0, true
	for _, part := range parts {
		if ascii = ascii && part.word == word.ASCII; ascii {
			length += len(part.ascii())
		}
	}
	if ascii && length > 0 && length <= copyLimit {
		joined := make([]byte, 0, length)
		for _, part := range parts {
			joined = append(joined, part.ascii()...)
		}
		return asciiString(unsafe.String(&joined[0], length))
	}
	joined := parts[0].box().(String)
	for _, part := range parts[1:] {
		joined = r.concat(joined, part.box().(String))
	}
	return joined
}

// compare decides the condition of a jump on two values.
func compare(op bytecode.Op, left, right unboxed) bool {
	var x, y float64
	switch {
	case left.isNumber() && right.isNumber():
		x, y = left.float(), right.float()
	case left.word == word.BigInt && right.word == word.BigInt:
		x = float64((*valueBigInt)(left.ref).big().Cmp((*valueBigInt)(right.ref).big()))
	case left.word == word.BigInt && right.isInt() && op != bytecode.JumpStrictEqual:
		// Rounding cannot carry a number across an int32.
		if n, ok := (*valueBigInt)(left.ref).small(); ok {
			x, y = float64(n), right.float()
		} else {
			x = float64((*valueBigInt)(left.ref).big().Sign())
		}
	case op == bytecode.JumpStrictEqual && left.word == word.Unicode && right.word == word.Unicode:
		return slices.Equal(*(*unicodeString)(left.ref), *(*unicodeString)(right.ref))
	case op == bytecode.JumpStrictEqual:
		return !left.isNumber() && !right.isNumber() && strictlyEqual(left.box(), right.box())
	case op == bytecode.JumpEqual:
		return looselyEqual(left.box(), right.box())
	default:
		// The relation between two values is that between their order and zero.
		x = order(left.box(), right.box())
	}
	switch op {
	case bytecode.JumpLess:
		return x < y
	case bytecode.JumpLessEqual:
		return x <= y
	case bytecode.JumpGreater:
		return x > y
	case bytecode.JumpGreaterEqual:
		return x >= y
	}
	return x == y
}

// caseNumber looks v up in the table of a switch statement.
func caseNumber(table *bytecode.SwitchTable, v unboxed) int32 {
	switch {
	case v.isNumber():
		if i, ok := floatToInt(v.float()); ok || v.float() == 0 {
			return table.Integer(i)
		}
	case v.word == word.ASCII:
		if len(v.ascii()) <= table.Longest {
			return table.Texts[v.ascii().string()]
		}
	case v.isString():
		if text := v.box().(String); text.Length() <= table.Longest {
			return table.Texts[text.string()]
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
