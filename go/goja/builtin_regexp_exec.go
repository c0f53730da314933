package goja

import "github.com/dop251/goja/internal/regexp"

// findMatch searches text, the contents of s, and returns the bounds of each group or nil.
// They are valid until the next search.
func (r *Runtime) findMatch(rx *regexpObject, s String, text codeUnits, from int, sticky bool) (bounds []int32) {
	state := r.regexpState()
	toStringLen(text.length()) // A Go string can be longer.
	var err error
	if text.wide != nil {
		bounds, err = state.matcher.FindUTF16(rx.pattern.Regexp, text.wide, from, sticky)
	} else {
		bounds, err = state.matcher.FindASCII(rx.pattern.Regexp, text.ascii, from, sticky)
	}
	if err != nil {
		panic(r.newError(r.getRangeError(), err.Error()))
	}
	if bounds != nil && rx.val.runtime == r {
		state.legacy.record(rx, s, bounds)
	}
	return bounds
}

// regexpBuiltinExec is https://tc39.es/ecma262/#sec-regexpbuiltinexec up to the making of the result.
func (r *Runtime) regexpBuiltinExec(rx *regexpObject, s String) (bounds []int32) {
	from := toLength(rx.slotAt(lastIndexSlot).box())
	flags := rx.pattern.Flags() // The conversion above may have called compile.
	advances := flags.Has(regexp.Global | regexp.Sticky)
	if !advances {
		from = 0
	}
	if text := unitsOf(s); from <= int64(text.length()) {
		bounds = r.findMatch(rx, s, text, int(from), flags.Has(regexp.Sticky))
	}
	if advances && bounds != nil {
		rx.setLastIndex(int(bounds[1]))
	} else if advances {
		rx.setLastIndex(0)
	}
	return bounds
}

// eachMatch calls visit for every match of a plain, global rx, as a loop of calls to exec would. No script may run meanwhile.
func (r *Runtime) eachMatch(rx *regexpObject, s String, visit func(bounds []int32)) {
	rx.setLastIndex(0)
	text, flags := unitsOf(s), rx.pattern.Flags()
	for from := 0; from <= text.length(); {
		r.vm.checkInterrupt()
		bounds := r.findMatch(rx, s, text, from, flags.Has(regexp.Sticky))
		if bounds == nil {
			break
		}
		if from = int(bounds[1]); bounds[0] == bounds[1] {
			from = int(advanceStringIndex(text, int64(from), flags.Has(regexp.EitherUnicode)))
		}
		visit(bounds)
	}
}

// advanceStringIndex implements https://tc39.es/ecma262/#sec-advancestringindex.
func advanceStringIndex(text codeUnits, index int64, unicode bool) int64 {
	size := 1
	if unicode && index < int64(text.length()) {
		_, size = text.codePointAt(int(index))
	}
	return index + int64(size)
}

// appendCaptures appends the string of each group, or undefined if it took no part.
func appendCaptures(values []Value, text codeUnits, bounds []int32) []Value {
	for i := 0; i < len(bounds); i += 2 {
		values = append(values, captureValue(text, bounds[i], bounds[i+1]))
	}
	return values
}

func captureValue(text codeUnits, start, end int32) Value {
	if start < 0 {
		return _undefined
	}
	return text.substring(int(start), int(end))
}

// groupsObject gives names to the values of a match's groups. It is undefined if the pattern has none, or is nil.
func (r *Runtime) groupsObject(p *regexpPattern, values []Value) Value {
	if p == nil || p.names == nil {
		return _undefined
	}
	groups := r.newBaseObject(nil, classObject)
	for _, named := range p.names {
		// Of the groups that share a name, at most one took part.
		if value := values[named.group]; value != _undefined || !groups.hasOwnPropertyStr(named.name) {
			groups._putProp(named.name, value, true, true, true)
		}
	}
	return groups.val
}

// matchResult is the rest of RegExpBuiltinExec.
func (r *Runtime) matchResult(p *regexpPattern, s String, bounds []int32) Value {
	if bounds == nil {
		return _null
	}
	// One allocation holds the slots and then the elements.
	const slots = 3
	values := appendCaptures(make([]Value, slots, slots+len(bounds)/2), unitsOf(s), bounds)
	values[0], values[1], values[2] = intToValue(int64(bounds[0])), s, r.groupsObject(p, values[slots:])
	result := r.newMatchArray(values)
	if p.Flags().Has(regexp.HasIndices) {
		result.self._putProp("indices", r.matchIndices(p, bounds), true, true, true)
	}
	return result
}

// matchIndices implements https://tc39.es/ecma262/#sec-makematchindicesindexpairarray.
func (r *Runtime) matchIndices(p *regexpPattern, bounds []int32) *Object {
	pairs := make([]Value, len(bounds)/2)
	for i := range pairs {
		pairs[i] = _undefined
		if bounds[2*i] >= 0 {
			pairs[i] = r.newArrayValues([]Value{valueInt(bounds[2*i]), valueInt(bounds[2*i+1])})
		}
	}
	indices := r.newArrayValues(pairs)
	indices.self._putProp("groups", r.groupsObject(p, pairs), true, true, true)
	return indices
}

func (r *Runtime) regexpproto_exec(call FunctionCall) Value {
	rx := requireSlots[*regexpObject](r, call.This, "RegExp.prototype.exec")
	return r.execBuiltin(rx, r.ToString(call.Argument(0)))
}

func (r *Runtime) execBuiltin(rx *regexpObject, s String) Value {
	bounds := r.regexpBuiltinExec(rx, s)
	return r.matchResult(rx.pattern, s, bounds)
}

// execOverride is the first steps of https://tc39.es/ecma262/#sec-regexpexec. If o has an
// exec method of a script's, it returns the result of that; if not, the slots to search with.
func (r *Runtime) execOverride(o *Object, s String) (result Value, rx *regexpObject) {
	r.vm.checkInterrupt()
	if exec, ok := o.self.getStr("exec", nil).(*Object); ok && exec != r.regexpState().originals[guardedExec] {
		if call, ok := exec.self.assertCallable(); ok {
			result = call(FunctionCall{This: o, Arguments: []Value{s}})
			if _, ok := result.(*Object); !ok && result != _null {
				panic(r.NewTypeError("The exec method of a RegExp must return an object or null"))
			}
			return result, nil
		}
	}
	return nil, requireSlots[*regexpObject](r, o, "RegExp.prototype.exec")
}

// regexpExec implements https://tc39.es/ecma262/#sec-regexpexec, with nil for null.
func (r *Runtime) regexpExec(o *Object, s String) *Object {
	result, rx := r.execOverride(o, s)
	if rx != nil {
		result = r.execBuiltin(rx, s)
	}
	match, _ := result.(*Object)
	return match
}

func (r *Runtime) regexpproto_test(call FunctionCall) Value {
	o := r.regexpReceiver(call, "test")
	s := r.ToString(call.Argument(0))
	result, rx := r.execOverride(o, s)
	if rx != nil {
		return r.toBoolean(r.regexpBuiltinExec(rx, s) != nil)
	}
	return r.toBoolean(result != _null)
}
