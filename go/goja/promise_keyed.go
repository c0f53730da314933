package goja

import "github.com/dop251/goja/proposal"

// addKeyedCombinators adds the methods of https://tc39.es/proposal-await-dictionary/ to Promise.
func (r *Runtime) addKeyedCombinators(constructor *Object) {
	if r.proposals.Has(proposal.AwaitDictionary) {
		m := members{constructor}
		m.method("allKeyed", 1, func(call FunctionCall) Value { return r.promiseAllKeyed(call, false) })
		m.method("allSettledKeyed", 1, func(call FunctionCall) Value { return r.promiseAllKeyed(call, true) })
	}
}

// keyedResults gathers the outcomes of a dictionary of promises.
type keyedResults struct {
	runtime      *Runtime
	capability   *promiseCapability
	keys, values []Value
	remaining    int
}

func (r *Runtime) promiseAllKeyed(call FunctionCall, settled bool) Value {
	constructor := r.requireConstructor(call.This)
	results := &keyedResults{runtime: r, capability: r.newPromiseCapability(constructor), remaining: 1}
	if ex := r.vm.try(func() {
		resolve := r.toCallable(Get(constructor, "resolve"))
		promises := r.toObject(call.Argument(0), "The argument must be an object")
		for _, key := range promises.self.keys(true, nil) {
			r.vm.checkInterrupt()
			if own := promises.getOwnProp(key); own == nil {
				continue
			} else if property, ok := own.(*valueProperty); ok && !property.enumerable {
				continue
			}
			promise := nilSafe(resolve(FunctionCall{This: constructor, Arguments: []Value{GetKey(promises, key)}}))
			onFulfilled, onRejected := results.reactionsFor(key, settled)
			r.Invoke(promise, "then", onFulfilled, onRejected)
		}
		results.countDown()
	}); ex != nil {
		results.capability.reject(ex.val)
	}
	return results.capability.promise
}

func (k *keyedResults) reactionsFor(key Value, settled bool) (onFulfilled, onRejected Value) {
	r, index, called := k.runtime, len(k.keys), false
	k.keys, k.values = append(k.keys, key), append(k.values, _undefined)
	k.remaining++
	reaction := func(status asciiString, field string) Value {
		return r.newNativeFunc(func(call FunctionCall) Value {
			if called {
				return _undefined
			}
			called = true
			k.values[index] = call.Argument(0)
			if settled {
				outcome := r.NewObject()
				CreateDataProperty(outcome, "status", status)
				CreateDataProperty(outcome, field, call.Argument(0))
				k.values[index] = outcome
			}
			k.countDown()
			return _undefined
		}, "", 1)
	}
	if settled {
		return reaction("fulfilled", "value"), reaction("rejected", "reason")
	}
	return reaction("fulfilled", "value"), k.capability.rejectObj
}

func (k *keyedResults) countDown() {
	if k.remaining--; k.remaining > 0 {
		return
	}
	dictionary := k.runtime.CreateObject(nil)
	for i, key := range k.keys {
		createDataPropertyOrThrow(dictionary, key, k.values[i])
	}
	k.capability.resolve(dictionary)
}
