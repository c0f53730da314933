// Package dom is the events and the aborting of https://dom.spec.whatwg.org.
package dom

import (
	"embed"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web/webidl"
)

//go:embed *.js
var sources embed.FS

// Package defines Event, CustomEvent, ErrorEvent, EventTarget, AbortController and AbortSignal.
var Package = builtin.Register(builtin.Package{
	Path:    "web/dom",
	Sources: sources,
	Needs:   []*builtin.Package{webidl.Package},
	Native: []goja.Member{
		builtin.Func("isWebGlobal", func(r *goja.Runtime) bool { return goja.StateOf[settings](r).webGlobal }),
	},
	Interfaces: map[string]string{
		"Event":           "event.js",
		"CustomEvent":     "event.js",
		"ErrorEvent":      "error_event.js",
		"EventTarget":     "event_target.js",
		"AbortController": "abort.js",
		"AbortSignal":     "abort.js",
	},
})

type settings struct{ webGlobal bool }

// UseWebGlobal chooses the web's behaviour where Node's differs: the loop waits for an
// AbortSignal.timeout that has a listener. Package html calls it.
func UseWebGlobal(r *goja.Runtime) {
	goja.StateOf[settings](r).webGlobal = true
}
