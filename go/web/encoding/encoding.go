// Package encoding is the Encoding Standard, https://encoding.spec.whatwg.org, with atob and btoa.
package encoding

import (
	"embed"
	"encoding/base64"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web/webidl"
)

//go:embed *.js
var sources embed.FS

// Package defines TextEncoder, TextDecoder, atob and btoa.
var Package = builtin.Register(builtin.Package{
	Path:    "web/encoding",
	Sources: sources,
	Needs:   []*builtin.Package{webidl.Package},
	Native: []goja.Member{
		builtin.Func("getEncoding", getEncoding),
		builtin.Func("createDecoder", func(r *goja.Runtime, name string, fatal, ignoreBOM bool) *goja.Object {
			return goja.NewSlotObject(r, nil, textDecoder{encoding: name, fatal: fatal, ignoreBOM: ignoreBOM})
		}),
		goja.Method("decode", 3, decode),
		goja.Method("encode", 1, encode),
		goja.Method("encodeInto", 2, encodeInto),
		goja.Method("atob", 1, atob),
		goja.Method("btoa", 1, btoa),
		builtin.Func("decodeBase64", func(text string) *[]byte {
			if bytes, ok := decodeBase64(text); ok {
				return &bytes
			}
			return nil
		}),
	},
	Interfaces: map[string]string{"TextEncoder": "index.js", "TextDecoder": "index.js"},
	Operations: map[string]string{"atob": "base64.js", "btoa": "base64.js"},
})

const asciiWhitespace = "\t\n\f\r "

// getEncoding is https://encoding.spec.whatwg.org/#concept-encoding-get. It gives a name in lower case, or "".
func getEncoding(label string) string {
	label = strings.Trim(label, asciiWhitespace)
	// htmlindex would trim, and fold the case of, more than ASCII.
	if strings.ContainsFunc(label, func(c rune) bool { return c <= ' ' || c > '~' }) {
		return ""
	}
	found, err := htmlindex.Get(label)
	if err != nil {
		return ""
	}
	name, _ := htmlindex.Name(found)
	return name
}

func decode(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	d := goja.RequireSlot[textDecoder](r, call.Argument(0), "decode")
	input, isBytes := goja.BytesOf(call.Argument(1))
	if !isBytes {
		return goja.Null()
	}
	if len(input) > goja.MaxStringLength {
		panic(r.NewRangeError("Invalid string length"))
	}
	r.CheckAllocation(int64(2 * len(input)))
	if text, ok := d.decode(input, !call.Argument(2).ToBoolean()); ok {
		return text
	}
	return goja.Undefined()
}

func encode(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	text := goja.ToString(call.Argument(0))
	return r.AdoptBytes([]byte(text.String()))
}

var encodeIntoResult = goja.NewLayout("read", "written")

func encodeInto(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	text := goja.ToString(call.Argument(0))
	destination, _ := goja.BytesOf(call.Argument(1))
	read, written := 0, 0
	if ascii, ok := goja.ASCII(text); ok {
		read = copy(destination, ascii)
		written = read
	}
	for length := text.Length(); read < length; {
		c, units := rune(text.CharAt(read)), 1
		if utf16.IsSurrogate(c) {
			var next rune
			if read+1 < length {
				next = rune(text.CharAt(read + 1))
			}
			c = utf16.DecodeRune(c, next)
			units = utf16.RuneLen(c)
		}
		if written+utf8.RuneLen(c) > len(destination) {
			break
		}
		written += utf8.EncodeRune(destination[written:], c)
		read += units
	}
	return encodeIntoResult.New(r, goja.IntValue(int64(read)), goja.IntValue(int64(written)))
}

// decodeBase64 is https://infra.spec.whatwg.org/#forgiving-base64-decode.
func decodeBase64(text string) ([]byte, bool) {
	for _, space := range asciiWhitespace {
		text = strings.ReplaceAll(text, string(space), "")
	}
	if len(text)%4 == 0 {
		text = strings.TrimSuffix(strings.TrimSuffix(text, "="), "=")
	}
	bytes, err := base64.RawStdEncoding.DecodeString(text)
	return bytes, err == nil
}

func atob(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	text := goja.ToString(call.Argument(0))
	r.CheckAllocation(int64(2 * text.Length()))
	bytes, ok := decodeBase64(text.String())
	if !ok {
		return goja.Undefined()
	}
	units := make([]uint16, len(bytes))
	for i, b := range bytes {
		units[i] = uint16(b)
	}
	return goja.StringFromUTF16(units)
}

func btoa(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	text := goja.ToString(call.Argument(0))
	size := base64.StdEncoding.EncodedLen(text.Length())
	if size > goja.MaxStringLength {
		panic(r.NewRangeError("Invalid string length"))
	}
	r.CheckAllocation(int64(size))
	ascii, isASCII := goja.ASCII(text)
	bytes := []byte(ascii)
	if !isASCII {
		units := goja.UTF16(text)
		if slices.ContainsFunc(units, func(unit uint16) bool { return unit > 0xFF }) {
			return goja.Undefined()
		}
		for _, unit := range units {
			bytes = append(bytes, byte(unit))
		}
	}
	return goja.StringValue(base64.StdEncoding.EncodeToString(bytes))
}
