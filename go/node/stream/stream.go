// Package stream is Node's streams, with their adapters to those of the web.
package stream

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/buffer"
	"github.com/plover-js/plover/go/node/events"
)

//go:embed *.js
var sources embed.FS

// Package is node:stream and its submodules.
var Package = builtin.Register(builtin.Package{
	Path:    "node/stream",
	Sources: sources,
	Needs:   []*builtin.Package{buffer.Package, events.Package},
	Modules: map[string]string{
		"stream":           "index.js",
		"stream/consumers": "consumers.js",
		"stream/promises":  "promises.js",
		"stream/web":       "web.js",
	},
})
