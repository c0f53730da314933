package bytecode

import (
	"errors"
	"fmt"
	"slices"
)

// Verify checks that every operand of f and of its children is in range, and that no code runs
// off its end. The interpreter assumes as much and does not check, so tests do it here.
// A closure of f has the given number of captures.
func Verify(f *Function, captures int) error {
	v := verifier{Function: f, captures: captures}
	if err := v.function(); err != nil {
		return fmt.Errorf("function %q: %w", f.Name.String(), err)
	}
	for _, child := range f.Children {
		if child.Eval != nil {
			continue // it only describes a site
		}
		if err := Verify(child, len(child.Captures)); err != nil {
			return err
		}
	}
	return nil
}

// operand is what one of A, B and C means.
type operand uint8

const (
	unused operand = iota // or a number that indexes nothing
	one                   // a register
	maybe                 // a register or None
	two                   // consecutive registers
	three
	target
	constant
	site
	child
	captured
	literal
	table
	count
)

// operandsOf is false for an operation that does not exist.
func operandsOf(ins Instruction) (_ [3]operand, known bool) {
	type abc = [3]operand
	switch op := ins.Op; {
	case op >= Add && op <= ShiftRightUnsigned:
		return abc{one, one, one}, true
	case op >= AddInt && op <= TypeOf:
		return abc{one, one}, true
	case op >= JumpLess && op <= JumpStrictEqual:
		return abc{one, one, target}, true
	case op >= JumpTruthy && op <= JumpTypeOf:
		return abc{one, unused, target}, true
	}
	switch ins.Op {
	case Enter, ReturnUndefined, StartGenerator, Fail, DeclareGlobals:
		return abc{}, true
	case LoadUndefined, LoadCallee, Return, Throw, LoadUninitialized, LoadNewTarget, Arguments, CheckInitialized,
		CheckUninitialized, CheckObject, CheckCoercible, NewVariables, NewObject, DecorateElement, NewResources, NewPromise:
		return abc{one}, true
	case Move, BindThis, MoveAndCall, MoveTwoAndCall, PostIncrement, Count, ImplicitThis, ToString, ToObject, SetPrototype,
		AppendAll, SetName, SetHome, GetSuperBase, GetSuperConstructor, SetInitializer, InitializeInstance,
		RunInitializers, ForIn, AddResource, AddDisposeError, SettlePromise, ImportMeta:
		return abc{one, one}, true
	case GetElement, SetElement, GetPrivate, SetPrivate, InstanceOf, In, HasPrivate, Delete, DefineElement,
		DefineMethod, AddPrivateMethod, ConstructorResult, InitializeElement, DecorateClass, ImportCall:
		return abc{one, one, one}, true
	case LoadConst, ReturnConst, RegExp, TemplateObject, NewPrivateName:
		return abc{one, constant}, true
	case NewCells, CopyCells:
		return abc{one, count, count}, true
	case Append:
		return abc{one, maybe}, true
	case LoadCapture:
		return abc{one, captured, count}, true
	case StoreCapture:
		return abc{captured, one, count}, true
	case GetGlobal, HasGlobal, DeleteGlobal, DeclareVariable:
		return abc{one, unused, site}, true
	case SetGlobal:
		return abc{maybe, one, site}, true
	case InitGlobalLexical, InitGlobalFunction, SetGlobalVar:
		return abc{unused, one, site}, true
	case GetField, GetLength, SetField, DefineField, FindBinding, GetBinding, SetBinding:
		return abc{one, one, site}, true
	case GetMethod:
		return abc{two, one, site}, true
	case Switch:
		return abc{one, table}, true
	case Jump:
		return abc{unused, unused, target}, true
	case JumpStrictEqualConst:
		return abc{one, constant, target}, true
	case Closure:
		return abc{one, child}, true
	case ObjectLiteral:
		return abc{one, unused, literal}, true
	case NewArray, Concat:
		return abc{one, unused, count}, true
	case Call, New:
		return abc{one, two, count}, true
	case IteratorStep:
		return abc{one, two, target}, true
	case Yield:
		if ins.Flag == YieldDelegate {
			return abc{two, one}, true
		}
		fallthrough
	case ForInStep, DisposeStep:
		return abc{one, one, target}, true
	case Await, ToKey, CopyProperties:
		return abc{one, one, maybe}, true
	case MapArgument, LoadCell, StoreCell, SelectCell:
		return abc{one, one, count}, true
	case Rest:
		return abc{one, count}, true
	case GetSuper, SetSuper:
		return abc{one, three}, true
	case MakeClass:
		return abc{two, maybe}, true
	case NewElement:
		return abc{one, one, three}, true
	case Iterate, GetIterator:
		return abc{two, one}, true
	case IteratorRest:
		return abc{one, two}, true
	case IteratorClose:
		return abc{two}, true
	}
	return abc{}, false
}

type verifier struct {
	*Function
	captures int
}

func within(i int32, length int) bool { return i >= 0 && int(i) < length }

// registers reports whether the n registers from first on exist.
func (v verifier) registers(first int32, n int) bool {
	return first >= 0 && int(first)+n <= int(v.Registers)
}

func (v verifier) function() error {
	if len(v.Code) == 0 || len(v.Offsets) != len(v.Code) {
		return errors.New("no code, or not one offset for each instruction")
	}
	if last := v.Code[len(v.Code)-1].Op; last != Return && last != Throw && last != Jump && last != Fail {
		return errors.New("the code runs off its end")
	}
	if v.Kind == Script && v.Registers < 2 || v.Kind != Script && v.Code[0].Op != Enter {
		return errors.New("a call cannot set up the frame")
	}
	for pc, ins := range v.Code {
		if !v.instruction(pc, ins) {
			return fmt.Errorf("instruction %d is out of range: %+v", pc, ins)
		}
	}
	for _, h := range v.Handlers {
		if h.Start < 0 || h.Start > h.End || int(h.End) > len(v.Code) || !v.operand(target, h.Target) || !v.operand(one, h.Register) {
			return fmt.Errorf("a handler is out of range: %+v", h)
		}
	}
	for i, c := range v.Children {
		for _, capture := range c.Captures {
			if capture.Inherited && !v.operand(captured, capture.Index) || !capture.Inherited && !v.operand(one, capture.Index) {
				return fmt.Errorf("a capture of child %d is out of range: %+v", i, capture)
			}
		}
	}
	return nil
}

func (v verifier) instruction(pc int, ins Instruction) bool {
	kinds, known := operandsOf(ins)
	if !known || !v.operand(kinds[0], ins.A) || !v.operand(kinds[1], ins.B) || !v.operand(kinds[2], ins.C) {
		return false
	}
	switch ins.Op {
	case Enter:
		return pc == 0 && v.Kind != Script && ins.A >= 0 && ins.A < ins.B && ins.B <= ins.C && ins.C == v.Registers
	case NewCells, CopyCells:
		return ins.B > 0 && ins.C <= ins.B
	case GetPrivate, SetPrivate:
		return int(ins.D) <= len(v.Sites)
	case MoveAndCall:
		return v.Code[pc+1].Op == Call
	case MoveTwoAndCall:
		return v.Code[pc+1].Op == MoveAndCall
	case PostIncrement:
		return v.Code[pc+1].Op == Increment
	case Count:
		return Counts(ins, v.Code[pc+1], pc)
	case Switch:
		rest, count := v.Code[pc+1:], int(v.Switches[ins.B].Count)
		return count < len(rest) && !slices.ContainsFunc(rest[:count+1], func(jump Instruction) bool { return jump.Op != Jump })
	case ObjectLiteral:
		return v.registers(ins.B, len(v.Literals[ins.C]))
	case NewArray, Concat:
		return ins.C == 0 || v.registers(ins.B, int(ins.C))
	case Call, New:
		if ins.Flag&DirectEval != 0 {
			if next := v.Code[pc+1]; next.Op != Jump || !within(next.B, len(v.Children)) || v.Children[next.B].Eval == nil {
				return false
			}
		}
		return v.registers(ins.B, 2+int(ins.C)) && int(ins.D) <= len(v.Sites) && (ins.Flag&Spread == 0 || ins.C == 1) && (ins.Flag&Forwards == 0 || ins.C == 2)
	}
	return true
}

func (v verifier) operand(kind operand, i int32) bool {
	switch kind {
	case one:
		return v.registers(i, 1)
	case maybe:
		return i == None || v.registers(i, 1)
	case two:
		return v.registers(i, 2)
	case three:
		return v.registers(i, 3)
	case target:
		return within(i, len(v.Code)) && v.Code[i].Op != Enter
	case constant:
		return within(i, len(v.Constants))
	case site:
		return within(i, len(v.Sites))
	case child:
		return within(i, len(v.Children)) && v.Children[i].Eval == nil
	case captured:
		return within(i, v.captures)
	case literal:
		return within(i, len(v.Literals))
	case table:
		return within(i, len(v.Switches))
	case count:
		return i >= 0
	}
	return true
}
