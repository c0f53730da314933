// Package punycode is node:punycode, which is deprecated but which older packages still require.
package punycode

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
)

//go:embed *.js
var sources embed.FS

// Package is https://nodejs.org/api/punycode.html.
var Package = builtin.Register(builtin.Package{
	Path:    "node/punycode",
	Sources: sources,
	Modules: map[string]string{"punycode": "index.js"},
})
