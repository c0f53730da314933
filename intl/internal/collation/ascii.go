package collation

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// worthLearning is about as many comparisons as learning the weights takes, so it at most doubles the work.
const worthLearning = 10_000

const (
	joiner  = 0x034f // has no weight, but keeps the characters around it from forming a contraction
	highest = 0xffff // has the highest primary weight
)

// ASCII compares ASCII strings without leaving Go. Once it has been used enough, it learns the
// characters' weights by questioning a full collator. It is not safe for concurrent use.
type ASCII struct {
	// Full is the order to follow, over UTF-16.
	Full func(a, b []uint16) int

	calls int
	// weights are zero for a character that is ignored, starts a contraction or is otherwise not simple.
	weights [utf8.RuneSelf]struct{ primary, tertiary uint8 }
}

// Compare returns what Full would, or false if only Full can tell.
func (o *ASCII) Compare(a, b string) (order int, ok bool) {
	if o.calls < worthLearning {
		if o.calls++; o.calls < worthLearning {
			return 0, false
		}
		o.learn()
	}
	common := min(len(a), len(b))
	for i := range common {
		x, y := o.weights[a[i]], o.weights[b[i]]
		switch {
		case x.primary == 0 || y.primary == 0:
			return 0, false
		case x.primary != y.primary:
			return cmp.Compare(x.primary, y.primary), true
		case order == 0:
			order = cmp.Compare(x.tertiary, y.tertiary)
		}
	}
	switch {
	case len(a) > common:
		return 1, o.weights[a[common]].primary != 0
	case len(b) > common:
		return -1, o.weights[b[common]].primary != 0
	}
	return order, true
}

func (o *ASCII) learn() {
	var printable []uint16
	for c := uint16(' '); c <= '~'; c++ {
		printable = append(printable, c)
	}
	single := func(x, y uint16) int { return o.Full([]uint16{x}, []uint16{y}) }
	slices.SortFunc(printable, single)

	// Each round takes the characters that have the next primary weight, or start with it.
	for rest, primary := printable, uint8(1); len(rest) > 0; primary++ {
		first, size := rest[0], 1
		if o.Full(rest[:1], nil) == 0 {
			rest = rest[1:]
			continue
		}
		for size < len(rest) && o.Full([]uint16{first, highest}, rest[size:size+1]) > 0 {
			size++
		}
		class := rest[:size]
		rest = rest[size:]
		if slices.ContainsFunc(class, func(c uint16) bool { return !strings.EqualFold(string(rune(c)), string(rune(first))) }) {
			continue // they differ by more than case
		}
		for _, c := range class {
			if !o.contracts(c, printable) {
				o.weights[c].primary, o.weights[c].tertiary = primary, uint8(single(c, first))
			}
		}
	}
}

// contracts reports whether c sorts as one with any character that may follow, as in Czech "ch" or a number.
// In ICU4X's data, a letter that starts a longer contraction starts one of two characters too.
func (o *ASCII) contracts(c uint16, followers []uint16) bool {
	together, apart := []uint16{c, 0}, []uint16{c, joiner, 0}
	return slices.ContainsFunc(followers, func(next uint16) bool {
		together[1], apart[2] = next, next
		return o.Full(together, apart) != 0
	})
}
