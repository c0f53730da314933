// Package console is node:console and the global console.
package console

import (
	"embed"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/util"
)

//go:embed *.js
var sources embed.FS

// Package provides node:console and the global console.
var Package = builtin.Register(builtin.Package{
	Path:       "node/console",
	Sources:    sources,
	Needs:      []*builtin.Package{util.Package},
	Modules:    map[string]string{"console": "index.js"},
	Native:     []goja.Member{goja.Method("hasChannels", 0, hasChannels)},
	Interfaces: map[string]string{"console": "global.js"},
})

func hasChannels(r *goja.Runtime, _ goja.FunctionCall) goja.Value {
	return goja.BoolValue(builtin.IsLoaded(r, "node/diagnostics/index.js"))
}
