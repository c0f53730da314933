package early

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/regexp"
	"github.com/dop251/goja/token"
)

const errUnexpectedSuper = "'super' keyword unexpected here"

func (c *checker) expressions(list []ast.Expression) {
	for _, expression := range list {
		c.expression(expression)
	}
}

func (c *checker) expression(expression ast.Expression) {
	c.poll.Call()
	switch e := expression.(type) {
	case nil, *ast.ThisExpression, *ast.NullLiteral, *ast.BooleanLiteral:
	case *ast.Identifier:
		c.reference(e)
	case *ast.PrivateIdentifier:
		c.privateName(e)
	case *ast.StringLiteral:
		if e.Sloppy && c.strict {
			fail(e.Idx, "Octal escape sequences are not allowed in strict mode")
		}
	case *ast.NumberLiteral:
		c.number(e)
	case *ast.RegExpLiteral:
		if err := regexp.Validate(e.Pattern, e.Flags); err != nil {
			fail(e.Idx, "%v", err)
		}
	case *ast.TemplateLiteral:
		c.expression(e.Tag)
		c.expressions(e.Expressions)
	case *ast.ArrayLiteral:
		c.expressions(e.Value)
	case *ast.ObjectLiteral:
		c.object(e)
	case *ast.FunctionLiteral:
		c.function(e, permissions{newTarget: true}, !uniqueParameters)
	case *ast.ArrowFunctionLiteral:
		c.arrow(e)
	case *ast.ClassLiteral:
		c.class(e)
	case *ast.DotExpression:
		c.expression(e.Left)
	case *ast.PrivateDotExpression:
		c.expression(e.Left)
		c.privateName(&e.Identifier)
	case *ast.BracketExpression:
		c.expression(e.Left)
		c.expression(e.Member)
	case *ast.SuperExpression:
		if !c.superProperty {
			fail(e.Idx, errUnexpectedSuper)
		}
	case *ast.CallExpression:
		if super, ok := e.Callee.(*ast.SuperExpression); !ok {
			c.expression(e.Callee)
		} else if !c.superCall {
			fail(super.Idx, errUnexpectedSuper)
		}
		c.expressions(e.ArgumentList)
	case *ast.NewExpression:
		c.expression(e.Callee)
		c.expressions(e.ArgumentList)
	case *ast.ImportCall:
		c.expression(e.Specifier)
		c.expression(e.Options)
	case *ast.MetaProperty:
		if e.Meta.Name == "new" && !c.newTarget {
			fail(e.Idx, "new.target expression is not allowed here")
		}
	case *ast.OptionalChain:
		c.expression(e.Expression)
	case *ast.Optional:
		c.expression(e.Expression)
	case *ast.SpreadElement:
		c.expression(e.Expression)
	case *ast.UnaryExpression:
		c.unary(e)
	case *ast.BinaryExpression:
		c.expression(e.Left)
		c.expression(e.Right)
	case *ast.ConditionalExpression:
		c.expression(e.Test)
		c.expression(e.Consequent)
		c.expression(e.Alternate)
	case *ast.AssignExpression:
		c.pattern(e.Left, c.assignmentTarget)
		c.expression(e.Right)
	case *ast.SequenceExpression:
		c.expressions(e.Sequence)
	case *ast.YieldExpression:
		c.expression(e.Argument)
	case *ast.AwaitExpression:
		c.expression(e.Argument)
	default:
		fail(e.Idx0(), "Unexpected %T", e)
	}
}

// name checks an identifier in any role.
func (c *checker) name(id *ast.Identifier) {
	if !c.strict {
		return
	}
	switch id.Name {
	case "implements", "interface", "let", "package", "private", "protected", "public", "static", "yield":
		fail(id.Idx, "Unexpected strict mode reserved word")
	}
}

func (c *checker) reference(id *ast.Identifier) {
	c.name(id)
	if c.noArguments && id.Name == "arguments" {
		fail(id.Idx, "'arguments' is not allowed in class field initializer or static initialization block")
	}
}

func isEvalOrArguments(id *ast.Identifier) bool { return id.Name == "eval" || id.Name == "arguments" }

// writableName checks an identifier that is declared or assigned to.
func (c *checker) writableName(id *ast.Identifier) {
	c.name(id)
	if c.strict && isEvalOrArguments(id) {
		fail(id.Idx, "Assignment to eval or arguments is not allowed in strict mode")
	}
}

func (c *checker) assignmentTarget(target ast.Expression) {
	switch target := target.(type) {
	case *ast.Identifier:
		c.writableName(target)
	case *ast.CallExpression:
		if c.strict {
			fail(target.Idx0(), "Invalid left-hand side in assignment")
		}
	}
	c.expression(target)
}

func (c *checker) number(literal *ast.NumberLiteral) {
	switch {
	case !c.strict:
	case literal.Kind == ast.NumberLiteralLegacyOctal:
		fail(literal.Idx, "Octal literals are not allowed in strict mode")
	case literal.Kind == ast.NumberLiteralNonOctalDecimal:
		fail(literal.Idx, "Decimals with leading zeros are not allowed in strict mode")
	}
}

func (c *checker) unary(e *ast.UnaryExpression) {
	switch e.Operator {
	case token.INCREMENT, token.DECREMENT:
		c.assignmentTarget(e.Operand)
		return
	case token.DELETE:
		operand := e.Operand
		if chain, ok := operand.(*ast.OptionalChain); ok {
			operand = chain.Expression
		}
		switch operand := operand.(type) {
		case *ast.Identifier:
			if c.strict {
				fail(operand.Idx, "Delete of an unqualified identifier in strict mode")
			}
		case *ast.PrivateDotExpression:
			fail(operand.Identifier.Idx, "Private fields can not be deleted")
		}
	}
	c.expression(e.Operand)
}

func (c *checker) object(literal *ast.ObjectLiteral) {
	hasProto := false
	for _, property := range literal.Value {
		switch property := property.(type) {
		case *ast.PropertyShort:
			if property.Initializer != nil {
				fail(property.Initializer.Idx0(), "Invalid shorthand property initializer")
			}
			c.reference(&property.Name)
		case *ast.PropertyKeyed:
			c.expression(property.Key)
			if property.Kind != ast.PropertyKindValue {
				c.method(property.Value.(*ast.FunctionLiteral), false)
				continue
			}
			if key, ok := property.Key.(*ast.StringLiteral); ok && key.Value == "__proto__" && !property.Computed {
				if hasProto {
					fail(key.Idx, "Duplicate __proto__ fields are not allowed in object literals")
				}
				hasProto = true
			}
			c.expression(property.Value)
		default:
			c.expression(property)
		}
	}
}
