package goja

// A gathering is the state that the elements of one Promise.all, allSettled or any share.
type gathering struct {
	runtime    *Runtime
	capability *promiseCapability
	values     []Value
	remaining  int
	finish     func(g *gathering)
}

// gather implements what https://tc39.es/ecma262/#sec-performpromiseall and its kin have in common.
func (r *Runtime) gather(constructor *Object, finish func(*gathering), reactions reactionsOf, each func(add func(Value))) Value {
	g := building(r, &gathering{runtime: r, capability: r.newPromiseCapability(constructor), remaining: 1, finish: finish})
	g.capability.try(func() {
		resolve := r.toCallable(Get(constructor, "resolve"))
		each(func(next Value) {
			e := &gatheredElement{gathering: g, index: len(g.values)}
			g.values = r.appendValue(g.values, _undefined)
			promise := nilSafe(resolve(FunctionCall{This: constructor, Arguments: []Value{next}}))
			onFulfilled, onRejected := reactions(e)
			g.remaining++
			r.Invoke(promise, "then", onFulfilled, onRejected)
		})
		g.countDown()
	})
	return g.capability.promise
}

func (r *Runtime) gatherIterable(call FunctionCall, finish func(*gathering), reactions reactionsOf) Value {
	return r.gather(r.toObject(call.This), finish, reactions, func(add func(Value)) { r.Iterate(call.Argument(0), add) })
}

func (g *gathering) countDown() {
	if g.remaining--; g.remaining == 0 {
		g.finish(g)
	}
}

func (g *gathering) resolveWithValues() { g.capability.resolve(g.runtime.newArrayValues(g.values)) }

// A gatheredElement is one place among a gathering's values.
type gatheredElement struct {
	*gathering
	index  int
	called bool
}

// reaction stores its argument, or with a status a record of it, unless the element has been stored.
func (e *gatheredElement) reaction(status asciiString, field string) Value {
	r := e.runtime
	return r.capturing(r.newNativeFunc(func(call FunctionCall) Value {
		if e.called {
			return _undefined
		}
		e.called, e.values[e.index] = true, call.Argument(0)
		if status != "" {
			record := r.NewObject()
			CreateDataProperty(record, "status", status)
			CreateDataProperty(record, field, call.Argument(0))
			e.values[e.index] = record
		}
		e.countDown()
		return _undefined
	}, "", 1), e)
}

type reactionsOf func(*gatheredElement) (onFulfilled, onRejected Value)

func allReactions(e *gatheredElement) (Value, Value) {
	return e.reaction("", ""), e.capability.rejectObj
}

func settledReactions(e *gatheredElement) (Value, Value) {
	return e.reaction("fulfilled", "value"), e.reaction("rejected", "reason")
}

//goja:replace
func (r *Runtime) promise_all(call FunctionCall) Value { //nolint:staticcheck // goja's name
	return r.gatherIterable(call, (*gathering).resolveWithValues, allReactions)
}

//goja:replace
func (r *Runtime) promise_allSettled(call FunctionCall) Value { //nolint:staticcheck // goja's name
	return r.gatherIterable(call, (*gathering).resolveWithValues, settledReactions)
}

//goja:replace
func (r *Runtime) promise_any(call FunctionCall) Value { //nolint:staticcheck // goja's name
	reject := func(g *gathering) { g.capability.reject(r.newAggregateErrorErrors(g.values)) }
	return r.gatherIterable(call, reject, func(e *gatheredElement) (Value, Value) { return e.capability.resolveObj, e.reaction("", "") })
}

// promiseProto_finally implements https://tc39.es/ecma262/#sec-promise.prototype.finally.
//
//goja:replace
func (r *Runtime) promiseProto_finally(call FunctionCall) Value { //nolint:staticcheck // goja's name
	promise, onFinally := r.toObject(call.This), call.Argument(0)
	constructor := r.speciesConstructorObj(promise, r.getPromise())
	if _, ok := assertCallable(onFinally); !ok {
		return r.Invoke(promise, "then", onFinally, onFinally)
	}
	reaction := func(throws bool) Value {
		return r.capturing(r.newNativeFunc(func(call FunctionCall) Value {
			outcome := call.Argument(0)
			finished := r.promiseResolve(constructor, r.Call(onFinally, _undefined))
			return r.Invoke(finished, "then", r.capturing(r.newNativeFunc(func(FunctionCall) Value {
				if throws {
					panic(outcome)
				}
				return outcome
			}, "", 0), outcome))
		}, "", 1), onFinally, constructor)
	}
	return r.Invoke(promise, "then", reaction(false), reaction(true))
}

//goja:replace
func (r *Runtime) promiseProto_then(call FunctionCall) Value { //nolint:staticcheck // goja's name
	p := requireSlots[*Promise](r, call.This, "Promise.prototype.then")
	constructor := r.speciesConstructorObj(p.val, r.getPromise())
	if constructor != r.getPromise() {
		return r.performPromiseThen(p, call.Argument(0), call.Argument(1), r.newPromiseCapability(constructor))
	}
	derived := r.newPromise(r.getPromisePrototype())
	p.react(r.newHandlers(call.Argument(0), call.Argument(1), derived))
	return derived.val
}
