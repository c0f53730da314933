package parser

import (
	"unicode/utf8"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/internal/wtf8"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

func (p *_parser) parseModuleItem() ast.Statement {
	switch {
	case p.tok.is("import") && !p.atImportExpression():
		return p.parseImport()
	case p.tok.is("export"):
		return p.parseExport()
	case p.at(atSign):
		return p.parseDecoratedModuleItem()
	}
	return p.parseStatementListItem(true)
}

// parseDecoratedModuleItem parses a class whose decorators may stand before `export`.
func (p *_parser) parseDecoratedModuleItem() ast.Statement {
	start := p.idx()
	decorators := p.parseDecorators()
	exported := p.eatWord("export")
	form := asDeclaration
	if exported && p.eat(token.DEFAULT) {
		form = asDefaultExport
	}
	if !p.at(token.CLASS) {
		panic(p.unexpected())
	}
	class := p.parseClass(form)
	class.Decorators = decorators
	declaration := &ast.ClassDeclaration{Class: class}
	if exported {
		return &ast.ExportDeclaration{Span: p.spanFrom(start), Default: form == asDefaultExport, Declaration: declaration}
	}
	class.Class, class.Source = start, p.sourceFrom(start)
	return declaration
}

func (p *_parser) parseImport() ast.Statement {
	start := p.take()
	declaration := &ast.ImportDeclaration{}
	if !p.at(token.STRING) {
		p.parseImportClause(declaration)
		p.expectWord("from")
	}
	declaration.Request = p.parseModuleRequest()
	p.semicolon()
	declaration.Span = p.spanFrom(start)
	return declaration
}

// eatImportPhase consumes defer or source, unless it is the name of a default import.
func (p *_parser) eatImportPhase() ast.ImportPhase {
	phase, next := p.phaseHere(), p.peek()
	if phase == ast.ImportDefer && next.kind == token.MULTIPLY ||
		phase == ast.ImportSource && next.isIdentifier() && p.after(next).kind != token.STRING {
		p.next()
		return phase
	}
	return ast.ImportEvaluation
}

func (p *_parser) parseImportClause(declaration *ast.ImportDeclaration) {
	declaration.Phase = p.eatImportPhase()
	if !p.at(token.MULTIPLY) && !p.at(token.LEFT_BRACE) {
		declaration.Default = p.parseIdentifier()
		if declaration.Phase == ast.ImportSource || !p.eat(token.COMMA) {
			return
		}
	}
	if p.eat(token.MULTIPLY) {
		p.expectWord("as")
		declaration.Namespace = p.parseIdentifier()
		return
	}
	p.expect(token.LEFT_BRACE)
	for !p.eat(token.RIGHT_BRACE) {
		first := p.tok
		imported := p.parseExportName()
		if !p.eatWord("as") {
			p.tok = first // the name is also the binding, so read it again as one
		}
		declaration.Named = append(declaration.Named, ast.ImportSpecifier{Imported: imported, Local: p.parseIdentifier()})
		p.separator(token.RIGHT_BRACE)
	}
}

func (p *_parser) parseModuleRequest() ast.ModuleRequest {
	request := ast.ModuleRequest{Specifier: p.expectString()}
	if !p.eat(token.WITH) {
		return request
	}
	p.expect(token.LEFT_BRACE)
	seen := map[unistring.String]bool{}
	for !p.eat(token.RIGHT_BRACE) {
		key := p.parseNameOrString()
		if seen[key.Value] {
			p.fail(key.Idx, "Import attribute '%s' is given twice", key.Value)
		}
		seen[key.Value] = true
		p.expect(token.COLON)
		request.Attributes = append(request.Attributes, ast.ImportAttribute{Idx: key.Idx, Key: key.Value, Value: p.expectString().Value})
		p.separator(token.RIGHT_BRACE)
	}
	return request
}

// expectString parses a string in an import or export, which is always strict code.
func (p *_parser) expectString() *ast.StringLiteral {
	if !p.at(token.STRING) {
		panic(p.unexpected())
	}
	if p.tok.sloppy {
		p.fail(p.idx(), "Octal escape sequences are not allowed in strict mode")
	}
	return p.parseString()
}

func (p *_parser) parseNameOrString() *ast.StringLiteral {
	if token.IsId(p.tok.kind) {
		return p.parseString()
	}
	return p.expectString()
}

func (p *_parser) parseExportName() ast.ModuleExportName {
	quoted := p.at(token.STRING)
	name := p.parseNameOrString()
	if quoted && !utf8.ValidString(wtf8.Encode(name.Value)) {
		p.fail(name.Idx, "A module export name may not contain a lone surrogate")
	}
	return ast.ModuleExportName{Idx: name.Idx, Name: name.Value, Quoted: quoted}
}

func (p *_parser) parseExport() ast.Statement {
	start := p.take()
	export := &ast.ExportDeclaration{}
	switch {
	case p.eat(token.MULTIPLY):
		return p.parseExportAll(start)
	case p.eat(token.LEFT_BRACE):
		return p.parseExportList(start)
	case p.eat(token.DEFAULT):
		export.Default, export.Declaration = true, p.parseDefaultExport()
	case p.at(token.VAR), p.at(token.CONST), p.at(token.LET) && p.atLexicalDeclaration(false), p.atFunction(), p.atClass():
		export.Declaration = p.parseStatementListItem(false)
	default:
		panic(p.unexpected())
	}
	export.Span = p.spanFrom(start)
	return export
}

func (p *_parser) parseDefaultExport() ast.Statement {
	switch {
	case p.atFunction():
		return &ast.FunctionDeclaration{Function: p.parseFunction(asDefaultExport)}
	case p.atClass():
		return &ast.ClassDeclaration{Class: p.parseClass(asDefaultExport)}
	}
	statement := &ast.ExpressionStatement{Expression: p.parseAssignment(allowIn)}
	p.semicolon()
	return statement
}

func (p *_parser) parseExportAll(start file.Idx) ast.Statement {
	export := &ast.ExportAll{}
	if p.eatWord("as") {
		export.Exported = new(p.parseExportName())
	}
	p.expectWord("from")
	export.Request = p.parseModuleRequest()
	p.semicolon()
	export.Span = p.spanFrom(start)
	return export
}

func (p *_parser) parseExportList(start file.Idx) ast.Statement {
	export := &ast.ExportList{}
	for !p.eat(token.RIGHT_BRACE) {
		local := p.parseExportName()
		specifier := ast.ExportSpecifier{Local: local, Exported: local}
		if p.eatWord("as") {
			specifier.Exported = p.parseExportName()
		}
		export.Specifiers = append(export.Specifiers, specifier)
		p.separator(token.RIGHT_BRACE)
	}
	if p.eatWord("from") {
		export.Request = new(p.parseModuleRequest())
	}
	p.semicolon()
	export.Span = p.spanFrom(start)
	return export
}
