package goja

// resources is the DisposeCapability Record of a scope with using declarations.
type resources struct {
	internalValue
	stack []resource
	// thrown is what the scope has thrown so far.
	thrown                 *Exception
	needsAwait, hasAwaited bool
}

type resource struct {
	value Value
	// method is nil for `await using` of undefined or null.
	method *Object
	async  bool
	// wrapsSync is set if an `await using` only found Symbol.dispose.
	wrapsSync bool
}

// add implements https://tc39.es/ecma262/#sec-adddisposableresource.
func (s *resources) add(r *Runtime, v Value, async bool) {
	added := resource{value: v, async: async}
	if isNullish(v) {
		if async {
			s.stack = append(s.stack, added)
		}
		return
	}
	r.toObject(v, "A using declaration needs an object, null or undefined")
	if async {
		added.method = r.getMethod(v, SymAsyncDispose)
	}
	if added.method == nil {
		added.method, added.wrapsSync = r.getMethod(v, SymDispose), async
	}
	if added.method == nil {
		panic(r.NewTypeError("The value of a using declaration is not disposable"))
	}
	s.stack = append(s.stack, added)
}

func (s *resources) fail(r *Runtime, thrown *Exception) {
	if s.thrown != nil {
		thrown = r.vm.newException(r.newSuppressedError(thrown.val, s.thrown.val))
	}
	s.thrown = thrown
}

// step runs https://tc39.es/ecma262/#sec-disposeresources up to its next await, and returns the
// value to await. At the end it throws what has been thrown, or returns nil.
func (s *resources) step(r *Runtime) Value {
	for len(s.stack) > 0 {
		r.vm.checkInterrupt()
		last := s.stack[len(s.stack)-1]
		if !last.async && s.needsAwait && !s.hasAwaited {
			s.needsAwait = false
			return _undefined
		}
		s.stack = s.stack[:len(s.stack)-1]
		var result Value
		if last.method == nil {
			s.needsAwait = true
		} else if thrown := r.vm.try(func() { result = last.dispose(r) }); thrown != nil {
			s.fail(r, thrown)
		} else if last.async {
			s.hasAwaited = true
			return result
		}
	}
	if s.needsAwait && !s.hasAwaited {
		s.needsAwait = false
		return _undefined
	}
	return orThrow[Value](nil, s.thrown)
}

func (d resource) dispose(r *Runtime) Value {
	if !d.wrapsSync {
		return callFunction(d.method, d.value)
	}
	return r.promiseOf(func(promise *Promise) {
		callFunction(d.method, d.value)
		promise.fulfill(_undefined)
	})
}
