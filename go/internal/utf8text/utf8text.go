// Package utf8text makes scripts' strings from UTF-8, for TextDecoder and for Buffer.
package utf8text

import (
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja"
)

// Decode is https://encoding.spec.whatwg.org/#utf-8-decode-without-bom. It allocates up to two bytes for each.
func Decode(data []byte) goja.String {
	if ASCIIPrefix(data) == len(data) {
		return goja.StringOfASCII(string(data))
	}
	return goja.BuildString(len(data), func(units []uint16) int { return len(units) - len(decodeUTF8(units, data)) })
}

func word(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }

// ASCIIPrefix returns how many bytes at the start of data are ASCII.
func ASCIIPrefix(data []byte) int {
	const highBits = 0x8080808080808080
	rest := data
	for len(rest) >= 32 && (word(rest)|word(rest[8:])|word(rest[16:])|word(rest[24:]))&highBits == 0 {
		rest = rest[32:]
	}
	for len(rest) >= 8 && word(rest)&highBits == 0 {
		rest = rest[8:]
	}
	for len(rest) > 0 && rest[0] < 0x80 {
		rest = rest[1:]
	}
	return len(data) - len(rest)
}

// decodeUTF8 needs a unit for each byte, and returns those that it has not used.
func decodeUTF8(units []uint16, data []byte) []uint16 {
	for len(data) > 0 && len(units) > 0 {
		switch b := data[0]; {
		case b < 0x80 && len(data) >= 4 && len(units) >= 4 && (data[1]|data[2]|data[3]) < 0x80:
			units[0], units[1], units[2], units[3] = uint16(b), uint16(data[1]), uint16(data[2]), uint16(data[3])
			units, data = units[4:], data[4:]
		case b < 0x80:
			units[0] = uint16(b)
			units, data = units[1:], data[1:]
		case 0xc2 <= b && b < 0xe0 && len(data) >= 2 && data[1]&0xc0 == 0x80:
			units[0] = uint16(b&0x1f)<<6 | uint16(data[1]&0x3f)
			units, data = units[1:], data[2:]
		case 0xe1 <= b && b < 0xed && len(data) >= 3 && data[1]&0xc0 == 0x80 && data[2]&0xc0 == 0x80:
			units[0] = uint16(b)<<12 | uint16(data[1]&0x3f)<<6 | uint16(data[2]&0x3f)
			units, data = units[1:], data[3:]
		default:
			c, size := utf8.DecodeRune(data)
			if size == 1 {
				size = brokenLength(data)
			} else if c > 0xffff {
				high, low := utf16.EncodeRune(c)
				units[0], units, c = uint16(high), units[1:], low
			}
			units[0] = uint16(c)
			units, data = units[1:], data[size:]
		}
	}
	return units
}

// brokenLength returns how many bytes at the start of an invalid sequence stand for one U+FFFD: as many as could begin a valid one.
func brokenLength(data []byte) int {
	size := 1
	for size < len(data) && !utf8.FullRune(data[:size+1]) {
		size++
	}
	return size
}
