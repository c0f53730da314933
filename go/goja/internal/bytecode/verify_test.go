package bytecode

import "testing"

func TestEveryOperationHasOperands(t *testing.T) {
	for op := range opCount + 1 {
		if _, known := operandsOf(Instruction{Op: op}); known != (op < opCount) {
			t.Errorf("operation %d is known: %v", op, known)
		}
	}
}

func TestVerifyRefusesWhatIsOutOfRange(t *testing.T) {
	script := func(ins Instruction) *Function {
		return &Function{Registers: 3, Code: []Instruction{ins, {Op: Return}}, Offsets: make([]int32, 2)}
	}
	valid := Instruction{Op: Call, A: 2, C: 1}
	if err := Verify(script(valid), 0); err != nil {
		t.Fatal(err)
	}
	for _, ins := range []Instruction{
		{Op: Move, A: 3}, {Op: Move, B: None}, {Op: NewCells, B: -2}, {Op: Add, C: 3}, {Op: Iterate, A: 2}, {Op: GetSuper, B: 1},
		{Op: Jump, C: 2}, {Op: JumpLessInt, C: -1}, {Op: LoadConst}, {Op: GetField}, {Op: Closure}, {Op: LoadCapture},
		{Op: ObjectLiteral}, {Op: NewArray, B: 1, C: 3}, {Op: Call, C: 2}, {Op: Call, D: 1}, {Op: Call, Flag: DirectEval},
		{Op: Yield, Flag: YieldDelegate, A: 2}, {Op: Enter, B: 1, C: 3}, {Op: opCount},
		{Op: Switch}, {Op: GetMethod, A: 2}, {Op: MoveAndCall}, {Op: MoveTwoAndCall}, {Op: PostIncrement}, {Op: ReturnConst},
	} {
		if Verify(script(ins), 0) == nil {
			t.Errorf("%+v is accepted", ins)
		}
	}
	for name, damage := range map[string]func(*Function){
		"no end":    func(f *Function) { f.Code[1].Op = Move },
		"no Enter":  func(f *Function) { f.Kind = Callable },
		"a handler": func(f *Function) { f.Handlers = []Handler{{End: 1, Target: 2}} },
		"a capture": func(f *Function) { f.Children = []*Function{{Eval: &EvalSite{}, Captures: []Capture{{Index: 3}}}} },
		"a child":   func(f *Function) { f.Children = []*Function{script(Instruction{Op: Move, A: 3})} },
	} {
		f := script(valid)
		if damage(f); Verify(f, 0) == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
