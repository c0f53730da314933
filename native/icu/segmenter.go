package icu

/*
#include "CodePointSetData.h"
#include "GraphemeClusterBreakIteratorUtf16.h"
#include "GraphemeClusterSegmenter.h"
#include "SentenceBreakIteratorUtf16.h"
#include "SentenceSegmenter.h"
#include "WordBreak.h"
#include "WordBreakIteratorUtf16.h"
#include "WordSegmenter.h"

// Each function marks the boundaries of text in marks, which has one more element than text.
// The iterators borrow text, so none may outlive the call.

static void mark_graphemes(DiplomatString16View text, bool* marks) {
	GraphemeClusterSegmenter* segmenter = icu4x_GraphemeClusterSegmenter_create_mv1();
	GraphemeClusterBreakIteratorUtf16* breaks = icu4x_GraphemeClusterSegmenter_segment_utf16_mv1(segmenter, text);
	for (int32_t at; (at = icu4x_GraphemeClusterBreakIteratorUtf16_next_mv1(breaks)) >= 0 && at <= text.len;) marks[at] = true;
	icu4x_GraphemeClusterBreakIteratorUtf16_destroy_mv1(breaks);
	icu4x_GraphemeClusterSegmenter_destroy_mv1(segmenter);
}

static void mark_words(const Locale* locale, DiplomatString16View text, bool* marks) {
	icu4x_WordSegmenter_create_dictionary_with_content_locale_mv1_result result = icu4x_WordSegmenter_create_dictionary_with_content_locale_mv1(locale);
	WordSegmenter* segmenter = result.is_ok ? result.ok : icu4x_WordSegmenter_create_dictionary_mv1();
	WordBreakIteratorUtf16* breaks = icu4x_WordSegmenter_segment_utf16_mv1(segmenter, text);
	for (int32_t at; (at = icu4x_WordBreakIteratorUtf16_next_mv1(breaks)) >= 0 && at <= text.len;) marks[at] = true;
	icu4x_WordBreakIteratorUtf16_destroy_mv1(breaks);
	icu4x_WordSegmenter_destroy_mv1(segmenter);
}

static void mark_sentences(const Locale* locale, DiplomatString16View text, bool* marks) {
	icu4x_SentenceSegmenter_create_with_content_locale_mv1_result result = icu4x_SentenceSegmenter_create_with_content_locale_mv1(locale);
	SentenceSegmenter* segmenter = result.is_ok ? result.ok : icu4x_SentenceSegmenter_create_mv1();
	SentenceBreakIteratorUtf16* breaks = icu4x_SentenceSegmenter_segment_utf16_mv1(segmenter, text);
	for (int32_t at; (at = icu4x_SentenceBreakIteratorUtf16_next_mv1(breaks)) >= 0 && at <= text.len;) marks[at] = true;
	icu4x_SentenceBreakIteratorUtf16_destroy_mv1(breaks);
	icu4x_SentenceSegmenter_destroy_mv1(segmenter);
}
*/
import "C"

import (
	"unicode/utf16"
	"unsafe"
)

// Granularity is a kind of segment.
type Granularity int

// The kinds of segment in https://unicode.org/reports/tr29/.
const (
	Graphemes Granularity = iota
	Words
	Sentences
)

// Segments finds the segments of a text, as far as they are asked for. It is not safe for concurrent use.
type Segments struct {
	text        []uint16
	granularity Granularity
	tag         string
	marks       []bool // whether each position is a boundary, both ends included
	known       int    // marks is final up to this boundary
}

// NewSegments segments UTF-16 text by the rules of tag, or by the default ones if it is malformed.
func NewSegments(text []uint16, granularity Granularity, tag string) *Segments {
	if !withLocale(tag, func(*C.Locale) {}) {
		tag = "und"
	}
	marks := make([]bool, len(text)+1)
	marks[0] = true
	return &Segments{text: text, granularity: granularity, tag: tag, marks: marks}
}

// Containing returns the segment that holds the code unit at index, which must exist.
// It calls pause between stretches of work, so that the caller can give up by panicking.
func (s *Segments) Containing(index int, pause func()) (start, end int, isWordLike bool) {
	for s.known <= index {
		pause()
		s.advance()
	}
	for start = index; !s.marks[start]; {
		start--
	}
	for end = index + 1; !s.marks[end]; {
		end++
	}
	return start, end, s.granularity == Words && isWord(s.text[start:end])
}

// markHangul parts Hangul syllables from other letters and from digits, as ICU does.
func markHangul(text []uint16, marks []bool) {
	isHangul := func(unit uint16) bool { return '가' <= unit && unit <= '힣' }
	for i := 1; i < len(text); i++ {
		if marks[i] || isHangul(text[i-1]) == isHangul(text[i]) {
			continue
		}
		kind := wordBreak(text[i:])
		marks[i] = kind != C.WordBreak_Extend && kind != C.WordBreak_Format && kind != C.WordBreak_ZWJ
	}
}

func firstRune(text []uint16) C.char32_t {
	return C.char32_t(utf16.Decode(text[:min(len(text), 2)])[0])
}

func wordBreak(text []uint16) C.WordBreak { return C.icu4x_WordBreak_for_char_mv1(firstRune(text)) }

// isWord stands in for ICU4X's answer, which is wrong for a word that ends in a combining mark
// and for some symbols that follow a word.
func isWord(segment []uint16) bool {
	switch wordBreak(segment) {
	case C.WordBreak_ALetter, C.WordBreak_HebrewLetter, C.WordBreak_Katakana, C.WordBreak_Numeric:
		return true
	case C.WordBreak_ExtendNumLet:
		return len(segment) > 1
	case C.WordBreak_Extend:
		return false
	}
	return bool(C.icu4x_CodePointSetData_alphabetic_for_char_mv1(firstRune(segment)))
}

// ICU4X's dictionaries take quadratic time in a run of Chinese or Thai, so it gets a window at a time.
// A boundary counts once a margin of text follows it. A sentence's also needs another boundary
// after it, since the rules look ahead as far as the next letter or terminator.
const window, margin = 2048, 256

// advance finds at least one more boundary.
func (s *Segments) advance() {
	rest := s.text[s.known:]
	for size := window; ; size *= 2 {
		isLast := size >= len(rest)
		last := size - margin
		if isLast {
			size, last = len(rest), len(rest)
		}
		marks := s.mark(rest[:size])
		last = lastMark(marks, last)
		if s.granularity == Sentences && !isLast {
			last = lastMark(marks, last-1)
		}
		if last > 0 {
			copy(s.marks[s.known+1:], marks[1:last+1])
			s.known += last
			return
		}
	}
}

// lastMark returns the last boundary up to a position, or 0.
func lastMark(marks []bool, position int) int {
	for position > 0 && !marks[position] {
		position--
	}
	return max(position, 0)
}

func (s *Segments) mark(text []uint16) []bool {
	marks := make([]bool, len(text)+1)
	out := (*C.bool)(unsafe.Pointer(&marks[0]))
	if s.granularity == Graphemes {
		C.mark_graphemes(view16(text), out)
	} else {
		withLocale(s.tag, func(locale *C.Locale) {
			if s.granularity == Words {
				C.mark_words(locale, view16(text), out)
				markHangul(text, marks)
			} else {
				C.mark_sentences(locale, view16(text), out)
			}
		})
	}
	marks[len(text)] = true
	return marks
}
