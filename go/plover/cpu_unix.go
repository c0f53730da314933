//go:build unix

package plover

import (
	"time"

	"golang.org/x/sys/unix"
)

// threadTimeStep is how far threadTime may lag.
const threadTimeStep = 0

// threadTime returns the processor time that the calling thread has used.
func threadTime() time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t) // it fails only for a clock that does not exist
	return time.Duration(t.Nano())
}
