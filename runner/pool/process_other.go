//go:build !linux

package pool

import (
	"fmt"
	"os/exec"
	"strconv"
	"syscall"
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
