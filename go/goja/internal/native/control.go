package native

import (
	"unsafe"

	"github.com/dop251/goja/internal/asm"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/word"
)

// instructionsPerTick is how much of a loop or function counts as one step toward the next poll.
const instructionsPerTick = 128

// control compiles jumps, and the operators that give a boolean or a type.
func (c *compiler) control(ins *bytecode.Instruction) bool {
	if ins.Op >= bytecode.Jump && ins.Op < bytecode.Switch {
		c.jump(ins)
		return true
	}
	switch ins.Op {
	case bytecode.Switch:
		c.switchOn(ins)
	case bytecode.Not:
		truthy, falsy, done := c.NewLabel(), c.NewLabel(), c.NewLabel()
		c.truthy(ins.B, truthy, falsy, true)
		c.Bind(truthy)
		c.Mov(rax, imm(word.False))
		c.Jump(done)
		c.Bind(falsy)
		c.Mov(rax, imm(word.True))
		c.Bind(done)
		c.produce(isBare)
	case bytecode.TypeOf:
		c.load(ins.B)
		c.callStub(shared.typeOf)
		c.Shift(asm.Left, eax, imm(4))
		c.address(rcx, unsafe.Pointer(c.TypeNames))
		c.Do(asm.Add, rcx, rax)
		c.loadValue(rcx.At(0))
		c.produce(nothing)
	case bytecode.InstanceOf:
		c.Lea(rsi, register(ins.B))
		c.Lea(rdi, register(ins.C))
		c.callStub(shared.instanceOf)
		c.produce(isBare)
	case bytecode.Iterate:
		c.iterate(ins)
	case bytecode.IteratorStep:
		c.iteratorStep(ins)
	case bytecode.IteratorClose:
		c.iteratorClose(ins)
	default:
		return false
	}
	return true
}

// poll counts down before a jump that may go back. The interpreter then takes it, so Go can preempt.
func (c *compiler) poll() {
	if distance := c.pc - c.ins.C; distance >= 0 {
		c.tick(1 + distance/instructionsPerTick)
	}
}

func (c *compiler) tick(count int32) {
	c.Do(asm.Sub, vm.At(c.VM.Ticks).Dword(), imm(count))
	c.JumpIf(asm.LessOrEqual, c.leave())
}

// target returns where the instruction jumps to, with the present facts.
func (c *compiler) target() asm.Label {
	c.reach(c.pc, c.ins.C)
	return c.labels[c.ins.C]
}

// branch jumps if whether a condition holds is as the instruction asks.
func (c *compiler) branch(condition asm.Condition) {
	if c.ins.Flag == 0 {
		condition = condition.Not()
	}
	c.JumpIf(condition, c.target())
}

// outcomes returns where to go if the instruction's condition is true, and if it is false.
func (c *compiler) outcomes() (yes, no asm.Label) {
	if c.ins.Flag == 0 {
		return c.labels[c.pc+1], c.target()
	}
	return c.target(), c.labels[c.pc+1]
}

func (c *compiler) jump(ins *bytecode.Instruction) {
	switch c.poll(); ins.Op {
	case bytecode.Jump:
		c.Jump(c.target())
		c.ends = true
	case bytecode.JumpTruthy:
		yes, no := c.outcomes()
		c.truthy(ins.A, yes, no, ins.Flag == 0)
	case bytecode.JumpEqualNull:
		if c.source.HTMLDDA {
			c.jumpIf(c.word(ins.A), asm.Equal, imm(word.Object), c.slow())
		}
		fallthrough
	case bytecode.JumpNullish:
		c.Do(asm.Cmp, c.word(ins.A), imm(word.Null))
		c.branch(asm.BelowOrEqual)
	case bytecode.JumpUndefined:
		c.isTag(ins.A, word.Undefined)
	case bytecode.JumpTypeOf:
		c.isType(ins.A, ins.B)
	case bytecode.JumpStrictEqualConst:
		c.isConstant(ins.A, &c.source.Constants[ins.B])
	case bytecode.JumpStrictEqualInt:
		c.isInteger(ins.A, &ins.B)
	case bytecode.JumpEqual, bytecode.JumpStrictEqual:
		c.areEqual(ins.A, ins.B, ins.Op == bytecode.JumpStrictEqual)
	case bytecode.JumpLess, bytecode.JumpLessEqual, bytecode.JumpGreater, bytecode.JumpGreaterEqual:
		c.areOrdered(ins.Op, ins.A, operand{register: ins.B})
	default:
		c.areOrdered(ins.Op.General(), ins.A, operand{none, &ins.B})
	}
}

// truthy goes to yes or no, or falls through in place of one of them.
func (c *compiler) truthy(i int32, yes, no asm.Label, fallsToYes bool) {
	last := func(condition asm.Condition) {
		if fallsToYes {
			c.JumpIf(condition.Not(), no)
		} else {
			c.JumpIf(condition, yes)
		}
	}
	if c.facts[isInt].has(i) {
		c.Do(asm.Cmp, c.word(i), intTag)
		last(asm.NotEqual)
		return
	}
	// The tags up to False are falsy, and True, Object and Symbol follow them.
	highest := int32(word.Symbol)
	if c.source.HTMLDDA {
		highest = word.True
	}
	c.loadWord(i)
	c.jumpIf(rax, asm.Above, imm(highest), c.Cold(func() {
		c.jumpIf(rax, asm.Above, intTag, yes)
		c.JumpIf(asm.Equal, no)
		c.Mov(rdx, register(i).At(ref))
		c.Call(shared.truthy)
		c.JumpIf(asm.Above, yes)
		c.JumpIf(asm.NoCarry, no)
		c.Jump(c.slow())
	}))
	c.Do(asm.Cmp, eax, imm(word.False))
	last(asm.Above)
}

// truthyStub tests a value that is no integer, and clears the zero flag if it is truthy.
func (m *machine) truthyStub(fail asm.Label) {
	notString, notDouble, yes := m.NewLabel(), m.NewLabel(), m.NewLabel()
	m.require(rax, imm(word.ASCII), notString)
	goString := m.Here()
	m.Do(asm.Cmp, rdx.At(length), imm(0))
	m.Return()
	m.Bind(notString)
	m.jumpIf(rax, asm.Equal, imm(word.Symbol), yes)
	m.jumpIf(rax, asm.Equal, imm(word.Unicode), yes)
	m.jumpIf(rax, asm.Equal, imm(word.Concatenated), yes)
	m.jumpIf(rax, asm.Equal, imm(word.Imported), goString)
	m.Do(asm.Sub, rax, numberTag)
	m.JumpIf(asm.Below, notDouble)
	m.FromBits(x0, rax)
	m.Scalar(asm.ClearDouble, x1, x1.Operand())
	m.Scalar(asm.CompareDouble, x0, x1.Operand())
	m.succeed()
	m.Bind(notDouble)
	m.require(eax, imm(word.Object), fail)
	m.require(rdx.At(0), m.wide(m.Kind.HTMLDDA, rcx), yes)
	m.Return()
	m.Bind(yes)
	m.Test(rdx, rdx)
	m.Return()
}

func (c *compiler) isTag(i, tag int32) {
	c.Do(asm.Cmp, c.word(i), imm(tag))
	c.branch(asm.Equal)
}

func (c *compiler) isType(i int32, t bytecode.Type) {
	between := func(first, last int32) {
		c.loadWord(i)
		c.Do(asm.Sub, rax, imm(first))
		c.Do(asm.Cmp, rax, imm(last-first))
		c.branch(asm.BelowOrEqual)
	}
	switch {
	case t == bytecode.TypeNumber:
		c.Do(asm.Cmp, c.word(i), numberTag)
		c.branch(asm.AboveOrEqual)
	case t == bytecode.TypeString:
		between(word.ASCII, word.Imported)
	case t == bytecode.TypeBoolean:
		between(word.False, word.True)
	case t == bytecode.TypeUndefined && !c.source.HTMLDDA:
		c.isTag(i, word.Undefined)
	default:
		c.load(i)
		c.callStub(shared.typeOf)
		c.Do(asm.Cmp, eax, imm(t))
		c.branch(asm.Equal)
	}
}

// typeOfStub gives a bytecode.Type in rax.
func (m *machine) typeOfStub(fail asm.Label) {
	primitive, number := m.NewLabel(), m.NewLabel()
	m.require(rax, imm(word.Object), primitive)
	for _, known := range [...]struct {
		kind uintptr
		t    bytecode.Type
	}{
		{m.Kind.Plain, bytecode.TypeObject}, {m.Kind.Array, bytecode.TypeObject},
		{m.Kind.Function, bytecode.TypeFunction}, {m.Kind.NativeFunction, bytecode.TypeFunction},
	} {
		next := m.NewLabel()
		m.require(rdx.At(0), m.wide(known.kind, rcx), next)
		m.Mov(rax, imm(known.t))
		m.Return()
		m.Bind(next)
	}
	m.Jump(fail)
	m.Bind(primitive)
	m.jumpIf(rax, asm.AboveOrEqual, imm(word.Tags), number)
	m.MovWord(rcx, uint64(uintptr(unsafe.Pointer(&TypeOfTag))))
	m.ZeroExtend(eax, rcx.Indexed(rax, 0).Byte())
	m.succeed()
	m.Bind(number)
	m.Mov(rax, imm(bytecode.TypeNumber))
	m.Return()
}

func (c *compiler) isConstant(i int32, constant *Value) {
	if constant.Word <= word.True {
		c.isTag(i, int32(constant.Word))
		return
	}
	c.load(i)
	c.address(rdi, unsafe.Pointer(constant))
	c.callStub(shared.strictlyEqual)
	c.branch(asm.Equal)
}

func (c *compiler) isInteger(i int32, literal *int32) {
	if c.feedback&SawFloat != 0 || c.facts[isDouble].has(i) {
		c.guessing = c.guessing && c.feedback&SawOther == 0
		c.areEqualFloats(i, operand{none, literal})
		return
	}
	if !c.facts[isInt].has(i) {
		_, no := c.outcomes()
		c.jumpIf(c.word(i), asm.Below, intTag, c.Cold(func() {
			c.jumpIf(c.word(i), asm.Below, numberTag, no)
			c.Jump(c.miss())
		}))
	}
	c.compareIntegers(i, operand{none, literal})
	c.branch(asm.Equal)
}

func (c *compiler) compareIntegers(left int32, right operand) {
	if right.literal != nil {
		if second := c.literal(right.literal, rcx); second.IsImm() {
			c.Do(asm.Cmp, c.word(left).Dword(), second)
			return
		}
		c.Mov(ecx, rcx.At(0).Dword())
	} else {
		c.Mov(ecx, c.word(right.register).Dword())
	}
	c.Do(asm.Cmp, c.word(left).Dword(), ecx)
}

func (c *compiler) areEqualFloats(left int32, right operand) {
	x, y := c.floats(left, right, false)
	c.Scalar(asm.CompareDouble, x, y.Operand())
	_, no := c.outcomes()
	c.JumpIf(asm.Unordered, no)
	c.branch(asm.Equal)
}

func (c *compiler) areEqual(left, right int32, strictly bool) {
	if both := only(left) | only(right); c.facts[isInt]&both != 0 && c.feedback == 0 && c.facts[isObject]&both == 0 {
		c.requireInt(left, c.miss())
		c.requireInt(right, c.miss())
		c.compareIntegers(left, operand{register: right})
		c.branch(asm.Equal)
		return
	}
	if c.held == right {
		left, right = right, left
	}
	c.load(left)
	c.Lea(rdi, register(right))
	if strictly {
		c.callStub(shared.strictlyEqual)
	} else {
		c.callStub(shared.looselyEqual)
	}
	c.branch(asm.Equal)
}

// equalityStubs compare the value in rax and rdx with the one at rdi, and set the zero flag if they are equal.
func (m *machine) equalityStubs(units, fail asm.Label) (loosely, strictly asm.Label) {
	differ, unequal, equal, numbers, text := m.NewLabel(), m.NewLabel(), m.NewLabel(), m.NewLabel(), m.NewLabel()
	strictly, loosely = m.NewLabel(), m.Here()
	m.Mov(rcx, rdi.At(0))
	m.require(rax, rcx, numbers)

	m.Bind(strictly)
	m.Mov(rcx, rdi.At(0))
	m.require(rax, rcx, differ)
	m.jumpIf(rax, asm.AboveOrEqual, intTag, equal)
	m.jumpIf(rax, asm.AboveOrEqual, numberTag, numbers)
	m.jumpIf(rdx, asm.Equal, rdi.At(ref), equal)
	m.jumpIf(eax, asm.Above, imm(word.Symbol), text)
	m.JumpIf(asm.Equal, unequal)
	// Two wrappers may stand for one Go value.
	for _, kind := range [...]uintptr{m.Kind.Plain, m.Kind.Array, m.Kind.Function, m.Kind.NativeFunction} {
		m.jumpIf(rdx.At(0), asm.Equal, m.wide(kind, rcx), unequal)
	}
	m.Jump(fail)

	m.Bind(text)
	general := m.NewLabel()
	m.require(eax, imm(word.ASCII), general)
	m.Mov(rcx, rdi.At(ref))
	m.Mov(rcx, rcx.At(length))
	m.require(rcx, rdx.At(length), unequal)
	m.Bind(general)
	m.equalStringsStub(units, equal, unequal, fail)

	// Different words can still be equal if both are numbers, or both strings.
	m.Bind(differ)
	m.Mov(rsi, rax)
	m.Do(asm.And, rsi, rcx)
	m.jumpIf(rsi, asm.AboveOrEqual, intTag, unequal)
	m.jumpIf(rax, asm.BelowOrEqual, imm(word.Symbol), unequal)
	m.jumpIf(rcx, asm.BelowOrEqual, imm(word.Symbol), unequal)
	bothNumbers := m.NewLabel()
	m.jumpIf(rax, asm.AboveOrEqual, numberTag, bothNumbers)
	m.jumpIf(rcx, asm.AboveOrEqual, numberTag, unequal)
	m.Do(asm.Add, rcx, rax)
	m.jumpIf(rcx, asm.Equal, imm(word.ASCII+word.Unicode), unequal) // the second has a character that the first cannot
	m.Jump(general)
	m.Bind(bothNumbers)
	m.jumpIf(rcx, asm.Below, numberTag, unequal)

	m.Bind(numbers)
	m.toDouble(x0, rax, fail, nil)
	m.toDouble(x1, rcx, fail, nil)
	m.Scalar(asm.CompareDouble, x0, x1.Operand())
	m.JumpIf(asm.Unordered, unequal)
	m.succeed()

	m.Bind(unequal)
	m.Test(intTag, intTag)
	m.Return()
	m.Bind(equal)
	m.clear(rax)
	m.Return()
	return loosely, strictly
}

func (c *compiler) areOrdered(op bytecode.Op, left int32, right operand) {
	if c.guessing = c.guessing && c.feedback&SawOther == 0; c.feedback&SawFloat == 0 && !c.anyDouble(left, right) {
		compared, before, other := c.NewLabel(), c.facts, c.miss()
		if !c.guessing && right.literal == nil {
			other = c.Cold(func() {
				c.loadValue(register(left))
				c.Lea(rdi, register(right.register))
				c.callStub(shared.order)
				c.Do(asm.Cmp, eax, ecx)
				c.Jump(compared)
			})
		}
		c.requireInt(left, other)
		c.requireInt(right.register, other)
		c.compareIntegers(left, right)
		if c.Bind(compared); !c.guessing {
			c.facts = before
		}
		c.branch([...]asm.Condition{asm.Less, asm.LessOrEqual, asm.Greater, asm.GreaterOrEqual}[op-bytecode.JumpLess])
		return
	}
	// NaN compares as below, so ask whether the greater is above.
	x, y := c.floats(left, right, false)
	if op <= bytecode.JumpLessEqual {
		x, y = y, x
	}
	c.Scalar(asm.CompareDouble, x, y.Operand())
	c.branch([...]asm.Condition{asm.Above, asm.AboveOrEqual}[(op-bytecode.JumpLess)%2])
}
