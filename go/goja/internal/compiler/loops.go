package compiler

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/scope"
)

func loopControl(labels []name) *control {
	return &control{labels: labels, continueTo: &label{}, takesPlainBreak: true}
}

// loop puts the test last, so that an iteration takes one jump.
func (c *compiler) loop(labels []name, test ast.Expression, testFirst bool, body ast.Statement, update func()) {
	control := loopControl(labels)
	c.breakable(control, func() {
		var testing label
		if testFirst && test != nil {
			c.jump(&testing)
		}
		again := c.here()
		c.statement(body)
		c.place(control.continueTo)
		if update != nil {
			update()
		}
		c.place(&testing)
		if test == nil {
			c.jump(again)
		} else {
			c.condition(test, true, again)
		}
	})
}

func (c *compiler) forStatement(s *ast.ForStatement, labels []name) {
	c.block(c.info.Scopes[s], func() {
		switch init := s.Initializer.(type) {
		case *ast.ForLoopInitializerExpression:
			c.effect(init.Expression)
		case *ast.ForLoopInitializerVarDeclList:
			c.vars(init.List)
		case *ast.ForLoopInitializerLexicalDecl:
			c.lexical(&init.LexicalDeclaration)
		}
		c.renewCells()
		c.loop(labels, s.Test, true, s.Body, func() {
			c.renewCells()
			if s.Update != nil {
				c.effect(s.Update)
			}
		})
	})
}

// renewCells implements https://tc39.es/ecma262/#sec-createperiterationenvironment.
func (c *compiler) renewCells() {
	for _, b := range c.scope.Bindings {
		if v := c.variables[b]; v.cells > 0 && b.Kind == scope.Let {
			c.emit(bytecode.CopyCells, v.register, v.cells, 0)
		}
	}
}

// source evaluates what a for-in or for-of loop walks, with the loop's bindings uninitialised.
func (c *compiler) source(loop ast.Statement, source ast.Expression, dst reg) {
	c.inScope(c.info.Scopes[loop], func() { c.into(source, dst) })
	c.at(start(source))
}

// iteration binds one value of a for-in or for-of loop, and runs the body.
func (c *compiler) iteration(loop ast.Statement, into ast.ForInto, value reg, body ast.Statement) {
	c.block(c.info.Scopes[loop], func() {
		switch into := into.(type) {
		case *ast.ForIntoVar:
			c.bind(into.Binding.Target, value, assign)
		case *ast.ForIntoExpression:
			c.bind(into.Expression, value, assign)
		case *ast.ForDeclaration:
			c.addResource(into.Using, value)
			c.bind(into.Target, value, initialize)
		}
		c.statement(body)
	})
}

func (c *compiler) forIn(s *ast.ForInStatement, labels []name) {
	if into, ok := s.Into.(*ast.ForIntoVar); ok && into.Binding.Initializer != nil {
		c.vars([]*ast.Binding{into.Binding})
	}
	keys, key := c.temp(), c.temp()
	c.source(s, s.Source, keys)
	c.emit(bytecode.ForIn, keys, keys, 0)
	control := loopControl(labels)
	c.breakable(control, func() {
		c.place(control.continueTo)
		c.branch(bytecode.ForInStep, true, key, keys, control.breakTo)
		c.iteration(s, s.Into, key, s.Body)
		c.jump(control.continueTo)
	})
}

// https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
func (c *compiler) forOf(s *ast.ForOfStatement, labels []name) {
	iterator, value := c.temps(2), c.temp()
	c.source(s, s.Source, value)
	c.about(s.Source)
	if s.Await {
		c.emitFlag(bytecode.GetIterator, 1, iterator, value, 0)
	} else {
		c.emit(bytecode.Iterate, iterator, value, 0)
	}
	// A break leaves through the iterator's clean-up, and a continue does not: they are on either side of it.
	outer := &control{labels: labels, takesPlainBreak: true}
	c.breakable(outer, func() {
		next := c.here()
		if s.Await {
			c.callRegisters(value, iterator+1, iterator, none)
			c.await(value, value)
			c.jumpIfDone(value, outer.breakTo)
			c.getField(value, value, "value")
		} else {
			c.branch(bytecode.IteratorStep, false, value, iterator, outer.breakTo)
		}
		start, end, exits := c.intercept(func() {
			c.push(&control{labels: labels, continueTo: next, takesPlainBreak: true})
			c.iteration(s, s.Into, value, s.Body)
			c.pop()
		})
		c.jump(next)
		c.cleanUpExits(start, end, exits, func(thrown bool) {
			if s.Await {
				c.closeIterator(iterator, thrown)
			} else {
				c.emitFlag(bytecode.IteratorClose, flagIf(thrown), iterator, 0, 0)
			}
		})
	})
}

// jumpIfDone checks an iterator's result and jumps if it says done.
func (c *compiler) jumpIfDone(result reg, target *label) {
	done := c.temp()
	c.emitFlag(bytecode.CheckObject, bytecode.IteratorResultNotObject, result, 0, 0)
	c.getField(done, result, "done")
	c.branch(bytecode.JumpTruthy, true, done, 0, target)
	c.top = done
}

// closeIterator closes an iterator from GetIterator, awaiting its answer in an async function.
// https://tc39.es/ecma262/#sec-asynciteratorclose
func (c *compiler) closeIterator(iterator reg, ignoreErrors bool) {
	var done label
	result, start := c.temp(), c.pc()
	c.getField(result, iterator, "return")
	c.branch(bytecode.JumpNullish, true, result, 0, &done)
	c.callRegisters(result, result, iterator, none)
	if c.out.Async {
		c.await(result, result)
	}
	if ignoreErrors {
		c.catchHere(start, c.pc(), result, false)
	} else {
		c.emitFlag(bytecode.CheckObject, bytecode.IteratorResultNotObject, result, 0, 0)
	}
	c.place(&done)
	c.top = result
}
