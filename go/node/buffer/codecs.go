package buffer

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"unsafe"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/internal/utf8text"
)

// text is a view of a script's string: its bytes if it is all ASCII, and otherwise its UTF-16 code units.
type text struct {
	ascii string
	wide  []uint16
}

func textOf(v goja.Value) text {
	ascii, wide := goja.CodeUnits(goja.ToString(v))
	return text{ascii, wide}
}

func (t text) length() int { return len(t.ascii) + len(t.wide) }

// narrowed returns the low byte of each code unit. The caller must not write to it.
func (t text) narrowed() []byte {
	if t.wide == nil {
		return unsafe.Slice(unsafe.StringData(t.ascii), len(t.ascii))
	}
	low := make([]byte, len(t.wide))
	writeLatin1(low, t)
	return low
}

// A codec is one of the encodings of a Buffer.
type codec struct {
	// size is the number of bytes for a text, or more if the text has characters that write skips.
	size func(t text) int
	// write stops before a character that does not fit, and returns the number of bytes.
	write func(target []byte, t text) int
	read  func(r *goja.Runtime, data []byte) goja.String
}

// codecs is in the order of encodings.js.
var codecs = [...]codec{
	{sizeInUTF8, writeUTF8, readUTF8},
	{func(t text) int { return 2 * t.length() }, writeUTF16, readUTF16},
	{text.length, writeLatin1, readLatin1},
	{text.length, writeLatin1, readASCII},
	{func(t text) int { return t.length() / 2 }, writeHex, readHex},
	{sizeOfBase64, writeBase64, base64Reader(alphanumerics+"+/", base64.StdPadding)},
	{sizeOfBase64, writeBase64, base64Reader(alphanumerics+"-_", base64.NoPadding)},
}

func encode(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	t, c := textOf(call.Argument(0)), &codecs[call.Argument(1).ToInteger()]
	data := r.MakeBytes(int64(c.size(t)))
	return New(r, data[:c.write(data, t)])
}

func decode(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	return codecs[call.Argument(1).ToInteger()].read(r, cut(r.ReadableBytes(call.Argument(0)), call.Argument(2), call.Argument(3)))
}

func write(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	target := cut(r.WritableBytes(call.Argument(0)), call.Argument(3), call.Argument(4))
	return goja.IntValue(int64(codecs[call.Argument(2).ToInteger()].write(target, textOf(call.Argument(1)))))
}

func encodedLength(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
	return goja.IntValue(int64(codecs[call.Argument(1).ToInteger()].size(textOf(call.Argument(0)))))
}

// reserveString throws unless a string of this length may be made.
func reserveString(r *goja.Runtime, length, unitSize int) {
	if length > goja.MaxStringLength {
		message := fmt.Sprintf("Cannot create a string longer than %#x characters", goja.MaxStringLength)
		panic(complaint(r, "tooLong", goja.StringValue(message)))
	}
	r.CheckAllocation(int64(length) * int64(unitSize))
}

// copyASCII makes a string of bytes that are known to be ASCII.
func copyASCII(r *goja.Runtime, data []byte) goja.String {
	reserveString(r, len(data), 1)
	return goja.StringOfASCII(string(data))
}

// makeASCII returns room for a string, which adoptASCII takes once it is filled.
func makeASCII(r *goja.Runtime, length int) []byte {
	reserveString(r, length, 1)
	return make([]byte, length)
}

func adoptASCII(data []byte) goja.String {
	return goja.StringOfASCII(unsafe.String(unsafe.SliceData(data), len(data)))
}

func writeLatin1(target []byte, t text) int {
	if t.wide == nil {
		return copy(target, t.ascii)
	}
	units := t.wide[:min(len(t.wide), len(target))]
	rest := units
	for ; len(rest) >= 4 && len(target) >= 4; target, rest = target[4:], rest[4:] {
		binary.LittleEndian.PutUint32(target, gather(fourUnits(rest)))
	}
	for i, unit := range rest {
		target[i] = byte(unit)
	}
	return len(units)
}

func readLatin1(r *goja.Runtime, data []byte) goja.String {
	if utf8text.ASCIIPrefix(data) == len(data) {
		return copyASCII(r, data)
	}
	reserveString(r, len(data), 2)
	return goja.BuildString(len(data), func(units []uint16) int {
		units, rest := widen(units, data)
		for i, b := range rest {
			units[i] = uint16(b)
		}
		return len(data)
	})
}

func readASCII(r *goja.Runtime, data []byte) goja.String {
	if utf8text.ASCIIPrefix(data) == len(data) {
		return copyASCII(r, data)
	}
	target := makeASCII(r, len(data))
	for i, b := range data {
		target[i] = b & 0x7f
	}
	return adoptASCII(target)
}

func writeUTF16(target []byte, t text) int {
	count := min(t.length(), len(target)/2)
	if t.wide == nil {
		for i := range count {
			binary.LittleEndian.PutUint16(target[2*i:], uint16(t.ascii[i]))
		}
		return 2 * count
	}
	for i, unit := range t.wide[:count] {
		binary.LittleEndian.PutUint16(target[2*i:], unit)
	}
	return 2 * count
}

func readUTF16(r *goja.Runtime, data []byte) goja.String {
	reserveString(r, len(data)/2, 2)
	return goja.BuildString(len(data)/2, func(units []uint16) int {
		for i := range units {
			units[i] = binary.LittleEndian.Uint16(data[2*i:])
		}
		return len(units)
	})
}
