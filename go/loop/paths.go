package loop

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
)

// fileState is a runtime's.
type fileState struct {
	// moving is held to make or move a link, and shared to find and use a path. So a script cannot
	// change where a path leads between the two.
	moving sync.RWMutex

	start sync.Once
	// turns bounds the threads that wait in the system.
	turns chan struct{}
}

// resolve returns the path without links to the place that an absolute path names, whether or not
// anything is there. It follows a link in the last element only if told to.
func resolve(path string, follow bool) (string, error) {
	volume := filepath.VolumeName(path)
	real, rest := volume+string(filepath.Separator), filepath.ToSlash(path[len(volume):])
	for links := 0; rest != ""; {
		element, after, more := strings.Cut(rest, "/")
		next := filepath.Join(real, element)
		if rest = after; element == "" || element == "." || element == ".." || !more && !follow {
			real = next
			continue
		}
		target, err := os.Readlink(next)
		if err != nil { // no link, or nothing at all: using the path will tell
			real = next
			continue
		}
		if links++; links > maxLinks {
			return real, syscall.ELOOP
		}
		if volume := filepath.VolumeName(target); filepath.IsAbs(target) {
			real, target = volume+string(filepath.Separator), target[len(volume):]
		}
		if rest = filepath.ToSlash(target); more {
			rest += "/" + after
		}
	}
	return real, nil
}

// absolute leaves ".." to the system, since what comes before it may be a link.
func (f Files) absolute(path string) string {
	if path = filepath.FromSlash(path); filepath.IsAbs(path) || path == "" {
		return path
	}
	return strings.TrimSuffix(filepath.FromSlash(f.loop.Cwd()), string(filepath.Separator)) + string(filepath.Separator) + path
}

func (f Files) refuse(path string, granted *pathGrants) error {
	if granted == &f.loop.grants.write {
		return refusal("Writing "+path, "write", "Write", path)
	}
	return refusal("Reading "+path, "read", "Read", path)
}

// locate returns the machine's path for a script's, if that is granted both as written and where it leads.
func (f Files) locate(path string, granted *pathGrants, follow bool) (string, error) {
	switch path = f.absolute(path); {
	case path == "":
		return "", syscall.ENOENT
	case strings.ContainsRune(path, 0):
		return "", syscall.EINVAL
	case granted.all:
		return path, nil
	case !granted.names(filepath.Clean(path)):
		return "", f.refuse(filepath.Clean(path), granted)
	}
	real, err := resolve(path, follow)
	if !granted.holds(real) {
		return "", f.refuse(filepath.Clean(path), granted)
	}
	if os.IsPathSeparator(path[len(path)-1]) {
		real += string(filepath.Separator)
	}
	return real, err
}

// A place is a folder, and a name in it that cannot lead out.
type place interface {
	OpenFile(name string, flag int, perm fs.FileMode) (*os.File, error)
	Close() error
}

type wholeMachine struct{}

func (wholeMachine) OpenFile(name string, flag int, perm fs.FileMode) (*os.File, error) {
	return os.OpenFile(name, flag, perm)
}

func (wholeMachine) Close() error { return nil }

// enter is locate for opening a file. That may block, so it cannot hold the lock, and an os.Root keeps
// it within the grant instead.
func (f Files) enter(path string, follow bool, needed ...*pathGrants) (_ place, name string, err error) {
	f.loop.files.moving.RLock()
	defer f.loop.files.moving.RUnlock()
	folder := ""
	for _, granted := range needed {
		real, err := f.locate(path, granted, follow)
		if err != nil {
			return nil, "", err
		}
		if holder, _ := granted.holder(real); len(holder) >= len(folder) {
			folder, name = holder, real
		}
	}
	if folder == "" {
		return wholeMachine{}, name, nil
	}
	if filepath.Clean(name) == folder && filepath.Dir(folder) != folder {
		folder = filepath.Dir(folder)
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, "", err
	}
	return root, "./" + filepath.ToSlash(strings.TrimLeft(name[len(folder):], `/\`)), nil
}
