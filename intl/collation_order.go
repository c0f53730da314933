package intl

import (
	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/collation"
	"github.com/plover-js/plover/native/icu"
)

const (
	// shortCollated is the length up to which nothing makes ICU4X slow.
	shortCollated = 128
	// longestCollated is the most code units that ICU4X is given, since it cannot be interrupted.
	longestCollated = 1 << 20
	// highestWeight has a primary weight above all others.
	highestWeight = 0xFFFF
)

// collationOrder has room to lend short strings to ICU4X without allocating.
type collationOrder struct {
	*icu.Collator
	ascii collation.ASCII
	room  [2][shortCollated]uint16
}

func (o *collationOrder) compare(vm *goja.Runtime, x, y goja.String) goja.Value {
	if a, ok := goja.ASCII(x); ok {
		if b, ok := goja.ASCII(y); ok {
			if order, ok := o.ascii.Compare(a, b); ok {
				return goja.IntValue(int64(order))
			}
		}
	}
	if max(x.Length(), y.Length()) > shortCollated {
		return goja.IntValue(int64(o.compareLong(vm, x, y)))
	}
	return goja.IntValue(int64(o.Compare(goja.AppendUTF16(o.room[0][:0], x), goja.AppendUTF16(o.room[1][:0], y))))
}

// compareLong breaks up long runs of marks, in which ICU4X takes quadratic time.
func (o *collationOrder) compareLong(vm *goja.Runtime, x, y goja.String) int {
	if x.StrictEquals(y) {
		return 0
	}
	x, y = vm.StreamSafe(x), vm.StreamSafe(y)
	if max(x.Length(), y.Length()) <= longestCollated {
		return o.compareWhole(goja.UTF16(x), goja.UTF16(y))
	}
	start := sharedStart(vm, x, y)
	window := func(s goja.String) (least, most []uint16) {
		units := goja.UTF16(s.Substring(start, min(s.Length(), start+longestCollated)))
		if start+len(units) == s.Length() {
			return units, units
		}
		return units, append(units, highestWeight)
	}
	xLeast, xMost := window(x)
	yLeast, yMost := window(y)
	order := o.compareWhole(xLeast, yMost)
	if vm.CheckInterrupt(); order != o.compareWhole(xMost, yLeast) {
		panic(vm.NewRangeError("The strings cannot be told apart by the %d code units from their first difference", longestCollated))
	}
	return order
}

// compareWhole starts the texts with two different characters that have no weight. Otherwise ICU4X
// skips what they have in common, which takes quadratic time if that ends in marks.
func (o *collationOrder) compareWhole(x, y []uint16) int {
	return o.Compare(append([]uint16{0}, x...), append([]uint16{1}, y...))
}

// sharedStart returns a length that is the same in both strings. It stops well short of where
// they differ, since the characters before that may be part of a contraction or a number.
func sharedStart(vm *goja.Runtime, x, y goja.String) (length int) {
	const step = 1 << 16
	for length+2*step <= min(x.Length(), y.Length()) && x.Substring(length, length+2*step).StrictEquals(y.Substring(length, length+2*step)) {
		vm.CheckInterrupt()
		length += step
	}
	return length
}
