package encoding

import (
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
)

func within(b, low, high byte) bool { return low <= b && b <= high }

// stepPair decodes a lead byte and its trail. A bad trail that is ASCII is left to be read again.
func stepPair(index *pairIndex, input []byte) (rune, int) {
	if len(input) < 2 {
		return 0, 0
	}
	c := *index.at(input[0], input[1])
	if c == failure && input[1] < utf8.RuneSelf {
		return failure, 1
	}
	return c, 2
}

func stepSingle(b byte) (rune, int) {
	if b < utf8.RuneSelf {
		return rune(b), 1
	}
	return failure, 1
}

// stepBig5 is https://encoding.spec.whatwg.org/#big5-decoder.
func stepBig5(input []byte, _ bool) (rune, int) {
	if within(input[0], 0x81, 0xFE) {
		return stepPair(big5Index(), input)
	}
	return stepSingle(input[0])
}

// stepEUCKR is https://encoding.spec.whatwg.org/#euc-kr-decoder.
func stepEUCKR(input []byte, _ bool) (rune, int) {
	if within(input[0], 0x81, 0xFE) {
		return stepPair(eucKRIndex(), input)
	}
	return stepSingle(input[0])
}

const halfwidthKatakana = 0xFF61

// stepShiftJIS is https://encoding.spec.whatwg.org/#shift_jis-decoder.
func stepShiftJIS(input []byte, _ bool) (rune, int) {
	switch b := input[0]; {
	case b <= 0x80:
		return rune(b), 1
	case within(b, 0xA1, 0xDF):
		return halfwidthKatakana + rune(b-0xA1), 1
	case within(b, 0x81, 0x9F), within(b, 0xE0, 0xFC):
		return stepPair(shiftJISIndex(), input)
	}
	return failure, 1
}

// stepEUCJP is https://encoding.spec.whatwg.org/#euc-jp-decoder.
func stepEUCJP(input []byte, _ bool) (rune, int) {
	switch b := input[0]; {
	case b == 0x8F && len(input) > 1 && within(input[1], 0xA1, 0xFE):
		if c, size := stepPair(jis0212Index(), input[1:]); size > 0 {
			return c, size + 1
		}
		return 0, 0
	case b == 0x8E, b == 0x8F, within(b, 0xA1, 0xFE):
		return stepPair(jis0208Index(), input)
	}
	return stepSingle(input[0])
}

// stepGB18030 is https://encoding.spec.whatwg.org/#gb18030-decoder.
func stepGB18030(input []byte, _ bool) (rune, int) {
	switch {
	case input[0] == 0x80:
		return '€', 1
	case !within(input[0], 0x81, 0xFE):
		return stepSingle(input[0])
	case len(input) < 2 || !within(input[1], '0', '9'):
		return stepPair(gb18030Index(), input)
	case len(input) > 2 && !within(input[2], 0x81, 0xFE), len(input) > 3 && !within(input[3], '0', '9'):
		return failure, 1
	case len(input) < 4:
		return 0, 0
	}
	// https://encoding.spec.whatwg.org/#index-gb18030-ranges-code-point
	switch pointer := ((rune(input[0]-0x81)*10+rune(input[1]-'0'))*126+rune(input[2]-0x81))*10 + rune(input[3]-'0'); {
	case pointer == 7457:
		return 0xE7C7, 4
	case pointer == 39417: // which probe would take for a failure
		return utf8.RuneError, 4
	case pointer <= 39419:
		return probe(simplifiedchinese.GB18030.NewDecoder(), input[:4]...), 4
	case 189000 <= pointer && pointer <= 1237575:
		return 0x10000 + pointer - 189000, 4
	}
	return failure, 4
}

// iso2022JP is https://encoding.spec.whatwg.org/#iso-2022-jp-decoder.
type iso2022JP struct {
	mode        iso2022JPMode
	afterEscape bool
}

type iso2022JPMode uint8

const (
	asciiMode iso2022JPMode = iota
	romanMode
	katakanaMode
	kanjiMode
)

const escape = 0x1B

var iso2022JPEscapes = map[string]iso2022JPMode{"(B": asciiMode, "(J": romanMode, "(I": katakanaMode, "$@": kanjiMode, "$B": kanjiMode}

func (d *iso2022JP) step(input []byte, atEnd bool) (rune, int) {
	b := input[0]
	if b == escape {
		return d.stepEscape(input, atEnd)
	}
	d.afterEscape = false
	switch {
	case d.mode == katakanaMode && within(b, 0x21, 0x5F):
		return halfwidthKatakana + rune(b-0x21), 1
	case d.mode == kanjiMode && within(b, 0x21, 0x7E):
		return stepKanji(input)
	case d.mode == katakanaMode, d.mode == kanjiMode, b == 0x0E, b == 0x0F:
		return failure, 1
	case d.mode == romanMode && b == '\\':
		return '¥', 1
	case d.mode == romanMode && b == '~':
		return '‾', 1
	}
	return stepSingle(b)
}

func stepKanji(input []byte) (rune, int) {
	switch {
	case len(input) < 2:
		return 0, 0
	case input[1] == escape:
		return failure, 1
	case !within(input[1], 0x21, 0x7E):
		return failure, 2
	}
	return *jis0208Index().at(input[0], input[1]|0x80), 2
}

func (d *iso2022JP) stepEscape(input []byte, atEnd bool) (rune, int) {
	if !atEnd && (len(input) == 1 || len(input) == 2 && (input[1] == '$' || input[1] == '(')) {
		return 0, 0
	}
	mode, known := iso2022JPEscapes[string(input[1:min(3, len(input))])]
	repeated := d.afterEscape
	d.afterEscape = known
	if !known {
		return failure, 1
	}
	d.mode = mode
	if repeated {
		return failure, 3
	}
	return nothing, 3
}
