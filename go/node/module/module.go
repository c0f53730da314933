// Package module is node:module, and with it CommonJS and Node's rules for imports.
package module

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/modules"
	"github.com/plover-js/plover/go/node/diagnostics"
	"github.com/plover-js/plover/go/node/errors"
	"github.com/plover-js/plover/go/node/process"
	"github.com/plover-js/plover/go/node/vm"
)

//go:embed *.js
var sources embed.FS

// Package is https://nodejs.org/api/module.html and https://nodejs.org/api/modules.html.
var Package = builtin.Register(builtin.Package{
	Path:    "node/module",
	Sources: sources,
	Needs:   []*builtin.Package{modules.Package, errors.Package, process.Package, diagnostics.Package, vm.Package},
	Modules: map[string]string{"module": "index.js"},
	Setup:   modules.EnableNode,
})
