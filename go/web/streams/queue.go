package streams

import "github.com/dop251/goja"

// A queue is https://streams.spec.whatwg.org/#queue-with-sizes, in a ring whose size is a power of two.
type queue struct {
	values        []goja.Value
	sizes         []float64
	first, length int
	total         float64
}

// keptRing is the largest ring that an emptied queue keeps.
const keptRing = 64

func (q *queue) push(r *goja.Runtime, v goja.Value, size float64) {
	if q.length == len(q.values) {
		q.grow(r)
	}
	at := (q.first + q.length) & (len(q.values) - 1)
	q.values[at], q.sizes[at] = v, size
	q.length++
	q.total += size
}

func (q *queue) grow(r *goja.Runtime) {
	const bytesPerEntry = 24
	size := max(2*q.length, 1)
	r.CheckAllocation(int64(size) * bytesPerEntry)
	q.values, q.sizes, q.first = unwound(q.values, q.first, size), unwound(q.sizes, q.first, size), 0
}

func unwound[T any](ring []T, first, size int) []T {
	return append(append(make([]T, 0, size), ring[first:]...), ring[:first]...)[:size]
}

// peek and shift need a queue that is not empty.
func (q *queue) peek() goja.Value { return q.values[q.first] }

func (q *queue) shift() goja.Value {
	v := q.values[q.first]
	q.total = max(q.total-q.sizes[q.first], 0) // rounding can take it below zero
	q.values[q.first], q.first = nil, (q.first+1)&(len(q.values)-1)
	if q.length--; q.length == 0 && len(q.values) > keptRing {
		q.values, q.sizes, q.first = nil, nil, 0
	}
	return v
}

// takeAll empties the queue into an array.
func (q *queue) takeAll(r *goja.Runtime) goja.Value {
	values := unwound(q.values, q.first, len(q.values))[:q.length]
	*q = queue{}
	return r.NewArrayFromList(values)
}
