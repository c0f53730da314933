// Package bytecode defines the register machine code that the compiler writes and
// the interpreter runs. A Function is immutable, so runtimes share it freely.
package bytecode

import (
	"github.com/dop251/goja/internal/scope"
	"github.com/dop251/goja/unistring"
)

// None stands in for an absent register.
const None = -1

// Instruction is one operation with its operands.
type Instruction struct {
	Op      Op
	Flag    uint8
	D       uint16
	A, B, C int32
}

// Flags of Call and New.
const (
	WithThis   = 1 << iota // register B+1 is set
	Spread                 // the one argument is an array of the real ones
	Tail                   // in tail position
	DirectEval             // the callee is spelled eval; the next instruction's B is the child that describes the site
	Forwards               // the second of two arguments is spelled arguments, whose object may be yet to be made
)

// Flags of Arguments.
const (
	MappedArguments = 1 << iota
	LazyArguments   // the code only reads the length and elements, and forwards the whole
)

// FirstCell returns the number of the first cell in a group of count. A group of several begins with its size.
func FirstCell(count int32) int32 { return min(count-1, 1) }

// A Type is a result of typeof.
type Type = int32

// The types, in the order of TypeNames.
const (
	TypeUndefined Type = iota
	TypeObject
	TypeFunction
	TypeString
	TypeNumber
	TypeBoolean
	TypeSymbol
	TypeBigInt
)

// TypeNames spells each Type.
var TypeNames = [...]unistring.String{"undefined", "object", "function", "string", "number", "boolean", "symbol", "bigint"}

// A YieldKind is the Flag of Yield.
const (
	YieldValue    = iota // yield B; a throw is raised at the instruction
	YieldDelegate        // B is a whole result object in a sync generator; A+1 = the Resumption, and none is acted on
)

// A Resumption says how a suspended function continues.
type Resumption uint8

// The three ways to resume.
const (
	ResumeNext Resumption = iota
	ResumeThrow
	ResumeReturn
)

// An ElementKind is the kind of a method or class element, with flags above ElementKindMask.
const (
	Method = iota
	Getter
	Setter
	Field
	AutoAccessor

	ElementKindMask = 7
	Static          = 8
	Enumerable      = 16
)

// The stages of RunInitializers.
const (
	StaticInitializers = iota
	ClassInitializers
)

// A Failure is an error that compiled code raises.
const (
	Unchecked = iota
	BeforeInitialization
	BeforeSuper
	SuperCalledTwice
	AssignToConstant
	DeleteSuper
	AssignToCall
	IteratorResultNotObject
	NoThrowMethod
	NotDestructurable
)

// Kind says how a Function is called.
type Kind uint8

// The kinds of function. Only the last three are constructors.
const (
	Script Kind = iota // also eval code and modules
	Callable
	Ordinary
	BaseClass
	DerivedClass
)

// Handler sends exceptions thrown in [Start, End) to Target, with the thrown value in
// Register. Keep stores the exception itself, so that throwing it again keeps its stack.
type Handler struct {
	Start, End, Target, Register int32
	Keep                         bool
}

// Capture is where a new closure finds a group of cells: in a register of the function
// that creates it, or among that function's own captures.
type Capture struct {
	Index     int32
	Inherited bool
}

// The types of constant, besides bool, int64, float64, *big.Int and unistring.String.
type (
	// Null is the constant null.
	Null struct{}
	// Pattern is a regular expression literal.
	Pattern struct {
		Source, Flags string
		Offset        int
	}
	// Template is the strings of a tagged template. Cooked is nil where an escape is invalid.
	Template struct {
		Cooked []*unistring.String
		Raw    []unistring.String
	}
)

// EvalSite is what direct eval code can see. The site's Captures hold the Bindings' cells.
type EvalSite struct {
	Scope    *scope.Scope
	Bindings []*scope.Binding
}

// Module describes a module's own bindings, whose cells are its captures.
type Module struct {
	Bindings []*scope.Binding
	// Functions pairs the number of a binding with the child that initialises it.
	Functions [][2]int32
}

// Function is the code of one function, script, module or eval.
type Function struct {
	Name   unistring.String
	Source string
	// Start is the place in the source where the function begins.
	Start  int32
	Length int32
	Kind   Kind

	Strict, Async, Generator bool

	Registers int32
	Code      []Instruction
	// Offsets holds each instruction's place in the source.
	Offsets  []int32
	Subjects Subjects
	// Handlers is ordered from the innermost out.
	Handlers  []Handler
	Constants []any
	// Sites holds the name used by each instruction that has an inline cache.
	Sites    []unistring.String
	Literals [][]unistring.String
	Switches []*SwitchTable
	Children []*Function
	Captures []Capture

	Globals *scope.Globals
	Eval    *EvalSite
	Module  *Module
}
