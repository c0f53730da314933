//go:build unix && !linux

package pool

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

func childAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true}
}

// residentPeak returns the memory that a process holds now, or 0 if it has gone.
func residentPeak(pid int) uint64 {
	field, _ := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(pid)).Output()
	var kibibytes uint64
	_, _ = fmt.Sscan(string(field), &kibibytes)
	return kibibytes << 10
}

// cpuTime returns the time for which a process's threads have run, or 0 if it has gone.
func cpuTime(pid int) time.Duration {
	field, _ := exec.Command("ps", "-o", "time=", "-p", strconv.Itoa(pid)).Output()
	var seconds float64
	for part := range strings.SplitSeq(strings.TrimSpace(string(field)), ":") {
		number, _ := strconv.ParseFloat(part, 64)
		seconds = 60*seconds + number
	}
	return time.Duration(seconds * float64(time.Second))
}

// queuedTime is unknown here, so waiting for a CPU counts as sleep.
func queuedTime(int) time.Duration { return 0 }
