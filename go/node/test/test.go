// Package test is node:test.
package test

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/assert"
)

//go:embed *.js
var sources embed.FS

// Package provides node:test.
var Package = builtin.Register(builtin.Package{
	Path:    "node/test",
	Sources: sources,
	Needs:   []*builtin.Package{assert.Package},
	Modules: map[string]string{"test": "index.js"},
})
