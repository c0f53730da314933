package native

import (
	"math"
	"unsafe"

	"github.com/dop251/goja/internal/executable"
	"github.com/dop251/goja/internal/word"
	"github.com/dop251/goja/internal/x86"
)

// Run runs code for a frame and its registers until that has to exit, and returns the frame that is then on top.
//
//go:noescape
func Run(address uintptr, vm, frame, registers unsafe.Pointer, held Value) (top unsafe.Pointer, exit Exit)

var barrierMask uint32 = math.MaxUint32 //nolint:unused // Run reads it

// IgnoreCollector makes Run store pointers without the barriers that the collector needs. That
// corrupts the heap. It is there so that a test can show that it would notice.
func IgnoreCollector() { barrierMask = 0 }

// The machine's registers. Go's own RBP, R14 and X15 are never touched. Run sets the first five.
const (
	vm, frame = x86.R12, x86.R13
	// base is registerBias past the frame's registers, which puts sixteen of them within a byte's reach.
	base         = x86.RBX
	registerBias = 128
	// These hold word.Int and word.Number.
	intTag, numberTag = x86.R15, x86.R11

	// A value travels in rax and rdx, and an Exit in rdi.
	rax, rcx, rdx, rsi, rdi, r8, r9, r10 = x86.RAX, x86.RCX, x86.RDX, x86.RSI, x86.RDI, x86.R8, x86.R9, x86.R10
	eax, ecx, edx                        = rax | dword, rcx | dword, rdx | dword
	dword                                = x86.Dword

	x0, x1 x86.XMM = 0, 1
)

// machine is an assembler with the steps that both functions and stubs are made of.
type machine struct {
	x86.Assembler
	*Layout
}

// shared is the code that all agents use.
var shared struct {
	stubs
	layout *Layout
	block  *executable.Block
}

func startProcessor(layout *Layout) (err error) {
	m := &machine{Layout: layout}
	labels := m.assembleStubs(&shared.stubs)
	if shared.block, err = executable.NewBlock(m.Size()); err != nil {
		return err
	}
	start, err := shared.block.Append(m.Size(), m.Link)
	for _, label := range labels {
		*label = x86.Outside(start + m.Offset(*label))
	}
	shared.layout = layout
	return err
}

func imm[T ~int | ~int32 | ~uint8 | ~uint32](v T) x86.Operand { return x86.Imm(int32(v)) }

// jumpIf compares, and jumps if x stands to y as the condition says.
func (m *machine) jumpIf(x x86.Operand, condition x86.Condition, y x86.Operand, to x86.Label) {
	m.Do(x86.Cmp, x, y)
	m.JumpIf(condition, to)
}

// require goes on if x equals y.
func (m *machine) require(x, y x86.Operand, otherwise x86.Label) {
	m.jumpIf(x, x86.NotEqual, y, otherwise)
}

func (m *machine) jumpIfZero(register x86.Operand, to x86.Label) {
	m.Test(register, register)
	m.JumpIf(x86.Zero, to)
}

// wide returns a word as an operand, by way of a register if it is too large.
func (m *machine) wide(v uintptr, scratch x86.Operand) x86.Operand {
	if v <= math.MaxInt32 {
		return x86.Imm(int32(v))
	}
	m.MovWord(scratch, uint64(v))
	return scratch
}

// storage sets a register to the storage of the object with a handle, which must be of a kind. The two must differ.
func (m *machine) storage(to, handle x86.Operand, kind uintptr, otherwise x86.Label) {
	m.require(handle.At(0), m.wide(kind, to), otherwise)
	m.Mov(to, handle.At(data))
}

// storageAt is storage for a value in memory. It leaves the handle in a register too.
func (m *machine) storageAt(to, handle, value x86.Operand, kind uintptr, otherwise x86.Label) {
	m.require(value, imm(word.Object), otherwise)
	m.Mov(handle, value.At(ref))
	m.storage(to, handle, kind, otherwise)
}

func (m *machine) clear(register x86.Operand) { m.Do(x86.Xor, register.Dword(), register.Dword()) }

func (m *machine) loadValue(from x86.Operand) {
	m.Mov(rax, from)
	m.Mov(rdx, from.At(ref))
}

func (m *machine) storeValue(to x86.Operand) {
	m.Mov(to, rax)
	m.Mov(to.At(ref), rdx)
}

// copyValue uses two moves, since one wide load of what two stores wrote would stall.
func (m *machine) copyValue(to, from, scratch x86.Operand) {
	for _, offset := range [...]int32{0, ref} {
		m.Mov(scratch, from.At(offset))
		m.Mov(to.At(offset), scratch)
	}
}

// loadPlain loads a slot or an element, unless that is empty or has attributes. It clears the carry, and changes rax and rdx last.
func (m *machine) loadPlain(from x86.Operand, otherwise x86.Label) {
	m.jumpIf(from, x86.BelowOrEqual, imm(word.Property), otherwise)
	m.loadValue(from)
}

// toDouble converts the number in a register, which it spoils.
func (m *machine) toDouble(to x86.XMM, register x86.Operand, otherwise x86.Label, onInt func()) {
	done := m.NewLabel()
	m.jumpIf(register, x86.AboveOrEqual, intTag, m.Cold(func() {
		if onInt != nil {
			onInt()
		}
		m.FromInteger(to, register.Dword())
		m.Jump(done)
	}))
	m.Do(x86.Sub, register, numberTag)
	m.JumpIf(x86.Below, otherwise)
	m.FromBits(to, register)
	m.Bind(done)
}

// fromDouble leaves a double's word in rax.
func (m *machine) fromDouble(from x86.XMM) {
	m.ToBits(rax, from)
	m.Do(x86.Add, rax, numberTag)
}

// fromNumber is fromDouble for x0 that gives an integer if it can. It spoils rcx, rdx and x1.
func (m *machine) fromNumber() {
	done := m.NewLabel()
	m.Truncate(eax, x0)
	m.FromInteger(x1, eax)
	m.Do(x86.Or, rax, intTag)
	m.ToBits(rcx, x1)
	m.ToBits(rdx, x0)
	m.jumpIf(rcx, x86.Equal, rdx, done)
	m.Lea(rax, rdx.Indexed(numberTag, 0))
	m.Bind(done)
}

// take sets a register to an object from the pool whose address is in another. If that is empty, Go is told.
func (m *machine) take(to, pool, scratch x86.Operand, otherwise x86.Label) {
	count, spares := pool.At(int32(unsafe.Offsetof(Pool{}.count))), pool.At(int32(unsafe.Offsetof(Pool{}.spares)))
	m.Mov(scratch, count)
	m.Do(x86.Sub, scratch, imm(1))
	m.JumpIf(x86.Below, m.Cold(func() {
		m.Mov(vm.At(m.VM.EmptyPool), pool)
		m.Jump(otherwise)
	}))
	m.Mov(count, scratch)
	m.Mov(to, spares.Indexed(scratch, 3))
	m.Mov(spares.Indexed(scratch, 3), imm(0))
}
