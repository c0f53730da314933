package goja

// arrayIterObject is https://tc39.es/ecma262/#sec-array-iterator-objects.
type arrayIterObject struct {
	baseObject
	// obj is nil once the iterator is done.
	obj     *Object
	nextIdx int64
	kind    iterationKind
}

func (*arrayIterObject) isOrdinaryFor(propertyKey) bool { return true }

func (r *Runtime) createArrayIterator(array *Object, kind iterationKind) Value {
	made := &struct {
		handle Object
		arrayIterObject
	}{arrayIterObject: arrayIterObject{obj: array, kind: kind}}
	return r.adopt(&made.handle, &made.arrayIterObject, &made.baseObject, classObject, r.getArrayIteratorPrototype())
}

func (ai *arrayIterObject) next() Value {
	v, more := ai.nextResult(nil)
	return ai.val.runtime.createIterResultObject(v, !more)
}

// nextResult implements https://tc39.es/ecma262/#sec-%arrayiteratorprototype%.next.
func (ai *arrayIterObject) nextResult(Value) (Value, bool) {
	o, index := ai.obj, ai.nextIdx
	if o == nil {
		return _undefined, false
	}
	var length int64
	switch a := o.self.(type) {
	case *arrayObject:
		length = int64(a.length)
	case *typedArrayObject:
		length = int64(a.requireLength())
	default:
		length = toLength(a.getStr("length", nil))
	}
	if index >= length {
		ai.obj = nil
		return _undefined, false
	}
	ai.nextIdx = index + 1
	if ai.kind == iterationKindKey {
		return intToValue(index), true
	}
	element := nilSafe(o.self.getIdx(valueInt(index), nil))
	if ai.kind == iterationKindValue {
		return element, true
	}
	return ai.val.runtime.newArrayValues([]Value{intToValue(index), element}), true
}
