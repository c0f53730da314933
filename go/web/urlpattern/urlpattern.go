// Package urlpattern is the URL Pattern Standard: https://urlpattern.spec.whatwg.org. A pattern's groups
// are JavaScript's regular expressions, so it runs on the engine's matcher and not on Go's.
package urlpattern

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web/url"
)

//go:embed *.js
var sources embed.FS

// Package defines URLPattern.
var Package = builtin.Register(builtin.Package{
	Path:       "web/urlpattern",
	Sources:    sources,
	Needs:      []*builtin.Package{url.Package},
	Interfaces: map[string]string{"URLPattern": "index.js"},
})
