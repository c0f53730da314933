package buffer

import (
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/internal/utf8text"
)

func isPair(units []uint16, i int) bool {
	return units[i]&0xfc00 == 0xd800 && i+1 < len(units) && units[i+1]&0xfc00 == 0xdc00
}

func sizeInUTF8(t text) int {
	// A unit takes one more byte from U+0080 on, and another from U+0800 on. A pair of surrogates takes four in all.
	size, rest := t.length(), t.wide
	for ; len(rest) > 4; rest = rest[4:] {
		if lanes := fourUnits(rest); lanes&(0xff80*eachLane) != 0 {
			notPairs := (lanes ^ 0xd800*eachLane) | (fourUnits(rest[1:]) ^ 0xdc00*eachLane)
			size += countLanes(lanes, 0xff80) + countLanes(lanes, 0xf800) - 2*(4-countLanes(notPairs, 0xfc00))
		}
	}
	for i, unit := range rest {
		if size += countLanes(uint64(unit), 0xff80) + countLanes(uint64(unit), 0xf800); isPair(rest, i) {
			size -= 2
		}
	}
	return size
}

// writeUTF8 writes U+FFFD for a lone surrogate.
func writeUTF8(target []byte, t text) int {
	if t.wide == nil {
		return copy(target, t.ascii)
	}
	rest, units := target, t.wide
	for len(units) > 0 {
		switch c := rune(units[0]); {
		case c < 0x80 && len(rest) >= 8 && len(units) >= 8 && (fourUnits(units)|fourUnits(units[4:]))&(0xff80*eachLane) == 0:
			rest, units = narrowASCII(rest, units)
		case c < 0x80 && len(rest) >= 1:
			rest[0] = byte(c)
			rest, units = rest[1:], units[1:]
		case c < 0x800 && len(rest) >= 2:
			rest[0], rest[1] = 0xc0|byte(c>>6), 0x80|byte(c)&0x3f
			rest, units = rest[2:], units[1:]
		case len(rest) >= 4 && isPair(units, 0):
			rest, units = rest[utf8.EncodeRune(rest, utf16.DecodeRune(c, rune(units[1]))):], units[2:]
		case len(rest) >= 3 && !isPair(units, 0):
			if utf16.IsSurrogate(c) {
				c = utf8.RuneError
			}
			rest[0], rest[1], rest[2] = 0xe0|byte(c>>12), 0x80|byte(c>>6)&0x3f, 0x80|byte(c)&0x3f
			rest, units = rest[3:], units[1:]
		default:
			units = nil
		}
	}
	return len(target) - len(rest)
}

// readUTF8 keeps a byte order mark.
func readUTF8(r *goja.Runtime, data []byte) goja.String {
	if utf8text.ASCIIPrefix(data) == len(data) {
		return copyASCII(r, data)
	}
	reserveString(r, len(data), 2)
	return utf8text.Decode(data)
}
