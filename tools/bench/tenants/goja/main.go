// Command goja starts tenants with goja's API alone, so it also builds against plain goja.
package main

import (
	"github.com/dop251/goja"

	"github.com/plover-js/plover/tools/bench/tenants"
)

func main() {
	program := goja.MustCompile("main.js", tenants.Source(), true)
	tenants.Measure(func() *goja.Runtime {
		vm := goja.New()
		_, err := vm.RunProgram(program)
		tenants.Check(err)
		return vm
	})
}
