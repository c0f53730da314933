package goja

// The operations of https://tc39.es/proposal-defer-import-eval/.

// cycleEvaluated implements IsModuleSCCEvaluated.
func (m *moduleRecord) cycleEvaluated() bool { return m.root().status == moduleEvaluated }

// asyncDependencies implements GatherAsynchronousTransitiveDependencies.
func (m *moduleRecord) asyncDependencies() (found []*moduleRecord) {
	m.walk(func(module *moduleRecord) []*moduleRecord {
		switch {
		case module.status == moduleEvaluating || module.cycleEvaluated():
			return nil
		case module.hasAwait():
			found = append(found, module)
			return nil
		}
		return module.dependencies()
	})
	return found
}

// readyForSyncExecution implements ReadyForSyncExecution.
func (m *moduleRecord) readyForSyncExecution() bool {
	ready := true
	m.walk(func(module *moduleRecord) []*moduleRecord {
		if !ready || module.cycleEvaluated() {
			return nil
		}
		ready = module.status == moduleLinked && !module.hasAwait()
		return module.dependencies()
	})
	return ready
}

// evaluateOnDemand runs a deferred module if it has not run, and throws what it threw.
func (m *moduleRecord) evaluateOnDemand() {
	if !m.cycleEvaluated() {
		if !m.readyForSyncExecution() {
			panic(m.runtime.NewTypeError("Cannot use the deferred module '%s' while it or a dependency is being evaluated", m.name))
		}
		m.start()
	}
	if failure := m.root().failure; failure != nil {
		panic(failure)
	}
}

// evaluateAll returns a promise that all of the modules have run, as SafePerformPromiseAll does.
func (r *Runtime) evaluateAll(modules []*moduleRecord) *Object {
	promises := make([]*Object, len(modules))
	for i, module := range modules {
		promises[i] = module.evaluate()
	}
	all := r.newPromiseCapability(r.getPromise())
	remaining := len(promises)
	for _, promise := range promises {
		r.whenSettled(promise, func() {
			if remaining--; remaining == 0 {
				all.resolve(_undefined)
			}
		}, all.reject)
	}
	return all.promise
}
