// Package timers is node:timers, whose functions are also the globals.
package timers

import (
	"embed"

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
	Operations: map[string]string{
		"setTimeout": "index.js", "clearTimeout": "index.js", "setInterval": "index.js", "clearInterval": "index.js",
		"setImmediate": "index.js", "clearImmediate": "index.js",
	},
	Modules: map[string]string{"timers": "index.js", "timers/promises": "promises.js"},
})
