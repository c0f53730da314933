package loop

import (
	"container/heap"
	"time"
)

// A timerQueue orders timers by when they are due, and then by when they were set.
//
// Programs use few delays, and timers with one delay come due in the order they were set. So each
// delay has a line, and only the lines are sorted.
type timerQueue struct {
	lines   lineHeap
	byDelay map[time.Duration]*timerLine
}

type timerLine struct {
	delay       time.Duration
	first, last *Pending
	place       int
}

func (q *timerQueue) first() *Pending {
	if len(q.lines) == 0 {
		return nil
	}
	return q.lines[0].first
}

func (q *timerQueue) add(p *Pending, delay time.Duration) {
	if line := q.byDelay[delay]; line != nil {
		p.line, p.previous = line, line.last
		line.last.next, line.last = p, p
		return
	}
	if q.byDelay == nil {
		q.byDelay = map[time.Duration]*timerLine{}
	}
	p.line = &timerLine{delay: delay, first: p, last: p}
	q.byDelay[delay] = p.line
	heap.Push(&q.lines, p.line)
}

func (q *timerQueue) remove(p *Pending) {
	line := p.line
	if p.next != nil {
		p.next.previous = p.previous
	} else {
		line.last = p.previous
	}
	switch {
	case p.previous != nil:
		p.previous.next = p.next
	case p.next != nil:
		line.first = p.next
		heap.Fix(&q.lines, line.place)
	default:
		delete(q.byDelay, line.delay)
		heap.Remove(&q.lines, line.place)
	}
	p.line, p.previous, p.next = nil, nil, nil
}

type lineHeap []*timerLine

func (h lineHeap) Len() int { return len(h) }

func (h lineHeap) Less(i, j int) bool {
	a, b := h[i].first, h[j].first
	return a.due < b.due || a.due == b.due && a.id < b.id
}

func (h lineHeap) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].place, h[j].place = i, j
}

func (h *lineHeap) Push(x any) {
	line := x.(*timerLine)
	line.place, *h = len(*h), append(*h, line)
}

func (h *lineHeap) Pop() any {
	last := len(*h) - 1
	line := (*h)[last]
	(*h)[last], *h = nil, (*h)[:last]
	return line
}
