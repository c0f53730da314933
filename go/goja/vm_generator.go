package goja

import "github.com/dop251/goja/internal/bytecode"

//goja:drop generatorState genStateUndefined genStateSuspendedStart genStateExecuting genStateSuspendedYield genStateSuspendedYieldRes genStateCompleted generatorObject.*
//goja:drop Runtime.builtin_genproto_next Runtime.builtin_genproto_return Runtime.builtin_genproto_throw Runtime.createGeneratorProto

type generatorState uint8

const (
	suspendedStart generatorState = iota
	suspendedYield
	executing
	drainingQueue
	completed
)

// generatorObject is https://tc39.es/ecma262/#sec-generator-objects.
type generatorObject struct {
	handle Object
	baseObject
	body  *coroutine
	state generatorState
}

func (*generatorObject) isOrdinaryFor(propertyKey) bool { return true }

// startGenerator suspends a frame whose parameters are bound, and returns its generator.
func (f *frame) startGenerator() *Object {
	r, async := f.code.realm, f.code.program.function.Async
	prototype := f.function.instancePrototype()
	if prototype == nil {
		prototype = r.generatorPrototype(async)
	}
	body := f.suspend(yielded)
	if async {
		g := &asyncGeneratorObject{body: body}
		body.generator = g
		return r.adopt(&g.handle, g, &g.baseObject, classObject, prototype)
	}
	g := &generatorObject{body: body}
	return r.adopt(&g.handle, g, &g.baseObject, classObject, prototype)
}

// resume implements GeneratorResume and GeneratorResumeAbrupt. If whole is set,
// v is the result object of a yield* rather than a value.
func (g *generatorObject) resume(how bytecode.Resumption, sent Value) (v Value, done, whole bool) {
	if g.state == executing {
		panic(typeError("Generator is already running"))
	}
	if g.state == suspendedStart && how != bytecode.ResumeNext {
		g.state, g.body = completed, nil
	}
	if g.state == completed {
		switch how {
		case bytecode.ResumeThrow:
			panic(sent)
		case bytecode.ResumeReturn:
			return sent, true, false
		}
		return _undefined, true, false
	}

	body := g.body
	g.state = executing
	defer g.stop(g.body)
	v = orThrow(body.resume(how, sent))
	done = body.stopped == finished
	return v, done, !done && body.instruction().Flag == bytecode.YieldDelegate
}

// stop also runs when the body could not start for want of stack, or was interrupted.
func (g *generatorObject) stop(body *coroutine) {
	switch {
	case body.stopped == finished:
		g.state, g.body = completed, nil
	case body.instruction().Op == bytecode.StartGenerator:
		g.state = suspendedStart
	default:
		g.state = suspendedYield
	}
}

func (g *generatorObject) step(sent Value) (Value, bool) {
	v, done, whole := g.resume(bytecode.ResumeNext, nilSafe(sent))
	if whole {
		result := v.(*Object)
		if iteratorComplete(result) {
			return _undefined, false
		}
		v = iteratorValue(result)
	}
	return v, !done
}
