package native

import (
	"math/bits"
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/word"
)

// registerSet covers the first 64 registers. Nothing is ever known of the others.
type registerSet uint64

func only(register int32) registerSet { return 1 << uint32(register) }

func (s registerSet) has(register int32) bool { return s&only(register) != 0 }

// A fact is what code may assume of a value.
type fact uint8

const (
	isInt fact = iota
	isDouble
	isObject
	// isBare says that the value has no pointer, so that storing another such needs only the word.
	isBare
	nothing
)

// facts holds the registers of which each fact is true.
type facts [nothing]registerSet

func (f *facts) learn(register int32, what fact) {
	if what != nothing {
		f[what] |= only(register)
	}
	if what == isInt || what == isDouble {
		f[isBare] |= only(register)
	}
}

func (f *facts) of(register int32) fact {
	for what, set := range f {
		if set.has(register) {
			return fact(what)
		}
	}
	return nothing
}

func (f *facts) forget(registers registerSet) {
	for what := range f {
		f[what] &^= registers
	}
}

func (f *facts) intersect(other *facts) {
	for what := range f {
		f[what] &= other[what]
	}
}

func factOf(v Value) fact {
	switch {
	case v.Word >= word.Int:
		return isInt
	case v.Word >= word.Number:
		return isDouble
	case v.Word == word.Object:
		return isObject
	case v.Ref == nil:
		return isBare
	}
	return nothing
}

// holdOf reports whether a frame's registers bear the facts out.
func (f *facts) holdOf(registers unsafe.Pointer) bool {
	for rest := f[isObject] | f[isBare]; rest != 0; rest &= rest - 1 {
		i := int32(bits.TrailingZeros64(uint64(rest)))
		v := *(*Value)(unsafe.Add(registers, i*valueSize))
		if want := f.of(i); want == isBare && v.Ref != nil || want != isBare && factOf(v) != want {
			return false
		}
	}
	return true
}

// written returns the registers that the interpreter may change when it executes an instruction.
func written(ins *bytecode.Instruction) registerSet {
	switch op := ins.Op; {
	case op == bytecode.SetField, op == bytecode.DefineField, op == bytecode.SetElement, op == bytecode.SetPrivate,
		op == bytecode.SetGlobal, op >= bytecode.Jump && op <= bytecode.Switch:
		return 0
	case op == bytecode.IteratorStep, op == bytecode.IteratorRest:
		return only(ins.A) | only(ins.B) | only(ins.B+1)
	case op == bytecode.GetMethod, op > bytecode.LastCommon:
		return only(ins.A) | only(ins.A+1)
	}
	return only(ins.A)
}

// flow finds the facts at each jump's target, over repeated passes through a function.
type flow struct {
	facts   facts
	targets []target
	// settled is cleared when a backward jump disproves what the code at its target has assumed.
	settled bool
}

type target struct {
	facts                    facts
	isTarget, loops, reached bool
}

func (f *flow) start(code []bytecode.Instruction) {
	f.targets = append(f.targets[:0], make([]target, len(code))...)
	for pc, ins := range code {
		if ins.Op >= bytecode.Jump && ins.Op < bytecode.Switch || ins.Op == bytecode.IteratorStep {
			t := &f.targets[ins.C]
			t.isTarget, t.loops = true, t.loops || int(ins.C) <= pc
		}
		if ins.Op == bytecode.Switch {
			for i := pc + 1; i < len(code) && code[i].Op == bytecode.Jump; i++ {
				f.targets[i].isTarget = true
			}
		}
	}
}

// reach notes that the code may go from one instruction to another with the present facts.
func (f *flow) reach(from, to int32) {
	t := &f.targets[to]
	before := t.facts
	if t.facts.intersect(&f.facts); !t.reached {
		t.facts, t.reached = f.facts, true
	} else if to <= from && t.facts != before {
		f.settled = false
	}
}

// arrive sets the facts for an instruction, which the one before may fall into.
func (f *flow) arrive(pc int32, fallsIn bool) {
	switch t := &f.targets[pc]; {
	case t.isTarget && (fallsIn || t.loops && !t.reached): // a loop may begin with a jump to its test
		f.reach(pc-1, pc)
		f.facts = t.facts
	case !fallsIn:
		f.facts, t.reached = t.facts, true
	}
}

// giveUp makes the next pass the last, by assuming nothing at the head of any loop.
func (f *flow) giveUp() {
	for i := range f.targets {
		if f.targets[i].loops {
			f.targets[i].facts = facts{}
		}
	}
}
