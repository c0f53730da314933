package fs

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/plover-js/plover/go/loop"
)

// A listing has a folder's names in order, with the UV_DIRENT number of each.
type listing struct {
	Names []string `json:"names"`
	Kinds []int    `json:"kinds"`
}

const folderKind = 2

var kinds = map[fs.FileMode]int{
	0: 1, fs.ModeDir: folderKind, fs.ModeSymlink: 3, fs.ModeNamedPipe: 4, fs.ModeSocket: 5, fs.ModeDevice | fs.ModeCharDevice: 6, fs.ModeDevice: 7,
}

func readdir(c *loop.Call, in pathIn) (l listing, err error) {
	entries, err := c.Files().ReadDir(in.Path)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	for _, entry := range entries {
		l.Names, l.Kinds = append(l.Names, entry.Name()), append(l.Kinds, kinds[entry.Type()])
	}
	return l, err
}

type mkdirIn struct {
	Path      string `json:"path"`
	Mode      uint32 `json:"mode"`
	Recursive bool   `json:"recursive,omitempty"`
}

// mkdir gives the first folder that it made.
func mkdir(c *loop.Call, in mkdirIn) (first string, err error) {
	files := c.Files()
	if in.Recursive {
		// A folder that is there needs no grant to write it.
		if info, err := files.Stat(in.Path, true); err == nil && info.IsDir() {
			return "", nil
		}
	}
	err = files.Mkdir(in.Path, fileMode(in.Mode))
	if parent := filepath.Dir(strings.TrimRight(in.Path, "/")); in.Recursive && errors.Is(err, fs.ErrNotExist) && len(parent) < len(in.Path) {
		if first, err = mkdir(c, mkdirIn{parent, in.Mode, true}); err == nil {
			err = files.Mkdir(in.Path, fileMode(in.Mode))
		}
	}
	if in.Recursive && errors.Is(err, fs.ErrExist) { // perhaps another has just made it
		if info, statErr := files.Stat(in.Path, true); statErr == nil && info.IsDir() {
			return first, nil
		} else if errors.Is(statErr, fs.ErrNotExist) {
			return first, statErr
		}
	}
	if first == "" {
		first = in.Path
	}
	return first, err
}

func mkdtemp(c *loop.Call, in pathIn) (path string, err error) {
	const letters, tries = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 100
	for range tries {
		suffix := make([]byte, 6)
		if _, err := io.ReadFull(c.Random(), suffix); err != nil {
			return "", err
		}
		for i, b := range suffix {
			suffix[i] = letters[int(b)%len(letters)]
		}
		path = in.Path + string(suffix)
		if err = c.Files().Mkdir(path, 0o700); !errors.Is(err, fs.ErrExist) {
			break
		}
	}
	return path, err
}

func rmdir(c *loop.Call, in pathIn) (none, error) { return none{}, c.Files().Rmdir(in.Path) }

func unlink(c *loop.Call, in pathIn) (none, error) { return none{}, c.Files().Unlink(in.Path) }

func removeAll(c *loop.Call, in pathIn) (none, error) {
	if strings.HasSuffix(in.Path, "/.") || in.Path == "." {
		return none{}, syscall.EINVAL
	}
	return none{}, c.Files().RemoveAll(in.Path)
}

type pairIn struct {
	From string `json:"from"`
	To   string `json:"to"`
}

func rename(c *loop.Call, in pairIn) (none, error) { return none{}, c.Files().Rename(in.From, in.To) }

func link(c *loop.Call, in pairIn) (none, error) { return none{}, c.Files().Link(in.From, in.To) }

func symlink(c *loop.Call, in pairIn) (none, error) { return none{}, c.Files().Symlink(in.From, in.To) }
