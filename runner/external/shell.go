package external

import (
	"context"
	"fmt"
	"os"
	"path"
	"strings"

	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/pool"
)

// defaultErrorPattern finds "TypeError: message" at the start of a line or after a prefix such as "Uncaught".
const defaultErrorPattern = `(?m)^(?:Uncaught:? |error: (?:Uncaught )?|\S+:\d+(?::\d+)?:? )?(\w*Error)(?:: | \{|$)(.*)`

// started is printed ahead of a test's first statement. A shell does not say in which
// phase an error arose, but one that comes before this line is an early error.
const started = "Test262:Started"

// shell is a job.Engine that starts a process for each job.
type shell struct {
	*Adapter
	limits pool.Limits
	driver *driver
	folder scratch
	// mirrored is the suite's folder that has been copied to folder.
	mirrored string
}

func (s *shell) Close() {
	s.folder.remove()
	s.driver.remove()
}

func (s *shell) Run(ctx context.Context, j job.Job) (job.Outcome, error) {
	command := s.Command
	if j.Variant == job.Module && len(s.ModuleCommand) > 0 {
		command = s.ModuleCommand
	}
	source, err := j.Read(j.File)
	if err != nil {
		return job.Outcome{Fault: err.Error()}, nil
	}
	harness, err := harnessText(j, s.Prelude, source)
	if err != nil {
		return job.Outcome{Fault: err.Error()}, nil
	}
	if strings.Contains(source, "import") || j.Variant == job.Module {
		if err := s.mirror(j); err != nil {
			return job.Outcome{}, err
		}
	}

	raw := j.Variant == job.Raw || j.Variant == job.Module && len(j.Harness) == 0
	program, marker := j.Variant.Prologue(), fmt.Sprintf("print(%q); ", started)
	switch {
	case raw:
		program += source
	case mentions(command, "{harness}"):
		// The marker must not push a directive out of the script's prologue.
		if job.OpensStrict(source) {
			program = job.Strict.Prologue()
		}
		program += marker + source
	default:
		program += harness + marker + source
	}
	harnessFile, err := s.folder.write(".harness.js", harness)
	if err != nil {
		return job.Outcome{}, err
	}
	// The copy keeps the test's name, under which a module may import itself.
	file, err := s.folder.write(path.Base(j.File), program)
	if err != nil {
		return job.Outcome{}, err
	}
	if command, err = s.driver.expand(command, "{file}", file, "{harness}", harnessFile); err != nil {
		return job.Outcome{}, err
	}
	exit, err := pool.RunOnce(ctx, command, s.Env, s.limits)
	if err != nil {
		return job.Outcome{}, err
	}
	if s.mirrored == path.Dir(j.File) {
		_, err = s.folder.write(path.Base(j.File), source)
	} else {
		s.mirrored, err = "", os.Remove(file)
	}
	return s.interpret(exit, !raw && j.Variant != job.Module), err
}

// mirror copies the test's neighbours, which it may import.
func (s *shell) mirror(j job.Job) error {
	folder := path.Dir(j.File)
	if s.mirrored == folder {
		return nil
	}
	s.folder.remove()
	entries, err := os.ReadDir(j.Path(folder))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if text, err := j.Read(folder + "/" + entry.Name()); err == nil {
			if _, err := s.folder.write(entry.Name(), text); err != nil {
				return err
			}
		}
	}
	s.mirrored = folder
	return nil
}

// interpret reads a shell's output. marked says whether an error before the marker can only be a parse error:
// a raw test has no marker, and a module is resolved and its imports run before it gets there.
func (s *shell) interpret(exit pool.Exit, marked bool) job.Outcome {
	outcome := job.Outcome{Fault: exit.Fault}
	thrown := &job.Thrown{}
	if marked {
		thrown.Phase = job.Parse
	}
	// The temporary folder's name would make messages differ from run to run.
	tidy := strings.NewReplacer(s.folder.path+"/", "", "\r\n", "\n")
	for line := range strings.Lines(tidy.Replace(exit.Stdout)) {
		if line = strings.TrimSuffix(line, "\n"); line == started {
			thrown.Phase = job.Runtime
		} else {
			outcome.Printed = append(outcome.Printed, line)
		}
	}
	if exit.Status == 0 || exit.Fault != "" {
		return outcome
	}
	said := tidy.Replace(exit.Stderr) + "\n" + strings.Join(outcome.Printed, "\n")
	if match := s.errorPattern.FindStringSubmatch(said); match != nil {
		thrown.Type, thrown.Message = match[1], strings.TrimSpace(match[2])
	} else {
		first, _, _ := strings.Cut(strings.TrimSpace(said), "\n")
		thrown.Message = strings.TrimSpace(fmt.Sprintf("%s (exit status %d)", first, exit.Status))
	}
	outcome.Thrown = thrown
	return outcome
}
