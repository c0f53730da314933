package collation

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/plover-js/plover/native/icu"
)

// agree compares pairs of similar strings both ways, and returns how many the weights decided.
func agree(t *testing.T, tag string, options icu.CollatorOptions) (decided int) {
	t.Helper()
	full, err := icu.NewCollator(tag, options)
	if err != nil {
		t.Fatal(err)
	}
	quick := ASCII{Full: full.Compare, calls: worthLearning - 1}
	random := rand.New(rand.NewPCG(1, 2))
	pieces := strings.Split("a A aa b c C ch Ch c'h cs ccs d dz dzs e h i I ij j l ll n ng ngb ngh ny s sch t th v V w W x y z 0 1 9 10 - _ . $", " ")
	text := func() (s string) {
		for range random.IntN(3) {
			s += pieces[random.IntN(len(pieces))]
		}
		if random.IntN(4) == 0 {
			s += string(rune(random.IntN(128)))
		}
		return s
	}
	for range 2000 {
		stem := text()
		a, b := stem+text(), strings.ToUpper(stem)+text()
		if got, ok := quick.Compare(a, b); ok {
			decided++
			if want := full.Compare(utf16.Encode([]rune(a)), utf16.Encode([]rune(b))); got != want {
				t.Fatalf("%s %+v: %q and %q give %d, want %d", tag, options, a, b, got, want)
			}
		}
	}
	return decided
}

func TestASCIIAgreesWithEveryCollation(t *testing.T) {
	for locale, names := range table.Root().All("types/") {
		agree(t, locale, icu.CollatorOptions{Accents: true, Case: true})
		for name := range strings.FieldsSeq(names) {
			agree(t, locale+"-u-co-"+name, icu.CollatorOptions{Accents: true, Case: true})
		}
	}
}

func TestASCIIAgreesWithEveryOption(t *testing.T) {
	for _, tag := range []string{"en", "en-u-kn", "en-u-kf-upper", "da", "tr", "th", "sv-u-co-trad", "cs-u-kn"} {
		for bits := range 8 {
			options := icu.CollatorOptions{Accents: bits&1 != 0, Case: bits&2 != 0, IgnorePunctuation: bits&4 != 0, SetIgnorePunctuation: true}
			if decided := agree(t, tag, options); decided < 500 {
				t.Errorf("%s %+v: the weights decided only %d pairs", tag, options, decided)
			}
		}
	}
}
