//go:build linux || darwin

package loop

import (
	"io/fs"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const noFollow = syscall.O_NOFOLLOW

func access(path string, mode uint32) error { return unix.Access(path, mode) }

func chtimes(path string, accessed, modified time.Time, follow bool) error {
	flags := unix.AT_SYMLINK_NOFOLLOW
	if follow {
		flags = 0
	}
	a, errA := unix.TimeToTimespec(accessed)
	m, errM := unix.TimeToTimespec(modified)
	if errA != nil || errM != nil {
		return syscall.EINVAL
	}
	return unix.UtimesNanoAt(unix.AT_FDCWD, path, []unix.Timespec{a, m}, flags)
}

// Chtimes sets the times of an open file.
func (f *File) Chtimes(accessed, modified time.Time) error {
	file, ok := f.File.(interface{ Fd() uintptr })
	if !ok {
		return syscall.EROFS
	}
	microseconds := func(t time.Time) unix.Timeval {
		value := unix.NsecToTimeval(int64(t.Nanosecond()))
		value.Sec = t.Unix()
		return value
	}
	return unix.Futimes(int(file.Fd()), []unix.Timeval{microseconds(accessed), microseconds(modified)})
}

func space(path string) (Space, error) {
	var s unix.Statfs_t
	err := unix.Statfs(path, &s)
	return Space{float64(s.Type), float64(s.Bsize), float64(s.Blocks), float64(s.Bfree), float64(s.Bavail), float64(s.Files), float64(s.Ffree)}, err
}

//nolint:unconvert // the fields' types vary with the system
func systemStatus(info fs.FileInfo) (Status, bool) {
	s, ok := info.Sys().(*syscall.Stat_t)
	if !ok {
		return Status{}, false
	}
	accessed, changed := statusTimes(s)
	return Status{
		Device: uint64(s.Dev), Mode: uint64(s.Mode), Links: uint64(s.Nlink), User: uint64(s.Uid), Group: uint64(s.Gid),
		SpecialDevice: uint64(s.Rdev), BlockSize: uint64(s.Blksize), Inode: s.Ino, Size: uint64(s.Size), Blocks: uint64(s.Blocks),
		Accessed: time.Unix(accessed.Unix()), Modified: info.ModTime(), Changed: time.Unix(changed.Unix()),
	}, true
}
