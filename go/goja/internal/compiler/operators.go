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

var unaries = map[token.Token]bytecode.Op{
	token.PLUS:        bytecode.ToNumber,
	token.MINUS:       bytecode.Negate,
	token.BITWISE_NOT: bytecode.BitwiseNot,
	token.NOT:         bytecode.Not,
	token.TYPEOF:      bytecode.TypeOf,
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
		c.logical(e, value, func() { c.into(e.Right, value) })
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
		if e.Operator == token.TYPEOF {
			value = c.typeOfOperand(e.Operand, dst)
		} else {
			value = c.operandIn(e.Operand, dst)
		}
		c.at(start(e.Operand))
		c.emit(unaries[e.Operator], dst, value, 0)
	}
}

// typeOfOperand is operandIn, with undefined for a global that does not exist.
func (c *compiler) typeOfOperand(e ast.Expression, spare reg) reg {
	id, ok := e.(*ast.Identifier)
	if !ok || c.lookup(id.Name) != nil {
		return c.operandIn(e, spare)
	}
	value := c.scratch(spare)
	c.getVariable(c.variableReference(id), value, true)
	return value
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
