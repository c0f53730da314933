package execute

import (
	"encoding/json"
	"errors"
	"io"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/plover-js/plover/runner/job"
)

// Serve makes this process a worker: it answers each job from in with an outcome on out, until in ends.
// memory is the number of bytes at which the process will be killed.
func Serve(in io.Reader, out io.Writer, memory int64) error {
	time.Local = time.UTC
	// There is a worker for each CPU, so more threads would only take time from the others.
	runtime.GOMAXPROCS(1)
	// Little outlives a job, so collect seldom, but never let garbage count against the limit.
	debug.SetGCPercent(400)
	ballast := make([]byte, min(12<<20, memory/64)) // never touched, but it counts as live
	defer runtime.KeepAlive(ballast)
	debug.SetMemoryLimit(memory / 4 * 3)
	// A stack is copied as it grows; this keeps runaway recursion from being taken for runaway allocation.
	debug.SetMaxStack(int(memory / 4))

	var executor Executor
	jobs, outcomes := json.NewDecoder(in), json.NewEncoder(out)
	for quick := true; ; {
		var j job.Job
		if err := jobs.Decode(&j); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if j.Ahead && !quick {
			continue // the runner is to look at this process first
		}
		began := time.Now()
		outcome := executor.Run(j)
		outcome.Took = max(time.Since(began), 1)
		quick = outcome.Took <= job.Quick && outcome.Fault == ""
		if err := outcomes.Encode(outcome); err != nil {
			return err
		}
	}
}
