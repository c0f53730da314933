// Package url is Node's url module: https://nodejs.org/api/url.html.
package url

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/path"
	"github.com/plover-js/plover/go/node/querystring"
	"github.com/plover-js/plover/go/web/url"
	"github.com/plover-js/plover/go/web/urlpattern"
)

//go:embed *.js
var sources embed.FS

// Package provides node:url.
var Package = builtin.Register(builtin.Package{
	Path:    "node/url",
	Sources: sources,
	Needs:   []*builtin.Package{path.Package, querystring.Package, url.Package, urlpattern.Package},
	Modules: map[string]string{"url": "index.js"},
})
