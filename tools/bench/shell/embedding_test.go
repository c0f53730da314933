package main

import (
	"testing"

	"github.com/dop251/goja"
)

// What embedders pay besides running script. tools/benchmark runs these on both engines.

var sink *goja.Runtime

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func set(vm *goja.Runtime, name string, value any) {
	if err := vm.Set(name, value); err != nil {
		panic(err)
	}
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		sink = goja.New()
	}
}

func BenchmarkNewAndRun(b *testing.B) {
	program := goja.MustCompile("rule.js", `input.price * 2 > 10 && input.name.startsWith("a")`, false)
	for b.Loop() {
		vm := goja.New()
		set(vm, "input", map[string]any{"price": 7, "name": "abc"})
		must(vm.RunProgram(program))
	}
}

func BenchmarkRunString(b *testing.B) {
	vm := goja.New()
	for b.Loop() {
		must(vm.RunString(`(function (list) { var n = 0; for (var i = 0; i < list.length; i++) n += list[i]; return n })([1, 2, 3])`))
	}
}

func BenchmarkRunProgram(b *testing.B) {
	vm, program := goja.New(), goja.MustCompile("rule.js", `limit * 2 + 1`, false)
	set(vm, "limit", 20)
	for b.Loop() {
		must(vm.RunProgram(program))
	}
}

func BenchmarkGoCallsScript(b *testing.B) {
	vm := goja.New()
	add, _ := goja.AssertFunction(must(vm.RunString(`(a, b) => a + b`)))
	one := vm.ToValue(1)
	for b.Loop() {
		must(add(goja.Undefined(), one, one))
	}
}

type point struct{ X, Y int }

func BenchmarkScriptCallsGo(b *testing.B) {
	for name, loop := range map[string]string{"native": "native(i)", "reflected": "reflected(i)", "struct": "point.X = point.Y"} {
		b.Run(name, func(b *testing.B) {
			vm := goja.New()
			set(vm, "native", func(call goja.FunctionCall) goja.Value { return call.Argument(0) })
			set(vm, "reflected", func(i int) int { return i })
			set(vm, "point", &point{})
			run, _ := goja.AssertFunction(must(vm.RunString(`() => { for (let i = 0; i < 100; i++) ` + loop + ` }`)))
			for b.Loop() {
				must(run(goja.Undefined()))
			}
		})
	}
}
