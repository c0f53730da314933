package goja

import (
	"math"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja/internal/elementary"
	"github.com/dop251/goja/internal/native"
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

// markShortcuts is for a template of the object that the specification calls owner, once that has its functions.
func (t *objectTemplate) markShortcuts(owner string) {
	for i, key := range t.keys {
		if plain, s := t.slots[i].property().lazy, shortcuts[owner+"."+string(key.name)]; s != noShortcut {
			t.slots[i] = lazyProperty(func(o *Object) Value { return withShortcut(plain(o), s) }).unboxed()
		}
	}
}
