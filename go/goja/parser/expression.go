package parser

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
)

// inMode is the grammar's [In] parameter: whether `in` is an operator here.
type inMode bool

const (
	allowIn inMode = true
	noIn    inMode = false
)

const errInvalidTarget = "Invalid left-hand side in assignment"

// Binary operators bind tighter as these rise.
const (
	precedenceCoalesce = iota + 1
	precedenceOr
	precedenceAnd
	precedenceBitOr
	precedenceBitXor
	precedenceBitAnd
	precedenceEquality
	precedenceRelational
	precedenceShift
	precedenceAdditive
	precedenceMultiplicative
	precedenceExponent
)

func precedenceOf(operator token.Token) int {
	switch operator {
	case token.COALESCE:
		return precedenceCoalesce
	case token.LOGICAL_OR:
		return precedenceOr
	case token.LOGICAL_AND:
		return precedenceAnd
	case token.OR:
		return precedenceBitOr
	case token.EXCLUSIVE_OR:
		return precedenceBitXor
	case token.AND:
		return precedenceBitAnd
	case token.EQUAL, token.NOT_EQUAL, token.STRICT_EQUAL, token.STRICT_NOT_EQUAL:
		return precedenceEquality
	case token.LESS, token.GREATER, token.LESS_OR_EQUAL, token.GREATER_OR_EQUAL, token.INSTANCEOF, token.IN:
		return precedenceRelational
	case token.SHIFT_LEFT, token.SHIFT_RIGHT, token.UNSIGNED_SHIFT_RIGHT:
		return precedenceShift
	case token.PLUS, token.MINUS:
		return precedenceAdditive
	case token.MULTIPLY, token.SLASH, token.REMAINDER:
		return precedenceMultiplicative
	case token.EXPONENT:
		return precedenceExponent
	}
	return 0
}

// assignmentOperator returns what the tree records for an assignment token, or 0.
func assignmentOperator(kind token.Token) token.Token {
	// Package token lists the compound operators in the order of the plain ones.
	switch {
	case kind == token.ASSIGN:
		return kind
	case token.ADD_ASSIGN <= kind && kind <= token.UNSIGNED_SHIFT_RIGHT_ASSIGN:
		return kind - token.ADD_ASSIGN + token.PLUS
	case token.LOGICAL_AND_ASSIGN <= kind && kind <= token.COALESCE_ASSIGN:
		return kind - token.LOGICAL_AND_ASSIGN + token.LOGICAL_AND
	}
	return 0
}

func isShortCircuit(operator token.Token) bool {
	return operator == token.LOGICAL_AND || operator == token.LOGICAL_OR || operator == token.COALESCE
}

func (p *_parser) parseExpression(in inMode) ast.Expression {
	first := p.parseAssignment(in)
	if !p.at(token.COMMA) {
		return first
	}
	sequence := []ast.Expression{first}
	for p.eat(token.COMMA) {
		sequence = append(sequence, p.parseAssignment(in))
	}
	return &ast.SequenceExpression{Sequence: sequence}
}

func (p *_parser) parseAssignment(in inMode) ast.Expression {
	p.nest()
	defer p.unnest()
	start := p.idx()
	maybeAsyncArrow := false
	switch {
	case p.at(token.YIELD) && p.fn.generator:
		return p.parseYield(in)
	case p.at(token.ASYNC):
		next := p.peek()
		maybeAsyncArrow = !next.newline
		if maybeAsyncArrow && next.isIdentifier() {
			p.next()
			return p.parseArrow(start, singleParameter(p.parseIdentifier()), true, in)
		}
	}

	left := p.parseConditional(in)
	if p.at(token.ARROW) {
		parameters, async := p.toArrowParameters(left, start, maybeAsyncArrow)
		return p.parseArrow(start, parameters, async, in)
	}
	operator := assignmentOperator(p.tok.kind)
	if operator == 0 {
		return left
	}
	assignment := &ast.AssignExpression{Operator: operator, Left: left}
	switch {
	case operator == token.ASSIGN && p.coversPattern(left):
		assignment.Left = p.toTarget(left, assigning)
	case isSimpleTarget(left):
		_, isIdentifier := left.(*ast.Identifier)
		assignment.ParenthesizedLeft = isIdentifier && left.Idx0() != start
	case !isLegacyCallTarget(left) || isShortCircuit(operator):
		p.fail(left.Idx0(), errInvalidTarget)
	}
	p.next()
	assignment.Right = p.parseAssignment(in)
	return assignment
}

func (p *_parser) parseYield(in inMode) ast.Expression {
	yield := &ast.YieldExpression{Yield: p.take()}
	p.fn.lastYield = yield.Yield
	if p.atStatementEnd() {
		return yield
	}
	switch p.tok.kind {
	case token.RIGHT_PARENTHESIS, token.RIGHT_BRACKET, token.COMMA, token.COLON, token.IN:
		return yield
	}
	yield.Delegate = p.eat(token.MULTIPLY)
	yield.Argument = p.parseAssignment(in)
	return yield
}

func (p *_parser) parseConditional(in inMode) ast.Expression {
	test := p.parseBinary(0, in)
	if !p.eat(token.QUESTION_MARK) {
		return test
	}
	consequent := p.parseAssignment(allowIn)
	p.expect(token.COLON)
	return &ast.ConditionalExpression{Test: test, Consequent: consequent, Alternate: p.parseAssignment(in)}
}

// parseBinary parses operands joined by operators whose precedence is above floor.
func (p *_parser) parseBinary(floor int, in inMode) ast.Expression {
	siblings := p.beginChain()
	var left ast.Expression
	if p.at(token.PRIVATE_IDENTIFIER) && floor < precedenceRelational && in == allowIn && p.peek().kind == token.IN {
		left = p.parsePrivateIdentifier()
	} else {
		left = p.parseUnary()
	}
	for {
		operator := p.tok.kind
		precedence := precedenceOf(operator)
		if precedence <= floor || operator == token.IN && in == noIn {
			p.endChain(siblings)
			return left
		}
		idx := p.idx()
		var right ast.Expression
		if operator == token.EXPONENT {
			right = p.parseExponent(left)
		} else {
			p.checkCoalesceOperand(operator, idx, left)
			p.next()
			if operator == token.COALESCE {
				right = p.parseBinary(precedenceOr, in)
				p.checkCoalesceOperand(operator, idx, right)
			} else {
				right = p.parseBinary(precedence, in)
			}
		}
		comparison := precedence == precedenceEquality ||
			precedence == precedenceRelational && operator != token.IN && operator != token.INSTANCEOF
		left = &ast.BinaryExpression{Operator: operator, Left: left, Right: right, Comparison: comparison}
		p.addLinks(1)
	}
}

// checkCoalesceOperand refuses ?? beside || or &&. The operand is the expression just parsed.
func (p *_parser) checkCoalesceOperand(operator token.Token, idx file.Idx, operand ast.Expression) {
	if !isShortCircuit(operator) || operand == p.cover.lastParenthesized {
		return
	}
	inner, ok := operand.(*ast.BinaryExpression)
	if ok && isShortCircuit(inner.Operator) && (inner.Operator == token.COALESCE) != (operator == token.COALESCE) {
		p.fail(idx, "Logical expressions and coalesce expressions cannot be mixed. Wrap either by parentheses")
	}
}

// parseExponent starts at ** and returns its right operand.
func (p *_parser) parseExponent(base ast.Expression) ast.Expression {
	ambiguous := false
	switch base := base.(type) {
	case *ast.UnaryExpression:
		ambiguous = base.Operator != token.INCREMENT && base.Operator != token.DECREMENT
	case *ast.AwaitExpression:
		ambiguous = true
	}
	if ambiguous && base != p.cover.lastParenthesized {
		p.fail(p.idx(), "Unary operator used immediately before exponentiation expression. "+
			"Parenthesis must be used to disambiguate operator precedence")
	}
	p.nest()
	defer p.unnest()
	p.next()
	return p.parseBinary(precedenceExponent-1, allowIn)
}

func (p *_parser) parseUnary() ast.Expression {
	switch operator := p.tok.kind; operator {
	case token.PLUS, token.MINUS, token.NOT, token.BITWISE_NOT, token.DELETE, token.VOID, token.TYPEOF:
		return &ast.UnaryExpression{Operator: operator, Idx: p.take(), Operand: p.parseUnaryOperand()}
	case token.INCREMENT, token.DECREMENT:
		return p.checkUpdate(&ast.UnaryExpression{Operator: operator, Idx: p.take(), Operand: p.parseUnaryOperand()})
	case token.AWAIT:
		if p.fn.await == awaitOperator {
			p.fn.lastAwait = p.idx()
			return &ast.AwaitExpression{Await: p.take(), Argument: p.parseUnaryOperand()}
		}
	}
	operand := p.parseLeftHandSide(true)
	if operator := p.tok.kind; (operator == token.INCREMENT || operator == token.DECREMENT) && !p.tok.newline {
		return p.checkUpdate(&ast.UnaryExpression{Operator: operator, Idx: p.take(), Operand: operand, Postfix: true})
	}
	return operand
}

func (p *_parser) parseUnaryOperand() ast.Expression {
	p.nest()
	defer p.unnest()
	return p.parseUnary()
}

func (p *_parser) checkUpdate(update *ast.UnaryExpression) ast.Expression {
	if !isSimpleTarget(update.Operand) && !isLegacyCallTarget(update.Operand) {
		p.fail(update.Idx, errInvalidTarget)
	}
	return update
}

// parseLeftHandSide parses a primary expression and the members and calls after it.
// The callee of new has no calls.
func (p *_parser) parseLeftHandSide(calls bool) ast.Expression {
	siblings := p.beginChain()
	left := p.parsePrimary(calls)
	for optional := false; ; p.addLinks(1) {
		switch kind := p.tok.kind; {
		case kind == token.PERIOD:
			p.next()
			left = p.parseMemberName(left)
		case kind == token.LEFT_BRACKET:
			left = &ast.BracketExpression{
				Left: left, LeftBracket: p.take(), Member: p.parseExpression(allowIn), RightBracket: p.expect(token.RIGHT_BRACKET),
			}
		case kind == token.LEFT_PARENTHESIS && calls:
			left = p.parseCall(left)
		case kind == token.BACKTICK:
			if optional {
				p.fail(p.idx(), "Invalid template literal on optional chain")
			}
			left = p.parseTemplate(left)
		case kind == token.QUESTION_DOT:
			if !calls {
				p.fail(p.idx(), "Invalid optional chain from new expression")
			}
			p.next()
			left, optional = &ast.Optional{Expression: left}, true
			if !p.at(token.LEFT_BRACKET) && !p.at(token.LEFT_PARENTHESIS) && !p.at(token.BACKTICK) {
				left = p.parseMemberName(left)
			}
		default:
			p.endChain(siblings)
			if optional {
				return &ast.OptionalChain{Expression: left}
			}
			return left
		}
	}
}

// parseMemberName parses what follows a dot.
func (p *_parser) parseMemberName(object ast.Expression) ast.Expression {
	_, isSuper := object.(*ast.SuperExpression)
	if p.at(token.PRIVATE_IDENTIFIER) && !isSuper {
		return &ast.PrivateDotExpression{Left: object, Identifier: ast.PrivateIdentifier{Identifier: p.takeName()}}
	}
	if !token.IsId(p.tok.kind) {
		panic(p.unexpected())
	}
	return &ast.DotExpression{Left: object, Identifier: p.takeName()}
}

func (p *_parser) parseCall(callee ast.Expression) *ast.CallExpression {
	call := &ast.CallExpression{Callee: callee}
	call.LeftParenthesis, call.ArgumentList, call.RightParenthesis = p.parseArguments()
	return call
}

func (p *_parser) parseArguments() (opening file.Idx, list []ast.Expression, closing file.Idx) {
	opening = p.expect(token.LEFT_PARENTHESIS)
	for !p.at(token.RIGHT_PARENTHESIS) {
		list = append(list, p.parseElement())
		p.separator(token.RIGHT_PARENTHESIS)
	}
	return opening, list, p.take()
}

// separator consumes the comma that a list needs unless it ends here.
func (p *_parser) separator(closing token.Token) {
	if !p.at(closing) {
		p.expect(token.COMMA)
	}
}
