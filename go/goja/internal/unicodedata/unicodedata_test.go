package unicodedata

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

func TestSetOperations(t *testing.T) {
	const size = 24
	random := rand.New(rand.NewPCG(1, 2))
	randomSet := func() (Set, [size]bool) {
		var ranges [][2]rune
		var members [size]bool
		for range random.IntN(5) {
			low := random.Int32N(size - 4)
			ranges = append(ranges, [2]rune{low, low + 1 + random.Int32N(4)})
			for r := low; r < ranges[len(ranges)-1][1]; r++ {
				members[r] = true
			}
		}
		return NewSet(ranges), members
	}
	for range 1000 {
		s, inS := randomSet()
		u, inU := randomSet()
		for r := range rune(size - 1) {
			got := []bool{s.Union(u).Contains(r), s.Intersect(u).Contains(r), s.Subtract(u).Contains(r), s.Complement().Contains(r), s.Overlaps(r, r+2)}
			if want := []bool{inS[r] || inU[r], inS[r] && inU[r], inS[r] && !inU[r], !inS[r], inS[r] || inS[r+1]}; !slices.Equal(got, want) {
				t.Fatalf("%v and %v at %d: got %v, want %v", s, u, r, got, want)
			}
		}
	}
}

func TestProperties(t *testing.T) {
	for r, want := range map[rune][2]bool{
		'a': {true, true}, '_': {false, true}, '$': {}, '{': {}, -1: {}, 0x200D: {false, true}, 0x323B0: {true, true},
	} {
		if got := [2]bool{IsIDStart(r), IsIDContinue(r)}; got != want {
			t.Errorf("%U: got %v, want %v", r, got, want)
		}
	}
	if s, ok := LoneProperty("AHex"); !ok || !slices.Equal(s, Set{'0', ':', 'A', 'G', 'a', 'g'}) {
		t.Errorf("AHex is %v", s)
	}
	for _, name := range []string{"Greek", "ahex", "Other_Math", "RGI_Emoji", ""} {
		if _, ok := LoneProperty(name); ok {
			t.Errorf("%q is a lone property", name)
		}
	}
	if n := len(StringProperty("Emoji_Keycap_Sequence")); n != 12 {
		t.Errorf("%d keycaps", n)
	}
}

// Unicode promises that text normalises the same in every version that has its characters.
func TestNormalizationAgreesWithXText(t *testing.T) {
	var interesting []rune
	for _, r := range slices.Concat(canonical().Keys(), compatibility().Keys(), combiningRank().Keys()) {
		if unicode.IsGraphic(r) {
			interesting = append(interesting, r)
		}
	}
	common := []rune("aeo\u0301\u0307\u0323\u0327\u0345\u0b47\u0b3e\u1100\u1161\u11a8가각")
	random := rand.New(rand.NewPCG(1, 2))
	for _, first := range interesting {
		text := []rune{first, common[random.IntN(len(common))], interesting[random.IntN(len(interesting))], common[random.IntN(len(common))]}
		for form, reference := range map[Form]norm.Form{{true, false}: norm.NFC, {}: norm.NFD, {true, true}: norm.NFKC, {false, true}: norm.NFKD} {
			var decomposed []rune
			for _, r := range text {
				decomposed = form.AppendDecomposed(decomposed, r)
			}
			if got, _ := form.Finish(decomposed, func() {}); string(got) != reference.String(string(text)) {
				t.Errorf("%+v of %U: got %U, want %U", form, text, got, []rune(reference.String(string(text))))
			}
		}
	}
}
