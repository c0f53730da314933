package parser

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// operatorLevels is the specification's table, from the loosest. ?? is left out, as it cannot be mixed.
var operatorLevels = [][]string{
	{"||"}, {"&&"}, {"|"}, {"^"}, {"&"}, {"==", "!=", "===", "!=="}, {"<", ">", "<=", ">=", "in", "instanceof"},
	{"<<", ">>", ">>>"}, {"+", "-"}, {"*", "/", "%"}, {"**"},
}

// randomOperation returns one tree written twice: with the fewest parentheses, and with all.
func randomOperation(random *rand.Rand, depth, floor int) (sparse, full string) {
	if depth == 0 || random.IntN(5) == 0 {
		name := string(rune('a' + random.IntN(26)))
		return name, name
	}
	level := random.IntN(len(operatorLevels))
	operator := operatorLevels[level][random.IntN(len(operatorLevels[level]))]
	leftFloor, rightFloor := level, level+1
	if operator == "**" {
		leftFloor, rightFloor = rightFloor, leftFloor
	}
	left, fullLeft := randomOperation(random, depth-1, leftFloor)
	right, fullRight := randomOperation(random, depth-1, rightFloor)
	space := []string{" ", "\n", " /* */ ", " // \r\n", "\u00a0"}[random.IntN(5)]
	if sparse = left + space + operator + space + right; level < floor {
		sparse = "(" + sparse + ")"
	}
	return sparse, fmt.Sprintf("(%s %s %s)", fullLeft, operator, fullRight)
}

func parenthesize(e ast.Expression) string {
	if binary, ok := e.(*ast.BinaryExpression); ok {
		return fmt.Sprintf("(%s %s %s)", parenthesize(binary.Left), binary.Operator, parenthesize(binary.Right))
	}
	return e.(*ast.Identifier).Name.String()
}

func TestRandomOperationsKeepTheirShape(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		src, want := randomOperation(random, 5, 0)
		if got := parenthesize(firstExpression(t, src)); got != want {
			t.Fatalf("%q is %s, want %s", src, got, want)
		}
	}
}

func TestCompoundAssignmentOperators(t *testing.T) {
	for _, operator := range []token.Token{
		token.PLUS, token.MINUS, token.MULTIPLY, token.EXPONENT, token.SLASH, token.REMAINDER, token.AND, token.OR,
		token.EXCLUSIVE_OR, token.SHIFT_LEFT, token.SHIFT_RIGHT, token.UNSIGNED_SHIFT_RIGHT,
		token.LOGICAL_AND, token.LOGICAL_OR, token.COALESCE,
	} {
		if got := firstExpression(t, "a "+operator.String()+"= b").(*ast.AssignExpression).Operator; got != operator {
			t.Errorf("%s= is recorded as %s", operator, got)
		}
	}
}
