package goja

import (
	"math"
	"slices"
	"unicode/utf8"
)

// thisString is the first two steps of most of String.prototype's methods.
func (r *Runtime) thisString(call FunctionCall) String {
	if s, ok := call.This.(String); ok {
		return s
	}
	if _, ok := call.This.(*Object); !ok {
		r.checkObjectCoercible(call.This)
	}
	return r.ToString(call.This)
}

// clampedPosition converts v to an integer from 0 to length. Undefined gives fallback.
func clampedPosition(v Value, length, fallback int) int {
	if v == _undefined {
		return fallback
	}
	return int(min(max(v.ToInteger(), 0), int64(length)))
}

func (r *Runtime) string_fromcharcode(call FunctionCall) Value {
	if len(call.Arguments) == 1 {
		return stringFromRune(rune(toUint16(call.Arguments[0])))
	}
	b := r.newStringBuilder()
	b.Grow(len(call.Arguments))
	for _, arg := range call.Arguments {
		r.vm.checkInterrupt()
		b.WriteRune(rune(toUint16(arg)))
	}
	return b.String()
}

func (r *Runtime) string_fromcodepoint(call FunctionCall) Value {
	if len(call.Arguments) == 1 {
		return stringFromRune(r.toCodePoint(call.Arguments[0]))
	}
	b := r.newStringBuilder()
	b.Grow(len(call.Arguments))
	for _, arg := range call.Arguments {
		r.vm.checkInterrupt()
		b.WriteRune(r.toCodePoint(arg))
	}
	return b.String()
}

func (r *Runtime) toCodePoint(v Value) rune {
	number := v.ToNumber()
	f := number.ToFloat()
	if f != math.Trunc(f) || f < 0 || f > utf8.MaxRune {
		panic(r.newErrorf(r.getRangeError(), "Invalid code point %s", number))
	}
	return rune(f)
}

func (r *Runtime) string_raw(call FunctionCall) Value {
	literals := Get(call.Argument(0).ToObject(r), "raw").ToObject(r)
	b := r.newStringBuilder()
	for i := range toLength(literals.self.getStr("length", nil)) {
		r.vm.checkInterrupt()
		if 0 < i && i < int64(len(call.Arguments)) {
			b.WriteString(call.Arguments[i].toString())
		}
		b.WriteString(nilSafe(literals.self.getIdx(valueInt(i), nil)).toString())
	}
	return b.String()
}

func (r *Runtime) stringproto_charCodeAt(call FunctionCall) Value {
	s, ok := call.This.(asciiString)
	if pos, isInt := call.Argument(0).(valueInt); ok && isInt && uint64(pos) < uint64(len(s)) {
		return intToValue(int64(s[pos]))
	}
	t := unitsOf(r.thisString(call))
	if pos := call.Argument(0).ToInteger(); uint64(pos) < uint64(t.length()) {
		return intToValue(int64(t.at(int(pos))))
	}
	return _NaN
}

func (r *Runtime) stringproto_concat(call FunctionCall) Value {
	s := r.thisString(call)
	for _, arg := range call.Arguments {
		r.vm.checkInterrupt()
		s = r.concat(s, r.ToString(arg))
	}
	return s
}

// searchOperands is the first steps of includes, startsWith and endsWith.
func (r *Runtime) searchOperands(call FunctionCall, method string) (text, part codeUnits) {
	s := r.thisString(call)
	if isRegexp(call.Argument(0)) {
		panic(r.NewTypeError("First argument to String.prototype.%s must not be a regular expression", method))
	}
	return unitsOf(s), unitsOf(r.ToString(call.Argument(0)))
}

func (r *Runtime) stringproto_includes(call FunctionCall) Value {
	text, part := r.searchOperands(call, "includes")
	return r.toBoolean(r.stringIndexOf(text, part, clampedPosition(call.Argument(1), text.length(), 0)) >= 0)
}

func (r *Runtime) stringproto_startsWith(call FunctionCall) Value {
	text, part := r.searchOperands(call, "startsWith")
	return r.toBoolean(text.hasAt(part, clampedPosition(call.Argument(1), text.length(), 0)))
}

func (r *Runtime) stringproto_endsWith(call FunctionCall) Value {
	text, part := r.searchOperands(call, "endsWith")
	return r.toBoolean(text.hasAt(part, clampedPosition(call.Argument(1), text.length(), text.length())-part.length()))
}

func (r *Runtime) stringproto_indexOf(call FunctionCall) Value {
	text, part := unitsOf(r.thisString(call)), unitsOf(r.ToString(call.Argument(0)))
	return intToValue(int64(r.stringIndexOf(text, part, clampedPosition(call.Argument(1), text.length(), 0))))
}

func (r *Runtime) stringproto_lastIndexOf(call FunctionCall) Value {
	text, part := unitsOf(r.thisString(call)), unitsOf(r.ToString(call.Argument(0)))
	from := text.length()
	if number := call.Argument(1).ToNumber(); !IsNaN(number) {
		from = clampedPosition(number, from, from)
	}
	return intToValue(int64(r.stringLastIndexOf(text, part, from)))
}

// writeRepeated appends length code units of filler, over and over. The builder has room for them.
func (r *Runtime) writeRepeated(b *StringBuilder, filler codeUnits, length int) {
	start := b.length()
	for end := start + length; b.length() < end; {
		r.vm.checkInterrupt()
		b.writeUnits(filler.slice(0, min(filler.length(), end-b.length())))
		if filler.length() < stringChunk {
			filler = b.units().slice(start, b.length())
		}
	}
}

// builderFor returns a builder with room for a result that is made of the given parts.
func (r *Runtime) builderFor(length int64, parts ...codeUnits) (b StringBuilder) {
	size := toStringLen(int(min(length, MaxStringLength+1)))
	if slices.ContainsFunc(parts, func(part codeUnits) bool { return part.wide != nil }) {
		r.reserveMemory(2 * int64(size))
		b.LikelyUnicode(size)
	} else {
		r.reserveMemory(int64(size))
		b.Grow(size)
	}
	return b
}

// _stringPad implements https://tc39.es/ecma262/#sec-stringpaddingbuiltinsimpl.
func (r *Runtime) _stringPad(call FunctionCall, start bool) Value {
	s := r.thisString(call)
	length := toLength(call.Argument(0))
	if length <= int64(s.Length()) {
		return s
	}
	filler := codeUnits{ascii: " "}
	if arg := call.Argument(1); arg != _undefined {
		if filler = unitsOf(arg.toString()); filler.length() == 0 {
			return s
		}
	}
	t := unitsOf(s)
	b := r.builderFor(length, t, filler)
	if !start {
		b.writeUnits(t)
	}
	r.writeRepeated(&b, filler, int(length)-t.length())
	if start {
		b.writeUnits(t)
	}
	return b.String()
}

func (r *Runtime) stringproto_repeat(call FunctionCall) Value {
	t := unitsOf(r.thisString(call))
	number := call.Argument(0).ToNumber()
	count := number.ToInteger()
	if count < 0 || IsInfinity(number) {
		panic(r.newErrorf(r.getRangeError(), "Invalid count value: %s", number))
	}
	length := min(count, MaxStringLength+1) * int64(t.length())
	b := r.builderFor(length, t)
	r.writeRepeated(&b, t, int(length))
	return b.String()
}

// WhitespaceChars has every character that String.prototype.trim removes.
const WhitespaceChars = " \f\n\r\t\v\u00a0\u1680" + "\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a" + "\u2028\u2029\u202f\u205f\u3000\ufeff"

// skipWhiteSpace returns the position of the first character that is not white space, or the length.
func (r *Runtime) skipWhiteSpace(t codeUnits) (pos int) {
	for ; pos < t.length() && isStringWhiteSpace(t.at(pos)); pos++ {
		r.vm.checkInterrupt()
	}
	return pos
}

func (r *Runtime) trimString(call FunctionCall, left, right bool) Value {
	s := r.thisString(call)
	t := unitsOf(s)
	start, end := 0, t.length()
	if left {
		start = r.skipWhiteSpace(t)
	}
	for ; right && start < end && isStringWhiteSpace(t.at(end-1)); end-- {
		r.vm.checkInterrupt()
	}
	if end-start == t.length() {
		return s
	}
	return s.Substring(start, end)
}
