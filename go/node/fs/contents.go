package fs

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"syscall"

	"github.com/plover-js/plover/go/loop"
)

const (
	// stdin stands for the host's input where a handle may.
	stdin loop.Handle = -1
	// largestFile is the most that one buffer holds.
	largestFile = math.MaxInt32
	// chunk is how much is read between looks at whether the operation was cancelled.
	chunk = 4 << 20
)

// A target is an open file if it has a handle, and else a path.
type target struct {
	Path   string      `json:"path,omitempty"`
	Handle loop.Handle `json:"handle,omitempty"`
}

// use calls f with the open file, or opens the path meanwhile.
func (t target) use(c *loop.Call, flags int, mode uint32, f func(*loop.File) error) error {
	if t.Handle != 0 {
		file, err := loop.Resource[*loop.File](c, t.Handle)
		if err != nil {
			return err
		}
		return f(file)
	}
	file, err := c.Files().Open(t.Path, flags, fs.FileMode(mode))
	if err != nil {
		return err
	}
	return cmp.Or(f(file), file.Close())
}

// as returns the file's methods, which those of the host's fs.FS lack.
func as[T any](file *loop.File) (T, error) {
	methods, ok := file.File.(T)
	if !ok {
		return methods, syscall.EBADF
	}
	return methods, nil
}

type openIn struct {
	Path  string `json:"path"`
	Flags int    `json:"flags"`
	Mode  uint32 `json:"mode"`
}

func open(c *loop.Call, in openIn) (loop.Handle, error) {
	file, err := c.Files().Open(in.Path, in.Flags, fs.FileMode(in.Mode))
	if err != nil {
		return 0, err
	}
	return c.Keep(file)
}

type handleIn struct {
	Handle loop.Handle `json:"handle"`
}

func closeFile(c *loop.Call, in handleIn) (none, error) { return none{}, c.Release(in.Handle) }

type readIn struct {
	Handle loop.Handle `json:"handle"`
	Length int         `json:"length"`
	// Position is negative for the file's own.
	Position int64 `json:"position"`
}

func read(c *loop.Call, in readIn) ([]byte, error) {
	source := c.Stdin()
	if in.Handle != stdin {
		file, err := loop.Resource[*loop.File](c, in.Handle)
		if err != nil {
			return nil, err
		}
		if source = file; in.Position >= 0 {
			at, err := as[io.ReaderAt](file)
			if err != nil {
				return nil, err
			}
			source = io.NewSectionReader(at, in.Position, int64(in.Length))
		}
	}
	data := make([]byte, in.Length)
	n, err := source.Read(data)
	if err == io.EOF {
		err = nil
	}
	return data[:n], err
}

type writeIn struct {
	Handle   loop.Handle `json:"handle"`
	Data     []byte      `json:"data"`
	Position int64       `json:"position"`
}

type writable interface {
	io.Writer
	io.WriterAt
	Sync() error
	Truncate(size int64) error
	Chmod(mode fs.FileMode) error
	Chown(user, group int) error
}

func write(c *loop.Call, in writeIn) (n int, err error) {
	file, err := loop.Resource[*loop.File](c, in.Handle)
	if err != nil {
		return 0, err
	}
	w, err := as[writable](file)
	switch {
	case err != nil:
		return 0, err
	case in.Position < 0, file.Appends: // as on Linux, where Go would refuse
		return w.Write(in.Data)
	}
	return w.WriteAt(in.Data, in.Position)
}

type readFileIn struct {
	target
	Flags int `json:"flags"`
}

func readFile(c *loop.Call, in readFileIn) (data []byte, err error) {
	if in.Handle == stdin {
		return readAll(c, c.Stdin(), 0)
	}
	err = in.use(c, in.Flags, 0o666, func(file *loop.File) error {
		info, err := file.Stat()
		switch {
		case err != nil:
		case info.IsDir():
			err = syscall.EISDIR
		case info.Mode().IsRegular():
			data, err = readAll(c, file, info.Size())
		default:
			data, err = readAll(c, file, 0)
		}
		return err
	})
	return data, err
}

// readAll bounds what may follow the expected size, as a device never ends.
func readAll(c *loop.Call, source io.Reader, size int64) ([]byte, error) {
	if size > largestFile {
		return nil, &loop.Error{Code: "ERR_FS_FILE_TOO_LARGE", Message: fmt.Sprintf("File size (%d) is greater than 2 GiB", size)}
	}
	limit := min(size+c.Limits().BufferedBytes, largestFile)
	for data := make([]byte, 0, size+1); c.Err() == nil; {
		if len(data) == cap(data) {
			data = slices.Grow(data, max(len(data), 4<<10))
		}
		n, err := source.Read(data[len(data):min(cap(data), len(data)+chunk)])
		switch data = data[:len(data)+n]; {
		case int64(len(data)) > limit:
			return nil, &loop.Error{Code: "ERR_FS_FILE_TOO_LARGE", Message: fmt.Sprintf("The file goes on past the limit of %d bytes", limit)}
		case err == io.EOF:
			return data, nil
		case err != nil:
			return nil, err
		}
	}
	return nil, c.Err()
}

type writeFileIn struct {
	target
	Data  []byte `json:"data"`
	Flags int    `json:"flags"`
	Mode  uint32 `json:"mode"`
	Flush bool   `json:"flush,omitempty"`
}

// writeFile is one operation, so that a resumed run never finds it half done.
func writeFile(c *loop.Call, in writeFileIn) (none, error) {
	return none{}, in.use(c, in.Flags, in.Mode, func(file *loop.File) error {
		w, err := as[writable](file)
		if err == nil {
			_, err = w.Write(in.Data)
		}
		if err == nil && in.Flush {
			err = w.Sync()
		}
		return err
	})
}

type copyIn struct {
	From      string `json:"from"`
	To        string `json:"to"`
	Exclusive bool   `json:"exclusive,omitempty"`
}

func copyFile(c *loop.Call, in copyIn) (none, error) {
	return none{}, target{Path: in.From}.use(c, loop.ReadOnly, 0, func(from *loop.File) error {
		info, err := from.Stat()
		if err != nil {
			return err
		} else if info.IsDir() {
			return syscall.EISDIR
		}
		flags := loop.WriteOnly | loop.Create
		if in.Exclusive {
			flags |= loop.Exclusive
		}
		return target{Path: in.To}.use(c, flags, uint32(info.Mode().Perm()), func(to *loop.File) error {
			return replaceContents(c, to, from, info)
		})
	})
}

func replaceContents(c *loop.Call, to, from *loop.File, info fs.FileInfo) error {
	w, err := as[writable](to)
	existing, statErr := to.Stat()
	if err = cmp.Or(err, statErr); err != nil {
		return err
	}
	if a, b := loop.StatusOf(info), loop.StatusOf(existing); a.Inode != 0 && a.Inode == b.Inode && a.Device == b.Device {
		return nil
	}
	if existing.Mode().IsRegular() {
		err = cmp.Or(w.Truncate(0), w.Chmod(info.Mode().Perm()))
	}
	for err == nil {
		_, err = io.CopyN(w, from.File, chunk)
		err = cmp.Or(err, c.Err())
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

type truncateIn struct {
	target
	Length int64 `json:"length"`
}

func truncate(c *loop.Call, in truncateIn) (none, error) {
	return none{}, in.use(c, loop.WriteOnly, 0, func(file *loop.File) error {
		w, err := as[writable](file)
		if err != nil {
			return err
		}
		return w.Truncate(in.Length)
	})
}

func sync(c *loop.Call, in handleIn) (none, error) {
	return none{}, target{Handle: in.Handle}.use(c, 0, 0, func(file *loop.File) error {
		if w, ok := file.File.(writable); ok {
			return w.Sync()
		}
		return nil
	})
}
