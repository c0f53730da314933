package goja

import (
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
)

// cell is a variable that outlives its frame. It has no value until it is initialised.
// The cells of a scope lie side by side, after one that holds their cellCount and stands for the group.
type cell struct {
	internalValue
	value Value
}

type cellCount struct {
	internalValue
	count int32
}

func (c *cell) at(i int32) *Value { return register(unsafe.Pointer(c), i) }

// group returns the contents of c, and of the cells that it stands for.
func (c *cell) group() []Value {
	size, _ := c.value.(cellCount)
	return unsafe.Slice(&c.value, size.count+1)
}

// newCells returns a group whose first few cells hold undefined.
func newCells(count, defined int32) *cell {
	var group *cell
	switch count {
	case 1:
		group = new(cell)
	case 2:
		group = &new([3]cell)[0]
	case 3:
		group = &new([4]cell)[0]
	default:
		group = &make([]cell, count+1)[0]
	}
	if count > 1 {
		group.value = cellCount{count: count}
	}
	for i := range defined {
		*group.at(bytecode.FirstCell(count) + i) = valueUndefined{}
	}
	return group
}
