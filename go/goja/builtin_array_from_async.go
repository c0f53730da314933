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
		if method := r.getMethod(items, SymAsyncIterator); method != nil {
			c.array = r.newArrayBuilder(constructor)
			c.collectIterated(r.iteratorFromMethod(items, method))
		} else if method := r.getMethod(items, SymIterator); method != nil {
			c.array = r.newArrayBuilder(constructor)
			c.collectIterated(r.newAsyncFromSyncIterator(r.iteratorFromMethod(items, method)))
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

func (c *asyncCollector) collectIterated(it iteration) {
	r := c.runtime
	c.await(func() Value { return r.callValue(it.next.box(), it.object.box()) }, func(v Value) {
		result := r.iteratorResult(v)
		if iteratorComplete(result) {
			c.complete()
			return
		}
		c.add(iteratorValue(result), func() { c.collectIterated(it) }, func(reason Value) { c.closeAndFail(it.object.object(), reason) })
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
