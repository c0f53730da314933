package buffer

import (
	"bytes"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/internal/utf8text"
)

// clamp converts a number to an index from 0 to limit, or returns otherwise for undefined.
func clamp(v goja.Value, limit, otherwise int) int {
	if goja.IsUndefined(v) {
		return otherwise
	}
	return int(min(max(v.ToInteger(), 0), int64(limit)))
}

// cut returns the part of data between two arguments.
func cut(data []byte, from, to goja.Value) []byte {
	start := clamp(from, len(data), 0)
	return data[start:max(start, clamp(to, len(data), len(data)))]
}

func allocate(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	return New(r, r.MakeBytes(call.Argument(0).ToInteger()))
}

func share(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	from, to := call.Argument(1).ToInteger(), int64(math.MaxInt64)
	if !goja.IsUndefined(call.Argument(2)) {
		to = call.Argument(2).ToInteger()
	}
	size := len(r.ReadableBytes(call.Argument(0))) // after the conversions, which can run a script that shrinks the buffer
	start := relative(from, size)
	return r.NewByteView(prototypeIn(r), call.Argument(0), start, max(start, relative(to, size)))
}

// relative counts a negative index from the end.
func relative(index int64, size int) int {
	if index < 0 {
		index += int64(size)
	}
	return int(min(max(index, 0), int64(size)))
}

func concat(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	list, parts, size := call.Argument(0).ToObject(r), make([][]byte, 0, 8), int64(0)
	for i := range goja.LengthOfArrayLike(list) {
		item := goja.GetKey(list, goja.IntValue(i))
		if !goja.IsUint8Array(item) {
			return goja.IntValue(i)
		}
		parts = append(parts, r.ReadableBytes(item))
		size += int64(len(parts[i]))
	}
	if !goja.IsUndefined(call.Argument(1)) {
		size = call.Argument(1).ToInteger()
	}
	joined := r.MakeBytes(size)
	rest := joined
	for _, part := range parts {
		rest = rest[copy(rest, part):]
	}
	return New(r, joined)
}

func compare(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	return goja.IntValue(int64(bytes.Compare(r.ReadableBytes(call.Argument(0)), r.ReadableBytes(call.Argument(1)))))
}

func copyRange(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	source := cut(r.ReadableBytes(call.Argument(0)), call.Argument(1), call.Argument(2))
	target := cut(r.WritableBytes(call.Argument(3)), call.Argument(4), goja.Undefined())
	return goja.IntValue(int64(copy(target, source)))
}

func fill(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	target := cut(r.WritableBytes(call.Argument(0)), call.Argument(2), call.Argument(3))
	for filled := copy(target, r.ReadableBytes(call.Argument(1))); filled > 0 && filled < len(target); {
		filled += copy(target[filled:], target[:filled])
	}
	return goja.Undefined()
}

func search(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	data, sought := cut(r.ReadableBytes(call.Argument(0)), goja.Undefined(), call.Argument(4)), r.ReadableBytes(call.Argument(1))
	from, step := clamp(call.Argument(2), len(data), 0), int(call.Argument(3).ToInteger())
	switch {
	case len(sought) == 0:
		return goja.IntValue(int64(from))
	case step > 0:
		return goja.IntValue(int64(searchForward(r, data, sought, from, step)))
	case call.Argument(2).ToInteger() < 0:
		return goja.IntValue(-1)
	}
	return goja.IntValue(int64(searchBackward(r, data, sought, from, -step)))
}

// searchForward finds only whole units of a size, which is 2 for UTF-16.
func searchForward(r *goja.Runtime, data, sought []byte, from, unit int) int {
	sought = sought[:len(sought)-len(sought)%unit]
	for from -= from % unit; len(sought) > 0; from++ {
		skipped := bytes.Index(data[from:], sought)
		if skipped < 0 {
			break
		}
		if from += skipped; from%unit == 0 {
			return from
		}
		r.CheckInterrupt()
	}
	return -1
}

func searchBackward(r *goja.Runtime, data, sought []byte, from, unit int) int {
	sought = sought[:len(sought)-len(sought)%unit]
	for ; len(sought) > 0; from-- {
		if from = bytes.LastIndex(data[:min(from+len(sought), len(data))], sought); from < 0 || from%unit == 0 {
			return from
		}
		r.CheckInterrupt()
	}
	return -1
}

func swap(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	for unit := range slices.Chunk(r.WritableBytes(call.Argument(0)), int(call.Argument(1).ToInteger())) {
		slices.Reverse(unit)
	}
	return goja.Undefined()
}

func isUTF8(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	return goja.BoolValue(utf8.Valid(r.ReadableBytes(call.Argument(0))))
}

func isASCII(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	data := r.ReadableBytes(call.Argument(0))
	return goja.BoolValue(utf8text.ASCIIPrefix(data) == len(data))
}

func isBytes(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
	return goja.BoolValue(goja.IsUint8Array(call.Argument(0)))
}
