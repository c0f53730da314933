package compiler

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/bytecode"
)

func (c *compiler) await(dst, value reg) { c.emit(bytecode.Await, dst, value, c.promise) }

func (c *compiler) yield(e *ast.YieldExpression, dst reg) {
	value := c.optionalOperand(e.Argument)
	c.at(e.Yield)
	if e.Delegate {
		c.delegate(value, dst)
		return
	}
	var returning, resumed label
	received := c.scratch(dst)
	if c.out.Async {
		c.await(received, value)
		value = received
	}
	c.branch(bytecode.Yield, false, received, value, &returning)
	c.jump(&resumed)
	c.place(&returning)
	c.leaveFunction(received)
	c.place(&resumed)
	c.move(dst, received)
}

// delegate is yield*: https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation.
func (c *compiler) delegate(iterable, dst reg) {
	var call, returning, finished, result label
	iterator, received := c.temps(2), c.temps(2)
	resumption, method, inner := received+1, c.temp(), c.temp()
	resumedBy := func(how bytecode.Resumption, when bool, target *label) {
		c.branch(bytecode.JumpStrictEqualInt, when, resumption, int32(how), target)
	}
	c.emitFlag(bytecode.GetIterator, flagIf(c.out.Async), iterator, iterable, 0)
	c.loadUndefined(received)
	c.loadConstant(resumption, int64(bytecode.ResumeNext))

	next := c.here()
	c.move(method, iterator+1)
	c.place(&call)
	c.callRegisters(inner, method, iterator, received)
	if c.out.Async {
		c.await(inner, inner)
	}
	c.jumpIfDone(inner, &finished)
	if c.out.Async {
		c.getField(inner, inner, "value")
	}
	c.emitFlag(bytecode.Yield, bytecode.YieldDelegate, received, inner, 0)
	resumedBy(bytecode.ResumeNext, true, next)
	resumedBy(bytecode.ResumeReturn, true, &returning)

	c.getField(method, iterator, "throw")
	c.branch(bytecode.JumpNullish, false, method, 0, &call)
	c.closeIterator(iterator, false)
	c.fail(bytecode.NoThrowMethod)

	c.place(&returning)
	c.getField(method, iterator, "return")
	c.branch(bytecode.JumpNullish, false, method, 0, &call)
	if c.out.Async {
		c.await(received, received)
	}
	c.leaveFunction(received)

	c.place(&finished)
	c.getField(inner, inner, "value")
	resumedBy(bytecode.ResumeReturn, false, &result)
	c.leaveFunction(inner)
	c.place(&result)
	c.move(dst, inner)
}
