//go:build !unix

package loop

import "runtime"

func uname() System {
	return System{Type: "Windows_NT", Release: "0.0.0", Version: "unknown", Machine: runtime.GOARCH}
}

func readResourceUsage() ResourceUsage { return ResourceUsage{} }

// SignalNumbers returns the system's signals by name.
func SignalNumbers() map[string]int {
	return map[string]int{"SIGHUP": 1, "SIGINT": 2, "SIGILL": 4, "SIGFPE": 8, "SIGKILL": 9, "SIGSEGV": 11, "SIGTERM": 15, "SIGABRT": 22}
}
