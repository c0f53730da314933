package parser

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// atLexicalDeclaration reports whether let, const, using or await using starts a declaration here.
func (p *_parser) atLexicalDeclaration(inForHead bool) bool {
	switch {
	case p.at(token.CONST):
		return true
	case p.at(token.LET):
		next := p.peek()
		return next.isIdentifier() || next.kind == token.LEFT_BRACKET || next.kind == token.LEFT_BRACE
	case p.tok.is("using"):
		name := p.peek()
		if inForHead && name.is("of") && p.after(name).kind != token.ASSIGN {
			return false // for (using of list)
		}
		return name.isIdentifier() && !name.newline
	case p.at(token.AWAIT) && p.fn.await == awaitOperator:
		if using := p.peek(); using.is("using") && !using.newline {
			name := p.after(using)
			return name.isIdentifier() && !name.newline
		}
	}
	return false
}

func (p *_parser) parseLexicalBindings(in inMode) *ast.LexicalDeclaration {
	declaration := &ast.LexicalDeclaration{Idx: p.idx(), Token: token.CONST}
	switch {
	case p.at(token.LET):
		declaration.Token = token.LET
	case p.eat(token.AWAIT):
		declaration.Using = ast.UsingAsync
	case p.at(token.IDENTIFIER):
		declaration.Using = ast.UsingSync
	}
	p.next()
	declaration.List = p.parseBindings(in)
	for _, binding := range declaration.List {
		if _, ok := binding.Target.(ast.Pattern); ok && declaration.Using != ast.UsingNone {
			p.fail(binding.Idx0(), "A using declaration may not have a binding pattern")
		}
	}
	return declaration
}

func (p *_parser) parseVarBindings(in inMode) *ast.VariableDeclaration {
	declaration := &ast.VariableDeclaration{Var: p.take(), List: p.parseBindings(in)}
	p.fn.declarations = append(p.fn.declarations, declaration)
	return declaration
}

func (p *_parser) parseBindings(in inMode) []*ast.Binding {
	list := []*ast.Binding{p.parseBinding(in)}
	for p.eat(token.COMMA) {
		list = append(list, p.parseBinding(in))
	}
	return list
}

func (p *_parser) requireInitializers(list []*ast.Binding) {
	for _, binding := range list {
		if binding.Initializer != nil {
			continue
		}
		if _, ok := binding.Target.(ast.Pattern); ok {
			p.fail(binding.Idx1(), "Missing initializer in destructuring declaration")
		}
	}
}
