package streams

import (
	"slices"

	"github.com/dop251/goja"
)

type sinkState int

const (
	writable sinkState = iota
	erroring
)

var sinkStates = []string{writable: "writable", erroring: "erroring", "errored", "closed"}

// A sink is the half of a writable stream that queues chunks, and writes one at a time:
// https://streams.spec.whatwg.org/#ws-default-controller-abstract-ops.
type sink struct {
	half
	highWaterMark    float64
	chunks, requests queue
	// inFlight is the request of the write or the close that is under way.
	inFlight goja.Value
	// The sink writes to one of these two.
	write     algorithm
	transform *transform
	// pipe is told of room, in place of its writer's ready promise.
	pipe *pipe

	state                                     sinkState
	started, closing, backpressure, hasSizeOf bool
	// onWritten is written, bound once.
	onWritten func()
}

func (s *sink) setUp(call goja.FunctionCall) []any {
	s.highWaterMark, s.hasSizeOf, s.onWritten = goja.ToNumber(call.Argument(0)), call.Argument(1).ToBoolean(), s.written
	s.backpressure = s.highWaterMark <= 0
	return []any{&s.chunks.values, &s.requests.values, &s.inFlight, s.write.held()}
}

var sinkClass = baseClass[sink]("Sink",
	attribute("state",
		func(s *sink) goja.Value { return goja.StringValue(sinkStates[s.state]) },
		func(s *sink, v goja.Value) { s.state = sinkState(slices.Index(sinkStates, v.String())) }),
	attribute("inFlight",
		func(s *sink) goja.Value {
			if s.inFlight == nil {
				return goja.Undefined()
			}
			return s.inFlight
		},
		func(s *sink, v goja.Value) { s.inFlight = optional(v) }),
	flag("started", func(s *sink) *bool { return &s.started }),
	flag("closing", func(s *sink) *bool { return &s.closing }),
	attribute("backpressure", func(s *sink) goja.Value { return goja.BoolValue(s.backpressure) }, nil),
	attribute("room", func(s *sink) goja.Value { return goja.NumberValue(s.highWaterMark - s.chunks.total) }, nil),
	procedure("setWrite", func(s *sink, call goja.FunctionCall) { s.write = algorithmOf(call) }),
	procedure("dropWrite", func(s *sink, _ goja.FunctionCall) { s.write, s.transform = algorithm{}, nil }),
	procedure("enqueue", func(s *sink, call goja.FunctionCall) {
		s.enqueue(call.Argument(0), goja.ToNumber(call.Argument(1)), call.Argument(2))
	}),
	procedure("advance", func(s *sink, _ goja.FunctionCall) { s.advance() }),
	procedure("written", func(s *sink, _ goja.FunctionCall) { s.written() }),
	method("dropWrites", func(s *sink, _ goja.FunctionCall) goja.Value {
		s.chunks = queue{}
		return s.requests.takeAll(s.r)
	}),
)

func (s *sink) isOpen() bool { return s.state == writable && !s.closing }

// enqueue needs an open stream.
func (s *sink) enqueue(chunk goja.Value, size float64, request goja.Value) {
	s.requests.push(s.r, request, 0)
	s.chunks.push(s.r, chunk, size)
	s.updateBackpressure()
	s.advance()
}

func (s *sink) updateBackpressure() {
	if backpressure := s.chunks.total >= s.highWaterMark; backpressure != s.backpressure {
		if s.backpressure = backpressure; s.pipe == nil {
			s.tell("onBackpressure", goja.BoolValue(backpressure))
		}
	}
}

func (s *sink) advance() {
	switch {
	case !s.started || s.inFlight != nil:
	case s.state == erroring:
		s.tell("finishErroring")
	case s.chunks.length > 0:
		s.inFlight = s.requests.shift()
		s.writeFirst()
	case s.closing:
		s.tell("closeSink")
	}
}

func (s *sink) writeFirst() {
	switch {
	case s.transform != nil:
		s.transform.write()
	case s.write.exists():
		s.await(s.run(&s.write, s.chunks.peek()))
	default:
		s.soon(s.onWritten)
	}
}

func (s *sink) await(result goja.Value) { s.upon(result, s.onWritten, "awaitWrite") }

func (s *sink) written() {
	request := s.inFlight
	s.inFlight = nil
	if p := stateOf[pipe](request); p != nil {
		p.settled()
	} else {
		s.r.Invoke(request, "resolve")
	}
	if s.chunks.shift(); s.isOpen() {
		s.updateBackpressure()
	}
	if s.advance(); !s.backpressure && s.pipe != nil {
		s.pipe.onRoom()
	}
}
