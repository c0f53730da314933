package compiler

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/bytecode"
)

// A control is a statement that a jump may target, or must clean up after on its way out.
type control struct {
	labels []name
	// breakTo is set for a target; continueTo, for a loop. Only loops and switches take a plain break.
	breakTo, continueTo *label
	takesPlainBreak     bool

	// intercepts is set if jumps out of the statement wait in exits for its clean-up.
	intercepts bool
	exits      []*exit
	// value holds what a waiting return statement returns.
	value reg
}

// An exit is a jump that has left protected code and is yet to reach its destination.
type exit struct {
	label
	destination
}

// destination is a label of the control at depth or, with a nil target, a return.
type destination struct {
	depth  int
	target *label
}

func (c *compiler) push(control *control) { c.controls = append(c.controls, control) }

func (c *compiler) pop() { c.controls = c.controls[:len(c.controls)-1] }

// leave jumps to a destination through the clean-ups on the way. A return's result is in value.
func (c *compiler) leave(to destination, value reg) {
	for i := len(c.controls) - 1; i > to.depth; i-- {
		control := c.controls[i]
		if !control.intercepts {
			continue
		}
		if to.target == nil {
			c.move(control.value, value)
		}
		known := slices.IndexFunc(control.exits, func(e *exit) bool { return e.destination == to })
		if known < 0 {
			known, control.exits = len(control.exits), append(control.exits, &exit{destination: to})
		}
		c.jump(&control.exits[known].label)
		return
	}
	if to.target != nil {
		c.jump(to.target)
	} else {
		c.emit(bytecode.Return, value, 0, 0)
	}
}

func (c *compiler) leaveFunction(value reg) { c.leave(destination{depth: -1}, value) }

func (c *compiler) branchStatement(s *ast.BranchStatement, continues bool) {
	for depth, control := range slices.Backward(c.controls) {
		target := control.breakTo
		if continues {
			target = control.continueTo
		}
		if target != nil && (s.Label == nil && control.takesPlainBreak || s.Label != nil && slices.Contains(control.labels, s.Label.Name)) {
			c.leave(destination{depth, target}, none)
			return
		}
	}
	c.unsupported(s)
}

// intercept compiles body, and returns its extent and the jumps that leave it.
func (c *compiler) intercept(body func()) (start, end int32, intercepted *control) {
	intercepted = &control{intercepts: true, value: c.temp()}
	top := c.top
	start = c.pc()
	c.push(intercepted)
	body()
	c.pop()
	c.top = top
	return start, c.pc(), intercepted
}

// guard compiles body so that a copy of the short cleanUp runs however it ends.
func (c *compiler) guard(body func(), cleanUp func(thrown bool)) {
	var done label
	start, end, control := c.intercept(body)
	cleanUp(false)
	c.jump(&done)
	c.cleanUpExits(start, end, control, cleanUp)
	c.place(&done)
}

func (c *compiler) cleanUpExits(start, end int32, control *control, cleanUp func(thrown bool)) {
	for _, exit := range control.exits {
		c.place(&exit.label)
		cleanUp(false)
		c.leave(exit.destination, control.value)
	}
	c.catchHere(start, end, control.value, true)
	cleanUp(true)
	c.emit(bytecode.Throw, control.value, 0, 0)
}

// finally compiles body so that the one copy of finalizer runs however it ends.
// If absorb is given, it takes over an exception, which is then not thrown again.
func (c *compiler) finally(body, finalizer func(), absorb func(exception reg)) {
	const normal, thrown, firstExit = 0, 1, 2
	var enter, done label
	reason := c.temp()
	start, end, control := c.intercept(body)
	c.loadConstant(reason, int64(normal))
	c.jump(&enter)
	for i, exit := range control.exits {
		c.place(&exit.label)
		c.loadConstant(reason, int64(firstExit+i))
		c.jump(&enter)
	}
	c.catchHere(start, end, control.value, true)
	if absorb != nil {
		absorb(control.value)
	}
	c.loadConstant(reason, int64(thrown))

	c.place(&enter)
	finalizer()
	c.branch(bytecode.JumpStrictEqualInt, true, reason, normal, &done)
	for i, exit := range control.exits {
		var other label
		c.branch(bytecode.JumpStrictEqualInt, false, reason, int32(firstExit+i), &other)
		c.leave(exit.destination, control.value)
		c.place(&other)
	}
	c.emit(bytecode.Throw, control.value, 0, 0)
	c.place(&done)
	c.top = reason
}

func (c *compiler) tryStatement(s *ast.TryStatement) {
	if s.Finally == nil {
		c.tryCatch(s)
		return
	}
	c.finally(func() { c.tryCatch(s) }, func() {
		if c.completion == none {
			c.statement(s.Finally)
			return
		}
		// The finally block's value only counts if it jumps away.
		saved := c.temp()
		c.move(saved, c.completion)
		c.resetCompletion()
		c.statement(s.Finally)
		c.move(c.completion, saved)
	}, nil)
}

func (c *compiler) tryCatch(s *ast.TryStatement) {
	if s.Catch == nil {
		c.statement(s.Body)
		return
	}
	var done label
	exception, start := c.temp(), c.pc()
	c.push(&control{}) // rules out tail calls
	c.statement(s.Body)
	c.pop()
	end := c.pc()
	c.jump(&done)
	c.catchHere(start, end, exception, false)
	c.resetCompletion()
	c.inScope(c.info.Scopes[s.Catch], func() {
		if s.Catch.Parameter != nil {
			c.bind(s.Catch.Parameter, exception, initialize)
		}
		c.statement(s.Catch.Body)
	})
	c.place(&done)
	c.top = exception
}

// inTailPosition reports whether nothing is left to do after a return statement here.
func (c *compiler) inTailPosition() bool {
	return c.scope.Strict && !c.out.Generator && !slices.ContainsFunc(c.controls, func(control *control) bool { return control.breakTo == nil })
}

// withResources compiles body, and then disposes of what its using declarations hold.
// https://tc39.es/ecma262/#sec-disposeresources
func (c *compiler) withResources(kind ast.UsingKind, body func()) {
	if kind == ast.UsingNone {
		body()
		return
	}
	outer, resources := c.resources, c.temp()
	c.emit(bytecode.NewResources, resources, 0, 0)
	record := func(exception reg) { c.emit(bytecode.AddDisposeError, resources, exception, 0) }
	c.resources = resources
	c.finally(body, func() {
		var done label
		result, next := c.temp(), c.here()
		c.branch(bytecode.DisposeStep, true, result, resources, &done)
		if kind == ast.UsingAsync {
			start := c.pc()
			c.await(result, result)
			c.jump(next)
			c.catchHere(start, start+1, result, true)
			record(result)
			c.jump(next)
		}
		c.place(&done)
	}, record)
	c.resources, c.top = outer, resources
}

func (c *compiler) addResource(kind ast.UsingKind, value reg) {
	if kind != ast.UsingNone {
		c.emitFlag(bytecode.AddResource, flagIf(kind == ast.UsingAsync), c.resources, value, 0)
	}
}
