package streams

import "github.com/dop251/goja"

// A transform is the half of a transform stream that takes chunks from its sink to its source:
// https://streams.spec.whatwg.org/#ts-all-abstract-ops.
type transform struct {
	half
	sink   *sink
	source *source
	// Without an algorithm, chunks pass as they are.
	algorithm algorithm
	// stopped is set once the transformer may no longer be called.
	stopped bool

	backpressure bool
	// onChange waits for the backpressure to change. It is a pull, a write, or a call of waiter.
	onChange func()
	waiter   goja.Value
	// onWanted is resumeWrite, bound once.
	onWanted func()
}

func (t *transform) setUp(goja.FunctionCall) []any {
	t.backpressure, t.onWanted = true, t.resumeWrite
	return []any{&t.waiter, t.algorithm.held()}
}

var transformClass = baseClass[transform]("Transformation",
	attribute("backpressure", func(t *transform) goja.Value { return goja.BoolValue(t.backpressure) }, nil),
	procedure("connect", func(t *transform, call goja.FunctionCall) {
		t.sink, t.source = stateOf[sink](call.Argument(0)), stateOf[source](call.Argument(1))
		t.sink.transform, t.source.transform = t, t
	}),
	procedure("setTransform", func(t *transform, call goja.FunctionCall) { t.algorithm = algorithmOf(call) }),
	procedure("dropTransform", func(t *transform, _ goja.FunctionCall) { t.stopped, t.algorithm = true, algorithm{} }),
	procedure("enqueue", func(t *transform, call goja.FunctionCall) { t.enqueue(call.Argument(0)) }),
	procedure("unblock", func(t *transform, _ goja.FunctionCall) { t.setBackpressure(false) }),
	procedure("onChange", func(t *transform, call goja.FunctionCall) {
		waiter := call.Argument(0)
		t.waiter, t.onChange = waiter, func() { t.r.Call(waiter, goja.Undefined()) }
	}),
)

func (t *transform) setBackpressure(backpressure bool) {
	if t.onChange != nil {
		t.soon(t.onChange)
	}
	t.backpressure, t.onChange, t.waiter = backpressure, nil, nil
}

func (t *transform) pull() {
	t.setBackpressure(false)
	t.onChange = t.source.onPulled
}

func (t *transform) write() {
	if t.backpressure {
		t.onChange = t.onWanted
	} else {
		t.sink.await(t.transformFirst())
	}
}

func (t *transform) resumeWrite() {
	if t.sink.state == erroring {
		t.sink.await(t.helper("rejectedWith", goja.Get(t.sink.object, "storedError")))
	} else {
		t.sink.await(t.transformFirst())
	}
}

// transformFirst returns a promise, or undefined if the chunk is done with.
func (t *transform) transformFirst() goja.Value {
	chunk, result := t.sink.chunks.peek(), goja.Undefined()
	switch {
	case t.stopped:
		return t.tell("refuseWrite")
	case t.algorithm.exists():
		result = t.run(&t.algorithm, chunk)
	default:
		if thrown := t.r.Try(func() { t.enqueue(chunk) }); thrown != nil {
			result = t.helper("rejectedWith", thrown.Value())
		}
	}
	if goja.IsUndefined(result) {
		return result
	}
	return t.tell("awaitTransform", result)
}

func (t *transform) enqueue(chunk goja.Value) {
	if !t.source.isOpen() {
		panic(t.helper("invalidState", goja.StringValue("Unable to enqueue")))
	}
	if thrown := t.source.enqueue(chunk); thrown != nil {
		panic(t.tell("enqueueFailed", thrown.Value()))
	}
	if !t.backpressure && !t.source.shouldPull() {
		t.setBackpressure(true)
	}
}
