// Package fileapi is the File API. Its blobs are in memory, and give no access to files.
package fileapi

import (
	"embed"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web/internal/latin1"
	"github.com/plover-js/plover/go/web/streams"
	"github.com/plover-js/plover/go/web/url"
)

//go:embed *.js
var sources embed.FS

// Package gives scripts Blob, File, FileReader and blob URLs.
var Package = builtin.Register(builtin.Package{
	Path:    "web/fileapi",
	Sources: sources,
	Needs:   []*builtin.Package{streams.Package, url.Package},
	Native: []goja.Member{
		builtin.Func("isomorphicDecode", func(r *goja.Runtime, data []byte) string {
			r.CheckAllocation(2 * int64(len(data)))
			return latin1.Decode(string(data))
		}),
	},
	Interfaces: map[string]string{
		"Blob":          "index.js",
		"File":          "index.js",
		"FileList":      "file_list.js",
		"FileReader":    "file_reader.js",
		"ProgressEvent": "progress_event.js",
	},
})
