package compiler

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/scope"
	"github.com/dop251/goja/token"
)

// operand returns a register that holds the value of e even after the later expressions
// have run. It may be a variable's own, so the caller must not write to it.
func (c *compiler) operand(e ast.Expression, later ...ast.Expression) reg {
	return c.operandIn(e, none, later...)
}

// operandIn is operand, with a register that it may use rather than take a new one.
func (c *compiler) operandIn(e ast.Expression, spare reg, later ...ast.Expression) reg {
	var b *scope.Binding
	switch e := e.(type) {
	case *ast.Identifier:
		if binding, objects := c.scope.Lookup(e.Name); objects == nil {
			b = binding
		}
	case *ast.ThisExpression:
		b = c.lookup(scope.This)
	}
	if r := c.registerOf(b); r != none {
		if !b.Assigned || !slices.ContainsFunc(later, func(e ast.Expression) bool { return mayAssign(e, b.Name, 0) }) {
			return r
		}
	}
	r := c.scratch(spare)
	c.into(e, r)
	return r
}

// effect evaluates e and drops its value.
func (c *compiler) effect(e ast.Expression) {
	top := c.top
	switch e := e.(type) {
	case *ast.AssignExpression:
		c.assignment(e, none)
	case *ast.SequenceExpression:
		for _, e := range e.Sequence {
			c.effect(e)
		}
	case *ast.UnaryExpression:
		if e.Operator == token.INCREMENT || e.Operator == token.DECREMENT {
			c.update(e, none)
		} else {
			c.into(e, c.temp())
		}
	case *ast.ConditionalExpression:
		c.choose(e, c.effect)
	case *ast.BinaryExpression:
		if e.Operator == token.LOGICAL_AND || e.Operator == token.LOGICAL_OR {
			var done label
			c.condition(e.Left, e.Operator == token.LOGICAL_OR, &done)
			c.effect(e.Right)
			c.place(&done)
		} else {
			c.into(e, c.temp())
		}
	default:
		c.into(e, c.temp())
	}
	c.top = top
}

// choose evaluates the test of e, and then one of its branches.
func (c *compiler) choose(e *ast.ConditionalExpression, evaluate func(branch ast.Expression)) {
	var otherwise, done label
	c.condition(e.Test, false, &otherwise)
	evaluate(e.Consequent)
	c.jump(&done)
	c.place(&otherwise)
	evaluate(e.Alternate)
	c.place(&done)
}

// into evaluates e into dst. If dst holds a variable, only the last step writes to it.
func (c *compiler) into(expression ast.Expression, dst reg) {
	top := c.top
	if value, ok := constantValue(expression, 0); ok {
		c.loadConstant(dst, value)
		return
	}
	switch e := expression.(type) {
	case *ast.Identifier, *ast.DotExpression, *ast.BracketExpression, *ast.PrivateDotExpression:
		c.get(c.reference(e), dst)
	case *ast.ThisExpression:
		c.at(e.Idx)
		c.load(c.lookup(scope.This), dst)
	case *ast.BinaryExpression:
		c.binary(e, dst)
	case *ast.UnaryExpression:
		c.unary(e, dst)
	case *ast.AssignExpression:
		c.assignment(e, dst)
	case *ast.CallExpression:
		c.call(e, dst, false)
	case *ast.NewExpression:
		c.construct(e, dst)
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral, *ast.ClassLiteral:
		c.named(e, dst, "")
	case *ast.SequenceExpression:
		c.into(c.leadingEffects(e), dst)
	case *ast.ConditionalExpression:
		c.choose(e, func(branch ast.Expression) { c.into(branch, dst) })
	case *ast.ObjectLiteral:
		c.objectLiteral(e, dst)
	case *ast.ArrayLiteral:
		c.array(e.Value, dst)
	case *ast.TemplateLiteral:
		c.template(e, dst)
	case *ast.RegExpLiteral:
		c.emit(bytecode.RegExp, dst, c.constant(&bytecode.Pattern{Source: e.Pattern, Flags: e.Flags, Offset: int(e.Idx - c.base)}), 0)
	case *ast.OptionalChain:
		c.optionalChain(func() { c.into(e.Expression, dst) }, func() { c.loadUndefined(dst) })
	case *ast.Optional:
		value := c.operandIn(e.Expression, dst)
		c.branch(bytecode.JumpNullish, true, value, 0, c.chainEnd)
		c.move(dst, value)
	case *ast.AwaitExpression:
		value := c.operandIn(e.Argument, dst)
		c.await(dst, value)
	case *ast.YieldExpression:
		c.yield(e, dst)
	case *ast.MetaProperty:
		if e.Meta.Name == "import" {
			c.emit(bytecode.ImportMeta, dst, c.read(c.lookup(scope.ModuleSelf)), 0)
		} else {
			c.load(c.lookup(scope.NewTarget), dst)
		}
	case *ast.ImportCall:
		specifier := c.operand(e.Specifier, e.Options)
		options := c.optionalOperand(e.Options)
		c.at(e.From)
		c.emitFlag(bytecode.ImportCall, uint8(e.Phase), dst, specifier, options)
	default:
		c.unsupported(e)
	}
	c.top = top
}

// optionalOperand is operand, with undefined for an absent expression.
func (c *compiler) optionalOperand(e ast.Expression) reg {
	if e != nil {
		return c.operand(e)
	}
	r := c.temp()
	c.loadUndefined(r)
	return r
}

// leadingEffects evaluates all of a sequence but its last expression, which it returns.
func (c *compiler) leadingEffects(e *ast.SequenceExpression) ast.Expression {
	last := len(e.Sequence) - 1
	for _, e := range e.Sequence[:last] {
		c.effect(e)
	}
	return e.Sequence[last]
}

// optionalChain emits chain, and shortCircuit for when one of its `?.` meets undefined or null.
func (c *compiler) optionalChain(chain, shortCircuit func()) {
	var nullish, done label
	outer := c.chainEnd
	c.chainEnd = &nullish
	chain()
	c.chainEnd = outer
	c.jump(&done)
	c.place(&nullish)
	shortCircuit()
	c.place(&done)
}

func isAnonymousFunction(e ast.Expression) bool {
	switch e := e.(type) {
	case *ast.FunctionLiteral:
		return e.Name == nil
	case *ast.ClassLiteral:
		return e.Name == nil
	case *ast.ArrowFunctionLiteral:
		return true
	}
	return false
}

// named is NamedEvaluation: e into dst, with a name for it if it is an anonymous function or class.
func (c *compiler) named(expression ast.Expression, dst reg, name name) {
	switch e := expression.(type) {
	case *ast.FunctionLiteral:
		c.emit(bytecode.Closure, dst, c.plainFunction(e, name), 0)
	case *ast.ArrowFunctionLiteral:
		c.emit(bytecode.Closure, dst, c.arrowFunction(e, name), 0)
	case *ast.ClassLiteral:
		c.class(e, dst, name, none)
	default:
		c.into(e, dst)
	}
}

// namedByKey is named, for a name that is only known at run time.
func (c *compiler) namedByKey(e ast.Expression, dst, key reg) {
	class, isClass := e.(*ast.ClassLiteral)
	switch {
	case !isAnonymousFunction(e):
		c.into(e, dst)
	case isClass:
		c.class(class, dst, "", key)
	default:
		c.into(e, dst)
		c.emit(bytecode.SetName, dst, key, 0)
	}
}

// namedOperand is operand with NamedEvaluation.
func (c *compiler) namedOperand(e ast.Expression, name name) reg {
	if !isAnonymousFunction(e) {
		return c.operand(e)
	}
	r := c.temp()
	c.named(e, r, name)
	return r
}

// assignedName is the name that an anonymous function takes from the assignment e.
func assignedName(e *ast.AssignExpression) name {
	if id, ok := e.Left.(*ast.Identifier); ok && !e.ParenthesizedLeft {
		return id.Name
	}
	return ""
}

// assignment evaluates e, and leaves its value in dst unless that is none.
func (c *compiler) assignment(e *ast.AssignExpression, dst reg) {
	if pattern, ok := e.Left.(ast.Pattern); ok {
		value := c.temp()
		c.into(e.Right, value)
		c.destructure(pattern, value, e.Right, assign)
		c.move(dst, value)
		return
	}
	if e.Operator == token.ASSIGN {
		c.move(dst, c.assign(e.Left, e.Right, assignedName(e)))
		return
	}

	ref := c.reference(e.Left, e.Right)
	if variable := c.register(ref); variable != none && !isLogical(e.Operator) {
		c.binary(&ast.BinaryExpression{Operator: e.Operator, Left: e.Left, Right: e.Right}, variable)
		c.move(dst, variable)
		return
	}
	var done label
	value := c.temp()
	c.convertKey(&ref)
	c.get(ref, value)
	if isLogical(e.Operator) {
		c.shortCircuit(e.Operator, value, &done)
		c.named(e.Right, value, assignedName(e))
	} else {
		c.arithmetic(e.Operator, value, value, e.Right, ref.idx)
	}
	c.put(ref, value)
	c.place(&done)
	c.move(dst, value)
}

// assign is `target = value`. It returns a register with the value.
func (c *compiler) assign(target, value ast.Expression, name name) reg {
	ref := c.assignmentTarget(target, value)
	if variable := c.register(ref); variable != none {
		c.named(value, variable, name)
		return variable
	}
	r := c.namedOperand(value, name)
	c.put(ref, r)
	return r
}

// update is ++ and --. It leaves the value in dst unless that is none.
func (c *compiler) update(e *ast.UnaryExpression, dst reg) {
	step := int32(1)
	if e.Operator == token.DECREMENT {
		step = -1
	}
	ref := c.reference(e.Operand)
	value := c.register(ref)
	inPlace := value != none
	if !inPlace {
		value = c.temp()
		c.convertKey(&ref)
		c.get(ref, value)
	}
	c.at(ref.idx)
	result := value
	if e.Postfix && dst != none {
		result = c.scratch(dst)
		c.emit(bytecode.ToNumeric, result, value, 0)
	}
	c.emit(bytecode.Increment, value, result, step)
	if !inPlace {
		c.put(ref, value)
	}
	c.move(dst, result)
}
