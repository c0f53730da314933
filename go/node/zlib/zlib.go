// Package zlib is Node's zlib module, over the codecs of the compression streams.
package zlib

import (
	"embed"
	"hash/crc32"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/buffer"
	"github.com/plover-js/plover/go/node/stream"
	"github.com/plover-js/plover/go/web/compression"
)

//go:embed *.js
var sources embed.FS

// Package is node:zlib.
var Package = builtin.Register(builtin.Package{
	Path:    "node/zlib",
	Sources: sources,
	Needs:   []*builtin.Package{buffer.Package, stream.Package, compression.Package},
	Native: []goja.Member{
		builtin.Func("crc32", func(data []byte, start uint32) uint32 { return crc32.Update(start, crc32.IEEETable, data) }),
	},
	Modules: map[string]string{"zlib": "index.js"},
})
