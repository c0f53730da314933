// Package wtf8 carries JavaScript source text in Go strings. WTF-8 is UTF-8 that also
// encodes lone surrogates, which eval and Function can be given: https://wtf-8.codeberg.page/.
package wtf8

import (
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja/unistring"
)

// DecodeRune is utf8.DecodeRuneInString, but it also accepts a surrogate.
func DecodeRune(s string) (r rune, size int) {
	if len(s) >= 3 && s[0] == 0xED && s[1]&0xE0 == 0xA0 && s[2]&0xC0 == 0x80 {
		return 0xD000 | rune(s[1]&0x3F)<<6 | rune(s[2]&0x3F), 3
	}
	return utf8.DecodeRuneInString(s)
}

// AppendRune is utf8.AppendRune, but it also accepts a surrogate.
func AppendRune(text []byte, r rune) []byte {
	if utf16.IsSurrogate(r) {
		return append(text, 0xED, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
	}
	return utf8.AppendRune(text, r)
}

// IndexInvalid returns the offset of the first byte of s that is not WTF-8, or -1.
func IndexInvalid(s string) int {
	if utf8.ValidString(s) {
		return -1
	}
	for i := 0; i < len(s); {
		r, size := DecodeRune(s[i:])
		if r == utf8.RuneError && size == 1 {
			return i
		}
		i += size
	}
	return -1
}

// Encode returns the WTF-8 form of s.
func Encode(s unistring.String) string {
	units := s.AsUtf16()
	if units == nil {
		return string(s)
	}
	text := make([]byte, 0, len(s))
	for i := 1; i < len(units); i++ {
		r := rune(units[i])
		if i+1 < len(units) {
			if pair := utf16.DecodeRune(r, rune(units[i+1])); pair != utf8.RuneError {
				r = pair
				i++
			}
		}
		text = AppendRune(text, r)
	}
	return string(text)
}

// Decode returns the JavaScript string that text encodes.
func Decode(text string) unistring.String {
	ascii := 0
	for ascii < len(text) && text[ascii] < utf8.RuneSelf {
		ascii++
	}
	if ascii == len(text) {
		return unistring.String(text)
	}
	units := append(make([]uint16, 0, len(text)+1), unistring.BOM)
	for text != "" {
		r, size := DecodeRune(text)
		if r <= 0xFFFF {
			units = append(units, uint16(r))
		} else {
			units = utf16.AppendRune(units, r)
		}
		text = text[size:]
	}
	return unistring.FromUtf16(units)
}
