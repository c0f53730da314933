package pool

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func childAttributes() *syscall.SysProcAttr {
	// Pdeathsig covers a runner that is killed outright.
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// residentPeak returns the most memory that a process has held, or 0 if it has gone.
func residentPeak(pid int) uint64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, field, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes uint64
	_, _ = fmt.Sscan(field, &kibibytes)
	return kibibytes << 10
}

// cpuTime returns the time for which a process's threads have run, or 0 if it has gone.
func cpuTime(pid int) time.Duration {
	const scheduled = 2 // the clock that clock_getcpuclockid(3) picks
	var now unix.Timespec
	_ = unix.ClockGettime(int32(^pid<<3|scheduled), &now)
	return time.Duration(now.Nano())
}

// queuedTime returns the time for which a process's threads have waited for a CPU.
func queuedTime(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		fields, _ := os.ReadFile(thread)
		var running, queued time.Duration
		_, _ = fmt.Sscan(string(fields), &running, &queued)
		total += queued
	}
	return total
}
