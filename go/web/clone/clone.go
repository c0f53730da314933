// Package clone copies values as messages do: https://html.spec.whatwg.org/multipage/structured-data.html.
package clone

import (
	"embed"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web/webidl"
)

//go:embed *.js
var sources embed.FS

// Package defines structuredClone.
var Package = builtin.Register(builtin.Package{
	Path:    "web/clone",
	Sources: sources,
	Needs:   []*builtin.Package{webidl.Package},
	Native: []goja.Member{
		goja.Method("kindOf", 1, func(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
			kind := goja.KindOf(call.Argument(0))
			if kind == "Object" && goja.HasHiddenState(call.Argument(0)) {
				kind = "Opaque"
			}
			return goja.StringValue(kind)
		}),
		builtin.Func("share", func(r *goja.Runtime, buffer goja.Value) goja.Value { return r.ToValue(buffer.Export()) }),
		builtin.Func("tracksLength", goja.TracksLength),
	},
	Operations: map[string]string{"structuredClone": "index.js"},
})
