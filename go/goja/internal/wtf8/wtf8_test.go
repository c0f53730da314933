package wtf8

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dop251/goja/unistring"
)

func TestRoundTrip(t *testing.T) {
	alphabet := []uint16{'a', 0xE9, 0xD7FF, 0xD800, 0xDBFF, 0xDC00, 0xDFFF, 0xFFFD, 0xFEFF}
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		units := []uint16{unistring.BOM, 0x100}
		for range random.IntN(6) {
			units = append(units, alphabet[random.IntN(len(alphabet))])
		}
		text := Encode(unistring.FromUtf16(units))
		if got := Decode(text).AsUtf16(); !slices.Equal(got, units) || IndexInvalid(text) >= 0 {
			t.Fatalf("%x became %q and then %x", units, text, got)
		}
	}
}

func TestWellFormedTextIsUTF8(t *testing.T) {
	for _, text := range []string{"", "abc", "é😀\uFFFD"} {
		if s := unistring.NewFromString(text); Encode(s) != text || Decode(text) != s {
			t.Errorf("%q changed", text)
		}
	}
}

func TestIndexInvalid(t *testing.T) {
	if got := IndexInvalid("a\xed\xa0\x80\xed\xa0"); got != 4 {
		t.Errorf("got %d, want 4", got)
	}
}
