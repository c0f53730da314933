// Command shell runs one script with print. It uses nothing but goja's own API,
// so that the same source can be built on Plover's engine and on plain goja.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/dop251/goja"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: shell FILE")
	}
	source, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	vm := goja.New()
	if err := vm.Set("print", func(text string) { fmt.Println(text) }); err != nil {
		log.Fatal(err)
	}
	if _, err := vm.RunScript(os.Args[1], string(source)); err != nil {
		log.Fatal(err)
	}
}
