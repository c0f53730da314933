package compiler

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/internal/scope"
)

// registerListLimit is the most values that a call or literal lays out in registers.
// Longer lists go through an array, so that frames stay small.
const registerListLimit = 64

// callee evaluates a function into base and, if it has one, its this into base+1.
// It returns the flags for the call and the site that names a method, or none.
func (c *compiler) callee(callee ast.Expression, base reg) (flags uint8, site int32) {
	top := c.top
	defer func() { c.top = top }()
	switch e := callee.(type) {
	case *ast.Optional:
		flags, site = c.callee(e.Expression, base)
		c.branch(bytecode.JumpNullish, true, base, 0, c.chainEnd)
		return flags, site
	case *ast.OptionalChain:
		c.optionalChain(func() { flags, site = c.callee(e.Expression, base) }, func() {
			c.loadUndefined(base)
			c.loadUndefined(base + 1)
		})
		return flags, site
	case *ast.Identifier:
		ref := c.variableReference(e)
		c.get(ref, base)
		if ref.object == none {
			return 0, none
		}
		c.emit(bytecode.ImplicitThis, base+1, ref.object, 0)
	case *ast.DotExpression, *ast.BracketExpression, *ast.PrivateDotExpression:
		c.top = base + 1 // so that an object which needs a register lands where this belongs
		ref := c.reference(e)
		c.top = max(c.top, top)
		if ref.kind == fieldReference {
			site = c.site(ref.name)
			c.at(ref.idx)
			if ref.object != base+1 && optimize.Fusion.Enabled() {
				c.emitFlag(bytecode.GetMethod, 1, base, ref.object, site)
			} else {
				c.emitFlag(bytecode.GetField, 1, base, ref.object, site)
				c.move(base+1, ref.object)
			}
			return bytecode.WithThis, site
		}
		c.get(ref, base)
		if ref.kind == superReference {
			c.move(base+1, ref.object+2)
		} else {
			c.move(base+1, ref.object)
		}
	default:
		c.into(e, base)
		return 0, none
	}
	return bytecode.WithThis, none
}

func isSpread(e ast.Expression) bool {
	_, ok := e.(*ast.SpreadElement)
	return ok
}

// arguments evaluates a list into the next free registers, or into an array in the next one.
func (c *compiler) arguments(list []ast.Expression) (flags uint8, count int32) {
	if len(list) > registerListLimit || slices.ContainsFunc(list, isSpread) {
		c.array(list, c.temp())
		return bytecode.Spread, 1
	}
	for _, argument := range list {
		c.listValue(argument, c.temp())
	}
	return 0, int32(len(list))
}

func (c *compiler) call(e *ast.CallExpression, dst reg, tail bool) {
	if _, ok := e.Callee.(*ast.SuperExpression); ok {
		c.superCall(e, dst)
		return
	}
	c.invoke(e.Callee, e.ArgumentList, e.LeftParenthesis, dst, tail)
}

func (c *compiler) invoke(callee ast.Expression, arguments []ast.Expression, idx file.Idx, dst reg, tail bool) {
	base := c.temps(2)
	flags, site := c.callee(callee, base)
	spread, count := c.arguments(arguments)
	flags |= spread
	if c.function.LazyArguments && scope.ForwardsArguments(callee, arguments) {
		flags |= bytecode.Forwards
	}
	if tail {
		flags |= bytecode.Tail
	}
	if id, ok := callee.(*ast.Identifier); ok && id.Name == "eval" && !isTemplateCall(arguments) {
		flags |= bytecode.DirectEval
	}
	c.at(idx)
	c.about(callee)
	c.emitFlag(bytecode.Call, flags, dst, base, count)
	c.noteSite(site)
	if flags&bytecode.DirectEval != 0 {
		c.emit(bytecode.Jump, 0, c.evalSite(), c.pc()+1)
	}
}

// evalSite describes a direct eval as a child that captures everything in scope.
func (c *compiler) evalSite() int32 {
	site := &bytecode.Function{Strict: c.scope.Strict, Eval: &bytecode.EvalSite{Scope: c.scope, Bindings: c.scope.Visible()}}
	for _, b := range site.Eval.Bindings {
		site.Captures = append(site.Captures, c.captureSource(b))
	}
	return c.addChild(site)
}

// callRegisters is dst = function.call(this, argument), where argument may be none.
func (c *compiler) callRegisters(dst, function, this, argument reg) {
	base := c.temps(3)
	c.move(base, function)
	c.move(base+1, this)
	if argument != none {
		c.move(base+2, argument)
	}
	c.emitFlag(bytecode.Call, bytecode.WithThis, dst, base, int32(flagIf(argument != none)))
	c.top = base
}

func (c *compiler) construct(e *ast.NewExpression, dst reg) {
	base := c.temps(2)
	c.into(e.Callee, base)
	flags, count := c.arguments(e.ArgumentList)
	c.at(e.New)
	c.about(e.Callee)
	c.emitFlag(bytecode.New, flags, dst, base, count)
}

// https://tc39.es/ecma262/#sec-super-keyword-runtime-semantics-evaluation
func (c *compiler) superCall(e *ast.CallExpression, dst reg) {
	class, this := c.read(c.lookup(scope.Callee)), c.lookup(scope.This)
	base := c.temps(2)
	c.emit(bytecode.GetSuperConstructor, base, class, 0)
	c.load(c.lookup(scope.NewTarget), base+1)
	flags, count := c.arguments(e.ArgumentList)
	c.at(e.LeftParenthesis)
	c.emitFlag(bytecode.New, flags|bytecode.WithThis, base, base, count)

	c.loadChecking(this, base+1, bytecode.Unchecked)
	c.emitFlag(bytecode.CheckUninitialized, bytecode.SuperCalledTwice, base+1, 0, 0)
	c.initialize(this, base)
	c.emit(bytecode.InitializeInstance, base, class, 0)
	c.move(dst, base)
}
