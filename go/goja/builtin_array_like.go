package goja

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
	if elements, ok := plainElements(l.object.unboxed()); ok {
		return boxAll(list, elements)
	}
	for i := range l.length {
		list[i] = l.get(i)
	}
	return list
}

// get is Get.
func (l arrayLike) get(i int64) Value {
	l.runtime.vm.checkInterrupt()
	if v := ownElement(l.object, i); v.isPlain() {
		return v.box()
	}
	return nilSafe(l.object.self.getIdx(valueInt(i), nil))
}

// present is HasProperty and then Get. It returns nil for a hole.
func (l arrayLike) present(i int64) Value { return l.presentUnboxed(i).box() }

func (l arrayLike) presentUnboxed(i int64) unboxed {
	l.runtime.vm.checkInterrupt()
	if v := ownElement(l.object, i); v.isPlain() || l.typed == nil && !l.object.self.hasPropertyIdx(valueInt(i)) {
		return v
	}
	return unboxGiven(l.object.self.getIdx(valueInt(i), nil))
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
	f    *Object
	this unboxed
	// args is reused, as the interpreter's stack is: a callee may not keep it.
	args *[3]unboxed
}

func (l arrayLike) callback(call FunctionCall) elementCallback {
	return elementCallback{l.runtime.requireFunction(call.Argument(0)), unboxGiven(call.Argument(1)), &[3]unboxed{2: l.object.unboxed()}}
}

func (c *elementCallback) call(element unboxed, i int64) unboxed {
	c.args[0], c.args[1].word = element, unboxedInteger(i).word
	return callUnboxed(c.f, c.this, c.args[:])
}

func (l arrayLike) at(call FunctionCall) Value {
	if i := fromEnd(call.Argument(0).ToInteger(), l.length); i >= 0 && i < l.length {
		return l.get(i)
	}
	return _undefined
}

// sharedArrayMethods differ between arrays and typed arrays only in how they find the length.
func sharedArrayMethods() []namedArrayMethod {
	methods := []namedArrayMethod{{"at", 1, arrayLike.at}}
	for _, kind := range [...]walkKind{
		walkEvery, walkFind, walkFindIndex, walkFindLast, walkFindLastIndex, walkForEach, walkReduce, walkReduceRight, walkSome,
	} {
		methods = append(methods, kind.method())
	}
	return methods
}

type namedArrayMethod struct {
	name   asciiString
	length int
	steps  arrayMethod
}
