// Package errors is the helper that Node's modules share for coded errors, arguments and warnings.
package errors

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web/console"
)

//go:embed *.js
var sources embed.FS

// Package has no globals or modules of its own.
var Package = builtin.Register(builtin.Package{
	Path:    "node/errors",
	Sources: sources,
	Needs:   []*builtin.Package{console.Package},
})
