package buffer

import (
	"encoding/base64"
	"encoding/hex"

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

var (
	base64Values = digitValues(alphanumerics+"+/", alphanumerics+"-_")
	hexValues    = digitValues("0123456789abcdef", "0123456789ABCDEF")
)

func sizeOfBase64(t text) int {
	length := t.length()
	for range 2 {
		if length > 0 && (t.wide == nil && t.ascii[length-1] == '=' || t.wide != nil && t.wide[length-1] == '=') {
			length--
		}
	}
	return length * 3 / 4
}

// writeBase64 is as lenient as Node: it takes both alphabets, skips other characters, and stops at the first "=".
func writeBase64(target []byte, t text) int {
	digits, rest := t.narrowed(), target
	var bits, count uint32
	for len(digits) > 0 && len(rest) > 0 && digits[0] != '=' {
		for count == 0 && len(digits) >= 4 && len(rest) >= 3 {
			a, b, c, d := base64Values[digits[0]], base64Values[digits[1]], base64Values[digits[2]], base64Values[digits[3]]
			if a|b|c|d == notADigit {
				break
			}
			rest[0], rest[1], rest[2] = a<<2|b>>4, b<<4|c>>2, c<<6|d
			digits, rest = digits[4:], rest[3:]
		}
		if len(digits) == 0 || len(rest) == 0 || digits[0] == '=' {
			break
		}
		if value := base64Values[digits[0]]; value != notADigit {
			if bits, count = bits<<6|uint32(value), count+6; count >= 8 {
				count -= 8
				rest[0], rest = byte(bits>>count), rest[1:]
			}
		}
		digits = digits[1:]
	}
	return len(target) - len(rest)
}

func readBase64(r *goja.Runtime, data []byte) goja.String {
	return buildASCII(r, base64.StdEncoding.EncodedLen(len(data)), func(digits []byte) { base64.StdEncoding.Encode(digits, data) })
}

func readBase64URL(r *goja.Runtime, data []byte) goja.String {
	return buildASCII(r, base64.RawURLEncoding.EncodedLen(len(data)), func(digits []byte) { base64.RawURLEncoding.Encode(digits, data) })
}

// writeHex stops at the first pair that is not two digits.
func writeHex(target []byte, t text) int {
	digits := t.narrowed()
	target = target[:min(len(target), len(digits)/2)]
	for i := range target {
		high, low := hexValues[digits[2*i]], hexValues[digits[2*i+1]]
		if high|low == notADigit {
			return i
		}
		target[i] = high<<4 | low
	}
	return len(target)
}

func readHex(r *goja.Runtime, data []byte) goja.String {
	return buildASCII(r, 2*len(data), func(digits []byte) { hex.Encode(digits, data) })
}
