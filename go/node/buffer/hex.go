package buffer

import (
	"encoding/binary"
	"encoding/hex"

	"github.com/dop251/goja"
)

var hexValues = digitValues("0123456789abcdef", "0123456789ABCDEF")

// hexDigits turns each byte of a word, from 0 to 15, into its digit.
func hexDigits(values uint64) uint64 {
	letters := (values + 6*eachByte) >> 4 & eachByte
	return values + '0'*eachByte + letters*('a'-'9'-1)
}

// writeHex stops at the first pair that is not two digits.
func writeHex(target []byte, t text) int {
	rest, digits := target, t.narrowed()
	for ; len(digits) >= 8 && len(rest) >= 4; rest, digits = rest[4:], digits[8:] {
		given := word(digits)
		letters := given >> 6 & eachByte
		values := (given&(0xf*eachByte) + 9*letters) & (0xf * eachByte)
		if hexDigits(values) != given|letters<<5 { // they are digits only if they can be written back, in lower case
			break
		}
		binary.LittleEndian.PutUint32(rest, gather(values<<4|values>>8))
	}
	for ; len(digits) >= 2 && len(rest) >= 1; rest, digits = rest[1:], digits[2:] {
		high, low := hexValues[digits[0]], hexValues[digits[1]]
		if high|low == notADigit {
			break
		}
		rest[0] = high<<4 | low
	}
	return len(target) - len(rest)
}

func readHex(r *goja.Runtime, data []byte) goja.String {
	digits := makeASCII(r, 2*len(data))
	rest := digits
	for ; len(data) >= 4 && len(rest) >= 8; data, rest = data[4:], rest[8:] {
		lanes := spread(binary.LittleEndian.Uint32(data))
		binary.LittleEndian.PutUint64(rest, hexDigits((lanes>>4|lanes<<8)&(0xf*eachByte)))
	}
	hex.Encode(rest, data)
	return adoptASCII(digits)
}
