// Package native compiles the bytecode of hot functions to machine code. See docs/native.md.
//
// The code keeps every register of its frame in memory, as the interpreter does, and never calls Go.
// For whatever it cannot do, it returns with the frame at that instruction, of which nothing is done yet.
package native

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/executable"
)

const (
	// testedGo is the release whose runtime has been read against the rules in docs/native.md.
	testedGo = "go1.26"
	// mostInstructions bounds the time that compiling takes.
	mostInstructions = 1 << 15
	// largestIndex bounds what a script can put in an instruction's displacement to two bytes.
	largestIndex = 1<<16 - 1
	// MostCode is how many bytes of code an agent may have at once.
	MostCode = 64 << 20
)

var errTooLarge = errors.New("too much code")

// Start must succeed, once, before anything is compiled. It says why this process cannot run native code.
func Start(layout *Layout) error {
	if !strings.HasPrefix(runtime.Version(), testedGo) {
		return fmt.Errorf("it is tested with %s, not %s", testedGo, runtime.Version())
	}
	return startProcessor(layout)
}

// Tier holds the code of one agent.
type Tier struct {
	block *executable.Block
	// size is that of the agent's blocks which are alive.
	size *atomic.Int64
}

// Unit is the code of one function.
type Unit struct {
	// Prologue is the start of the code, where a call from native code goes.
	Prologue uintptr
	// Length is that of the code, and Size about how many bytes the whole unit takes.
	Length, Size int
	// Replaced is the function's earlier code, to which frames may still return.
	Replaced *Unit

	entries []entry
	facts   []facts
	// feedback is what the guesses rest on, and failures holds the instruction of each that was wrong.
	feedback []Feedback
	failures []int32
	// refusals counts the entries at which the facts did not hold, and the calls that it overlooks.
	refusals int
	// kept and block are only there to stay alive: the code holds their addresses.
	kept  []unsafe.Pointer
	block *executable.Block
}

// entry says how to enter at an instruction. The offset is noEntry where machine registers hold too much for that.
type entry struct {
	offset int32
	facts  uint16
	// held is the register whose value the code expects to be given, or bytecode.None.
	held int16
}

const noEntry = -1

// Entry returns where to run an instruction, and the value to give. The address is 0 if the code is not for these registers.
func (u *Unit) Entry(pc int32, registers unsafe.Pointer) (address uintptr, held Value) {
	e := u.entries[pc]
	if e.offset == noEntry {
		return 0, held
	}
	if e.facts != 0 && !u.facts[e.facts].holdOf(registers) {
		u.refusals++
		return 0, held
	}
	if e.held != bytecode.None {
		held = *(*Value)(unsafe.Add(registers, int(e.held)*valueSize))
	}
	return u.Prologue + uintptr(e.offset), held
}

// Fail notes that a guess was wrong.
func (u *Unit) Fail(pc int32) { u.failures = append(u.failures, pc) }

// Overlooks notes a call of an intrinsic, and reports whether the code is from before the instruction made any.
func (u *Unit) Overlooks(pc int32) bool {
	if u.feedback[pc] < SawElements {
		u.refusals++
	}
	return u.feedback[pc] < SawElements
}

// IsStale reports whether the code has let its function down more than so many times, and new code could do better.
// One wrong guess can keep a whole loop out, by leaving a register unlike what the rest expects.
func (u *Unit) IsStale(patience int, feedback []Feedback) bool {
	if len(u.failures)+u.refusals <= patience {
		return false
	}
	u.refusals = 0
	return len(u.failures) > 0 || !slices.Equal(u.feedback, feedback)
}

// Revise stops the guessing where it has failed and the interpreter has since learnt nothing better.
func (u *Unit) Revise(feedback []Feedback) {
	for _, pc := range u.failures {
		if feedback[pc] == u.feedback[pc] {
			feedback[pc] |= Missed
		}
	}
	u.failures = nil
}

// An Exit says why Run returned. Any value but these is the address at which to go on, with
// the value of register A, once the interpreter has executed the instruction and not jumped.
type Exit uintptr

const (
	// Left asks the interpreter to execute the instruction.
	Left Exit = iota
	// GuessFailed is Left where the code was too hopeful.
	GuessFailed
	// Collecting says that nothing ran, because Go's collector needs write barriers.
	Collecting
)

// Compile returns the code of a function.
func (t *Tier) Compile(source *Source) (*Unit, error) {
	if len(source.Code) > mostInstructions || source.Registers >= largestIndex/2 {
		return nil, errTooLarge
	}
	return compile(t, source)
}

// HasCompiled reports whether the agent has had any code.
func (t *Tier) HasCompiled() bool { return t.block != nil }

// place gives a unit its memory, which write fills.
func (t *Tier) place(u *Unit, size int, write func(code []byte, offset int32)) error {
	if t.block == nil || t.block.Room() < size {
		if t.size == nil {
			t.size = new(atomic.Int64)
		}
		if t.size.Load() >= MostCode || size > executable.LargestBlock {
			return errTooLarge
		}
		block, err := executable.NewBlock(size)
		if err != nil {
			return fmt.Errorf("%w: %w", errTooLarge, err)
		}
		room := int64(block.Room())
		t.block = block
		t.size.Add(room)
		runtime.AddCleanup(block, func(size *atomic.Int64) { size.Add(-room) }, t.size)
	}
	offset, err := t.block.Append(size, write)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrBroken, err)
	}
	u.Prologue, u.block = executable.Address(offset), t.block
	u.Length, u.Size = size, size+len(u.entries)*int(unsafe.Sizeof(entry{}))+len(u.facts)*int(unsafe.Sizeof(facts{}))
	return nil
}

// ErrBroken says that none of the agent's code may run again.
var ErrBroken = errors.New("code can no longer be executed")
