package goja

import (
	"cmp"
	"maps"
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

// moduleEvaluation holds the fields of a Cyclic Module Record that evaluation uses.
type moduleEvaluation struct {
	failure       *Exception // [[EvaluationError]]
	ancestorIndex int
	cycleRoot     *moduleRecord
	asyncOrder    int // positive while the module waits or runs asynchronously
	pendingAsync  int
	asyncParents  []*moduleRecord
	capability    *promiseCapability // [[TopLevelCapability]]
}

// root returns the module whose outcome stands for m's cycle.
func (m *moduleRecord) root() *moduleRecord { return cmp.Or(m.cycleRoot, m) }

// evaluate implements https://tc39.es/ecma262/#sec-moduleevaluation.
func (m *moduleRecord) evaluate() *Object {
	m.start()
	root := m.root()
	if root.capability == nil {
		root.capability = m.runtime.newPromiseCapability(m.runtime.getPromise())
		if root.status == moduleEvaluated {
			root.finish(root.failure)
		}
	}
	return root.capability.promise
}

// finish records the module's outcome and tells whoever waits for it.
func (m *moduleRecord) finish(failure *Exception) {
	m.status, m.failure, m.asyncOrder = moduleEvaluated, failure, 0
	switch {
	case m.capability == nil:
	case failure != nil:
		m.capability.reject(failure.val)
	default:
		m.capability.resolve(_undefined)
	}
}

// start is evaluate without the promise, so that a failure which the caller reports is not
// also an unhandled rejection. The outcome is in m.root().
func (m *moduleRecord) start() {
	r := m.runtime
	if r.modules.evaluations > 0 {
		m.refuseReentry()
	}
	var search evaluationSearch
	var failure *Exception
	r.modules.evaluations++
	defer func() {
		r.modules.evaluations--
		if failure == nil && len(search.open) > 0 {
			failure = &Exception{val: r.NewTypeError("The evaluation of module '%s' was interrupted", m.name)}
		}
		for _, module := range search.open {
			module.finish(failure)
		}
	}()
	failure = search.run(m)
}

// refuseReentry stops the host from running, inside a module, another that needs it finished.
func (m *moduleRecord) refuseReentry() {
	m.walk(func(module *moduleRecord) []*moduleRecord {
		switch module.status {
		case moduleEvaluating:
			panic(m.runtime.NewTypeError("Cannot run module '%s' while '%s' is being evaluated", m.name, module.name))
		case moduleLinked:
			return module.evaluationList()
		}
		return nil
	})
}

// evaluationSearch is https://tc39.es/ecma262/#sec-innermoduleevaluation with its recursion made explicit.
type evaluationSearch struct {
	path  []evaluationStep
	open  []*moduleRecord // the specification's stack: modules whose cycle is not complete
	index int
}

type evaluationStep struct {
	module    *moduleRecord
	index     int
	remaining []*moduleRecord
}

func (s *evaluationSearch) run(entry *moduleRecord) *Exception {
	if entry.status == moduleLinked {
		s.enter(entry)
	}
	for len(s.path) > 0 {
		entry.runtime.vm.checkInterrupt()
		step := &s.path[len(s.path)-1]
		var failure *Exception
		switch {
		case len(step.remaining) == 0:
			failure = s.leave(*step)
		case step.remaining[0].status == moduleLinked:
			s.enter(step.remaining[0])
		default:
			failure = step.module.dependOn(step.remaining[0])
			step.remaining = step.remaining[1:]
		}
		if failure != nil {
			return failure
		}
	}
	return nil
}

func (s *evaluationSearch) enter(m *moduleRecord) {
	m.status, m.ancestorIndex = moduleEvaluating, s.index
	s.open = append(s.open, m)
	s.path = append(s.path, evaluationStep{m, s.index, m.evaluationList()})
	s.index++
}

// dependOn takes account of a module that the search has already been through.
func (m *moduleRecord) dependOn(required *moduleRecord) *Exception {
	if required.status == moduleEvaluating {
		m.ancestorIndex = min(m.ancestorIndex, required.ancestorIndex)
	} else if failure := cmp.Or(required.failure, required.root().failure); failure != nil {
		return failure
	}
	if required = required.root(); required.asyncOrder > 0 {
		m.pendingAsync++
		required.asyncParents = append(required.asyncParents, m)
	}
	return nil
}

func (s *evaluationSearch) leave(step evaluationStep) *Exception {
	m := step.module
	s.path = s.path[:len(s.path)-1]
	if m.pendingAsync > 0 || m.hasAwait() {
		m.runtime.modules.asyncOrder++
		m.asyncOrder = m.runtime.modules.asyncOrder
		if m.pendingAsync == 0 {
			if failure := m.runtime.vm.try(m.executeAsync); failure != nil {
				return failure
			}
		}
	} else if failure := m.runtime.vm.try(m.execute); failure != nil {
		return failure
	}

	for done := m.ancestorIndex != step.index; !done; {
		member := s.open[len(s.open)-1]
		s.open = s.open[:len(s.open)-1]
		member.status, member.cycleRoot = moduleEvaluated, m
		if member.asyncOrder > 0 {
			member.status = moduleEvaluatingAsync
		}
		done = member == m
	}
	return nil
}

// evaluationList returns the modules to run before m. A deferred import adds only those that
// could not run later, on demand, because they await.
func (m *moduleRecord) evaluationList() (list []*moduleRecord) {
	for _, request := range m.requests {
		switch request.phase {
		case ast.ImportEvaluation:
			list = append(list, m.imported(request))
		case ast.ImportDefer:
			list = append(list, m.imported(request).asyncDependencies()...)
		}
	}
	return list
}

func (m *moduleRecord) execute() {
	r := m.runtime
	if m.env != nil {
		m.env.execute()
		return
	}
	if m.provide == nil {
		return
	}
	// Inside a frame, or a script that the host runs here would drain the job queue as it returns.
	r.vm.pushNativeFrame(r.newNativeFunc(func(FunctionCall) Value { return _undefined }, unistring.NewFromString(m.name), 0))
	values, err := m.provide(r)
	r.vm.popNativeFrame()
	if err != nil {
		panic(r.hostFailure(err, "Cannot evaluate module '"+m.name+"'"))
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		cell := m.synthetic[unistring.NewFromString(name)]
		if cell == nil {
			panic(r.NewTypeError("Module '%s' does not declare an export named '%s'", m.name, name))
		}
		*cell = unboxGiven(values[name])
	}
}

// executeAsync implements https://tc39.es/ecma262/#sec-execute-async-module.
func (m *moduleRecord) executeAsync() {
	r := m.runtime
	r.whenSettled(m.env.executeAsync(), m.asyncFulfilled, func(reason Value) {
		m.asyncRejected(r.vm.try(func() { panic(reason) })) // throwing it recovers an error's stack
	})
}

// asyncFulfilled implements https://tc39.es/ecma262/#sec-async-module-execution-fulfilled.
func (m *moduleRecord) asyncFulfilled() {
	if m.status == moduleEvaluated {
		return
	}
	m.finish(nil)
	for _, ancestor := range m.availableAncestors() {
		switch {
		case ancestor.status == moduleEvaluated:
		case ancestor.hasAwait():
			ancestor.executeAsync()
		default:
			if failure := m.runtime.vm.try(ancestor.execute); failure != nil {
				ancestor.asyncRejected(failure)
			} else {
				ancestor.finish(nil)
			}
		}
	}
}

// availableAncestors implements https://tc39.es/ecma262/#sec-gather-available-ancestors, and sorts the result.
func (m *moduleRecord) availableAncestors() (available []*moduleRecord) {
	for finished := []*moduleRecord{m}; len(finished) > 0; finished = finished[1:] {
		for _, parent := range finished[0].asyncParents {
			if parent.failure != nil || parent.root().failure != nil {
				continue
			}
			if parent.pendingAsync--; parent.pendingAsync == 0 {
				available = append(available, parent)
				if !parent.hasAwait() {
					finished = append(finished, parent)
				}
			}
		}
	}
	slices.SortFunc(available, func(a, b *moduleRecord) int { return cmp.Compare(a.asyncOrder, b.asyncOrder) })
	return available
}

// asyncRejected implements https://tc39.es/ecma262/#sec-async-module-execution-rejected.
func (m *moduleRecord) asyncRejected(failure *Exception) {
	m.walk(func(module *moduleRecord) []*moduleRecord {
		if module.status == moduleEvaluated {
			return nil
		}
		module.finish(failure)
		return module.asyncParents
	})
}

// whenSettled is PerformPromiseThen for the engine's own reactions.
func (r *Runtime) whenSettled(promise *Object, fulfilled func(), rejected func(reason Value)) {
	r.performPromiseThen(promise.self.(*Promise),
		r.newNativeFunc(func(FunctionCall) Value {
			fulfilled()
			return _undefined
		}, "", 0),
		r.newNativeFunc(func(call FunctionCall) Value {
			rejected(call.Argument(0))
			return _undefined
		}, "", 1),
		nil)
}
