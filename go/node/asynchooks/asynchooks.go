// Package asynchooks is node:async_hooks, over the context that the loop carries.
package asynchooks

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/errors"
)

//go:embed *.js
var sources embed.FS

// Package is https://nodejs.org/api/async_context.html.
var Package = builtin.Register(builtin.Package{
	Path:    "node/asynchooks",
	Sources: sources,
	Needs:   []*builtin.Package{errors.Package},
	Modules: map[string]string{"async_hooks": "index.js"},
})
