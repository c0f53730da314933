package icu

/*
#include "GraphemeClusterBreakIteratorUtf16.h"
#include "GraphemeClusterSegmenter.h"
#include "SentenceBreakIteratorUtf16.h"
#include "SentenceSegmenter.h"
#include "WordBreakIteratorUtf16.h"
#include "WordSegmenter.h"

// Each function marks the boundaries of text in marks, which has one more element than text.
// The iterators borrow text, so none may outlive the call.
enum { BOUNDARY = 1, ENDS_WORD = 2 };

static void mark_graphemes(DiplomatString16View text, uint8_t* marks) {
	GraphemeClusterSegmenter* segmenter = icu4x_GraphemeClusterSegmenter_create_mv1();
	GraphemeClusterBreakIteratorUtf16* breaks = icu4x_GraphemeClusterSegmenter_segment_utf16_mv1(segmenter, text);
	for (int32_t at; (at = icu4x_GraphemeClusterBreakIteratorUtf16_next_mv1(breaks)) >= 0 && at <= text.len;) marks[at] = BOUNDARY;
	icu4x_GraphemeClusterBreakIteratorUtf16_destroy_mv1(breaks);
	icu4x_GraphemeClusterSegmenter_destroy_mv1(segmenter);
}

static void mark_words(const Locale* locale, DiplomatString16View text, uint8_t* marks) {
	icu4x_WordSegmenter_create_dictionary_with_content_locale_mv1_result result = icu4x_WordSegmenter_create_dictionary_with_content_locale_mv1(locale);
	WordSegmenter* segmenter = result.is_ok ? result.ok : icu4x_WordSegmenter_create_dictionary_mv1();
	WordBreakIteratorUtf16* breaks = icu4x_WordSegmenter_segment_utf16_mv1(segmenter, text);
	for (int32_t at; (at = icu4x_WordBreakIteratorUtf16_next_mv1(breaks)) >= 0 && at <= text.len;)
		marks[at] = icu4x_WordBreakIteratorUtf16_is_word_like_mv1(breaks) ? ENDS_WORD : BOUNDARY;
	icu4x_WordBreakIteratorUtf16_destroy_mv1(breaks);
	icu4x_WordSegmenter_destroy_mv1(segmenter);
}

static void mark_sentences(const Locale* locale, DiplomatString16View text, uint8_t* marks) {
	icu4x_SentenceSegmenter_create_with_content_locale_mv1_result result = icu4x_SentenceSegmenter_create_with_content_locale_mv1(locale);
	SentenceSegmenter* segmenter = result.is_ok ? result.ok : icu4x_SentenceSegmenter_create_mv1();
	SentenceBreakIteratorUtf16* breaks = icu4x_SentenceSegmenter_segment_utf16_mv1(segmenter, text);
	for (int32_t at; (at = icu4x_SentenceBreakIteratorUtf16_next_mv1(breaks)) >= 0 && at <= text.len;) marks[at] = BOUNDARY;
	icu4x_SentenceBreakIteratorUtf16_destroy_mv1(breaks);
	icu4x_SentenceSegmenter_destroy_mv1(segmenter);
}
*/
import "C"

import "unsafe"

// Mark says what a position between two code units is.
type Mark uint8

// The kinds of position.
const (
	Inside   Mark = 0
	Boundary Mark = C.BOUNDARY
	EndsWord Mark = C.ENDS_WORD // a boundary after a word-like segment
)

// Granularity is a kind of segment.
type Granularity int

// The kinds of segment in https://unicode.org/reports/tr29/.
const (
	Graphemes Granularity = iota
	Words
	Sentences
)

// Segment returns a Mark for each position in UTF-16 text, both ends included. The rules are
// those of tag, or the default ones if it is malformed.
func Segment(text []uint16, granularity Granularity, tag string) []Mark {
	marks := make([]Mark, len(text)+1)
	out := (*C.uint8_t)(unsafe.Pointer(&marks[0]))
	if granularity == Graphemes {
		C.mark_graphemes(view16(text), out)
	} else if !withLocale(tag, func(locale *C.Locale) {
		if granularity == Words {
			C.mark_words(locale, view16(text), out)
		} else {
			C.mark_sentences(locale, view16(text), out)
		}
	}) {
		return Segment(text, granularity, "und")
	}
	marks[0], marks[len(text)] = Boundary, max(marks[len(text)], Boundary)
	return marks
}
