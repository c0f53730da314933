//go:build unix

package fs

import (
	"runtime"
	"syscall"
)

var openFlags = map[string]int{
	"O_RDONLY": syscall.O_RDONLY, "O_WRONLY": syscall.O_WRONLY, "O_RDWR": syscall.O_RDWR, "O_CREAT": syscall.O_CREAT, "O_EXCL": syscall.O_EXCL,
	"O_TRUNC": syscall.O_TRUNC, "O_APPEND": syscall.O_APPEND, "O_SYNC": syscall.O_SYNC, "O_DSYNC": syscall.O_DSYNC, "O_NOCTTY": syscall.O_NOCTTY,
	"O_DIRECTORY": syscall.O_DIRECTORY, "O_NOFOLLOW": syscall.O_NOFOLLOW, "O_NONBLOCK": syscall.O_NONBLOCK,
}

// Package syscall has this one only on Linux.
func init() {
	if runtime.GOOS == "linux" {
		openFlags["O_NOATIME"] = 0o1000000
	}
}
