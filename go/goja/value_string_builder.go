package goja

import (
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja/internal/word"
	"github.com/dop251/goja/unistring"
)

//goja:drop StringBuilder.* -- ours refuses to pass MaxStringLength

// StringBuilder builds a String piece by piece, as strings.Builder does a Go string. The result can hold
// lone surrogates. The zero value is ready for use, and must not be copied once written to.
//
// A write that would pass MaxStringLength panics with a RangeError, which scripts can catch.
//
//goja:replace
type StringBuilder struct {
	// Neither has capacity beyond the longest string, so only growing needs a check.
	narrow []byte
	wide   []uint16 // if not nil, the mark that starts a unicodeString and then the contents
	// owner, if set, is asked for the memory.
	owner *Runtime
}

func (r *Runtime) newStringBuilder() StringBuilder { return StringBuilder{owner: r} }

func (b *StringBuilder) reserve(length int, wide bool) {
	if b.owner != nil {
		b.owner.reserveString(length, wide)
	}
}

func (b *StringBuilder) length() int { return len(b.narrow) + max(len(b.wide)-1, 0) }

// grown returns a buffer that has room for n more units, and a capacity of at most limit.
func grown[T byte | uint16](buffer []T, n, limit int) []T {
	size := min(max(2*cap(buffer), len(buffer)+n, 16), limit)
	buffer = slices.Grow(slices.Clip(buffer), size-len(buffer))
	return buffer[:len(buffer):min(cap(buffer), limit)]
}

// Grow makes room for n more code units.
func (b *StringBuilder) Grow(n int) {
	if uint(n) > uint(cap(b.narrow)-len(b.narrow)+cap(b.wide)-len(b.wide)) {
		b.grow(n)
	}
}

func (b *StringBuilder) grow(n int) {
	b.reserve(max(toStringLen(b.length()+toStringLen(n)), 2*b.length()), b.wide != nil)
	if b.wide != nil {
		b.wide = grown(b.wide, n, 1+MaxStringLength)
	} else {
		b.narrow = grown(b.narrow, n, MaxStringLength)
	}
}

// LikelyUnicode is Grow for a result that is likely not to be all ASCII. The earlier it is called, the more it saves.
func (b *StringBuilder) LikelyUnicode(extraLen int) {
	if b.wide != nil {
		b.Grow(extraLen)
		return
	}
	size := max(toStringLen(len(b.narrow)+toStringLen(extraLen)), cap(b.narrow))
	b.reserve(size, true)
	b.wide = make([]uint16, 1+len(b.narrow), 1+size)
	b.wide[0] = unistring.BOM
	convertUnits(b.wide[1:], b.narrow)
	b.narrow = nil
}

// WriteString appends s.
func (b *StringBuilder) WriteString(s String) {
	toStringLen(b.length() + s.Length())
	b.writeUnits(unitsOf(s))
}

// WriteSubstring appends the code units of source from start up to, but not including, end.
func (b *StringBuilder) WriteSubstring(source String, start int, end int) {
	b.writeUnits(unitsOf(source).slice(start, end))
}

// WriteUTF8String appends a Go string.
func (b *StringBuilder) WriteUTF8String(s string) {
	prefix := 0
	for prefix < len(s) && s[prefix] < utf8.RuneSelf {
		prefix++
	}
	b.writeASCII(s[:prefix])
	for _, r := range s[prefix:] {
		b.WriteRune(r)
	}
}

// WriteRune appends a code point, which may be a surrogate.
func (b *StringBuilder) WriteRune(r rune) {
	switch {
	case r < utf8.RuneSelf && b.wide == nil:
		b.Grow(1)
		b.narrow = append(b.narrow, byte(r))
	case r <= 0xFFFF:
		if len(b.wide) == cap(b.wide) {
			b.LikelyUnicode(1)
		}
		b.wide = append(b.wide, uint16(r))
	default:
		if len(b.wide)+2 > cap(b.wide) {
			b.LikelyUnicode(2)
		}
		lead, trail := utf16.EncodeRune(r)
		b.wide = append(b.wide, uint16(lead), uint16(trail))
	}
}

func (b *StringBuilder) writeASCII(s string) {
	b.Grow(len(s))
	if b.wide == nil {
		b.narrow = append(b.narrow, s...)
		return
	}
	end := len(b.wide)
	b.wide = b.wide[:end+len(s)]
	codeUnits{ascii: s}.copyWide(b.wide[end:])
}

func (b *StringBuilder) writeUnits(t codeUnits) {
	if t.wide == nil {
		b.writeASCII(t.ascii)
	} else {
		b.writeWide(t.wide)
	}
}

func (b *StringBuilder) writeWide(units []uint16) {
	if b.wide == nil && !allASCII(units) {
		b.LikelyUnicode(len(units))
	}
	b.Grow(len(units))
	if b.wide != nil {
		b.wide = append(b.wide, units...)
		return
	}
	end := len(b.narrow)
	b.narrow = b.narrow[:end+len(units)]
	convertUnits(b.narrow[end:], units)
}

// String returns what has been written so far.
func (b *StringBuilder) String() String {
	switch {
	case b.wide == nil:
		return asciiStringOver(b.narrow[:cap(b.narrow)]).Substring(0, len(b.narrow))
	case allASCII(b.wide[1:]):
		return narrowedString(b.wide[1:])
	case isWorthCopying(len(b.wide), cap(b.wide)):
		return unicodeStringOf(b.wide[1:])
	}
	return unicodeString(slices.Clip(b.wide))
}

// units returns a view of what has been written so far.
func (b *StringBuilder) units() codeUnits {
	if b.wide != nil {
		return codeUnits{wide: b.wide[1:]}
	}
	return codeUnits{ascii: string(asciiStringOver(b.narrow))}
}

// stringOfIntegers gives the empty value unless all are code points up to highest, and few enough to need no check.
func stringOfIntegers(points []unboxed, highest uint64) unboxed {
	if len(points) >= largeAllocation/4 {
		return unboxed{}
	}
	var (
		few   [32]uint16
		many  unicodeString
		units = few[:]
	)
	if 2*len(points) > len(few) {
		many = unfilledWide(2 * len(points))
		units = many[1:]
	}
	length := uint(0)
	for i := range points {
		switch c := points[i].word - word.Int; {
		case c > highest:
			return unboxed{}
		case c <= 0xFFFF:
			units[length] = uint16(c)
			length++
		default:
			units[length], units[length+1] = surrogatesOf(rune(c))
			length += 2
		}
	}
	switch units = units[:length]; {
	case length == 1:
		return unbox(stringFromRune(rune(units[0])))
	case allASCII(units):
		return unbox(narrowedString(units))
	case int(1+length) == len(many):
		return unbox(many)
	}
	s, exact := newWideString(len(units))
	copy(exact, units)
	return unbox(s)
}

// surrogatesOf is utf16.EncodeRune for a code point that is known to need two.
func surrogatesOf(c rune) (lead, trail uint16) {
	return uint16(0xd800 - 0x40 + c>>10), uint16(0xdc00 | c&0x3ff)
}
