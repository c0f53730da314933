package bytecode

import "github.com/dop251/goja/unistring"

// SwitchTable numbers the cases of a switch statement from 1. A value that it lacks gets 0.
type SwitchTable struct {
	// Integers holds the cases of the integers from Lowest on.
	Lowest   int64
	Integers []int32
	// No key of Texts has more than Longest code units.
	Texts   map[unistring.String]int32
	Longest int
	// Count is the highest number.
	Count int32
}

// Integer returns the number of the case for i.
func (t *SwitchTable) Integer(i int64) int32 {
	if index := uint64(i - t.Lowest); index < uint64(len(t.Integers)) {
		return t.Integers[index]
	}
	return 0
}
