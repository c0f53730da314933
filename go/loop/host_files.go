package loop

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"syscall"
)

// maxLinks is the most symbolic links on the way to a file, as on Linux.
const maxLinks = 40

// ErrOutsideRoot is why a path fails that leads out of the host's file system.
var ErrOutsideRoot = errors.New("the path leads outside the module root")

// FollowLinks returns the name of the same file that has no links in it, without leaving the file
// system. os.DirFS would follow them anywhere.
func FollowLinks(files fs.FS, name string) (string, error) {
	for range maxLinks {
		if name = path.Clean(name); !fs.ValidPath(name) {
			return "", ErrOutsideRoot
		}
		link, rest, err := firstLink(files, name)
		if err != nil || link == "" {
			return name, err
		}
		target, err := fs.ReadLink(files, link)
		if err != nil {
			return "", err
		}
		if path.IsAbs(target) {
			return "", ErrOutsideRoot
		}
		name = path.Join(path.Dir(link), target, rest)
	}
	return "", &Error{Code: "ELOOP", Errno: -int(syscall.ELOOP), Message: "too many symbolic links"}
}

// firstLink splits name after its first symbolic link, if it has one.
func firstLink(files fs.FS, name string) (link, rest string, err error) {
	for rest = name; rest != ""; {
		var element string
		element, rest, _ = strings.Cut(rest, "/")
		link = path.Join(link, element)
		info, err := fs.Lstat(files, link)
		if errors.Is(err, fs.ErrNotExist) {
			return "", "", &fs.PathError{Op: "open", Path: "/" + name, Err: fs.ErrNotExist}
		}
		if err != nil || info.Mode()&fs.ModeSymlink != 0 {
			return link, rest, err
		}
	}
	return "", "", nil
}

// hostFiles is the host's fs.FS under absolute paths. Without one, no file exists.
type hostFiles struct{ fs.FS }

func (l *Loop) hostFiles() hostFiles { return hostFiles{l.mode.Files} }

// name returns the name in the fs.FS, with no link before the last element, nor there if follow is set.
func (h hostFiles) name(absolute string, follow bool) (string, error) {
	if h.FS == nil {
		return "", &fs.PathError{Op: "open", Path: absolute, Err: fs.ErrNotExist}
	}
	name := strings.TrimLeft(path.Clean(absolute), "/")
	if follow {
		return FollowLinks(h.FS, name)
	}
	folder, err := FollowLinks(h.FS, path.Dir(name))
	return path.Join(folder, path.Base(name)), err
}

func (h hostFiles) realPath(absolute string) (string, error) {
	name, err := h.name(absolute, true)
	return path.Join("/", name), err
}

func (h hostFiles) stat(absolute string, follow bool) (fs.FileInfo, error) {
	name, err := h.name(absolute, follow)
	if err != nil {
		return nil, err
	}
	return fs.Lstat(h.FS, name)
}

func (h hostFiles) open(absolute string) (fs.File, error) {
	name, err := h.name(absolute, true)
	if err != nil {
		return nil, err
	}
	return h.Open(name)
}

func (h hostFiles) readFile(absolute string) ([]byte, error) {
	name, err := h.name(absolute, true)
	if err != nil {
		return nil, err
	}
	return fs.ReadFile(h.FS, name)
}

func (h hostFiles) readLink(absolute string) (string, error) {
	name, err := h.name(absolute, false)
	if err != nil {
		return "", err
	}
	return fs.ReadLink(h.FS, name)
}

func (h hostFiles) readDir(absolute string) ([]fs.DirEntry, error) {
	name, err := h.name(absolute, true)
	if err != nil {
		return nil, err
	}
	return fs.ReadDir(h.FS, name)
}
