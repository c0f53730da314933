package parser

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/proposal"
	"github.com/dop251/goja/token"
)

// parsePrimary also parses the other forms that can start a chain of members: new, super and import.
func (p *_parser) parsePrimary(calls bool) ast.Expression {
	switch p.tok.kind {
	case token.THIS:
		return &ast.ThisExpression{Idx: p.take()}
	case token.NULL:
		return &ast.NullLiteral{Literal: p.text(), Idx: p.take()}
	case token.BOOLEAN:
		literal := p.text()
		return &ast.BooleanLiteral{Idx: p.take(), Literal: literal, Value: literal == "true"}
	case token.STRING:
		return p.parseString()
	case token.NUMBER:
		return p.parseNumber()
	case token.SLASH, token.QUOTIENT_ASSIGN:
		return p.parseRegExp()
	case token.BACKTICK:
		return p.parseTemplate(nil)
	case token.LEFT_PARENTHESIS:
		return p.parseParenthesized()
	case token.LEFT_BRACKET:
		return p.parseArray()
	case token.LEFT_BRACE:
		return p.parseObject()
	case token.FUNCTION, token.ASYNC:
		if p.atFunction() {
			return p.parseFunction(asExpression)
		}
	case token.CLASS, atSign:
		return p.parseClass(asExpression)
	case token.NEW:
		return p.parseNew()
	case token.SUPER:
		super := &ast.SuperExpression{Idx: p.take()}
		if p.at(token.PERIOD) || p.at(token.LEFT_BRACKET) || p.at(token.LEFT_PARENTHESIS) && calls {
			return super
		}
		p.fail(super.Idx, "'super' keyword unexpected here")
	case token.KEYWORD:
		if p.atImportExpression() {
			return p.parseImportExpression(calls)
		}
	}
	return p.parseIdentifier()
}

// takeName consumes a name of any kind.
func (p *_parser) takeName() ast.Identifier {
	name := ast.Identifier{Name: p.tok.value, Idx: p.idx()}
	p.next()
	return name
}

// parseIdentifier parses a reference, a binding or a label.
func (p *_parser) parseIdentifier() *ast.Identifier {
	if !p.tok.isIdentifier() {
		panic(p.unexpected())
	}
	switch p.tok.value {
	case "yield":
		if p.fn.generator {
			p.fail(p.idx(), err_UnexpectedToken, token.YIELD)
		}
	case "await":
		if p.fn.await != awaitIdentifier {
			p.fail(p.idx(), err_UnexpectedToken, token.AWAIT)
		}
		p.fn.lastAwaitIdentifier = p.idx()
	}
	return new(p.takeName())
}

func (p *_parser) parsePrivateIdentifier() *ast.PrivateIdentifier {
	return &ast.PrivateIdentifier{Identifier: p.takeName()}
}

func (p *_parser) parseNew() ast.Expression {
	p.nest()
	defer p.unnest()
	keyword := p.takeName()
	if p.eat(token.PERIOD) {
		if !p.tok.is("target") {
			panic(p.unexpected())
		}
		return p.parseMetaProperty(keyword)
	}
	node := &ast.NewExpression{New: keyword.Idx, Callee: p.parseLeftHandSide(false)}
	if p.at(token.LEFT_PARENTHESIS) {
		node.LeftParenthesis, node.ArgumentList, node.RightParenthesis = p.parseArguments()
	}
	return node
}

func (p *_parser) parseMetaProperty(meta ast.Identifier) ast.Expression {
	return &ast.MetaProperty{Idx: meta.Idx, Meta: &meta, Property: new(p.takeName())}
}

func (p *_parser) atImportExpression() bool {
	if !p.tok.is("import") {
		return false
	}
	next := p.peek().kind
	return next == token.LEFT_PARENTHESIS || next == token.PERIOD
}

func (p *_parser) parseImportExpression(calls bool) ast.Expression {
	keyword := p.takeName()
	call := &ast.ImportCall{}
	if p.eat(token.PERIOD) {
		if p.tok.is("meta") {
			if !p.opts.module {
				p.fail(keyword.Idx, "Cannot use 'import.meta' outside a module")
			}
			return p.parseMetaProperty(keyword)
		}
		if call.Phase = p.phaseHere(); call.Phase == ast.ImportEvaluation {
			panic(p.unexpected())
		}
		p.next()
	}
	if !calls {
		p.fail(keyword.Idx, "Unexpected reserved word")
	}
	p.expect(token.LEFT_PARENTHESIS)
	call.Specifier = p.parseAssignment(allowIn)
	if p.eat(token.COMMA) && !p.at(token.RIGHT_PARENTHESIS) {
		call.Options = p.parseAssignment(allowIn)
		p.eat(token.COMMA)
	}
	p.expect(token.RIGHT_PARENTHESIS)
	call.Span = p.spanFrom(keyword.Idx)
	return call
}

// phaseHere returns the phase that the current token names, if its proposal is on.
func (p *_parser) phaseHere() ast.ImportPhase {
	switch {
	case p.tok.is("defer") && p.opts.proposals.Has(proposal.ImportDefer):
		return ast.ImportDefer
	case p.tok.is("source") && p.opts.proposals.Has(proposal.SourcePhaseImports):
		return ast.ImportSource
	}
	return ast.ImportEvaluation
}

// parseParenthesized parses CoverParenthesizedExpressionAndArrowParameterList.
func (p *_parser) parseParenthesized() ast.Expression {
	opening := p.take()
	var list []ast.Expression
	var ellipsis file.Idx
	complete := false // the list is not empty and has no trailing comma
	for !p.at(token.RIGHT_PARENTHESIS) {
		if p.at(token.ELLIPSIS) {
			ellipsis = p.idx()
		}
		list = append(list, p.parseElement())
		complete = !p.at(token.COMMA)
		p.separator(token.RIGHT_PARENTHESIS)
	}
	closing := p.take()

	switch {
	case p.at(token.ARROW):
		return &arrowHead{BadExpression: ast.BadExpression{From: opening, To: closing + 1}, list: list}
	case ellipsis != 0:
		p.fail(ellipsis, err_UnexpectedToken, token.ELLIPSIS)
	case !complete:
		p.fail(closing, err_UnexpectedToken, token.RIGHT_PARENTHESIS)
	}
	inner := list[0]
	if len(list) > 1 {
		inner = &ast.SequenceExpression{Sequence: list}
	}
	p.cover.noteParenthesized(inner)
	return inner
}

// parseElement parses an item of a list that allows spreading.
func (p *_parser) parseElement() ast.Expression {
	if p.at(token.ELLIPSIS) {
		return p.parseSpread()
	}
	return p.parseAssignment(allowIn)
}

func (p *_parser) parseSpread() *ast.SpreadElement {
	p.next()
	spread := &ast.SpreadElement{Expression: p.parseAssignment(allowIn)}
	if p.at(token.COMMA) {
		p.cover.noteComma(spread, p.idx())
	}
	return spread
}

func (p *_parser) parseArray() *ast.ArrayLiteral {
	array := &ast.ArrayLiteral{LeftBracket: p.take()}
	for !p.at(token.RIGHT_BRACKET) {
		var element ast.Expression // nil is a hole
		if !p.at(token.COMMA) {
			element = p.parseElement()
		}
		array.Value = append(array.Value, element)
		p.separator(token.RIGHT_BRACKET)
	}
	array.RightBracket = p.take()
	return array
}

func (p *_parser) parseObject() *ast.ObjectLiteral {
	object := &ast.ObjectLiteral{LeftBrace: p.take()}
	for !p.at(token.RIGHT_BRACE) {
		object.Value = append(object.Value, p.parseProperty())
		p.separator(token.RIGHT_BRACE)
	}
	object.RightBrace = p.take()
	return object
}

func (p *_parser) parseProperty() ast.Property {
	if p.at(token.ELLIPSIS) {
		return p.parseSpread()
	}
	first := p.tok
	head := p.parseMemberHead()
	if private, ok := head.key.(*ast.PrivateIdentifier); ok {
		p.fail(private.Idx, "Private names are only allowed in classes")
	}
	if head.kind != ast.PropertyKindValue {
		return &ast.PropertyKeyed{Key: head.key, Kind: head.kind, Computed: head.computed, Value: p.parseMethod(head)}
	}
	if p.at(token.COLON) || !first.isIdentifier() {
		p.expect(token.COLON)
		return &ast.PropertyKeyed{Key: head.key, Kind: head.kind, Computed: head.computed, Value: p.parseAssignment(allowIn)}
	}
	p.tok = first // the key is also a reference, so read it again as one
	short := &ast.PropertyShort{Name: *p.parseIdentifier()}
	if p.eat(token.ASSIGN) {
		// Only a pattern may have this. Package early refuses it in what stays a literal.
		short.Initializer = p.parseAssignment(allowIn)
	}
	return short
}

// memberHead is the modifiers and key of a property or class element.
type memberHead struct {
	start            file.Idx
	key              ast.Expression
	kind             ast.PropertyKind // PropertyKindValue unless a parameter list must follow
	computed         bool
	async, generator bool
}

func startsKey(kind token.Token) bool {
	return token.IsId(kind) || kind == token.STRING || kind == token.NUMBER ||
		kind == token.LEFT_BRACKET || kind == token.PRIVATE_IDENTIFIER
}

func (p *_parser) parseMemberHead() memberHead {
	head := memberHead{start: p.idx(), kind: ast.PropertyKindValue}
	if (p.tok.is("get") || p.tok.is("set")) && startsKey(p.peek().kind) {
		head.kind = ast.PropertyKind(p.takeName().Name)
	} else {
		if p.at(token.ASYNC) {
			next := p.peek()
			head.async = !next.newline && (startsKey(next.kind) || next.kind == token.MULTIPLY) && p.eat(token.ASYNC)
		}
		head.generator = p.eat(token.MULTIPLY)
	}
	head.key, head.computed = p.parseKey()
	if head.async || head.generator || head.kind == ast.PropertyKindValue && p.at(token.LEFT_PARENTHESIS) {
		head.kind = ast.PropertyKindMethod
	}
	return head
}

func (p *_parser) parseKey() (key ast.Expression, computed bool) {
	switch {
	case p.eat(token.LEFT_BRACKET):
		key = p.parseAssignment(allowIn)
		p.expect(token.RIGHT_BRACKET)
		return key, true
	case p.at(token.NUMBER):
		return p.parseNumber(), false
	case p.at(token.PRIVATE_IDENTIFIER):
		return p.parsePrivateIdentifier(), false
	case startsKey(p.tok.kind):
		return p.parseString(), false
	}
	panic(p.unexpected())
}
