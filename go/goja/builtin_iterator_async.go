package goja

import "github.com/dop251/goja/internal/bytecode"

//goja:drop Runtime.getAsyncIterator Runtime.createAsyncFromSyncIterator

func (r *Runtime) getAsyncIteratorPrototype() *Object {
	return r.intrinsic("AsyncIterator.prototype", func(r *Runtime, o *Object) {
		m := newMembers(o, r.global.ObjectPrototype)
		m.symbolMethod(SymAsyncIterator, 0, r.returnThis)
		m.symbolMethod(SymAsyncDispose, 0, r.asyncIteratorDispose)
	})
}

// newAsyncFromSyncIterator implements https://tc39.es/ecma262/#sec-createasyncfromsynciterator.
func (r *Runtime) newAsyncFromSyncIterator(sync iteration) iteration {
	prototype := r.intrinsic("AsyncFromSyncIterator.prototype", func(r *Runtime, o *Object) {
		m := newMembers(o, r.getAsyncIteratorPrototype())
		for how, name := range resumptionNames {
			m.method(name, 1, func(call FunctionCall) Value {
				return r.promiseOf(func(promise *Promise) {
					r.stepSyncIterator(SlotOf[iteration](call.This), bytecode.Resumption(how), limitCallArgs(call, 1).Arguments, promise)
				})
			})
		}
	})
	return iteration{NewSlotObject(r, prototype, sync).unboxed(), unbox(prototype.self.getStr("next", nil))}
}

// stepSyncIterator implements the methods of %AsyncFromSyncIteratorPrototype%, and AsyncFromSyncIteratorContinuation.
func (r *Runtime) stepSyncIterator(sync *iteration, how bytecode.Resumption, arguments []Value, promise *Promise) {
	method := sync.next.box()
	if how != bytecode.ResumeNext {
		found := r.getMethod(sync.object.box(), stringValueFromRaw(resumptionNames[how]))
		if found == nil && how == bytecode.ResumeReturn {
			promise.resolve(r.createIterResultObject(argumentAt(arguments, 0), true))
			return
		}
		if found == nil {
			r.closeIteration(sync, false)
			panic(failures[bytecode.NoThrowMethod])
		}
		method = found
	}
	result := r.iteratorResult(r.callValue(method, sync.object.box(), arguments...))
	done := iteratorComplete(result)
	finish := func(v Value, rejected bool) {
		if !rejected {
			v = r.createIterResultObject(v, done)
		} else if !done && how != bytecode.ResumeReturn {
			r.closeIteration(sync, true)
		}
		promise.settled(v, rejected)
	}
	if thrown := r.tryAwait(iteratorValue(result), finish); thrown != nil {
		finish(thrown.val, true)
	}
}
