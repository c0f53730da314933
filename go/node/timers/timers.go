// Package timers is node:timers, whose functions are also the globals.
package timers

import (
	"embed"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/errors"
	"github.com/plover-js/plover/go/node/process"
)

//go:embed *.js
var sources embed.FS

// Package is https://nodejs.org/api/timers.html.
var Package = builtin.Register(builtin.Package{
	Path:    "node/timers",
	Sources: sources,
	Needs:   []*builtin.Package{errors.Package, process.Package},
	Native: []goja.Member{
		goja.Lazy("Timeout", timeoutClass.Constructor),
		goja.Lazy("Immediate", immediateClass.Constructor),
		goja.Method("setTimeout", 2, setTimeout(false)),
		goja.Method("setInterval", 2, setTimeout(true)),
		goja.Method("setImmediate", 1, setImmediate),
		goja.Method("clearTimeout", 1, clearTimeout),
		goja.Method("clearInterval", 1, clearTimeout),
		goja.Method("clearImmediate", 1, clearImmediate),
		builtin.Func("countTimeouts", func(r *goja.Runtime) int { return goja.StateOf[state](r).timeouts }),
		builtin.Func("countImmediates", func(r *goja.Runtime) int { return goja.StateOf[state](r).immediates }),
	},
	Operations: map[string]string{
		"setTimeout": "index.js", "clearTimeout": "index.js", "setInterval": "index.js", "clearInterval": "index.js",
		"setImmediate": "index.js", "clearImmediate": "index.js",
	},
	Modules: map[string]string{"timers": "index.js", "timers/promises": "promises.js"},
})
