package loop

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	firstChunk   = 8 << 10
	largestChunk = 256 << 10
)

// readAhead is how much of a body the operation that gets its head waits for: at most so many bytes,
// for so long without any, and for so long in all.
type readAhead struct {
	bytes        int
	stall, total time.Duration
}

var (
	// liveAhead takes what has come with the head, which saves an operation and frees the connection.
	liveAhead = readAhead{64 << 10, time.Millisecond, time.Millisecond}
	// journaledAhead makes an ordinary body part of one entry, which needs no connection after a resume.
	journaledAhead = readAhead{1 << 20, 250 * time.Millisecond, 2 * time.Second}
)

// An Inflow is a body that operations read, one at a time. An operation can stop waiting for it and
// lose nothing. It reads only when asked to, so it holds one chunk at most.
type Inflow struct {
	source io.Reader
	closer io.Closer

	mu      sync.Mutex
	spare   []byte
	size    int
	arrived chan inflowChunk
	reading bool
	err     error
}

type inflowChunk struct {
	data []byte
	err  error
}

// NewInflow returns an Inflow for Call.Keep. A read of source must end soon after closer is called.
func NewInflow(source io.Reader, closer io.Closer) *Inflow {
	return &Inflow{source: source, closer: closer, size: firstChunk, arrived: make(chan inflowChunk, 1)}
}

// Close implements io.Closer.
func (f *Inflow) Close() error { return f.closer.Close() }

// Next returns some bytes, which the caller then owns, and whether they are the last. It fails if none
// come for Limits.Stall.
func (f *Inflow) Next(c *Call) (chunk []byte, ended bool, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	chunk, arrived := f.await(c, c.Limits().Stall)
	switch {
	case len(chunk) > 0 || f.err == io.EOF:
		return chunk, f.err == io.EOF, nil
	case arrived:
		return nil, false, f.err
	case c.Err() != nil:
		return nil, false, context.Cause(c)
	}
	return nil, false, stalled("No more of the body has come", c.Limits().Stall)
}

// Ahead returns the start of the body, as far as it comes promptly. Next reports any failure.
func (f *Inflow) Ahead(c *Call) (start []byte, ended bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	limit := liveAhead
	if c.Journaled() {
		limit = journaledAhead
	}
	deadline := time.Now().Add(limit.total)
	for arrived := true; arrived && f.err == nil && len(start) <= limit.bytes; {
		var chunk []byte
		if chunk, arrived = f.await(c, min(limit.stall, time.Until(deadline))); start == nil {
			start = chunk
		} else {
			start = append(start, chunk...)
		}
	}
	return start, f.err == io.EOF
}

// await reports whether bytes or an error have arrived.
func (f *Inflow) await(ctx context.Context, patience time.Duration) ([]byte, bool) {
	if f.err != nil {
		return nil, true
	}
	if !f.reading {
		f.reading = true
		go f.read()
	}
	timer := time.NewTimer(patience)
	defer timer.Stop()
	select {
	case chunk := <-f.arrived:
		f.reading, f.err = false, chunk.err
		return chunk.data, true
	case <-timer.C:
	case <-ctx.Done():
	}
	return nil, false
}

// read has spare and size to itself until it has sent its chunk.
func (f *Inflow) read() {
	var chunk inflowChunk
	defer func() {
		if fault := recover(); fault != nil {
			chunk.err = fmt.Errorf("reading a body panicked: %v", fault)
		}
		f.arrived <- chunk
	}()
	if f.spare == nil {
		f.spare = make([]byte, f.size)
	}
	var n int
	for tries := 0; n == 0 && chunk.err == nil; tries++ {
		if n, chunk.err = f.source.Read(f.spare); n == 0 && tries == 100 {
			chunk.err = io.ErrNoProgress
		}
	}
	if n <= f.size/2 {
		chunk.data = bytes.Clone(f.spare[:n])
		return
	}
	if chunk.data, f.spare = f.spare[:n], nil; n == f.size {
		f.size = min(4*f.size, largestChunk)
	}
}

// Limits returns the host's limits, with the defaults filled in.
func (l *Loop) Limits() Limits { return l.limits }
