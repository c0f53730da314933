package pool

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"

	"github.com/plover-js/plover/runner/job"
)

// retireAbove is the memory after which a worker is replaced between jobs,
// so that what one large test left behind never counts against another.
const retireAbove = 256 << 20

// Worker is a job.Engine that keeps one long-lived process, which reads jobs from its standard
// input and writes outcomes to its standard output. After a fault, the next job gets a new process.
type Worker struct {
	Command []string
	// Env is added to the environment.
	Env    []string
	Limits Limits

	process *process
	jobs    io.WriteCloser
	replies chan reply
}

type reply struct {
	outcome job.Outcome
	err     error
}

func (w *Worker) start() error {
	cmd := exec.Command(w.Command[0], w.Command[1:]...)
	cmd.Env = inherited(w.Env)
	jobs, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	// Not StdoutPipe, which Wait would close with a last reply still unread.
	outcomes, stdout, err := os.Pipe()
	if err != nil {
		return err
	}
	cmd.Stdout = stdout
	w.process, err = start(cmd)
	_ = stdout.Close()
	if err != nil {
		_ = outcomes.Close()
		return err
	}
	w.jobs, w.replies = jobs, make(chan reply, 1)
	go readReplies(outcomes, w.replies)
	return nil
}

func readReplies(from io.ReadCloser, replies chan<- reply) {
	decoder := json.NewDecoder(from)
	for r := (reply{}); r.err == nil; {
		r = reply{}
		r.err = decoder.Decode(&r.outcome)
		replies <- r
	}
	_ = from.Close()
	close(replies)
}

// Run implements job.Engine.
func (w *Worker) Run(ctx context.Context, j job.Job) (job.Outcome, error) {
	if w.process == nil {
		if err := w.start(); err != nil {
			return job.Outcome{}, err
		}
	}
	p := w.process
	spent := cpuTime(p.cmd.Process.Pid)
	_ = json.NewEncoder(w.jobs).Encode(j) // a dead process shows in the reply
	r, fault, err := await(ctx, p, w.Limits, spent, w.replies)
	if err != nil || fault != "" || r.err != nil || r.outcome.Fault != "" || p.peak > min(retireAbove, w.Limits.Memory/2) {
		w.Close()
	}
	switch {
	case err != nil || fault != "":
		return job.Outcome{Fault: fault}, err
	case errors.Is(r.err, io.EOF) || errors.Is(r.err, io.ErrUnexpectedEOF):
		return job.Outcome{Fault: p.crash()}, nil
	case r.err != nil:
		return job.Outcome{Fault: "the engine's reply is not an outcome: " + r.err.Error()}, nil
	}
	return r.outcome, nil
}

// Close implements job.Engine.
func (w *Worker) Close() {
	if w.process == nil {
		return
	}
	w.process.kill()
	w.process = nil
	go func(unread <-chan reply) {
		for range unread {
		}
	}(w.replies)
}
