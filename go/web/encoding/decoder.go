package encoding

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/internal/utf8text"
)

// A step decodes the start of its input, which is not empty, and says how many bytes that took.
// A size of 0 asks for more input. atEnd says that there is none, for a decoder that then does
// anything but fail once.
type step func(input []byte, atEnd bool) (c rune, size int)

// What a step may give besides a code point. Two code points of the Basic Multilingual Plane are
// given as first<<16 | second, where that is no code point itself.
const (
	failure rune = -1
	nothing rune = -2
)

// A textDecoder is the state of a TextDecoder. Go's own decoders are not used, since they neither
// report errors nor recover from them as the standard does.
type textDecoder struct {
	encoding         string
	fatal, ignoreBOM bool

	streaming bool
	step      step
	pending   []byte
	started   bool
}

// decode is https://encoding.spec.whatwg.org/#dom-textdecoder-decode. It reports false for a fatal error.
func (d *textDecoder) decode(input []byte, flush bool) (goja.String, bool) {
	if !d.streaming {
		d.step, d.started = newStep(d.encoding), false
	}
	d.streaming = !flush
	if len(d.pending) > 0 {
		input, d.pending = append(d.pending, input...), nil
	}
	if d.encoding == "utf-8" {
		return d.decodeUTF8(input, flush)
	}

	units := make([]uint16, 0, len(input))
	for len(input) > 0 {
		c, size := d.step(input, flush)
		if size == 0 {
			if !flush {
				d.pending = slices.Clone(input)
				break
			}
			c, size = failure, len(input)
		}
		input = input[size:]
		switch {
		case c == failure && d.fatal:
			return nil, false
		case c == failure:
			units = append(units, utf8.RuneError)
		case c > utf8.MaxRune:
			units = append(units, uint16(c>>16), uint16(c))
		case c != nothing:
			units = utf16.AppendRune(units, c)
		}
	}
	if len(units) > 0 && d.dropsBOM() && units[0] == 0xFEFF {
		units = units[1:]
	}
	return goja.StringFromUTF16(units), true
}

// dropsBOM is asked once there is output, and reports whether a byte order mark at its start is dropped.
func (d *textDecoder) dropsBOM() bool {
	first := !d.started
	d.started = true
	return first && !d.ignoreBOM && strings.HasPrefix(d.encoding, "utf-")
}

// decodeUTF8 needs no steps, since the start of a character can be told from its end.
func (d *textDecoder) decodeUTF8(input []byte, flush bool) (goja.String, bool) {
	end := len(input)
	for i := end - 1; !flush && i >= max(len(input)-3, 0); i-- {
		if !utf8.FullRune(input[i:]) {
			end = i
		}
	}
	whole := input[:end]
	if d.fatal && !utf8.Valid(whole) {
		return nil, false
	}
	d.pending = append(d.pending, input[end:]...)
	if end > 0 && d.dropsBOM() {
		whole = bytes.TrimPrefix(whole, []byte("\uFEFF"))
	}
	return utf8text.Decode(whole), true
}

func newStep(encoding string) step {
	switch encoding {
	case "utf-8":
		return nil
	case "utf-16le":
		return stepUTF16(binary.LittleEndian)
	case "utf-16be":
		return stepUTF16(binary.BigEndian)
	case "gbk", "gb18030":
		return stepGB18030
	case "big5":
		return stepBig5
	case "euc-jp":
		return stepEUCJP
	case "iso-2022-jp":
		return new(iso2022JP).step
	case "shift_jis":
		return stepShiftJIS
	case "euc-kr":
		return stepEUCKR
	case "replacement":
		return func(input []byte, _ bool) (rune, int) { return failure, len(input) }
	}
	table := singleByteIndex(encoding)
	return func(input []byte, _ bool) (rune, int) { return table[input[0]], 1 }
}

// stepUTF16 is https://encoding.spec.whatwg.org/#shared-utf-16-decoder.
func stepUTF16(order binary.ByteOrder) step {
	return func(input []byte, _ bool) (rune, int) {
		if len(input) < 2 {
			return 0, 0
		}
		first := rune(order.Uint16(input))
		switch {
		case !utf16.IsSurrogate(first):
			return first, 2
		case first >= 0xDC00:
			return failure, 2
		case len(input) < 4:
			return 0, 0
		}
		if c := utf16.DecodeRune(first, rune(order.Uint16(input[2:]))); c != utf8.RuneError {
			return c, 4
		}
		return failure, 2
	}
}
