// Command test262-runner runs Test262.
package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/plover-js/plover/runner/execute"
	"github.com/plover-js/plover/runner/host"
	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/pool"
	"github.com/plover-js/plover/runner/result"
	"github.com/plover-js/plover/runner/skip"
	"github.com/plover-js/plover/runner/suite"
)

func check(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "test262-runner:", err)
		os.Exit(2)
	}
}

func main() {
	dir := pflag.String("test262", cmp.Or(os.Getenv("TEST262_DIR"), "vendor/test262"), "the checkout")
	filter := pflag.String("filter", "", "only paths that contain this")
	verbose := pflag.Bool("verbose", false, "show each failure")
	intl := pflag.Bool("intl", false, "enable Intl")
	temporal := pflag.Bool("temporal", false, "enable Temporal")
	noSkip := pflag.Bool("no-skip", false, "run tests of absent features")
	worker := pflag.Bool("worker", false, "serve jobs")
	pflag.Parse()
	if *worker {
		out := os.Stdout
		os.Stdout = os.Stderr
		check(execute.Serve(os.Stdin, out, 1<<30))
		return
	}
	s, err := suite.Open(*dir)
	check(err)
	paths := pflag.Args()
	if len(paths) == 0 {
		paths = []string{"test/language", "test/built-ins"}
	}
	for i := range paths {
		paths[i], err = s.Resolve(paths[i])
		check(err)
	}
	names, err := s.List(paths)
	check(err)
	names = slices.DeleteFunc(names, func(name string) bool { return !strings.Contains(name, *filter) })
	policy := &skip.Policy{Suite: s, Intl: *intl, Temporal: *temporal}
	if !*noSkip {
		policy.Absent, err = skip.Plover()
		check(err)
		policy.Host = map[string]string{}
		for _, member := range skip.HostMembers {
			if !slices.Contains(host.Members(), member) {
				policy.Host[member] = "the host lacks it"
			}
		}
	}
	self, err := os.Executable()
	check(err)
	jobs, _ := strconv.Atoi(os.Getenv("TEST262_JOBS"))
	timeout, _ := strconv.Atoi(os.Getenv("TEST262_TIMEOUT_MS"))
	limits := pool.Limits{Timeout: time.Duration(cmp.Or(timeout, 5000)) * time.Millisecond, Memory: 1 << 30}
	p := pool.Pool{Suite: s, Skips: policy, Size: cmp.Or(jobs, runtime.NumCPU()), NewEngine: func() job.Engine {
		return &pool.Worker{Command: []string{self, "--worker"}, Limits: limits}
	}}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	files, err := p.Run(ctx, names)
	stop()
	check(err)
	for _, f := range files {
		for _, v := range f.Variants {
			if *verbose && v.Status == result.Fail {
				fmt.Printf("FAIL %s:%d [%s] %s\n", f.File, v.Line, v.Variant, v.Message)
				for _, text := range v.Output {
					fmt.Println("    |", text)
				}
			}
		}
	}
	t := (&result.Run{Files: files}).Totals()
	fmt.Printf("pass %d  fail %d  skip %d  =>  %.2f%% of executed\n", t.Pass, t.Fail, t.Skip, t.OfExecuted())
	if t.Fail > 0 {
		os.Exit(1)
	}
}
