package pool

import (
	"cmp"
	"fmt"
	"time"
)

// stopwatch holds one job to the limits on time. Waiting for a CPU counts against neither.
type stopwatch struct {
	pid    int
	limits Limits
	// spent is the process's CPU time when the job began.
	spent time.Duration
	// since is the first look, which most jobs end before, and awake the process's time awake until then.
	since time.Time
	awake time.Duration
}

// overTime returns a fault if the job has run or slept for too long.
func (s *stopwatch) overTime() string {
	used := cpuTime(s.pid)
	if used-s.spent > s.limits.Timeout {
		return fmt.Sprintf("timeout after %d ms of CPU time", s.limits.Timeout.Milliseconds())
	}
	if s.since.IsZero() {
		s.since, s.awake = time.Now(), used+queuedTime(s.pid)
	}
	limit, passed := cmp.Or(s.limits.Sleep, s.limits.Timeout), time.Since(s.since)
	if passed > limit && passed-(used+queuedTime(s.pid)-s.awake) > limit {
		return fmt.Sprintf("timeout after %d ms asleep", limit.Milliseconds())
	}
	return ""
}
