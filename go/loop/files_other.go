//go:build !linux && !darwin

package loop

import (
	"errors"
	"io/fs"
	"os"
	"time"
)

const noFollow = 0

func access(path string, _ uint32) error {
	_, err := os.Stat(path)
	return err
}

func chtimes(path string, accessed, modified time.Time, follow bool) error {
	if !follow {
		return errors.ErrUnsupported
	}
	return os.Chtimes(path, accessed, modified)
}

// Chtimes sets the times of an open file.
func (f *File) Chtimes(_, _ time.Time) error { return errors.ErrUnsupported }

func space(string) (Space, error) { return Space{}, errors.ErrUnsupported }

func systemStatus(fs.FileInfo) (Status, bool) { return Status{}, false }
