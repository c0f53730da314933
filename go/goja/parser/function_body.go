package parser

import (
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/wtf8"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// ParseFunctionBody parses a whole file as the body of a function, as CommonJS needs. It returns a script
// whose value is that function. No text is added, so positions are the file's own.
func ParseFunctionBody(filename string, parameters []string, body string, options ...Option) (program *ast.Program, err error) {
	p := _newParser(filename, body, 1, options...)
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case *Error:
			err = ErrorList{failure}
		default:
			panic(failure)
		}
	}()
	if offset := wtf8.IndexInvalid(body); offset >= 0 {
		p.fail(p.idxOf(offset), "Invalid UTF-8 character")
	}

	start := p.idxOf(0)
	function := &ast.FunctionLiteral{
		Function:      start,
		ParameterList: &ast.ParameterList{Opening: start, Closing: start},
		Body:          &ast.BlockStatement{LeftBrace: start, RightBrace: p.idxOf(len(body))},
		Source:        "function (" + strings.Join(parameters, ", ") + ") {\n" + body + "\n}",
	}
	for _, name := range parameters {
		target := &ast.Identifier{Name: unistring.NewFromString(name), Idx: start}
		function.ParameterList.List = append(function.ParameterList.List, &ast.Binding{Target: target})
	}
	p.enterFunction(false, false)
	for p.next(); !p.at(token.EOF); {
		function.Body.List = append(function.Body.List, p.parseStatementListItem(false))
	}
	function.DeclarationList = p.leaveFunction()
	return &ast.Program{File: p.file, Poll: p.opts.poll, Body: []ast.Statement{&ast.ExpressionStatement{Expression: function}}}, nil
}

// BeforeParsing is an option to call check at the start of each parse. A panic from it passes through to the caller.
func BeforeParsing(check func()) Option {
	return func(*options) { check() }
}
