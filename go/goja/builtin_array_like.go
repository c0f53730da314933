package goja

// The methods here serve both Array.prototype and %TypedArray%.prototype.

// arrayMethod is a method's steps after it has found its receiver's length.
type arrayMethod func(l arrayLike, call FunctionCall) Value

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
