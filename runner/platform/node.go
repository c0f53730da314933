package platform

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/plover-js/plover/runner/pool"
	"github.com/plover-js/plover/runner/result"
)

// nodeEnv tells test/common where to write, and not to restart the process for the flags that a test names.
var nodeEnv = []string{"NODE_TEST_DIR={scratch}", "NODE_SKIP_FLAG_CHECK=1"}

var (
	// selfSkip is what common.skip and common.printSkipMessage write.
	selfSkip     = regexp.MustCompile(`(?m)^1\.\.0 # Skipped:? ?(.*)`)
	envComment   = regexp.MustCompile(`(?m)^// Env: (.*)`)
	usesNodeTest = regexp.MustCompile(`["']node:test["']`)
)

func (r *Runner) runNode(ctx context.Context, name string) (result.File, error) {
	source, err := os.ReadFile(r.suite.Path(name))
	if err != nil {
		return unreadable(errors.Unwrap(err)), nil
	}
	exit, err := r.launch(ctx, r.nodeLaunch(r.suite.Path(name), string(source)))
	return result.File{Variants: []result.Variant{judgeNode(name, exit)}}, err
}

func (r *Runner) nodeLaunch(file, source string) launch {
	l := launch{command: r.shell.Command, file: file}
	if len(r.shell.TestCommand) > 0 && usesNodeTest.MatchString(source) {
		l.command = r.shell.TestCommand
	}
	if match := envComment.FindStringSubmatch(source); match != nil {
		l.env = strings.Fields(match[1])
	}
	l.env = append(l.env, nodeEnv...)
	return l
}

// judgeNode passes a test that exits with 0 and has skipped no part of itself.
func judgeNode(name string, exit pool.Exit) result.Variant {
	if exit.Fault == "" && exit.Status == 0 {
		if match := selfSkip.FindStringSubmatch(exit.Stdout); match != nil {
			return result.Variant{Variant: whole, Status: result.Skip, Message: result.Shorten("skips itself: "+match[1], maxText)}
		}
		return result.Variant{Variant: whole, Status: result.Pass}
	}
	said := exit.Stderr + "\n" + exit.Stdout
	v := failure(whole, causeOfExit(exit), linesOf(said))
	if match := regexp.MustCompile(regexp.QuoteMeta(path.Base(name)) + `:(\d+)`).FindStringSubmatch(said); match != nil {
		v.Line, _ = strconv.Atoi(match[1])
	}
	return v
}

// probeNode refuses an engine on which tests would pass without being checked: one that
// runs no exit handlers, say, never notices a missing call.
func (r *Runner) probeNode(ctx context.Context) error {
	common, err := json.Marshal(r.suite.Path("test/common"))
	if err != nil {
		return err
	}
	for _, trial := range [][2]string{
		{"whose mustCall is never called", fmt.Sprintf("require(%s).mustCall(() => {});", common)},
		{"that fails inside node:test", `require("node:test").test("trial", () => { throw new Error("trial"); });`},
	} {
		l := r.nodeLaunch("trial.test.cjs", trial[1])
		l.scratchFiles = map[string]string{l.file: trial[1]}
		exit, err := r.launch(ctx, l)
		if err != nil {
			return err
		}
		if exit.Status == 0 {
			return fmt.Errorf("the engine passes a trial test %s, so its passes would mean nothing", trial[0])
		}
	}
	return nil
}
