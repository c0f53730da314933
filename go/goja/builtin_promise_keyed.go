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

func (r *Runtime) promiseAllKeyed(call FunctionCall, settled bool) Value {
	constructor, reactions := r.requireConstructor(call.This), allReactions
	if settled {
		reactions = settledReactions
	}
	var keys []Value
	finish := func(g *gathering) {
		dictionary := r.CreateObject(nil)
		for i, key := range keys {
			createDataPropertyOrThrow(dictionary, key, g.values[i])
		}
		g.capability.resolve(dictionary)
	}
	return r.gather(constructor, finish, reactions, func(add func(Value)) {
		promises := r.toObject(call.Argument(0), "The argument must be an object")
		for _, key := range promises.self.keys(true, nil) {
			r.vm.checkInterrupt()
			own := promises.getOwnProp(key)
			if property, ok := own.(*valueProperty); own != nil && (!ok || property.enumerable) {
				keys = append(keys, key)
				add(GetKey(promises, key))
			}
		}
	})
}
