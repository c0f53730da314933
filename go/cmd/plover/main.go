// Command plover runs JavaScript files, modules and a REPL.
//
// Like Node, it takes RSA keys from 512 bits, where Go starts at 1,024.
//
//go:debug rsa1024min=0
package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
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
