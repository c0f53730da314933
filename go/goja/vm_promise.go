package goja

//goja:drop promiseReactionType promiseReactionFulfill promiseReactionReject promiseReaction jobCallback Runtime.callJobCallback -- a continuation serves both outcomes
//goja:drop Promise.addReactions Runtime.newPromiseResolveThenableJob Runtime.triggerPromiseReactions Runtime.newPromiseReactionJob

// Promise is a JavaScript promise as Go sees it. Export of a promise object returns one, Runtime.ToValue
// turns it back (nil and the zero value into null), and Runtime.NewPromise creates one.
// Like its runtime, it must only be used by one goroutine at a time.
//
//goja:replace
type Promise struct {
	// A handle comes first in its allocation, or the host could not give it a finalizer.
	handle Object
	baseObject
	state   PromiseState
	handled bool
	result  Value
	// Few promises have more than one reaction.
	first reaction
	later []reaction
}

func (*Promise) isOrdinaryFor(propertyKey) bool { return true }

//goja:replace
func (r *Runtime) newPromise(proto *Object) *Promise {
	p := &Promise{}
	r.adopt(&p.handle, p, &p.baseObject, classObject, proto)
	return p
}

// promiseOf returns a new promise, which start settles or arranges to. It is rejected if start throws.
func (r *Runtime) promiseOf(start func(*Promise)) *Object {
	promise := r.newPromise(r.getPromisePrototype())
	if thrown := r.vm.try(func() { start(promise) }); thrown != nil {
		promise.reject(thrown.val)
	}
	return promise.val
}

//goja:replace
func (p *Promise) fulfill(value Value) Value { return p.become(PromiseStateFulfilled, value) }

//goja:replace
func (p *Promise) reject(reason Value) Value { return p.become(PromiseStateRejected, reason) }

func (p *Promise) become(state PromiseState, result Value) Value {
	vm, first, later, rejected := p.val.runtime.vm, p.first, p.later, state == PromiseStateRejected
	p.state, p.result, p.first, p.later = state, result, reaction{}, nil
	if rejected && !p.handled {
		vm.r.trackPromiseRejection(p, PromiseRejectionReject)
	}
	if first.target != nil {
		vm.enqueue(first, result, rejected)
	}
	for _, reaction := range later {
		vm.enqueue(reaction, result, rejected)
	}
	return _undefined
}

// resolve implements https://tc39.es/ecma262/#sec-promise-resolve-functions, but for the check that it happens once.
func (p *Promise) resolve(resolution Value) {
	r := p.val.runtime
	thenable, ok := resolution.(*Object)
	if !ok {
		p.fulfill(resolution)
		return
	}
	if thenable == p.val {
		p.reject(r.NewTypeError("Promise self-resolution"))
		return
	}
	then := r.vm.findKnown(thenable, knownThen)
	if !unbox(then).isPlain() {
		if thrown := r.vm.try(func() { then = r.vm.getKnown(thenable, knownThen) }); thrown != nil {
			p.reject(thrown.val)
			return
		}
	}
	call, callable := assertCallable(then)
	if !callable {
		p.fulfill(resolution)
		return
	}
	job := func() {
		resolve, reject := p.createResolvingFunctions()
		if thrown := r.vm.try(func() { call(FunctionCall{This: thenable, Arguments: []Value{resolve, reject}}) }); thrown != nil {
			callFunction(reject, _undefined, thrown.val)
		}
	}
	if r.vm.originals != nil && r.vm.inBuiltinCode() {
		r.enqueuePromiseJob(func() { r.vm.forBuiltinCode(job) })
	} else {
		r.enqueuePromiseJob(job)
	}
}

// settled resolves or rejects a promise that nothing else can settle.
func (p *Promise) settled(v Value, rejected bool) {
	if rejected {
		p.reject(v)
	} else {
		p.resolve(v)
	}
}

// createResolvingFunctions implements https://tc39.es/ecma262/#sec-createresolvingfunctions.
//
//goja:replace
func (p *Promise) createResolvingFunctions() (resolve, reject *Object) {
	r, pending := p.val.runtime, p
	function := func(rejects bool) *Object {
		return r.capturing(r.newNativeFunc(func(call FunctionCall) Value {
			if promise := pending; promise != nil {
				pending = nil
				promise.settled(call.Argument(0), rejects)
			}
			return _undefined
		}, "", 1), &pending)
	}
	return function(false), function(true)
}

// react arranges for target to run in a job once p is settled.
func (p *Promise) react(target continuation) {
	r := p.val.runtime
	switch reaction := r.newReaction(target); {
	case p.state != PromiseStatePending:
		rejected := p.state == PromiseStateRejected
		if rejected && !p.handled {
			r.vm.r.trackPromiseRejection(p, PromiseRejectionHandle)
		}
		r.vm.enqueue(reaction, p.result, rejected)
	case p.first.target == nil:
		p.first = reaction
	default:
		p.later = append(p.later, reaction)
	}
	p.handled = true
}

// handlers is the continuation of a call to then. Its result goes to derived, which may be nil.
type handlers struct {
	vm                      *vm
	onFulfilled, onRejected *Object
	derived                 continuation
	// builtin is set if built-in code called then.
	builtin bool
}

func (r *Runtime) newHandlers(onFulfilled, onRejected Value, derived continuation) *handlers {
	function := func(v Value) *Object {
		if o, ok := v.(*Object); ok && (o.self.typeOf() == stringFunction || isHTMLDDA(o)) {
			return o
		}
		return nil
	}
	return &handlers{r.vm, function(onFulfilled), function(onRejected), derived, r.vm.inBuiltinCode()}
}

// settled implements https://tc39.es/ecma262/#sec-newpromisereactionjob.
func (h *handlers) settled(v Value, rejected bool) {
	if h.builtin && h.vm.originals != nil && !h.vm.inBuiltinJob {
		h.vm.forBuiltinCode(func() { h.settled(v, rejected) })
		return
	}
	handler := h.onFulfilled
	if rejected {
		handler = h.onRejected
	}
	if handler != nil {
		thrown := h.vm.try(func() { v = callFunction(handler, _undefined, v) })
		if rejected = thrown != nil; rejected {
			v = thrown.val
		}
	}
	if h.derived != nil {
		h.derived.settled(v, rejected)
	}
}

// A job has nobody to throw to, so what a subclass's own resolving functions throw is dropped.
func (c *promiseCapability) settled(v Value, rejected bool) {
	function := c.resolveObj
	if rejected {
		function = c.rejectObj
	}
	_ = c.promise.runtime.vm.try(func() { callFunction(function, _undefined, v) })
}

//goja:replace
func (r *Runtime) performPromiseThen(p *Promise, onFulfilled, onRejected Value, result *promiseCapability) Value {
	if result == nil {
		p.react(r.newHandlers(onFulfilled, onRejected, nil))
		return _undefined
	}
	p.react(r.newHandlers(onFulfilled, onRejected, result))
	return result.promise
}

// promiseResolve implements https://tc39.es/ecma262/#sec-promise-resolve.
//
//goja:replace
func (r *Runtime) promiseResolve(constructor *Object, v Value) *Object {
	if p, ok := slotsOf[*Promise](v); ok && r.vm.getKnown(p.val, knownConstructor) == Value(constructor) {
		return p.val
	}
	if constructor == r.getPromise() {
		p := r.newPromise(r.getPromisePrototype())
		p.resolve(v)
		return p.val
	}
	capability := r.newPromiseCapability(constructor)
	capability.resolve(v)
	return capability.promise
}

// promiseToAwait is the part of https://tc39.es/ecma262/#await that may throw. A primitive needs no promise.
func (r *Runtime) promiseToAwait(v Value) *Promise {
	if _, ok := v.(*Object); !ok {
		return nil
	}
	return r.promiseResolve(r.getPromise(), v).self.(*Promise)
}

// resumeAfter is the rest of awaiting v.
func (r *Runtime) resumeAfter(promise *Promise, v Value, target continuation) {
	if promise != nil {
		promise.react(target)
	} else {
		r.vm.enqueue(r.newReaction(target), v, false)
	}
}

// await is Await for built-ins. Then must not throw.
func (r *Runtime) await(v Value, then continuationFunc) { r.resumeAfter(r.promiseToAwait(v), v, then) }

func (r *Runtime) tryAwait(v Value, then continuationFunc) *Exception {
	return r.vm.try(func() { r.await(v, then) })
}
