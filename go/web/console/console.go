// Package console is the Console Standard, with Node's way of showing values.
package console

import (
	"embed"
	"unicode"

	"github.com/dop251/goja"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/plover-js/plover/go/builtin"
)

//go:embed *.js
var sources embed.FS

// Package provides the global console.
var Package = builtin.Register(builtin.Package{
	Path:    "web/console",
	Sources: sources,
	Native: []goja.Member{
		goja.Method("kindOf", 1, kindOf),
		goja.Method("promiseState", 1, promiseState),
		goja.Method("proxyParts", 1, proxyParts),
		goja.Method("peekEntries", 1, peekEntries),
		goja.Method("namedKeys", 2, namedKeys),
		builtin.Func("formerPrototype", goja.FormerPrototype),
		goja.Method("textWidth", 1, textWidth),
	},
	Interfaces: map[string]string{"console": "index.js"},
})

func kindOf(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
	return goja.StringValue(goja.KindOf(call.Argument(0)))
}

func promiseState(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	switch promise := goja.PromiseOf(call.Argument(0)); {
	case promise == nil:
		panic(r.NewTypeError("The value is not a promise"))
	case promise.State() == goja.PromiseStateFulfilled:
		return r.NewArray("fulfilled", promise.Result())
	case promise.State() == goja.PromiseStateRejected:
		return r.NewArray("rejected", promise.Result())
	}
	return r.NewArray("pending")
}

func proxyParts(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	target, handler, _ := goja.ProxyParts(call.Argument(0))
	return r.NewArray(target, handler)
}

func peekEntries(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	items, paired := goja.PeekEntries(call.Argument(0).ToObject(r))
	return r.NewArray(r.NewArrayFromList(items), paired)
}

func namedKeys(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	return r.NewArrayFromList(goja.NamedKeys(call.Argument(0).ToObject(r), call.Argument(1).ToBoolean()))
}

func textWidth(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
	var columns int64
	for _, c := range norm.NFC.String(call.Argument(0).String()) {
		columns += columnsOf(c)
	}
	return goja.IntValue(columns)
}

func columnsOf(c rune) int64 {
	const softHyphen = 0xAD
	if ' ' <= c && c <= '~' || c == softHyphen {
		return 1
	}
	if unicode.In(c, unicode.Cc, unicode.Cf, unicode.Mn, unicode.Me) {
		return 0
	}
	if kind := width.LookupRune(c).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}
