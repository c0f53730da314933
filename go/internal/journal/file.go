package journal

import (
	"errors"
	"fmt"
	"os"

	"github.com/gofrs/flock"
)

// ErrInUse means that another run holds the journal.
var ErrInUse = errors.New("the journal is in use by another run")

// A File is a journal's file, which no other process can open until it is closed.
type File struct {
	file *os.File
	lock *flock.Flock
}

// Open opens a journal, or creates one that only its owner can read, since journals hold secrets.
func Open(name string) (*File, error) {
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	f := &File{file, flock.New(name)}
	locked, err := f.lock.TryLock()
	if err == nil && !locked {
		err = fmt.Errorf("%s: %w", name, ErrInUse)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return f, nil
}

// Create is Open for a new run, which replaces what the file held.
func Create(name string) (*File, error) {
	f, err := Open(name)
	if err != nil {
		return nil, err
	}
	if info, err := f.file.Stat(); err != nil || !info.Mode().IsRegular() {
		return f, nil // such as /dev/stdout
	}
	if err := errors.Join(f.file.Chmod(0o600), f.truncate(0)); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

func (f *File) truncate(size int64) error {
	if err := os.Truncate(f.file.Name(), size); err != nil {
		return fmt.Errorf("cannot write the journal: %w", err)
	}
	return nil
}

// Write implements io.Writer.
func (f *File) Write(p []byte) (int, error) { return f.file.Write(p) }

// Sync puts what was written on disk.
func (f *File) Sync() error { return f.file.Sync() }

// Close lets other processes open the journal.
func (f *File) Close() error { return errors.Join(f.file.Close(), f.lock.Close()) }
