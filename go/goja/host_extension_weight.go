package goja

import "github.com/dop251/goja/internal/census"

// A Weighted is a slot for NewSlotObject whose value holds memory that LiveBytes cannot see, such as a
// library's. The owner keeps Weight up to date, and LiveBytes counts it for as long as the object lives.
type Weighted[T any] struct {
	Value  T
	Weight *Weight
}

// A Weight is a number of bytes.
type Weight struct{ Bytes int64 }

func init() {
	measureWith(func(w *Weight, c *census.Census) { c.Add(w.Bytes) })
}
