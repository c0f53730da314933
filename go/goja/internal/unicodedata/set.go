package unicodedata

import (
	"cmp"
	"slices"
)

// End is one past the last code point.
const End = 0x110000

// A Set of code points is the ascending bounds of its half-open ranges:
// Set{'0', '9' + 1, 'a', 'b'} holds the digits and the letter a. Sets are never modified.
type Set []rune

// NewSet makes a set of half-open ranges that may overlap and come in any order. It sorts ranges.
func NewSet(ranges [][2]rune) Set {
	slices.SortFunc(ranges, func(a, b [2]rune) int { return cmp.Compare(a[0], b[0]) })
	s := make(Set, 0, 2*len(ranges))
	for _, r := range ranges {
		if last := len(s) - 1; last > 0 && r[0] <= s[last] {
			s[last] = max(s[last], r[1])
		} else {
			s = append(s, r[0], r[1])
		}
	}
	return s
}

// Rank counts the bounds that are at most r. It is odd if r is in the set.
func (s Set) Rank(r rune) int {
	low, high := 0, len(s)
	for low < high {
		if middle := int(uint(low+high) >> 1); s[middle] <= r {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// Contains reports whether r is in the set.
func (s Set) Contains(r rune) bool { return s.Rank(r)&1 != 0 }

// Overlaps reports whether the set holds any code point from low up to, but not including, high.
func (s Set) Overlaps(low, high rune) bool {
	i := s.Rank(low)
	return i&1 != 0 || i < len(s) && s[i] < high
}

// Union returns the code points in either set.
func (s Set) Union(t Set) Set { return s.combine(t, func(a, b bool) bool { return a || b }) }

// Intersect returns the code points in both sets.
func (s Set) Intersect(t Set) Set { return s.combine(t, func(a, b bool) bool { return a && b }) }

// Subtract returns the code points that are in s and not in t.
func (s Set) Subtract(t Set) Set { return s.combine(t, func(a, b bool) bool { return a && !b }) }

// Complement returns the code points that are not in the set.
func (s Set) Complement() Set { return Set{0, End}.Subtract(s) }

func (s Set) combine(t Set, keep func(inS, inT bool) bool) Set {
	result := make(Set, 0, len(s)+len(t))
	for i, j := 0, 0; i < len(s) || j < len(t); {
		bound := rune(End)
		if i < len(s) {
			bound = s[i]
		}
		if j < len(t) && t[j] <= bound {
			bound = t[j]
			j++
		}
		if i < len(s) && s[i] == bound {
			i++
		}
		if keep(i&1 != 0, j&1 != 0) != (len(result)&1 != 0) {
			result = append(result, bound)
		}
	}
	return result
}
