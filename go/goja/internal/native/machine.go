package native

import (
	"errors"
	"math"
	"runtime"
	"unsafe"

	"github.com/dop251/goja/internal/asm"
	"github.com/dop251/goja/internal/executable"
	"github.com/dop251/goja/internal/word"
)

var barrierMask uint32 = math.MaxUint32 //nolint:unused // Run reads it

// IgnoreCollector makes Run store pointers without the barriers that the collector needs. That
// corrupts the heap. It is there so that a test can show that it would notice.
func IgnoreCollector() { barrierMask = 0 }

// The machine's registers. On x86-64, RBP, R14 and X15 are Go's. Run sets the first five.
const (
	vm, frame = asm.R12, asm.R13
	// base is registerBias past the frame's registers, which puts sixteen of them within a byte's reach.
	base         = asm.RBX
	registerBias = 128
	// These hold word.Int and word.Number.
	intTag, numberTag = asm.R15, asm.R11

	// A value travels in rax and rdx, and an Exit in rdi.
	rax, rcx, rdx, rsi, rdi, r8, r9, r10 = asm.RAX, asm.RCX, asm.RDX, asm.RSI, asm.RDI, asm.R8, asm.R9, asm.R10
	eax, ecx, edx                        = rax | dword, rcx | dword, rdx | dword
	dword                                = asm.Dword

	x0, x1 asm.XMM = 0, 1
)

// machine is an assembler with the steps that both functions and stubs are made of.
type machine struct {
	assembler
	*Layout
}

// shared is the code that all agents use.
var shared struct {
	stubs
	layout *Layout
	block  *executable.Block
}

func startProcessor(layout *Layout) (err error) {
	if reach == 0 {
		return errors.New("there is no compiler for " + runtime.GOARCH)
	}
	m := &machine{Layout: layout}
	labels := m.assembleStubs(&shared.stubs)
	if shared.block, err = executable.NewBlock(m.Size()); err != nil {
		return err
	}
	start, err := shared.block.Append(m.Size(), m.Link)
	for _, label := range labels {
		*label = asm.Outside(start + m.Offset(*label))
	}
	shared.layout = layout
	return err
}

func imm[T ~int | ~int32 | ~uint8 | ~uint32](v T) asm.Operand { return asm.Imm(int32(v)) }

// jumpIf compares, and jumps if x stands to y as the condition says.
func (m *machine) jumpIf(x asm.Operand, condition asm.Condition, y asm.Operand, to asm.Label) {
	m.Do(asm.Cmp, x, y)
	m.JumpIf(condition, to)
}

// require goes on if x equals y.
func (m *machine) require(x, y asm.Operand, otherwise asm.Label) {
	m.jumpIf(x, asm.NotEqual, y, otherwise)
}

func (m *machine) jumpIfZero(register asm.Operand, to asm.Label) {
	m.Test(register, register)
	m.JumpIf(asm.Zero, to)
}

// wide returns a word as an operand, by way of a register if it is too large.
func (m *machine) wide(v uintptr, scratch asm.Operand) asm.Operand {
	if v <= math.MaxInt32 {
		return asm.Imm(int32(v))
	}
	m.MovWord(scratch, uint64(v))
	return scratch
}

// storage sets a register to the storage of the object with a handle, which must be of a kind. The two must differ.
func (m *machine) storage(to, handle asm.Operand, kind uintptr, otherwise asm.Label) {
	m.require(handle.At(0), m.wide(kind, to), otherwise)
	m.Mov(to, handle.At(data))
}

// storageAt is storage for a value in memory. It leaves the handle in a register too.
func (m *machine) storageAt(to, handle, value asm.Operand, kind uintptr, otherwise asm.Label) {
	m.require(value, imm(word.Object), otherwise)
	m.Mov(handle, value.At(ref))
	m.storage(to, handle, kind, otherwise)
}

// prototypeOf sets a register to the handle of the prototype of an object, given its storage.
func (m *machine) prototypeOf(to, storage asm.Operand) {
	m.Mov(to, storage.At(m.Object.Shape))
	m.Mov(to, to.At(m.Shape.Prototype))
}

// layoutOf is prototypeOf for the layout.
func (m *machine) layoutOf(to, storage asm.Operand) {
	m.Mov(to, storage.At(m.Object.Shape))
	m.Mov(to, to.At(m.Shape.Layout))
}

func (m *machine) requireValid(validity asm.Operand, otherwise asm.Label) {
	m.require(validity.At(m.Validity.Stale).Byte(), imm(0), otherwise)
}

func (m *machine) clear(register asm.Operand) { m.Do(asm.Xor, register.Dword(), register.Dword()) }

func (m *machine) loadValue(from asm.Operand) {
	m.Mov(rax, from)
	m.Mov(rdx, from.At(ref))
}

func (m *machine) storeValue(to asm.Operand) {
	m.Mov(to, rax)
	m.Mov(to.At(ref), rdx)
}

// copyValue uses two moves, since one wide load of what two stores wrote would stall.
func (m *machine) copyValue(to, from, scratch asm.Operand) {
	for _, offset := range [...]int32{0, ref} {
		m.Mov(scratch, from.At(offset))
		m.Mov(to.At(offset), scratch)
	}
}

// loadPlain loads a slot or an element, unless that is empty or has attributes. It clears the carry, and changes rax and rdx last.
func (m *machine) loadPlain(from asm.Operand, otherwise asm.Label) {
	m.jumpIf(from, asm.BelowOrEqual, imm(word.Property), otherwise)
	m.loadValue(from)
}

// toDouble converts the number in a register, which it spoils.
func (m *machine) toDouble(to asm.XMM, register asm.Operand, otherwise asm.Label, onInt func()) {
	done := m.NewLabel()
	m.jumpIf(register, asm.AboveOrEqual, intTag, m.Cold(func() {
		if onInt != nil {
			onInt()
		}
		m.FromInteger(to, register.Dword())
		m.Jump(done)
	}))
	m.Do(asm.Sub, register, numberTag)
	m.JumpIf(asm.Below, otherwise)
	m.FromBits(to, register)
	m.Bind(done)
}

// fromDouble leaves a double's word in rax.
func (m *machine) fromDouble(from asm.XMM) {
	m.ToBits(rax, from)
	m.Do(asm.Add, rax, numberTag)
}

// fromNumber is fromDouble for x0 that gives an integer if it can. It spoils rcx, rdx and x1.
func (m *machine) fromNumber() {
	done := m.NewLabel()
	m.Truncate(eax, x0)
	m.FromInteger(x1, eax)
	m.Do(asm.Or, rax, intTag)
	m.ToBits(rcx, x1)
	m.ToBits(rdx, x0)
	m.jumpIf(rcx, asm.Equal, rdx, done)
	m.Lea(rax, rdx.Indexed(numberTag, 0))
	m.Bind(done)
}

// take sets a register to an object from the pool whose address is in another. If that is empty, Go is told.
func (m *machine) take(to, pool, scratch asm.Operand, otherwise asm.Label) {
	count, spares := pool.At(int32(unsafe.Offsetof(Pool{}.count))), pool.At(int32(unsafe.Offsetof(Pool{}.spares)))
	m.Mov(scratch, count)
	m.Do(asm.Sub, scratch, imm(1))
	m.JumpIf(asm.Below, m.Cold(func() {
		m.Mov(vm.At(m.VM.EmptyPool), pool)
		m.Jump(otherwise)
	}))
	m.Mov(count, scratch)
	m.Mov(to, spares.Indexed(scratch, 3))
	m.Mov(spares.Indexed(scratch, 3), imm(0))
}
