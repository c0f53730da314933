package pool

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"slices"
	"time"
)

// Exit is how a process that ran once ended.
type Exit struct {
	Stdout, Stderr string
	Status         int
	// Fault is set if it broke a limit or was ended by a signal.
	Fault string
}

// RunOnce runs a command to its end, under the same limits as a worker's job. env is added to the environment.
func RunOnce(ctx context.Context, command, env []string, limits Limits) (Exit, error) {
	return Process{Command: command, Env: inherited(env)}.Run(ctx, limits)
}

// Process is a command to run once.
type Process struct {
	Command []string
	// Env is the whole environment, but for the time zone and locale.
	Env []string
	Dir string
	// Until, if set, is output after which the process has nothing more to say, and is ended.
	Until string
}

// Run runs the process under the same limits as a worker's job.
func (o Process) Run(ctx context.Context, limits Limits) (Exit, error) {
	stdout := &watched{capture: capture{limit: 64 << 20}, until: []byte(o.Until), seen: make(chan struct{})}
	cmd := exec.Command(o.Command[0], o.Command[1:]...)
	cmd.Env, cmd.Dir, cmd.Stdout = o.Env, o.Dir, stdout
	p, err := start(cmd)
	if err != nil {
		return Exit{}, err
	}
	var saidAll bool
	fault, err := p.await(ctx, limits, 0, func() bool {
		select {
		case <-stdout.seen:
			saidAll = true
		case <-p.exited:
		case <-time.After(pollInterval):
			return false
		}
		return true
	})
	p.kill()
	exit := Exit{Stdout: stdout.String(), Stderr: p.stderr.String(), Fault: fault}
	if !saidAll {
		exit.Status = cmd.ProcessState.ExitCode()
		if fault == "" && !cmd.ProcessState.Exited() {
			exit.Fault = p.crash()
		}
	}
	return exit, err
}

// sameEverywhere gives a process the same time zone and locale on every machine.
var sameEverywhere = []string{"TZ=UTC", "LC_ALL=en_US.UTF-8", "LANG=en_US.UTF-8"}

// inherited returns the runner's environment with env added.
func inherited(env []string) []string {
	return slices.Concat(os.Environ(), sameEverywhere, []string{"NO_COLOR=1"}, env)
}

// watched is a capture that closes seen when until has been written.
type watched struct {
	capture
	until []byte
	seen  chan struct{}
}

func (w *watched) Write(data []byte) (int, error) {
	from := max(0, len(w.data)-len(w.until))
	n, err := w.capture.Write(data)
	if len(w.until) > 0 && bytes.Contains(w.data[from:], w.until) {
		w.until = nil
		close(w.seen)
	}
	return n, err
}
