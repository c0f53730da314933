package fetch

import (
	"context"
	"io"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/plover-js/plover/go/loop"
)

// longAgo is a deadline that ends a read or a write at once.
var longAgo = time.Unix(1, 0)

// An exchange is one request to a Handler. Only ServeHTTP's goroutine writes the response, as the
// writer is not to be used once that has returned.
type exchange struct {
	w           http.ResponseWriter
	r           *http.Request
	description arrival
	smallBody   []byte
	bodyEnded   atomic.Bool
	handle      loop.Handle // belongs to the accepting operation

	// open ends when the script has dropped the exchange or ServeHTTP has returned.
	open     context.Context
	close    context.CancelFunc
	parts    chan respondIn
	results  chan error
	begun    bool // the head has been written
	answered bool // with an error of our own

	mu       sync.Mutex
	finished bool // ServeHTTP is done with w
}

type respondIn struct {
	Exchange loop.Handle `json:"exchange"`
	Status   int         `json:"status,omitempty"`
	Headers  [][2]string `json:"headers,omitempty"`
	Chunk    []byte      `json:"chunk,omitempty"`
	Ends     bool        `json:"ends,omitempty"`
}

func newExchange(serving context.Context, w http.ResponseWriter, r *http.Request) *exchange {
	x := &exchange{w: w, r: r, description: describe(r), parts: make(chan respondIn), results: make(chan error, 1)}
	x.open, x.close = context.WithCancel(serving)
	x.bodyEnded.Store(r.ContentLength == 0)
	return x
}

// Close implements io.Closer.
func (x *exchange) Close() error {
	x.close()
	return nil
}

// interrupt ends a write to a client that does not read.
func (x *exchange) interrupt() {
	x.mu.Lock()
	defer x.mu.Unlock()
	if !x.finished {
		_ = http.NewResponseController(x.w).SetWriteDeadline(longAgo) // a writer without deadlines is the host's to bound
	}
}

func (x *exchange) finish() {
	x.mu.Lock()
	x.finished = true
	x.mu.Unlock()
	x.close()
}

type requestBody struct{ x *exchange }

func (b requestBody) Read(p []byte) (int, error) {
	if b.x.open.Err() != nil {
		return 0, http.ErrBodyReadAfterClose
	}
	n, err := b.x.r.Body.Read(p)
	if err == io.EOF {
		b.x.bodyEnded.Store(true)
	}
	return n, err
}

// respond hands a part of the response to ServeHTTP, and waits until that has written it.
func respond(c *loop.Call, in respondIn) (struct{}, error) {
	x, err := loop.Resource[*exchange](c, in.Exchange)
	if err != nil {
		return struct{}{}, err
	}
	select {
	case x.parts <- in:
	case <-x.open.Done():
		return struct{}{}, &loop.Error{Code: "EPIPE", Message: "the request is over"}
	case <-c.Done():
		return struct{}{}, context.Cause(c)
	}
	ctx, cancel := context.WithTimeout(c, c.Limits().Stall)
	defer cancel()
	select {
	case err = <-x.results:
	case <-ctx.Done():
		err = ctx.Err()
		x.interrupt()
	}
	return struct{}{}, err
}

// relay writes what the script gives, and reports whether that was a whole response.
func (x *exchange) relay() bool {
	for {
		select {
		case part := <-x.parts:
			err := x.write(part)
			x.results <- err
			if err != nil || part.Ends {
				return err == nil
			}
		case <-x.r.Context().Done():
			return false
		case <-x.open.Done():
			return false
		}
	}
}

func (x *exchange) write(part respondIn) error {
	if !x.begun {
		if err := x.writeHead(part); err != nil {
			x.fail(http.StatusInternalServerError)
			return err
		}
	}
	// A small whole response goes to a buffer, and cannot block.
	if !part.Ends || len(part.Chunk) > 1<<10 {
		defer context.AfterFunc(x.open, x.interrupt)()
	}
	if len(part.Chunk) > 0 {
		if _, err := x.w.Write(part.Chunk); err != nil {
			return err
		}
	}
	if !part.Ends {
		_ = http.NewResponseController(x.w).Flush() // not every writer can, and the next write reports a failure
	}
	return nil
}

func (x *exchange) writeHead(part respondIn) error {
	fields, err := toHeader(part.Headers)
	if err != nil {
		return err
	}
	header := x.w.Header()
	for name, values := range fields {
		if name == "Set-Cookie" {
			values = append(header[name], values...)
		}
		header[name] = values
	}
	if header["Content-Type"] == nil {
		header["Content-Type"] = nil // no sniffing, which could make HTML of text
	}
	if part.Ends && (len(part.Chunk) > 0 || x.r.Method != http.MethodHead && part.Status != http.StatusNotModified) {
		header.Set("Content-Length", strconv.Itoa(len(part.Chunk)))
	}
	x.beginResponse()
	x.w.WriteHeader(part.Status)
	return nil
}

// beginResponse lets the script go on reading the request's body. In HTTP/1, the connection then cannot be trusted with another request.
func (x *exchange) beginResponse() {
	x.begun = true
	if !x.bodyEnded.Load() && x.r.ProtoMajor == 1 {
		x.w.Header().Set("Connection", "close")
		_ = http.NewResponseController(x.w).EnableFullDuplex() // without it, reads of the body fail
	}
}

func (x *exchange) fail(status int) {
	x.beginResponse()
	x.answered = true
	http.Error(x.w, http.StatusText(status), status)
}

// giveUp ends an exchange that has no whole response, so that the client cannot take a part for the whole.
func (x *exchange) giveUp() {
	switch {
	case !x.begun:
		x.fail(http.StatusServiceUnavailable)
	case !x.answered && x.r.Context().Value(http.ServerContextKey) != nil:
		panic(http.ErrAbortHandler)
	}
}
