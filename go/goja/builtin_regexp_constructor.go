package goja

import (
	"strings"
	"unicode/utf16"

	"github.com/dop251/goja/unistring"
)

func (r *Runtime) getRegExp() *Object {
	if r.global.RegExp == nil {
		o := &Object{runtime: r}
		r.global.RegExp = o
		call := func(call FunctionCall) Value { return r.constructRegExp(call.Arguments, nil) }
		r.newNativeFuncAndConstruct(o, call, func(args []Value, newTarget *Object) *Object {
			if newTarget == nil {
				newTarget = o
			}
			return r.constructRegExp(args, newTarget)
		}, r.getRegExpPrototype(), "RegExp", intToValue(2))
		m := members{o}
		m.method("escape", 1, r.regexp_escape)
		r.addLegacyRegExpStatics(o)
		r.putSpeciesReturnThis(o.self)
	}
	return r.global.RegExp
}

// constructRegExp implements https://tc39.es/ecma262/#sec-regexp-pattern-flags.
func (r *Runtime) constructRegExp(args []Value, newTarget *Object) *Object {
	source, flags := argumentAt(args, 0), argumentAt(args, 1)
	patternIsRegExp := isRegexp(source)
	o, _ := source.(*Object)
	if newTarget == nil {
		newTarget = r.getRegExp()
		if patternIsRegExp && flags == _undefined && Get(o, "constructor") == Value(newTarget) {
			return o
		}
	}
	var same *regexpPattern
	if other, ok := slotsOf[*regexpObject](source); ok {
		source = other.pattern.source
		if flags == _undefined || flags.StrictEquals(other.pattern.flagLetters) {
			same = other.pattern
		}
	} else if patternIsRegExp {
		if source = Get(o, "source"); flags == _undefined {
			flags = Get(o, "flags")
		}
	}
	rx := r.regexpAlloc(r.prototypeFromConstructor(newTarget, (*Runtime).getRegExpPrototype), newTarget == r.getRegExp())
	if rx.pattern = same; same == nil {
		rx.pattern = r.patternOf(source, flags)
	}
	return rx.val
}

// regexp_escape implements https://tc39.es/ecma262/#sec-regexp.escape.
func (r *Runtime) regexp_escape(call FunctionCall) Value {
	s, ok := call.Argument(0).(String)
	if !ok {
		panic(r.NewTypeError("RegExp.escape requires a string"))
	}
	const hexLower = "0123456789abcdef"
	b := r.newStringBuilder()
	for t, i := unitsOf(s), 0; i < t.length(); {
		r.vm.checkInterrupt()
		c, size := t.codePointAt(i)
		switch {
		case strings.ContainsRune(`^$\.*+?()[]{}|/`, c):
			b.WriteRune('\\')
			b.WriteRune(c)
		case '\t' <= c && c <= '\r':
			b.WriteRune('\\')
			b.WriteRune(rune("tnvfr"[c-'\t']))
		case i == 0 && isASCIIAlphanumeric(c), strings.ContainsRune(",-=<>#&!%:;@~'`\" \u00a0", c):
			b.writeEscape(`\x`, c, 2, hexLower)
		case utf16.IsSurrogate(c), size == 1 && isStringWhiteSpace(uint16(c)):
			b.writeEscape(`\u`, c, 4, hexLower)
		default:
			b.WriteRune(c)
		}
		i += size
	}
	return b.String()
}

// A legacyMatch is the state behind RegExp.$1 and the like, as in
// https://github.com/tc39/proposal-regexp-legacy-features. A match by a subclass makes both strings nil.
type legacyMatch struct {
	input   String // which scripts can set
	subject String
	bounds  []int32
}

func (m *legacyMatch) record(rx *regexpObject, s String, bounds []int32) {
	if !rx.legacyFeatures {
		s = nil
	}
	m.input, m.subject, m.bounds = s, s, append(m.bounds[:0], bounds...)
}

// part returns the subject between two positions, each given by an index into bounds or by -1 for an end of the subject.
func (m *legacyMatch) part(startIndex, endIndex int) String {
	if m.subject == nil {
		return nil
	}
	if max(startIndex, endIndex) >= len(m.bounds) {
		return stringEmpty
	}
	start, end := 0, m.subject.Length()
	if startIndex >= 0 {
		start = int(m.bounds[startIndex])
	}
	if endIndex >= 0 {
		end = int(m.bounds[endIndex])
	}
	return m.subject.Substring(max(start, 0), max(end, 0))
}

func (m *legacyMatch) group(n int) String { return m.part(2*n, 2*n+1) }

func (r *Runtime) addLegacyRegExpStatics(constructor *Object) {
	stateFor := func(call FunctionCall, name unistring.String) *legacyMatch {
		if call.This != Value(constructor) {
			panic(r.incompatibleReceiver("RegExp." + name.String()))
		}
		return &r.regexpState().legacy
	}
	add := func(get func(*legacyMatch) String, names ...unistring.String) {
		for _, name := range names {
			descriptor := members{constructor}.getterDescriptor(name, func(call FunctionCall) Value {
				value := get(stateFor(call, name))
				if value == nil {
					panic(r.NewTypeError("RegExp.%s is not available after a match by a subclass of RegExp", name))
				}
				return value
			})
			if names[0] == "input" {
				descriptor.Setter = r.newNativeFunc(func(call FunctionCall) Value {
					state := stateFor(call, name)
					state.input = call.Argument(0).toString()
					return _undefined
				}, "set "+name, 1)
			}
			constructor.self.defineOwnPropertyStr(name, descriptor, true)
		}
	}
	add(func(m *legacyMatch) String { return m.input }, "input", "$_")
	add(func(m *legacyMatch) String { return m.group(0) }, "lastMatch", "$&")
	add(func(m *legacyMatch) String { return m.group(max(len(m.bounds)/2-1, 1)) }, "lastParen", "$+")
	add(func(m *legacyMatch) String { return m.part(-1, 0) }, "leftContext", "$`")
	add(func(m *legacyMatch) String { return m.part(1, -1) }, "rightContext", "$'")
	for n := 1; n <= 9; n++ {
		add(func(m *legacyMatch) String { return m.group(n) }, unistring.String([]byte{'$', '0' + byte(n)}))
	}
}
