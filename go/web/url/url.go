// Package url is the URL Standard: https://url.spec.whatwg.org.
package url

import (
	"embed"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/internal/utf8text"
	"github.com/plover-js/plover/go/web/webidl"
)

//go:embed *.js
var sources embed.FS

// Package defines URL and URLSearchParams.
var Package = builtin.Register(builtin.Package{
	Path:    "web/url",
	Sources: sources,
	Needs:   []*builtin.Package{webidl.Package},
	Native: []goja.Member{
		goja.Method("parse", 2, parse),
		goja.Method("get", 2, getAttribute),
		goja.Method("set", 3, setAttribute),
		goja.Method("parseForm", 1, parseForm),
		goja.Method("serializeForm", 1, serializeForm),
		builtin.Func("domainToASCII", domainToASCII),
		builtin.Func("domainToUnicode", domainToUnicode),
	},
	Interfaces: map[string]string{"URL": "url.js", "URLSearchParams": "search_params.js"},
})

// text returns an argument as UTF-8, in which a lone surrogate is U+FFFD, as in a USVString.
func text(call goja.FunctionCall, i int) string { return goja.ToString(call.Argument(i)).String() }

// growable is text for what percent-encoding may make three times as long.
func growable(r *goja.Runtime, v goja.Value) string {
	s := goja.ToString(v).String()
	if len(s) > 1<<16 {
		r.CheckAllocation(int64(3 * len(s)))
	}
	return s
}

func parse(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	input := growable(r, call.Argument(0))
	var u, parsedBase record
	var base *record
	if !goja.IsUndefined(call.Argument(1)) {
		if base = &parsedBase; !base.parse(growable(r, call.Argument(1)), nil) {
			return goja.Undefined()
		}
	}
	if !u.parse(input, base) {
		return goja.Undefined()
	}
	href := u.appendTo(make([]byte, 0, 256))
	if string(href) == input {
		return call.Argument(0)
	}
	return goja.StringOfASCII(string(href))
}

func getAttribute(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
	var u record
	u.split(text(call, 0))
	return goja.StringOfASCII(u.get(text(call, 1)))
}

func setAttribute(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	var u record
	u.split(text(call, 0))
	if !u.set(text(call, 1), growable(r, call.Argument(2))) {
		return goja.Undefined()
	}
	return goja.StringOfASCII(u.String())
}

// parseForm is https://url.spec.whatwg.org/#concept-urlencoded-parser.
func parseForm(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	bytes, isBytes := goja.BytesOf(call.Argument(0))
	input := string(bytes)
	if !isBytes {
		input = text(call, 0)
	}
	const pairSize = 256
	r.CheckAllocation(int64(len(input) + pairSize*strings.Count(input, "&")))
	decode := func(s string) goja.Value {
		return utf8text.Decode([]byte(percentDecode(strings.ReplaceAll(s, "+", " "))))
	}
	var pairs []goja.Value
	for pair := range strings.SplitSeq(input, "&") {
		r.CheckInterrupt()
		if name, value, _ := cut(pair, '='); pair != "" {
			pairs = append(pairs, r.NewArrayFromList([]goja.Value{decode(name), decode(value)}))
		}
	}
	return r.NewArrayFromList(pairs)
}

// serializeForm is https://url.spec.whatwg.org/#concept-urlencoded-serializer.
func serializeForm(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	pairs := call.Argument(0).ToObject(r)
	var b []byte
	for i := range goja.LengthOfArrayLike(pairs) {
		r.CheckInterrupt()
		if i > 0 {
			b = append(b, '&')
		}
		pair := goja.GetKey(pairs, goja.IntValue(i)).ToObject(r)
		b = append(appendEncoded(b, growable(r, goja.GetKey(pair, goja.IntValue(0))), formSet), '=')
		b = appendEncoded(b, growable(r, goja.GetKey(pair, goja.IntValue(1))), formSet)
		if len(b) > goja.MaxStringLength {
			panic(r.NewRangeError("Invalid string length"))
		}
	}
	return goja.StringOfASCII(string(b))
}
