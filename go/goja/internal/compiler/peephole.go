package compiler

import "github.com/dop251/goja/internal/bytecode"

// longestThread bounds the jumps that are followed from one, which may go round for ever.
const longestThread = 8

// peephole rewrites instructions so that fewer run. None moves, so jumps and handlers stay right.
func peephole(code []bytecode.Instruction) {
	// The jumps after a Switch or a direct eval are its operands, and must stay jumps.
	pinned := false
	for pc := range code {
		ins := &code[pc]
		if ins.Op >= bytecode.Jump && ins.Op <= bytecode.JumpStrictEqualConst {
			thread(code, ins)
		}
		if ins.Op != bytecode.Jump {
			pinned = ins.Op == bytecode.Switch || ins.Op == bytecode.Call && ins.Flag&bytecode.DirectEval != 0
		} else if !pinned && code[ins.C].Op == bytecode.Return {
			*ins = code[ins.C]
		}
	}
	for pc := len(code) - 2; pc >= 0; pc-- {
		fuse(&code[pc], code[pc+1], pc)
	}
}

// thread points a jump past other jumps whose outcome is known once it is taken.
func thread(code []bytecode.Instruction, jump *bytecode.Instruction) {
	for range longestThread {
		next := code[jump.C]
		sameTest := jump.Op == bytecode.JumpTruthy && next.Op == bytecode.JumpTruthy && jump.A == next.A
		switch {
		case next.Op == bytecode.Jump, sameTest && jump.Flag == next.Flag:
			jump.C = next.C
		case sameTest:
			jump.C++
		default:
			return
		}
	}
}

// fuse lets ins do the work of the next instruction too.
func fuse(ins *bytecode.Instruction, next bytecode.Instruction, pc int) {
	returned := next.Op == bytecode.Return && next.A == ins.A
	switch {
	case ins.Op == bytecode.LoadConst && returned:
		ins.Op = bytecode.ReturnConst
	case ins.Op == bytecode.LoadUndefined && returned:
		ins.Op = bytecode.ReturnUndefined
	case ins.Op == bytecode.ToNumeric && next.Op == bytecode.Increment && next.B == ins.A:
		ins.Op = bytecode.PostIncrement
	case ins.Op == bytecode.Increment && bytecode.Counts(*ins, next, pc):
		ins.Op = bytecode.Count
	case ins.Op != bytecode.Move:
	case next.Op == bytecode.Call:
		ins.Op = bytecode.MoveAndCall
	case next.Op == bytecode.MoveAndCall:
		ins.Op = bytecode.MoveTwoAndCall
	}
}
