// Package timers is the web's timers and queueMicrotask:
// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html.
package timers

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web/webidl"
)

//go:embed *.js
var sources embed.FS

// Package defines setTimeout, setInterval, the functions that clear them, and queueMicrotask.
var Package = builtin.Register(builtin.Package{
	Path:    "web/timers",
	Sources: sources,
	Needs:   []*builtin.Package{webidl.Package},
	Operations: map[string]string{
		"setTimeout":     "index.js",
		"setInterval":    "index.js",
		"clearTimeout":   "index.js",
		"clearInterval":  "index.js",
		"queueMicrotask": "index.js",
	},
})
