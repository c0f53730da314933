package buffer

import (
	"encoding/base64"
	"encoding/binary"
	"sync"

	"github.com/dop251/goja"
)

const notADigit = 0xff

// digitValues makes the table from a character to its place in any of the alphabets.
func digitValues(alphabets ...string) (values [256]byte) {
	for i := range values {
		values[i] = notADigit
	}
	for _, alphabet := range alphabets {
		for i := range len(alphabet) {
			values[alphabet[i]] = byte(i)
		}
	}
	return values
}

const alphanumerics = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

var base64Values = digitValues(alphanumerics+"+/", alphanumerics+"-_")

func sizeOfBase64(t text) int {
	length := t.length()
	for range 2 {
		if length > 0 && (t.wide == nil && t.ascii[length-1] == '=' || t.wide != nil && t.wide[length-1] == '=') {
			length--
		}
	}
	return length * 3 / 4
}

// base64Quads has the values of the digits, shifted for each place in a group of four. Any other character sets the high byte.
var base64Quads = func() (quads [4][256]uint32) {
	for place := range quads {
		for c, value := range base64Values {
			if quads[place][c] = uint32(value) << (18 - 6*place); value == notADigit {
				quads[place][c] = notADigit << 24
			}
		}
	}
	return quads
}()

// decodeGroups decodes eight digits at a time for as long as it can, and returns what is left of both.
func decodeGroups(target, digits []byte) (_, _ []byte) {
	q := &base64Quads
	for len(digits) >= 8 && len(target) >= 6 {
		first := q[0][digits[0]] | q[1][digits[1]] | q[2][digits[2]] | q[3][digits[3]]
		second := q[0][digits[4]] | q[1][digits[5]] | q[2][digits[6]] | q[3][digits[7]]
		if (first|second)>>24 != 0 {
			break
		}
		binary.BigEndian.PutUint32(target, first<<8|second>>16)
		binary.BigEndian.PutUint16(target[4:], uint16(second))
		target, digits = target[6:], digits[8:]
	}
	return target, digits
}

// writeBase64 is as lenient as Node: it takes both alphabets, skips other characters, and stops at the first "=".
func writeBase64(target []byte, t text) int {
	rest, digits := decodeGroups(target, t.narrowed())
	var bits, count uint32
	for len(digits) > 0 && len(rest) > 0 && digits[0] != '=' {
		if value := base64Values[digits[0]]; value != notADigit {
			if bits, count = bits<<6|uint32(value), count+6; count >= 8 {
				count -= 8
				rest[0], rest = byte(bits>>count), rest[1:]
			}
		}
		if digits = digits[1:]; count == 0 {
			rest, digits = decodeGroups(rest, digits)
		}
	}
	return len(target) - len(rest)
}

// base64Reader makes an encoder that looks up two digits at once, which is twice as fast as the library's.
func base64Reader(alphabet string, padding rune) func(*goja.Runtime, []byte) goja.String {
	encoding := base64.NewEncoding(alphabet).WithPadding(padding)
	table := sync.OnceValue(func() *[1 << 12]uint16 {
		var pairs [1 << 12]uint16
		for bits := range pairs {
			pairs[bits] = uint16(alphabet[bits>>6]) | uint16(alphabet[bits&63])<<8
		}
		return &pairs
	})
	return func(r *goja.Runtime, data []byte) goja.String {
		digits := makeASCII(r, encoding.EncodedLen(len(data)))
		pairs, rest := table(), digits
		for ; len(data) >= 8 && len(rest) >= 8; data, rest = data[6:], rest[8:] {
			bits := binary.BigEndian.Uint64(data)
			binary.LittleEndian.PutUint32(rest, uint32(pairs[bits>>52])|uint32(pairs[bits>>40&0xfff])<<16)
			binary.LittleEndian.PutUint32(rest[4:], uint32(pairs[bits>>28&0xfff])|uint32(pairs[bits>>16&0xfff])<<16)
		}
		encoding.Encode(rest, data)
		return adoptASCII(digits)
	}
}
