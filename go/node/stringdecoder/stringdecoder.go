// Package stringdecoder is node:string_decoder.
package stringdecoder

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/buffer"
)

//go:embed *.js
var sources embed.FS

// Package provides node:string_decoder.
var Package = builtin.Register(builtin.Package{
	Path:    "node/stringdecoder",
	Sources: sources,
	Needs:   []*builtin.Package{buffer.Package},
	Modules: map[string]string{"string_decoder": "index.js"},
})
