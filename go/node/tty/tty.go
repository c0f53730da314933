// Package tty is node:tty, for the runtime's own input and output.
package tty

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/errors"
	"github.com/plover-js/plover/go/node/process"
)

//go:embed *.js
var sources embed.FS

// Package is https://nodejs.org/api/tty.html.
var Package = builtin.Register(builtin.Package{
	Path:    "node/tty",
	Sources: sources,
	Needs:   []*builtin.Package{errors.Package, process.Package},
	Modules: map[string]string{"tty": "index.js"},
})
