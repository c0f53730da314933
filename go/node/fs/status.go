package fs

import (
	"errors"
	"io/fs"
	"math"
	"syscall"
	"time"

	"github.com/plover-js/plover/go/loop"
)

type pathIn struct {
	Path string `json:"path"`
}

type statIn struct {
	target
	Follow bool `json:"follow,omitempty"`
	// Quiet has a missing file give no numbers, since an error costs more than the look.
	Quiet bool `json:"quiet,omitempty"`
}

// stat gives the fields of Node's Stats in order, with each time as seconds and nanoseconds.
func stat(c *loop.Call, in statIn) (numbers []float64, err error) {
	var info fs.FileInfo
	if in.Handle == 0 {
		info, err = c.Files().Stat(in.Path, in.Follow)
	} else {
		err = in.use(c, 0, 0, func(file *loop.File) (err error) {
			info, err = file.Stat()
			return err
		})
	}
	if in.Quiet && (errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	s := loop.StatusOf(info)
	for _, n := range [...]uint64{s.Device, s.Mode, s.Links, s.User, s.Group, s.SpecialDevice, s.BlockSize, s.Inode, s.Size, s.Blocks} {
		numbers = append(numbers, float64(n))
	}
	for _, t := range [...]time.Time{s.Accessed, s.Modified, s.Changed} {
		numbers = append(numbers, float64(t.Unix()), float64(t.Nanosecond()))
	}
	return numbers, nil
}

func statfs(c *loop.Call, in pathIn) (loop.Space, error) { return c.Files().Space(in.Path) }

type modeIn struct {
	target
	Mode uint32 `json:"mode"`
}

func access(c *loop.Call, in modeIn) (none, error) { return none{}, c.Files().Access(in.Path, in.Mode) }

func exists(c *loop.Call, in pathIn) (bool, error) {
	_, err := c.Files().Stat(in.Path, true)
	return err == nil, nil
}

func readlink(c *loop.Call, in pathIn) (string, error) { return c.Files().ReadLink(in.Path) }

func realpath(c *loop.Call, in pathIn) (string, error) { return c.Files().RealPath(in.Path) }

// fileMode turns the bits of chmod(2) into Go's.
func fileMode(bits uint32) fs.FileMode {
	mode := fs.FileMode(bits).Perm()
	for bit, meaning := range map[uint32]fs.FileMode{0o4000: fs.ModeSetuid, 0o2000: fs.ModeSetgid, 0o1000: fs.ModeSticky} {
		if bits&bit != 0 {
			mode |= meaning
		}
	}
	return mode
}

// changeOpen refuses a file that may only be read, which the system would let its owner change.
func changeOpen(c *loop.Call, handle loop.Handle, change func(*loop.File, writable) error) (none, error) {
	return none{}, target{Handle: handle}.use(c, 0, 0, func(file *loop.File) error {
		w, ok := file.File.(writable)
		if !ok || !file.Writable {
			return syscall.EPERM
		}
		return change(file, w)
	})
}

func chmod(c *loop.Call, in modeIn) (none, error) {
	if in.Handle == 0 {
		return none{}, c.Files().Chmod(in.Path, fileMode(in.Mode))
	}
	return changeOpen(c, in.Handle, func(_ *loop.File, w writable) error { return w.Chmod(c.Files().SafeMode(fileMode(in.Mode))) })
}

type chownIn struct {
	target
	User   int  `json:"user"`
	Group  int  `json:"group"`
	Follow bool `json:"follow,omitempty"`
}

func chown(c *loop.Call, in chownIn) (none, error) {
	if in.Handle == 0 {
		return none{}, c.Files().Chown(in.Path, in.User, in.Group, in.Follow)
	}
	return changeOpen(c, in.Handle, func(_ *loop.File, w writable) error { return w.Chown(in.User, in.Group) })
}

// timesIn has seconds.
type timesIn struct {
	target
	Accessed float64 `json:"accessed"`
	Modified float64 `json:"modified"`
	Follow   bool    `json:"follow,omitempty"`
}

func utimes(c *loop.Call, in timesIn) (none, error) {
	const longest = 1 << 60
	at := func(seconds float64) time.Time {
		whole, fraction := math.Modf(max(min(seconds, longest), -longest))
		return time.Unix(int64(whole), int64(math.Round(fraction*1e6))*1e3)
	}
	if in.Handle == 0 {
		return none{}, c.Files().Chtimes(in.Path, at(in.Accessed), at(in.Modified), in.Follow)
	}
	return changeOpen(c, in.Handle, func(file *loop.File, _ writable) error { return file.Chtimes(at(in.Accessed), at(in.Modified)) })
}
