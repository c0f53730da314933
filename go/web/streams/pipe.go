package streams

import "github.com/dop251/goja"

// A pipe is the half of https://streams.spec.whatwg.org/#readable-stream-pipe-to that moves chunks.
// It is its own read request and write request, so that a chunk costs no promise.
type pipe struct {
	half
	source *source
	sink   *sink
	// chunk has been read, and is not written yet.
	chunk goja.Value
	// unsettled counts the chunks that have been read and whose writes have not settled.
	unsettled int

	readsBytes, shuttingDown, awaitsRoom bool
	// reading is set while flow is within a read, and so will write the chunk itself.
	reading bool
	// onResume is resume, bound once.
	onResume func()
}

func (p *pipe) setUp(call goja.FunctionCall) []any {
	p.source, p.sink, p.onResume = stateOf[source](call.Argument(0)), stateOf[sink](call.Argument(1)), p.resume
	p.readsBytes = call.Argument(2).ToBoolean()
	return []any{&p.chunk}
}

var pipeClass = baseClass[pipe]("Flow",
	flag("shuttingDown", func(p *pipe) *bool { return &p.shuttingDown }),
	attribute("isSettled", func(p *pipe) goja.Value { return goja.BoolValue(p.unsettled == 0) }, nil),
	procedure("start", func(p *pipe, _ goja.FunctionCall) {
		p.sink.pipe = p
		p.soon(p.flow)
	}),
	procedure("detach", func(p *pipe, _ goja.FunctionCall) { p.sink.pipe = nil }),
	procedure("onChunk", func(p *pipe, call goja.FunctionCall) { p.onChunk(call.Argument(0)) }),
	procedure("resolve", func(p *pipe, _ goja.FunctionCall) { p.settled() }),
	procedure("reject", func(p *pipe, _ goja.FunctionCall) { p.settled() }),
)

func (p *pipe) flow() {
	for !p.shuttingDown && p.sink.state == writable {
		if p.awaitsRoom = p.sink.backpressure; p.awaitsRoom || p.source.ended {
			return
		}
		if p.reading = true; p.readsBytes {
			p.source.tell("pullSteps", p.object)
		} else {
			p.source.read(p.object)
		}
		if p.reading = false; p.chunk == nil {
			return
		}
		p.write()
	}
}

func (p *pipe) onRoom() {
	if p.awaitsRoom {
		p.flow()
	}
}

func (p *pipe) onChunk(chunk goja.Value) {
	p.unsettled++
	if p.chunk = chunk; !p.reading { // a script's enqueue() must not reach the sink before it returns
		p.soon(p.onResume)
	}
}

func (p *pipe) resume() {
	p.write()
	p.flow()
}

func (p *pipe) write() {
	chunk := p.chunk
	if p.chunk = nil; p.sink.pipe == p && p.sink.isOpen() && !p.sink.hasSizeOf {
		p.sink.enqueue(chunk, 1, p.object)
	} else {
		p.tell("write", chunk)
	}
}

func (p *pipe) settled() {
	if p.unsettled--; p.unsettled == 0 && p.shuttingDown {
		p.tell("onSettled")
	}
}
