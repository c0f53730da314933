package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/pflag"

	"github.com/plover-js/plover/runner/pool"
	"github.com/plover-js/plover/runner/result"
	"github.com/plover-js/plover/runner/selection"
	"github.com/plover-js/plover/runner/suite"
)

// stdout is the output path that means standard output.
const stdout = "-"

// defaultSleep is how long a test may hang without using a CPU.
const defaultSleep = 30 * time.Second

// options is the command line and the environment. help.txt describes each one.
type options struct {
	flags *pflag.FlagSet
	paths []string

	test262, checkout string
	modules           []string
	criteria          selection.Criteria
	only              []result.Status
	shard             result.Shard
	max               int

	engine, shell                     string
	intl, temporal, noModules, noSkip bool
	jobs, repeat                      int
	limits                            pool.Limits

	baseline, state, rerunCommand string
	updateBaseline, stability     bool

	verbose, causes             bool
	slowest                     int
	json, junit, html, markdown string
	from, beside                []string

	list, print, compare, help, version, worker bool
	variant                                     string
}

func (o *options) declare() {
	f := pflag.NewFlagSet("test262-runner", pflag.ContinueOnError)
	f.SetOutput(io.Discard)
	o.flags = f
	for name, text := range map[string]*string{
		"test262": &o.test262, "filter": &o.criteria.Filter, "suite": (*string)(&o.criteria.Gate), "engine": &o.engine,
		"baseline": &o.baseline, "state": &o.state, "rerun-command": &o.rerunCommand, "variant": &o.variant,
		"checkout": &o.checkout, "shell": &o.shell, "json": &o.json, "junit": &o.junit, "html": &o.html, "markdown": &o.markdown,
	} {
		f.StringVar(text, name, "", "")
	}
	for name, set := range map[string]*bool{
		"intl": &o.intl, "temporal": &o.temporal, "no-modules": &o.noModules, "no-skip": &o.noSkip,
		"update-baseline": &o.updateBaseline, "stability": &o.stability, "causes": &o.causes, "list": &o.list,
		"print": &o.print, "compare": &o.compare, "version": &o.version, "worker": &o.worker,
	} {
		f.BoolVar(set, name, false, "")
	}
	f.BoolVarP(&o.verbose, "verbose", "v", false, "")
	f.BoolVarP(&o.help, "help", "h", false, "")
	f.StringSliceVar(&o.criteria.Features, "feature", nil, "")
	f.StringSliceVar(&o.criteria.ExcludedFeatures, "exclude-feature", nil, "")
	f.StringSliceVar(&o.modules, "module", nil, "")
	f.StringArrayVar(&o.from, "from", nil, "")
	f.StringArrayVar(&o.beside, "beside", nil, "")

	f.Func("max", "", atLeast(0, &o.max))
	f.Func("jobs", "", atLeast(1, &o.jobs))
	f.Func("repeat", "", atLeast(1, &o.repeat))
	f.Func("slowest", "", atLeast(1, &o.slowest))
	f.Func("timeout-ms", "", o.setTimeout)
	f.Func("max-memory", "", o.setMemory)
	f.Func("shard", "", func(text string) (err error) {
		o.shard, err = result.ParseShard(text)
		return err
	})
	f.Func("edition", "", func(text string) (err error) {
		o.criteria.NewestEdition, err = suite.ParseEdition(text)
		return err
	})
	f.Func("only-edition", "", func(text string) (err error) {
		o.criteria.NewestEdition, err = suite.ParseEdition(text)
		o.criteria.OldestEdition = o.criteria.NewestEdition
		return err
	})
	f.StringSlice("only", nil, "")
}

func atLeast(least int, number *int) func(string) error {
	return func(text string) (err error) {
		if *number, err = strconv.Atoi(text); err != nil || *number < least {
			return fmt.Errorf("%q is not a whole number of at least %d", text, least)
		}
		return nil
	}
}

func (o *options) setTimeout(text string) error {
	var milliseconds int
	err := atLeast(1, &milliseconds)(text)
	o.limits.Timeout = time.Duration(min(milliseconds, math.MaxInt32)) * time.Millisecond
	o.limits.Sleep = max(o.limits.Timeout, min(6*o.limits.Timeout, defaultSleep))
	return err
}

func (o *options) setMemory(text string) (err error) {
	o.limits.Memory, err = humanize.ParseBytes(text)
	if err != nil || o.limits.Memory < 64<<20 || o.limits.Memory > math.MaxInt64 {
		return fmt.Errorf("%q is not a size of at least 64MiB, such as 2GiB", text)
	}
	return nil
}

func parseOptions(args []string) (*options, error) {
	o := &options{
		max: math.MaxInt, jobs: runtime.GOMAXPROCS(0), repeat: 1,
		limits: pool.Limits{Timeout: 5 * time.Second, Sleep: defaultSleep, Memory: 1 << 30},
	}
	o.declare()
	if err := o.flags.Parse(args); err != nil {
		return nil, err
	}
	if o.help || o.version || o.worker {
		return o, nil
	}
	o.paths = o.flags.Args()
	for _, setting := range [][2]string{{"jobs", "TEST262_JOBS"}, {"timeout-ms", "TEST262_TIMEOUT_MS"}} {
		flag, variable := o.flags.Lookup(setting[0]), setting[1]
		if text := os.Getenv(variable); text != "" && !flag.Changed {
			if err := flag.Value.Set(text); err != nil {
				return nil, fmt.Errorf("%s: %w", variable, err)
			}
		}
	}
	o.rerunCommand = cmp.Or(o.rerunCommand, os.Getenv("TEST262_RERUN_COMMAND"))

	only, _ := o.flags.GetStringSlice("only")
	for _, text := range only {
		if !result.Status(text).Valid() {
			return nil, fmt.Errorf("--only takes pass, fail or skip, not %q", text)
		}
		o.only = append(o.only, result.Status(text))
	}
	if o.stability {
		o.only = []result.Status{result.Fail}
		if !o.flags.Changed("repeat") {
			o.repeat = 3
		}
	}
	return o, cmp.Or(o.checkCombinations(), o.settlePlatform(), o.checkOutputs())
}

var (
	// runFlags choose or run tests, and so mean nothing where results are read from files.
	runFlags = []string{
		"filter", "suite", "feature", "exclude-feature", "edition", "only-edition", "only", "shard", "max", "engine",
		"intl", "temporal", "no-modules", "no-skip", "repeat", "stability", "slowest", "list", "print", "module", "shell",
	}
	test262Flags  = []string{"test262", "edition", "only-edition", "intl", "temporal", "no-modules", "no-skip"}
	platformFlags = []string{"module", "shell"}
	// resultFlags need results.
	resultFlags = []string{"json", "junit", "html", "state", "update-baseline", "causes", "slowest", "beside"}

	excludes = map[string][]string{
		"compare":   slices.Concat(runFlags, resultFlags, []string{"from", "baseline"}),
		"from":      runFlags,
		"list":      slices.Concat(resultFlags, []string{"markdown", "print"}),
		"print":     slices.Concat(resultFlags, []string{"markdown"}),
		"checkout":  {"test262"},
		"edition":   {"only-edition"},
		"stability": {"only", "update-baseline"},
	}
	// requires lists, for a flag, the flags of which it needs one.
	requires = map[string][]string{
		"update-baseline": {"baseline"},
		"stability":       {"baseline"},
		"only":            {"baseline", "state"},
		"variant":         {"print"},
		"beside":          {"html", "markdown"},
	}
)

func (o *options) checkCombinations() (err error) {
	o.flags.Visit(func(flag *pflag.Flag) {
		if i := slices.IndexFunc(excludes[flag.Name], o.flags.Changed); i >= 0 {
			err = fmt.Errorf("--%s cannot be combined with --%s", flag.Name, excludes[flag.Name][i])
		}
		if needed := requires[flag.Name]; needed != nil && !slices.ContainsFunc(needed, o.flags.Changed) {
			err = fmt.Errorf("--%s needs --%s", flag.Name, needed[0])
		}
		// An unset shell variable must not turn a gate into a plain run.
		if flag.Value.Type() == "string" && flag.Value.String() == "" && flag.Name != "filter" {
			err = fmt.Errorf("--%s needs a value", flag.Name)
		}
	})
	switch {
	case err != nil:
		return err
	case o.criteria.Gate != "" && !o.criteria.Gate.Valid():
		return fmt.Errorf("--suite takes default, intl, temporal, all, staging, web or node, not %q", o.criteria.Gate)
	case o.max == 0 && o.state == "" && o.baseline == "":
		return errors.New("--max 0 runs nothing, and is only of use with --state or --baseline")
	case o.compare && len(o.paths) != 2:
		return errors.New("--compare needs two files, the old and the new")
	case len(o.from) > 0 && len(o.paths) > 0:
		return fmt.Errorf("--from takes one file each time and no paths; write --from %s", o.paths[0])
	}
	return nil
}

func (o *options) reports() []string { return []string{o.json, o.junit, o.html, o.markdown} }
