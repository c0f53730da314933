package goja

import "slices"

// The methods here serve both Array.prototype and %TypedArray%.prototype.

// arrayLike is an object with the length that it had when a method began.
// Every access to an element looks for an interrupt, so no loop over one needs to.
type arrayLike struct {
	runtime *Runtime
	object  *Object
	length  int64
	// typed is set in the methods of typed arrays, for which no element is ever a hole.
	typed *typedArrayObject
}

// arrayMethod is a method's steps after it has found its receiver's length.
type arrayMethod func(l arrayLike, call FunctionCall) Value

func (r *Runtime) toArrayLike(v Value) arrayLike {
	o := v.ToObject(r)
	return arrayLike{runtime: r, object: o, length: arrayLength(o)}
}

// createListFromArrayLike implements https://tc39.es/ecma262/#sec-createlistfromarraylike.
//
//goja:replace
func (r *Runtime) createListFromArrayLike(v Value) []Value {
	l := r.toArrayLike(r.toObject(v))
	list := r.makeValues(l.length)
	if dense, ok := l.object.self.(*arrayObject); ok && copy(list, dense.values) == len(list) && !slices.ContainsFunc(list, isHoleOrSpecial) {
		return list
	}
	for i := range l.length {
		list[i] = l.get(i)
	}
	return list
}

func isHoleOrSpecial(element Value) bool {
	_, special := element.(*valueProperty)
	return special || element == nil
}

// get is Get.
func (l arrayLike) get(i int64) Value {
	l.runtime.vm.checkInterrupt()
	if v := ownElement(l.object, i); v != nil {
		return v
	}
	return nilSafe(l.object.self.getIdx(valueInt(i), nil))
}

// present is HasProperty and then Get. It returns nil for a hole.
func (l arrayLike) present(i int64) Value {
	l.runtime.vm.checkInterrupt()
	if v := ownElement(l.object, i); v != nil {
		return v
	}
	if l.typed == nil && !l.object.self.hasPropertyIdx(valueInt(i)) {
		return nil
	}
	return nilSafe(l.object.self.getIdx(valueInt(i), nil))
}

// put is Set, or DeletePropertyOrThrow if v is nil.
func (l arrayLike) put(i int64, v Value) {
	l.runtime.vm.checkInterrupt()
	if v == nil {
		l.object.self.deleteIdx(valueInt(i), true)
	} else {
		l.object.self.setOwnIdx(valueInt(i), v, true)
	}
}

func (l arrayLike) setLength(length int64) {
	l.object.self.setOwnStr("length", intToValue(length), true)
}

// direction is the order in which a method visits elements.
type direction bool

const (
	ascending  direction = false
	descending direction = true
)

// index returns the element that is visited at a step.
func (d direction) index(step, length int64) int64 {
	if d == descending {
		return length - 1 - step
	}
	return step
}

// fromEnd resolves an index that counts from the end if negative, without clamping it.
func fromEnd(relative, length int64) int64 {
	if relative < 0 {
		return length + relative
	}
	return relative
}

// elementCallback calls the function that a method was given, with an element, its index and the array.
type elementCallback struct {
	vm     *vm
	f      *Object
	this   Value
	object *Object
	// args is reused, as the interpreter's stack is: a callee may not keep it.
	args []Value
}

func (l arrayLike) callback(call FunctionCall) elementCallback {
	return elementCallback{l.runtime.vm, l.runtime.requireFunction(call.Argument(0)), call.Argument(1), l.object, make([]Value, 3)}
}

func (c *elementCallback) call(element Value, i int64) Value {
	c.args[0], c.args[1], c.args[2] = element, c.vm.boxInteger(i), c.object
	return callFunction(c.f, c.this, c.args...)
}

func (l arrayLike) at(call FunctionCall) Value {
	if i := fromEnd(call.Argument(0).ToInteger(), l.length); i >= 0 && i < l.length {
		return l.get(i)
	}
	return _undefined
}

func (l arrayLike) forEach(call FunctionCall) Value {
	callback := l.callback(call)
	for i := range l.length {
		if v := l.present(i); v != nil {
			callback.call(v, i)
		}
	}
	return _undefined
}

// anyAnswers reports whether the callback gives the answer for some element.
func (l arrayLike) anyAnswers(call FunctionCall, answer bool) bool {
	callback := l.callback(call)
	for i := range l.length {
		if v := l.present(i); v != nil && callback.call(v, i).ToBoolean() == answer {
			return true
		}
	}
	return false
}

func (l arrayLike) every(call FunctionCall) Value { return valueBool(!l.anyAnswers(call, false)) }
func (l arrayLike) some(call FunctionCall) Value  { return valueBool(l.anyAnswers(call, true)) }

// findViaPredicate implements https://tc39.es/ecma262/#sec-findviapredicate.
func (l arrayLike) findViaPredicate(call FunctionCall, order direction) (index, element Value) {
	callback := l.callback(call)
	for step := range l.length {
		i := order.index(step, l.length)
		if v := l.get(i); callback.call(v, i).ToBoolean() {
			return intToValue(i), v
		}
	}
	return intToValue(-1), _undefined
}

func findElement(order direction) arrayMethod {
	return func(l arrayLike, call FunctionCall) Value {
		_, element := l.findViaPredicate(call, order)
		return element
	}
}

func findIndex(order direction) arrayMethod {
	return func(l arrayLike, call FunctionCall) Value {
		index, _ := l.findViaPredicate(call, order)
		return index
	}
}

// reduceIn implements https://tc39.es/ecma262/#sec-array.prototype.reduce and reduceRight.
func reduceIn(order direction) arrayMethod {
	return func(l arrayLike, call FunctionCall) Value {
		callback, args := l.runtime.toCallable(call.Argument(0)), make([]Value, 4)
		var accumulator Value
		if len(call.Arguments) > 1 {
			accumulator = call.Argument(1)
		}
		for step := range l.length {
			i := order.index(step, l.length)
			switch v := l.present(i); {
			case v == nil:
			case accumulator == nil:
				accumulator = v
			default:
				args[0], args[1], args[2], args[3] = accumulator, v, l.runtime.vm.boxInteger(i), l.object
				accumulator = nilSafe(callback(FunctionCall{This: _undefined, Arguments: args}))
			}
		}
		if accumulator == nil {
			panic(l.runtime.NewTypeError("Reduce of empty array with no initial value"))
		}
		return accumulator
	}
}

// sharedArrayMethods differ between arrays and typed arrays only in how they find the length.
func sharedArrayMethods() []namedArrayMethod {
	return []namedArrayMethod{
		{"at", 1, arrayLike.at},
		{"every", 1, arrayLike.every},
		{"find", 1, findElement(ascending)},
		{"findIndex", 1, findIndex(ascending)},
		{"findLast", 1, findElement(descending)},
		{"findLastIndex", 1, findIndex(descending)},
		{"forEach", 1, arrayLike.forEach},
		{"reduce", 1, reduceIn(ascending)},
		{"reduceRight", 1, reduceIn(descending)},
		{"some", 1, arrayLike.some},
	}
}

type namedArrayMethod struct {
	name   asciiString
	length int
	steps  arrayMethod
}
