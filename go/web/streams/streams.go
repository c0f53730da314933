// Package streams is the Streams Standard, with the Encoding Standard's two streams.
package streams

import (
	"embed"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web/clone"
	"github.com/plover-js/plover/go/web/dom"
	"github.com/plover-js/plover/go/web/encoding"
	"github.com/plover-js/plover/go/web/webidl"
)

//go:embed *.js
var sources embed.FS

// Package gives scripts ReadableStream, WritableStream, TransformStream and the classes around them.
var Package = builtin.Register(builtin.Package{
	Path:    "web/streams",
	Sources: sources,
	Needs:   []*builtin.Package{webidl.Package, dom.Package, encoding.Package, clone.Package},
	Native:  []goja.Member{sourceClass, sinkClass, transformClass, pipeClass},
	Interfaces: map[string]string{
		"ByteLengthQueuingStrategy":        "strategies.js",
		"CountQueuingStrategy":             "strategies.js",
		"ReadableByteStreamController":     "byte_interfaces.js",
		"ReadableStream":                   "readable_stream.js",
		"ReadableStreamBYOBReader":         "byte_interfaces.js",
		"ReadableStreamBYOBRequest":        "byte_interfaces.js",
		"ReadableStreamDefaultController":  "readable_stream.js",
		"ReadableStreamDefaultReader":      "readable_stream.js",
		"TextDecoderStream":                "text.js",
		"TextEncoderStream":                "text.js",
		"TransformStream":                  "transform_stream.js",
		"TransformStreamDefaultController": "transform_stream.js",
		"WritableStream":                   "writable_stream.js",
		"WritableStreamDefaultController":  "writable_stream.js",
		"WritableStreamDefaultWriter":      "writable_stream.js",
	},
})
