// Command test262-runner runs Test262 on Plover or another engine, and gates on the results.
package main

import (
	"os"

	"github.com/plover-js/plover/runner/cli"
)

// version is set by the linker.
var version = "dev"

func main() {
	os.Exit(cli.Main(version, os.Args[1:]))
}
