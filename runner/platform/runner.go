package platform

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/plover-js/plover/runner/pool"
	"github.com/plover-js/plover/runner/result"
)

// Shell is how an engine runs a test. docs/parity.md lists the placeholders of its commands.
type Shell struct {
	Command []string
	// TestCommand, if set, is the Command for the files that use node:test.
	TestCommand []string
	Env         []string
}

// Runner runs the tests of a checkout on one engine. It is safe for concurrent use.
type Runner struct {
	suite  *Suite
	shell  Shell
	limits pool.Limits
	// server serves a web checkout at host, on loopback.
	server *http.Server
	host   string
}

// Start returns a runner, after checking that tests can fail on the engine. The caller must close it.
func Start(ctx context.Context, s *Suite, shell Shell, limits pool.Limits) (*Runner, error) {
	r := &Runner{suite: s, shell: shell, limits: limits}
	if s.Kind == Node {
		return r, r.probeNode(ctx)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("cannot serve the suite: %w", err)
	}
	r.host = listener.Addr().String()
	r.server = &http.Server{Handler: http.FileServerFS(os.DirFS(s.Root)), ReadHeaderTimeout: time.Minute}
	go func() { _ = r.server.Serve(listener) }() // until Close
	return r, nil
}

// Close stops the server.
func (r *Runner) Close() {
	if r.server != nil {
		_ = r.server.Close()
	}
}

// Run runs one test. It returns an error only if the engine cannot be started, or ctx is done.
func (r *Runner) Run(ctx context.Context, name string) (result.File, error) {
	run := r.runWeb
	if r.suite.Kind == Node {
		run = r.runNode
	}
	file, err := run(ctx, name)
	file.File, file.Features, file.Status = name, []string{Area(name)}, result.Pass
	for _, v := range file.Variants {
		if v.Status != result.Pass {
			file.Status = v.Status
		}
	}
	if file.Status == result.Pass {
		file.PassedSubtests = nil
	}
	return file, err
}

// launch is one process of the engine.
type launch struct {
	command []string
	// file is the path of the test, unless scratchFiles has a file of that name.
	file         string
	scratchFiles map[string]string
	url          string
	env          []string
	until        string
}

// launch runs a process with a new scratch folder, and with none of the runner's own environment but PATH.
func (r *Runner) launch(ctx context.Context, l launch) (pool.Exit, error) {
	scratch, err := os.MkdirTemp("", "test-")
	if err != nil {
		return pool.Exit{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	folder, err := filepath.EvalSymlinks(scratch)
	if err != nil {
		return pool.Exit{}, err
	}
	for name, text := range l.scratchFiles {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			return pool.Exit{}, err
		}
		if name == l.file {
			l.file = filepath.Join(folder, name)
		}
	}
	placeholders := strings.NewReplacer("{file}", l.file, "{suite}", r.suite.Root, "{scratch}", folder,
		"{driver}", filepath.Join(folder, driverName), "{host}", r.host, "{url}", l.url)
	process := pool.Process{Dir: r.suite.Root, Until: l.until, Env: []string{"HOME=" + folder, "TMPDIR=" + folder}}
	for _, word := range l.command {
		process.Command = append(process.Command, placeholders.Replace(word))
	}
	for _, variable := range os.Environ() {
		// PLOVER_NO_OPTIMIZE and its like choose what is being tested.
		if strings.HasPrefix(variable, "PATH=") || strings.HasPrefix(variable, "PLOVER_") {
			process.Env = append(process.Env, variable)
		}
	}
	for _, variable := range append(l.env, r.shell.Env...) {
		process.Env = append(process.Env, placeholders.Replace(variable))
	}
	exit, err := process.Run(ctx, r.limits)

	// What varies from run to run stays out of messages and the names of subtests.
	pairs := []string{folder + "/", "", r.suite.Root + "/", ""}
	if r.host != "" {
		pairs = append(pairs, r.host, "127.0.0.1")
	}
	tidy := strings.NewReplacer(pairs...)
	exit.Stdout, exit.Stderr, exit.Fault = tidy.Replace(exit.Stdout), tidy.Replace(exit.Stderr), tidy.Replace(exit.Fault)
	return exit, err
}
