package plover_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"testing/fstest"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/plover"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func Example() {
	vm, err := plover.New(context.Background(), plover.Options{Intl: true, Temporal: true, Locale: "de"})
	check(err)
	defer func() { check(plover.Close(vm)) }()

	date, err := vm.RunString(`Temporal.PlainDate.from("2024-01-31").add({months: 1}).toLocaleString(undefined, {dateStyle: "long"})`)
	check(err)
	fmt.Println(date)
	// Output: 29. Februar 2024
}

func Example_modules() {
	vm, err := plover.New(context.Background(), plover.Options{Modules: fstest.MapFS{
		"main.js":       {Data: []byte(`import config from "./config.json" with {type: "json"}; export default config.name`)},
		"config.json":   {Data: []byte(`{"name": "plover"}`)},
		"lib/escape.js": {Data: []byte(`import "../../secret.js"`)},
	}})
	check(err)
	defer func() { check(plover.Close(vm)) }()

	main, err := vm.ImportModule("./main.js")
	check(err)
	fmt.Println(main.Get("default"))

	_, err = vm.ImportModule("./lib/escape.js")
	fmt.Println(errors.Is(err, plover.ErrOutsideRoot))
	// Output:
	// plover
	// true
}

func Example_limits() {
	vm, err := plover.New(context.Background(), plover.Options{Timeout: 20 * time.Millisecond, MaxMemory: 512 << 20})
	check(err)
	defer func() { check(plover.Close(vm)) }()

	_, err = vm.RunString(`for (;;) try { for (;;); } catch {}`)
	fmt.Println(errors.Is(err, plover.ErrTimeout))
	// Output: true
}

func Example_deterministic() {
	vm, err := plover.New(context.Background(), plover.Options{Deterministic: true})
	check(err)
	defer func() { check(plover.Close(vm)) }()

	times, err := vm.RunString(`[new Date().toISOString(), new Date().toISOString()].join(" ")`)
	check(err)
	fmt.Println(times)
	// Output: 2024-01-01T00:00:00.000Z 2024-01-01T00:00:00.001Z
}

func ExampleGuard() {
	vm, err := plover.New(context.Background(), plover.Options{})
	check(err)
	defer func() { check(plover.Close(vm)) }()

	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Millisecond)
	defer cancel()
	_, err = plover.Guard(ctx, vm, func() (goja.Value, error) { return vm.RunString(`for (;;);`) })
	fmt.Println(errors.Is(err, context.DeadlineExceeded))
	fmt.Println(vm.RunString(`"still usable"`))
	// Output:
	// true
	// still usable <nil>
}

func ExampleEffect() {
	run := func(options plover.Options) {
		vm, err := plover.New(context.Background(), options)
		check(err)
		check(vm.Set("price", plover.Effect(vm, "price", func(item string) float64 {
			fmt.Println("looking up", item)
			return 2.5
		})))
		total, err := vm.RunString(`price("tea") * 4`)
		check(err)
		fmt.Println(total)
		check(plover.Close(vm))
	}
	var journal bytes.Buffer
	run(plover.Options{Record: &journal, TimeZone: "UTC"})
	fmt.Print(&journal)
	run(plover.Options{Replay: &journal})
	// Output:
	// looking up tea
	// 10
	// {"format":"plover-journal","version":1,"locale":"en-US","timeZone":"UTC"}
	// {"call":"price","args":["tea"],"result":2.5}
	// {"end":"finished"}
	// 10
}
