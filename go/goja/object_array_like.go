package goja

// arrayLike is an object with the length that it had when a method began.
// Every access to an element looks for an interrupt, so no loop over one needs to.
type arrayLike struct {
	runtime *Runtime
	object  *Object
	length  int64
	// typed is set in the methods of typed arrays, for which no element is ever a hole.
	typed *typedArrayObject
}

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

func arrayLength(array *Object) int64 {
	if a, dense := array.self.(*arrayObject); dense {
		return int64(a.length)
	}
	return toLength(array.self.getStr("length", nil))
}
