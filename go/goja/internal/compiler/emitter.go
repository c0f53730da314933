package compiler

import (
	"math"
	"slices"
	"sync"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/internal/scope"
	"github.com/dop251/goja/unistring"
)

type name = unistring.String

// emitter appends instructions to a function and hands out its registers and constants.
type emitter struct {
	poll ast.Poller
	out  *bytecode.Function
	// top is the first free register.
	top reg
	// holdsVariable marks registers that must not be written before an expression's last step.
	holdsVariable []bool
	constants     map[any]int32
	shared        *shared
	base          file.Idx
	offset        int32
}

// shared is what all functions of one source have in common.
type shared struct {
	names map[name]name
	// text is room in which to spell a subject.
	text []byte
	// bindings is room in which to list a scope's cells.
	bindings []*scope.Binding
	// spare holds the lists of finished functions, for the next ones to write in.
	spare []buffers
}

// spareShared spares a short source, such as most that eval gets, the growing of all those lists.
var spareShared = sync.Pool{New: func() any { return &shared{names: map[name]name{}} }}

// release keeps s for another source, unless it has grown large. It must hold on to nothing of this one.
func (s *shared) release() {
	const mostKept = 1 << 11
	size := len(s.names) + cap(s.text) + cap(s.bindings)
	for _, b := range s.spare {
		size += cap(b.code)
	}
	if size > mostKept {
		return
	}
	for _, b := range s.spare[:cap(s.spare)] {
		clear(b.sites[:cap(b.sites)])
		clear(b.constants[:cap(b.constants)])
	}
	clear(s.names)
	clear(s.bindings[:cap(s.bindings)])
	spareShared.Put(s)
}

type buffers struct {
	code      []bytecode.Instruction
	offsets   []int32
	subjects  bytecode.Subjects
	sites     []name
	constants []any
}

func (e *emitter) borrowBuffers() {
	if last := len(e.shared.spare) - 1; last >= 0 {
		b, out := e.shared.spare[last], e.out
		out.Code, out.Offsets, out.Subjects, out.Sites, out.Constants = b.code, b.offsets, b.subjects, b.sites, b.constants
		e.shared.spare = e.shared.spare[:last]
	}
}

// kept returns a copy of list that holds on to none of its storage.
func kept[List ~[]T, T any](list List) List {
	if len(list) == 0 {
		return nil
	}
	return slices.Clone(list)
}

// A label is a place in the code, which jumps may name before it is known.
type label struct {
	placed bool
	pc     int32
	jumps  []int32
}

func (e *emitter) finish() *bytecode.Function {
	out := e.out
	out.Registers = reg(len(e.holdsVariable))
	if out.Code[0].Op == bytecode.Enter {
		out.Code[0].C = out.Registers
	}
	if optimize.Peephole.Enabled() {
		peephole(out.Code)
	}
	e.shared.spare = append(e.shared.spare, buffers{out.Code[:0], out.Offsets[:0], out.Subjects[:0], out.Sites[:0], out.Constants[:0]})
	out.Code, out.Offsets, out.Subjects, out.Sites, out.Constants = kept(out.Code), kept(out.Offsets), kept(out.Subjects), kept(out.Sites), kept(out.Constants)
	return out
}

// at attributes the following instructions to a place in the source.
func (e *emitter) at(idx file.Idx) { e.offset = int32(max(idx-e.base, 0)) }

func (e *emitter) pc() int32 { return int32(len(e.out.Code)) }

func (e *emitter) emit(op bytecode.Op, a, b, c int32) { e.emitFlag(op, 0, a, b, c) }

func (e *emitter) emitFlag(op bytecode.Op, flag uint8, a, b, c int32) {
	e.poll.Call()
	e.out.Code = append(e.out.Code, bytecode.Instruction{Op: op, Flag: flag, A: a, B: b, C: c})
	e.out.Offsets = append(e.out.Offsets, e.offset)
}

func (e *emitter) move(dst, src reg) {
	if dst != src && dst != none {
		e.emit(bytecode.Move, dst, src, 0)
	}
}

func (e *emitter) fail(failure uint8) { e.emitFlag(bytecode.Fail, failure, 0, 0, 0) }

func (e *emitter) loadUndefined(dst reg) { e.emit(bytecode.LoadUndefined, dst, 0, 0) }

func (e *emitter) loadConstant(dst reg, value any) {
	e.emit(bytecode.LoadConst, dst, e.constant(value), 0)
}

func flagIf(condition bool) uint8 {
	if condition {
		return 1
	}
	return 0
}

// branch emits an instruction whose C is the target.
func (e *emitter) branch(op bytecode.Op, when bool, a, b int32, target *label) {
	if !target.placed {
		target.jumps = append(target.jumps, e.pc())
	}
	e.emitFlag(op, flagIf(when), a, b, target.pc)
}

func (e *emitter) jump(target *label) { e.branch(bytecode.Jump, true, 0, 0, target) }

func (e *emitter) place(l *label) {
	l.placed, l.pc = true, e.pc()
	for _, pc := range l.jumps {
		e.out.Code[pc].C = l.pc
	}
}

func (e *emitter) here() *label { return &label{placed: true, pc: e.pc()} }

// catchHere makes the next instruction the handler of the code in [start, end).
func (e *emitter) catchHere(start, end int32, exception reg, keep bool) {
	e.out.Handlers = append(e.out.Handlers, bytecode.Handler{Start: start, End: end, Target: e.pc(), Register: exception, Keep: keep})
}

func (e *emitter) temp() reg { return e.temps(1) }

// temps takes n consecutive registers and returns the first.
func (e *emitter) temps(n int) reg {
	first := e.top
	e.top += reg(n)
	for reg(len(e.holdsVariable)) < e.top {
		e.holdsVariable = append(e.holdsVariable, false)
	}
	clear(e.holdsVariable[first:e.top])
	return first
}

// scratch returns a register for partial results on the way to dst: dst itself, if nothing can see it.
func (e *emitter) scratch(dst reg) reg {
	if dst == none || e.holdsVariable[dst] {
		return e.temp()
	}
	return dst
}

type floatBits uint64

// constantKey is what tells constants apart. As keys, 0 would equal -0, and NaN nothing.
func constantKey(value any) any {
	if f, ok := value.(float64); ok {
		return floatBits(math.Float64bits(f))
	}
	return value
}

func (e *emitter) constant(value any) int32 {
	const linearSearch = 16
	key, list := constantKey(value), e.out.Constants
	if i := slices.IndexFunc(list[:min(len(list), linearSearch)], func(known any) bool { return constantKey(known) == key }); i >= 0 {
		return int32(i)
	}
	if index, known := e.constants[key]; known {
		return index
	}
	if text, ok := value.(name); ok {
		value = e.intern(text)
	}
	if len(list) >= linearSearch {
		if e.constants == nil {
			e.constants = map[any]int32{}
		}
		e.constants[key] = int32(len(list))
	}
	e.out.Constants = append(list, value)
	return int32(len(list))
}

// noteSite puts a site in D of the last instruction, if it fits.
func (e *emitter) noteSite(site int32) {
	if site < math.MaxUint16 {
		e.out.Code[e.pc()-1].D = uint16(site + 1)
	}
}

// site gives an instruction its name and a cache of its own.
func (e *emitter) site(name name) int32 {
	e.out.Sites = append(e.out.Sites, e.intern(name))
	return int32(len(e.out.Sites) - 1)
}

// intern gives equal names the same bytes, so that comparing them stops at the pointer.
func (e *emitter) intern(text name) name {
	if known, ok := e.shared.names[text]; ok {
		return known
	}
	e.shared.names[text] = text
	return text
}
