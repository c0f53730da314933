//go:build !unix

package loop

import "syscall"

// Go makes up these numbers where the system has others.
var errnoNames = map[syscall.Errno]string{
	syscall.EACCES: "EACCES", syscall.EBADF: "EBADF", syscall.ECANCELED: "ECANCELED", syscall.ECONNRESET: "ECONNRESET",
	syscall.EEXIST: "EEXIST", syscall.EINVAL: "EINVAL", syscall.EISDIR: "EISDIR", syscall.ELOOP: "ELOOP", syscall.ENOENT: "ENOENT",
	syscall.ENOTSUP: "ENOTSUP", syscall.EROFS: "EROFS", syscall.ETIMEDOUT: "ETIMEDOUT",
}

func errnoName(errno syscall.Errno) string { return errnoNames[errno] }
