package goja

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// This file has the global functions that escape, unescape and parse strings.

//goja:drop parseFloatRegexp -- parseFloat scans by hand

// writeEscape appends prefix and then value in that many digits of the given alphabet.
func (b *StringBuilder) writeEscape(prefix string, value rune, digits int, alphabet string) {
	escape := append(make([]byte, 0, 8), prefix...)
	for digits--; digits >= 0; digits-- {
		escape = append(escape, alphabet[value>>(4*digits)&15])
	}
	b.writeASCII(string(asciiStringOver(escape)))
}

// hexAt returns the value of that many hexadecimal digits at pos, or -1 if they are not there.
func hexAt(t *codeUnits, pos, digits int) (value rune) {
	if pos+digits > t.length() {
		return -1
	}
	for i := pos; i < pos+digits; i++ {
		digit := digitVal(byte(min(t.at(i), utf8.RuneSelf)))
		if digit >= 16 {
			return -1
		}
		value = value<<4 | rune(digit)
	}
	return value
}

func (r *Runtime) malformedURI() Value { return r.newError(r.getURIError(), "Malformed URI") }

// _encode implements https://tc39.es/ecma262/#sec-encode.
//
//goja:replace
func (r *Runtime) _encode(s String, unescaped *[256]bool) String {
	t := unitsOf(s)
	b := r.newStringBuilder()
	b.Grow(min(2*t.length(), stringChunk))
	var buffer [utf8.UTFMax]byte
	for i := 0; i < t.length(); {
		r.vm.checkInterrupt()
		if c := t.at(i); c < utf8.RuneSelf && unescaped[c] {
			b.WriteRune(rune(c))
			i++
			continue
		}
		c, size := t.codePointAt(i)
		if utf16.IsSurrogate(c) {
			panic(r.malformedURI())
		}
		for _, octet := range utf8.AppendRune(buffer[:0], c) {
			b.Grow(3)
			b.narrow = append(b.narrow, '%', hexUpper[octet>>4], hexUpper[octet&15])
		}
		i += size
	}
	if b.length() == t.length() {
		return s
	}
	return b.String()
}

// unescapeEach replaces what starts at each percent sign with the character that decode makes
// of that many code units. A length of 0 leaves the percent sign as it is.
func (r *Runtime) unescapeEach(s String, decode func(t *codeUnits, pos int) (c rune, length int)) String {
	t := unitsOf(s)
	first := r.stringIndexOf(t, codeUnits{ascii: "%"}, 0)
	if first < 0 {
		return s
	}
	b := r.newStringBuilder()
	b.writeUnits(t.slice(0, first))
	for i := first; i < t.length(); i++ {
		r.vm.checkInterrupt()
		c := rune(t.at(i))
		if c == '%' {
			if decoded, length := decode(&t, i); length > 0 {
				c, i = decoded, i+length-1
			}
		}
		b.WriteRune(c)
	}
	return b.String()
}

// _decode implements https://tc39.es/ecma262/#sec-decode.
//
//goja:replace
func (r *Runtime) _decode(s String, preserved *[256]bool) String {
	return r.unescapeEach(s, func(t *codeUnits, pos int) (rune, int) {
		octets := make([]byte, 0, utf8.UTFMax)
		for ; !utf8.FullRune(octets); pos += 3 {
			octet := hexAt(t, pos+1, 2)
			if octet < 0 || t.at(pos) != '%' {
				panic(r.malformedURI())
			}
			octets = append(octets, byte(octet))
		}
		c, size := utf8.DecodeRune(octets)
		if c == utf8.RuneError && size == 1 {
			panic(r.malformedURI())
		}
		if c < utf8.RuneSelf && preserved[c] {
			return 0, 0
		}
		return c, 3 * size
	})
}

//goja:replace
func (r *Runtime) builtin_escape(call FunctionCall) Value {
	t := unitsOf(r.ToString(call.Argument(0)))
	b := r.newStringBuilder()
	for i := range t.length() {
		r.vm.checkInterrupt()
		switch c := rune(t.at(i)); {
		case isASCIIAlphanumeric(c) || strings.ContainsRune("@*_+-./", c):
			b.WriteRune(c)
		case c <= 0xFF:
			b.writeEscape("%", c, 2, hexUpper)
		default:
			b.writeEscape("%u", c, 4, hexUpper)
		}
	}
	return b.String()
}

func isASCIIAlphanumeric(c rune) bool { return c < utf8.RuneSelf && digitVal(byte(c)) < 36 }

//goja:replace
func (r *Runtime) builtin_unescape(call FunctionCall) Value {
	return r.unescapeEach(r.ToString(call.Argument(0)), func(t *codeUnits, pos int) (rune, int) {
		if c := hexAt(t, pos+2, 4); c >= 0 && t.at(pos+1) == 'u' {
			return c, 6
		}
		if c := hexAt(t, pos+1, 2); c >= 0 {
			return c, 3
		}
		return 0, 0
	})
}

// builtin_parseFloat implements https://tc39.es/ecma262/#sec-parsefloat-string.
//
//goja:replace
func (r *Runtime) builtin_parseFloat(call FunctionCall) Value {
	t := unitsOf(r.ToString(call.Argument(0)))
	start := r.skipWhiteSpace(t)
	pos := start
	eat := func(a, b uint16) bool {
		found := pos < t.length() && (t.at(pos) == a || t.at(pos) == b)
		if found {
			pos++
		}
		return found
	}
	digits := func() bool {
		first := pos
		for ; pos < t.length() && t.at(pos)-'0' < 10; pos++ {
			r.vm.checkInterrupt()
		}
		return pos > first
	}
	eat('+', '-')
	if infinity := string(stringInfinity); t.hasAt(codeUnits{ascii: infinity}, pos) {
		pos += len(infinity)
	} else {
		whole := digits()
		if fraction := eat('.', '.') && digits(); !whole && !fraction {
			return _NaN
		}
		if mantissaEnd := pos; eat('e', 'E') {
			if eat('+', '-'); !digits() {
				pos = mantissaEnd
			}
		}
	}
	// The only error left is overflow, which comes with the right infinity.
	f, _ := strconv.ParseFloat(t.substring(start, pos).String(), 64)
	return floatToValue(f)
}

// builtin_parseInt leaves goja's parseInt a text of bounded length that has the same value.
//
//goja:replace
func (r *Runtime) builtin_parseInt(call FunctionCall) Value {
	t := unitsOf(r.ToString(call.Argument(0)))
	radix := int(toInt32(call.Argument(1)))
	start := r.skipWhiteSpace(t)
	// After a sign, a prefix and a zero, more zeros change nothing, and this many digits overflow in any radix.
	const headLength, enoughDigits = 4, 1100
	if t.length()-start <= headLength+enoughDigits {
		v, _ := parseInt(t.substring(start, t.length()).String(), radix)
		return v
	}
	head, rest := t.substring(start, start+headLength).String(), start+headLength
	if strings.Trim(head, "+-0xX") == "" && strings.HasSuffix(head, "0") && (radix < 34 || !strings.ContainsAny(head, "xX")) {
		for ; rest < t.length() && t.at(rest) == '0'; rest++ {
			r.vm.checkInterrupt()
		}
	}
	v, _ := parseInt(head+t.substring(rest, min(rest+enoughDigits, t.length())).String(), radix)
	return v
}
