// Package files reads and writes the runner's own text files.
package files

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadText returns a file as UTF-8, going by its byte-order mark if it has one.
func ReadText(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return data, err
}

// CheckWritable finds the usual reasons for Write to fail, so that they are known before a long run.
func CheckWritable(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", path)
	}
	folder := filepath.Dir(Resolve(path))
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	return nil
}

// Resolve returns the absolute path, free of links, of the file that writing to path would replace or create.
func Resolve(path string) string {
	// Join and Abs would drop "link/.." without following the link.
	if dir, err := os.Getwd(); err == nil && !filepath.IsAbs(path) {
		path = dir + string(filepath.Separator) + path
	}
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder)
		if err != nil {
			break
		}
		path = filepath.Join(folder, name)
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if path = target; !filepath.IsAbs(target) {
			path = folder + string(filepath.Separator) + target
		}
	}
	return path
}

// Same reports whether two paths lead to one file, which need not exist yet.
func Same(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	if firstErr == nil || secondErr == nil {
		return firstErr == nil && secondErr == nil && os.SameFile(first, second)
	}
	return Resolve(a) == Resolve(b)
}

// Write replaces a file with what content writes, all at once or not at all.
func Write(path string, content func(io.Writer) error) error {
	if err := write(path, content); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func write(path string, content func(io.Writer) error) error {
	// A rename would put a plain file in the place of a device, a pipe or a link.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(Buffered(device, content), device.Close())
	}
	path = Resolve(path)
	pending, err := renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)),
		renameio.WithPermissions(0o666), renameio.WithExistingPermissions())
	if err != nil {
		return err
	}
	defer func() { _ = pending.Cleanup() }()
	if err := Buffered(pending, content); err != nil {
		return err
	}
	return pending.CloseAtomicallyReplace()
}

// Buffered calls content with a buffer in front of w.
func Buffered(w io.Writer, content func(io.Writer) error) error {
	buffer := bufio.NewWriter(w)
	if err := content(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}
