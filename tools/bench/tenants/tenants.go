// Package tenants measures the start of a tenant, for the programs in the folders below.
// quickjs/main.c does the same in C.
package tenants

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/dop251/goja"
)

const (
	count = 500
	// request is what each tenant is asked once its library has loaded.
	request = `;globalThis.answer = globalThis.marked.parse("# A *first* request")`
	answer  = "<h1>A <em>first</em> request</h1>\n"
)

// Source returns the library that the first argument names, followed by the request.
func Source() string {
	library, err := os.ReadFile(os.Args[1])
	Check(err)
	return string(library) + "\n" + request
}

// Check ends the program on an error.
func Check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func residentBytes() (bytes int) {
	debug.FreeOSMemory()
	statm, err := os.ReadFile("/proc/self/statm")
	Check(err)
	_, err = fmt.Sscan(string(statm), new(int), &bytes)
	Check(err)
	return bytes * os.Getpagesize()
}

// Measure prints the microseconds to a tenant's first answer, and the kibibytes that it then holds.
func Measure(start func() *goja.Runtime) {
	start()
	idle, before, began := make([]*goja.Runtime, count), residentBytes(), time.Now()
	for i := range idle {
		if idle[i] = start(); idle[i].Get("answer").String() != answer {
			log.Fatalf("the answer is %q", idle[i].Get("answer"))
		}
	}
	fmt.Println(time.Since(began).Microseconds()/count, (residentBytes()-before)/count>>10)
	runtime.KeepAlive(idle)
}
