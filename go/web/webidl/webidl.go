// Package webidl is what the web's APIs share: the conversions and object shapes of
// https://webidl.spec.whatwg.org, and its exceptions.
package webidl

import (
	"embed"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
)

//go:embed *.js
var sources embed.FS

// Package defines DOMException and QuotaExceededError.
var Package = builtin.Register(builtin.Package{
	Path:    "web/webidl",
	Sources: sources,
	Native: []goja.Member{
		goja.Method("kindOf", 1, func(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
			return goja.StringValue(goja.KindOf(call.Argument(0)))
		}),
	},
	Interfaces: map[string]string{
		"DOMException":       "dom_exception.js",
		"QuotaExceededError": "dom_exception.js",
	},
})
