package buffer

import (
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja"
)

func isPair(units []uint16, i int) bool {
	return units[i]&0xfc00 == 0xd800 && i+1 < len(units) && units[i+1]&0xfc00 == 0xdc00
}

func sizeInUTF8(t text) int {
	size := t.length()
	for i, unit := range t.wide {
		// One more byte from U+0080 on, and another from U+0800 on.
		size += int((uint32(unit)+0xff80)>>16 + (uint32(unit)+0xf800)>>16)
		if unit&0xfc00 == 0xd800 && isPair(t.wide, i) {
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
	at := 0
	for i := 0; i < len(t.wide); i++ {
		c := rune(t.wide[i])
		if c < utf8.RuneSelf && at < len(target) {
			target[at] = byte(c)
			at++
			continue
		}
		if isPair(t.wide, i) {
			i++
			c = utf16.DecodeRune(c, rune(t.wide[i]))
		} else if utf16.IsSurrogate(c) {
			c = utf8.RuneError
		}
		if len(target)-at < utf8.UTFMax && len(target)-at < utf8.RuneLen(c) {
			break
		}
		at += utf8.EncodeRune(target[at:], c)
	}
	return at
}

// readUTF8 follows https://encoding.spec.whatwg.org/#utf-8-decoder, and keeps a byte order mark.
func readUTF8(r *goja.Runtime, data []byte) goja.String {
	if asciiPrefix(data) == len(data) {
		return copyASCII(r, data)
	}
	reserveString(r, len(data), 2)
	return goja.BuildString(len(data), func(units []uint16) int {
		count := 0
		for i := 0; i < len(data); count++ {
			if data[i] < utf8.RuneSelf {
				units[count] = uint16(data[i])
				i++
				continue
			}
			c, size := utf8.DecodeRune(data[i:])
			if size == 1 {
				size = brokenLength(data[i:])
			} else if c > 0xffff {
				high, low := utf16.EncodeRune(c)
				units[count], c = uint16(high), low
				count++
			}
			units[count] = uint16(c)
			i += size
		}
		return count
	})
}

// brokenLength returns how many bytes at the start of an invalid sequence stand for one U+FFFD: as many as could begin a valid one.
func brokenLength(data []byte) int {
	size := 1
	for size < len(data) && !utf8.FullRune(data[:size+1]) {
		size++
	}
	return size
}
