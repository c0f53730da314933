package main

import (
	_ "embed"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"

	"github.com/dop251/goja"
)

var (
	//go:embed inspect.js
	inspectSource string
	//go:embed console.js
	consoleSource string
)

var consoleMethods = strings.Fields(`log info debug warn error dir table trace assert count countReset
	group groupCollapsed groupEnd time timeLog timeEnd`)

// console is written in JavaScript. That runs in a realm of its own, which scripts cannot
// tamper with, and which is made only when something more than a string is to be shown.
type console struct {
	vm      *goja.Runtime
	methods *goja.Object
}

func installConsole(vm *goja.Runtime) *console {
	c := &console{vm: vm}
	object := vm.NewObject()
	for _, name := range consoleMethods {
		goja.CreateDataProperty(object, name, vm.NewFunction(name, 0, func(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
			if text, ok := call.Argument(0).(goja.String); ok && name == "log" && len(call.Arguments) == 1 && c.methods == nil {
				c.write(os.Stdout, text.String())
			} else {
				vm.Invoke(c.load(), name, call.Arguments...)
			}
			return goja.Undefined()
		}))
	}
	for _, global := range []struct {
		name  string
		value goja.Value
	}{{"print", vm.NewFunction("print", 0, c.print)}, {"console", object}} {
		must(vm.GlobalObject().DefineDataProperty(global.name, global.value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	}
	return c
}

// must throws err in the script.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (c *console) print(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
	words := make([]string, len(call.Arguments))
	for i, argument := range call.Arguments {
		if symbol, ok := argument.(*goja.Symbol); ok {
			words[i] = "Symbol(" + symbol.String() + ")"
		} else {
			words[i] = goja.ToString(argument).String()
		}
	}
	c.write(os.Stdout, strings.Join(words, " "))
	return goja.Undefined()
}

func (c *console) write(to io.Writer, line string) {
	if _, err := fmt.Fprintln(to, line); err != nil {
		c.vm.Terminate(err)
		c.vm.CheckInterrupt()
	}
}

func (c *console) load() *goja.Object {
	if c.methods != nil {
		return c.methods
	}
	realm := c.vm.NewRealm()
	must(realm.Set("host", map[string]any{
		"out":     func(line string) { c.write(os.Stdout, line) },
		"err":     func(line string) { c.write(os.Stderr, line) },
		"classOf": (*goja.Object).ClassName,
		"promiseState": func(o *goja.Object) goja.Value {
			if o.ExportType() != reflect.TypeFor[*goja.Promise]() {
				return goja.Undefined()
			}
			promise := o.Export().(*goja.Promise)
			return realm.NewArray(int(promise.State()), promise.Result())
		},
		"proxyTarget": func(o *goja.Object) goja.Value {
			if o.ExportType() != reflect.TypeFor[goja.Proxy]() {
				return goja.Undefined()
			}
			return realm.ToValue(o.Export().(goja.Proxy).Target())
		},
	}))
	methods, err := realm.RunScript("<console>", inspectSource+consoleSource)
	must(err)
	c.methods = methods.(*goja.Object)
	return c.methods
}

// inspect shows a value as the REPL does.
func (c *console) inspect(v goja.Value) (string, error) { return c.call("inspect", v) }

// call runs one of the functions in console.js that return a string.
func (c *console) call(name string, arguments ...goja.Value) (string, error) {
	return within(c.vm, func() (string, error) { return c.vm.Invoke(c.load(), name, arguments...).String(), nil })
}
