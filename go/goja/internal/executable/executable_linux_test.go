package executable

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
)

// permissions returns what the kernel allows at an address.
func permissions(t *testing.T, address uintptr) string {
	t.Helper()
	maps, err := os.ReadFile("/proc/self/maps")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(maps)) {
		var from, to uintptr
		var allowed string
		if _, err := fmt.Sscanf(line, "%x-%x %s", &from, &to, &allowed); err == nil && from <= address && address < to {
			return allowed[:3]
		}
	}
	return "unmapped"
}

func TestPagesAreWritableOrExecutable(t *testing.T) {
	block, err := NewBlock(1)
	if err != nil {
		t.Fatal(err)
	}
	var offset int32
	for _, size := range []int{1, 5000, 3} {
		offset, err = block.Append(size, func(code []byte, offset int32) {
			if code[size-1] = 1; permissions(t, Address(offset)) != "rw-" {
				t.Errorf("while writing: %s", permissions(t, Address(offset)))
			}
		})
		if got := permissions(t, Address(offset)); err != nil || got != "r-x" || offset%alignment != 0 {
			t.Errorf("afterwards, at %d: %s, %v", offset, got, err)
		}
	}
	runtime.KeepAlive(block)
	for deadline := time.Now().Add(time.Minute); InUse() > 0 && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		runtime.GC()
	}
	if got := permissions(t, Address(offset)); InUse() != 0 || got != "---" {
		t.Errorf("once it is garbage, %d bytes are in use and it is %s", InUse(), got)
	}
}

func TestTheArenaIsBounded(t *testing.T) {
	if _, err := NewBlock(LargestBlock + 1); !errors.Is(err, ErrFull) {
		t.Errorf("too large a block: %v", err)
	}
	var blocks []*Block
	var err error
	for err == nil && len(blocks) <= arenaSize/LargestBlock {
		var block *Block
		block, err = NewBlock(LargestBlock)
		blocks = append(blocks, block)
	}
	if !errors.Is(err, ErrFull) {
		t.Errorf("after %d blocks: %v", len(blocks), err)
	}
}
