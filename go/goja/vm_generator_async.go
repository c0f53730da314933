package goja

import (
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/unistring"
)

// asyncGeneratorObject is https://tc39.es/ecma262/#sec-asyncgenerator-objects.
type asyncGeneratorObject struct {
	handle Object
	baseObject
	body  *coroutine
	state generatorState
	queue []asyncGeneratorRequest
}

func (*asyncGeneratorObject) isOrdinaryFor(propertyKey) bool { return true }

type asyncGeneratorRequest struct {
	how     bytecode.Resumption
	value   Value
	promise *Promise
}

var resumptionNames = [...]unistring.String{bytecode.ResumeNext: "next", bytecode.ResumeThrow: "throw", bytecode.ResumeReturn: "return"}

// request is the next, return and throw methods.
func (g *asyncGeneratorObject) request(request asyncGeneratorRequest) {
	g.queue = append(g.queue, request)
	switch {
	case g.state == completed, g.state == suspendedStart && request.how != bytecode.ResumeNext:
		g.drainQueue()
	case g.state == suspendedStart, g.state == suspendedYield:
		g.state = executing
		if how, v, ready := g.unwrapResumption(); ready {
			g.run(how, v)
		}
	}
}

// unwrapResumption implements https://tc39.es/ecma262/#sec-asyncgeneratorunwrapyieldresumption
// for the first request. If that is not ready, the generator runs once it is.
func (g *asyncGeneratorObject) unwrapResumption() (how bytecode.Resumption, v Value, ready bool) {
	request := g.queue[0]
	if request.how != bytecode.ResumeReturn {
		return request.how, request.value, true
	}
	thrown := g.await(request.value, func(v Value, rejected bool) {
		if rejected {
			g.run(bytecode.ResumeThrow, v)
		} else {
			g.run(bytecode.ResumeReturn, v)
		}
	})
	if thrown != nil {
		return bytecode.ResumeThrow, thrown.val, true
	}
	return 0, nil, false
}

// run resumes the body, and again for each request that is waiting when it yields.
func (g *asyncGeneratorObject) run(how bytecode.Resumption, v Value) {
	for ready := true; ready; how, v, ready = g.unwrapResumption() {
		var thrown *Exception
		overflow, fatal := g.val.runtime.vm.tryRecovering(func() { v, thrown = g.body.resume(how, v) })
		if fatal != nil {
			g.abandon()
			panic(fatal)
		}
		if overflow != nil {
			thrown, g.body.stopped = overflow, finished
		}
		switch g.body.stopped {
		case awaiting:
			return
		case finished:
			g.state = drainingQueue
			if thrown != nil {
				v = thrown.val
			}
			g.completeStep(v, thrown != nil, true)
			g.drainQueue()
			return
		}
		g.completeStep(v, false, false)
		if len(g.queue) == 0 {
			g.state = suspendedYield
			return
		}
	}
}

// abandon finishes a generator that an interrupt has cut short. The requests that it had never settle.
func (g *asyncGeneratorObject) abandon() { g.state, g.body, g.queue = completed, nil, nil }

// generatorWait is what a generator does once a value that it was told to return has settled.
type generatorWait struct {
	continuationFunc
	generator *asyncGeneratorObject
}

func (w generatorWait) abandon() { w.generator.abandon() }

func (g *asyncGeneratorObject) await(v Value, then continuationFunc) *Exception {
	r := g.val.runtime
	return r.vm.try(func() { r.resumeAfter(r.promiseToAwait(v), v, generatorWait{then, g}) })
}

// completeStep implements https://tc39.es/ecma262/#sec-asyncgeneratorcompletestep.
func (g *asyncGeneratorObject) completeStep(v Value, rejected, done bool) {
	promise := g.queue[0].promise
	g.queue[0] = asyncGeneratorRequest{}
	if len(g.queue) == 1 {
		g.queue = g.queue[:0]
	} else {
		g.queue = g.queue[1:]
	}
	if !rejected {
		v = promise.val.runtime.createIterResultObject(v, done)
	}
	promise.settled(v, rejected)
}

// drainQueue implements https://tc39.es/ecma262/#sec-asyncgeneratordrainqueue.
func (g *asyncGeneratorObject) drainQueue() {
	g.state, g.body = drainingQueue, nil
	for len(g.queue) > 0 {
		if _, fatal := g.val.runtime.vm.tryRecovering(g.val.runtime.vm.checkInterrupt); fatal != nil {
			g.abandon()
			panic(fatal)
		}
		switch request := g.queue[0]; request.how {
		case bytecode.ResumeNext:
			g.completeStep(_undefined, false, true)
		case bytecode.ResumeThrow:
			g.completeStep(request.value, true, true)
		default:
			thrown := g.await(request.value, func(v Value, rejected bool) {
				g.completeStep(v, rejected, true)
				g.drainQueue()
			})
			if thrown == nil {
				return
			}
			g.completeStep(thrown.val, true, true)
		}
	}
	g.state = completed
}
