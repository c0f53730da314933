package intl_test

import (
	"fmt"
	"log"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl"
)

func ExampleEnable() {
	vm := goja.New()
	if err := intl.Enable(vm, intl.WithLocale("de-DE"), intl.WithTimeZone(time.UTC)); err != nil {
		log.Fatal(err)
	}
	text, err := vm.RunString(`1234.5.toLocaleString() + " am " + new Date(0).toLocaleDateString(undefined, {dateStyle: "long"})`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(text)
	// Output: 1.234,5 am 1. Januar 1970
}
