package fetch

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/web/internal/latin1"
)

const (
	// smallBody is the longest request body that is read before the script is called.
	smallBody = 64 << 10
	// arrivalsPerOperation leaves each arrival two of the handles that an operation may keep.
	arrivalsPerOperation = 4
)

// A Handler is an http.Handler that calls a script's fetch function with a Request, and sends the
// Response that it returns. Any number of requests may be under way, all in the one runtime. The
// script needs no grant for this, and each request is an operation, so a journal has it.
//
// If the function throws, the client gets status 500 and the error goes to the runtime's console.
// Once Run has returned or the runtime has stopped, the client gets status 503.
type Handler struct {
	loop *loop.Loop
	// arrivals has each exchange when it begins, and again if its client leaves.
	arrivals chan *exchange
	// serving ends when no script will answer any more.
	serving context.Context
	stop    context.CancelFunc
}

// NewHandler returns a Handler for a module's exports, or any object, that has a fetch function or
// a default export with one. It may also be given the function itself. The runtime must have Package.
func NewHandler(vm *goja.Runtime, exports goja.Value) (*Handler, error) {
	h := &Handler{loop: loop.Of(vm), arrivals: make(chan *exchange)}
	if h.loop == nil {
		return nil, errors.New("fetch: the runtime is not from plover.New")
	}
	h.serving, h.stop = context.WithCancel(h.loop.Context())
	err := vm.Enter(func() {
		function, receiver := findFetch(vm, exports)
		accept := &goja.Namespace{Members: []goja.Member{builtin.Async("accept", loop.Query("fetch.accept", h.accept))}}
		serve := goja.Get(builtin.Require(vm, "web/fetch/serve.js").ToObject(vm), "serve")
		vm.Call(serve, goja.Undefined(), goja.Get(accept.Object(vm), "accept"), function, receiver)
	})
	if err != nil {
		h.stop()
		return nil, err
	}
	return h, nil
}

func findFetch(vm *goja.Runtime, exports goja.Value) (function, receiver goja.Value) {
	holder, _ := exports.(*goja.Object)
	for range 2 {
		if holder == nil {
			break
		}
		function = goja.Get(holder, "fetch")
		if _, ok := goja.AssertFunction(function); ok {
			return function, holder
		}
		if _, ok := goja.AssertFunction(holder); ok {
			return holder, goja.Undefined()
		}
		holder, _ = goja.Get(holder, "default").(*goja.Object)
	}
	panic(vm.NewTypeError("The script exports no fetch function"))
}

// Run runs the runtime's loop, and so answers requests, until ctx ends, the runtime stops or the script
// has an error that nothing handles. It returns the reason. A host that runs the loop itself need not call it.
func (h *Handler) Run(ctx context.Context) error {
	defer h.stop()
	return h.loop.Run(ctx)
}

// ServeHTTP implements http.Handler. It may be called from any goroutine.
func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	x := newExchange(h.serving, w, r)
	defer x.finish()
	if r.ContentLength > 0 && r.ContentLength <= smallBody && r.Header["Expect"] == nil {
		x.smallBody = make([]byte, r.ContentLength)
		if _, err := io.ReadFull(r.Body, x.smallBody); err != nil {
			http.Error(w, "The request's body is incomplete", http.StatusBadRequest)
			return
		}
		x.bodyEnded.Store(true)
	}
	select {
	case h.arrivals <- x:
	case <-r.Context().Done():
		return
	case <-x.open.Done():
	}
	if x.relay() {
		return
	}
	if r.Context().Err() != nil {
		select {
		case h.arrivals <- x:
		case <-x.open.Done():
		}
	}
	x.giveUp()
}

type arrival struct {
	Exchange loop.Handle `json:"exchange"`
	HasLeft  bool        `json:"hasLeft,omitempty"`
	Method   string      `json:"method,omitempty"`
	URL      string      `json:"url,omitempty"`
	Headers  [][2]string `json:"headers,omitempty"`
	HasBody  bool        `json:"hasBody,omitempty"`
	Chunk    []byte      `json:"chunk,omitempty"`
	Body     loop.Handle `json:"body,omitempty"`
}

// accept waits for one arrival, and takes those that wait behind it too.
func (h *Handler) accept(c *loop.Call, _ struct{}) (arrivals []arrival, err error) {
	take := func(x *exchange) {
		if a, ok := x.arrive(c); ok {
			arrivals = append(arrivals, a)
		}
	}
	select {
	case x := <-h.arrivals:
		take(x)
	case <-c.Done():
		return nil, context.Cause(c)
	}
	for range arrivalsPerOperation - 1 {
		select {
		case x := <-h.arrivals:
			take(x)
		default:
			return arrivals, nil
		}
	}
	return arrivals, nil
}

// arrive fails if the runtime has too much open, which ends the exchange.
func (x *exchange) arrive(c *loop.Call) (a arrival, ok bool) {
	if x.handle != 0 {
		return arrival{Exchange: x.handle, HasLeft: true}, true
	}
	var err error
	if x.handle, err = c.Keep(x); err != nil {
		return a, false
	}
	a = x.description
	a.Exchange, a.Chunk = x.handle, x.smallBody
	if a.HasBody && x.smallBody == nil {
		// The read that is under way when the script drops the body ends with the exchange.
		if a.Body, err = c.Keep(loop.NewInflow(requestBody{x}, io.NopCloser(nil))); err != nil {
			_ = c.Release(x.handle) // closing an exchange does not fail
			return a, false
		}
	}
	return a, true
}

func describe(r *http.Request) arrival {
	scheme, target := "http://", r.URL.RequestURI()
	if r.TLS != nil {
		scheme = "https://"
	}
	if !strings.HasPrefix(target, "/") {
		target = "/"
	}
	host := r.Host
	if host == "" {
		host = "localhost"
	}
	return arrival{
		Method:  r.Method,
		URL:     strings.ToValidUTF8(scheme+host+target, "\ufffd"),
		Headers: append(fromHeader(r.Header, r.TransferEncoding), [2]string{"host", latin1.Decode(host)}),
		HasBody: r.ContentLength != 0 && r.Body != nil && r.Method != http.MethodGet && r.Method != http.MethodHead,
	}
}
