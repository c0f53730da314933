package main

import (
	"errors"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/plover-js/plover/go/loop"
)

type flags struct {
	// asNode is set by "plover run", which alone takes arguments for the program.
	asNode     bool
	arguments  []string
	file, code string
	hasCode    bool

	module        bool
	interactive   bool
	proposals     bool
	help, version bool

	allow         loop.Grants
	refusePrivate bool

	timeout, cpuTime       time.Duration
	maxMemory, memoryQuota byteSize

	deterministic          bool
	record, replay, resume string
	unfinished             string
	secrets                loop.Secrets
}

// byteSize is a flag such as 512MiB.
type byteSize int64

func (b *byteSize) Type() string   { return "size" }
func (b *byteSize) String() string { return humanize.IBytes(uint64(*b)) }

func (b *byteSize) Set(text string) error {
	size, err := humanize.ParseBytes(text)
	if err != nil || size < humanize.MByte || size > math.MaxInt64/4 {
		return errors.New("expected a size of 1MB or more, such as 512MiB")
	}
	*b = byteSize(size)
	return nil
}

func (f *flags) define() *pflag.FlagSet {
	set := pflag.NewFlagSet("plover", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.StringVarP(&f.code, "eval", "e", "", "")
	set.BoolVarP(&f.module, "module", "m", false, "")
	set.BoolVarP(&f.interactive, "interactive", "i", false, "")
	set.BoolVar(&f.proposals, "proposals", false, "")
	set.BoolVar(&f.version, "version", false, "")
	set.BoolVarP(&f.help, "help", "h", false, "")

	for name, granted := range map[string]*[]string{
		"allow-read": &f.allow.Read, "allow-write": &f.allow.Write, "allow-net": &f.allow.Net, "allow-env": &f.allow.Env,
	} {
		set.StringSliceVar(granted, name, nil, "")
		set.Lookup(name).NoOptDefVal = loop.Any
	}
	set.BoolP("allow-all", "A", false, "")
	set.BoolVar(&f.refusePrivate, "refuse-private", false, "")

	set.DurationVar(&f.timeout, "timeout", 0, "")
	set.DurationVar(&f.cpuTime, "cpu-time", 0, "")
	set.Var(&f.memoryQuota, "memory-quota", "")
	set.Var(&f.maxMemory, "max-memory", "")

	set.BoolVar(&f.deterministic, "deterministic", false, "")
	set.StringVar(&f.record, "record", "", "")
	set.StringVar(&f.replay, "replay", "", "")
	set.StringVar(&f.resume, "resume", "", "")
	set.StringVar(&f.unfinished, "unfinished", "retry", "")
	set.StringSliceVar(&f.secrets.Headers, "secret-header", nil, "")
	set.StringSliceVar(&f.secrets.Env, "secret-env", nil, "")
	return set
}

func parseFlags(arguments []string) (*flags, error) {
	f := &flags{}
	set := f.define()
	set.SetInterspersed(false)
	if err := set.Parse(arguments); err != nil {
		return nil, err
	}
	rest := set.Args()
	if len(rest) > 0 && set.ArgsLenAtDash() != 0 {
		// Alone, "run" may be the name of a script.
		_, missing := os.Stat("run")
		if f.asNode = rest[0] == "run" && (len(rest) > 1 || missing != nil); f.asNode {
			rest = rest[1:]
		}
		set.SetInterspersed(!f.asNode)
		if err := set.Parse(rest); err != nil {
			return nil, err
		}
		if len(rest) > 0 { // parsing nothing leaves the earlier arguments
			rest = set.Args()
		}
	}
	f.hasCode = set.Changed("eval")
	if f.asNode && f.hasCode {
		f.arguments, rest = rest, nil
	} else if f.asNode && len(rest) > 0 {
		f.arguments, rest = rest[1:], rest[:1]
	}
	if len(rest) > 0 {
		f.file = rest[0]
	}
	if all, _ := set.GetBool("allow-all"); all {
		f.allow = loop.AllowAll()
	}
	if err := f.check(set, rest); err != nil {
		return nil, err
	}
	f.module = f.module || !f.asNode && strings.HasSuffix(strings.ToLower(f.file), ".mjs")
	f.interactive = f.interactive || !f.hasCode && len(rest) == 0 && !f.module && !f.asNode && term.IsTerminal(int(os.Stdin.Fd()))
	return f, nil
}

func (f *flags) check(set *pflag.FlagSet, files []string) error {
	journals := slices.DeleteFunc([]string{"record", "replay", "resume"}, func(name string) bool { return !set.Changed(name) })
	switch hasProgram := f.hasCode || len(files) > 0; {
	case f.help, f.version:
	case len(files) > 1, len(files) == 1 && f.hasCode:
		return errors.New("give one FILE or -e CODE, not several; 'plover run' passes arguments to a program")
	case len(journals) > 1:
		return errors.New("--" + strings.Join(journals, " and --") + " cannot be used together")
	case len(files) == 1 && f.file == "", len(journals) == 1 && f.record+f.replay+f.resume == "":
		return errors.New("a file name is empty")
	case set.Changed("timeout") && f.timeout <= 0:
		return errors.New("--timeout must be positive, such as 10s")
	case set.Changed("cpu-time") && f.cpuTime <= 0:
		return errors.New("--cpu-time must be positive, such as 10s")
	case f.unfinished != "retry" && f.unfinished != "fail":
		return errors.New("--unfinished is retry or fail")
	case f.interactive && (hasProgram || f.module || f.asNode):
		return errors.New("--interactive takes no FILE, -e, --module or run")
	case f.asNode && !hasProgram:
		return errors.New("run needs a FILE, -e CODE or -")
	}
	return nil
}
