package parser

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
)

const errLoopInitializer = "for-in loop variable declaration may not have an initializer"

func (p *_parser) parseLoopBody() ast.Statement {
	wasInLoop := p.fn.inLoop
	p.fn.inLoop = true
	body := p.parseStatement(place{})
	p.fn.inLoop = wasInLoop
	return body
}

func (p *_parser) parseDoWhile() ast.Statement {
	loop := &ast.DoWhileStatement{Do: p.take(), Body: p.parseLoopBody()}
	p.expect(token.WHILE)
	loop.Test = p.parseCondition()
	loop.RightParenthesis = p.idxOf(p.prevEnd - 1)
	p.eat(token.SEMICOLON)
	return loop
}

func (p *_parser) parseFor() ast.Statement {
	start := p.take()
	await := p.fn.await == awaitOperator && p.eat(token.AWAIT)
	p.expect(token.LEFT_PARENTHESIS)

	var initializer ast.ForLoopInitializer
	var into ast.ForInto
	switch {
	case p.at(token.SEMICOLON):
	case p.at(token.VAR):
		initializer, into = p.parseForVarHead()
	case p.atLexicalDeclaration(true):
		initializer, into = p.parseForLexicalHead()
	default:
		initializer, into = p.parseForExpressionHead(start, await)
	}

	if into != nil && p.eatWord("of") {
		loop := &ast.ForOfStatement{For: start, Into: into, Await: await, Source: p.parseAssignment(allowIn)}
		p.expect(token.RIGHT_PARENTHESIS)
		loop.Body = p.parseLoopBody()
		return loop
	}
	if await {
		p.fail(start, "for await is only valid with for-of")
	}
	if into != nil {
		p.expect(token.IN)
		loop := &ast.ForInStatement{For: start, Into: into, Source: p.parseExpression(allowIn)}
		p.expect(token.RIGHT_PARENTHESIS)
		loop.Body = p.parseLoopBody()
		return loop
	}

	loop := &ast.ForStatement{For: start, Initializer: initializer}
	p.expect(token.SEMICOLON)
	if !p.at(token.SEMICOLON) {
		loop.Test = p.parseExpression(allowIn)
	}
	p.expect(token.SEMICOLON)
	if !p.at(token.RIGHT_PARENTHESIS) {
		loop.Update = p.parseExpression(allowIn)
	}
	p.expect(token.RIGHT_PARENTHESIS)
	loop.Body = p.parseLoopBody()
	return loop
}

func (p *_parser) atInOrOf() bool { return p.at(token.IN) || p.tok.is("of") }

// Each parseFor…Head returns either the initializer of a plain loop or the target of for-in or for-of.

func (p *_parser) parseForVarHead() (ast.ForLoopInitializer, ast.ForInto) {
	declaration := p.parseVarBindings(noIn)
	if len(declaration.List) > 1 || !p.atInOrOf() {
		p.requireInitializers(declaration.List)
		return &ast.ForLoopInitializerVarDeclList{Var: declaration.Var, List: declaration.List}, nil
	}
	binding := declaration.List[0]
	// https://tc39.es/ecma262/#sec-initializers-in-forin-statement-heads
	if _, simple := binding.Target.(*ast.Identifier); binding.Initializer != nil && (!simple || !p.at(token.IN)) {
		p.fail(binding.Initializer.Idx0(), errLoopInitializer)
	}
	return nil, &ast.ForIntoVar{Binding: binding}
}

func (p *_parser) parseForLexicalHead() (ast.ForLoopInitializer, ast.ForInto) {
	declaration := p.parseLexicalBindings(noIn)
	if len(declaration.List) > 1 || !p.atInOrOf() {
		p.requireInitializers(declaration.List)
		return &ast.ForLoopInitializerLexicalDecl{LexicalDeclaration: *declaration}, nil
	}
	binding := declaration.List[0]
	if binding.Initializer != nil {
		p.fail(binding.Initializer.Idx0(), errLoopInitializer)
	}
	if declaration.Using != ast.UsingNone && p.at(token.IN) {
		p.fail(declaration.Idx, "A using declaration is not allowed in a for-in loop")
	}
	return nil, &ast.ForDeclaration{
		Idx: declaration.Idx, IsConst: declaration.Token == token.CONST, Using: declaration.Using, Target: binding.Target,
	}
}

func (p *_parser) parseForExpressionHead(start file.Idx, await bool) (ast.ForLoopInitializer, ast.ForInto) {
	first, firstIdx := p.tok.kind, p.idx()
	var head ast.Expression
	if await {
		head = p.parseLeftHandSide(true) // which keeps `async of` from starting an arrow function
	} else {
		head = p.parseExpression(noIn)
	}
	if !p.atInOrOf() {
		return &ast.ForLoopInitializerExpression{Expression: head}, nil
	}

	_, isIdentifier := head.(*ast.Identifier)
	switch {
	case first == token.LET && !p.at(token.IN):
		p.fail(firstIdx, "The left-hand side of a for-of loop may not start with 'let'")
	case first == token.ASYNC && isIdentifier && !await && !p.at(token.IN):
		p.fail(firstIdx, "The left-hand side of a for-of loop may not be 'async'")
	case p.coversPattern(head):
		head = p.toTarget(head, assigning)
	case !isSimpleTarget(head) && !isLegacyCallTarget(head):
		p.fail(start, "Invalid left-hand side in for-in or for-of")
	}
	return nil, &ast.ForIntoExpression{Expression: head}
}
