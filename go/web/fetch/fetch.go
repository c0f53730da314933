// Package fetch is the Fetch Standard over net/http, and a Handler by which a script serves requests.
package fetch

import (
	"embed"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/web/fileapi"
)

//go:embed *.js
var sources embed.FS

// Package gives scripts fetch, Headers, Request, Response and FormData. They reach only the hosts in Allow.Net.
var Package = builtin.Register(builtin.Package{
	Path:    "web/fetch",
	Sources: sources,
	Needs:   []*builtin.Package{fileapi.Package},
	Native: []goja.Member{
		builtin.Async("get", loop.Query("fetch", send)),
		builtin.Async("send", loop.Action("fetch", send)),
		builtin.Async("read", loop.Query("fetch.read", read)),
		builtin.Sync("openUpload", loop.Query("fetch.openUpload", openUpload)),
		builtin.Async("upload", loop.Action("fetch.upload", upload)),
		builtin.Async("respond", loop.Action("fetch.respond", respond)),
		builtin.Func("lease", lease),
		builtin.Func("bufferLimit", func(r *goja.Runtime) int64 { return loop.Of(r).Limits().BufferedBytes }),
		builtin.Func("percentDecode", percentDecode),
		builtin.Func("matchesIntegrity", matchesIntegrity),
		builtin.Func("parseMultipart", parseMultipart),
	},
	Interfaces: map[string]string{"FormData": "form_data.js", "Headers": "headers.js", "Request": "request.js", "Response": "response.js"},
	Operations: map[string]string{"fetch": "fetch.js"},
})
