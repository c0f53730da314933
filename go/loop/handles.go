package loop

import (
	"context"
	"errors"
	"fmt"
	"io"
	"syscall"
)

// A Handle stands for an open file, socket or the like. It is never zero.
//
// It is made from the number of the operation that opened it, so a resumed run gives no handle twice.
type Handle int64

const handlesPerCall = 8

// Keep returns a handle for a resource, which is closed by Release or when the runtime stops.
// If it fails, it has closed the resource.
func (c *Call) Keep(resource io.Closer) (Handle, error) {
	handle, err := c.keep(resource)
	if err != nil {
		_ = resource.Close() // the refusal is the news
	}
	return handle, err
}

func (c *Call) keep(resource io.Closer) (Handle, error) {
	l := c.loop
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.closed:
		return 0, context.Cause(l.context)
	case len(l.resources) >= l.limits.Handles:
		return 0, &Error{Code: "EMFILE", Errno: -int(syscall.EMFILE), Message: fmt.Sprintf("%d files, sockets and bodies are already open", l.limits.Handles)}
	case c.kept == handlesPerCall:
		return 0, errors.New("one operation cannot open so many resources")
	case l.resources == nil:
		l.resources = map[Handle]io.Closer{}
		context.AfterFunc(l.context, l.Close)
	}
	handle := Handle(c.id)*handlesPerCall + c.kept
	c.kept++
	l.resources[handle] = resource
	return handle, nil
}

// Resource returns what a handle stands for.
func Resource[T any](c *Call, handle Handle) (T, error) {
	l := c.loop
	l.mu.Lock()
	resource, ok := l.resources[handle].(T)
	l.mu.Unlock()
	switch {
	case ok:
		return resource, nil
	case handle > 0 && uint64(handle/handlesPerCall) <= l.resumedAt:
		return resource, &Error{Code: "ECONNRESET", Errno: -int(syscall.ECONNRESET), Message: "what was open was lost when the run was cut short"}
	}
	return resource, syscall.EBADF
}

// Release closes a resource, unless that has been done.
func (c *Call) Release(handle Handle) error { return c.loop.Release(handle) }

// Release is Call.Release outside an operation. Scripts must not learn the error, which no journal has.
func (l *Loop) Release(handle Handle) error {
	l.mu.Lock()
	resource := l.resources[handle]
	delete(l.resources, handle)
	l.mu.Unlock()
	if resource == nil {
		return nil
	}
	return resource.Close()
}

func (c *Call) releaseKept() {
	for i := range c.kept {
		_ = c.Release(Handle(c.id)*handlesPerCall + i) // nobody is left to tell
	}
}

// Close closes every resource. It happens by itself soon after the runtime stops, and may be called
// from any goroutine once that is so.
func (l *Loop) Close() {
	l.closing.Do(func() {
		l.mu.Lock()
		resources := l.resources
		l.resources, l.closed = nil, true
		l.mu.Unlock()
		for _, resource := range resources {
			_ = resource.Close() // nobody is left to tell
		}
	})
}
