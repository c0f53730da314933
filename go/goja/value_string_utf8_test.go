package goja

import (
	"math/rand/v2"
	"testing"
	"unicode/utf16"
)

func TestEncodeUTF8AgreesWithTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	edges := []uint16{0, 'a', 0x7f, 0x80, 0x7ff, 0x800, 0xd7ff, 0xd800, 0xdbff, 0xdc00, 0xdfff, 0xe000, 0xfffd, 0xffff}
	for range 5000 {
		units := make([]uint16, random.IntN(6))
		for i := range units {
			units[i] = edges[random.IntN(len(edges))]
		}
		if got, want := encodeUTF8(units), string(utf16.Decode(units)); got != want {
			t.Fatalf("%x gives %q, want %q", units, got, want)
		}
	}
}

func TestNumbersInWideStrings(t *testing.T) {
	expectText(t, New(), `["\u2003 12\ufeff", "\u00a0", "1\u00a02", "12é", "é12", "1\u0085"].map(Number).join()`, "12,0,NaN,NaN,NaN,NaN")
	expectText(t, New(), `[BigInt("\u20030x10\u2028"), 1n == "1é", 1n < "2\u3000"].join()`, "16,false,true")
}

func TestOverlongDateIsInvalid(t *testing.T) {
	expectText(t, New(), `[100, 1e5].map((n) => Date.parse("Jan 1 1970 GMT" + " ".repeat(n))).join()`, "0,NaN")
}
