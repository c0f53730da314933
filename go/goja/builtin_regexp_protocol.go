package goja

import "github.com/dop251/goja/internal/regexp"

// This file has the methods of RegExp.prototype that those of String.prototype call. Each
// follows the specification step by step, except for a plainRegExp, where no script could tell.

func hasFlag(flags String, letter asciiString) bool { return flags.index(letter, 0) >= 0 }

func hasUnicodeFlag(flags String) bool { return hasFlag(flags, "u") || hasFlag(flags, "v") }

// regexpFlagsValue reads o.flags.
func (r *Runtime) regexpFlagsValue(o *Object) Value {
	if rx := r.plainRegExp(o); rx != nil {
		return rx.pattern.flagLetters
	}
	return Get(o, "flags")
}

func setLastIndexOf(o *Object, index Value) { o.self.setOwnStr("lastIndex", index, true) }

// execAndAdvance is one round of a global search. It returns the result, or nil, and the matched string.
func (r *Runtime) execAndAdvance(o *Object, s String, unicode bool) (*Object, String) {
	result := r.regexpExec(o, s)
	if result == nil {
		return nil, nil
	}
	matched := nilSafe(result.self.getIdx(0, nil)).toString()
	if matched.Length() == 0 {
		setLastIndexOf(o, intToValue(advanceStringIndex(unitsOf(s), toLength(Get(o, "lastIndex")), unicode)))
	}
	return result, matched
}

// execAll calls visit for each result of a global search.
func (r *Runtime) execAll(o *Object, s, flags String, visit func(result *Object, matched String)) {
	setLastIndexOf(o, valueInt(0))
	for unicode := hasUnicodeFlag(flags); ; {
		result, matched := r.execAndAdvance(o, s, unicode)
		if result == nil {
			return
		}
		visit(result, matched)
	}
}

// regexpproto_match implements https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.match%.
func (r *Runtime) regexpproto_match(call FunctionCall) Value {
	o := r.regexpReceiver(call, "[Symbol.match]")
	s := r.ToString(call.Argument(0))
	var matches []Value
	if rx := r.plainRegExp(o); rx != nil {
		if !rx.pattern.Flags().Has(regexp.Global) {
			return r.execBuiltin(rx, s)
		}
		text := unitsOf(s)
		r.eachMatch(rx, s, func(bounds []int32) {
			matches = r.appendPiece(matches, captureValue(text, bounds[0], bounds[1]))
		})
	} else if flags := Get(o, "flags").toString(); hasFlag(flags, "g") {
		r.execAll(o, s, flags, func(_ *Object, matched String) { matches = r.appendPiece(matches, matched) })
	} else if result := r.regexpExec(o, s); result != nil {
		return result
	}
	if matches == nil {
		return _null
	}
	return r.newArrayValues(matches)
}

// regexpproto_replace implements https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.replace%.
func (r *Runtime) regexpproto_replace(call FunctionCall) Value {
	o := r.regexpReceiver(call, "[Symbol.replace]")
	s := r.ToString(call.Argument(0))
	sub := r.newSubstitution(s, call.Argument(1))
	if rx := r.plainRegExp(o); rx != nil {
		r.replacePlain(rx, &sub)
	} else if flags := Get(o, "flags").toString(); hasFlag(flags, "g") {
		var results []Value
		r.execAll(o, s, flags, func(result *Object, _ String) { results = r.appendPiece(results, result) })
		for _, result := range results {
			sub.replaceResult(result.(*Object))
		}
	} else if result := r.regexpExec(o, s); result != nil {
		sub.replaceResult(result)
	}
	return sub.finish()
}

func (r *Runtime) replacePlain(rx *regexpObject, sub *substitution) {
	switch p := rx.pattern; {
	case !p.Flags().Has(regexp.Global):
		if bounds := r.regexpBuiltinExec(rx, sub.input); bounds != nil {
			sub.replaceBounds(bounds, rx.pattern)
		}
	case sub.replacer == nil:
		r.eachMatch(rx, sub.input, func(bounds []int32) { sub.replaceBounds(bounds, p) })
	default:
		// Every match is found before the replacer first runs.
		all, size := make([]int32, 0, 64), 0
		r.eachMatch(rx, sub.input, func(bounds []int32) {
			if len(all)+len(bounds) > cap(all) {
				r.reserveValues(int64(len(all) / 2)) // The same bytes as twice as many bounds.
			}
			all, size = append(all, bounds...), len(bounds)
		})
		for ; len(all) > 0; all = all[size:] {
			sub.replaceBounds(all[:size], p)
		}
	}
}

// regexpproto_search implements https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.search%.
func (r *Runtime) regexpproto_search(call FunctionCall) Value {
	o := r.regexpReceiver(call, "[Symbol.search]")
	s := r.ToString(call.Argument(0))
	previous := Get(o, "lastIndex")
	if !previous.SameAs(valueInt(0)) {
		setLastIndexOf(o, valueInt(0))
	}
	index := intToValue(-1)
	result, rx := r.execOverride(o, s)
	if rx != nil {
		if bounds := r.regexpBuiltinExec(rx, s); bounds != nil {
			index = valueInt(bounds[0])
		}
	}
	if !Get(o, "lastIndex").SameAs(previous) {
		setLastIndexOf(o, previous)
	}
	if match, ok := result.(*Object); ok {
		return Get(match, "index")
	}
	return index
}

// regexpproto_split implements https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.split%.
func (r *Runtime) regexpproto_split(call FunctionCall) Value {
	o := r.regexpReceiver(call, "[Symbol.split]")
	s := r.ToString(call.Argument(0))
	constructor := r.speciesConstructorObj(o, r.getRegExp())
	text := unitsOf(s)

	// The splitter is a copy that no script can reach, so the original can stand in for it.
	_, limitIsObject := call.Argument(1).(*Object)
	if rx := r.plainRegExp(o); rx != nil && rx.legacyFeatures && constructor == r.getRegExp() && !limitIsObject && !hasMatchAccessor(rx) {
		var bounds []int32
		return r.splitAtMatches(s, splitLimit(call.Argument(1)), rx.pattern.Flags().Has(regexp.EitherUnicode), splitter{
			find: func(from int) (start, end int) {
				if bounds = r.findMatch(rx, s, text, from, false); bounds == nil {
					return -1, -1
				}
				return int(bounds[0]), int(bounds[1])
			},
			groups:  func() int64 { return int64(len(bounds) / 2) },
			capture: func(i int64) Value { return captureValue(text, bounds[2*i], bounds[2*i+1]) },
		})
	}

	flags := Get(o, "flags").toString()
	unicode := hasUnicodeFlag(flags)
	if !hasFlag(flags, "y") {
		flags = flags.Concat(asciiString("y"))
	}
	sticky := r.toConstructor(constructor)([]Value{o, flags}, constructor)
	var result *Object
	return r.splitAtMatches(s, splitLimit(call.Argument(1)), unicode, splitter{
		find: func(from int) (start, end int) {
			if text.length() == 0 {
				if r.regexpExec(sticky, s) != nil {
					return 0, 0
				}
			}
			for ; from < text.length(); from = int(advanceStringIndex(text, int64(from), unicode)) {
				setLastIndexOf(sticky, valueInt(from))
				if result = r.regexpExec(sticky, s); result != nil {
					return from, int(min(toLength(Get(sticky, "lastIndex")), int64(text.length())))
				}
			}
			return -1, -1
		},
		groups:  func() int64 { return toLength(Get(result, "length")) },
		capture: func(i int64) Value { return nilSafe(result.self.getIdx(valueInt(i), nil)) },
	})
}

// hasMatchAccessor reports whether IsRegExp might run a script's code for a plain rx.
func hasMatchAccessor(rx *regexpObject) bool {
	return !unbox(storageOf(rx.shape.prototype).readable(propertyKey{symbol: SymMatch})).isPlain() || rx.hasOwnPropertySym(SymMatch)
}

// A splitter finds the next separator, or -1, and gives the groups of the one last found.
type splitter struct {
	find    func(from int) (start, end int)
	groups  func() int64 // including the whole match
	capture func(group int64) Value
}

func (r *Runtime) splitAtMatches(s String, limit int, unicode bool, separators splitter) Value {
	text := unitsOf(s)
	if limit == 0 {
		return r.newArrayValues(nil)
	}
	if text.length() == 0 {
		if start, _ := separators.find(0); start >= 0 {
			return r.newArrayValues(nil)
		}
	}
	var pieces []Value
	previous := 0
	for from := 0; from < text.length() && len(pieces) < limit; {
		start, end := separators.find(from)
		if start < 0 || start >= text.length() {
			break
		}
		if end == previous {
			from = int(advanceStringIndex(text, int64(start), unicode))
			continue
		}
		if pieces = r.appendPiece(pieces, text.substring(previous, start)); len(pieces) == limit {
			break
		}
		for i, count := int64(1), separators.groups(); i < count && len(pieces) < limit; i++ {
			pieces = r.appendPiece(pieces, separators.capture(i))
		}
		previous, from = end, end
	}
	if len(pieces) < limit {
		pieces = r.appendPiece(pieces, text.substring(previous, text.length()))
	}
	return r.newArrayValues(pieces)
}

// regexpproto_matchAll implements https://tc39.es/ecma262/#sec-regexp-prototype-%symbol.matchall%.
func (r *Runtime) regexpproto_matchAll(call FunctionCall) Value {
	o := r.regexpReceiver(call, "[Symbol.matchAll]")
	s := r.ToString(call.Argument(0))
	constructor := r.speciesConstructorObj(o, r.getRegExp())
	flags := r.regexpFlagsValue(o).toString()
	matcher := r.toConstructor(constructor)([]Value{o, flags}, constructor)
	setLastIndexOf(matcher, intToValue(toLength(Get(o, "lastIndex"))))
	it := &regexpStringIterator{matcher: matcher, s: s, global: hasFlag(flags, "g"), unicode: hasUnicodeFlag(flags)}
	return r.initOrdinary(it, &it.baseObject, r.getRegExpStringIteratorPrototype())
}

type regexpStringIterator struct {
	baseObject
	matcher         *Object // nil once done
	s               String
	global, unicode bool
}

// next implements https://tc39.es/ecma262/#sec-%regexpstringiteratorprototype%.next, in realm r.
func (it *regexpStringIterator) next(r *Runtime) (Value, bool) {
	var result *Object
	switch {
	case it.matcher == nil:
	case it.global:
		result, _ = r.execAndAdvance(it.matcher, it.s, it.unicode)
	default:
		result = r.regexpExec(it.matcher, it.s)
		it.matcher = nil
	}
	if result == nil {
		it.matcher = nil
		return _undefined, false
	}
	return result, true
}

func (r *Runtime) getRegExpStringIteratorPrototype() *Object {
	if r.global.RegExpStringIteratorPrototype == nil {
		r.global.RegExpStringIteratorPrototype = &Object{runtime: r}
		m := newMembers(r.global.RegExpStringIteratorPrototype, r.getIteratorPrototype())
		m.method("next", 0, func(call FunctionCall) Value {
			value, more := requireSlots[*regexpStringIterator](r, call.This, "RegExp String Iterator.prototype.next").next(r)
			return r.createIterResultObject(value, !more)
		})
		m.toStringTag(classRegExpStringIterator)
	}
	return r.global.RegExpStringIteratorPrototype
}
