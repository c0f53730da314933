package goja

import (
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/word"
)

// cell is a variable that outlives its frame. It is empty until it is initialised.
// The cells of a scope lie side by side, after one that holds their count and stands for the group.
type cell struct {
	internalValue
	value unboxed
}

func (c *cell) unboxed() unboxed { return unboxed{word.Cells, unsafe.Pointer(c)} }

func (c *cell) at(i int32) *unboxed { return register(unsafe.Pointer(c), i) }

// group returns the contents of c, and of the cells that it stands for.
func (c *cell) group() []unboxed {
	if c.value.word>>32 != word.CellCount>>32 {
		return unsafe.Slice(&c.value, 1)
	}
	return unsafe.Slice(&c.value, c.value.int()+1)
}

// newCells returns a group whose first few cells hold undefined.
func (vm *vm) newCells(count, defined int32) *cell {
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
		group.value.word = word.CellCount | uint64(count)
	}
	for i := range defined {
		group.at(bytecode.FirstCell(count) + i).word = word.Undefined
	}
	return group
}
