package regexp

import (
	"math/rand/v2"
	"testing"
	"unicode/utf16"
)

func TestPairsWithinStopsAtTheFirstOutsideTheRange(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	nearAnEdge := func() rune {
		return min(max(0x10000+0x400*[]rune{0, 1, 2, 3, 1023, 1024}[random.IntN(6)]+random.Int32N(3)-1, 0x10000), 0x110000)
	}
	for range 20000 {
		low, high := nearAnEdge(), nearAnEdge()
		if low >= high {
			continue
		}
		var input []uint16
		for range random.IntN(30) {
			input = utf16.AppendRune(input, []rune{low, high - 1, low + random.Int32N(high-low)}[min(random.IntN(20), 2)])
		}
		want := len(input)
		switch outside := []rune{low - 1, high}[random.IntN(2)]; {
		case outside <= 0x10FFFF && random.IntN(2) == 0:
			input = utf16.AppendRune(input, outside)
		default:
			input = append(input, utf16.AppendRune(nil, low)[0], 'x')
		}
		for range random.IntN(12) {
			input = utf16.AppendRune(input, low+(high-low)/2)
		}
		if got := pairsWithin(input, 0, low, high); got != want {
			t.Fatalf("%x in [%x, %x): stopped at %d, want %d", input, low, high, got, want)
		}
	}
}
