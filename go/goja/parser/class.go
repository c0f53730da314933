package parser

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/proposal"
	"github.com/dop251/goja/token"
)

func (p *_parser) atClass() bool { return p.at(token.CLASS) || p.at(atSign) }

func (p *_parser) parseClass(form definitionForm) *ast.ClassLiteral {
	p.nest()
	defer p.unnest()
	class := &ast.ClassLiteral{Class: p.idx(), Decorators: p.parseDecorators()}
	p.expect(token.CLASS)
	if form == asDeclaration || !p.at(token.LEFT_BRACE) && !p.at(token.EXTENDS) {
		class.Name = p.parseIdentifier()
	}
	if p.eat(token.EXTENDS) {
		class.SuperClass = p.parseLeftHandSide(true)
	}
	p.expect(token.LEFT_BRACE)
	for !p.at(token.RIGHT_BRACE) {
		if !p.eat(token.SEMICOLON) {
			class.Body = append(class.Body, p.parseClassElement())
		}
	}
	class.RightBrace = p.take()
	class.Source = p.sourceFrom(class.Class)
	return class
}

func (p *_parser) parseDecorators() *ast.DecoratorList {
	var list []ast.Expression
	for p.eat(atSign) {
		list = append(list, p.parseDecorator())
	}
	if list == nil {
		return nil
	}
	return &ast.DecoratorList{List: list}
}

func (p *_parser) parseDecorator() ast.Expression {
	if p.at(token.LEFT_PARENTHESIS) {
		return p.parseCondition()
	}
	defer p.endChain(p.beginChain())
	var decorator ast.Expression = p.parseIdentifier()
	for ; p.eat(token.PERIOD); p.addLinks(1) {
		decorator = p.parseMemberName(decorator)
	}
	if p.at(token.LEFT_PARENTHESIS) {
		return p.parseCall(decorator)
	}
	return decorator
}

func (p *_parser) parseClassElement() ast.ClassElement {
	start := p.idx()
	decorators := p.parseDecorators()
	static := false
	if p.at(token.STATIC) {
		next := p.peek().kind
		if next == token.LEFT_BRACE && decorators == nil {
			return p.parseStaticBlock()
		}
		static = (startsKey(next) || next == token.MULTIPLY) && p.eat(token.STATIC)
	}

	head := memberHead{kind: ast.PropertyKindValue}
	accessor := p.eatAccessorKeyword()
	if accessor {
		head.key, head.computed = p.parseKey()
	} else {
		head = p.parseMemberHead()
	}
	p.checkElementName(head, static)
	if head.kind != ast.PropertyKindValue {
		return &ast.MethodDefinition{
			Idx: start, Key: head.key, Kind: head.kind, Computed: head.computed, Static: static,
			Decorators: decorators, Body: p.parseMethod(head),
		}
	}

	field := &ast.FieldDefinition{
		Idx: start, Key: head.key, Computed: head.computed, Static: static, Decorators: decorators, Accessor: accessor,
	}
	if p.eat(token.ASSIGN) {
		p.enterFunction(false, false)
		field.Initializer = p.parseAssignment(allowIn)
		p.leaveFunction()
	}
	p.semicolon()
	return field
}

func (p *_parser) eatAccessorKeyword() bool {
	if !p.tok.is("accessor") || !p.opts.proposals.Has(proposal.Decorators) {
		return false
	}
	next := p.peek()
	return startsKey(next.kind) && !next.newline && p.eat(token.IDENTIFIER)
}

func (p *_parser) checkElementName(head memberHead, static bool) {
	var problem string
	var idx file.Idx
	switch key := head.key.(type) {
	case *ast.PrivateIdentifier:
		if idx = key.Idx; key.Name == "constructor" {
			problem = "Classes may not have a private element named '#constructor'"
		}
	case *ast.StringLiteral:
		switch idx = key.Idx; {
		case head.computed:
		case key.Value == "prototype" && static:
			problem = "Classes may not have a static property named 'prototype'"
		case key.Value != "constructor":
		case head.kind == ast.PropertyKindValue:
			problem = "Classes may not have a field named 'constructor'"
		case static:
		case head.kind != ast.PropertyKindMethod:
			problem = "Class constructor may not be an accessor"
		case head.async:
			problem = "Class constructor may not be an async method"
		case head.generator:
			problem = "Class constructor may not be a generator"
		}
	}
	if problem != "" {
		p.fail(idx, "%s", problem)
	}
}

func (p *_parser) parseStaticBlock() ast.ClassElement {
	block := &ast.ClassStaticBlock{Static: p.take()}
	fn := p.enterFunction(false, false)
	fn.await, fn.canReturn = awaitReserved, false
	block.Block = p.parseBlock()
	block.DeclarationList = p.leaveFunction()
	block.Source = p.sourceFrom(block.Block.LeftBrace)
	return block
}
