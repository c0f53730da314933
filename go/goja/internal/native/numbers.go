package native

import (
	"github.com/dop251/goja/internal/asm"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/word"
)

// firstKept is the first XMM that keeps a number from one instruction to the next.
const firstKept = 2

// operand is the second operand of an operator: a register, or else an integer in the instruction.
type operand struct {
	register int32
	literal  *int32
}

var minusOne = int32(-1)

// number compiles an operator on numbers, and reports whether the instruction is one. So do its four fellows.
func (c *compiler) number(ins *bytecode.Instruction) bool {
	op, right := ins.Op, operand{register: ins.C}
	switch {
	case op >= bytecode.AddInt && op <= bytecode.ShiftRightUnsignedInt:
		op, right = op.General(), operand{none, &ins.C}
	case op == bytecode.Increment, op == bytecode.Count:
		op, right = bytecode.Add, operand{none, &ins.C}
	case op == bytecode.Negate:
		op, right = bytecode.Multiply, operand{none, &minusOne}
	case op == bytecode.BitwiseNot:
		op, right = bytecode.Xor, operand{none, &minusOne}
	case op == bytecode.ToNumber, op == bytecode.ToNumeric, op == bytecode.PostIncrement:
		c.toNumber(ins)
		return true
	case op < bytecode.Add || op > bytecode.ShiftRightUnsigned || op == bytecode.Exponentiate:
		return false
	}
	c.guessing = c.guessing && c.feedback&SawOther == 0
	switch floats := c.feedback&SawFloat != 0 || c.anyDouble(ins.B, right); {
	case op >= bytecode.And:
		c.bitwise(op, ins.B, right, floats)
	case op == bytecode.Divide || floats && c.guessing && op != bytecode.Remainder && !c.bothIntegers(ins.B, right):
		c.floatArithmetic(op, ins.B, right)
	case floats || !c.guessing:
		c.mixedArithmetic(op, ins.B, right)
	default:
		c.integerArithmetic(op, ins.B, right, c.miss())
		c.produce(isInt)
	}
	return true
}

func (c *compiler) anyDouble(left int32, right operand) bool {
	return c.facts[isDouble]&(only(left)|only(right.register)) != 0
}

func (c *compiler) bothIntegers(left int32, right operand) bool {
	return c.facts[isInt].has(left) && (right.literal != nil || c.facts[isInt].has(right.register))
}

func (c *compiler) toNumber(ins *bytecode.Instruction) {
	what := c.facts.of(ins.B)
	switch {
	case what == isInt || what == isDouble:
	case c.feedback == 0 && ins.Op == bytecode.PostIncrement && c.source.Feedback[c.pc+1] == 0:
		c.requireInt(ins.B, c.miss())
		what = isInt
	default:
		c.jumpIf(c.word(ins.B), asm.Below, numberTag, c.slow())
		what = isBare
	}
	c.loadWord(ins.B)
	c.produce(what)
}

func (c *compiler) requireInt(i int32, otherwise asm.Label) {
	if i != none && !c.facts[isInt].has(i) {
		c.jumpIf(c.word(i), asm.Below, intTag, otherwise)
		c.facts.forget(only(i))
		c.facts.learn(i, isInt)
	}
}

// integers puts the left operand in eax, and returns the right one.
func (c *compiler) integers(left int32, right operand, otherwise asm.Label) (second asm.Operand) {
	c.requireInt(left, otherwise)
	c.requireInt(right.register, otherwise)
	switch {
	case right.literal != nil:
		second = c.literal(right.literal, rcx)
	case right.register == c.held:
		c.Mov(ecx, eax)
		second = ecx
	default:
		second = register(right.register).Dword()
	}
	c.move(eax, c.word(left).Dword())
	c.held = none
	return second
}

// integerArithmetic leaves the result's word in rax, if the operands and the result are integers.
func (c *compiler) integerArithmetic(op bytecode.Op, left int32, right operand, otherwise asm.Label) {
	switch second := c.integers(left, right, otherwise); op {
	case bytecode.Add:
		c.Do(asm.Add, eax, second)
		c.JumpIf(asm.Overflow, otherwise)
	case bytecode.Subtract:
		c.Do(asm.Sub, eax, second)
		c.JumpIf(asm.Overflow, otherwise)
	case bytecode.Multiply:
		c.Mov(edx, eax)
		c.Multiply(eax, second)
		c.JumpIf(asm.Overflow, otherwise)
		if right.literal == nil || *right.literal <= 0 {
			// A product of 0 is -0 if either factor is negative.
			done := c.NewLabel()
			c.Test(eax, eax)
			c.JumpIf(asm.NotZero, done)
			c.Do(asm.Or, edx, second)
			c.JumpIf(asm.Negative, otherwise)
			c.Bind(done)
		}
	default:
		c.move(ecx, second)
		if right.literal == nil || *right.literal <= 0 {
			c.jumpIf(ecx, asm.LessOrEqual, imm(0), otherwise)
		}
		c.jumpIf(eax, asm.Less, imm(0), otherwise)
		c.clear(rdx)
		c.Divide(ecx)
		c.Mov(eax, edx)
	}
	c.Do(asm.Or, rax, intTag)
}

// mixedArithmetic tries integers, then any numbers, then the interpreter.
func (c *compiler) mixedArithmetic(op bytecode.Op, left int32, right operand) {
	done, before := c.NewLabel(), c.facts
	c.integerArithmetic(op, left, right, c.Cold(func() {
		if right.literal == nil {
			c.Mov(rcx, register(right.register))
		} else {
			c.move(ecx, c.literal(right.literal, rcx))
			c.Do(asm.Or, rcx, intTag)
		}
		c.Mov(rax, register(left))
		c.Call(shared.arithmetic[op-bytecode.Add])
		c.JumpIf(asm.NoCarry, done)
		c.Jump(c.slow())
	}))
	c.Bind(done)
	c.facts = before
	c.produce(isBare)
}

var scalars = [...]asm.Scalar{asm.AddDouble, asm.SubtractDouble, asm.MultiplyDouble, asm.DivideDouble}

func (c *compiler) floatArithmetic(op bytecode.Op, left int32, right operand) {
	// Two integers must not make a double, or all the code that uses the result would be slower.
	x, y := c.floats(left, right, op != bytecode.Divide)
	if op == bytecode.Divide && (c.feedback&SawFloat == 0 || !c.anyDouble(left, right)) {
		c.Scalar(asm.CopyDouble, x0, x.Operand())
		c.Scalar(asm.DivideDouble, x0, y.Operand())
		c.fromNumber()
		c.produce(isBare)
		return
	}
	result := c.spareXMM(y)
	if result != x {
		c.Scalar(asm.CopyDouble, result, x.Operand())
	}
	c.Scalar(scalars[op-bytecode.Add], result, y.Operand())
	c.fromDouble(result)
	c.produce(isDouble)
	c.doubles[result-firstKept] = c.ins.A + 1
}

// spareXMM returns one that is not busy, and forgets what it held.
func (c *compiler) spareXMM(busy asm.XMM) asm.XMM {
	for {
		i := c.nextDouble
		if c.nextDouble = (i + 1) % len(c.doubles); asm.XMM(firstKept+i) != busy {
			c.doubles[i] = 0
			return asm.XMM(firstKept + i)
		}
	}
}

// floats returns both operands as doubles.
func (c *compiler) floats(left int32, right operand, notBothIntegers bool) (x, y asm.XMM) {
	leftMayBeInt, rightMayBeInt := !c.facts[isInt].has(left), right.literal == nil && !c.facts[isInt].has(right.register)
	var onLeftInt, onRightInt func()
	switch {
	case !notBothIntegers || c.anyDouble(left, right):
	case leftMayBeInt && rightMayBeInt:
		onRightInt = func() { c.jumpIf(register(left), asm.AboveOrEqual, intTag, c.miss()) }
	case leftMayBeInt:
		onLeftInt = func() { c.Jump(c.miss()) }
	case rightMayBeInt:
		onRightInt = func() { c.Jump(c.miss()) }
	}
	x = c.float(left, x0, onLeftInt)
	if right.literal == nil {
		return x, c.float(right.register, x, onRightInt)
	}
	c.move(ecx, c.literal(right.literal, rcx))
	c.FromInteger(x1, ecx)
	return x, x1
}

func (c *compiler) float(i int32, busy asm.XMM, onInt func()) asm.XMM {
	for k, kept := range c.doubles {
		if kept == i+1 {
			return asm.XMM(firstKept + k)
		}
	}
	x := c.spareXMM(busy)
	switch c.facts.of(i) {
	case isInt:
		c.FromInteger(x, c.word(i).Dword())
	case isDouble:
		c.Mov(rcx, c.word(i))
		c.Do(asm.Sub, rcx, numberTag)
		c.FromBits(x, rcx)
	default:
		c.Mov(rcx, c.word(i))
		c.toDouble(x, rcx, c.miss(), onInt)
		c.facts.forget(only(i))
		c.facts.learn(i, isBare)
	}
	c.doubles[x-firstKept] = i + 1
	return x
}

// truncated puts https://tc39.es/ecma262/#sec-toint32 of any number in the low half of a register.
func (c *compiler) truncated(to asm.Operand, i int32, otherwise asm.Label) {
	c.move(to, c.word(i))
	if c.facts[isInt].has(i) {
		return
	}
	done := c.NewLabel()
	c.jumpIf(to, asm.AboveOrEqual, intTag, done)
	c.Do(asm.Sub, to, numberTag)
	c.JumpIf(asm.Below, otherwise)
	c.FromBits(x0, to)
	c.Truncate(to, x0)
	c.Do(asm.Cmp, to, imm(1)) // which overflows just for the result that means out of range
	c.JumpIf(asm.Overflow, otherwise)
	c.Bind(done)
}

func (c *compiler) bitwise(op bytecode.Op, left int32, right operand, floats bool) {
	second := ecx
	switch {
	case !floats:
		second = c.integers(left, right, c.miss())
	case right.literal != nil:
		second = c.literal(right.literal, rcx)
		c.truncated(rax, left, c.miss())
	default:
		c.truncated(rcx, right.register, c.miss())
		c.truncated(rax, left, c.miss())
	}
	switch op {
	case bytecode.And:
		c.Do(asm.And, eax, second)
	case bytecode.Or:
		c.Do(asm.Or, eax, second)
	case bytecode.Xor:
		c.Do(asm.Xor, eax, second)
	default:
		if right.literal != nil {
			second = imm(*right.literal & 31)
		} else {
			c.move(ecx, second)
			second = ecx
		}
		c.Shift([...]asm.Shift{asm.Left, asm.Right, asm.RightUnsigned}[op-bytecode.ShiftLeft], eax, second)
	}
	if op == bytecode.ShiftRightUnsigned && (right.literal == nil || *right.literal&31 == 0) {
		c.produceUnsigned(floats)
		return
	}
	c.Do(asm.Or, rax, intTag)
	c.produce(isInt)
}

// produceUnsigned stores the unsigned integer in eax.
func (c *compiler) produceUnsigned(mayBeLarge bool) {
	if mayBeLarge {
		c.fromUnsigned()
		c.produce(isBare)
		return
	}
	c.Test(eax, eax)
	c.JumpIf(asm.Negative, c.miss())
	c.Do(asm.Or, rax, intTag)
	c.produce(isInt)
}

// fromUnsigned turns eax into a word without a jump, which a hash would make hard to predict. It spoils rcx.
func (m *machine) fromUnsigned() {
	m.Mov(ecx, eax)
	m.FromInteger(x0, rcx)
	m.fromDouble(x0)
	m.Do(asm.Or, rcx, intTag)
	m.Test(ecx, ecx)
	m.MovIf(asm.NotNegative, rax, rcx)
}

// arithmeticStub combines the words in rax and rcx, and gives a word in rax.
func (m *machine) arithmeticStub(op bytecode.Op, fail asm.Label) {
	m.toDouble(x0, rax, fail, nil)
	m.toDouble(x1, rcx, fail, nil)
	if op != bytecode.Remainder {
		m.Scalar(scalars[op-bytecode.Add], x0, x1.Operand())
	} else {
		// Only whole numbers that are positive, as in hashes and generators of random numbers.
		for i, integer := range [...]asm.Operand{rax, rcx} {
			x := asm.XMM(i)
			m.Truncate(integer, x)
			m.jumpIf(integer, asm.LessOrEqual, imm(0), fail)
			m.ToBits(rsi, x)
			m.FromInteger(x, integer)
			m.ToBits(rdi, x)
			m.require(rsi, rdi, fail)
		}
		m.clear(rdx)
		m.Divide(rcx)
		m.FromInteger(x0, rdx)
	}
	m.fromNumber()
	m.succeed()
}

// mathStub takes the address of its first argument in rsi, and gives a word in rax.
func (m *machine) mathStub(intrinsic Intrinsic, fail asm.Label) {
	done, float := m.NewLabel(), m.NewLabel()
	m.Mov(rax, rsi.At(0))
	switch intrinsic {
	case MathMin, MathMax, MathImul:
		m.Mov(rcx, rsi.At(valueSize))
		m.jumpIf(rax, asm.Below, intTag, float)
		m.jumpIf(rcx, asm.Below, intTag, float)
		if intrinsic == MathImul {
			m.Multiply(eax, ecx)
		} else {
			m.Do(asm.Cmp, eax, ecx)
			m.MovIf(map[Intrinsic]asm.Condition{MathMin: asm.Greater, MathMax: asm.Less}[intrinsic], eax, ecx)
		}
		m.Do(asm.Or, rax, intTag)
		m.Jump(done)
	case MathAbs:
		m.jumpIf(rax, asm.Below, intTag, float)
		m.jumpIf(eax, asm.GreaterOrEqual, imm(0), done)
		m.Negate(eax)
		m.JumpIf(asm.Overflow, fail)
		m.Do(asm.Or, rax, intTag)
		m.Jump(done)
	case MathFloor:
		m.jumpIf(rax, asm.AboveOrEqual, intTag, done)
	}
	m.Bind(float)
	m.toDouble(x0, rax, fail, nil)
	switch intrinsic {
	case MathSqrt:
		m.Scalar(asm.SqrtDouble, x0, x0.Operand())
		m.fromDouble(x0)
	case MathAbs:
		m.Shift(asm.Left, rax, imm(1))
		m.Shift(asm.RightUnsigned, rax, imm(1))
		m.Do(asm.Add, rax, numberTag)
	case MathFloor:
		m.Do(asm.Cmp, rax, imm(1)) // which overflows for the bits of -0, and below for what is out of range
		m.JumpIf(asm.Overflow, fail)
		m.Truncate(eax, x0)
		m.Do(asm.Cmp, eax, imm(1))
		m.JumpIf(asm.Overflow, fail)
		m.FromInteger(x1, eax)
		m.Scalar(asm.CompareDouble, x0, x1.Operand())
		m.Lea(ecx, rax.At(-1))
		m.MovIf(asm.Below, eax, ecx)
		m.Do(asm.Or, rax, intTag)
	case MathImul:
		m.toDouble(x1, rcx, fail, nil)
		for i, integer := range [...]asm.Operand{rax, rcx} {
			m.Truncate(integer, asm.XMM(i))
			m.Do(asm.Cmp, integer, imm(1))
			m.JumpIf(asm.Overflow, fail)
		}
		m.Multiply(eax, ecx)
		m.Do(asm.Or, rax, intTag)
	default:
		m.toDouble(x1, rcx, fail, nil)
		m.Scalar(asm.CompareDouble, x0, x1.Operand())
		m.JumpIf(asm.Equal, fail) // as are NaN, and zeros of either sign
		m.Mov(rax, rsi.At(0))
		m.MovIf(map[Intrinsic]asm.Condition{MathMin: asm.Above, MathMax: asm.Below}[intrinsic], rax, rsi.At(valueSize))
	}
	m.Bind(done)
	m.clear(rdx)
	m.Return()
}

// booleanFromFlag leaves true in rax if a condition holds, and otherwise false.
func (m *machine) booleanFromFlag(condition asm.Condition) {
	m.Mov(rax, imm(word.False))
	m.Mov(rcx, imm(word.True))
	m.MovIf(condition, eax, ecx)
}
