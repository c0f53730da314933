// Package html is what only a web global has, and Node's lacks:
// https://html.spec.whatwg.org/multipage/webappapis.html.
package html

import (
	"embed"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web/dom"
)

//go:embed *.js
var sources embed.FS

// Package defines self, reportError and PromiseRejectionEvent, and makes the global object the
// target of the events error, unhandledrejection and rejectionhandled.
var Package = builtin.Register(builtin.Package{
	Path:       "web/html",
	Sources:    sources,
	Needs:      []*builtin.Package{dom.Package},
	Native:     []goja.Member{builtin.Func("positionOf", positionOf)},
	Interfaces: map[string]string{"PromiseRejectionEvent": "global.js"},
	Operations: map[string]string{
		"addEventListener":    "global.js",
		"removeEventListener": "global.js",
		"dispatchEvent":       "global.js",
		"reportError":         "global.js",
	},
	Setup: func(r *goja.Runtime) {
		dom.UseWebGlobal(r)
		r.Install(&attributes)
	},
})

var attributes = goja.Extension{Globals: []goja.Member{
	goja.Replaceable("self", func(r *goja.Runtime) goja.Value { return r.GlobalObject() }),
	eventHandler("error"),
	eventHandler("unhandledrejection"),
	eventHandler("rejectionhandled"),
}}

func eventHandler(eventType string) goja.Member {
	calling := func(function string) goja.NativeFunc {
		return func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
			return r.Invoke(builtin.Require(r, "web/html/global.js"), function, call.This, goja.StringValue(eventType), call.Argument(0))
		}
	}
	return goja.Attribute("on"+eventType, calling("getHandler"), calling("setHandler"))
}

type position struct {
	Filename string `json:"filename"`
	Line     int    `json:"lineno"`
	Column   int    `json:"colno"`
}

// positionOf says where in a script an error was made, or else where the script is now.
func positionOf(r *goja.Runtime, thrown goja.Value) position {
	for _, frame := range r.Try(func() { panic(thrown) }).Stack() {
		if p := frame.Position(); p.Line > 0 && !strings.HasPrefix(p.Filename, "node:") {
			return position{p.Filename, p.Line, p.Column}
		}
	}
	return position{}
}
