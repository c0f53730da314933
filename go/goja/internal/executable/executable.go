// Package executable hands out memory for machine code. No page of it is ever writable and executable at once.
package executable

import (
	"errors"
	"fmt"
	"math/bits"
	"os"
	"runtime"
	"sync"
	"unsafe"
)

const (
	// A block's size is one of these two or a power of two between them.
	smallestBlock, LargestBlock = 1 << 16, 1 << 22
	alignment                   = 16
)

// ErrFull says that the process has as much code as it may.
var ErrFull = errors.New("the memory for machine code is full")

var arena struct {
	sync.Mutex
	memory []byte
	used   int32
	// free holds the offsets of released blocks, by the logarithm of their size.
	free [32][]int32
}

// A Block is memory that one goroutine at a time fills and runs. It is released once it is garbage.
type Block struct {
	offset, size, used int32
	// Go would otherwise put it in one allocation with other small things, which could keep it alive.
	_ *byte
}

// NewBlock returns a block with room for at least size bytes, which cannot be over LargestBlock.
func NewBlock(size int) (*Block, error) {
	class := bits.Len(uint(max(size, smallestBlock) - 1))
	b := &Block{size: 1 << class}
	arena.Lock()
	defer arena.Unlock()
	if arena.memory == nil {
		var err error
		if arena.memory, err = reserve(arenaSize); err != nil {
			return nil, fmt.Errorf("reserving memory for machine code: %w", err)
		}
	}
	switch free := arena.free[class]; {
	case len(free) > 0:
		b.offset, arena.free[class] = free[len(free)-1], free[:len(free)-1]
	case size > LargestBlock || b.size > arenaSize-arena.used:
		return nil, ErrFull
	default:
		b.offset, arena.used = arena.used, arena.used+b.size
	}
	runtime.AddCleanup(b, release, *b)
	return b, nil
}

func release(b Block) {
	if discard(arena.memory[b.offset:][:b.size]) == nil {
		arena.Lock()
		defer arena.Unlock()
		class := bits.Len(uint(b.size - 1))
		arena.free[class] = append(arena.free[class], b.offset)
	}
}

// InUse returns the size of all blocks that have not been released.
func InUse() int {
	arena.Lock()
	defer arena.Unlock()
	total := int(arena.used)
	for class, free := range arena.free {
		total -= len(free) << class
	}
	return total
}

// Room returns how many more bytes the block can take.
func (b *Block) Room() int { return int(b.size - b.used) }

// Append has write fill size bytes, and returns their offset. It is told that too: its origin is the same for all blocks.
// None of the block's code may be running, nor ever run again after an error.
func (b *Block) Append(size int, write func(code []byte, offset int32)) (int32, error) {
	defer runtime.KeepAlive(b)
	start, end := int(b.offset+b.used), int(b.offset+b.used)+size
	page := os.Getpagesize()
	pages := arena.memory[start&-page : (end+page-1)&-page : b.offset+b.size]
	if err := protect(pages, true); err != nil {
		return 0, fmt.Errorf("making memory writable: %w", err)
	}
	write(arena.memory[start:end:end], int32(start))
	flush(arena.memory[start:end])
	if err := protect(pages, false); err != nil {
		return 0, fmt.Errorf("making memory executable: %w", err)
	}
	b.used += int32(size+alignment-1) & -alignment
	return int32(start), nil
}

// Address returns where the code at an offset is.
func Address(offset int32) uintptr { return uintptr(unsafe.Pointer(&arena.memory[offset])) }
