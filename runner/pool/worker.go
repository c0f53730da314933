package pool

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"os/exec"
	"time"

	"github.com/plover-js/plover/runner/job"
)

// retireAbove is the memory after which a worker is replaced between jobs,
// so that what one large test left behind never counts against another.
const retireAbove = 256 << 20

// Worker is a job.Engine that keeps one long-lived process, which reads jobs from its standard
// input and writes outcomes to its standard output. After a fault, the next job gets a new process.
//
// Waking a process costs as much as most tests do, so jobs are sent ahead. Each still has the limits to itself:
// the process stops after one that was not quick, and a crash belongs to the first that has no reply.
type Worker struct {
	Command []string
	// Env is added to the environment.
	Env    []string
	Limits Limits

	process *process
	jobs    io.WriteCloser
	replies *replies
	// expected holds the jobs to come, of which the process has been sent the first few.
	expected []job.Job
	sent     int
	// quick counts the quick jobs in a row, which is how many to send ahead.
	quick int
}

func (w *Worker) start() error {
	cmd := exec.Command(w.Command[0], w.Command[1:]...)
	cmd.Env = inherited(w.Env)
	jobs, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	replies, stdout, err := newReplies()
	if err != nil {
		return err
	}
	cmd.Stdout = stdout
	w.process, err = start(cmd)
	_ = stdout.Close()
	if err != nil {
		replies.close()
		return err
	}
	w.jobs, w.replies = jobs, replies
	return nil
}

// Expect implements job.Pipeline.
func (w *Worker) Expect(jobs []job.Job) { w.expected = append(w.expected, jobs...) }

// send writes no more than a pipe holds, so that it never waits for the process.
func (w *Worker) send() {
	const mostBytes = 12 << 10
	var lines bytes.Buffer
	for encoder := json.NewEncoder(&lines); w.sent < len(w.expected) && w.sent <= w.quick && lines.Len() < mostBytes; w.sent++ {
		j := w.expected[w.sent]
		j.Ahead = w.sent > 0
		_ = encoder.Encode(j) // which holds only strings and booleans
	}
	_, _ = w.jobs.Write(lines.Bytes()) // a dead process shows in the reply
}

// Run implements job.Engine.
func (w *Worker) Run(ctx context.Context, j job.Job) (job.Outcome, error) {
	if w.process == nil {
		if err := w.start(); err != nil {
			return job.Outcome{}, err
		}
	}
	if len(w.expected) == 0 {
		w.expected = append(w.expected, j)
	}
	p := w.process
	fault, err := w.await(ctx)
	outcome, answered := w.takeOutcome()
	w.expected, w.sent = w.expected[1:], w.sent-1
	// A process that does not say how long its jobs take is never sent one ahead.
	quick := outcome.Took != 0 && outcome.Took <= job.Quick
	if quick {
		w.quick++
	} else if outcome.Took != 0 {
		// A last look, so that the verdict does not depend on when the polls fell.
		fault, w.sent, w.quick = cmp.Or(fault, p.overMemory(w.Limits)), 0, 0
	}
	if err != nil || fault != "" || !answered || outcome.Fault != "" || p.peak > min(retireAbove, w.Limits.Memory/2) {
		w.Close()
	}
	switch {
	case err != nil || fault != "" && !quick: // after a quick one, the fault is that of a later job
		return job.Outcome{Fault: fault}, err
	case !answered:
		return job.Outcome{Fault: p.crash()}, nil
	}
	return outcome, nil
}

// await waits for the reply to the first job that is expected.
func (w *Worker) await(ctx context.Context) (fault string, err error) {
	if w.replies.hasLine() {
		return "", ctx.Err()
	}
	spent := cpuTime(w.process.cmd.Process.Pid)
	if w.sent == 0 {
		w.send()
	}
	// Let replies gather, for less time than the jobs will take.
	const shortJob = 100 * time.Microsecond
	if nap := time.Duration(w.sent-1) * shortJob; nap >= time.Millisecond {
		time.Sleep(nap)
	}
	if fault, err = w.process.await(ctx, w.Limits, spent, func() bool { return w.replies.await(pollInterval) }); fault != "" {
		w.replies.await(0)
	}
	return fault, err
}

func (w *Worker) takeOutcome() (outcome job.Outcome, answered bool) {
	line, answered := w.replies.take()
	if err := json.Unmarshal(line, &outcome); answered && err != nil {
		outcome = job.Outcome{Fault: "the engine's reply is not an outcome: " + err.Error()}
	}
	return outcome, answered
}

// Close implements job.Engine.
func (w *Worker) Close() {
	if w.process == nil {
		return
	}
	w.process.kill()
	w.replies.close()
	w.process, w.sent, w.quick = nil, 0, 0
}
