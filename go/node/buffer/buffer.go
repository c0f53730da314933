// Package buffer is node:buffer.
package buffer

import (
	"embed"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/errors"
)

//go:embed *.js
var sources embed.FS

// Package provides node:buffer and the global Buffer.
var Package = builtin.Register(builtin.Package{
	Path:    "node/buffer",
	Sources: sources,
	Needs:   []*builtin.Package{errors.Package},
	Native: []goja.Member{
		goja.Method("setPrototype", 1, setPrototype),
		goja.Method("allocate", 1, allocate),
		goja.Method("share", 3, share),
		goja.Method("concat", 2, concat),
		goja.Method("encode", 2, encode),
		goja.Method("decode", 4, decode),
		goja.Method("write", 5, write),
		goja.Method("encodedLength", 2, encodedLength),
		goja.Method("compare", 2, compare),
		goja.Method("copy", 5, copyRange),
		goja.Method("fill", 4, fill),
		goja.Method("search", 5, search),
		goja.Method("swap", 2, swap),
		goja.Method("isUtf8", 1, isUTF8),
		goja.Method("isAscii", 1, isASCII),
		goja.Method("isBytes", 1, isBytes),
		goja.Method("numberMethods", 0, numberMethods),
	},
	Modules:    map[string]string{"buffer": "index.js"},
	Interfaces: map[string]string{"Buffer": "class.js"},
})

// state is what a runtime knows once class.js has run.
type state struct{ prototype *goja.Object }

func setPrototype(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	goja.StateOf[state](r).prototype = call.Argument(0).ToObject(r)
	return goja.Undefined()
}

func prototypeIn(r *goja.Runtime) *goja.Object {
	s := goja.StateOf[state](r)
	if s.prototype == nil {
		builtin.Require(r, "node/buffer/class.js")
	}
	return s.prototype
}

// New returns a Buffer that takes over data.
func New(r *goja.Runtime, data []byte) *goja.Object {
	return r.NewByteArray(prototypeIn(r), data)
}
