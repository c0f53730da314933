// Package os is node:os, over what the loop reveals of the machine.
package os

import (
	"embed"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/node/process"
)

//go:embed *.js
var sources embed.FS

// Package is https://nodejs.org/api/os.html.
var Package = builtin.Register(builtin.Package{
	Path:    "node/os",
	Sources: sources,
	Needs:   []*builtin.Package{process.Package},
	Native: []goja.Member{
		fact("system", loop.Machine.System),
		fact("load", loop.Machine.Load),
		fact("account", loop.Machine.Account),
		fact("processors", loop.Machine.Processors),
		fact("interfaces", loop.Machine.Interfaces),
		builtin.Func("signals", loop.SignalNumbers),
	},
	Modules: map[string]string{"os": "index.js"},
})

func fact[T any](name string, ask func(loop.Machine) T) goja.Member {
	return builtin.Sync(name, loop.Query("os."+name, func(c *loop.Call, _ struct{}) (T, error) { return ask(c.Machine()), nil }))
}
