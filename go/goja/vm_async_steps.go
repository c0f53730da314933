package goja

// asyncSteps runs a built-in whose algorithm awaits, as a chain of continuations.
// Whatever one of them throws rejects the built-in's promise.
type asyncSteps struct {
	runtime *Runtime
	promise *Promise
}

// runAsync runs start at once and returns the promise that the steps settle.
func (r *Runtime) runAsync(start func(asyncSteps)) *Object {
	return r.promiseOf(func(promise *Promise) { start(asyncSteps{r, promise}) })
}

func (s asyncSteps) run(step func()) {
	if ex := s.runtime.vm.try(step); ex != nil {
		s.fail(ex.val)
	}
}

func (s asyncSteps) finish(result Value) { s.promise.resolve(result) }
func (s asyncSteps) fail(reason Value)   { s.promise.reject(reason) }

// await implements https://tc39.es/ecma262/#await for the value of operand.
// What operand throws goes to rejected at once.
func (s asyncSteps) await(operand func() Value, fulfilled, rejected func(Value)) {
	resume := func(v Value, threw bool) {
		step := fulfilled
		if threw {
			step = rejected
		}
		s.run(func() { step(v) })
	}
	if ex := s.runtime.vm.try(func() { s.runtime.await(nilSafe(operand()), resume) }); ex != nil {
		rejected(ex.val)
	}
}
