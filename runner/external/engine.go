package external

import (
	"context"
	"os"
	"path/filepath"

	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/pool"
)

// Engine returns a new engine, which has temporary files of its own until it is closed.
func (a *Adapter) Engine(limits pool.Limits) job.Engine {
	d := &driver{}
	s := &shell{Adapter: a, limits: limits, driver: d}
	w := &worker{Worker: pool.Worker{Env: a.Env, Limits: limits}, command: a.Worker, driver: d}
	switch {
	case len(a.Worker) == 0:
		return s
	case len(a.Command) == 0:
		return w
	}
	return &rechecked{w, s}
}

// worker is a pool.Worker whose command may name the driver.
type worker struct {
	pool.Worker
	command []string
	driver  *driver
}

func (w *worker) Run(ctx context.Context, j job.Job) (outcome job.Outcome, err error) {
	if w.Command, err = w.driver.expand(w.command); err != nil {
		return outcome, err
	}
	return w.Worker.Run(ctx, j)
}

func (w *worker) Close() {
	w.Worker.Close()
	w.driver.remove()
}

// rechecked is a worker with a shell for its failures.
type rechecked struct {
	*worker
	shell *shell
}

func (r *rechecked) Recheck(ctx context.Context, j job.Job) (job.Outcome, error) {
	return r.shell.Run(ctx, j)
}

func (r *rechecked) Close() {
	r.worker.Close()
	r.shell.Close()
}

// driver is a copy of adapters/driver.cjs on disk.
type driver struct {
	scratch
	file string
}

// expand replaces {driver} and the other placeholders in a command.
func (d *driver) expand(command []string, pairs ...string) ([]string, error) {
	if d.path == "" && mentions(command, "{driver}") {
		source, err := builtIn.ReadFile("adapters/driver.cjs")
		if err != nil {
			return nil, err
		}
		if d.file, err = d.write("driver.cjs", string(source)); err != nil {
			return nil, err
		}
	}
	return expand(command, append(pairs, "{driver}", d.file)...), nil
}

// scratch is a temporary folder, made on first use.
type scratch struct{ path string }

// write creates a file in the folder and returns its path.
func (s *scratch) write(name, text string) (path string, err error) {
	if s.path == "" {
		if s.path, err = os.MkdirTemp("", "test262-"); err != nil {
			return "", err
		}
	}
	path = filepath.Join(s.path, name)
	return path, os.WriteFile(path, []byte(text), 0o600)
}

func (s *scratch) remove() {
	_ = os.RemoveAll(s.path)
	s.path = ""
}
