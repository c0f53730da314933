package compiler

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/parser"
)

// function compiles source, and returns the first function in it.
func function(t *testing.T, source string) *bytecode.Function {
	t.Helper()
	tree, err := parser.ParseFile(nil, "", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	script, err := Compile(tree, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return script.Children[0]
}

func uses(f *bytecode.Function, op bytecode.Op) bool {
	return slices.ContainsFunc(f.Code, func(i bytecode.Instruction) bool { return i.Op == op })
}

func TestFolding(t *testing.T) {
	for source, want := range map[string]any{"1 + 2 * 3": int64(7), "1 << 4": int64(16), "1 / 4": 0.25, "!0": true} {
		if got := function(t, "() => "+source).Constants; !reflect.DeepEqual(got, []any{want}) {
			t.Errorf("%s has the constants %v", source, got)
		}
	}
}

func TestEachSwitchChangesTheCode(t *testing.T) {
	defer optimize.Disable(0)
	for pass, op := range map[optimize.Pass]bytecode.Op{
		optimize.Folding: bytecode.Divide, optimize.Fusion: bytecode.Add, optimize.Registers: bytecode.LoadCell, optimize.Literals: bytecode.DefineField,
	} {
		for _, off := range []optimize.Pass{0, pass} {
			optimize.Disable(off)
			if got := uses(function(t, "(n) => ({a: n + 1, b: 1 / 2})"), op); got != (off != 0) {
				t.Errorf("with passes %b off, operation %d is used: %v", off, op, got)
			}
		}
	}
}

func TestPeepholeAndTablesCanBeTurnedOff(t *testing.T) {
	defer optimize.Disable(0)
	for pass, op := range map[optimize.Pass]bytecode.Op{optimize.Peephole: bytecode.ReturnConst, optimize.Switches: bytecode.Switch} {
		for _, off := range []optimize.Pass{0, pass} {
			optimize.Disable(off)
			if got := uses(function(t, "(n) => { switch (n) { case 1: case 2: case 3: case 4: case 'a': return 1 } }"), op); got != (off == 0) {
				t.Errorf("with passes %b off, operation %d is used: %v", off, op, got)
			}
		}
	}
}

func TestOnlyCapturedVariablesGetCells(t *testing.T) {
	outer := function(t, "(kept, local) => [local, () => kept]")
	if cells := outer.Code[1]; cells.Op != bytecode.NewCells || cells.B != 1 || len(outer.Children[0].Captures) != 1 || uses(outer, bytecode.LoadCell) {
		t.Errorf("captures %v, code %v", outer.Children[0].Captures, outer.Code)
	}
}

func TestLongListsNeedFewRegisters(t *testing.T) {
	for _, source := range []string{"[" + strings.Repeat("x,", 5000) + "]", "x(" + strings.Repeat("x,", 5000) + ")", strings.Repeat("x+", 5000) + "x"} {
		if got := function(t, "(x) => "+source).Registers; got > 2*registerListLimit {
			t.Errorf("%.10s… takes %d registers", source, got)
		}
	}
}

func TestOneScopeIsOneCapture(t *testing.T) {
	defer optimize.Disable(0)
	for off, want := range map[optimize.Pass]int{0: 1, optimize.CellGroups: 3} {
		optimize.Disable(off)
		if got := function(t, "(a, b, c) => () => a + b + c").Children[0].Captures; len(got) != want {
			t.Errorf("with passes %b off, the captures are %v", off, got)
		}
	}
}

func TestArgumentsAreLazyOnlyIfNothingCanTell(t *testing.T) {
	for body, want := range map[string]bool{
		"arguments.length + arguments[a]": true, "'use strict'; a = 1; g.apply(this, arguments)": true,
		"a = 1; arguments[0]": false, "g.apply(this, arguments)": false, "arguments[0]()": false, "arguments[0]?.()": false, "arguments[0]``": false,
		"delete arguments[0]": false, "arguments[0] = 1": false, "[arguments.length] = a": false, "arguments[0]++": false, "g(arguments)": false,
		"() => arguments[0]": false, "arguments[0]; eval(a)": false, "arguments[0]; var arguments": false, "arguments.callee": false,
	} {
		code := function(t, "function f(a) { "+body+" }").Code
		made := code[slices.IndexFunc(code, func(i bytecode.Instruction) bool { return i.Op == bytecode.Arguments })]
		if got := made.Flag&bytecode.LazyArguments != 0; got != want {
			t.Errorf("%s: lazy is %v", body, got)
		}
	}
}
