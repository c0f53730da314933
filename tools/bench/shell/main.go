// Command shell runs one script with print. It uses nothing but goja's own API,
// so that the same source can be built on Plover's engine and on plain goja.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime/pprof"

	"github.com/dop251/goja"
)

func main() {
	profile := flag.String("cpuprofile", "", "file in which to leave a CPU profile")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: shell [-cpuprofile OUT] FILE")
	}
	if *profile != "" {
		out, err := os.Create(*profile)
		if err == nil {
			err = pprof.StartCPUProfile(out)
		}
		if err != nil {
			log.Fatal(err)
		}
		defer pprof.StopCPUProfile()
	}
	source, err := os.ReadFile(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	vm := goja.New()
	if tiered, ok := any(vm).(interface{ EnableNativeCode() error }); ok {
		_ = tiered.EnableNativeCode() // PLOVER_NO_OPTIMIZE=native measures the interpreter
	}
	if err := vm.Set("print", func(text string) { fmt.Println(text) }); err != nil {
		log.Fatal(err)
	}
	if _, err := vm.RunScript(flag.Arg(0), string(source)); err != nil {
		log.Fatal(err)
	}
}
