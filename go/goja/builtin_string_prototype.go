package goja

//goja:drop builtin_string.go stringIterObject.* Runtime.createStringIterator

import (
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// This file has String, its prototype and its iterator. The longer methods are in the other string_ files.

func (r *Runtime) _newString(s String, prototype *Object) *Object {
	o := &stringObject{value: s}
	r.adopt(&Object{}, o, &o.baseObject, classString, prototype)
	o.setLength()
	return o.val
}

func callString(r *Runtime, call FunctionCall) Value {
	if len(call.Arguments) == 0 {
		return stringEmpty
	}
	if symbol, ok := call.Argument(0).(*Symbol); ok {
		return symbol.descriptiveString()
	}
	return r.ToString(call.Argument(0))
}

func constructString(r *Runtime, args []Value, newTarget *Object) *Object {
	s := stringEmpty
	if len(args) > 0 {
		s = r.ToString(argumentAt(args, 0))
	}
	return r._newString(s, r.instancePrototype(newTarget, r.global.String, (*Runtime).getStringPrototype))
}

//goja:replace
func (s asciiString) baseObject(r *Runtime) *Object { return s.ToObject(r) }

//goja:replace
func (s unicodeString) baseObject(r *Runtime) *Object { return s.ToObject(r) }

//goja:replace
func (s *concatString) baseObject(r *Runtime) *Object { return s.ToObject(r) }

// stringValueOf implements https://tc39.es/ecma262/#sec-thisstringvalue. A Go string with methods has its own text.
func stringValueOf(method string) NativeFunc {
	return func(r *Runtime, call FunctionCall) Value {
		if wrapped, ok := slotsOf[*objectGoReflect](call.This); ok && wrapped.className() == classString && wrapped.toString != nil {
			return wrapped.toString()
		}
		s, ok := PrimitiveValue(call.This).(String)
		if !ok {
			panic(r.NewTypeError("String.prototype.%s requires that 'this' be a String", method))
		}
		return s
	}
}

// unitAt returns the string of the code unit at a position, or absent if there is none.
func unitAt(s String, position int64, absent Value) Value {
	if t := unitsOf(s); uint64(position) < uint64(t.length()) {
		return stringFromRune(rune(t.at(int(position))))
	}
	return absent
}

func stringAt(r *Runtime, call FunctionCall) Value {
	s, position := r.thisString(call), call.Argument(0).ToInteger()
	if position < 0 {
		position += int64(s.Length())
	}
	return unitAt(s, position, _undefined)
}

func stringCharAt(r *Runtime, call FunctionCall) Value {
	return unitAt(r.thisString(call), call.Argument(0).ToInteger(), stringEmpty)
}

func stringCodePointAt(r *Runtime, call FunctionCall) Value {
	t := unitsOf(r.thisString(call))
	if position := call.Argument(0).ToInteger(); uint64(position) < uint64(t.length()) {
		c, _ := t.codePointAt(int(position))
		return intToValue(int64(c))
	}
	return _undefined
}

// relativePosition is clampedPosition where a negative number counts from the end.
func relativePosition(v Value, length, fallback int) int {
	if v == _undefined {
		return fallback
	}
	position := v.ToInteger()
	if position < 0 {
		return int(max(position+int64(length), 0))
	}
	return int(min(position, int64(length)))
}

func stringSlice(r *Runtime, call FunctionCall) Value {
	s := r.thisString(call)
	start, end := relativePosition(call.Argument(0), s.Length(), 0), relativePosition(call.Argument(1), s.Length(), s.Length())
	return partOf(s, start, max(start, end))
}

func stringSubstring(r *Runtime, call FunctionCall) Value {
	s := r.thisString(call)
	start, end := clampedPosition(call.Argument(0), s.Length(), 0), clampedPosition(call.Argument(1), s.Length(), s.Length())
	return partOf(s, min(start, end), max(start, end))
}

func stringSubstr(r *Runtime, call FunctionCall) Value {
	s := r.thisString(call)
	start := relativePosition(call.Argument(0), s.Length(), 0)
	rest := s.Length() - start
	return partOf(s, start, start+clampedPosition(call.Argument(1), rest, rest))
}

func partOf(s String, start, end int) String {
	if end-start == s.Length() {
		return s
	}
	return s.Substring(start, end)
}

// stringLocaleCompare serves runtimes without Intl. It gives the root collation a piece of each string at a
// time, so that it can be interrupted, and so is exact only for strings that fit one piece.
func stringLocaleCompare(r *Runtime, call FunctionCall) Value {
	const piece = 1 << 14
	x, y := r.thisString(call), r.ToString(call.Argument(0))
	if r._collator == nil {
		r._collator = collate.New(language.Und)
	}
	texts := [2]String{x, y}
	if max(x.Length(), y.Length()) > piece {
		texts = [2]String{r.decompose(x), r.decompose(y)}
	}
	for start := 0; start < max(texts[0].Length(), texts[1].Length()); start += piece {
		r.vm.checkInterrupt()
		part := func(s String) string {
			return norm.NFD.String(s.Substring(min(start, s.Length()), min(start+piece, s.Length())).String())
		}
		if order := r._collator.CompareString(part(texts[0]), part(texts[1])); order != 0 {
			return intToValue(int64(order))
		}
	}
	return intToValue(0)
}

// htmlMethod implements https://tc39.es/ecma262/#sec-createhtml.
func htmlMethod(tag, attribute string) NativeFunc {
	return func(r *Runtime, call FunctionCall) Value {
		content, b := r.thisString(call), r.newStringBuilder()
		if b.writeASCII("<" + tag); attribute != "" {
			b.writeASCII(" " + attribute + `="`)
			b.WriteString(r.newSubstitution(r.ToString(call.Argument(0)), asciiString("&quot;")).replaceText(codeUnits{ascii: `"`}, true))
			b.writeASCII(`"`)
		}
		b.writeASCII(">")
		b.WriteString(content)
		b.writeASCII("</" + tag + ">")
		return b.String()
	}
}

// stringIterObject yields the code points of text from a position on.
type stringIterObject struct {
	baseObject
	text     codeUnits
	position int
}

func (it *stringIterObject) nextResult(Value) (Value, bool) {
	if it.position >= it.text.length() {
		it.text = codeUnits{}
		return _undefined, false
	}
	c, size := it.text.codePointAt(it.position)
	it.position += size
	return stringFromRune(c), true
}

func stringIterator(r *Runtime, call FunctionCall) Value {
	it := &stringIterObject{text: unitsOf(r.thisString(call))}
	return r.initOrdinary(it, &it.baseObject, stringIteratorTemplate.object(r, &r.global.StringIteratorPrototype))
}

func describeStringPrototype(t *objectTemplate) {
	trimming := func(start, end bool) NativeFunc {
		return func(r *Runtime, call FunctionCall) Value { return r.trimString(call, start, end) }
	}
	t.fixed("length", intToValue(0))
	t.prototypeOf((*Runtime).getString)
	t.builtIn("at", 1, stringAt)
	t.builtIn("charAt", 1, stringCharAt)
	t.direct("charCodeAt", 1, func(r *Runtime) func(FunctionCall) Value { return r.stringproto_charCodeAt })
	t.builtIn("codePointAt", 1, stringCodePointAt)
	t.builtIn("concat", 1, (*Runtime).stringproto_concat)
	t.builtIn("endsWith", 1, (*Runtime).stringproto_endsWith)
	t.builtIn("includes", 1, (*Runtime).stringproto_includes)
	t.builtIn("indexOf", 1, (*Runtime).stringproto_indexOf)
	t.builtIn("isWellFormed", 0, (*Runtime).stringproto_isWellFormed)
	t.builtIn("lastIndexOf", 1, (*Runtime).stringproto_lastIndexOf)
	t.builtIn("localeCompare", 1, stringLocaleCompare)
	t.builtIn("match", 1, (*Runtime).stringproto_match)
	t.builtIn("matchAll", 1, (*Runtime).stringproto_matchAll)
	t.builtIn("normalize", 0, (*Runtime).stringproto_normalize)
	t.builtIn("padEnd", 1, func(r *Runtime, call FunctionCall) Value { return r._stringPad(call, false) })
	t.builtIn("padStart", 1, func(r *Runtime, call FunctionCall) Value { return r._stringPad(call, true) })
	t.builtIn("repeat", 1, (*Runtime).stringproto_repeat)
	t.builtIn("replace", 2, (*Runtime).stringproto_replace)
	t.builtIn("replaceAll", 2, (*Runtime).stringproto_replaceAll)
	t.builtIn("search", 1, (*Runtime).stringproto_search)
	t.builtIn("slice", 2, stringSlice)
	t.builtIn("split", 2, (*Runtime).stringproto_split)
	t.builtIn("startsWith", 1, (*Runtime).stringproto_startsWith)
	t.builtIn("substr", 2, stringSubstr)
	t.builtIn("substring", 2, stringSubstring)
	t.builtIn("toLocaleLowerCase", 0, (*Runtime).stringproto_toLowerCase)
	t.builtIn("toLocaleUpperCase", 0, (*Runtime).stringproto_toUpperCase)
	t.builtIn("toLowerCase", 0, (*Runtime).stringproto_toLowerCase)
	t.builtIn("toUpperCase", 0, (*Runtime).stringproto_toUpperCase)
	t.builtIn("toString", 0, stringValueOf("toString"))
	t.builtIn("toWellFormed", 0, (*Runtime).stringproto_toWellFormed)
	t.builtIn("valueOf", 0, stringValueOf("valueOf"))
	t.builtIn("trim", 0, trimming(true, true))
	trimStart, trimEnd := sharedBuiltIn("String", "trimStart", 0, trimming(true, false)), sharedBuiltIn("String", "trimEnd", 0, trimming(false, true))
	t.lazy("trimStart", trimStart)
	t.lazy("trimLeft", trimStart)
	t.lazy("trimEnd", trimEnd)
	t.lazy("trimRight", trimEnd)
	for entry := range strings.FieldsSeq(`anchor:a:name big:big blink:blink bold:b fixed:tt fontcolor:font:color fontsize:font:size
		italics:i link:a:href small:small strike:strike sub:sub sup:sup`) {
		parts := strings.Split(entry, ":")
		t.builtIn(parts[0], len(parts)-2, htmlMethod(parts[1], strings.Join(parts[2:], "")))
	}
	t.lazySymbol(SymIterator, func(r *Runtime) *Object { return r.NewFunction("[Symbol.iterator]", 0, stringIterator) })
	t.markShortcuts("String.prototype")
}

var stringTemplate, stringPrototypeTemplate, stringIteratorTemplate template

func init() {
	stringTemplate.describe = func(t *objectTemplate) {
		t.constructor("String", 1, (*Runtime).getStringPrototype)
		t.builtIn("fromCharCode", 1, (*Runtime).string_fromcharcode)
		t.builtIn("fromCodePoint", 1, (*Runtime).string_fromcodepoint)
		t.builtIn("raw", 1, (*Runtime).string_raw)
		t.markShortcuts("String")
	}
	stringPrototypeTemplate.describe = describeStringPrototype
	stringIteratorTemplate.describe = func(t *objectTemplate) { describeIterator[*stringIterObject](t, classStringIterator) }
}

func (r *Runtime) getString() *Object {
	return stringTemplate.function(r, &r.global.String, callString, constructString)
}

func (r *Runtime) getStringPrototype() *Object {
	return stringPrototypeTemplate.objectOfClass(r, &r.global.StringPrototype, classString)
}
