// Package diagnostics is node:diagnostics_channel.
package diagnostics

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/errors"
)

//go:embed *.js
var sources embed.FS

// Package is https://nodejs.org/api/diagnostics_channel.html.
var Package = builtin.Register(builtin.Package{
	Path:    "node/diagnostics",
	Sources: sources,
	Needs:   []*builtin.Package{errors.Package},
	Modules: map[string]string{"diagnostics_channel": "index.js"},
})
