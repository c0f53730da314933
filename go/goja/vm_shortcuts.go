package goja

import (
	"math"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/elementary"
	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/internal/word"
)

// A shortcut marks a built-in whose commonest case the interpreter knows. Native code knows the first few too.
type shortcut = native.Intrinsic

const noShortcut shortcut = 0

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
	shortcutMapForEach
	shortcutSetForEach
	shortcutSort
	shortcutToSorted
	// shortcutUnary is followed by one for each other of unaryFunctions, and shortcutWalk for each walkKind.
	shortcutUnary
	shortcutWalk shortcut = 128
)

// shortcuts is by the name that the specification gives a function.
var shortcuts = map[string]shortcut{
	"Array.prototype.push": native.ArrayPush, "Array.prototype.pop": native.ArrayPop,
	"Array.prototype.sort": shortcutSort, "Array.prototype.toSorted": shortcutToSorted,
	"Map.prototype.forEach": shortcutMapForEach, "Set.prototype.forEach": shortcutSetForEach,
	"Map.prototype.get": shortcutMapGet, "Map.prototype.has": shortcutMapHas, "Map.prototype.set": shortcutMapSet,
	"Set.prototype.has": shortcutSetHas, "Set.prototype.add": shortcutSetAdd,
	"String.prototype.charAt": native.CharAt, "String.prototype.charCodeAt": native.CharCodeAt, "String.prototype.codePointAt": native.CodePointAt,
	"String.fromCharCode": shortcutFromCharCode, "String.fromCodePoint": shortcutFromCodePoint,
	"Math.floor": native.MathFloor, "Math.sqrt": native.MathSqrt, "Math.abs": native.MathAbs,
	"Math.min": native.MathMin, "Math.max": native.MathMax, "Math.pow": shortcutPow, "Math.imul": native.MathImul,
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
	case s == native.FunctionCall && len(arguments) > 0:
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
	case native.ArrayPush:
		if a, ok := self.(*arrayObject); ok && len(arguments) == 1 && a.addElement(int64(a.length), first) {
			return unboxedInteger(int64(a.length))
		}
	case native.ArrayPop:
		if a, ok := self.(*arrayObject); ok {
			return a.popElement()
		}
	case native.IsArray:
		if o := first.object(); o == nil || kindOf(o) == plainKind || kindOf(o) == arrayKind {
			return unboxedBool(o != nil && kindOf(o) == arrayKind)
		}
	case native.CharAt, native.CharCodeAt, native.CodePointAt:
		switch unit := codeUnitAt(this, first); {
		case unit < 0:
		case s == native.CharAt && unit < utf8.RuneSelf:
			return unboxedCharacters[unit]
		case s == native.CharCodeAt, s == native.CodePointAt && !utf16.IsSurrogate(unit):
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
		if first.isNumber() && !takesCallback(s) {
			return quickMath(s, first.float(), arguments[1:])
		}
	}
	return unboxed{}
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
	case s == native.MathFloor:
		return unboxedFloat(math.Floor(x))
	case s == native.MathSqrt:
		return unboxedFloat(math.Sqrt(x))
	case s == native.MathAbs:
		return unboxedFloat(math.Abs(x))
	case s >= shortcutUnary:
		return unboxedFloat(unaryFunctions[s-shortcutUnary].f(x))
	case len(rest) == 0 || !rest[0].isNumber():
	case len(rest) > 1:
		if two := quickMath(s, x, rest[:1]); len(rest) < 8 && (s == native.MathMin || s == native.MathMax) {
			return quickMath(s, two.float(), rest[1:])
		}
	case s == native.MathMin:
		return unboxedFloat(min(x, rest[0].float()))
	case s == native.MathMax:
		return unboxedFloat(max(x, rest[0].float()))
	case s == shortcutPow:
		return unboxedFloat(elementary.Pow(x, rest[0].float()))
	case s == native.MathImul:
		return unboxedInt(int32(floatToUint32(x) * floatToUint32(rest[0].float())))
	}
	return unboxed{}
}

// callBuiltinBriefly executes a call of a built-in that has a shortcut. It returns what call does, if it is done.
func (vm *vm) callBuiltinBriefly(f *frame, ins *bytecode.Instruction, s shortcut, this unboxed, arguments []unboxed) (next *frame, done bool) {
	if takesCallback(s) {
		return vm.startCallbacks(f.register(ins.B).object(), s, this.object(), arguments)
	}
	if !optimize.DirectCalls.Enabled() {
		return nil, false
	}
	if s < native.Intrinsics {
		if f.code.feedback[f.pc] = native.SawElements * native.Feedback(s); f.code.unit != nil && f.code.unit.Overlooks(f.pc) {
			vm.revise(f.code)
		}
	}
	if s == native.FunctionCall || s == native.FunctionApply {
		if next = vm.enterThrough(f, s, this, arguments); next != nil {
			return next, true
		}
		// The function that they would call may have a shortcut itself.
		list, ok := arguments[min(1, len(arguments)):], true
		if s == native.FunctionApply {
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
