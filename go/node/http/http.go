// Package http is Node's HTTP/1.1 server and client, over its sockets.
package http

import (
	"embed"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/http/internal/http1"
	"github.com/plover-js/plover/go/node/net"
)

//go:embed *.js
var sources embed.FS

// Package is node:http.
var Package = builtin.Register(builtin.Package{
	Path:    "node/http",
	Sources: sources,
	Needs:   []*builtin.Package{net.Package},
	Native: []goja.Member{
		goja.Method("newParser", 0, func(r *goja.Runtime, _ goja.FunctionCall) goja.Value {
			return goja.NewSlotObject(r, nil, http1.Parser{})
		}),
		builtin.Func("reset", reset),
		goja.Method("next", 3, next),
		goja.Method("finish", 1, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
			parser := goja.RequireSlot[http1.Parser](r, call.Argument(0), "finish")
			return describe(r, parser, parser.Finish(), 0)
		}),
		builtin.Func("methods", func() []string { return http1.Methods }),
		predicate("isToken", isToken),
		predicate("isFieldValue", isFieldValue),
		predicate("isASCII", isASCII),
		goja.Method("roleOfField", 2, roleOfField),
	},
	Modules: map[string]string{"http": "index.js"},
})

func reset(r *goja.Runtime, handle goja.Value, maxHeadSize int, lenient bool, requestMethod string) {
	parser := goja.RequireSlot[http1.Parser](r, handle, "reset")
	parser.Reset(http1.Options{Responses: requestMethod != "", MaxHeadSize: maxHeadSize, Lenient: lenient})
	parser.RequestMethod = requestMethod
}

func next(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	parser := goja.RequireSlot[http1.Parser](r, call.Argument(0), "next")
	data, _ := goja.BytesOf(call.Argument(1))
	offset := min(max(call.Argument(2).ToInteger(), 0), int64(len(data)))
	// A script may raise the limit on heads as far as it likes, so what the parser holds counts as its memory.
	if held := parser.Held(); held > 1<<20 {
		r.CheckAllocation(int64(held))
	}
	return describe(r, parser, parser.Next(data[offset:]), int(offset))
}

var (
	headLayout = goja.NewLayout("kind", "end", "complete", "fields", "method", "text", "status", "major", "minor",
		"keepAlive", "upgrade", "hasHost", "hasExpect")
	bodyLayout    = goja.NewLayout("kind", "end", "complete", "start")
	endLayout     = goja.NewLayout("kind", "end", "complete", "fields")
	failureLayout = goja.NewLayout("kind", "end", "complete", "code", "reason")
)

// describe gives an event the form that native.d.ts declares.
func describe(r *goja.Runtime, parser *http1.Parser, event http1.Event, offset int) goja.Value {
	number := func(n int) goja.Value { return goja.IntValue(int64(n)) }
	kind, end, complete, head := number(int(event.Kind)), number(offset+event.Used), goja.BoolValue(event.Complete), &parser.Head
	switch event.Kind {
	case http1.HeadRead:
		text := head.Target
		if parser.Responses {
			text = head.Reason
		}
		return headLayout.New(r, kind, end, complete, fieldList(r, head.Fields), goja.StringValue(head.Method), latin1(text),
			number(head.Status), number(head.Major), number(head.Minor),
			goja.BoolValue(head.KeepAlive), goja.BoolValue(head.Upgrade), goja.BoolValue(head.HasHost), goja.BoolValue(head.HasExpect))
	case http1.Body:
		return bodyLayout.New(r, kind, end, complete, number(offset+event.Used-event.Size))
	case http1.End:
		return endLayout.New(r, kind, end, complete, fieldList(r, head.Fields))
	case http1.Failed:
		return failureLayout.New(r, kind, end, complete, goja.StringValue(parser.Err.Code), goja.StringValue(parser.Err.Reason))
	default:
		return goja.BoolValue(parser.InMessage())
	}
}

func fieldList(r *goja.Runtime, fields []http1.Field) goja.Value {
	list := make([]goja.Value, 0, 2*len(fields))
	for _, field := range fields {
		list = append(list, latin1(field.Name), latin1(field.Value))
	}
	return r.NewArrayFromList(list)
}

func latin1(data []byte) goja.Value {
	if !slices.ContainsFunc(data, func(c byte) bool { return c >= utf8.RuneSelf }) {
		return goja.StringValue(string(data))
	}
	units := make([]uint16, len(data))
	for i, c := range data {
		units[i] = uint16(c)
	}
	return goja.StringFromUTF16(units)
}

func isToken(value goja.Value) bool {
	text, isASCII := goja.ASCII(goja.ToString(value))
	return isASCII && http1.IsToken(text)
}

func isFieldValue(value goja.Value) bool {
	wide := goja.ToString(value)
	text, isASCII := goja.ASCII(wide)
	if !isASCII {
		return !slices.ContainsFunc(goja.UTF16(wide), func(c uint16) bool { return c > 0xff || !http1.IsValueByte(byte(c)) })
	}
	for i := range len(text) {
		if !http1.IsValueByte(text[i]) {
			return false
		}
	}
	return true
}

func isASCII(value goja.Value) bool {
	_, ok := goja.ASCII(goja.ToString(value))
	return ok
}

func predicate(name string, test func(goja.Value) bool) goja.Member {
	return goja.Method(name, 1, func(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
		return goja.BoolValue(test(call.Argument(0)))
	})
}

var fieldRoles = []string{"content-length", "connection", "transfer-encoding", "date", "expect", "trailer", "keep-alive"}

func roleOfField(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
	name := call.Argument(0)
	if !goja.IsString(name) || !isToken(name) || !isFieldValue(call.Argument(1)) {
		return goja.Undefined()
	}
	text := name.String()
	for _, role := range fieldRoles {
		if len(role) == len(text) && strings.EqualFold(role, text) {
			return goja.StringValue(role)
		}
	}
	return goja.StringValue("")
}
