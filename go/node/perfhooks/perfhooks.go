// Package perfhooks is Node's perf_hooks module: https://nodejs.org/api/perf_hooks.html.
package perfhooks

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/errors"
	"github.com/plover-js/plover/go/web/performance"
)

//go:embed *.js
var sources embed.FS

// Package provides node:perf_hooks.
var Package = builtin.Register(builtin.Package{
	Path:       "node/perfhooks",
	Sources:    sources,
	Needs:      []*builtin.Package{errors.Package, performance.Package},
	Modules:    map[string]string{"perf_hooks": "index.js"},
	Interfaces: map[string]string{"PerformanceResourceTiming": "index.js"},
	Attributes: map[string]string{"performance": "index.js"},
})
