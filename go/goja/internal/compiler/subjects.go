package compiler

import (
	"github.com/dop251/goja/ast"
)

const (
	// subjectDepth and subjectLength bound the text of an expression in an error message.
	subjectDepth  = 12
	subjectLength = 256

	unnamed = "(intermediate value)"
)

// about makes e the subject of the next instruction's errors.
func (c *compiler) about(e ast.Expression) {
	if e != nil {
		c.aboutText(spell(c.shared.text[:0], e, 0))
	}
}

func (c *compiler) aboutText(text []byte) {
	c.shared.text = text
	c.out.Subjects.Add(c.pc(), text)
}

func appendText(text []byte, part string) []byte {
	if len(text)+len(part) > subjectLength {
		return append(text, "..."...)
	}
	return append(text, part...)
}

// spell appends e as V8's messages show it.
func spell(text []byte, expression ast.Expression, depth int) []byte {
	if depth++; depth > subjectDepth || len(text) > subjectLength {
		return append(text, unnamed...)
	}
	member := func(left ast.Expression, name string) []byte {
		if text = spell(text, left, depth); isOptional(left) {
			text = append(text, '?')
		}
		return appendText(append(text, '.'), name)
	}
	list := func(open string, items []ast.Expression, separator, end string) []byte {
		text = append(text, open...)
		for i, item := range items[:min(len(items), subjectDepth)] {
			if i > 0 {
				text = append(text, separator...)
			}
			text = spell(text, item, depth)
		}
		return append(text, end...)
	}
	switch e := expression.(type) {
	case *ast.Identifier:
		return appendText(text, e.Name.String())
	case *ast.ThisExpression:
		return append(text, "this"...)
	case *ast.DotExpression:
		return member(e.Left, e.Identifier.Name.String())
	case *ast.PrivateDotExpression:
		return member(e.Left, "#"+e.Identifier.Name.String())
	case *ast.BracketExpression:
		if key, ok := e.Member.(*ast.StringLiteral); ok {
			return member(e.Left, key.Value.String())
		}
		if text = spell(text, e.Left, depth); isOptional(e.Left) {
			text = append(text, "?."...)
		}
		return append(spell(append(text, '['), e.Member, depth), ']')
	case *ast.CallExpression:
		return append(spell(text, e.Callee, depth), "(...)"...)
	case *ast.Optional:
		return spell(text, e.Expression, depth)
	case *ast.OptionalChain:
		return spell(text, e.Expression, depth)
	case *ast.NullLiteral:
		return append(text, "null"...)
	case *ast.BooleanLiteral:
		return append(text, e.Literal...)
	case *ast.NumberLiteral:
		return appendText(text, e.Literal)
	case *ast.StringLiteral:
		return append(appendText(append(text, '"'), e.Value.String()), '"')
	case *ast.ArrayLiteral:
		return list("[", e.Value, ",", "]")
	case *ast.ObjectLiteral:
		if len(e.Value) == 0 {
			return append(text, "{}"...)
		}
		return append(text, "{"+unnamed+"}"...)
	case *ast.SequenceExpression:
		return list("(", e.Sequence, " , ", ")")
	case *ast.BinaryExpression:
		return list("(", []ast.Expression{e.Left, e.Right}, " "+e.Operator.String()+" ", ")")
	case *ast.UnaryExpression:
		if operator := e.Operator.String(); len(operator) == 1 {
			return list("("+operator, []ast.Expression{e.Operand}, "", ")")
		}
	}
	return append(text, unnamed...)
}

func isOptional(e ast.Expression) bool {
	_, ok := e.(*ast.Optional)
	return ok
}

// aboutPattern names the first key of an object pattern and, after a zero byte, the source if that is known.
func (c *compiler) aboutPattern(pattern *ast.ObjectPattern, source ast.Expression) {
	text := c.shared.text[:0]
	if len(pattern.Properties) > 0 {
		switch first := pattern.Properties[0].(type) {
		case *ast.PropertyShort:
			text = appendText(text, first.Name.Name.String())
		case *ast.PropertyKeyed:
			if name, fixed := keyName(first.Key, first.Computed); fixed {
				text = appendText(text, name.String())
			}
		}
	}
	if text = append(text, 0); source != nil {
		text = spell(text, source, 0)
	}
	c.aboutText(text)
}
