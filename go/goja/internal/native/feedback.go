package native

import (
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/word"
)

// Feedback is what one instruction has met besides its commonest case. It only guides the choice of code.
// For a call, it is SawElements times the last Intrinsic that was reached.
type Feedback uint16

const (
	// SawFloat is an operand or result that is a number, but no int32.
	SawFloat Feedback = 1 << iota
	// SawOther is an operand that is no number, or a key that is no integer.
	SawOther
	// Missed means that a guess has failed here, or would.
	Missed
	// SawElements is shifted left by the element type of a typed array.
	SawElements
)

// An Intrinsic is a built-in function whose commonest case native code does itself.
type Intrinsic uint8

// The intrinsics, and one more than the last.
const (
	FunctionCall Intrinsic = 1 + iota
	FunctionApply
	ArrayPush
	ArrayPop
	IsArray
	CharAt
	CharCodeAt
	CodePointAt
	MathFloor
	MathSqrt
	MathAbs
	MathMin
	MathMax
	MathImul
	TypedArrayLength

	Intrinsics
)

// Scatter is the multiplier of the caches' hash.
const Scatter = 0x2c1b3c6d

// Headroom is how many registers a caller may fill beyond those that its callee has.
const Headroom = 12

// TypeOfTag is the result of typeof for each tag. An object's may be another.
var TypeOfTag = [word.Tags]uint8{
	word.Null: uint8(bytecode.TypeObject), word.False: uint8(bytecode.TypeBoolean), word.True: uint8(bytecode.TypeBoolean),
	word.Object: uint8(bytecode.TypeObject), word.Symbol: uint8(bytecode.TypeSymbol), word.BigInt: uint8(bytecode.TypeBigInt),
	word.ASCII: uint8(bytecode.TypeString), word.Unicode: uint8(bytecode.TypeString),
	word.Concatenated: uint8(bytecode.TypeString), word.Imported: uint8(bytecode.TypeString),
}
