package executable

import "syscall"

func reserve(size int) ([]byte, error) {
	return syscall.Mmap(-1, 0, size, syscall.PROT_NONE, syscall.MAP_PRIVATE|syscall.MAP_ANON|syscall.MAP_NORESERVE)
}

// protect makes pages either writable or executable.
func protect(pages []byte, writable bool) error {
	if writable {
		return syscall.Mprotect(pages, syscall.PROT_READ|syscall.PROT_WRITE)
	}
	return syscall.Mprotect(pages, syscall.PROT_READ|syscall.PROT_EXEC)
}

// discard zeroes pages, gives their memory back, and makes any use of them fault.
func discard(pages []byte) error {
	if err := syscall.Mprotect(pages, syscall.PROT_NONE); err != nil {
		return err
	}
	return syscall.Madvise(pages, syscall.MADV_DONTNEED)
}
