package cli

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/plover-js/plover/runner/result"
)

// TestMain lets the test binary stand in for the runner, and so for its workers.
func TestMain(m *testing.M) {
	if os.Getenv("BE_THE_RUNNER") != "" {
		os.Exit(Main("1.2.3", os.Args[1:]))
	}
	os.Exit(m.Run())
}

// project is a working directory with a copy of testdata/suite in vendor/test262.
type project struct {
	*testing.T
	dir string
	env []string
}

func newProject(t *testing.T) *project {
	t.Parallel()
	p := &project{T: t, dir: t.TempDir()}
	p.must(fs.WalkDir(os.DirFS("testdata/suite"), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile("testdata/suite/" + name)
		p.write("vendor/test262/"+name, string(data))
		return err
	}))
	return p
}

func (p *project) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *project) path(name string) string { return filepath.Join(p.dir, name) }

func (p *project) write(name, text string) {
	p.Helper()
	p.must(os.MkdirAll(filepath.Dir(p.path(name)), 0o777))
	p.must(os.WriteFile(p.path(name), []byte(text), 0o666))
}

// writeTest adds a test below test/.
func (p *project) writeTest(name, frontmatter, body string) {
	p.write("vendor/test262/test/"+name, "/*---\n"+frontmatter+"\n---*/\n"+body)
}

func (p *project) read(name string) string {
	p.Helper()
	data, err := os.ReadFile(p.path(name))
	p.must(err)
	return string(data)
}

func (p *project) results(name string) *result.Run {
	p.Helper()
	run, err := result.ParseJSON([]byte(p.read(name)))
	p.must(err)
	return run
}

func (p *project) program(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = p.dir
	cmd.Env = append([]string{"BE_THE_RUNNER=1", "TEST262_TIMEOUT_MS=60000", "PATH=" + os.Getenv("PATH"), "HOME=" + p.dir}, p.env...)
	return cmd
}

func (p *project) command(args ...string) *exec.Cmd {
	self, err := os.Executable()
	p.must(err)
	return p.program(self, args...)
}

// output is what a command printed.
type output struct {
	*testing.T
	stdout, stderr string
}

// run runs the runner and checks its exit status.
func (p *project) run(status int, args ...string) output {
	p.Helper()
	return p.finish(status, p.command(args...))
}

func (p *project) finish(status int, cmd *exec.Cmd) output {
	p.Helper()
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		p.must(err)
	}
	if got := cmd.ProcessState.ExitCode(); got != status {
		p.Fatalf("%q: exit status %d, want %d\n%s%s", cmd.Args[1:], got, status, &stdout, &stderr)
	}
	return output{p.T, stdout.String(), stderr.String()}
}

func (p *project) list(args ...string) []string {
	p.Helper()
	return strings.Fields(p.run(0, append(args, "--list")...).stdout)
}

func (p *project) file(name string) output {
	p.Helper()
	return output{T: p.T, stdout: p.read(name)}
}

func (o output) has(parts ...string) output {
	o.Helper()
	for _, part := range parts {
		if !strings.Contains(o.stdout+o.stderr, part) {
			o.Errorf("%q is missing from:\n%s%s", part, o.stdout, o.stderr)
		}
	}
	return o
}

func (o output) lacks(parts ...string) output {
	o.Helper()
	for _, part := range parts {
		if strings.Contains(o.stdout+o.stderr, part) {
			o.Errorf("%q should not be in:\n%s%s", part, o.stdout, o.stderr)
		}
	}
	return o
}
