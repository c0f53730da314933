//go:build unix

package loop

import (
	"runtime"

	"golang.org/x/sys/unix"
)

func uname() System {
	var names unix.Utsname
	_ = unix.Uname(&names) // it fails only for a bad pointer
	text := unix.ByteSliceToString
	return System{Type: text(names.Sysname[:]), Release: text(names.Release[:]), Version: text(names.Version[:]), Machine: text(names.Machine[:])}
}

func readResourceUsage() ResourceUsage {
	var u unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_SELF, &u) // it fails only for a bad pointer
	if runtime.GOOS == "darwin" {
		u.Maxrss >>= 10 // it counts bytes
	}
	return ResourceUsage{
		UserCPUTime: u.Utime.Nano() / 1000, SystemCPUTime: u.Stime.Nano() / 1000, MaxRSS: wide(u.Maxrss),
		MinorPageFault: wide(u.Minflt), MajorPageFault: wide(u.Majflt), FSRead: wide(u.Inblock), FSWrite: wide(u.Oublock),
		VoluntaryContextSwitches: wide(u.Nvcsw), InvoluntaryContextSwitches: wide(u.Nivcsw),
	}
}

func wide[T int32 | int64](n T) int64 { return int64(n) }

// SignalNumbers returns the system's signals by name.
func SignalNumbers() map[string]int {
	numbers := map[string]int{}
	for signal := range unix.Signal(32) {
		if name := unix.SignalName(signal); name != "" {
			numbers[name] = int(signal)
		}
	}
	return numbers
}
