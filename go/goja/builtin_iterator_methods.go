package goja

import "math"

func describeIteratorMethods(t *objectTemplate) {
	withCallback := func(name string, f func(*Runtime, *visitor) Value) {
		t.builtIn(name, 1, func(r *Runtime, call FunctionCall) Value { return f(r, r.newVisitor(call, name)) })
	}
	withCallback("map", iteratorMap)
	withCallback("filter", func(r *Runtime, v *visitor) Value {
		return r.newIteratorHelper(v.returnIter, func() (Value, bool) { return v.nextWhere(true) }, v)
	})
	withCallback("flatMap", iteratorFlatMap)
	withCallback("forEach", func(_ *Runtime, v *visitor) Value {
		for value, ok := v.stepValue(); ok; value, ok = v.stepValue() {
			v.visit(value)
		}
		return _undefined
	})
	withCallback("some", func(_ *Runtime, v *visitor) Value { return valueBool(v.find(true) != nil) })
	withCallback("every", func(_ *Runtime, v *visitor) Value { return valueBool(v.find(false) == nil) })
	withCallback("find", func(_ *Runtime, v *visitor) Value { return nilSafe(v.find(true)) })
	t.builtIn("reduce", 1, iteratorReduce)
	t.builtIn("toArray", 0, iteratorToArray)
	t.builtIn("take", 1, iteratorTake)
	t.builtIn("drop", 1, iteratorDrop)
	t.builtIn("chunks", 1, (*Runtime).iteratorChunks)
	t.builtIn("includes", 1, (*Runtime).iteratorIncludes)
	t.builtIn("windows", 1, (*Runtime).iteratorWindows)
}

// openIterator reads the receiver's next method after validate has checked the arguments.
// If validate throws, the receiver is closed.
func (r *Runtime) openIterator(call FunctionCall, method string, validate func()) *iteratorRecord {
	this, ok := call.This.(*Object)
	if !ok {
		panic(r.wrongReceiver("Iterator.prototype."+method, call.This))
	}
	(&iteratorRecord{iterator: r.borrow(this)}).closeOnThrow(validate)
	return r.getIteratorDirect(this)
}

// A visitor passes the values of an iterator, with their count, to a method's callback.
type visitor struct {
	*iteratorRecord
	callback func(FunctionCall) Value
	count    int64
	args     [3]Value
}

func (r *Runtime) newVisitor(call FunctionCall, method string) *visitor {
	v := &visitor{}
	v.iteratorRecord = r.openIterator(call, method, func() { v.callback = r.toCallable(call.Argument(0)) })
	building(r, call.Argument(0).(*Object))
	return v
}

// visit closes the iterator if the callback throws.
func (v *visitor) visit(args ...Value) (result Value) {
	all := append(append(v.args[:0], args...), intToValue(v.count))
	v.count++
	v.closeOnThrow(func() { result = nilSafe(v.callback(FunctionCall{This: _undefined, Arguments: all})) })
	return result
}

// nextWhere returns the next value for which the callback's answer is as wanted.
func (v *visitor) nextWhere(wanted bool) (Value, bool) {
	for {
		if value, ok := v.stepValue(); !ok || v.visit(value).ToBoolean() == wanted {
			return value, ok
		}
	}
}

// find is nextWhere that closes the iterator if there is such a value, and returns nil if not.
func (v *visitor) find(wanted bool) Value {
	value, ok := v.nextWhere(wanted)
	if !ok {
		return nil
	}
	v.returnIter()
	return value
}

func iteratorMap(r *Runtime, v *visitor) Value {
	return r.newIteratorHelper(v.returnIter, func() (Value, bool) {
		if value, ok := v.stepValue(); ok {
			return v.visit(value), true
		}
		return nil, false
	}, v)
}

// iteratorFlatMap implements https://tc39.es/ecma262/#sec-iterator.prototype.flatmap.
func iteratorFlatMap(r *Runtime, v *visitor) Value {
	var inner *iteratorRecord
	closeBoth := func() { r.closeAll([]*iteratorRecord{v.iteratorRecord, inner}, nil) }
	return r.newIteratorHelper(closeBoth, func() (value Value, ok bool) {
		for {
			if inner != nil {
				if v.closeOnThrow(func() { value, ok = inner.stepValue() }); ok {
					return value, true
				}
			}
			if value, ok = v.stepValue(); !ok {
				return nil, false
			}
			mapped := v.visit(value)
			v.closeOnThrow(func() { inner = r.getIteratorFlattenable(mapped, false) })
		}
	}, v, &inner)
}

func iteratorReduce(r *Runtime, call FunctionCall) Value {
	v, total := r.newVisitor(call, "reduce"), call.Argument(1)
	if len(call.Arguments) < 2 {
		var ok bool
		if total, ok = v.stepValue(); !ok {
			panic(r.NewTypeError("Reduce of a done iterator with no initial value"))
		}
		v.count++
	}
	for value, ok := v.stepValue(); ok; value, ok = v.stepValue() {
		total = v.visit(total, value)
	}
	return total
}

func iteratorToArray(r *Runtime, call FunctionCall) Value {
	var values []Value
	iterated := r.openIterator(call, "toArray", func() {})
	for value, ok := iterated.stepValue(); ok; value, ok = iterated.stepValue() {
		values = r.appendValue(values, value)
	}
	return r.newArrayValues(values)
}

// openWithLimit is the first steps of take and drop.
func (r *Runtime) openWithLimit(call FunctionCall, method string) (iterated *iteratorRecord, limit float64) {
	iterated = r.openIterator(call, method, func() { limit = r.checkIteratorCount(math.Trunc(ToNumber(call.Argument(0))), "limit") })
	return iterated, limit
}

func iteratorTake(r *Runtime, call FunctionCall) Value {
	iterated, left := r.openWithLimit(call, "take")
	return r.newIteratorHelper(iterated.returnIter, func() (Value, bool) {
		if left--; left < 0 {
			iterated.returnIter()
			return nil, false
		}
		return iterated.stepValue()
	}, iterated)
}

func iteratorDrop(r *Runtime, call FunctionCall) Value {
	iterated, left := r.openWithLimit(call, "drop")
	return r.newIteratorHelper(iterated.returnIter, func() (Value, bool) {
		for ; left > 0; left-- {
			if _, ok := iterated.advance(false); !ok {
				return nil, false
			}
		}
		return iterated.stepValue()
	}, iterated)
}
