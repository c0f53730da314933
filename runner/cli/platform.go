package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/plover-js/plover/runner/external"
	"github.com/plover-js/plover/runner/platform"
	"github.com/plover-js/plover/runner/pool"
	"github.com/plover-js/plover/runner/result"
	"github.com/plover-js/plover/runner/selection"
)

// platformLimits allow for tests that generate keys or fill large buffers, and end one that leaves a server listening.
var platformLimits = pool.Limits{Timeout: time.Minute, Sleep: 15 * time.Second, Memory: 2 << 30}

// checkouts has, for each platform suite, the variable that names its checkout and the folder to use without it.
var checkouts = map[platform.Kind]struct{ variable, folder string }{
	platform.Web:  {"WPT_DIR", "vendor/wpt"},
	platform.Node: {"NODE_TESTS_DIR", "vendor/node"},
}

// kind is empty for Test262.
func (o *options) kind() platform.Kind {
	if gate := o.criteria.Gate; gate == selection.Web || gate == selection.Node {
		return platform.Kind(gate)
	}
	return ""
}

func (o *options) suiteDir() string {
	if place, ok := checkouts[o.kind()]; ok {
		return cmp.Or(o.checkout, os.Getenv(place.variable), place.folder)
	}
	return cmp.Or(o.checkout, o.test262, os.Getenv("TEST262_DIR"), "vendor/test262")
}

// settlePlatform applies what differs between Test262 and the platform suites.
func (o *options) settlePlatform() error {
	if o.kind() == "" {
		if i := slices.IndexFunc(platformFlags, o.flags.Changed); i >= 0 {
			return fmt.Errorf("--%s needs --suite web or --suite node", platformFlags[i])
		}
		return nil
	}
	if i := slices.IndexFunc(test262Flags, o.flags.Changed); i >= 0 {
		return fmt.Errorf("--%s is for Test262, and cannot be combined with --suite %s", test262Flags[i], o.kind())
	}
	o.criteria.Features = append(o.criteria.Features, o.modules...)
	if !o.flags.Changed("timeout-ms") && os.Getenv("TEST262_TIMEOUT_MS") == "" {
		o.limits.Timeout, o.limits.Sleep = platformLimits.Timeout, platformLimits.Sleep
	}
	if !o.flags.Changed("max-memory") {
		o.limits.Memory = platformLimits.Memory
	}
	return nil
}

// selectPlatform returns the selected tests, and the recorded ones that have vanished.
func (c *command) selectPlatform(chosen *choice, recorded []string) (err error) {
	if chosen.platform, err = platform.Open(c.kind(), c.suiteDir()); err != nil {
		return fmt.Errorf("%w; name one with --checkout or %s, or run tools/conformance, which fetches it", err, checkouts[c.kind()].variable)
	}
	if err := c.resolvePaths(chosen.platform.Resolve); err != nil {
		return err
	}
	if c.baseline == "" {
		recorded = nil // a state file gathers results, and chooses no tests
	}
	chosen.tests, chosen.gone, err = c.criteria.SelectPlatform(chosen.platform, recorded)
	return err
}

// openPlatform returns the engine's name, and what runs the chosen tests on it.
func (c *command) openPlatform(ctx context.Context, chosen *choice) (string, runFunc, error) {
	adapter, err := external.Load(cmp.Or(c.engine, "plover"))
	if err != nil {
		return "", nil, err
	}
	shell, err := adapter.Shell(c.kind(), c.ploverShell)
	if err != nil {
		return "", nil, err
	}
	name, err := adapter.NameAndVersion(ctx, c.limits)
	return name, func(p *pool.Pool) ([]result.File, error) {
		runner, err := platform.Start(ctx, chosen.platform, shell, c.limits)
		if err != nil {
			return nil, err
		}
		defer runner.Close()
		return p.RunEach(ctx, chosen.tests, runner.Run)
	}, err
}

// ploverShell finds the plover command: the one named, else the one beside the runner, else the one on the PATH.
func (c *command) ploverShell() (string, error) {
	candidates := []string{"plover"}
	if named := cmp.Or(c.shell, os.Getenv("PLOVER_SHELL")); strings.ContainsRune(named, filepath.Separator) {
		candidates = []string{named}
	} else if named != "" {
		candidates = []string{"./" + named, named}
	} else if self, err := os.Executable(); err == nil {
		candidates = []string{filepath.Join(filepath.Dir(self), "plover"), "plover"}
	}
	var err error
	for _, candidate := range candidates {
		var found string
		if found, err = exec.LookPath(candidate); err == nil {
			return found, nil
		}
	}
	return "", fmt.Errorf("cannot run the shell %s: %w; name it with --shell or PLOVER_SHELL", candidates[len(candidates)-1], errors.Unwrap(err))
}
