package loop

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestTimerQueueAgreesWithSorting(t *testing.T) {
	var q timerQueue
	var waiting []*Pending
	random, now := rand.New(rand.NewPCG(1, 3)), time.Duration(0)
	for id := range uint64(5000) {
		if now += time.Duration(random.IntN(2)); len(waiting) > 0 && random.IntN(5) < 2 {
			i := random.IntN(len(waiting)) * random.IntN(2)
			q.remove(waiting[i])
			waiting = slices.Delete(waiting, i, i+1)
		} else {
			delay := time.Duration(random.IntN(12))
			waiting = append(waiting, &Pending{id: id, due: now + delay})
			q.add(waiting[len(waiting)-1], delay)
			slices.SortStableFunc(waiting, func(a, b *Pending) int { return cmp.Compare(a.due, b.due) })
		}
		if got := q.first(); len(waiting) == 0 && got != nil || len(waiting) > 0 && got != waiting[0] {
			t.Fatalf("step %d: got %+v", id, got)
		}
	}
}
