// Package latin1 converts between bytes and text that has a code point for each:
// https://infra.spec.whatwg.org/#isomorphic-decode
package latin1

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}

// Decode returns the text of bytes.
func Decode(bytes string) string {
	if isASCII(bytes) {
		return bytes
	}
	text, _ := charmap.ISO8859_1.NewDecoder().String(bytes) // every byte has a code point
	return text
}

// Encode returns the bytes of text, and fails if a code point is above 255.
func Encode(text string) (string, error) {
	if isASCII(text) {
		return text, nil
	}
	return charmap.ISO8859_1.NewEncoder().String(text)
}
