package goja

import (
	"math"
	"strings"
)

// This file has the methods of String.prototype that take a pattern: a string, a RegExp or anything like one.

// delegateToPattern calls the method that a pattern has for key, if it is an object and has one.
func delegateToPattern(pattern Value, key *Symbol, args ...Value) (result Value, ok bool) {
	if o, isObject := pattern.(*Object); isObject {
		if method := toMethod(o.self.getSym(key, nil)); method != nil {
			return method(FunctionCall{This: o, Arguments: append([]Value(nil), args...)}), true
		}
	}
	return nil, false
}

// requireGlobalPattern throws if pattern is a RegExp without the g flag.
func (r *Runtime) requireGlobalPattern(pattern Value, method string) {
	if isRegexp(pattern) {
		flags := r.regexpFlagsValue(pattern.(*Object))
		r.checkObjectCoercible(flags)
		if !hasFlag(flags.toString(), "g") {
			panic(r.NewTypeError("String.prototype.%s called with a non-global RegExp argument", method))
		}
	}
}

// applyRegExp is what match, matchAll and search have in common.
func (r *Runtime) applyRegExp(call FunctionCall, key *Symbol, flags Value) Value {
	r.checkObjectCoercible(call.This)
	pattern := call.Argument(0)
	if key == SymMatchAll {
		r.requireGlobalPattern(pattern, "matchAll")
	}
	if result, ok := delegateToPattern(pattern, key, call.This); ok {
		return result
	}
	s := r.ToString(call.This)
	result, ok := delegateToPattern(r.newRegExpLiteral(r.patternOf(pattern, flags)), key, s)
	if !ok {
		panic(r.NewTypeError("RegExp.prototype[%s] is not a function", key.desc))
	}
	return result
}

func (r *Runtime) stringproto_match(call FunctionCall) Value {
	return r.applyRegExp(call, SymMatch, _undefined)
}

func (r *Runtime) stringproto_matchAll(call FunctionCall) Value {
	return r.applyRegExp(call, SymMatchAll, asciiString("g"))
}

func (r *Runtime) stringproto_search(call FunctionCall) Value {
	return r.applyRegExp(call, SymSearch, _undefined)
}

func (r *Runtime) stringproto_replace(call FunctionCall) Value { return r.replaceInString(call, false) }

func (r *Runtime) stringproto_replaceAll(call FunctionCall) Value {
	return r.replaceInString(call, true)
}

func (r *Runtime) replaceInString(call FunctionCall, all bool) Value {
	r.checkObjectCoercible(call.This)
	pattern := call.Argument(0)
	if all {
		r.requireGlobalPattern(pattern, "replaceAll")
	}
	if result, ok := delegateToPattern(pattern, SymReplace, call.This, call.Argument(1)); ok {
		return result
	}
	s := r.ToString(call.This)
	part := unitsOf(pattern.toString())
	return r.newSubstitution(s, call.Argument(1)).replaceText(part, all)
}

// replaceText replaces the first or every occurrence of part.
func (sub substitution) replaceText(part codeUnits, all bool) String {
	r := sub.r
	for pos := r.stringIndexOf(sub.text, part, 0); pos >= 0; pos = r.stringIndexOf(sub.text, part, pos+max(part.length(), 1)) {
		sub.replaceBounds([]int32{int32(pos), int32(pos + part.length())}, nil)
		if !all {
			break
		}
	}
	return sub.finish()
}

// appendPiece adds to a list of the pieces of a string.
func (r *Runtime) appendPiece(pieces []Value, piece Value) []Value {
	r.vm.checkInterrupt()
	if pieces == nil {
		pieces = make([]Value, 0, 4)
	}
	return r.appendValue(pieces, piece)
}

// splitLimit converts the limit of split. Any that an int cannot hold is as good as none.
func splitLimit(limit Value) int {
	if limit == _undefined {
		return math.MaxInt32
	}
	return int(min(toUint32(limit), math.MaxInt32))
}

func (r *Runtime) stringproto_split(call FunctionCall) Value {
	r.checkObjectCoercible(call.This)
	if result, ok := delegateToPattern(call.Argument(0), SymSplit, call.This, call.Argument(1)); ok {
		return result
	}
	s := r.ToString(call.This)
	limit := splitLimit(call.Argument(1))
	text, separator := unitsOf(s), unitsOf(r.ToString(call.Argument(0)))
	var pieces []Value
	switch {
	case limit == 0:
	case call.Argument(0) == _undefined:
		pieces = []Value{s}
	case separator.length() == 0:
		count := min(limit, text.length())
		pieces = r.makeValues(int64(count))[:0]
		for i := range count {
			pieces = r.appendPiece(pieces, stringFromRune(rune(text.at(i))))
		}
	default:
		pieces = r.splitAtString(text, separator, limit)
	}
	return r.newArrayValues(pieces)
}

func (r *Runtime) splitAtString(text, separator codeUnits, limit int) []Value {
	var buffer [16]uint16
	haystack, needle, shift, possible := searchBytes(text, separator, buffer[:])
	if !possible {
		return []Value{text.substring(0, text.length())}
	}
	// Counting is cheaper than growing the list. The count need not be exact.
	pieces := make([]Value, 0, min(limit, 1+strings.Count(haystack[:min(len(haystack), stringChunk)], needle)))
	for start := 0; start <= text.length() && len(pieces) < limit; {
		end := r.indexOfBytes(haystack, needle, shift, start)
		if end < 0 {
			end = text.length()
		}
		pieces = r.appendPiece(pieces, text.substring(start, end))
		start = end + separator.length()
	}
	return pieces
}
