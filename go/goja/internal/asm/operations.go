package asm

// Assembler is what each processor implements. The first operand gives an instruction's width, and at most one is memory.
// Only those that say so, and Multiply, Divide, Shift and Truncate, change the flags.
type Assembler interface {
	// Do sets the flags. So does Test, as And would; its second operand cannot be memory.
	Do(op Operation, to, from Operand)
	Test(x, y Operand)
	Mov(to, from Operand)
	// MovWord sets the whole of a register.
	MovWord(to Operand, v uint64)
	MovIf(c Condition, to, from Operand)
	// ZeroExtend widens a byte or word, and SignExtend also a dword.
	ZeroExtend(to, from Operand)
	SignExtend(to, from Operand)
	// Lea takes the address of memory, and LeaLabel of code.
	Lea(to, from Operand)
	LeaLabel(to Operand, l Label)
	// Multiply sets Overflow if the signed product of two dwords does not fit.
	Multiply(to, by Operand)
	// Divide needs RDX to be zero. It divides the unsigned RAX, leaving the quotient there and the remainder in RDX.
	Divide(by Operand)
	// Negate sets the flags as a subtraction from zero does.
	Negate(x Operand)
	// Shift shifts by an immediate, or else by RCX.
	Shift(s Shift, x, count Operand)

	// JumpIf and LeaLabel cannot take a label from Outside.
	Jump(to Label)
	JumpIf(c Condition, to Label)
	JumpThrough(address Operand)
	Call(to Label)
	Return()
	// SetCarry sets or clears that flag, and no other.
	SetCarry(set bool)
	// Acquire keeps later loads from being made before earlier ones.
	Acquire()

	// Scalar's second operand is an XMM, or memory if it loads or stores. Only CompareDouble changes the flags.
	Scalar(op Scalar, x XMM, y Operand)
	// FromInteger converts a signed integer of 32 or 64 bits, and Truncate to one. NaN and what
	// is out of range give the least integer, and so may the greatest.
	FromInteger(to XMM, from Operand)
	Truncate(to Operand, from XMM)
	// FromBits and ToBits copy 64 bits.
	FromBits(to XMM, from Operand)
	ToBits(to Operand, from XMM)

	// Link writes the finished code, which will run at an offset from some origin.
	Link(to []byte, at int32)
}

// An Operation combines two integers and sets the flags. The carry is clear after And, Or and Xor, and unknown after Add.
type Operation uint8

// The operations.
const (
	Add Operation = 0
	Or  Operation = 1
	And Operation = 4
	Sub Operation = 5
	Xor Operation = 6
	Cmp Operation = 7
)

// A Shift moves bits.
type Shift uint8

// The shifts.
const (
	Left          Shift = 4
	RightUnsigned Shift = 5
	Right         Shift = 7
)

// A Scalar is an operation on one floating-point number.
type Scalar uint8

// The scalar operations.
const (
	LoadDouble Scalar = iota
	CopyDouble
	ClearDouble // of a register with itself
	SqrtDouble
	AddDouble
	MultiplyDouble
	SubtractDouble
	DivideDouble
	CompareDouble  // after which NaN is Unordered, Below and Equal
	SingleToDouble // from memory
	DoubleToSingle
	// These two go the other way, from the register to memory.
	StoreDouble
	StoreSingle
)
