package pool

import (
	"context"
	"os/exec"
)

// Exit is how a process that ran once ended.
type Exit struct {
	Stdout, Stderr string
	Status         int
	// Fault is set if it broke a limit or was ended by a signal.
	Fault string
}

// RunOnce runs a command to its end, under the same limits as a worker's job.
func RunOnce(ctx context.Context, command, env []string, limits Limits) (Exit, error) {
	var stdout capture
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env, cmd.Stdout = env, &stdout
	p, err := start(cmd)
	if err != nil {
		return Exit{}, err
	}
	_, fault, err := await(ctx, p, limits, 0, p.exited)
	p.kill()
	if fault == "" && !cmd.ProcessState.Exited() {
		fault = p.crash()
	}
	return Exit{Stdout: stdout.String(), Stderr: p.stderr.String(), Status: cmd.ProcessState.ExitCode(), Fault: fault}, err
}
