package goja

// asyncSteps runs a built-in whose algorithm awaits, as a chain of continuations.
// Whatever one of them throws rejects the built-in's promise.
type asyncSteps struct {
	runtime    *Runtime
	capability *promiseCapability
}

// runAsync runs start at once and returns the promise that the steps settle.
func (r *Runtime) runAsync(start func(asyncSteps)) *Object {
	s := asyncSteps{r, r.newPromiseCapability(r.getPromise())}
	s.run(func() { start(s) })
	return s.capability.promise
}

func (s asyncSteps) run(step func()) {
	if ex := s.runtime.vm.try(step); ex != nil {
		s.fail(ex.val)
	}
}

func (s asyncSteps) finish(result Value) { s.capability.resolve(result) }
func (s asyncSteps) fail(reason Value)   { s.capability.reject(reason) }

// await implements https://tc39.es/ecma262/#await for the value of operand.
// What operand throws goes to rejected at once.
func (s asyncSteps) await(operand func() Value, fulfilled, rejected func(Value)) {
	r := s.runtime
	var promise *Object
	if ex := r.vm.try(func() { promise = r.promiseResolve(r.getPromise(), nilSafe(operand())) }); ex != nil {
		rejected(ex.val)
		return
	}
	resume := func(step func(Value)) Value {
		return r.newNativeFunc(func(call FunctionCall) Value {
			v := call.Argument(0)
			s.run(func() { step(v) })
			return _undefined
		}, "", 1)
	}
	r.performPromiseThen(promise.self.(*Promise), resume(fulfilled), resume(rejected), nil)
}

// awaitTick awaits undefined.
func (s asyncSteps) awaitTick(then func()) {
	s.await(Undefined, func(Value) { then() }, s.fail)
}
