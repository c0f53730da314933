package compiler

import (
	"math"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/token"
)

// operation names the instruction for two registers and, if there is one, for a register and an integer.
type operation struct{ general, withInteger bytecode.Op }

var arithmetic = map[token.Token]operation{
	token.PLUS:                 {bytecode.Add, bytecode.AddInt},
	token.MINUS:                {bytecode.Subtract, bytecode.SubtractInt},
	token.MULTIPLY:             {bytecode.Multiply, bytecode.MultiplyInt},
	token.SLASH:                {general: bytecode.Divide},
	token.REMAINDER:            {bytecode.Remainder, bytecode.RemainderInt},
	token.EXPONENT:             {general: bytecode.Exponentiate},
	token.AND:                  {bytecode.And, bytecode.AndInt},
	token.OR:                   {bytecode.Or, bytecode.OrInt},
	token.EXCLUSIVE_OR:         {general: bytecode.Xor},
	token.SHIFT_LEFT:           {bytecode.ShiftLeft, bytecode.ShiftLeftInt},
	token.SHIFT_RIGHT:          {bytecode.ShiftRight, bytecode.ShiftRightInt},
	token.UNSIGNED_SHIFT_RIGHT: {bytecode.ShiftRightUnsigned, bytecode.ShiftRightUnsignedInt},
	token.INSTANCEOF:           {general: bytecode.InstanceOf},
	token.IN:                   {general: bytecode.In},
}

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

var unaries = map[token.Token]bytecode.Op{
	token.PLUS:        bytecode.ToNumber,
	token.MINUS:       bytecode.Negate,
	token.BITWISE_NOT: bytecode.BitwiseNot,
	token.NOT:         bytecode.Not,
	token.TYPEOF:      bytecode.TypeOf,
}

func isLogical(operator token.Token) bool {
	return operator == token.LOGICAL_AND || operator == token.LOGICAL_OR || operator == token.COALESCE
}

// smallInteger returns the value of e if it fits in an instruction.
func smallInteger(e ast.Expression) (int32, bool) {
	value, _ := constantValue(e, 0)
	i, ok := value.(int64)
	return int32(i), ok && i >= math.MinInt32 && i <= math.MaxInt32 && optimize.Fusion.Enabled()
}

// start is e.Idx0 without the walk down a long chain of operators, which would be quadratic.
func start(e ast.Expression) file.Idx {
	for range 8 {
		binary, ok := e.(*ast.BinaryExpression)
		if !ok {
			return e.Idx0()
		}
		e = binary.Left
	}
	if binary, ok := e.(*ast.BinaryExpression); ok {
		e = binary.Right
	}
	return e.Idx0()
}

func (c *compiler) binary(e *ast.BinaryExpression, dst reg) {
	if private, ok := e.Left.(*ast.PrivateIdentifier); ok {
		object := c.operand(e.Right)
		c.at(private.Idx)
		c.emit(bytecode.HasPrivate, dst, c.privateName(private), object)
		return
	}
	var skip, done label
	if _, compares := comparisons[e.Operator]; compares {
		c.comparison(e, false, &skip)
		c.loadConstant(dst, true)
		c.jump(&done)
		c.place(&skip)
		c.loadConstant(dst, false)
		c.place(&done)
	} else if isLogical(e.Operator) {
		value := c.scratch(dst)
		c.into(e.Left, value)
		c.shortCircuit(e.Operator, value, &done)
		c.into(e.Right, value)
		c.place(&done)
		c.move(dst, value)
	} else {
		c.arithmetic(e.Operator, dst, c.operandIn(e.Left, dst, e.Right), e.Right, start(e))
	}
}

// arithmetic is dst = left operator right.
func (c *compiler) arithmetic(operator token.Token, dst, left reg, right ast.Expression, idx file.Idx) {
	operation, known := arithmetic[operator]
	if !known {
		c.unsupported(right)
	}
	op := operation.withInteger
	operand, small := smallInteger(right)
	if !small || op == 0 {
		op, operand = operation.general, c.operand(right)
	}
	c.at(idx)
	c.emit(op, dst, left, operand)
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
	c.compare(comparisons[e.Operator], c.operand(e.Left, e.Right), e.Right, start(e), when, target)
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

func (c *compiler) unary(e *ast.UnaryExpression, dst reg) {
	switch e.Operator {
	case token.INCREMENT, token.DECREMENT:
		c.update(e, dst)
	case token.DELETE:
		c.delete(e.Operand, dst)
	case token.VOID:
		if !c.isUndefined(e) {
			c.effect(e.Operand)
		}
		c.loadUndefined(dst)
	default:
		var value reg
		if id, ok := e.Operand.(*ast.Identifier); ok && e.Operator == token.TYPEOF && c.lookup(id.Name) == nil {
			value = c.scratch(dst)
			c.getVariable(c.variableReference(id), value, true)
		} else {
			value = c.operandIn(e.Operand, dst)
		}
		c.at(start(e.Operand))
		c.emit(unaries[e.Operator], dst, value, 0)
	}
}

// https://tc39.es/ecma262/#sec-delete-operator-runtime-semantics-evaluation
func (c *compiler) delete(operand ast.Expression, dst reg) {
	switch e := operand.(type) {
	case *ast.OptionalChain:
		c.optionalChain(func() { c.delete(e.Expression, dst) }, func() { c.loadConstant(dst, true) })
	case *ast.Identifier, *ast.DotExpression, *ast.BracketExpression:
		ref := c.reference(e)
		deleteProperty := func() {
			if ref.kind != elementReference {
				ref.key = c.temp()
				c.loadConstant(ref.key, ref.name)
			}
			c.emitFlag(bytecode.Delete, c.strictFlag(), dst, ref.object, ref.key)
		}
		c.at(ref.idx)
		switch ref.kind {
		case superReference:
			c.fail(bytecode.DeleteSuper)
		case variableReference:
			c.eitherBinding(ref, deleteProperty, func() {
				if ref.binding != nil {
					c.loadConstant(dst, false)
				} else {
					c.emit(bytecode.DeleteGlobal, dst, 0, c.site(ref.name))
				}
			})
		default:
			deleteProperty()
		}
	default:
		c.effect(e)
		c.loadConstant(dst, true)
	}
}
