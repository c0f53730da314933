package streams

import "github.com/dop251/goja"

// A source is the half of a readable stream's controller that pulls chunks, and hands them to reads:
// https://streams.spec.whatwg.org/#rs-default-controller-abstract-ops. A byte controller queues its own chunks.
type source struct {
	half
	highWaterMark    float64
	sizeOf           goja.Value
	chunks, requests queue
	// The source pulls from one of these two.
	pull      algorithm
	transform *transform

	started, closeRequested, ended bool
	pulling, pullAgain             bool
	// onPulled is pulled, bound once.
	onPulled func()
}

func (s *source) setUp(call goja.FunctionCall) []any {
	s.highWaterMark, s.sizeOf, s.onPulled = goja.ToNumber(call.Argument(0)), optional(call.Argument(1)), s.pulled
	return []any{&s.sizeOf, &s.chunks.values, &s.requests.values, s.pull.held()}
}

var sourceClass = baseClass[source]("Source",
	flag("started", func(s *source) *bool { return &s.started }),
	flag("closeRequested", func(s *source) *bool { return &s.closeRequested }),
	attribute("canCloseOrEnqueue", func(s *source) goja.Value { return goja.BoolValue(s.isOpen()) }, nil),
	attribute("queuedSize",
		func(s *source) goja.Value { return goja.NumberValue(s.chunks.total) },
		func(s *source, v goja.Value) { s.chunks.total = goja.ToNumber(v) }),
	attribute("hasChunks", func(s *source) goja.Value { return goja.BoolValue(s.chunks.length > 0) }, nil),
	attribute("hasRequests", func(s *source) goja.Value { return goja.BoolValue(s.requests.length > 0) }, nil),
	procedure("setPull", func(s *source, call goja.FunctionCall) { s.pull = algorithmOf(call) }),
	procedure("stop", func(s *source, _ goja.FunctionCall) { s.ended, s.pull, s.transform = true, algorithm{}, nil }),
	procedure("resetQueue", func(s *source, _ goja.FunctionCall) { s.chunks = queue{} }),
	procedure("pullIfNeeded", func(s *source, _ goja.FunctionCall) { s.pullIfNeeded() }),
	procedure("pulled", func(s *source, _ goja.FunctionCall) { s.pulled() }),
	procedure("pullSteps", func(s *source, call goja.FunctionCall) { s.read(call.Argument(0)) }),
	procedure("addRequest", func(s *source, call goja.FunctionCall) { s.requests.push(s.r, call.Argument(0), 0) }),
	method("takeRequest", func(s *source, _ goja.FunctionCall) goja.Value { return s.requests.shift() }),
	method("takeRequests", func(s *source, _ goja.FunctionCall) goja.Value { return s.requests.takeAll(s.r) }),
	method("enqueue", func(s *source, call goja.FunctionCall) goja.Value {
		if !s.isOpen() {
			return goja.BoolValue(false)
		}
		if thrown := s.enqueue(call.Argument(0)); thrown != nil {
			panic(thrown)
		}
		return goja.BoolValue(true)
	}),
)

func (s *source) isOpen() bool { return !s.closeRequested && !s.ended }

func (s *source) shouldPull() bool {
	return s.started && s.isOpen() && (s.requests.length > 0 || s.highWaterMark > s.chunks.total)
}

func (s *source) pullIfNeeded() {
	switch {
	case !s.shouldPull():
	case s.pulling:
		s.pullAgain = true
	case s.transform != nil:
		s.pulling = true
		s.transform.pull()
	case s.pull.exists():
		s.pulling = true
		s.upon(s.run(&s.pull, nil), s.onPulled, "awaitPull")
	}
}

func (s *source) pulled() {
	if s.pulling = false; s.pullAgain {
		s.pullAgain = false
		s.pullIfNeeded()
	}
}

// enqueue needs an open stream. It returns what the size algorithm threw, which has errored the stream.
func (s *source) enqueue(chunk goja.Value) *goja.Exception {
	switch {
	case s.requests.length > 0:
		s.fulfil(s.requests.shift(), chunk)
	case s.sizeOf == nil:
		s.chunks.push(s.r, chunk, 1)
	default:
		var size float64
		if thrown := s.r.Try(func() { size = goja.ToNumber(s.r.Call(s.sizeOf, goja.Undefined(), chunk)) }); thrown != nil {
			s.tell("error", thrown.Value())
			return thrown
		}
		s.chunks.push(s.r, chunk, size)
	}
	s.pullIfNeeded()
	return nil
}

func (s *source) read(request goja.Value) {
	if s.chunks.length == 0 {
		s.requests.push(s.r, request, 0)
		s.pullIfNeeded()
		return
	}
	chunk := s.chunks.shift()
	if s.closeRequested && s.chunks.length == 0 {
		s.tell("closeStream")
	} else {
		s.pullIfNeeded()
	}
	s.fulfil(request, chunk)
}

func (s *source) fulfil(request, chunk goja.Value) {
	if p := stateOf[pipe](request); p != nil {
		p.onChunk(chunk)
	} else {
		s.r.Invoke(request, "onChunk", chunk)
	}
}
