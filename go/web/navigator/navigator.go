// Package navigator describes the runtime to scripts: https://html.spec.whatwg.org/multipage/system-state.html.
package navigator

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web/webidl"
)

//go:embed *.js
var sources embed.FS

// Package defines navigator and Navigator.
var Package = builtin.Register(builtin.Package{
	Path:       "web/navigator",
	Sources:    sources,
	Needs:      []*builtin.Package{webidl.Package},
	Interfaces: map[string]string{"Navigator": "index.js"},
	Attributes: map[string]string{"navigator": "index.js"},
})
