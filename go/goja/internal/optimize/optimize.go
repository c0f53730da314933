// Package optimize holds the switches of the engine's optimisations. None of them
// changes what a program does, which the differential tests check by turning each off.
package optimize

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
)

// Pass is one optimisation, or several combined with |.
type Pass uint32

// The optimisations, in the order of Names.
const (
	// Folding computes operators on number literals while compiling.
	Folding Pass = 1 << iota
	// Fusion joins a comparison with its jump, an operator with its literal, and a method's lookup with its this.
	Fusion
	// Registers keeps variables that no closure captures in registers rather than cells.
	Registers
	// Literals builds an object literal in one step from a known shape.
	Literals
	// InlineCaches remembers where each instruction last found its property.
	InlineCaches
	// Iteration walks unmodified arrays and plain objects without iterator objects.
	Iteration
	// DenseArrays lets the methods of arrays work on the stored elements when no script could tell.
	DenseArrays
	// RegExp is the matcher's shortcuts and memo, and the methods' shortcuts for an unmodified RegExp.
	RegExp
	// Peephole shortens chains of jumps, and joins common pairs of instructions.
	Peephole
	// Switches finds a literal case in a table.
	Switches
	// CellGroups keeps the captured variables of a scope in one allocation.
	CellGroups
	// Arguments makes no arguments object for a function that only reads it or passes it to apply.
	Arguments
	// DirectCalls keeps getters, call, apply and bound functions in the interpreter's loop, and runs a few built-ins without a frame.
	DirectCalls
	// Callbacks keeps the functions that the methods of arrays, Map and Set call in the interpreter's loop.
	Callbacks
	// Native compiles hot functions to machine code, in the runtimes that ask for it.
	Native
)

// Names lists the optimisations as Variable spells them.
var Names = []string{
	"folding", "fusion", "registers", "literals", "inline-caches", "iteration", "dense-arrays", "regexp", "peephole", "switches",
	"cell-groups", "arguments", "direct-calls", "callbacks", "native",
}

// Variable names the environment variable that lists optimisations to turn off, or "all".
const Variable = "PLOVER_NO_OPTIMIZE"

// EagerVariable names the one that, when set, has every runtime compile each function to machine code at its first call.
const EagerVariable = "PLOVER_EAGER_NATIVE"

var (
	disabled atomic.Uint32
	eager    atomic.Bool
)

func init() {
	passes, err := Parse(os.Getenv(Variable))
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", Variable, err)
	}
	Disable(passes)
	SetEager(os.Getenv(EagerVariable) != "")
}

// Parse reads a comma-separated list of names.
func Parse(list string) (Pass, error) {
	var passes Pass
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ' ' }) {
		switch i := slices.Index(Names, name); {
		case name == "all":
			passes = 1<<len(Names) - 1
		case i < 0:
			return 0, fmt.Errorf("no optimisation is called %q; there are %s and all", name, strings.Join(Names, ", "))
		default:
			passes |= 1 << i
		}
	}
	return passes, nil
}

// Disable turns off exactly the given optimisations, in the whole process.
func Disable(passes Pass) { disabled.Store(uint32(passes)) }

// Enabled reports whether the optimisation is on.
func (p Pass) Enabled() bool { return Pass(disabled.Load())&p == 0 }

// SetEager overrides EagerVariable, in the whole process.
func SetEager(on bool) { eager.Store(on) }

// Eager reports whether new runtimes compile each function at its first call.
func Eager() bool { return eager.Load() }
