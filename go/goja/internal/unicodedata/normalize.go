package unicodedata

import (
	"cmp"
	"slices"
	"sync"
)

// A Form is a normalisation form of https://www.unicode.org/reports/tr15/.
type Form struct{ Compose, Compatibility bool }

// Hangul syllables decompose by arithmetic.
const (
	syllableBase, leadBase, vowelBase, trailBase = 0xAC00, 0x1100, 0x1161, 0x11A7
	leadCount, vowelCount, trailCount            = 19, 21, 28
	syllableCount                                = leadCount * vowelCount * trailCount
)

var (
	canonical     = lazyMapping(canonicalData)
	compatibility = lazyMapping(compatibilityData)
	combiningRank = lazyMapping(combiningRankData)

	composites = sync.OnceValue(func() map[[2]rune]rune {
		excluded := decodeSet(compositionExclusionData)
		pairs := map[[2]rune]rune{}
		for _, r := range canonical().Keys() {
			if !excluded.Contains(r) {
				pairs[[2]rune(canonical().Get(r))] = r
			}
		}
		return pairs
	})
)

// rank orders characters as their canonical combining classes do. A starter has rank 0.
func rank(r rune) rune {
	if r < 0x300 {
		return 0
	}
	if value := combiningRank().Get(r); len(value) > 0 {
		return value[0]
	}
	return 0
}

// IsNonStarter reports whether the canonical decomposition of r begins with a combining mark.
func IsNonStarter(r rune) bool {
	if r < 0x300 {
		return false
	}
	if parts := canonical().Get(r); len(parts) > 0 {
		r = parts[0]
	}
	return rank(r) != 0
}

// AppendDecomposed appends the full decomposition of r.
func (f Form) AppendDecomposed(text []rune, r rune) []rune {
	if r < 0xA0 {
		return append(text, r)
	}
	if s := r - syllableBase; 0 <= s && s < syllableCount {
		text = append(text, leadBase+s/(vowelCount*trailCount), vowelBase+s/trailCount%vowelCount)
		if s%trailCount != 0 {
			text = append(text, trailBase+s%trailCount)
		}
		return text
	}
	parts := canonical().Get(r)
	if len(parts) == 0 && f.Compatibility {
		parts = compatibility().Get(r)
	}
	if len(parts) == 0 {
		return append(text, r)
	}
	for _, part := range parts {
		text = f.AppendDecomposed(text, part)
	}
	return text
}

// Finish puts decomposed text into the form, in place. The first done code points of the
// result are final whatever text follows; the rest must be decomposed and finished again with that text.
// It calls poll often, which may panic to abandon a long run of marks.
func (f Form) Finish(text []rune, poll func()) (result []rune, done int) {
	for start := 0; start < len(text); start++ {
		end := start
		for ; end < len(text) && rank(text[end]) != 0; end++ {
			poll()
		}
		if end-start > 1 {
			slices.SortStableFunc(text[start:end], func(a, b rune) int {
				poll()
				return cmp.Compare(rank(a), rank(b))
			})
		}
		start = end
	}

	result = text[:0]
	starter, previous := -1, rune(0)
	for _, r := range text {
		poll()
		current := rank(r)
		if f.Compose && starter >= 0 && (previous == 0 || previous < current) {
			if composite := compose(result[starter], r); composite != 0 {
				result[starter] = composite
				continue
			}
		}
		if current == 0 {
			starter = len(result)
		}
		result, previous = append(result, r), current
	}
	return result, max(starter, 0)
}

// compose returns the primary composite of a and b, or 0.
func compose(a, b rune) rune {
	if b < 0x300 {
		return 0
	}
	if l, v := a-leadBase, b-vowelBase; 0 <= l && l < leadCount && 0 <= v && v < vowelCount {
		return syllableBase + (l*vowelCount+v)*trailCount
	}
	if s, t := a-syllableBase, b-trailBase; 0 <= s && s < syllableCount && s%trailCount == 0 && 0 < t && t < trailCount {
		return a + t
	}
	return composites()[[2]rune{a, b}]
}
