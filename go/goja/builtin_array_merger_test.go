package goja

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestMergerIsStableAndLosesNothing(t *testing.T) {
	r, random := New(), rand.New(rand.NewPCG(1, 2))
	for length := range 200 {
		list := random.Perm(length)
		byTens := func(x, y int) int { return cmp.Compare(x/10, y/10) }
		want := slices.SortedStableFunc(slices.Values(list), byTens)
		if mergeSort(r, list, make([]int, length/2), func(x, y int) bool { return byTens(x, y) > 0 }); !slices.Equal(list, want) {
			t.Fatalf("got %v, want %v", list, want)
		}
		mergeSort(r, list, make([]int, length/2), func(int, int) bool { return random.IntN(2) == 0 })
		if !slices.Equal(slices.Sorted(slices.Values(list)), slices.Sorted(slices.Values(want))) {
			t.Fatalf("random answers left %v", list)
		}
	}
}
