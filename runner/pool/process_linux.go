package pool

import (
	"fmt"
	"os"
	"strings"
	"syscall"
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
