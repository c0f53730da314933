package goja

import (
	"slices"
	"unicode/utf8"
	"unsafe"
)

// String returns s as UTF-8, with U+FFFD for each lone surrogate.
//
//goja:replace
func (s unicodeString) String() string { return encodeUTF8(s[1:]) }

// toTrimmedUTF8 is only for parsing numbers. None has a character outside ASCII, so the text ends with the first.
//
//goja:replace
func (s unicodeString) toTrimmedUTF8() string {
	units := s[min(1, len(s)):]
	for len(units) > 0 && isStringWhiteSpace(units[0]) {
		units = units[1:]
	}
	for len(units) > 0 && isStringWhiteSpace(units[len(units)-1]) {
		units = units[:len(units)-1]
	}
	if i := slices.IndexFunc(units, func(c uint16) bool { return c >= utf8.RuneSelf }); i >= 0 {
		units = units[:i+1]
	}
	return encodeUTF8(units)
}

// encodeUTF8 allocates once, where a conversion through runes takes four more bytes for each unit.
func encodeUTF8(units []uint16) string {
	size := len(units)
	for _, c := range units {
		if c >= 0x800 {
			size += 2
		} else if c >= utf8.RuneSelf {
			size++
		}
	}
	text := make([]byte, 0, size)
	for t, i := (codeUnits{wide: units}), 0; i < len(units); {
		c, width := t.codePointAt(i)
		text, i = utf8.AppendRune(text, c), i+width
	}
	return unsafe.String(unsafe.SliceData(text), len(text))
}

// isStringWhiteSpace reports whether c is WhiteSpace or a LineTerminator.
func isStringWhiteSpace(c uint16) bool {
	if c < 0xA0 {
		return c == ' ' || '\t' <= c && c <= '\r'
	}
	switch c {
	case 0xA0, 0x1680, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000, 0xFEFF:
		return true
	}
	return 0x2000 <= c && c <= 0x200A
}
