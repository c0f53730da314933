package loop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	// connectTime bounds a dial, and then a TLS handshake.
	connectTime = 30 * time.Second
	// idleTime is how long a connection is kept for another request.
	idleTime        = 30 * time.Second
	idleConnections = 64
	maxHeadBytes    = 256 << 10
	// smallUpload is the most that is expected to be sent within one Limits.Stall.
	smallUpload = 1 << 20
)

// RoundTrip makes one HTTP request, if its host is granted, and follows no redirect. The request's
// own context is ignored: it lasts as long as the operation, and after that until the response's
// body is closed. It fails if the server makes no progress for Limits.Stall.
func (c *Call) RoundTrip(request *http.Request) (*http.Response, error) {
	port, err := strconv.Atoi(cmp.Or(request.URL.Port(), map[string]string{"http": "80", "https": "443"}[request.URL.Scheme]))
	if err != nil {
		return nil, syscall.EPROTONOSUPPORT
	}
	if err := c.PermitHost(request.URL.Hostname(), port); err != nil {
		return nil, err
	}

	// The request has the operation's Key but not the operation, whose callback would keep a dropped body alive.
	ctx, cancel := context.WithCancelCause(&Call{Context: context.WithoutCancel(c.Lifetime()), loop: c.loop, id: c.id})
	defer context.AfterFunc(c, func() { cancel(context.Cause(c)) })()
	stall := c.Limits().Stall
	watchdog := &watchdog{patience: stall, timer: time.AfterFunc(stall, func() { cancel(stalled("The server has not answered", stall)) })}
	defer watchdog.dismiss()
	request = request.WithContext(ctx)
	if request.Body != nil && (request.ContentLength < 0 || request.ContentLength > smallUpload) {
		request.Body = &watchedUpload{request.Body, watchdog}
	}

	response, err := c.loop.roundTripper().RoundTrip(request)
	if err == nil && response == nil {
		err = errors.New("the host's Transport gave no response")
	}
	if err != nil {
		err = cmp.Or(context.Cause(ctx), err)
		cancel(nil)
		return nil, err
	}
	if response.Body == nil {
		response.Body = http.NoBody
	}
	response.Body = &responseBody{response.Body, cancel}
	return response, nil
}

func stalled(what string, stall time.Duration) *Error {
	return &Error{Code: "ETIMEDOUT", Errno: -int(syscall.ETIMEDOUT), Message: fmt.Sprintf("%s for %v, which is Limits.Stall", what, stall)}
}

type responseBody struct {
	io.ReadCloser
	cancel context.CancelCauseFunc
}

func (b *responseBody) Close() error {
	b.cancel(nil)
	return b.ReadCloser.Close()
}

// A watchdog measures the time that a request waits for the server, and not for its own body.
type watchdog struct {
	mu       sync.Mutex
	patience time.Duration
	timer    *time.Timer // nil once dismissed
}

func (w *watchdog) set(running bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case w.timer == nil:
	case running:
		w.timer.Reset(w.patience)
	default:
		w.timer.Stop()
	}
}

func (w *watchdog) dismiss() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.timer.Stop()
	w.timer = nil
}

type watchedUpload struct {
	io.ReadCloser
	watchdog *watchdog
}

func (u *watchedUpload) Read(p []byte) (int, error) {
	u.watchdog.set(false)
	defer u.watchdog.set(true)
	return u.ReadCloser.Read(p)
}

// roundTripper returns the host's, or else one of the runtime's own, so that tenants share no connection.
func (l *Loop) roundTripper() http.RoundTripper {
	if l.config.Transport != nil {
		return l.config.Transport
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.transport == nil {
		l.transport = &http.Transport{
			DialContext:            (&httpDialer{loop: l}).dial,
			TLSClientConfig:        l.config.TLS.Clone(),
			TLSHandshakeTimeout:    connectTime,
			ForceAttemptHTTP2:      true,
			DisableCompression:     true,
			IdleConnTimeout:        idleTime,
			MaxIdleConns:           idleConnections,
			MaxIdleConnsPerHost:    idleConnections,
			MaxResponseHeaderBytes: maxHeadBytes,
		}
		context.AfterFunc(l.context, l.transport.CloseIdleConnections)
	}
	return l.transport
}

// httpDialer bounds a transport's connections, and closes them when the runtime stops. They are not
// Handles: the transport opens them when it likes, even for a request that has been given up.
type httpDialer struct {
	loop *Loop
	open atomic.Int64
}

func (d *httpDialer) dial(_ context.Context, network, address string) (net.Conn, error) {
	l := d.loop
	if d.open.Add(1) > int64(l.limits.Handles) {
		d.open.Add(-1)
		return nil, &Error{Code: "EMFILE", Errno: -int(syscall.EMFILE), Message: fmt.Sprintf("fetch already has %d connections", l.limits.Handles)}
	}
	ctx, cancel := context.WithTimeout(l.context, connectTime)
	defer cancel()
	conn, err := (&Call{Context: ctx, loop: l}).Dial(network, address)
	if err != nil {
		d.open.Add(-1)
		return nil, err
	}
	closeOnce := sync.OnceValue(func() error {
		d.open.Add(-1)
		return conn.Close()
	})
	return &httpConn{conn, closeOnce, context.AfterFunc(l.context, func() { _ = closeOnce() })}, nil
}

type httpConn struct {
	net.Conn
	close  func() error
	forget func() bool
}

func (c *httpConn) Close() error {
	c.forget()
	return c.close()
}
