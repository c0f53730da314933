package main

import (
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
)

var printing = goja.Extension{Globals: []goja.Member{goja.Method("print", 0, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	words := make([]string, len(call.Arguments))
	for i, argument := range call.Arguments {
		if symbol, ok := argument.(*goja.Symbol); ok {
			words[i] = "Symbol(" + symbol.String() + ")"
		} else {
			words[i] = goja.ToString(argument).String()
		}
	}
	loop.Of(r).Write(1, []byte(strings.Join(words, " ")+"\n"))
	return goja.Undefined()
})}}

// inspect shows a value as the REPL does.
func (s *shell) inspect(v goja.Value) (string, error) {
	return within(s.vm, func() (string, error) {
		return s.vm.Invoke(builtin.Require(s.vm, "web/console/inspect.js"), "inspect", v).String(), nil
	})
}
