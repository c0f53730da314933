// Package messaging is the web's channels: https://html.spec.whatwg.org/multipage/web-messaging.html.
package messaging

import (
	"embed"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web/clone"
	"github.com/plover-js/plover/go/web/dom"
	"github.com/plover-js/plover/go/web/url"
)

//go:embed *.js
var sources embed.FS

// Package defines MessageChannel, MessagePort, MessageEvent and BroadcastChannel. A BroadcastChannel
// reaches only its own runtime, unless the host joins runtimes with a Hub.
var Package = builtin.Register(builtin.Package{
	Path:    "web/messaging",
	Sources: sources,
	Needs:   []*builtin.Package{clone.Package, dom.Package, url.Package},
	Native: []goja.Member{
		builtin.Sync("subscribe", subscribeOp),
		builtin.Sync("publish", publishOp),
		builtin.Async("receive", receiveOp),
	},
	Interfaces: map[string]string{
		"MessageEvent":     "message_event.js",
		"MessageChannel":   "ports.js",
		"MessagePort":      "ports.js",
		"BroadcastChannel": "broadcast.js",
	},
})
