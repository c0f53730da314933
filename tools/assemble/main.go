// Command assemble writes goja's source, patched and without the parts that we
// replace, beside our own files, so that together they form the engine's module.
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	upstream := flag.String("upstream", "", "folder of the pristine goja module")
	engine := flag.String("engine", "go/goja", "folder of our engine files and of patches/")
	out := flag.String("out", "", "folder to write to (default: the engine folder)")
	recording := flag.Bool("record", false, "first record the hashes of goja's declarations, as read")
	flag.Parse()
	if *upstream == "" || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if *out == "" {
		*out = *engine
	}
	var err error
	if *recording {
		err = record(*upstream, *engine)
	}
	if err == nil {
		err = assemble(*upstream, *engine, *out)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "assemble:", err)
		os.Exit(1)
	}
}
