package pool

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

// replies reads the lines that a worker writes. Go's poller does not know the pipe, or it would wake the runner for each.
type replies struct {
	fd     int
	unread []byte
	ended  bool
}

// newReplies also returns the end to write to. It is not StdoutPipe, which Wait would close with a last reply still unread.
func newReplies() (*replies, *os.File, error) {
	from, to, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	fd, err := unix.FcntlInt(from.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if _ = from.Close(); err != nil {
		_ = to.Close()
		return nil, nil, err
	}
	return &replies{fd: fd}, to, nil
}

// hasLine passes over empty ones.
func (r *replies) hasLine() bool {
	r.unread = bytes.TrimLeft(r.unread, " \t\r\n")
	return bytes.IndexByte(r.unread, '\n') >= 0
}

// await reports whether a line, or the end, has come within the time.
func (r *replies) await(limit time.Duration) bool {
	for end := time.Now().Add(limit); !r.ended && !r.hasLine(); limit = max(time.Until(end), 0) {
		ready, _ := unix.Poll([]unix.PollFd{{Fd: int32(r.fd), Events: unix.POLLIN}}, int(limit.Milliseconds()))
		if ready <= 0 {
			return false
		}
		r.unread = slices.Grow(r.unread, 1<<12)
		n, err := unix.Read(r.fd, r.unread[len(r.unread):cap(r.unread)])
		r.unread, r.ended = r.unread[:len(r.unread)+max(n, 0)], n <= 0 && !errors.Is(err, unix.EINTR)
		if limit == 0 {
			break
		}
	}
	return r.ended || r.hasLine()
}

// take returns a line that has come.
func (r *replies) take() (line []byte, found bool) {
	if r.hasLine() {
		line, r.unread, found = bytes.Cut(r.unread, []byte("\n"))
	}
	return line, found
}

func (r *replies) close() { _ = unix.Close(r.fd) }
