package journal

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
	"syscall"
)

var errEnded = errors.New("the journal has ended")

// A writer gives each line to the system at once, so that killing the process loses none.
// After a failure it writes no more, so only the last line can be torn.
type writer struct {
	disk interface{ Sync() error } // nil if the destination has no such method

	mu      sync.Mutex
	out     *json.Encoder
	written uint64
	err     error

	syncing sync.Mutex
	synced  uint64
}

func newWriter(out io.Writer) *writer {
	w := &writer{out: json.NewEncoder(out)}
	w.disk, _ = out.(interface{ Sync() error })
	return w
}

func (w *writer) isDurable() bool { return w.disk != nil }

func (w *writer) write(line any) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.writeLocked(line)
}

func (w *writer) writeLocked(line any) error {
	if w.err == nil {
		w.written++
		w.fail(w.out.Encode(line))
	}
	return w.err
}

func (w *writer) fail(err error) {
	if err != nil {
		w.err = fmt.Errorf("cannot write the journal: %w", err)
	}
}

func (w *writer) progress() (written uint64, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.written, w.err
}

// sync returns once the lines so far are on disk. Those who wait meanwhile share the next sync.
func (w *writer) sync() error {
	wanted, err := w.progress()
	if err != nil || w.disk == nil {
		return err
	}
	w.syncing.Lock()
	defer w.syncing.Unlock()
	if w.synced >= wanted {
		return nil
	}
	written, _ := w.progress()
	// A pipe or a terminal has no disk, and says so.
	if err := w.disk.Sync(); err != nil && !errors.Is(err, syscall.EINVAL) && !errors.Is(err, errors.ErrUnsupported) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.fail(err)
		return w.err
	}
	w.synced = written
	return nil
}

// close writes the last line. Operations that finish later are too late.
func (w *writer) close(last entry) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if err := w.writeLocked(last); err != nil {
		return err
	}
	w.err = errEnded
	return nil
}
