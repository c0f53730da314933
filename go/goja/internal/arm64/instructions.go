package arm64

import "github.com/dop251/goja/internal/asm"

// The conditions, as Arm numbers them.
const eq, ne, cs, cc, mi, pl, vs, vc, hi, ls, ge, lt, gt, le = 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13

var conditions = [...]uint32{
	asm.Overflow: vs, asm.NoOverflow: vc, asm.Below: cc, asm.AboveOrEqual: cs, asm.Equal: eq, asm.NotEqual: ne,
	asm.BelowOrEqual: ls, asm.Above: hi, asm.Negative: mi, asm.NotNegative: pl, asm.Unordered: vs, asm.Ordered: vc,
	asm.Less: lt, asm.GreaterOrEqual: ge, asm.LessOrEqual: le, asm.Greater: gt,
}

// Two of the flags, as a conditional comparison gives them.
const flagZero, flagOverflow = 4, 1

var operations = [...]uint32{asm.Add: adds, asm.Sub: subs, asm.Cmp: subs, asm.And: and, asm.Or: orr, asm.Xor: eor}

func (a *Assembler) compareWithZero(size int, r register) { a.three(subsImmediate, size, zero, r, 0) }

// Do implements asm.Assembler, but only Cmp may be narrower than 32 bits.
func (a *Assembler) Do(op asm.Operation, to, from asm.Operand) {
	size, opcode := to.Size(), operations[op]
	combine := func(result, x register) {
		switch v := from.Value(); {
		case from.IsImm() && v >= 0 && v < 1<<12 && (opcode == adds || opcode == subs):
			a.three(opcode-adds+addsImmediate|uint32(v)<<10, size, result, x, 0)
		case opcode == adds || opcode == subs:
			a.three(opcode, size, result, x, a.read(from, size, second))
		default:
			a.three(opcode, size, result, x, a.read(from, size, second))
			a.compareWithZero(size, result)
		}
	}
	if op == asm.Cmp {
		combine(zero, a.read(to, size, first))
	} else {
		a.update(to, func(r register) { combine(r, r) })
	}
}

// Test implements asm.Assembler.
func (a *Assembler) Test(x, y asm.Operand) {
	size := x.Size()
	r := a.read(x, size, first)
	if x != y {
		a.three(and, size, first, r, a.read(y, size, second))
		r = first
	}
	a.compareWithZero(size, r)
}

// Mov implements asm.Assembler.
func (a *Assembler) Mov(to, from asm.Operand) {
	if size := to.Size(); to.IsMemory() {
		r := a.read(from, size, first)
		a.access(store, r, a.reach(to, size))
	} else if r := a.read(from, size, number(to)); r != number(to) || !from.IsImm() && !from.IsMemory() {
		a.three(orr, size, number(to), zero, r)
	}
}

// MovWord implements asm.Assembler.
func (a *Assembler) MovWord(to asm.Operand, v uint64) { a.constant(number(to), v) }

// MovIf implements asm.Assembler.
func (a *Assembler) MovIf(c asm.Condition, to, from asm.Operand) {
	a.three(csel|conditions[c]<<12, to.Size(), number(to), a.read(from, to.Size(), first), number(to))
}

// ZeroExtend implements asm.Assembler.
func (a *Assembler) ZeroExtend(to, from asm.Operand) { a.read(from, from.Size(), number(to)) }

// SignExtend implements asm.Assembler.
func (a *Assembler) SignExtend(to, from asm.Operand) {
	const wide = 1 << 22 // in sbfm; in a load, that bit says the opposite
	switch narrow := to.Size() == 4; {
	case from.IsMemory() && narrow:
		a.access(loadSigned|wide, number(to), a.reach(from, from.Size()))
	case from.IsMemory():
		a.access(loadSigned, number(to), a.reach(from, from.Size()))
	case narrow:
		a.three(sbfm|uint32(8*from.Size()-1)<<10, 4, number(to), number(from), 0)
	default:
		a.three(sbfm|wide|uint32(8*from.Size()-1)<<10, 8, number(to), number(from), 0)
	}
}

// Lea implements asm.Assembler.
func (a *Assembler) Lea(to, from asm.Operand) {
	a.offset(to.Size(), number(to), a.base(from), from.Value())
}

// LeaLabel implements asm.Assembler.
func (a *Assembler) LeaLabel(to asm.Operand, l asm.Label) { a.Refer(l, 0x10000000|number(to), near) }

// near and far complete instructions with 19 and 26 bits for a count of instructions.
func near(was uint32, distance int32) uint32 { return was | uint32(distance>>2)&(1<<19-1)<<5 }
func far(was uint32, distance int32) uint32  { return was | uint32(distance>>2)&(1<<26-1) }

// Multiply implements asm.Assembler.
func (a *Assembler) Multiply(to, by asm.Operand) {
	const smull, cmpSignExtended, ccmp = 0x9b207c00, 0xeb20c000, 0xfa400000
	x, y := number(to), a.read(by, to.Size(), second)
	if to.Size() == 8 {
		a.three(madd|zero<<10, 8, x, x, y)
		return
	}
	a.three(smull, 8, first, x, y)
	a.three(cmpSignExtended, 8, zero, first, first)
	a.three(ccmp|eq<<12, 8, flagOverflow, zero, zero)
	a.three(orr, 4, x, zero, first)
}

// Divide implements asm.Assembler.
func (a *Assembler) Divide(by asm.Operand) {
	size, rax := by.Size(), number(asm.RAX)
	y := a.read(by, size, second)
	a.three(udiv, size, first, rax, y)
	a.three(msub|rax<<10, size, number(asm.RDX), first, y)
	a.three(orr, size, rax, zero, first)
}

// Negate implements asm.Assembler.
func (a *Assembler) Negate(x asm.Operand) {
	a.update(x, func(r register) { a.three(subs, x.Size(), r, zero, r) })
}

// Shift implements asm.Assembler.
func (a *Assembler) Shift(s asm.Shift, x, count asm.Operand) {
	const byRegister = 0x1ac02000
	kind := [...]uint32{asm.Left: 0, asm.RightUnsigned: 1, asm.Right: 2}[s]
	a.update(x, func(r register) {
		if count.IsImm() {
			a.three(orr|kind<<22|uint32(count.Value())<<10, x.Size(), r, zero, r)
		} else {
			a.three(byRegister|kind<<10, x.Size(), r, r, number(asm.RCX))
		}
	})
}

// Jump implements asm.Assembler.
func (a *Assembler) Jump(to asm.Label) { a.Refer(to, 0x14000000, far) }

// JumpIf implements asm.Assembler.
func (a *Assembler) JumpIf(c asm.Condition, to asm.Label) {
	a.Refer(to, 0x54000000|conditions[c], near)
}

// JumpThrough implements asm.Assembler.
func (a *Assembler) JumpThrough(target asm.Operand) { a.emit(0xd61f0000 | a.read(target, 8, first)<<5) }

// Call implements asm.Assembler.
func (a *Assembler) Call(to asm.Label) {
	const push, pop = 0xf81f8c00, 0xf8408400
	a.emit(push | returns<<5 | link)
	a.Refer(to, 0x94000000, far)
	a.emit(pop | returns<<5 | link)
}

// Return implements asm.Assembler.
func (a *Assembler) Return() { a.emit(0xd65f0000 | link<<5) }

// SetCarry implements asm.Assembler.
func (a *Assembler) SetCarry(set bool) {
	const readFlags, writeFlags, clearBit29, setBit29 = 0xd53b4200, 0xd51b4200, 0x12027800, 0x32030000
	if a.emit(readFlags | first); set {
		a.three(clearBit29, 4, first, first, 0)
	} else {
		a.three(setBit29, 4, first, first, 0)
	}
	a.emit(writeFlags | first)
}

// Acquire implements asm.Assembler.
func (a *Assembler) Acquire() { a.emit(0xd50339bf) }

const fcmp, fccmp, fromBits = 0x1e602000, 0x1e600400, 0x9e670000

var scalars = [...]uint32{
	asm.CopyDouble: 0x1e604000, asm.SqrtDouble: 0x1e61c000, asm.DoubleToSingle: 0x1e624000, asm.SingleToDouble: 0x1e22c000,
	asm.AddDouble: 0x1e602800, asm.SubtractDouble: 0x1e603800, asm.MultiplyDouble: 0x1e600800, asm.DivideDouble: 0x1e601800,
}

// Scalar implements asm.Assembler.
func (a *Assembler) Scalar(op asm.Scalar, xmm asm.XMM, operand asm.Operand) {
	switch x, y := register(xmm), number(operand); op {
	case asm.LoadDouble:
		a.access(load|floating, x, a.reach(operand, 8))
	case asm.StoreDouble:
		a.access(store|floating, x, a.reach(operand, 8))
	case asm.StoreSingle:
		a.access(store|floating, x, a.reach(operand, 4))
	case asm.SingleToDouble:
		a.access(load|floating, x, a.reach(operand, 4))
		a.three(scalars[op], 4, x, x, 0)
	case asm.ClearDouble:
		a.three(fromBits, 8, x, zero, 0)
	case asm.CompareDouble:
		// The second comparison changes only the flags for NaN.
		a.three(fcmp, 4, 0, x, y)
		a.three(fccmp|vc<<12, 4, flagZero|flagOverflow, x, y)
	case asm.CopyDouble, asm.SqrtDouble, asm.DoubleToSingle:
		a.three(scalars[op], 4, x, y, 0)
	default:
		a.three(scalars[op], 4, x, x, y)
	}
}

// FromInteger implements asm.Assembler.
func (a *Assembler) FromInteger(to asm.XMM, from asm.Operand) {
	a.three(0x1e620000, from.Size(), register(to), a.read(from, from.Size(), first), 0)
}

// Truncate implements asm.Assembler.
func (a *Assembler) Truncate(to asm.Operand, from asm.XMM) {
	const fcvtzs = 0x1e780000
	size, r, x := to.Size(), number(to), register(from)
	// Arm gives the greatest integer for what is too great, and zero for NaN. Either is made to set the overflow flag.
	a.three(fcvtzs, size, r, x, 0)
	a.three(addsImmediate|1<<10, size, zero, r, 0)
	a.three(fccmp|vc<<12, 4, flagOverflow, x, x)
	a.constant(first, 1<<(8*size-1))
	a.three(csel|vs<<12, size, r, first, r)
}

// FromBits implements asm.Assembler.
func (a *Assembler) FromBits(to asm.XMM, from asm.Operand) {
	a.three(fromBits, 8, register(to), a.read(from, 8, first), 0)
}

// ToBits implements asm.Assembler.
func (a *Assembler) ToBits(to asm.Operand, from asm.XMM) {
	a.three(0x9e660000, 8, number(to), register(from), 0)
}
