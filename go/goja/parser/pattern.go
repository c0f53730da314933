package parser

// Patterns and arrow parameters look like expressions until the token after them.
// They are parsed as expressions and converted here.

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
)

// cover remembers the punctuation that the tree omits but that a conversion must refuse.
type cover struct {
	lastParenthesized ast.Expression
	parenthesized     map[ast.Expression]bool
	commaAfter        map[*ast.SpreadElement]file.Idx
}

func (c *cover) noteParenthesized(inner ast.Expression) {
	c.lastParenthesized = inner
	switch inner.(type) {
	case *ast.Identifier, *ast.ArrayLiteral, *ast.ObjectLiteral, *ast.AssignExpression:
		if c.parenthesized == nil {
			c.parenthesized = map[ast.Expression]bool{}
		}
		c.parenthesized[inner] = true
	}
}

func (c *cover) noteComma(spread *ast.SpreadElement, comma file.Idx) {
	if c.commaAfter == nil {
		c.commaAfter = map[*ast.SpreadElement]file.Idx{}
	}
	c.commaAfter[spread] = comma
}

// arrowHead stands for a parenthesized list before =>, until parseAssignment makes the function.
type arrowHead struct {
	ast.BadExpression
	list []ast.Expression
}

// patternKind is what a pattern does with its targets.
type patternKind bool

const (
	assigning patternKind = false
	declaring patternKind = true
)

const (
	errAssignmentPattern = "Invalid destructuring assignment target"
	errBindingPattern    = "Invalid destructuring binding target"
)

func isSimpleTarget(e ast.Expression) bool {
	switch e.(type) {
	case *ast.Identifier, *ast.DotExpression, *ast.PrivateDotExpression, *ast.BracketExpression:
		return true
	}
	return false
}

// isLegacyCallTarget reports whether assigning to e fails only at run time, outside strict code.
// See https://tc39.es/ecma262/#sec-runtime-errors-for-function-call-assignment-targets.
func isLegacyCallTarget(e ast.Expression) bool {
	call, ok := e.(*ast.CallExpression)
	if !ok {
		return false
	}
	_, isSuper := call.Callee.(*ast.SuperExpression)
	return !isSuper
}

func (p *_parser) coversPattern(e ast.Expression) bool {
	switch e.(type) {
	case *ast.ArrayLiteral, *ast.ObjectLiteral:
		return !p.cover.parenthesized[e]
	}
	return false
}

func (p *_parser) parseBindingTarget() ast.BindingTarget {
	switch p.tok.kind {
	case token.LEFT_BRACKET:
		return p.toBindingTarget(p.parseArray())
	case token.LEFT_BRACE:
		return p.toBindingTarget(p.parseObject())
	}
	return p.parseIdentifier()
}

func (p *_parser) parseBinding(in inMode) *ast.Binding {
	binding := &ast.Binding{Target: p.parseBindingTarget()}
	if p.eat(token.ASSIGN) {
		binding.Initializer = p.parseAssignment(in)
	}
	return binding
}

func (p *_parser) toBindingTarget(e ast.Expression) ast.BindingTarget {
	return p.toTarget(e, declaring).(ast.BindingTarget)
}

// toTarget converts e to a pattern, or checks that it is a single target.
func (p *_parser) toTarget(e ast.Expression, kind patternKind) ast.Expression {
	if kind == assigning && isSimpleTarget(e) {
		return e
	}
	if p.cover.parenthesized[e] {
		p.fail(e.Idx0(), errAssignmentPattern)
	}
	switch e := e.(type) {
	case *ast.Identifier:
		return e
	case *ast.ArrayLiteral:
		pattern := &ast.ArrayPattern{LeftBracket: e.LeftBracket, RightBracket: e.RightBracket}
		pattern.Elements, pattern.Rest = splitRest(p, e.Value)
		return p.convertArrayPattern(pattern, kind)
	case *ast.ObjectLiteral:
		pattern := &ast.ObjectPattern{LeftBrace: e.LeftBrace, RightBrace: e.RightBrace}
		pattern.Properties, pattern.Rest = splitRest(p, e.Value)
		return p.convertObjectPattern(pattern, kind)
	// A pattern with a default value was converted for assigning when its = was seen.
	case *ast.ArrayPattern:
		if kind == declaring {
			p.convertArrayPattern(e, kind)
		}
		return e
	case *ast.ObjectPattern:
		if kind == declaring {
			p.convertObjectPattern(e, kind)
		}
		return e
	}
	panic(p.invalidTarget(e, kind))
}

func (p *_parser) invalidTarget(e ast.Expression, kind patternKind) *Error {
	if kind == declaring {
		return p.errorAt(e.Idx0(), errBindingPattern)
	}
	return p.errorAt(e.Idx0(), errAssignmentPattern)
}

// toElement is toTarget for a place that allows a default value.
func (p *_parser) toElement(e ast.Expression, kind patternKind) ast.Expression {
	assignment, ok := e.(*ast.AssignExpression)
	if !ok {
		return p.toTarget(e, kind)
	}
	if assignment.Operator != token.ASSIGN || p.cover.parenthesized[e] {
		p.fail(e.Idx0(), errAssignmentPattern)
	}
	assignment.Left = p.toTarget(assignment.Left, kind)
	return assignment
}

// splitRest separates a final spread element from the list, and refuses any other.
func splitRest[E ast.Expression](p *_parser, list []E) (others []E, rest ast.Expression) {
	for i, item := range list {
		spread, ok := any(item).(*ast.SpreadElement)
		if !ok {
			continue
		}
		if i < len(list)-1 {
			p.fail(spread.Idx0(), "Rest element must be last element")
		}
		if comma, ok := p.cover.commaAfter[spread]; ok {
			p.fail(comma, err_UnexpectedToken, token.COMMA)
		}
		return list[:i], spread.Expression
	}
	return list, nil
}

func (p *_parser) convertArrayPattern(pattern *ast.ArrayPattern, kind patternKind) ast.Expression {
	for i, element := range pattern.Elements {
		if element != nil {
			pattern.Elements[i] = p.toElement(element, kind)
		}
	}
	if pattern.Rest != nil {
		pattern.Rest = p.toTarget(pattern.Rest, kind)
	}
	return pattern
}

func (p *_parser) convertObjectPattern(pattern *ast.ObjectPattern, kind patternKind) ast.Expression {
	for _, property := range pattern.Properties {
		if keyed, ok := property.(*ast.PropertyKeyed); ok {
			if keyed.Kind != ast.PropertyKindValue {
				panic(p.invalidTarget(keyed, kind))
			}
			keyed.Value = p.toElement(keyed.Value, kind)
		}
	}
	if pattern.Rest != nil {
		pattern.Rest = p.toTarget(pattern.Rest, kind)
	}
	return pattern
}

// toArrowParameters converts the expression from start up to a =>.
func (p *_parser) toArrowParameters(head ast.Expression, start file.Idx, maybeAsync bool) (_ *ast.ParameterList, async bool) {
	switch head := head.(type) {
	case *ast.Identifier:
		return singleParameter(head), false
	case *arrowHead:
		return p.toParameters(head.From, head.list, head.To-1), false
	case *ast.CallExpression:
		if _, ok := head.Callee.(*ast.Identifier); ok && maybeAsync {
			return p.toParameters(head.LeftParenthesis, head.ArgumentList, head.RightParenthesis), true
		}
	}
	panic(p.errorAt(start, "Malformed arrow function parameter list"))
}

func singleParameter(name *ast.Identifier) *ast.ParameterList {
	return &ast.ParameterList{Opening: name.Idx, List: []*ast.Binding{{Target: name}}, Closing: name.Idx1() - 1}
}

func (p *_parser) toParameters(opening file.Idx, list []ast.Expression, closing file.Idx) *ast.ParameterList {
	list, rest := splitRest(p, list)
	parameters := &ast.ParameterList{Opening: opening, List: make([]*ast.Binding, len(list)), Closing: closing}
	for i, item := range list {
		binding := &ast.Binding{}
		item = p.toElement(item, declaring)
		if assignment, ok := item.(*ast.AssignExpression); ok {
			item, binding.Initializer = assignment.Left, assignment.Right
		}
		binding.Target = item.(ast.BindingTarget)
		parameters.List[i] = binding
	}
	if rest != nil {
		parameters.Rest = p.toBindingTarget(rest)
	}
	return parameters
}
