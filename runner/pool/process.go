package pool

import (
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/dustin/go-humanize"
)

// pollInterval is how often the memory and time of a busy process are looked at.
const pollInterval = 10 * time.Millisecond

// Limits bound one job.
type Limits struct {
	// Timeout is CPU time, so that other work on the machine changes no verdict.
	Timeout time.Duration
	// Sleep is the time in which the process neither runs nor waits for a CPU. Zero means the same as Timeout.
	Sleep time.Duration
	// Memory is the resident size of the process, in bytes.
	Memory uint64
}

// process is a child in a process group of its own, so that Ctrl-C reaches only
// the runner, and killing the group takes the child's children along.
type process struct {
	cmd    *exec.Cmd
	stderr capture
	exited chan struct{}
	// peak is the most memory that the process was seen to hold.
	peak uint64
}

func start(cmd *exec.Cmd) (*process, error) {
	p := &process{cmd: cmd, stderr: capture{limit: 1 << 20}, exited: make(chan struct{})}
	cmd.Env = slices.Concat(sameEverywhere, cmd.Env)
	cmd.Stderr = &p.stderr
	cmd.SysProcAttr = childAttributes()
	cmd.WaitDelay = time.Second
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("cannot start the engine: %w", err)
	}
	go func() {
		_ = cmd.Wait() // ProcessState has the result
		close(p.exited)
	}()
	return p, nil
}

// kill ends the process and waits until it is gone.
func (p *process) kill() {
	_ = syscall.Kill(-p.cmd.Process.Pid, syscall.SIGKILL) // fails only if it has gone already
	<-p.exited
}

// overMemory returns a fault if the process has passed the memory limit.
func (p *process) overMemory(limits Limits) string {
	p.peak = max(p.peak, residentPeak(p.cmd.Process.Pid))
	if p.peak > limits.Memory {
		return "out of memory: the engine grew past " + humanize.IBytes(limits.Memory)
	}
	return ""
}

// await calls done, which waits for up to pollInterval, until it reports true, or returns the limit that
// the process broke first. spent is the CPU time that the process had used before this job.
func (p *process) await(ctx context.Context, limits Limits, spent time.Duration, done func() bool) (fault string, err error) {
	clock := stopwatch{pid: p.cmd.Process.Pid, limits: limits, spent: spent}
	for slow := false; fault == "" && ctx.Err() == nil; slow = true {
		if done() {
			// A last look, so that the verdict does not depend on when the polls fell.
			if slow {
				fault = p.overMemory(limits)
			}
			return fault, nil
		}
		fault = cmp.Or(p.overMemory(limits), clock.overTime())
	}
	return fault, ctx.Err()
}

var (
	// crashLine finds the cause in the last words of Go, Rust, C and V8.
	crashLine = regexp.MustCompile(`(?m)^(fatal error: .*|panic: .*|SIG[A-Z]+: .*|FATAL ERROR: .*|.*panicked at .*\n.*|memory allocation of .*)`)
	// unrepeatable matches addresses and thread numbers, which would make reports differ from run to run.
	unrepeatable = regexp.MustCompile(`0x[0-9a-f]{6,}|\(\d+\) `)
)

// crash describes the end of a process that has exited.
func (p *process) crash() string {
	stderr := p.stderr.String()
	cause := crashLine.FindString(stderr)
	if cause == "" {
		cause, _, _ = strings.Cut(strings.TrimSpace(stderr), "\n")
	}
	fault := fmt.Sprintf("the engine crashed (%s)", strings.TrimSuffix(p.cmd.ProcessState.String(), " (core dumped)"))
	if cause != "" {
		fault += ": " + strings.Join(strings.Fields(unrepeatable.ReplaceAllString(cause, "")), " ")
	}
	return fault
}

// capture is a writer that keeps the first limit bytes.
type capture struct {
	data  []byte
	limit int
}

func (c *capture) Write(data []byte) (int, error) {
	c.data = append(c.data, data[:min(len(data), c.limit-len(c.data))]...)
	return len(data), nil
}

func (c *capture) String() string { return string(c.data) }
