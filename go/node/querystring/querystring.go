// Package querystring is Node's querystring module: https://nodejs.org/api/querystring.html.
package querystring

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/buffer"
	"github.com/plover-js/plover/go/node/errors"
)

//go:embed *.js
var sources embed.FS

// Package provides node:querystring.
var Package = builtin.Register(builtin.Package{
	Path:    "node/querystring",
	Sources: sources,
	Needs:   []*builtin.Package{buffer.Package, errors.Package},
	Modules: map[string]string{"querystring": "index.js"},
})
