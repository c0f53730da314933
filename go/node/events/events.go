// Package events is node:events.
package events

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/errors"
)

//go:embed *.js
var sources embed.FS

// Package provides node:events.
var Package = builtin.Register(builtin.Package{
	Path:    "node/events",
	Sources: sources,
	Needs:   []*builtin.Package{errors.Package},
	Modules: map[string]string{"events": "index.js"},
})
