package parser

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// labelSet is shared by the labels of one statement.
type labelSet struct {
	loop bool
}

// place is what is around a statement.
type place struct {
	inList bool      // only labels stand between it and a statement list
	labels *labelSet // nil if it has no label
}

func (p *_parser) parseBlock() *ast.BlockStatement {
	block := &ast.BlockStatement{LeftBrace: p.expect(token.LEFT_BRACE)}
	for !p.at(token.RIGHT_BRACE) {
		block.List = append(block.List, p.parseStatementListItem(true))
	}
	block.RightBrace = p.take()
	return block
}

// parseStatementListItem parses a statement or a declaration.
func (p *_parser) parseStatementListItem(allowUsing bool) ast.Statement {
	switch {
	case p.atFunction():
		return p.parseFunctionDeclaration()
	case p.atClass():
		return &ast.ClassDeclaration{Class: p.parseClass(asDeclaration)}
	case p.atLexicalDeclaration(false):
		declaration := p.parseLexicalBindings(allowIn)
		if declaration.Using != ast.UsingNone && !allowUsing {
			p.fail(declaration.Idx, "A using declaration must be in a block, a function, a for statement or a module")
		}
		p.requireInitializers(declaration.List)
		p.semicolon()
		return declaration
	}
	return p.parseStatement(place{inList: true})
}

func (p *_parser) parseFunctionDeclaration() ast.Statement {
	p.nest()
	defer p.unnest()
	return &ast.FunctionDeclaration{Function: p.parseFunction(asDeclaration)}
}

func (p *_parser) parseStatement(where place) ast.Statement {
	p.nest()
	defer p.unnest()
	switch p.tok.kind {
	case token.SEMICOLON:
		return &ast.EmptyStatement{Semicolon: p.take()}
	case token.LEFT_BRACE:
		return p.parseBlock()
	case token.VAR:
		declaration := p.parseVarBindings(allowIn)
		p.requireInitializers(declaration.List)
		p.semicolon()
		return &ast.VariableStatement{Var: declaration.Var, List: declaration.List}
	case token.IF:
		return p.parseIf()
	case token.FOR:
		return p.parseFor()
	case token.WHILE:
		return &ast.WhileStatement{While: p.take(), Test: p.parseCondition(), Body: p.parseLoopBody()}
	case token.DO:
		return p.parseDoWhile()
	case token.BREAK, token.CONTINUE:
		return p.parseBranch()
	case token.RETURN:
		return p.parseReturn()
	case token.THROW:
		return p.parseThrow()
	case token.TRY:
		return p.parseTry()
	case token.SWITCH:
		return p.parseSwitch()
	case token.WITH:
		return &ast.WithStatement{With: p.take(), Object: p.parseCondition(), Body: p.parseStatement(place{})}
	case token.DEBUGGER:
		statement := &ast.DebuggerStatement{Debugger: p.take()}
		p.semicolon()
		return statement
	case token.FUNCTION, token.ASYNC:
		if p.atFunction() {
			return p.parseLegacyFunction(where.inList)
		}
	case token.CLASS, atSign:
		panic(p.unexpected())
	case token.CONST, token.LET:
		if next := p.peek(); p.atLexicalDeclaration(false) && (!next.newline || next.kind == token.LEFT_BRACKET) {
			p.fail(p.idx(), "Lexical declaration cannot appear in a single-statement context")
		}
	}

	parenthesized := p.at(token.LEFT_PARENTHESIS)
	expression := p.parseExpression(allowIn)
	switch e := expression.(type) {
	case *ast.Identifier:
		if p.at(token.COLON) && !parenthesized {
			return p.parseLabelled(e, where)
		}
	case *ast.StringLiteral:
		if parenthesized { // so that it is not taken for a directive
			expression = &ast.SequenceExpression{Sequence: []ast.Expression{e}}
		}
	}
	p.semicolon()
	return &ast.ExpressionStatement{Expression: expression}
}

// parseLegacyFunction parses a function where only a statement belongs. Outside strict code,
// Annex B allows a plain one after labels and as a branch of if.
func (p *_parser) parseLegacyFunction(allowed bool) ast.Statement {
	switch {
	case p.at(token.ASYNC):
		p.fail(p.idx(), "Async functions can only be declared at top level or inside a block.")
	case p.peek().kind == token.MULTIPLY:
		p.fail(p.idx(), "Generators can only be declared at top level or inside a block.")
	case !allowed:
		p.fail(p.idx(), "In non-strict mode code, functions can only be declared at top level, "+
			"inside a block, or as the body of an if statement.")
	}
	return p.parseFunctionDeclaration()
}

func (p *_parser) parseLabelled(label *ast.Identifier, where place) ast.Statement {
	if p.fn.labels[label.Name] != nil {
		p.fail(label.Idx, "Label '%s' already exists", label.Name)
	}
	if p.fn.labels == nil {
		p.fn.labels = map[unistring.String]*labelSet{}
	}
	if where.labels == nil {
		where.labels = &labelSet{}
	}
	statement := &ast.LabelledStatement{Label: label, Colon: p.take()}
	where.labels.loop = p.at(token.FOR) || p.at(token.WHILE) || p.at(token.DO)
	p.fn.labels[label.Name] = where.labels
	statement.Statement = p.parseStatement(where)
	delete(p.fn.labels, label.Name)
	return statement
}

// parseCondition parses an expression in the parentheses that the grammar demands.
func (p *_parser) parseCondition() ast.Expression {
	p.expect(token.LEFT_PARENTHESIS)
	expression := p.parseExpression(allowIn)
	p.expect(token.RIGHT_PARENTHESIS)
	return expression
}

func (p *_parser) parseIf() ast.Statement {
	siblings := p.beginChain()
	var first ast.Statement
	links := 0
	for slot := &first; ; links++ {
		statement := &ast.IfStatement{If: p.take(), Test: p.parseCondition(), Consequent: p.parseIfBranch()}
		*slot, slot = statement, &statement.Alternate
		if !p.eat(token.ELSE) {
			break
		}
		if !p.at(token.IF) {
			*slot = p.parseIfBranch()
			break
		}
	}
	p.addLinks(links)
	p.endChain(siblings)
	return first
}

func (p *_parser) parseIfBranch() ast.Statement {
	if p.atFunction() {
		return p.parseLegacyFunction(true)
	}
	return p.parseStatement(place{})
}

func (p *_parser) parseBranch() ast.Statement {
	keyword := p.tok.kind
	statement := &ast.BranchStatement{Token: keyword, Idx: p.take()}
	if !p.atStatementEnd() {
		statement.Label = p.parseIdentifier()
	}
	p.semicolon()
	switch label := statement.Label; {
	case label == nil:
		if !p.fn.inLoop && (keyword == token.CONTINUE || !p.fn.inSwitch) {
			p.fail(statement.Idx, "Illegal %s statement", keyword)
		}
	case p.fn.labels[label.Name] == nil:
		p.fail(statement.Idx, "Undefined label '%s'", label.Name)
	case keyword == token.CONTINUE && !p.fn.labels[label.Name].loop:
		p.fail(label.Idx, "Illegal continue statement: '%s' does not denote an iteration statement", label.Name)
	}
	return statement
}

func (p *_parser) parseReturn() ast.Statement {
	statement := &ast.ReturnStatement{Return: p.take()}
	if !p.fn.canReturn {
		p.fail(statement.Return, "Illegal return statement")
	}
	if !p.atStatementEnd() {
		statement.Argument = p.parseExpression(allowIn)
	}
	p.semicolon()
	return statement
}

func (p *_parser) parseThrow() ast.Statement {
	statement := &ast.ThrowStatement{Throw: p.take()}
	if p.at(token.EOF) {
		p.fail(statement.Throw, err_UnexpectedEndOfInput)
	}
	if p.tok.newline {
		p.fail(statement.Throw, "Illegal newline after throw")
	}
	statement.Argument = p.parseExpression(allowIn)
	p.semicolon()
	return statement
}

func (p *_parser) parseTry() ast.Statement {
	statement := &ast.TryStatement{Try: p.take(), Body: p.parseBlock()}
	if p.at(token.CATCH) {
		statement.Catch = &ast.CatchStatement{Catch: p.take()}
		if p.eat(token.LEFT_PARENTHESIS) {
			statement.Catch.Parameter = p.parseBindingTarget()
			p.expect(token.RIGHT_PARENTHESIS)
		}
		statement.Catch.Body = p.parseBlock()
	}
	if p.eat(token.FINALLY) {
		statement.Finally = p.parseBlock()
	} else if statement.Catch == nil {
		p.fail(statement.Try, "Missing catch or finally after try")
	}
	return statement
}

func (p *_parser) parseSwitch() ast.Statement {
	statement := &ast.SwitchStatement{Switch: p.take(), Discriminant: p.parseCondition(), Default: -1}
	p.expect(token.LEFT_BRACE)
	wasInSwitch := p.fn.inSwitch
	p.fn.inSwitch = true
	for !p.at(token.RIGHT_BRACE) {
		clause := &ast.CaseStatement{Case: p.idx()}
		if p.eat(token.DEFAULT) {
			if statement.Default >= 0 {
				p.fail(clause.Case, "Already saw a default in switch")
			}
			statement.Default = len(statement.Body)
		} else {
			p.expect(token.CASE)
			clause.Test = p.parseExpression(allowIn)
		}
		p.expect(token.COLON)
		for !p.at(token.CASE) && !p.at(token.DEFAULT) && !p.at(token.RIGHT_BRACE) {
			clause.Consequent = append(clause.Consequent, p.parseStatementListItem(false))
		}
		statement.Body = append(statement.Body, clause)
	}
	p.fn.inSwitch = wasInSwitch
	statement.RightBrace = p.take()
	return statement
}
