// Package stream is Node's streams, with their adapters to those of the web.
package stream

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
)

//go:embed *.js
var sources embed.FS

// Package is node:stream and its submodules.
var Package = builtin.Register(builtin.Package{
	Path:    "node/stream",
	Sources: sources,
	Modules: map[string]string{
		"stream":           "index.js",
		"stream/consumers": "consumers.js",
		"stream/promises":  "promises.js",
		"stream/web":       "web.js",
	},
})
