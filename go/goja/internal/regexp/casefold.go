package regexp

import (
	"slices"
	"sync"

	"github.com/dop251/goja/internal/unicodedata"
)

// A folding is one of the two ways in which IgnoreCase compares characters.
type folding struct {
	canonical map[rune]rune   // only where it differs from the character
	variants  map[rune][]rune // by canonical character, which is the first of them
	varying   []rune          // every character that has a variant, in ascending order
}

// Both implement https://tc39.es/ecma262/#sec-runtime-semantics-canonicalize-ch.
var (
	unicodeFolding = sync.OnceValue(func() *folding {
		return newFolding(unicodedata.SimpleFold(), func(_, _ rune) bool { return true })
	})
	legacyFolding = sync.OnceValue(func() *folding {
		return newFolding(unicodedata.Uppercase(), func(from, to rune) bool {
			return from <= 0xFFFF && (from < 0x80 || to >= 0x80)
		})
	})
)

func foldingFor(flags Flags) *folding {
	if flags.Has(EitherUnicode) {
		return unicodeFolding()
	}
	return legacyFolding()
}

func newFolding(mapping *unicodedata.Mapping, applies func(from, to rune) bool) *folding {
	size := len(mapping.Keys())
	f := &folding{canonical: make(map[rune]rune, size), variants: make(map[rune][]rune, size)}
	for _, from := range mapping.Keys() {
		value := mapping.Get(from)
		to := value[0]
		if len(value) > 1 || to == from || !applies(from, to) {
			continue
		}
		if f.variants[to] == nil {
			f.variants[to] = append(make([]rune, 0, 2), to)
			f.varying = append(f.varying, to)
		}
		f.canonical[from] = to
		f.variants[to] = append(f.variants[to], from)
		f.varying = append(f.varying, from)
	}
	slices.Sort(f.varying)
	return f
}

func (f *folding) canonicalize(r rune) rune {
	if to, ok := f.canonical[r]; ok {
		return to
	}
	return r
}

// closure adds to s every character that equals one of its members when case is ignored.
// It also returns how many characters it had to look at.
func (f *folding) closure(s set) (closed set, cost int) {
	var missing [][2]rune
	for i := 0; i < len(s); i += 2 {
		first, _ := slices.BinarySearch(f.varying, s[i])
		for _, r := range f.varying[first:] {
			if r >= s[i+1] {
				break
			}
			cost++
			for _, variant := range f.variants[f.canonicalize(r)] {
				if variant < s[i] || variant >= s[i+1] {
					missing = append(missing, [2]rune{variant, variant + 1})
				}
			}
		}
	}
	if missing == nil {
		return s, cost
	}
	return s.Union(unicodedata.NewSet(missing)), cost
}
