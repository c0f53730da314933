// Package absent has the modules of Node's that Plover lacks. They load, and throw when they are used.
package absent

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/errors"
	"github.com/plover-js/plover/go/node/events"
)

//go:embed *.js
var sources embed.FS

// Package is those modules.
var Package = builtin.Register(builtin.Package{
	Path:    "node/absent",
	Sources: sources,
	Needs:   []*builtin.Package{errors.Package, events.Package},
	Modules: map[string]string{
		"child_process": "child_process.js", "cluster": "cluster.js", "dgram": "dgram.js", "domain": "domain.js", "http2": "http2.js",
		"inspector": "inspector.js", "inspector/promises": "inspector.js", "repl": "repl.js", "sea": "sea.js", "sqlite": "sqlite.js",
		"trace_events": "trace_events.js", "v8": "v8.js", "wasi": "wasi.js", "worker_threads": "worker_threads.js",
	},
})
