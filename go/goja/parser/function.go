package parser

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
)

// definitionForm is where a function or class stands, which decides whether it needs a name.
type definitionForm uint8

const (
	asExpression definitionForm = iota
	asDeclaration
	asDefaultExport
)

func (p *_parser) atFunction() bool {
	if p.at(token.ASYNC) {
		next := p.peek()
		return next.kind == token.FUNCTION && !next.newline
	}
	return p.at(token.FUNCTION)
}

func (p *_parser) parseFunction(form definitionForm) *ast.FunctionLiteral {
	literal := &ast.FunctionLiteral{Function: p.idx(), Async: p.eat(token.ASYNC)}
	p.expect(token.FUNCTION)
	literal.Generator = p.eat(token.MULTIPLY)
	named := form == asDeclaration || !p.at(token.LEFT_PARENTHESIS)
	// A declaration's name follows the rules for yield and await around it, an expression's its own.
	if named && form != asExpression {
		literal.Name = p.parseIdentifier()
	}
	p.enterFunction(literal.Async, literal.Generator)
	if named && form == asExpression {
		literal.Name = p.parseIdentifier()
	}
	literal.ParameterList = p.parseParameters()
	return p.finishFunction(literal)
}

func (p *_parser) parseMethod(head memberHead) *ast.FunctionLiteral {
	p.enterFunction(head.async, head.generator)
	parameters := p.parseParameters()
	switch {
	case head.kind == ast.PropertyKindGet && (len(parameters.List) != 0 || parameters.Rest != nil):
		p.fail(parameters.Opening, "Getter must not have any formal parameters.")
	case head.kind == ast.PropertyKindSet && (len(parameters.List) != 1 || parameters.Rest != nil):
		p.fail(parameters.Opening, "Setter must have exactly one formal parameter.")
	}
	return p.finishFunction(&ast.FunctionLiteral{
		Function: head.start, ParameterList: parameters, Async: head.async, Generator: head.generator,
	})
}

// finishFunction parses the body and leaves the function.
func (p *_parser) finishFunction(literal *ast.FunctionLiteral) *ast.FunctionLiteral {
	literal.Body = p.parseBlock()
	literal.DeclarationList = p.leaveFunction()
	literal.Source = p.sourceFrom(literal.Function)
	return literal
}

func (p *_parser) parseParameters() *ast.ParameterList {
	parameters := &ast.ParameterList{Opening: p.expect(token.LEFT_PARENTHESIS)}
	for !p.at(token.RIGHT_PARENTHESIS) {
		if p.eat(token.ELLIPSIS) {
			parameters.Rest = p.parseBindingTarget()
			break
		}
		parameters.List = append(parameters.List, p.parseBinding(allowIn))
		p.separator(token.RIGHT_PARENTHESIS)
	}
	parameters.Closing = p.expect(token.RIGHT_PARENTHESIS)
	p.refuseSuspensionSince(parameters.Opening)
	return parameters
}

// refuseSuspensionSince fails if the parameters that began at start yield or await.
func (p *_parser) refuseSuspensionSince(start file.Idx) {
	if p.fn.lastYield >= start {
		p.fail(p.fn.lastYield, "Yield expression not allowed in formal parameter")
	}
	if p.fn.lastAwait >= start {
		p.fail(p.fn.lastAwait, "Illegal await-expression in formal parameters of async function")
	}
}

// parseArrow continues after the parameters.
func (p *_parser) parseArrow(start file.Idx, parameters *ast.ParameterList, async bool, in inMode) ast.Expression {
	p.refuseSuspensionSince(start)
	if async && p.fn.lastAwaitIdentifier >= start {
		p.fail(p.fn.lastAwaitIdentifier, err_UnexpectedToken, token.AWAIT)
	}
	if p.tok.newline {
		panic(p.unexpected())
	}
	p.expect(token.ARROW)

	arrow := &ast.ArrowFunctionLiteral{Start: start, ParameterList: parameters, Async: async}
	p.enterFunction(async, false)
	if p.at(token.LEFT_BRACE) {
		arrow.Body = p.parseBlock()
	} else {
		arrow.Body = &ast.ExpressionBody{Expression: p.parseAssignment(in)}
	}
	arrow.DeclarationList = p.leaveFunction()
	arrow.End, arrow.Source = p.idxOf(p.prevEnd), p.sourceFrom(start)
	return arrow
}
