// Package external runs jobs on other JavaScript engines, each described by a small config file.
package external

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/plover-js/plover/runner/internal/files"
	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/pool"
	"github.com/plover-js/plover/runner/skip"
)

//go:embed adapters
var builtIn embed.FS

// Adapter is a config file. docs/parity.md describes its fields.
type Adapter struct {
	Name    string   `yaml:"name"`
	Version []string `yaml:"version"`
	Env     []string `yaml:"env"`

	// Command and ModuleCommand start a shell for one job.
	Command       []string `yaml:"command"`
	ModuleCommand []string `yaml:"module_command"`
	Prelude       string   `yaml:"prelude"`
	ErrorPattern  string   `yaml:"error_pattern"`

	// Worker starts a process that speaks the protocol of package job.
	// If there is a Command too, it has the last word on each job that fails here.
	Worker []string `yaml:"worker"`

	// WebCommand and NodeCommand run one of the web's and of Node's tests.
	// NodeTestCommand, if set, runs those of Node's that use node:test.
	WebCommand      []string `yaml:"web_command"`
	NodeCommand     []string `yaml:"node_command"`
	NodeTestCommand []string `yaml:"node_test_command"`

	Absent skip.Absent `yaml:"absent"`

	errorPattern *regexp.Regexp
}

// Load returns the built-in adapter of that name, or else reads a config file.
func Load(name string) (*Adapter, error) {
	data, err := builtIn.ReadFile("adapters/" + name + ".yaml")
	if err != nil {
		data, err = files.ReadText(name)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the engine %q is neither a config file nor one of plover, node, deno, bun and quickjs", name)
	} else if err != nil {
		return nil, err
	}
	folder, err := filepath.Abs(filepath.Dir(name))
	if err != nil {
		return nil, err
	}
	a := &Adapter{Name: strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))}
	if err := a.parse(data, folder); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return a, nil
}

func (a *Adapter) parse(data []byte, folder string) error {
	if err := files.DecodeYAML(data, a, files.KnownFields); err != nil {
		return err
	}
	if len(slices.Concat(a.Command, a.Worker, a.WebCommand, a.NodeCommand)) == 0 {
		return errors.New("it needs a command or a worker")
	}
	for _, command := range [][]string{a.Command, a.ModuleCommand, a.WebCommand, a.NodeCommand, a.NodeTestCommand} {
		if len(command) > 0 && !mentions(command, "{file}") {
			return fmt.Errorf("the command %q has no {file} to stand for the test", command)
		}
	}
	for _, command := range []*[]string{&a.Command, &a.ModuleCommand, &a.Worker, &a.Version, &a.WebCommand, &a.NodeCommand, &a.NodeTestCommand} {
		*command = expand(*command, "{dir}", folder)
	}
	if len(a.Worker) == 0 && len(a.ModuleCommand) == 0 {
		if a.Absent.Flags == nil {
			a.Absent.Flags = map[string]string{}
		}
		a.Absent.Flags["module"] = "the adapter has no module_command"
	}
	var err error
	if a.errorPattern, err = regexp.Compile(cmp.Or(a.ErrorPattern, defaultErrorPattern)); err != nil {
		return fmt.Errorf("error_pattern: %w", err)
	}
	if a.errorPattern.NumSubexp() != 2 {
		return errors.New("error_pattern needs two groups, the error's type and its message")
	}
	return a.Absent.Validate()
}

func mentions(command []string, placeholder string) bool {
	return slices.ContainsFunc(command, func(word string) bool { return strings.Contains(word, placeholder) })
}

// expand replaces placeholders, given in pairs with their values, in each word of a command.
func expand(command []string, pairs ...string) []string {
	replacer := strings.NewReplacer(pairs...)
	var expanded []string
	for _, word := range command {
		expanded = append(expanded, replacer.Replace(word))
	}
	return expanded
}

var versionNumber = regexp.MustCompile(`\d+([.-]\d+)+`)

// Probe checks that the engine runs a script and reports an exception, so that a wrong
// config is one error rather than thousands of wrong verdicts. It returns the engine's name and version.
func (a *Adapter) Probe(ctx context.Context, limits pool.Limits) (string, error) {
	if len(a.Command)+len(a.Worker) == 0 {
		return "", fmt.Errorf("%s cannot run Test262: it needs a command or a worker", a.Name)
	}
	program := slices.Concat(a.Command, a.Worker)[0]
	if _, err := exec.LookPath(program); err != nil {
		return "", fmt.Errorf("%s needs the program %s: %w", a.Name, program, errors.Unwrap(err))
	}
	limits.Timeout, limits.Sleep = max(limits.Timeout, 30*time.Second), max(limits.Sleep, 30*time.Second)
	if err := a.trial(ctx, limits); err != nil {
		return "", fmt.Errorf("%s does not work as configured: %w", a.Name, err)
	}
	return a.NameAndVersion(ctx, limits)
}

// NameAndVersion returns the engine's name in reports.
func (a *Adapter) NameAndVersion(ctx context.Context, limits pool.Limits) (string, error) {
	if len(a.Version) == 0 {
		return a.Name, nil
	}
	exit, err := pool.RunOnce(ctx, a.Version, a.Env, limits)
	return strings.TrimSpace(a.Name + " " + versionNumber.FindString(exit.Stdout+exit.Stderr)), err
}

func (a *Adapter) trial(ctx context.Context, limits pool.Limits) error {
	var root scratch
	defer root.remove()
	if _, err := root.write("trial.js", `print("ready"); throw new RangeError("trial");`); err != nil {
		return err
	}
	engine := a.Engine(limits)
	defer engine.Close()
	outcome, err := engine.Run(ctx, job.Job{Root: root.path, File: "trial.js", Variant: job.Sloppy, CanBlock: true})
	switch {
	case err != nil:
		return err
	case outcome.Fault != "":
		return errors.New(outcome.Fault)
	case !slices.Contains(outcome.Printed, "ready"):
		return fmt.Errorf("a trial script's call of print did not show (exception: %+v)", outcome.Thrown)
	case outcome.Thrown == nil || outcome.Thrown.Type != "RangeError":
		return fmt.Errorf("a trial script's RangeError was seen as %+v; check error_pattern and the exit status", outcome.Thrown)
	}
	return nil
}
