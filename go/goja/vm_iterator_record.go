package goja

// The operations on the https://tc39.es/ecma262/#sec-iterator-records that built-ins use.

// getIteratorDirect implements https://tc39.es/ecma262/#sec-getiteratordirect.
func (r *Runtime) getIteratorDirect(iterator *Object) *iteratorRecord {
	record, next := &iteratorRecord{iterator: r.borrow(iterator)}, Get(iterator, "next")
	record.next, _ = assertCallable(next)
	if direct, ok := slotsOf[*iteratorNextFunction](next); ok {
		record.nextRes = direct.getNextResult(iterator)
	}
	return record
}

// getIteratorFlattenable implements https://tc39.es/ecma262/#sec-getiteratorflattenable.
func (r *Runtime) getIteratorFlattenable(v Value, takesStrings bool) *iteratorRecord {
	if _, isObject := v.(*Object); !isObject && (!takesStrings || !IsString(v)) {
		panic(r.NewTypeError("%s is not an object", describeValue(v)))
	}
	if method := r.getMethod(v, SymIterator); method != nil {
		v = callFunction(method, v)
	}
	return r.getIteratorDirect(r.toObject(v))
}

func (ir *iteratorRecord) callNext() Value {
	if ir.next == nil {
		panic(ir.iterator.runtime.NewTypeError("The iterator's next is not a function"))
	}
	return nilSafe(ir.next(FunctionCall{This: ir.iterator}))
}

// advance implements https://tc39.es/ecma262/#sec-iteratorstep, and reads the value only if it is wanted.
func (ir *iteratorRecord) advance(wantsValue bool) (v Value, ok bool) {
	r := ir.iterator.runtime
	if r.vm.checkInterrupt(); ir.nextRes != nil {
		return ir.nextRes(_undefined)
	}
	result := r.iteratorResult(ir.callNext())
	if ok = !iteratorComplete(result); ok && wantsValue {
		v = iteratorValue(result)
	}
	return v, ok
}

// stepValue implements https://tc39.es/ecma262/#sec-iteratorstepvalue.
func (ir *iteratorRecord) stepValue() (Value, bool) { return ir.advance(true) }

// closeOnThrow calls f, and implements https://tc39.es/ecma262/#sec-ifabruptcloseiterator.
func (ir *iteratorRecord) closeOnThrow(f func()) {
	vm := ir.iterator.runtime.vm
	if thrown := vm.try(f); thrown != nil {
		_ = vm.try(ir.returnIter)
		panic(thrown)
	}
}

// closeAll implements https://tc39.es/ecma262/#sec-iteratorcloseall. Any of the records, and thrown, may be nil.
func (r *Runtime) closeAll(records []*iteratorRecord, thrown *Exception) {
	for i := len(records) - 1; i >= 0; i-- {
		if records[i] != nil {
			if later := r.vm.try(records[i].returnIter); thrown == nil {
				thrown = later
			}
		}
	}
	orThrow[Value](nil, thrown)
}

// iterate calls step with each value, and closes the iterator if step throws.
//
//goja:replace
func (ir *iteratorRecord) iterate(step func(Value)) {
	vm, stepping := ir.iterator.runtime.vm, false
	thrown := vm.try(func() {
		for v, ok := ir.stepValue(); ok; v, ok = ir.stepValue() {
			stepping = true
			step(v)
			stepping = false
		}
	})
	if thrown != nil && stepping {
		_ = vm.try(ir.returnIter)
	}
	orThrow[Value](nil, thrown)
}
