// Package assert is node:assert.
package assert

import (
	"embed"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/util"
)

//go:embed *.js
var sources embed.FS

// Package provides node:assert.
var Package = builtin.Register(builtin.Package{
	Path:    "node/assert",
	Sources: sources,
	Needs:   []*builtin.Package{util.Package},
	Modules: map[string]string{"assert": "index.js", "assert/strict": "strict.js"},
	Native:  []goja.Member{builtin.Func("callerLine", callerLine)},
})

func callerLine(r *goja.Runtime) goja.Value {
	for _, frame := range r.CaptureCallStack(0, nil) {
		if before, after, ok := frame.SourceLine(); ok && !strings.HasPrefix(frame.SrcName(), builtin.SourcePrefix) {
			return r.NewArray(before+after, goja.StringValue(before).Length())
		}
	}
	return goja.Null()
}
