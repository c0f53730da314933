package compiler

import (
	"math"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/token"
)

// foldingDepth bounds the search for constants, which would otherwise make deep expressions quadratic.
const foldingDepth = 4

const maxSafeInteger = 1<<53 - 1

// constantValue returns the value of a literal, or of arithmetic on number literals.
func constantValue(expression ast.Expression, depth int) (any, bool) {
	switch e := expression.(type) {
	case *ast.NumberLiteral:
		return e.Value, true
	case *ast.StringLiteral:
		return e.Value, true
	case *ast.BooleanLiteral:
		return e.Value, true
	case *ast.NullLiteral:
		return bytecode.Null{}, true
	case *ast.UnaryExpression:
		if e.Operator != token.MINUS && e.Operator != token.NOT {
			break
		}
		if x, ok := foldNumber(e.Operand, depth); ok && e.Operator == token.MINUS {
			return number(-x), true
		} else if ok {
			return x == 0 || math.IsNaN(x), true
		}
	case *ast.BinaryExpression:
		if y, ok := foldNumber(e.Right, depth); ok {
			if x, ok := foldNumber(e.Left, depth); ok {
				return fold(e.Operator, x, y)
			}
		}
	}
	return nil, false
}

func fold(operator token.Token, x, y float64) (any, bool) {
	switch operator {
	case token.PLUS:
		return number(x + y), true
	case token.MINUS:
		return number(x - y), true
	case token.MULTIPLY:
		return number(x * y), true
	case token.SLASH:
		return number(x / y), true
	case token.SHIFT_LEFT:
		if x == float64(int32(x)) && y >= 0 && y < 32 {
			return int64(int32(x) << int(y)), true
		}
	}
	return nil, false
}

func foldNumber(e ast.Expression, depth int) (float64, bool) {
	if depth >= foldingDepth || !optimize.Folding.Enabled() {
		return 0, false
	}
	switch value, _ := constantValue(e, depth+1); value := value.(type) {
	case int64:
		return float64(value), true
	case float64:
		return value, true
	}
	return 0, false
}

func number(x float64) any {
	if x == math.Trunc(x) && math.Abs(x) <= maxSafeInteger && (x != 0 || !math.Signbit(x)) {
		return int64(x)
	}
	return x
}
