package external

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"

	"github.com/plover-js/plover/runner/platform"
)

// Shell returns how the engine runs a platform suite. plover is asked for the program that {shell} stands for.
func (a *Adapter) Shell(kind platform.Kind, plover func() (string, error)) (platform.Shell, error) {
	shell := platform.Shell{Command: a.WebCommand, Env: a.Env}
	if kind == platform.Node {
		shell.Command, shell.TestCommand = a.NodeCommand, a.NodeTestCommand
	}
	if len(shell.Command) == 0 {
		return shell, fmt.Errorf("%s cannot run %s: its config has no %s_command", a.Name, kind.Title(), kind)
	}
	for _, command := range []*[]string{&shell.Command, &shell.TestCommand} {
		if len(*command) == 0 {
			continue
		}
		program, err := exec.LookPath((*command)[0])
		if (*command)[0] == "{shell}" {
			program, err = plover()
		} else if err != nil {
			err = fmt.Errorf("%s needs the program %s: %w", a.Name, (*command)[0], errors.Unwrap(err))
		}
		// Tests run in the checkout's root, where a relative path would mean something else.
		if err == nil {
			program, err = filepath.Abs(program)
		}
		if err != nil {
			return shell, err
		}
		*command = append([]string{program}, (*command)[1:]...)
	}
	return shell, nil
}
