// Package path is node:path.
package path

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/errors"
)

//go:embed *.js
var sources embed.FS

// Package provides node:path.
var Package = builtin.Register(builtin.Package{
	Path:    "node/path",
	Sources: sources,
	Needs:   []*builtin.Package{errors.Package},
	Modules: map[string]string{"path": "index.js", "path/posix": "posix.js", "path/win32": "win32.js"},
})
