package goja

import (
	"unsafe"

	"github.com/dop251/goja/internal/optimize"
)

// iteration is an Iterator Record in two registers.
type iteration struct {
	// object is the iterator, or empty once that is done.
	object unboxed
	// next is the iterator's next method, or a *directStep. If it is an
	// integer, object is an array and this the index of its next element.
	next unboxed
}

// directStep advances a built-in iterator without making result objects.
type directStep struct {
	internalValue
	step func(Value) (Value, bool)
}

var iteratorResultLayout = frozenLayoutOf("value", "done")

//goja:replace
func (r *Runtime) createIterResultObject(value Value, done bool) Value {
	return r.newShapedObject(r.plainShape(iteratorResultLayout), unboxGiven(value), unboxedBool(done))
}

func (f *frame) iteration(first int32) *iteration {
	return (*iteration)(unsafe.Pointer(f.register(first)))
}

// getMethod implements https://tc39.es/ecma262/#sec-getmethod, with nil for undefined.
func (r *Runtime) getMethod(v, key Value) *Object {
	method := r.getElement(v, key)
	if isNullish(method) {
		return nil
	}
	if o, ok := method.(*Object); !ok || o.self.typeOf() != stringFunction && !isHTMLDDA(o) {
		panic(r.NewTypeError("%s is not a function", key))
	}
	return method.(*Object)
}

func (r *Runtime) iteratorMethod(iterable Value) *Object {
	if !isNullish(iterable) {
		var found Value
		if o, ok := iterable.(*Object); ok {
			found = r.vm.getKnown(o, knownIterator)
		} else {
			found = r.getElement(iterable, SymIterator)
		}
		if method, ok := found.(*Object); ok && (method == r.global.arrayValues || method.self.typeOf() == stringFunction || isHTMLDDA(method)) {
			return method
		}
	}
	panic(r.notIterable(iterable))
}

// iteratorFromMethod implements https://tc39.es/ecma262/#sec-getiteratorfrommethod.
func (r *Runtime) iteratorFromMethod(iterable Value, method *Object) iteration {
	iterator := r.requireIterator(callFunction(method, iterable))
	if next, ok := r.vm.getKnown(iterator, knownNext).(*Object); ok {
		return iteration{iterator.unboxed(), next.unboxed()}
	}
	return iteration{iterator.unboxed(), undefinedValue}
}

// getIteration implements https://tc39.es/ecma262/#sec-getiterator.
func (r *Runtime) getIteration(iterable Value, async bool) iteration {
	if async && !isNullish(iterable) {
		if method := r.getMethod(iterable, SymAsyncIterator); method != nil {
			return r.iteratorFromMethod(iterable, method)
		}
	}
	sync := r.iteratorFromMethod(iterable, r.iteratorMethod(iterable))
	if async {
		return r.newAsyncFromSyncIterator(sync)
	}
	return sync
}

// startIteration is getIteration for a loop or pattern, which never shows its iterator to the script.
func (r *Runtime) startIteration(iterable Value) iteration {
	method := r.iteratorMethod(iterable)
	if !optimize.Iteration.Enabled() {
		return r.iteratorFromMethod(iterable, method)
	}
	if _, isArray := slotsOf[*arrayObject](iterable); isArray && method == r.global.arrayValues && r.hasOriginalArrayIterator() {
		return iteration{unbox(iterable), unboxedInt(0)}
	}
	it := r.iteratorFromMethod(iterable, method)
	if next, ok := slotsOf[*iteratorNextFunction](it.next.box()); ok {
		if step := next.getNextResult(it.object.object()); step != nil {
			it.next = unbox(&directStep{step: step})
		}
	}
	return it
}

func (r *Runtime) hasOriginalArrayIterator() bool {
	return storageOf(r.getArrayIteratorPrototype()).readable(propertyKey{name: "next"}) == r.arrayIteratorNext
}

// stepIteration implements https://tc39.es/ecma262/#sec-iteratorstepvalue, with the empty value for done.
func (r *Runtime) stepIteration(it *iteration, skipValue bool) unboxed {
	object := it.object.object()
	if object == nil {
		return unboxed{}
	}
	// Whatever throws leaves the iterator done.
	it.object = unboxed{}
	var v Value
	if it.next.isNumber() {
		index := int64(it.next.float())
		if index >= arrayLength(object) {
			return unboxed{}
		}
		it.next = unboxedInteger(index + 1)
		if element := ownElement(object, index); element.isPlain() {
			it.object = object.unboxed()
			return element
		}
		v = object.self.getIdx(valueInt(index), nil)
	} else if direct, ok := it.next.box().(*directStep); ok {
		if v, ok = direct.step(valueUndefined{}); !ok {
			return unboxed{}
		}
	} else {
		result := r.iteratorResult(r.callValue(it.next.box(), object))
		if iteratorComplete(result) {
			return unboxed{}
		}
		if !skipValue {
			v = iteratorValue(result)
		}
	}
	it.object = object.unboxed()
	return unboxGiven(v)
}

func (r *Runtime) iteratorResult(v Value) *Object {
	result, ok := v.(*Object)
	if !ok {
		panic(r.NewTypeError("Iterator result %s is not an object", describeValue(v)))
	}
	return result
}

// appendRemaining adds what is left of an iteration to an array literal.
func (r *Runtime) appendRemaining(array *Object, it *iteration) {
	for v := r.stepIteration(it, false); !v.isEmpty(); v = r.stepIteration(it, false) {
		r.vm.checkInterrupt()
		r.appendToLiteral(array, v)
	}
}

// closeIteration implements https://tc39.es/ecma262/#sec-iteratorclose.
func (r *Runtime) closeIteration(it *iteration, ignoreErrors bool) {
	iterator := it.object.object()
	if iterator == nil {
		return
	}
	if ignoreErrors {
		_ = r.vm.try(func() { r.closeIteration(it, false) })
		return
	}
	if it.next.isNumber() {
		if r.vm.findKnown(r.getArrayIteratorPrototype(), knownReturn) == _undefined {
			return
		}
		iterator = r.createArrayIterator(iterator, iterationKindValue).(*Object)
		iterator.self.(*arrayIterObject).nextIdx = int64(it.next.float())
	}
	if method := r.getMethod(iterator, asciiString("return")); method != nil {
		r.iteratorResult(callFunction(method, iterator))
	}
}
