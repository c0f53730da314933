package compiler

import (
	"cmp"
	"slices"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/internal/scope"
)

// variable is a binding of the function being compiled.
type variable struct {
	register reg
	// cell is set if the register holds a group of cells rather than the value.
	cell bool
	// initialized is set once the declaration is compiled. Code is written in the order it
	// runs, so an earlier use always fails and a later one never does, unless checked is set.
	initialized bool
	checked     bool
	// cells is the size of the group, for its leader.
	cells int32
}

func needsCell(b *scope.Binding) bool { return b.Captured || !optimize.Registers.Enabled() }

func (c *compiler) allocate(b *scope.Binding, register reg) *variable {
	v := &variable{register: register, cell: needsCell(b)}
	c.variables[b], c.holdsVariable[register] = v, true
	return v
}

func leaderOf(b *scope.Binding) *scope.Binding { return cmp.Or(b.Leader, b) }

// createCells makes the cells of s, unless they exist. Vars come first, so that one count says which start undefined.
func (c *compiler) createCells(s *scope.Scope) {
	list := c.shared.bindings[:0]
	for _, vars := range [...]bool{true, false} {
		for _, b := range s.Bindings {
			if needsCell(b) && b.Kind == scope.Var == vars && c.variables[b] == nil {
				list = append(list, b)
			}
		}
	}
	c.shared.bindings = list
	size := max(len(list), 1)
	if !optimize.CellGroups.Enabled() {
		size = 1
	}
	for group := range slices.Chunk(list, size) {
		register, count, vars := c.temp(), int32(len(group)), int32(0)
		for i, b := range group {
			b.Leader, b.Cell = group[0], bytecode.FirstCell(count)+int32(i)
			if c.allocate(b, register).initialized = b.Kind == scope.Var; b.Kind == scope.Var {
				vars++
			}
		}
		c.variables[group[0]].cells = count
		c.emit(bytecode.NewCells, register, count, vars)
	}
}

// enterScope makes the bindings of s that have no register yet.
func (c *compiler) enterScope(s *scope.Scope) {
	c.scope = s
	c.createCells(s)
	for _, b := range s.Bindings {
		if c.variables[b] != nil {
			continue
		}
		v := c.allocate(b, c.temp())
		v.checked = s.Switch && b.Kind != scope.BlockFunction || c.isDerivedThis(b)
		if b.Kind == scope.Var {
			c.loadUndefined(v.register)
			v.initialized = true
		} else if v.checked {
			c.emit(bytecode.LoadUninitialized, v.register, 0, 0)
		}
	}
	if s.Object != nil && s.HoldsVars {
		c.initializeWith(s.Object, func(dst reg) { c.emit(bytecode.NewVariables, dst, 0, 0) })
	}
}

// inScope compiles body with fresh bindings for s.
func (c *compiler) inScope(s *scope.Scope, body func()) {
	outer, top := c.scope, c.top
	c.enterScope(s)
	c.instantiateFunctions()
	body()
	for _, b := range s.Bindings {
		delete(c.variables, b)
	}
	c.scope, c.top = outer, top
}

func (c *compiler) isDerivedThis(b *scope.Binding) bool {
	return b.Name == scope.This && b.Scope.Function.Kind == scope.DerivedConstructor
}

func (c *compiler) uninitializedFailure(b *scope.Binding) uint8 {
	if b.Name == scope.This {
		return bytecode.BeforeSuper
	}
	return bytecode.BeforeInitialization
}

// capture returns the number of an outer binding's group among this function's captures.
func (c *compiler) capture(b *scope.Binding) int32 {
	b = leaderOf(b)
	index, known := c.captures[b]
	if !known {
		index = int32(len(c.out.Captures))
		c.out.Captures, c.captures[b] = append(c.out.Captures, c.parent.captureSource(b)), index
	}
	return index
}

func (c *compiler) captureSource(b *scope.Binding) bytecode.Capture {
	if v := c.variables[b]; v != nil {
		return bytecode.Capture{Index: v.register}
	}
	return bytecode.Capture{Index: c.capture(b), Inherited: true}
}

// registerOf returns the register that is sure to hold b's value here, or none.
func (c *compiler) registerOf(b *scope.Binding) reg {
	if v := c.variables[b]; v != nil && !v.cell && v.initialized && !v.checked {
		return v.register
	}
	return none
}

// read returns a register with b's value.
func (c *compiler) read(b *scope.Binding) reg {
	r := c.registerOf(b)
	if r == none {
		r = c.temp()
		c.load(b, r)
	}
	return r
}

func (c *compiler) lookup(name name) *scope.Binding {
	b, _ := c.scope.Lookup(name)
	return b
}

func (c *compiler) load(b *scope.Binding, dst reg) {
	failure := c.uninitializedFailure(b)
	if b.Kind == scope.Import { // its cell holds the exporter's
		c.emitFlag(bytecode.LoadCapture, failure, dst, c.capture(b), 0)
		c.emitFlag(bytecode.LoadCell, failure, dst, dst, 0)
		return
	}
	c.loadChecking(b, dst, failure)
}

func (c *compiler) loadChecking(b *scope.Binding, dst reg, failure uint8) {
	switch v := c.variables[b]; {
	case v == nil:
		c.emitFlag(bytecode.LoadCapture, failure, dst, c.capture(b), b.Cell)
	case v.cell:
		c.emitFlag(bytecode.LoadCell, failure, dst, v.register, b.Cell)
	default:
		c.checkRegister(v, failure)
		c.move(dst, v.register)
	}
}

func (c *compiler) checkRegister(v *variable, failure uint8) {
	switch {
	case failure == bytecode.Unchecked:
	case v.checked:
		c.emitFlag(bytecode.CheckInitialized, failure, v.register, 0, 0)
	case !v.initialized:
		c.fail(failure)
	}
}

func (c *compiler) write(b *scope.Binding, src reg, failure uint8) {
	switch v := c.variables[b]; {
	case v == nil:
		c.emitFlag(bytecode.StoreCapture, failure, c.capture(b), src, b.Cell)
	case v.cell:
		c.emitFlag(bytecode.StoreCell, failure, v.register, src, b.Cell)
	default:
		c.checkRegister(v, failure)
		c.move(v.register, src)
	}
}

func isMutable(b *scope.Binding) bool {
	return b.Kind != scope.Const && b.Kind != scope.Import && b.Kind != scope.FunctionName
}

// store is an assignment to b.
func (c *compiler) store(b *scope.Binding, src reg) {
	switch {
	case isMutable(b):
		c.write(b, src, bytecode.BeforeInitialization)
	case b.Kind == scope.Const:
		c.read(b)
		c.fail(bytecode.AssignToConstant)
	case c.scope.Strict:
		c.fail(bytecode.AssignToConstant)
	}
}

// initialize gives b its first value.
func (c *compiler) initialize(b *scope.Binding, src reg) {
	c.write(b, src, bytecode.Unchecked)
	if v := c.variables[b]; v != nil {
		v.initialized = true
	}
}

// initializeWith lets produce write the first value of b straight to its register, if it has one.
func (c *compiler) initializeWith(b *scope.Binding, produce func(dst reg)) {
	top := c.top
	var dst reg
	if v := c.variables[b]; v != nil && !v.cell {
		dst = v.register
	} else {
		dst = c.temp()
	}
	produce(dst)
	c.initialize(b, dst)
	c.top = top
}

// declare initialises a lexical binding or parameter of the current scope.
func (c *compiler) declare(name name, produce func(dst reg)) {
	if b := c.scope.Own(name); b != nil {
		c.initializeWith(b, produce)
		return
	}
	top, value := c.top, c.temp()
	produce(value)
	c.emit(bytecode.InitGlobalLexical, 0, value, c.site(name))
	c.top = top
}

// storeVar assigns to name in the var scope, past any scope in between.
func (c *compiler) storeVar(name name, src reg, globalOp bytecode.Op) {
	switch s := c.scope.VarScope(); {
	case s.Global:
		c.emit(globalOp, 0, src, c.site(name))
	case s.Own(name) != nil:
		c.write(s.Own(name), src, bytecode.Unchecked)
	default:
		c.emit(bytecode.SetField, c.read(s.Object), src, c.site(name))
	}
}

// instantiateFunctions creates the functions declared in the current scope.
func (c *compiler) instantiateFunctions() {
	s := c.scope
	for _, literal := range s.Functions {
		produce := func(dst reg) { c.emit(bytecode.Closure, dst, c.plainFunction(literal, ""), 0) }
		if b := s.Own(literal.Name.Name); b != nil {
			c.initializeWith(b, produce)
			continue
		}
		top, value := c.top, c.temp()
		produce(value)
		c.storeVar(literal.Name.Name, value, bytecode.InitGlobalFunction)
		c.top = top
	}
}

// initializeImplicit sets this, new.target and the callee, where the code uses them.
func (c *compiler) initializeImplicit() {
	top := c.function.Top
	if b := top.Own(scope.This); b != nil && !c.isDerivedThis(b) {
		c.initializeWith(b, func(dst reg) {
			if top.Strict || c.function.Kind == scope.TopLevel {
				c.move(dst, receiver)
			} else {
				c.emit(bytecode.BindThis, dst, receiver, 0)
			}
		})
	}
	if b := top.Own(scope.NewTarget); b != nil {
		c.initializeWith(b, func(dst reg) { c.emit(bytecode.LoadNewTarget, dst, 0, 0) })
	}
	if b := top.Own(scope.Callee); b != nil {
		c.initializeWith(b, c.loadCallee)
	}
}

func (c *compiler) loadCallee(dst reg) { c.emit(bytecode.LoadCallee, dst, 0, 0) }
