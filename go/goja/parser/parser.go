package parser

// The grammar is parsed by recursive descent in one pass, and the first error ends it.
// Rules that depend on strictness, on declarations or on the caller of eval are left to
// package early, since those are only known after parsing.
//
// goja's entry points, error types and number conversion remain.

//goja:drop expression.go scope.go _parser.* -- replaced by a parser for the whole of ES2026
//goja:drop unicodeRangeIdNeg unicodeRangeIdStartPos unicodeRangeIdContPos isIdStartUnicode isIdPartUnicode isLineWhiteSpace hex2decimal parseStringLiteral err_UnexpectedEscape -- only goja's lexer used these

import (
	"fmt"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/internal/wtf8"
	"github.com/dop251/goja/proposal"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// maxChainLinks bounds the links of chains such as a+b+c, a.b.c and else-if on any path
// through the tree. They do not count towards maxNestingDepth, because the parser loops
// over them, but whatever walks the tree recurses.
const maxChainLinks = 50000

//goja:replace
type options struct {
	disableSourceMaps bool
	sourceMapLoader   func(path string) ([]byte, error)
	noSourceMapFiles  bool
	module            bool
	proposals         proposal.Set
	poll              ast.Poller
}

// WithPoll is an option to call poll often while the source is parsed, and while its tree is compiled.
// A panic from poll passes through to the caller.
func WithPoll(poll func()) Option {
	return func(o *options) { o.poll = poll }
}

// WithoutSourceMapFiles is an option never to read a source map from the file system.
// Maps inside the source, and a loader given with WithSourceMapLoader, still apply.
func WithoutSourceMapFiles(o *options) { o.noSourceMapFiles = true }

// WithModule is an option to parse the source as a module rather than a script.
func WithModule() Option {
	return func(o *options) { o.module = true }
}

// WithProposals is an option to accept the syntax of the given proposals.
func WithProposals(set proposal.Set) Option {
	return func(o *options) { o.proposals |= set }
}

//goja:replace
type _parser struct {
	str  string
	base int
	file *file.File
	mode Mode
	opts options

	tok     lexeme
	prevEnd int // offset just past the token before tok

	fn    *function
	depth int // levels of nesting around tok
	links int // chain links on the longest path through the operand being parsed

	cover cover
}

// awaitMode is what the word await means.
type awaitMode uint8

const (
	awaitIdentifier awaitMode = iota
	awaitOperator
	awaitReserved
)

// function is the state of the innermost function, field initializer, static block or program.
type function struct {
	outer *function

	await     awaitMode
	generator bool
	canReturn bool

	inLoop, inSwitch bool
	labels           map[unistring.String]*labelSet
	declarations     []*ast.VariableDeclaration

	// Whether these were legal is known once it is clear that they were in parameters.
	lastYield, lastAwait, lastAwaitIdentifier file.Idx
}

//goja:replace
func _newParser(filename, src string, base int, opts ...Option) *_parser {
	p := &_parser{str: src, base: base, file: file.NewFile(filename, src, base)}
	for _, apply := range opts {
		apply(&p.opts)
	}
	return p
}

// ParseFunction parses a parameter list and a body as a function.
//
//goja:replace
func ParseFunction(parameterList, body string, options ...Option) (*ast.FunctionLiteral, error) {
	_, literal, err := parseJoinedFunction("", "(function("+parameterList, body, options)
	return literal, err
}

// ParseDynamicFunction parses the source that the Function constructor and its relatives make.
// The prefix is "function", "function*", "async function" or "async function*". The program's
// only statement is the function expression.
// See https://tc39.es/ecma262/#sec-createdynamicfunction.
func ParseDynamicFunction(prefix, parameters, body string, options ...Option) (*ast.Program, error) {
	program, _, err := parseJoinedFunction("<eval>", "("+prefix+" anonymous("+parameters+"\n", body, options)
	return program, err
}

// parseJoinedFunction refuses a head or a body that is only valid together with the other.
func parseJoinedFunction(filename, head, body string, options []Option) (*ast.Program, *ast.FunctionLiteral, error) {
	p := _newParser(filename, head+") {\n"+body+"\n})", 1, options...)
	program, err := p.parse()
	if err != nil {
		return nil, nil, err
	}
	literal, ok := program.Body[0].(*ast.ExpressionStatement).Expression.(*ast.FunctionLiteral)
	if !ok || literal.ParameterList.Closing != p.idxOf(len(head)) || literal.Idx1() != p.idxOf(len(p.str)-1) {
		return nil, nil, ErrorList{{Message: "The parameters and the body of a function must each be complete", File: p.file}}
	}
	return program, literal, nil
}

// parse returns the program. After an error, that holds the statements before it and a BadStatement.
func (p *_parser) parse() (program *ast.Program, err error) {
	program = &ast.Program{File: p.file, Module: p.opts.module, Poll: p.opts.poll}
	top := p.enterFunction(p.opts.module, false)
	top.canReturn = false
	start := p.idx()
	defer func() {
		program.DeclarationList = top.declarations
		if sourceMap := p.loadSourceMap(); sourceMap != nil {
			p.file.SetSourceMap(sourceMap)
		}
		switch failure := recover().(type) {
		case nil:
		case *Error:
			program.Body = append(program.Body, &ast.BadStatement{From: start, To: p.idx()})
			err = ErrorList{failure}
		default:
			panic(failure)
		}
	}()

	if offset := wtf8.IndexInvalid(p.str); offset >= 0 {
		p.fail(p.idxOf(offset), "Invalid UTF-8 character")
	}
	for p.next(); !p.at(token.EOF); {
		start = p.idx()
		if p.opts.module {
			program.Body = append(program.Body, p.parseModuleItem())
		} else {
			program.Body = append(program.Body, p.parseStatementListItem(false))
		}
	}
	return program, nil
}

func (p *_parser) enterFunction(async, generator bool) *function {
	p.fn = &function{outer: p.fn, generator: generator, canReturn: true}
	if async {
		p.fn.await = awaitOperator
	} else if p.opts.module {
		p.fn.await = awaitReserved
	}
	return p.fn
}

func (p *_parser) leaveFunction() []*ast.VariableDeclaration {
	declarations := p.fn.declarations
	p.fn = p.fn.outer
	return declarations
}

func (p *_parser) nest() {
	if p.depth++; p.depth > maxNestingDepth {
		p.failTooDeep()
	}
}

func (p *_parser) unnest() { p.depth-- }

// beginChain starts counting links afresh, and returns what to give endChain.
func (p *_parser) beginChain() (siblings int) {
	siblings, p.links = p.links, 0
	return siblings
}

func (p *_parser) addLinks(n int) {
	if p.links += n; p.links > maxChainLinks {
		p.failTooDeep()
	}
}

func (p *_parser) endChain(siblings int) { p.links = max(p.links, siblings) }

func (p *_parser) idxOf(offset int) file.Idx { return file.Idx(p.base + offset) }

// idx is where the current token starts.
func (p *_parser) idx() file.Idx { return p.idxOf(p.tok.start) }

// spanFrom is the extent from start to the last token consumed.
func (p *_parser) spanFrom(start file.Idx) ast.Span {
	return ast.Span{From: start, To: p.idxOf(p.prevEnd)}
}

// sourceFrom is the text from start to the last token consumed.
func (p *_parser) sourceFrom(start file.Idx) string { return p.str[int(start)-p.base : p.prevEnd] }

// text is the current token as written.
func (p *_parser) text() string { return p.str[p.tok.start:p.tok.end] }

func (p *_parser) at(kind token.Token) bool { return p.tok.kind == kind }

func (p *_parser) next() {
	p.opts.poll.Call()
	p.prevEnd = p.tok.end
	p.scanToken(&p.tok, p.tok.end)
}

// after returns the token that follows t. It takes a slash for division.
func (p *_parser) after(t lexeme) lexeme {
	p.scanToken(&t, t.end)
	return t
}

func (p *_parser) peek() lexeme { return p.after(p.tok) }

// take consumes the current token and returns where it started.
func (p *_parser) take() file.Idx {
	idx := p.idx()
	p.next()
	return idx
}

func (p *_parser) eat(kind token.Token) bool {
	if p.tok.kind != kind {
		return false
	}
	p.next()
	return true
}

func (p *_parser) eatWord(word unistring.String) bool {
	if !p.tok.is(word) {
		return false
	}
	p.next()
	return true
}

func (p *_parser) expect(kind token.Token) file.Idx {
	if p.tok.kind != kind {
		panic(p.unexpected())
	}
	return p.take()
}

func (p *_parser) expectWord(word unistring.String) {
	if !p.eatWord(word) {
		panic(p.unexpected())
	}
}

// atStatementEnd reports whether a semicolon is here or can be inserted.
func (p *_parser) atStatementEnd() bool {
	return p.at(token.SEMICOLON) || p.tok.newline || p.at(token.RIGHT_BRACE) || p.at(token.EOF)
}

func (p *_parser) semicolon() {
	if !p.atStatementEnd() {
		panic(p.unexpected())
	}
	p.eat(token.SEMICOLON)
}

func (p *_parser) errorAt(idx file.Idx, format string, args ...any) *Error {
	return &Error{Message: fmt.Sprintf(format, args...), File: p.file, Offset: int(idx) - p.base}
}

func (p *_parser) fail(idx file.Idx, format string, args ...any) {
	panic(p.errorAt(idx, format, args...))
}

func (p *_parser) failTooDeep() { p.fail(p.idx(), "Maximum nesting depth exceeded") }

// unexpected describes the current token as an error.
func (p *_parser) unexpected() *Error {
	message := "Unexpected token " + p.text()
	switch p.tok.kind {
	case token.EOF, unterminatedComment:
		return p.errorAt(p.idxOf(len(p.str)), err_UnexpectedEndOfInput)
	case token.ILLEGAL:
		message = "Unexpected token ILLEGAL"
	case token.IDENTIFIER:
		message = "Unexpected identifier"
	case token.KEYWORD:
		message = "Unexpected reserved word"
	case token.ESCAPED_RESERVED_WORD:
		message = "Keyword must not contain escaped characters"
	case token.NUMBER:
		message = "Unexpected number"
	case token.STRING:
		message = "Unexpected string"
	}
	return p.errorAt(p.idx(), "%s", message)
}
