package goja

import (
	"encoding/binary"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"

	"github.com/dop251/goja/unistring"
)

// MaxStringLength is the most UTF-16 code units that a string can have. It is the same as in Node.
// Any operation that would make a longer one throws a RangeError instead.
const MaxStringLength = 1<<29 - 24

// stringChunk is how many code units a tight loop handles between two checks for an interrupt.
const stringChunk = 1 << 18

// toStringLen returns n if a string can be that long.
//
//goja:replace
func toStringLen(n int) int {
	if uint(n) > MaxStringLength {
		panic(rangeError("Invalid string length"))
	}
	return n
}

// codeUnits is a view of the contents of any kind of String, or of part of one. It is never written to.
//
// It is too large for registers, so the methods that loops call take a pointer, which saves copying it.
type codeUnits struct {
	ascii string
	wide  []uint16 // if not nil, the contents; a part of a string may be all ASCII nonetheless
}

func unitsOf(s String) codeUnits {
	switch s := s.(type) {
	case asciiString:
		return codeUnits{ascii: string(s)}
	case *concatString:
		return s.units()
	}
	a, u := devirtualizeString(s)
	if u != nil {
		return codeUnits{wide: u[1:]}
	}
	return codeUnits{ascii: string(a)}
}

func (t *codeUnits) length() int { return len(t.ascii) + len(t.wide) }

func (t *codeUnits) at(i int) uint16 {
	if t.wide != nil {
		return t.wide[i]
	}
	return uint16(t.ascii[i])
}

// codePointAt implements https://tc39.es/ecma262/#sec-codepointat.
func (t *codeUnits) codePointAt(i int) (r rune, size int) {
	c := t.at(i)
	if isUTF16FirstSurrogate(c) && i+1 < len(t.wide) && isUTF16SecondSurrogate(t.wide[i+1]) {
		return utf16.DecodeRune(rune(c), rune(t.wide[i+1])), 2
	}
	return rune(c), 1
}

func (t codeUnits) slice(start, end int) codeUnits {
	if t.wide != nil {
		return codeUnits{wide: t.wide[start:end]}
	}
	return codeUnits{ascii: t.ascii[start:end]}
}

// asciiCharacters saves allocating for the commonest short strings.
var asciiCharacters = func() (table [utf8.RuneSelf]String) {
	for c := range table {
		table[c] = asciiString(rune(c))
	}
	return table
}()

var unboxedCharacters = func() (table [utf8.RuneSelf]unboxed) {
	for c, text := range asciiCharacters {
		table[c] = unbox(text)
	}
	return table
}()

// isWorthCopying reports whether a part is too short to keep the whole alive. However often a string
// is cut, one of at most short units holds no more than that. Longer copies are bounded too, since
// a scanner may take the rest of its input at every step.
func isWorthCopying(part, whole int) bool {
	const short, longestCopied, ratio = 1 << 10, 1 << 15, 64
	return whole > short && part <= max(short, min(whole/ratio, longestCopied))
}

// substring returns a part as a String, which shares the memory where that is worth while.
func (t codeUnits) substring(start, end int) String {
	if t.wide == nil {
		return asciiString(t.ascii).Substring(start, end)
	}
	return wideSubstring(t.wide, start, end, -1)
}

// wideSubstring need not search the part if it includes known, the position of a unit outside ASCII.
func wideSubstring(whole []uint16, start, end, known int) String {
	const worthSharing = 128
	units := whole[start:end]
	if len(units) == 1 {
		return stringFromRune(rune(units[0]))
	}
	if known -= start; known < 0 || known >= len(units) {
		known = indexBeyondASCII(units)
	}
	switch {
	case known < 0:
		return narrowedString(units)
	case len(units) < worthSharing || isWorthCopying(len(units), len(whole)):
		return unicodeStringOf(units)
	}
	return sharedString(units, known)
}

//goja:replace
func (s asciiString) Substring(start, end int) String {
	switch length := end - start; {
	case length == 0:
		return emptyASCII
	case length == 1:
		return asciiCharacters[s[start]&0x7F]
	case !isWorthCopying(length, len(s)):
		return s[start:end]
	case length <= shortString:
		return joinShort(s[start:end], "")
	}
	return asciiString(strings.Clone(string(s[start:end])))
}

//goja:replace
func (s unicodeString) Substring(start, end int) String {
	return codeUnits{wide: s[1:]}.substring(start, end)
}

//goja:replace
func stringFromRune(r rune) String {
	if r < utf8.RuneSelf {
		return asciiCharacters[r]
	}
	if r > 0xFFFF {
		s, units := newWideString(2)
		units[0], units[1] = surrogatesOf(r)
		return s
	}
	s, units := newWideString(1)
	units[0] = uint16(r)
	return s
}

func allASCII(units []uint16) bool { return indexBeyondASCII(units) < 0 }

// indexBeyondASCII returns the position of the first unit that is not ASCII, or -1.
func indexBeyondASCII(units []uint16) int {
	const highBits, perWord = 0xFF80_FF80_FF80_FF80, 4
	i := 0
	for ; i+2*perWord <= len(units); i += 2 * perWord {
		block := (*[16]byte)(unsafe.Pointer(&units[i]))
		if (binary.NativeEndian.Uint64(block[:8])|binary.NativeEndian.Uint64(block[8:]))&highBits != 0 {
			break
		}
	}
	for ; i < len(units); i++ {
		if units[i] >= utf8.RuneSelf {
			return i
		}
	}
	return -1
}

// bytesOfText returns the memory of text, which must not be written to.
func bytesOfText(text string) []byte { return unsafe.Slice(unsafe.StringData(text), len(text)) }

// unicodeStringOf copies units, which are not all ASCII.
func unicodeStringOf(units []uint16) unicodeString {
	s := make(unicodeString, 1+len(units))
	s[0] = unistring.BOM
	copy(s[1:], units)
	return s
}

// narrowedString copies units, which are all ASCII.
func narrowedString(units []uint16) String {
	bytes := make([]byte, len(units))
	convertUnits(bytes, units)
	return asciiStringOver(bytes)
}

// asciiStringOver takes over bytes, which must not change afterwards.
func asciiStringOver(bytes []byte) asciiString {
	return asciiString(unsafe.String(unsafe.SliceData(bytes), len(bytes)))
}

func convertUnits[To, From byte | uint16](dst []To, src []From) {
	dst = dst[:len(src)]
	for i, c := range src {
		dst[i] = To(c)
	}
}

// copyWide copies the units to the start of dst.
func (t codeUnits) copyWide(dst []uint16) {
	if t.wide != nil {
		copy(dst, t.wide)
	} else {
		convertUnits(dst, bytesOfText(t.ascii))
	}
}

// widened returns the units as UTF-16, in buffer if they need converting and it is large enough.
func (t codeUnits) widened(buffer []uint16) []uint16 {
	if t.wide != nil {
		return t.wide
	}
	buffer = slices.Grow(buffer[:0], len(t.ascii))[:len(t.ascii)]
	t.copyWide(buffer)
	return buffer
}

// hasAt reports whether part occurs at pos, which may be out of range.
func (t codeUnits) hasAt(part codeUnits, pos int) bool {
	if pos < 0 || pos+part.length() > t.length() {
		return false
	}
	if t.wide == nil && part.wide == nil {
		return strings.HasPrefix(t.ascii[pos:], part.ascii)
	}
	if t.wide != nil && part.wide != nil {
		return bytesOfUnits(t.wide[pos:][:len(part.wide)]) == bytesOfUnits(part.wide)
	}
	for i := range part.length() {
		if t.at(pos+i) != part.at(i) {
			return false
		}
	}
	return true
}

// searchBytes returns the memory of a text and of a whole string to look for in it, in the same
// encoding, and the logarithm of a unit's size. It is not ok if the text cannot hold the string.
func searchBytes(text, part codeUnits, buffer []uint16) (haystack, needle string, shift uint, ok bool) {
	if text.wide == nil {
		return text.ascii, part.ascii, 0, part.wide == nil
	}
	return bytesOfUnits(text.wide), bytesOfUnits(part.widened(buffer)), 1, true
}

func bytesOfUnits(units []uint16) string {
	return unsafe.String((*byte)(unsafe.Pointer(unsafe.SliceData(units))), 2*len(units))
}

// stringIndexOf implements https://tc39.es/ecma262/#sec-stringindexof, with -1 for not found.
func (r *Runtime) stringIndexOf(text, part codeUnits, from int) int {
	var buffer [16]uint16
	haystack, needle, shift, ok := searchBytes(text, part, buffer[:])
	if !ok {
		return -1
	}
	return r.indexOfBytes(haystack, needle, shift, from)
}

// indexOfBytes is stringIndexOf for the results of searchBytes.
func (r *Runtime) indexOfBytes(haystack, needle string, shift uint, from int) int {
	stride := max(stringChunk, len(needle))
	for pos := from << shift; pos+len(needle) <= len(haystack); r.vm.checkInterrupt() {
		window := haystack[pos:]
		switch i := strings.Index(window[:min(len(window), stride+len(needle))], needle); {
		case i < 0:
			pos += stride
		case (pos+i)&int(shift) == 0:
			return (pos + i) >> shift
		default:
			pos += i + 1
		}
	}
	return -1
}

// stringLastIndexOf implements https://tc39.es/ecma262/#sec-stringlastindexof, with -1 for not found.
func (r *Runtime) stringLastIndexOf(text, part codeUnits, from int) int {
	var buffer [16]uint16
	haystack, needle, shift, ok := searchBytes(text, part, buffer[:])
	stride := max(stringChunk, len(needle))
	for pos := min(from<<shift, len(haystack)-len(needle)); ok && pos >= 0; r.vm.checkInterrupt() {
		start := max(pos-stride, 0)
		switch i := strings.LastIndex(haystack[start:pos+len(needle)], needle); {
		case i < 0:
			pos = start - 1
		case (start+i)&int(shift) == 0:
			return (start + i) >> shift
		default:
			pos = start + i - 1
		}
	}
	return -1
}
