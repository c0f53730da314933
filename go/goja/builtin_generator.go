package goja

import "github.com/dop251/goja/internal/bytecode"

func (r *Runtime) generatorPrototype(async bool) *Object {
	if async {
		return r.getAsyncGeneratorPrototype()
	}
	return r.getGeneratorPrototype()
}

//goja:replace
func (r *Runtime) getGeneratorPrototype() *Object {
	return r.intrinsic("Generator.prototype", func(r *Runtime, o *Object) {
		method := func(name string, how bytecode.Resumption) func(FunctionCall) Value {
			name = "[Generator].prototype." + name
			return func(call FunctionCall) Value {
				v, done, whole := requireSlots[*generatorObject](r, call.This, name).resume(how, call.Argument(0))
				if whole {
					return v
				}
				return r.createIterResultObject(v, done)
			}
		}
		m := newMembers(o, r.getIteratorPrototype())
		o.self._putProp("constructor", r.functionPrototype(false, true), false, false, true)
		m.value("next", r.newIteratorNextFunc(method("next", bytecode.ResumeNext), 1, func(iterator *Object) func(Value) (Value, bool) {
			if g, ok := iterator.self.(*generatorObject); ok {
				return g.step
			}
			return nil
		}))
		m.method("return", 1, method("return", bytecode.ResumeReturn))
		m.method("throw", 1, method("throw", bytecode.ResumeThrow))
		m.toStringTag(classGenerator)
	})
}

func (r *Runtime) getAsyncGeneratorPrototype() *Object {
	return r.intrinsic("AsyncGenerator.prototype", func(r *Runtime, o *Object) {
		m := newMembers(o, r.getAsyncIteratorPrototype())
		o.self._putProp("constructor", r.functionPrototype(true, true), false, false, true)
		for _, how := range []bytecode.Resumption{bytecode.ResumeNext, bytecode.ResumeReturn, bytecode.ResumeThrow} {
			m.method(resumptionNames[how], 1, func(call FunctionCall) Value {
				promise := r.newPromise(r.getPromisePrototype())
				if g, ok := slotsOf[*asyncGeneratorObject](call.This); ok {
					g.request(asyncGeneratorRequest{how, call.Argument(0), promise})
				} else {
					promise.reject(r.incompatibleReceiver("[AsyncGenerator].prototype." + resumptionNames[how].String()))
				}
				return promise.val
			})
		}
		m.toStringTag("AsyncGenerator")
	})
}
