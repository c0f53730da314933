// Package compression is the Compression Standard. Its native half also serves Node's zlib.
//
// A codec is pure, so it runs on the runtime's own goroutine in short steps, and stays out of the journal.
package compression

import (
	"bytes"
	"embed"
	"errors"
	"slices"
	"sync"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web/compression/codec"
	"github.com/plover-js/plover/go/web/streams"
)

//go:embed *.js
var sources embed.FS

// Package gives scripts CompressionStream and DecompressionStream.
var Package = builtin.Register(builtin.Package{
	Path:    "web/compression",
	Sources: sources,
	Needs:   []*builtin.Package{streams.Package},
	Native: []goja.Member{
		builtin.Func("open", open),
		builtin.Func("step", step),
		builtin.Func("drain", drain),
		builtin.Func("tune", tune),
	},
	Interfaces: map[string]string{"CompressionStream": "index.js", "DecompressionStream": "index.js"},
})

// maxStepOutput is the most that one step gives.
const maxStepOutput = 256 << 10

var scratch = sync.Pool{New: func() any { return new([maxStepOutput]byte) }}

type slot struct {
	codec   codec.Codec
	weight  *goja.Weight
	failure *codec.Error
}

type result struct {
	Output  []byte       `json:"output"`
	Read    int          `json:"read"`
	More    bool         `json:"more"`
	Ended   bool         `json:"ended"`
	Failure *codec.Error `json:"failure"`
}

func open(r *goja.Runtime, format codec.Format, encodes bool, options codec.Options) (*goja.Object, error) {
	s := slot{weight: new(goja.Weight)}
	var err error
	if encodes {
		s.codec, err = codec.NewEncoder(format, options)
	} else {
		s.codec, err = codec.NewDecoder(format, options)
	}
	if err != nil {
		return nil, err
	}
	s.charge(r)
	return goja.NewSlotObject(r, nil, goja.Weighted[slot]{Value: s, Weight: s.weight}), nil
}

func slotOf(r *goja.Runtime, handle goja.Value) *slot {
	return &goja.RequireSlot[goja.Weighted[slot]](r, handle, "a codec").Value
}

// charge counts what the codec holds against the runtime's memory.
func (s *slot) charge(r *goja.Runtime) {
	size := int64(s.codec.Footprint())
	if size > s.weight.Bytes {
		r.CheckAllocation(size - s.weight.Bytes)
	}
	s.weight.Bytes = size
}

// step puts the output at the start of dst.
func (s *slot) step(r *goja.Runtime, dst, input []byte, flush codec.Flush) result {
	if s.failure != nil {
		return result{Failure: s.failure}
	}
	p, err := s.codec.Step(dst, input, flush)
	if err != nil && !errors.As(err, &s.failure) {
		s.failure = &codec.Error{Code: "Z_STREAM_ERROR", Errno: -2, Message: err.Error()}
	}
	s.charge(r)
	return result{dst[:p.Written], p.Read, p.More && err == nil, p.Ended, s.failure}
}

func step(r *goja.Runtime, handle goja.Value, input []byte, offset int, flush codec.Flush, room int) result {
	buffer := scratch.Get().(*[maxStepOutput]byte)
	defer scratch.Put(buffer)
	// A script can shrink the input between steps.
	input = input[min(offset, len(input)):]
	out := slotOf(r, handle).step(r, buffer[:min(max(room, 1), maxStepOutput)], input, flush)
	out.Output = bytes.Clone(out.Output)
	return out
}

// drain is all the steps for an input. It asks for more only if the output has passed the limit.
func drain(r *goja.Runtime, handle goja.Value, input []byte, flush codec.Flush, limit int64) result {
	s := slotOf(r, handle)
	buffer := scratch.Get().(*[maxStepOutput]byte)
	defer scratch.Put(buffer)
	var pieces [][]byte
	for read, size := 0, int64(0); ; {
		r.CheckInterrupt()
		out := s.step(r, buffer[:], input[read:], flush)
		read += out.Read
		size += int64(len(out.Output))
		if size > limit {
			return result{Read: read, More: true}
		}
		if !out.More {
			r.CheckAllocation(size)
			out.Read, out.Output = read, slices.Concat(append(pieces, out.Output)...)
			return out
		}
		r.CheckAllocation(int64(len(out.Output)))
		pieces = append(pieces, bytes.Clone(out.Output))
	}
}

func tune(r *goja.Runtime, handle goja.Value, level int, huffmanOnly bool) error {
	if encoder, ok := slotOf(r, handle).codec.(*codec.Encoder); ok {
		return encoder.Tune(level, huffmanOnly)
	}
	return nil
}
