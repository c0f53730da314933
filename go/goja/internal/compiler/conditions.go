package compiler

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/token"
)

var comparisons = map[token.Token]operation{
	token.LESS:             {bytecode.JumpLess, bytecode.JumpLessInt},
	token.LESS_OR_EQUAL:    {bytecode.JumpLessEqual, bytecode.JumpLessEqualInt},
	token.GREATER:          {bytecode.JumpGreater, bytecode.JumpGreaterInt},
	token.GREATER_OR_EQUAL: {bytecode.JumpGreaterEqual, bytecode.JumpGreaterEqualInt},
	token.EQUAL:            {general: bytecode.JumpEqual},
	token.NOT_EQUAL:        {general: bytecode.JumpEqual},
	token.STRICT_EQUAL:     {bytecode.JumpStrictEqual, bytecode.JumpStrictEqualInt},
	token.STRICT_NOT_EQUAL: {bytecode.JumpStrictEqual, bytecode.JumpStrictEqualInt},
}

func isLogical(operator token.Token) bool {
	return operator == token.LOGICAL_AND || operator == token.LOGICAL_OR || operator == token.COALESCE
}

// logical leaves the left operand of e in value if that is the result, and otherwise runs right.
func (c *compiler) logical(e *ast.BinaryExpression, value reg, right func()) {
	var decided, done label
	decisive := e.Operator == token.LOGICAL_OR
	var test func(ast.Expression)
	test = func(operand ast.Expression) {
		if chain, ok := operand.(*ast.BinaryExpression); ok && chain.Operator == e.Operator {
			test(chain.Left)
			test(chain.Right)
		} else if e.Operator != token.COALESCE && isBoolean(operand, 0) && optimize.Fusion.Enabled() {
			c.condition(operand, decisive, &decided)
		} else {
			c.into(operand, value)
			c.shortCircuit(e.Operator, value, &done)
		}
	}
	test(e.Left)
	right()
	if len(decided.jumps) > 0 {
		c.jump(&done)
		c.place(&decided)
		c.loadConstant(value, decisive)
	}
	c.place(&done)
}

// isBoolean reports whether a short search shows that e can only be true or false.
func isBoolean(e ast.Expression, depth int) bool {
	switch e := e.(type) {
	case *ast.UnaryExpression:
		return e.Operator == token.NOT
	case *ast.BinaryExpression:
		_, compares := comparisons[e.Operator]
		return compares || isLogical(e.Operator) && depth < foldingDepth && isBoolean(e.Right, depth+1) && isBoolean(e.Left, depth+1)
	}
	return false
}

// shortCircuit jumps if value is the result of a logical operator.
func (c *compiler) shortCircuit(operator token.Token, value reg, target *label) {
	if operator == token.COALESCE {
		c.branch(bytecode.JumpNullish, false, value, 0, target)
	} else {
		c.branch(bytecode.JumpTruthy, operator == token.LOGICAL_OR, value, 0, target)
	}
}

// condition jumps to target if the truth of e equals when.
func (c *compiler) condition(expression ast.Expression, when bool, target *label) {
	top := c.top
	defer func() { c.top = top }()
	if optimize.Fusion.Enabled() {
		switch e := expression.(type) {
		case *ast.BooleanLiteral:
			if e.Value == when {
				c.jump(target)
			}
			return
		case *ast.UnaryExpression:
			if e.Operator == token.NOT {
				c.condition(e.Operand, !when, target)
				return
			}
		case *ast.BinaryExpression:
			if _, compares := comparisons[e.Operator]; compares {
				c.comparison(e, when, target)
				return
			}
			if e.Operator == token.LOGICAL_AND || e.Operator == token.LOGICAL_OR {
				var skip label
				if decisive := e.Operator == token.LOGICAL_OR; decisive == when {
					c.condition(e.Left, decisive, target)
				} else {
					c.condition(e.Left, decisive, &skip)
				}
				c.condition(e.Right, when, target)
				c.place(&skip)
				return
			}
		}
	}
	c.branch(bytecode.JumpTruthy, when, c.operand(expression), 0, target)
}

func (c *compiler) comparison(e *ast.BinaryExpression, when bool, target *label) {
	if e.Operator == token.NOT_EQUAL || e.Operator == token.STRICT_NOT_EQUAL {
		when = !when
	}
	operation, left, right := comparisons[e.Operator], e.Left, e.Right
	if (operation.general == bytecode.JumpEqual || operation.general == bytecode.JumpStrictEqual) && optimize.Fusion.Enabled() {
		// Minifiers put the literal first.
		if _, constant := constantValue(left, 0); constant || c.isUndefined(left) {
			left, right = right, left
		}
		if text, ok := right.(*ast.StringLiteral); ok && isTypeOf(left) {
			if kind := slices.Index(bytecode.TypeNames[:], text.Value); kind >= 0 {
				c.branch(bytecode.JumpTypeOf, when, c.typeOfOperand(left.(*ast.UnaryExpression).Operand, none), int32(kind), target)
				return
			}
			operation = comparisons[token.STRICT_EQUAL]
		}
	}
	c.compare(operation, c.operand(left, right), right, start(e), when, target)
}

func isTypeOf(e ast.Expression) bool {
	unary, ok := e.(*ast.UnaryExpression)
	return ok && unary.Operator == token.TYPEOF
}

func (c *compiler) compare(operation operation, left reg, right ast.Expression, idx file.Idx, when bool, target *label) {
	op := operation.withInteger
	operand, small := smallInteger(right)
	value, constant := constantValue(right, 0)
	fuse := operation.general == bytecode.JumpStrictEqual && optimize.Fusion.Enabled()
	switch {
	case small && op != 0:
	case fuse && constant:
		op, operand = bytecode.JumpStrictEqualConst, c.constant(value)
	case fuse && c.isUndefined(right):
		op = bytecode.JumpUndefined
	case operation.general == bytecode.JumpEqual && (value == bytecode.Null{} || c.isUndefined(right)) && optimize.Fusion.Enabled():
		op = bytecode.JumpEqualNull
	default:
		op, operand = operation.general, c.operand(right)
	}
	c.at(idx)
	c.branch(op, when, left, operand, target)
}

func (c *compiler) isUndefined(e ast.Expression) bool {
	switch e := e.(type) {
	case *ast.Identifier:
		if e.Name == "undefined" {
			binding, objects := c.scope.Lookup(e.Name)
			return binding == nil && objects == nil
		}
	case *ast.UnaryExpression:
		_, constant := constantValue(e.Operand, 0)
		return e.Operator == token.VOID && constant
	}
	return false
}
