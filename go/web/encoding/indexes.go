package encoding

import (
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// The standard's indexes are in x/text, which does not export them. They are read out of its
// decoders, once for the process.

// probe returns what a decoder makes of the bytes of one character.
func probe(decoder *encoding.Decoder, bytes ...byte) rune {
	var buffer [16]byte
	size, _, _ := decoder.Transform(buffer[:], bytes, true)
	first, firstSize := utf8.DecodeRune(buffer[:size])
	if first == utf8.RuneError {
		return failure
	}
	if firstSize == size {
		return first
	}
	if second, _ := utf8.DecodeRune(buffer[firstSize:size]); second != utf8.RuneError && second >= utf8.RuneSelf {
		return first<<16 | second
	}
	return failure
}

var singleByteIndexes sync.Map // by the encoding's name

func singleByteIndex(name string) *[256]rune {
	if table, found := singleByteIndexes.Load(name); found {
		return table.(*[256]rune)
	}
	found, _ := htmlindex.Get(name) // getEncoding gave the name
	decoder := found.NewDecoder()
	table := new([256]rune)
	for b := range table {
		// x/text leaves out the C1 controls, which the standard has wherever nothing else is.
		if table[b] = probe(decoder, byte(b)); table[b] == failure && b < 0xA0 {
			table[b] = rune(b)
		}
	}
	singleByteIndexes.Store(name, table)
	return table
}

// A pairIndex maps a lead byte, which is not ASCII, and a trail byte.
type pairIndex [0x8000]rune

func (index *pairIndex) at(lead, trail byte) *rune { return &index[int(lead&0x7F)<<8|int(trail)] }

func readPairs(e encoding.Encoding, prefix ...byte) *pairIndex {
	decoder := e.NewDecoder()
	index := new(pairIndex)
	for i := range index {
		index[i] = probe(decoder, append(prefix, byte(i>>8)|0x80, byte(i))...)
	}
	return index
}

var (
	big5Index    = sync.OnceValue(func() *pairIndex { return readPairs(traditionalchinese.Big5) })
	eucKRIndex   = sync.OnceValue(func() *pairIndex { return readPairs(korean.EUCKR) })
	jis0208Index = sync.OnceValue(func() *pairIndex { return readPairs(japanese.EUCJP) })
	jis0212Index = sync.OnceValue(func() *pairIndex { return readPairs(japanese.EUCJP, 0x8F) })

	shiftJISIndex = sync.OnceValue(func() *pairIndex {
		index := readPairs(japanese.ShiftJIS)
		index.assign(0xE000, 0xF0, 0xF9, 0x40, 0xFC) // for users to define
		return index
	})

	gb18030Index = sync.OnceValue(func() *pairIndex {
		index := readPairs(simplifiedchinese.GB18030)
		completeGB18030(index)
		return index
	})
)

// assign gives consecutive code points to a rectangle of byte pairs. No trail byte is 0x7F.
func (index *pairIndex) assign(c rune, firstLead, lastLead, firstTrail, lastTrail int) {
	for lead := firstLead; lead <= lastLead; lead++ {
		for trail := firstTrail; trail <= lastTrail; trail++ {
			if trail != 0x7F {
				*index.at(byte(lead), byte(trail)) = c
				c++
			}
		}
	}
}

// completeGB18030 adds what x/text's table lacks of GB18030-2022.
func completeGB18030(index *pairIndex) {
	// The areas for users to define.
	index.assign(0xE000, 0xAA, 0xAF, 0xA1, 0xFE)
	index.assign(0xE234, 0xF8, 0xFE, 0xA1, 0xFE)
	index.assign(0xE4C6, 0xA1, 0xA7, 0x40, 0xA0)
	*index.at(0xA3, 0xA0) = 0x3000

	for _, run := range gb18030Runs {
		index.assign(run.first, run.pair>>8, run.pair>>8, run.pair&0xFF, run.pair&0xFF+run.length-1)
	}
}

// gb18030Runs are the other gaps: from a pair of bytes on, so many consecutive code points.
var gb18030Runs = []struct {
	pair, length int
	first        rune
}{
	{0xA2AB, 6, 0xE766}, {0xA2E4, 1, 0xE76D}, {0xA2EF, 2, 0xE76E}, {0xA2FD, 2, 0xE770}, {0xA4F4, 11, 0xE772}, {0xA5F7, 8, 0xE77D},
	{0xA6B9, 8, 0xE785}, {0xA6D9, 1, 0xFE10}, {0xA6DA, 1, 0xFE12}, {0xA6DB, 1, 0xFE11}, {0xA6DC, 4, 0xFE13}, {0xA6EC, 2, 0xFE17},
	{0xA6F3, 1, 0xFE19}, {0xA6F6, 9, 0xE797}, {0xA7C2, 15, 0xE7A0}, {0xA7F2, 13, 0xE7AF}, {0xA896, 11, 0xE7BC}, {0xA8BC, 1, 0x1E3F},
	{0xA8C1, 4, 0xE7C9}, {0xA8EA, 21, 0xE7CD}, {0xA958, 1, 0xE7E2}, {0xA95B, 1, 0xE7E3}, {0xA95D, 3, 0xE7E4}, {0xA997, 13, 0xE7F4},
	{0xA9F0, 15, 0xE801}, {0xD7FA, 5, 0xE810}, {0xFE51, 3, 0xE816}, {0xFE59, 1, 0x9FB4}, {0xFE61, 1, 0x9FB5}, {0xFE66, 2, 0x9FB6},
	{0xFE6C, 1, 0xE831}, {0xFE6D, 1, 0x9FB8}, {0xFE76, 1, 0xE83B}, {0xFE7E, 1, 0x9FB9}, {0xFE90, 1, 0x9FBA}, {0xFE91, 1, 0xE855},
	{0xFEA0, 1, 0x9FBB},
}
