package goja

// asyncCollector is the state of https://tc39.es/ecma262/#sec-array.fromasync.
type asyncCollector struct {
	asyncSteps
	mapper  func(FunctionCall) Value
	thisArg Value
	array   arrayBuilder
	count   int64
}

func (r *Runtime) arrayFromAsync(call FunctionCall) Value {
	return r.runAsync(func(steps asyncSteps) {
		c := &asyncCollector{asyncSteps: steps, mapper: r.optionalCallback(call.Argument(1)), thisArg: call.Argument(2)}
		items, constructor := call.Argument(0), r.borrowingConstructor(call.This)
		if method := toMethod(r.getV(items, SymAsyncIterator)); method != nil {
			c.array = r.newArrayBuilder(constructor)
			c.collectIterated(r.getIterator(items, method))
		} else if method := toMethod(r.getV(items, SymIterator)); method != nil {
			c.array = r.newArrayBuilder(constructor)
			c.collectIterated(r.createAsyncFromSyncIterator(r.getIterator(items, method)))
		} else {
			source := items.ToObject(r)
			length := LengthOfArrayLike(source)
			c.array = r.newArrayBuilder(constructor, length)
			c.collectIndexed(source, length)
		}
	})
}

func (c *asyncCollector) collectIndexed(source *Object, length int64) {
	if c.count == length {
		c.complete()
		return
	}
	c.await(func() Value { return source.self.getIdx(valueInt(c.count), nil) }, func(v Value) {
		c.add(v, func() { c.collectIndexed(source, length) }, c.fail)
	}, c.fail)
}

func (c *asyncCollector) collectIterated(iterator *iteratorRecord) {
	r := c.runtime
	if iterator.next == nil {
		panic(r.NewTypeError("The iterator's next is not a function"))
	}
	c.await(func() Value { return iterator.next(FunctionCall{This: iterator.iterator}) }, func(v Value) {
		result := r.toObject(v, "An iterator result must be an object")
		if iteratorComplete(result) {
			c.complete()
			return
		}
		c.add(iteratorValue(result), func() { c.collectIterated(iterator) }, func(reason Value) { c.closeAndFail(iterator.iterator, reason) })
	}, c.fail)
}

// add maps v and appends it to the array.
func (c *asyncCollector) add(v Value, next func(), failed func(Value)) {
	store := func(v Value) {
		if ex := c.runtime.vm.try(func() { c.array.set(c.count, v) }); ex != nil {
			failed(ex.val)
			return
		}
		c.count++
		next()
	}
	if c.mapper == nil {
		store(v)
		return
	}
	c.await(func() Value {
		return c.mapper(FunctionCall{This: c.thisArg, Arguments: []Value{v, intToValue(c.count)}})
	}, store, failed)
}

func (c *asyncCollector) complete() {
	c.finish(c.array.finish(c.count))
}

// closeAndFail implements https://tc39.es/ecma262/#sec-asynciteratorclose for a throw completion.
func (c *asyncCollector) closeAndFail(iterator *Object, reason Value) {
	var method func(FunctionCall) Value
	if ex := c.runtime.vm.try(func() { method = toMethod(iterator.self.getStr("return", nil)) }); ex != nil || method == nil {
		c.fail(reason)
		return
	}
	fail := func(Value) { c.fail(reason) }
	c.await(func() Value { return method(FunctionCall{This: iterator}) }, fail, fail)
}
