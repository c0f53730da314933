// Command plover runs JavaScript files, modules and a REPL.
package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/pflag"
	"golang.org/x/term"
)

// version is set by the build.
var version string

//go:embed help.txt
var help string

const (
	exitSuccess = 0
	exitFailure = 1
	exitUsage   = 2
)

type flags struct {
	file, code     string
	hasCode        bool
	module         bool
	interactive    bool
	proposals      bool
	timeout        time.Duration
	maxMemory      byteSize
	deterministic  bool
	record, replay string
	help, version  bool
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

func parseFlags(arguments []string) (*flags, error) {
	f := &flags{}
	set := pflag.NewFlagSet("plover", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.StringVarP(&f.code, "eval", "e", "", "")
	set.BoolVarP(&f.module, "module", "m", false, "")
	set.BoolVarP(&f.interactive, "interactive", "i", false, "")
	set.BoolVar(&f.proposals, "proposals", false, "")
	set.DurationVar(&f.timeout, "timeout", 0, "")
	set.Var(&f.maxMemory, "max-memory", "")
	set.BoolVar(&f.deterministic, "deterministic", false, "")
	set.StringVar(&f.record, "record", "", "")
	set.StringVar(&f.replay, "replay", "", "")
	set.BoolVar(&f.version, "version", false, "")
	set.BoolVarP(&f.help, "help", "h", false, "")
	if err := set.Parse(arguments); err != nil {
		return nil, err
	}
	f.file, f.hasCode = set.Arg(0), set.Changed("eval")
	hasProgram := f.hasCode || set.NArg() > 0
	switch {
	case set.NArg() > 1, set.NArg() == 1 && f.hasCode:
		return nil, errors.New("give one FILE or -e CODE, not several")
	case set.NArg() == 1 && f.file == "", set.Changed("record") && f.record == "", set.Changed("replay") && f.replay == "":
		return nil, errors.New("a file name is empty")
	case set.Changed("timeout") && f.timeout <= 0:
		return nil, errors.New("--timeout must be positive, such as 10s")
	case f.record != "" && f.replay != "":
		return nil, errors.New("--record and --replay cannot be used together")
	case f.interactive && (hasProgram || f.module):
		return nil, errors.New("--interactive takes no FILE, -e or --module")
	}
	f.module = f.module || strings.HasSuffix(f.file, ".mjs")
	f.interactive = f.interactive || !hasProgram && !f.module && term.IsTerminal(int(os.Stdin.Fd()))
	return f, nil
}

func main() {
	os.Exit(run(os.Args[1:]))
}

func run(arguments []string) int {
	f, err := parseFlags(arguments)
	switch {
	case err != nil:
		complain(fmt.Errorf("%w\nRun 'plover --help' for usage", err))
		return exitUsage
	case f.help:
		fmt.Print(help)
		return exitSuccess
	case f.version:
		fmt.Println("plover", versionName())
		return exitSuccess
	}
	var main program
	if !f.interactive {
		if main, err = readProgram(f); err != nil {
			complain(err)
			return exitUsage
		}
	}
	s, err := newShell(f)
	if err != nil {
		complain(err)
		return exitUsage
	}
	if f.interactive {
		return s.close(s.repl())
	}
	return s.close(s.run(main))
}

func versionName() string { return cmp.Or(version, "(development build)") }

func complain(err error) { fmt.Fprintln(os.Stderr, "plover:", err) }
