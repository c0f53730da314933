package goja

import (
	"math"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/elementary"
	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/word"
	"github.com/dop251/goja/unistring"
)

// A shortcut marks a built-in whose commonest case the interpreter knows. Native code knows the first few too.
type shortcut = native.Intrinsic

const (
	noShortcut          shortcut = 0
	shortcutCall                 = native.FunctionCall
	shortcutApply                = native.FunctionApply
	shortcutCharAt               = native.CharAt
	shortcutCodePointAt          = native.CodePointAt
	shortcutPush                 = native.ArrayPush
	shortcutPop                  = native.ArrayPop
	shortcutIsArray              = native.IsArray
	shortcutCharCodeAt           = native.CharCodeAt
	shortcutFloor                = native.MathFloor
	shortcutSqrt                 = native.MathSqrt
	shortcutAbs                  = native.MathAbs
	shortcutMin                  = native.MathMin
	shortcutMax                  = native.MathMax
	shortcutImul                 = native.MathImul

	shortcutTypedArrayLength = native.TypedArrayLength
)

const (
	shortcutHasInstance shortcut = native.Intrinsics + iota
	shortcutMapGet
	shortcutMapHas
	shortcutMapSet
	shortcutSetHas
	shortcutSetAdd
	shortcutFromCharCode
	shortcutFromCodePoint
	shortcutPow
	// shortcutUnary is followed by one for each other of unaryFunctions, and shortcutWalk for each walkKind.
	shortcutUnary
	shortcutWalk shortcut = 128
)

// shortcuts is by the name that the specification gives a function.
var shortcuts = map[string]shortcut{
	"Array.prototype.push": shortcutPush, "Array.prototype.pop": shortcutPop,
	"Map.prototype.get": shortcutMapGet, "Map.prototype.has": shortcutMapHas, "Map.prototype.set": shortcutMapSet,
	"Set.prototype.has": shortcutSetHas, "Set.prototype.add": shortcutSetAdd,
	"String.prototype.charAt": shortcutCharAt, "String.prototype.charCodeAt": shortcutCharCodeAt, "String.prototype.codePointAt": shortcutCodePointAt,
	"String.fromCharCode": shortcutFromCharCode, "String.fromCodePoint": shortcutFromCodePoint,
	"Math.floor": shortcutFloor, "Math.sqrt": shortcutSqrt, "Math.abs": shortcutAbs,
	"Math.min": shortcutMin, "Math.max": shortcutMax, "Math.pow": shortcutPow, "Math.imul": shortcutImul,
}

// withShortcut marks a built-in function, given as itself or as its property.
func withShortcut[V Value](function V, s shortcut) V {
	readProperty(function, nil).(*Object).self.(*nativeFuncObject).shortcut = s
	return function
}

func shortcutOf(v Value) shortcut {
	if f, ok := slotsOf[*nativeFuncObject](v); ok {
		return f.shortcut
	}
	return noShortcut
}

// callableScript returns o, which may be nil, if it is a script's function that can be called without new.
func callableScript(o *Object) *scriptFunction {
	if o != nil {
		if f, ok := o.self.(*scriptFunction); ok && f.code.kind < bytecode.BaseClass {
			return f
		}
	}
	return nil
}

func unboxedAt(arguments []unboxed, i int) unboxed {
	if i < len(arguments) {
		return arguments[i]
	}
	return undefinedValue
}

// plainElements returns those of an array that has no holes and no attributes.
func plainElements(v unboxed) ([]unboxed, bool) {
	if o := v.object(); o != nil && kindOf(o) == arrayKind {
		a := o.self.(*arrayObject)
		return a.values, !a.is(hasAttributes) && int64(a.objCount) == int64(a.length)
	}
	return nil, false
}

// enterThrough pushes the frame of the script function that call or apply would call, or returns nil.
func (vm *vm) enterThrough(f *frame, s shortcut, target unboxed, arguments []unboxed) *frame {
	const mostCopied = 1 << 10
	function, this := callableScript(target.object()), unboxedAt(arguments, 0)
	if function == nil {
		return nil
	}
	vm.pollIfAsked()
	switch source := unboxedAt(arguments, 1); {
	case s == shortcutCall && len(arguments) > 0:
		return vm.enterFunction(function, this, arguments[1:], inCallerAfterThis)
	case source.isNullish():
		return vm.enterFunction(function, this, nil, inList)
	case source.word == word.LazyArguments:
		return vm.enterFunction(function, this, f.argumentList(), inList)
	default:
		if list, ok := plainElements(source); ok && len(list) <= mostCopied {
			return vm.enterWithLists(function, this, nil, list)
		}
	}
	return nil
}

// quickResult returns what a built-in would, in a case where it runs no script, or the empty value.
func quickResult(s shortcut, this unboxed, arguments []unboxed) unboxed {
	first := unboxedAt(arguments, 0)
	var self objectImpl
	if o := this.object(); o != nil {
		self = o.self
	}
	switch s {
	case shortcutPush:
		if a, ok := self.(*arrayObject); ok && len(arguments) == 1 && a.addElement(int64(a.length), first) {
			return unboxedInteger(int64(a.length))
		}
	case shortcutPop:
		if a, ok := self.(*arrayObject); ok {
			return a.popElement()
		}
	case shortcutIsArray:
		if o := first.object(); o == nil || kindOf(o) == plainKind || kindOf(o) == arrayKind {
			return unboxedBool(o != nil && kindOf(o) == arrayKind)
		}
	case shortcutCharAt, shortcutCharCodeAt, shortcutCodePointAt:
		switch unit := codeUnitAt(this, first); {
		case unit < 0:
		case s == shortcutCharAt && unit < utf8.RuneSelf:
			return unboxedCharacters[unit]
		case s == shortcutCharCodeAt, s == shortcutCodePointAt && !utf16.IsSurrogate(unit):
			return unboxedInt(unit)
		}
	case shortcutFromCharCode:
		return stringOfIntegers(arguments, math.MaxUint16)
	case shortcutFromCodePoint:
		return stringOfIntegers(arguments, utf8.MaxRune)
	case shortcutMapGet, shortcutMapHas, shortcutMapSet:
		if m, ok := self.(*mapObject); ok {
			return m.m.quickResult(s, this, first, unboxedAt(arguments, 1))
		}
	case shortcutSetHas, shortcutSetAdd:
		if m, ok := self.(*setObject); ok {
			return m.m.quickResult(s, this, first, unboxed{})
		}
	default:
		if first.isNumber() && s < shortcutWalk {
			return quickMath(s, first.float(), arguments[1:])
		}
	}
	return unboxed{}
}

// stringOfIntegers gives the empty value unless all are code points up to highest, and few enough to need no check.
func stringOfIntegers(points []unboxed, highest uint64) unboxed {
	count := len(points)
	for _, point := range points {
		if point.word-word.Int > highest || count >= largeAllocation/2 {
			return unboxed{}
		} else if point.int() > math.MaxUint16 {
			count++
		}
	}
	if len(points) == 1 {
		return unbox(stringFromRune(points[0].int()))
	}
	units := append(make([]uint16, 0, 1+count), unistring.BOM)
	for _, point := range points {
		if c := point.int(); c <= math.MaxUint16 {
			units = append(units, uint16(c))
		} else {
			units = append(units, uint16(0xd800+(c-0x10000)>>10), uint16(0xdc00+c&0x3ff))
		}
	}
	return unbox((&StringBuilder{wide: units}).String())
}

// codeUnitAt returns -1 unless it is given a string and an integer within it.
func codeUnitAt(text, index unboxed) int32 {
	if !text.isString() || !index.isInt() {
		return -1
	}
	if units := unitsOf(text.box().(String)); uint(index.int()) < uint(units.length()) {
		return int32(units.at(int(index.int())))
	}
	return -1
}

func (m *orderedMap) quickResult(s shortcut, this, key, value unboxed) unboxed {
	key, hash := m.canonical(key)
	slot := m.find(key, hash)
	switch {
	case s == shortcutMapHas || s == shortcutSetHas:
		return unboxedBool(slot != nil)
	case s == shortcutMapGet && slot == nil:
		return undefinedValue
	case s == shortcutMapGet:
		return slot.value
	case slot != nil:
		slot.value = value
	case len(m.slots) == cap(m.slots):
		return unboxed{} // growing may throw
	default:
		m.add(key, hash, value)
	}
	return this
}

func quickMath(s shortcut, x float64, rest []unboxed) unboxed {
	switch {
	case s == shortcutFloor:
		return unboxedFloat(math.Floor(x))
	case s == shortcutSqrt:
		return unboxedFloat(math.Sqrt(x))
	case s == shortcutAbs:
		return unboxedFloat(math.Abs(x))
	case s >= shortcutUnary:
		return unboxedFloat(unaryFunctions[s-shortcutUnary].f(x))
	case len(rest) == 0 || !rest[0].isNumber():
	case len(rest) > 1:
		if two := quickMath(s, x, rest[:1]); len(rest) < 8 && (s == shortcutMin || s == shortcutMax) {
			return quickMath(s, two.float(), rest[1:])
		}
	case s == shortcutMin:
		return unboxedFloat(min(x, rest[0].float()))
	case s == shortcutMax:
		return unboxedFloat(max(x, rest[0].float()))
	case s == shortcutPow:
		return unboxedFloat(elementary.Pow(x, rest[0].float()))
	case s == shortcutImul:
		return unboxedInt(int32(floatToUint32(x) * floatToUint32(rest[0].float())))
	}
	return unboxed{}
}

// callBuiltinBriefly executes a call of a built-in that has a shortcut. It returns what call does, if it is done.
func (vm *vm) callBuiltinBriefly(f *frame, ins *bytecode.Instruction, s shortcut, this unboxed, arguments []unboxed) (next *frame, done bool) {
	if s >= shortcutWalk {
		if callableScript(unboxedAt(arguments, 0).object()) == nil || this.object() == nil {
			return nil, false
		}
		return vm.startWalk(f.register(ins.B).object(), s, this.object(), arguments), true
	}
	if s < native.Intrinsics {
		if f.code.feedback[f.pc] = native.SawElements * native.Feedback(s); f.code.unit != nil && f.code.unit.Overlooks(f.pc) {
			vm.revise(f.code)
		}
	}
	if s == shortcutCall || s == shortcutApply {
		if next = vm.enterThrough(f, s, this, arguments); next != nil {
			return next, true
		}
		// The function that they would call may have a shortcut itself.
		list, ok := arguments[min(1, len(arguments)):], true
		if s == shortcutApply {
			list, ok = plainElements(unboxedAt(arguments, 1))
		}
		if s, this, arguments = shortcutOf(this.box()), unboxedAt(arguments, 0), list; !ok {
			return nil, false
		}
	}
	result := quickResult(s, this, arguments)
	if !result.isEmpty() {
		*f.register(ins.A) = result
		vm.checkInterrupt()
	}
	return nil, !result.isEmpty()
}
