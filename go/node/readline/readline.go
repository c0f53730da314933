// Package readline is node:readline.
package readline

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/events"
	"github.com/plover-js/plover/go/node/stringdecoder"
)

//go:embed *.js
var sources embed.FS

// Package provides node:readline.
var Package = builtin.Register(builtin.Package{
	Path:    "node/readline",
	Sources: sources,
	Needs:   []*builtin.Package{events.Package, stringdecoder.Package},
	Modules: map[string]string{"readline": "index.js", "readline/promises": "promises.js"},
})
