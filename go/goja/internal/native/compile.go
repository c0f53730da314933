package native

import (
	"slices"
	"sync"
	"unsafe"

	"github.com/dop251/goja/internal/asm"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/word"
)

const none = bytecode.None

// compiler translates one function, an instruction at a time.
type compiler struct {
	machine
	flow
	source *Source
	unit   *Unit
	labels []asm.Label
	// refused is set by an operand that is too large.
	refused bool

	// held is the register whose word is in rax and, unless it is bare, whose pointer is in rdx.
	held int32
	remembered

	step
}

// remembered is what machine registers hold from earlier instructions of the same block.
type remembered struct {
	// doubles[i] is one more than the register whose number is in XMM firstKept+i.
	doubles    [12]int32
	nextDouble int
	// slots[i] tells whose slots r9 or r10 points to.
	slots [2]struct {
		register int32
		layout   unsafe.Pointer
	}
	nextSlots int
}

// step is the state of the instruction being compiled.
type step struct {
	pc       int32
	ins      *bytecode.Instruction
	feedback Feedback
	// guessing says that the code may handle just the likeliest case, and so learn facts.
	guessing bool
	// ends is set if the next instruction is not reached from this one, and result once rax holds register A.
	ends, result bool
	// The ways out, which are made when asked for.
	failedGuess, slowPath, leaving asm.Label
}

var compilers = sync.Pool{New: func() any { return &compiler{} }}

func compile(tier *Tier, source *Source) (*Unit, error) {
	const mostPasses = 4
	c := compilers.Get().(*compiler)
	defer func() {
		c.source, c.unit, c.remembered, c.step = nil, nil, remembered{}, step{}
		compilers.Put(c)
	}()
	c.Layout, c.source, c.refused = shared.layout, source, false
	c.unit = &Unit{entries: make([]entry, len(source.Code)), feedback: slices.Clone(source.Feedback)}
	c.start(source.Code)
	for pass := 1; !c.pass(); pass++ {
		if pass == mostPasses {
			c.giveUp()
		}
	}
	if c.refused || c.Size() > reach {
		return nil, errTooLarge
	}
	u := c.unit
	for pc, e := range u.entries {
		if e.offset != noEntry {
			u.entries[pc].offset = c.Offset(c.labels[pc])
		}
	}
	return u, tier.place(u, c.Size(), c.Link)
}

// pass assembles the whole function, and reports whether all that it assumed is true.
func (c *compiler) pass() bool {
	code, u := c.source.Code, c.unit
	c.Reset()
	c.labels = c.labels[:0]
	for range len(code) + 1 {
		c.labels = append(c.labels, c.NewLabel())
	}
	u.facts, u.kept = append(u.facts[:0], facts{}), u.kept[:0]
	c.settled, c.facts, c.step, c.held, c.remembered = true, facts{}, step{}, none, remembered{}
	c.prologue()
	for i := range code {
		pc := int32(i)
		if c.arrive(pc, !c.ends); c.ends || c.targets[pc].isTarget {
			c.held, c.remembered = none, remembered{}
		}
		c.Bind(c.labels[pc])
		u.entries[pc] = c.entry()
		c.step = step{pc: pc, ins: &code[pc], feedback: c.source.Feedback[pc], guessing: c.source.Feedback[pc]&Missed == 0}
		before := c.facts
		c.instruction(c.ins)
		c.finish(&before)
	}
	c.Bind(c.labels[len(code)])
	return c.settled
}

func (c *compiler) entry() entry {
	if c.remembered != (remembered{}) {
		return entry{offset: noEntry}
	}
	u, e := c.unit, entry{held: int16(c.held)}
	if c.facts != (facts{}) {
		if u.facts[len(u.facts)-1] != c.facts {
			u.facts = append(u.facts, c.facts)
		}
		e.facts = uint16(len(u.facts) - 1)
	}
	return e
}

// finish assembles the instruction's ways out, and leaves the state that all of its paths agree on.
func (c *compiler) finish(before *facts) {
	if c.held = none; c.result {
		c.held = c.ins.A
	}
	if c.slowPath != 0 {
		if c.result && c.facts[isBare].has(c.held) {
			c.clear(rdx)
		}
		before.forget(written(c.ins))
		c.facts.intersect(before)
		c.remembered = remembered{}
	}
	if c.failedGuess|c.slowPath|c.leaving == 0 {
		return
	}
	c.Cold(func() {
		if c.failedGuess != 0 {
			c.Bind(c.failedGuess)
			c.exit(GuessFailed)
		}
		if c.leaving != 0 {
			c.Bind(c.leaving)
			c.exit(Left)
		}
		if c.slowPath > 0 {
			c.Bind(c.slowPath)
			c.exitAndResume()
		}
	})
}

func (c *compiler) savePC() { c.Mov(frame.At(c.Frame.PC).Dword(), imm(c.pc)) }

func (c *compiler) exit(why Exit) {
	c.savePC()
	c.Mov(rdi, imm(int(why)))
	c.Return()
}

func (c *compiler) exitAndResume() {
	c.savePC()
	c.LeaLabel(rdi, c.labels[c.pc+1])
	c.Return()
}

func (c *compiler) made(l *asm.Label) asm.Label {
	if *l <= 0 {
		*l = c.NewLabel()
	}
	return *l
}

// slow is where the interpreter executes the instruction, after which the code goes on.
func (c *compiler) slow() asm.Label { return c.made(&c.slowPath) }

// resumes is for an instruction that reaches the interpreter, or other code, without slow.
func (c *compiler) resumes() {
	if c.slowPath == 0 {
		c.slowPath = -1
	}
}

// leave is like slow for an instruction that will throw, or will not be followed by the next.
func (c *compiler) leave() asm.Label { return c.made(&c.leaving) }

// miss is where to go when the instruction's fast case does not apply.
func (c *compiler) miss() asm.Label {
	if c.guessing {
		return c.made(&c.failedGuess)
	}
	return c.slow()
}

// interpret leaves the whole instruction to the interpreter.
func (c *compiler) interpret() {
	c.resumes()
	c.exitAndResume()
}

// callStub calls a stub that sets the carry flag if it cannot finish.
func (c *compiler) callStub(stub asm.Label) {
	c.Call(stub)
	c.JumpIf(asm.Carry, c.slow())
}

// register returns the memory of one of the frame's registers.
func register(i int32) asm.Operand { return base.At(i*valueSize - registerBias) }

// indexed returns the offset of a value whose number a script can choose.
func (c *compiler) indexed(i int32) int32 {
	c.refused = c.refused || i > largestIndex
	return i * valueSize
}

// word and pointer return where the halves of a register's value are, until the instruction changes rax or rdx.
func (c *compiler) word(i int32) asm.Operand {
	if c.held == i {
		return rax
	}
	return register(i)
}

func (c *compiler) pointer(i int32) asm.Operand {
	if c.held == i && !c.facts[isBare].has(i) {
		return rdx
	}
	return register(i).At(ref)
}

func (c *compiler) move(to, from asm.Operand) {
	if to != from {
		c.Mov(to, from)
	}
}

// loadWord puts a register's word in rax, and load its whole value in rax and rdx.
func (c *compiler) loadWord(i int32) {
	c.move(rax, c.word(i))
	c.held = none
}

func (c *compiler) load(i int32) {
	if c.facts[isBare].has(i) {
		c.clear(rdx)
	} else {
		c.move(rdx, c.pointer(i))
	}
	c.loadWord(i)
}

// address puts a pointer in a register, and keeps what it points to alive.
func (c *compiler) address(to asm.Operand, p unsafe.Pointer) {
	c.unit.kept = append(c.unit.kept, p)
	c.MovWord(to, uint64(uintptr(p)))
}

// literal returns an integer that a script chose, as an operand. A large one is read from where it
// already is, since its bytes must not stand in executable memory.
func (c *compiler) literal(v *int32, scratch asm.Operand) asm.Operand {
	if *v == int32(int16(*v)) {
		return imm(*v)
	}
	c.address(scratch, unsafe.Pointer(v))
	return scratch.At(0).Dword()
}

// store writes a value to a register: its word from rax and, unless it is bare, its pointer from rdx.
func (c *compiler) store(i int32, what fact) {
	c.Mov(register(i), rax)
	if what == isObject || what == nothing {
		c.Mov(register(i).At(ref), rdx)
	} else if !c.facts[isBare].has(i) {
		c.Mov(register(i).At(ref), imm(0))
	}
	c.overwrite(i, what)
}

func (c *compiler) overwrite(i int32, what fact) {
	c.facts.forget(only(i))
	c.facts.learn(i, what)
	for k, kept := range c.doubles {
		if kept == i+1 {
			c.doubles[k] = 0
		}
	}
	for k := range c.slots {
		if c.slots[k].register == i {
			c.slots[k].layout = nil
		}
	}
}

// produce stores the instruction's result.
func (c *compiler) produce(what fact) {
	if what != isObject && what != nothing && !only(c.ins.A).has(c.ins.A) {
		c.clear(rdx) // no fact will say that it is bare
	}
	c.store(c.ins.A, what)
	c.result = true
}

func (c *compiler) produceTag(tag int32) {
	c.Mov(rax, imm(tag))
	c.produce(isBare)
}

func (c *compiler) produceObject(handle asm.Operand) {
	c.Mov(rdx, handle)
	c.Mov(rax, imm(word.Object))
	c.produce(isObject)
}

// loadConstant puts a constant in rax and rdx.
func (c *compiler) loadConstant(i int32) fact {
	v := &c.source.Constants[i]
	if small := int32(v.Word); v.Word < word.Tags || v.Word >= word.Int && small == int32(int16(small)) {
		c.MovWord(rax, v.Word)
	} else {
		c.address(rax, unsafe.Pointer(v))
		c.Mov(rax, rax.At(0))
	}
	if v.Ref != nil {
		c.address(rdx, v.Ref)
	}
	return factOf(*v)
}

// requireObject returns a register with the handle of the object in one of the frame's.
func (c *compiler) requireObject(i int32, scratch asm.Operand, otherwise asm.Label) asm.Operand {
	if !c.facts[isObject].has(i) {
		c.require(c.word(i), imm(word.Object), otherwise)
	}
	handle := c.pointer(i)
	c.facts.forget(only(i))
	if c.facts.learn(i, isObject); handle == rdx {
		return rdx
	}
	c.Mov(scratch, handle)
	return scratch
}

// cell returns the memory of a variable.
func (c *compiler) cell(captured bool, group, number int32) asm.Operand {
	if captured {
		c.capture(rcx, group)
	} else {
		c.Mov(rcx, c.pointer(group))
	}
	cell := rcx.At(c.indexed(number))
	if c.ins.Flag != bytecode.Unchecked {
		c.jumpIf(cell, asm.Equal, imm(word.Empty), c.leave())
	}
	return cell
}

func (c *compiler) capture(to asm.Operand, i int32) {
	c.Mov(to, frame.At(c.Frame.Function))
	c.Mov(to, to.At(c.Function.Captures))
	c.Mov(to, to.At(c.indexed(i)/2))
}

func (c *compiler) instruction(ins *bytecode.Instruction) {
	switch ins.Op {
	case bytecode.Enter:
	case bytecode.Move, bytecode.MoveAndCall, bytecode.MoveTwoAndCall:
		what := c.facts.of(ins.B)
		if c.facts[isBare].has(ins.B) {
			c.loadWord(ins.B)
		} else {
			c.load(ins.B)
		}
		c.produce(what)
	case bytecode.LoadConst:
		c.produce(c.loadConstant(ins.B))
	case bytecode.LoadUndefined:
		c.produceTag(word.Undefined)
	case bytecode.LoadUninitialized:
		c.produceTag(word.Empty)
	case bytecode.LoadCallee:
		c.Mov(rdx, frame.At(c.Frame.Function))
		c.produceObject(rdx.At(c.Object.Handle))
	case bytecode.LoadNewTarget:
		c.Mov(rdx, frame.At(c.Frame.NewTarget))
		c.Mov(rax, imm(word.Undefined))
		c.Mov(rcx, imm(word.Object))
		c.Test(rdx, rdx)
		c.MovIf(asm.NotZero, eax, ecx)
		c.produce(nothing)
	case bytecode.BindThis:
		c.produceObject(c.requireObject(ins.B, rdx, c.miss()))
	case bytecode.LoadCell, bytecode.LoadCapture:
		c.loadValue(c.cell(ins.Op == bytecode.LoadCapture, ins.B, ins.C))
		c.produce(nothing)
	case bytecode.StoreCell, bytecode.StoreCapture:
		cell := c.cell(ins.Op == bytecode.StoreCapture, ins.A, ins.C)
		c.load(ins.B)
		c.storeValue(cell)
	case bytecode.CheckInitialized:
		c.jumpIf(c.word(ins.A), asm.Equal, imm(word.Empty), c.leave())
	case bytecode.CheckUninitialized:
		c.require(c.word(ins.A), imm(word.Empty), c.leave())
	case bytecode.CheckCoercible:
		c.jumpIf(c.word(ins.A), asm.BelowOrEqual, imm(word.Null), c.leave())
	case bytecode.CheckObject:
		c.require(c.word(ins.A), imm(word.Object), c.leave())
	case bytecode.ToKey:
		if ins.C != none {
			c.jumpIf(c.word(ins.C), asm.BelowOrEqual, imm(word.Null), c.leave())
		}
		what := c.facts.of(ins.B)
		if c.load(ins.B); what != isInt {
			c.jumpIf(rax, asm.Equal, imm(word.Object), c.slow())
		}
		c.produce(what)
	case bytecode.ToString:
		c.load(ins.B)
		c.require(rax, imm(word.ASCII), c.slow())
		c.produce(nothing)
	case bytecode.Throw, bytecode.Fail, bytecode.StartGenerator, bytecode.Yield, bytecode.Await:
		c.exit(Left)
		c.ends = true
	default:
		if !c.number(ins) && !c.control(ins) && !c.property(ins) && !c.call(ins) && !c.allocation(ins) {
			c.interpret()
		}
	}
}
