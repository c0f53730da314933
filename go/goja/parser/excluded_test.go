package parser

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

//goja:drop Test_parseStringLiteral TestParseTemplateCharacters -- they call goja's lexer; TestStringValues and TestTemplateElements cover the same
//goja:drop TestParseDestruct -- it accepts a comma after a rest property, which is a syntax error

// These give goja's other tests their view of the parser.

func (p *_parser) position(idx file.Idx) file.Position { return p.file.Position(int(idx) - p.base) }

func (p *_parser) slice(from, to file.Idx) string {
	if from < p.idxOf(0) || to > p.idxOf(len(p.str)) {
		return ""
	}
	return p.str[int(from)-p.base : int(to)-p.base]
}

func (p *_parser) scan() (token.Token, string, unistring.String, bool, ast.NumberLiteralKind, file.Idx) {
	p.next()
	literal := p.text()
	switch t := p.tok; {
	case token.PLUS <= t.kind && t.kind <= token.BACKTICK:
		literal = ""
	case t.kind == token.ILLEGAL:
		// goja keeps the text of a malformed number, or of a string that is at least closed.
		closed := len(literal) > 1 && literal[0] == '"' && literal[len(literal)-1] == '"'
		if !closed && !isDecimalDigit(rune(literal[0])) {
			literal = ""
		}
	}
	return p.tok.kind, literal, p.tok.value, p.tok.sloppy, p.tok.number, p.idx()
}
