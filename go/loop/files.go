package loop

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// concurrentFileCalls is how many of a runtime's operations may wait on files at once. Each takes a thread.
const concurrentFileCalls = 16

// The flags of Files.Open are the system's.
const (
	ReadOnly  = os.O_RDONLY
	WriteOnly = os.O_WRONLY
	ReadWrite = os.O_RDWR
	Append    = os.O_APPEND
	Create    = os.O_CREATE
	Exclusive = os.O_EXCL
	Truncate  = os.O_TRUNC
)

// Files are what a script sees: the granted part of the machine, and elsewhere the host's fs.FS, which
// is read-only. A relative path starts at the runtime's working directory.
type Files struct {
	call *Call
	loop *Loop
}

// Files returns the script's view.
func (c *Call) Files() Files { return Files{c, c.loop} }

// TakeTurn waits until few of the runtime's operations are in the system's calls for files.
func (f Files) TakeTurn() (done func(), err error) {
	state := &f.loop.files
	if f.call.Context == f.loop.context { // the loop's own goroutine
		return func() {}, nil
	}
	state.start.Do(func() { state.turns = make(chan struct{}, concurrentFileCalls) })
	select {
	case state.turns <- struct{}{}:
		return func() { <-state.turns }, nil
	case <-f.call.Done():
		return nil, f.call.Err()
	}
}

// hosted returns the path in the host's fs.FS, if that is where reading it leads.
func (f Files) hosted(path string) (string, bool) {
	if f.loop.mode.Files == nil || path == "" {
		return "", false
	}
	path = filepath.Clean(f.absolute(path))
	if f.loop.grants.read.all {
		_, err := f.loop.hostFiles().stat(filepath.ToSlash(path), false)
		return filepath.ToSlash(path), err == nil
	}
	return filepath.ToSlash(path), !f.loop.grants.read.names(path)
}

// using calls use with the machine's path, if that is granted.
func using[T any](f Files, path string, granted *pathGrants, follow bool, use func(string) (T, error)) (result T, err error) {
	f.loop.files.moving.RLock()
	defer f.loop.files.moving.RUnlock()
	if path, err = f.locate(path, granted, follow); err != nil {
		return result, err
	}
	return use(path)
}

func (f Files) changing(path string, follow bool, change func(string) error) error {
	_, err := using(f, path, &f.loop.grants.write, follow, func(path string) (struct{}, error) { return struct{}{}, change(path) })
	return err
}

// visible returns the grants under which a script may learn what is at a path. Whoever may write there can tell anyway.
func (f Files) visible(path string) *pathGrants {
	if g := &f.loop.grants; !g.read.all && g.write.names(filepath.Clean(f.absolute(path))) && !g.read.names(filepath.Clean(f.absolute(path))) {
		return &g.write
	}
	return &f.loop.grants.read
}

// A File is open. It is an *os.File unless it comes from the host's fs.FS.
type File struct {
	fs.File
	// Writable is set if the script may change the file, whatever it was opened for.
	Writable bool
	// Appends is set if every write goes to the end.
	Appends bool
}

// Open opens a file with the system's flags.
func (f Files) Open(path string, flags int, permissions fs.FileMode) (*File, error) {
	g, access := &f.loop.grants, flags&(ReadOnly|WriteOnly|ReadWrite)
	var needed []*pathGrants
	if access != ReadOnly || flags&(Create|Truncate|Append) != 0 {
		needed = append(needed, &g.write)
	} else if name, ok := f.hosted(path); ok {
		file, err := f.loop.hostFiles().open(name)
		return &File{File: file}, err
	}
	if access != WriteOnly {
		needed = append(needed, &g.read)
	}
	follow := flags&noFollow == 0 && flags&(Create|Exclusive) != Create|Exclusive
	within, name, err := f.enter(path, follow, needed...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = within.Close() }() // it was only read
	file, err := within.OpenFile(name, flags, permissions&fs.ModePerm)
	if err != nil {
		return nil, err
	}
	writable := needed[0] == &g.write || f.changing(path, true, func(string) error { return nil }) == nil
	return &File{file, writable, flags&Append != 0}, nil
}

// Stat describes a file, or a link itself unless follow is set.
func (f Files) Stat(path string, follow bool) (fs.FileInfo, error) {
	granted := f.visible(path)
	if name, ok := f.hosted(path); ok && granted != &f.loop.grants.write {
		return f.loop.hostFiles().stat(name, follow)
	}
	if follow {
		return using(f, path, granted, true, os.Stat)
	}
	return using(f, path, granted, false, os.Lstat)
}

// Access fails unless the process may use a file in the ways of access(2).
func (f Files) Access(path string, mode uint32) error {
	const write = 2
	if mode&write != 0 {
		return f.changing(path, true, func(path string) error { return access(path, mode) })
	}
	if _, ok := f.hosted(path); ok || mode == 0 {
		_, err := f.Stat(path, true)
		return err
	}
	_, err := using(f, path, &f.loop.grants.read, true, func(path string) (bool, error) { return true, access(path, mode) })
	return err
}

// ReadDir lists a folder.
func (f Files) ReadDir(path string) ([]fs.DirEntry, error) {
	if name, ok := f.hosted(path); ok {
		return f.loop.hostFiles().readDir(name)
	}
	return using(f, path, &f.loop.grants.read, true, os.ReadDir)
}

// ReadLink returns a link's target.
func (f Files) ReadLink(path string) (string, error) {
	if name, ok := f.hosted(path); ok {
		return f.loop.hostFiles().readLink(name)
	}
	return using(f, path, &f.loop.grants.read, false, os.Readlink)
}

// RealPath returns the path without links to a file that exists.
func (f Files) RealPath(path string) (string, error) {
	if name, ok := f.hosted(path); ok {
		return f.loop.hostFiles().realPath(name)
	}
	if above, ok := f.aboveGrant(path); ok {
		return above, nil
	}
	return using(f, path, f.visible(path), true, func(path string) (string, error) {
		if _, err := os.Stat(path); err != nil {
			return "", err
		}
		return resolve(path, true)
	})
}

// aboveGrant returns a folder on the way to a granted place. Naming it tells a script nothing new, and opens nothing.
func (f Files) aboveGrant(path string) (string, bool) {
	path, read := filepath.Clean(f.absolute(path)), &f.loop.grants.read
	return path, !read.names(path) && read.reaches(path)
}

// folder is RealPath for a folder.
func (f Files) folder(path string) (string, error) {
	if above, ok := f.aboveGrant(path); ok {
		return above, nil
	}
	if info, err := f.Stat(path, true); err != nil {
		return "", err
	} else if !info.IsDir() {
		return "", syscall.ENOTDIR
	}
	return f.RealPath(path)
}

// Space describes the file system that holds a path.
func (f Files) Space(path string) (Space, error) {
	return using(f, path, f.visible(path), true, space)
}

// Mkdir makes one folder.
func (f Files) Mkdir(path string, permissions fs.FileMode) error {
	return f.changing(path, false, func(path string) error { return os.Mkdir(path, permissions) })
}

// Rmdir removes an empty folder.
func (f Files) Rmdir(path string) error { return f.changing(path, false, syscall.Rmdir) }

// Unlink removes a name that is not a folder's.
func (f Files) Unlink(path string) error { return f.changing(path, false, syscall.Unlink) }

// RemoveAll removes a name and all below it, and follows no link.
func (f Files) RemoveAll(path string) error { return f.changing(path, false, os.RemoveAll) }

// Chmod sets the permissions.
func (f Files) Chmod(path string, mode fs.FileMode) error {
	return f.changing(path, true, func(path string) error { return os.Chmod(path, f.SafeMode(mode)) })
}

// SafeMode leaves out the bits that would let a confined script make a program that runs as the host.
func (f Files) SafeMode(mode fs.FileMode) fs.FileMode {
	if f.loop.grants.write.all {
		return mode
	}
	return mode &^ (fs.ModeSetuid | fs.ModeSetgid)
}

// Chown sets the owner of a file, or of a link itself unless follow is set.
func (f Files) Chown(path string, user, group int, follow bool) error {
	return f.changing(path, follow, func(path string) error {
		if follow {
			return os.Chown(path, user, group)
		}
		return os.Lchown(path, user, group)
	})
}

// Chtimes sets the times of a file, or of a link itself unless follow is set.
func (f Files) Chtimes(path string, accessed, modified time.Time, follow bool) error {
	return f.changing(path, follow, func(path string) error { return chtimes(path, accessed, modified, follow) })
}

// Rename moves a file or folder.
func (f Files) Rename(from, to string) error { return f.between(from, to, syscall.Rename) }

// Link gives a file another name.
func (f Files) Link(from, to string) error { return f.between(from, to, os.Link) }

// between needs to write both places, and refuses to make readable what was not.
func (f Files) between(from, to string, act func(from, to string) error) (err error) {
	g := &f.loop.grants
	f.loop.files.moving.Lock()
	defer f.loop.files.moving.Unlock()
	if from, err = f.locate(from, &g.write, false); err != nil {
		return err
	}
	if to, err = f.locate(to, &g.write, false); err != nil {
		return err
	}
	if _, unreadable := f.locate(from, &g.read, false); unreadable != nil && g.read.reaches(to) {
		return unreadable
	}
	return act(from, to)
}

// Symlink makes a link, whose target must be granted too: other programs may follow it.
func (f Files) Symlink(target, path string) (err error) {
	g := &f.loop.grants
	f.loop.files.moving.Lock()
	defer f.loop.files.moving.Unlock()
	if path, err = f.locate(path, &g.write, false); err != nil {
		return err
	}
	if leadsTo := filepath.FromSlash(target); !g.write.all {
		if !filepath.IsAbs(leadsTo) {
			leadsTo = filepath.Dir(path) + string(filepath.Separator) + leadsTo
		}
		if real, _ := resolve(leadsTo, true); !g.write.holds(real) && !g.read.holds(real) {
			return f.refuse(filepath.Clean(leadsTo), &g.read)
		}
	}
	return os.Symlink(target, path)
}

// Space is the size of a file system, as statfs(2) gives it.
type Space struct {
	Type            float64 `json:"type"`
	BlockSize       float64 `json:"bsize"`
	Blocks          float64 `json:"blocks"`
	FreeBlocks      float64 `json:"bfree"`
	AvailableBlocks float64 `json:"bavail"`
	Files           float64 `json:"files"`
	FreeFiles       float64 `json:"ffree"`
}

// Status is what stat(2) gives. Times are seconds and nanoseconds.
type Status struct {
	Device, Mode, Links, User, Group, SpecialDevice, BlockSize, Inode, Size, Blocks uint64
	Accessed, Modified, Changed                                                     time.Time
}

// StatusOf has all that the system says of a file, and for one of the host's fs.FS what can be known.
func StatusOf(info fs.FileInfo) Status {
	if status, ok := systemStatus(info); ok {
		return status
	}
	const regular, folder, link, block = 0o100000, 0o040000, 0o120000, 512
	kind, size, modified := uint64(regular), uint64(info.Size()), info.ModTime()
	if info.IsDir() {
		kind = folder
	} else if info.Mode()&fs.ModeSymlink != 0 {
		kind = link
	}
	if modified.IsZero() {
		modified = time.Unix(0, 0)
	}
	return Status{
		Mode: kind | uint64(info.Mode().Perm()), Links: 1, BlockSize: 8 * block, Size: size, Blocks: (size + block - 1) / block,
		Accessed: modified, Modified: modified, Changed: modified,
	}
}

// Watchable returns the machine's path for a watcher of the system, which can tell names and times but no contents.
func (f Files) Watchable(path string) (string, error) {
	if _, ok := f.hosted(path); ok {
		return "", syscall.ENOTSUP
	}
	return using(f, path, &f.loop.grants.read, true, func(path string) (string, error) { return resolve(path, true) })
}
