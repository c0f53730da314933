// Package compile turns the text of a module into code that every runtime of the process can share.
package compile

import (
	"errors"
	"strings"
	"sync"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/parser"

	"github.com/plover-js/plover/go/modules/internal/cjsexports"
)

// Format is the kind of a module.
type Format uint8

// The formats. Detect means CommonJS, unless the text is only valid as an ES module.
const (
	Detect Format = iota
	CommonJS
	Module
)

// Source is everything that decides what a module compiles to.
type Source struct {
	// Name is what stack traces and imports call the code if it is CommonJS, and URL if it is an ES module.
	Name, URL string
	Text      string
	Format    Format
	// Extension, such as ".tsx", is set for TypeScript and JSX. TSConfig is JSON that goes with it.
	Extension, TSConfig string
	// SourceMap is the JSON of a map that came with the text.
	SourceMap string
}

// Code is a compiled module. It has either a Module or a Function.
type Code struct {
	Module *goja.Module
	// Function is a script whose value takes CommonJSParameters.
	Function *goja.Program
	// Exports are those of CommonJS, found on first use.
	Exports func() cjsexports.Exports
}

// CommonJSParameters are the variables that a CommonJS module is given.
var CommonJSParameters = []string{"exports", "require", "module", "__filename", "__dirname"}

// A SyntaxError is a fault in a module, at a place in the text that its author wrote.
type SyntaxError struct {
	Message  string
	Position file.Position
	// Line is the text of that line.
	Line string

	cause error
}

func (e *SyntaxError) Unwrap() error { return e.cause }

func (e *SyntaxError) Error() string { return e.Message + " at " + e.Position.String() }

// Compile returns the code for a source, from the cache if it is there. The error is a *SyntaxError.
// Call it from Go code that the runtime has called, as an interrupt ends it with a panic.
func Compile(r *goja.Runtime, source Source) (*Code, error) {
	k := key{source, r.Proposals()}
	if code := shared.get(k); code != nil {
		return code, nil
	}
	r.CheckAllocation(int64(len(source.Text)))
	code, err := compile(source, append(r.ParserOptions(), parser.WithDisableSourceMaps))
	if err != nil {
		return nil, err
	}
	shared.put(k, code)
	return code, nil
}

func compile(source Source, options []parser.Option) (*Code, error) {
	original := source.Text
	if source.Extension != "" {
		var err error
		if source, err = Transpile(source); err != nil {
			return nil, err
		}
	}
	code, err := compileJavaScript(source, options)
	if syntax, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok {
		if syntax.File != nil {
			syntax.File.Locate = locator(source.SourceMap, source.Extension != "")
		}
		return nil, Describe(syntax, original)
	} else if err != nil {
		return nil, err
	}
	if code.Module != nil {
		code.Module.File().Locate = locator(source.SourceMap, source.Extension != "")
	} else {
		code.Function.File().Locate = locator(source.SourceMap, source.Extension != "")
		code.Exports = sync.OnceValue(func() cjsexports.Exports { return cjsexports.Find(source.Text) })
	}
	return code, nil
}

func compileJavaScript(source Source, options []parser.Option) (*Code, error) {
	var asCommonJS error
	if source.Format != Module {
		function, err := goja.CompileFunction(source.Name, CommonJSParameters, source.Text, options...)
		if err == nil || source.Format == CommonJS {
			return &Code{Function: function}, explainModuleSyntax(err, source.Text)
		}
		asCommonJS = err
	}
	module, err := goja.CompileModule(source.URL, source.Text, options...)
	if err != nil && offsetOf(asCommonJS) >= offsetOf(err) { // the reading that gets further is the one meant
		return nil, asCommonJS
	}
	return &Code{Module: module}, err
}

func offsetOf(err error) int {
	if syntax, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok {
		return syntax.Offset
	}
	return -1
}

// explainModuleSyntax rewords the error of an import or export in CommonJS as V8 does, since tools match it.
func explainModuleSyntax(err error, text string) error {
	if syntax, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok && syntax.Offset <= len(text) {
		switch rest := text[syntax.Offset:]; {
		case strings.HasPrefix(rest, "import.meta"):
			syntax.Message = "Cannot use 'import.meta' outside a module"
		case strings.HasPrefix(rest, "import "):
			syntax.Message = "Cannot use import statement outside a module"
		case strings.HasPrefix(rest, "export "):
			syntax.Message = "Unexpected token 'export'"
		}
	}
	return err
}

// Describe adds the line of the author's text to an error of the engine's.
func Describe(err *goja.CompilerSyntaxError, text string) *SyntaxError {
	described := &SyntaxError{Message: err.Message, cause: err}
	if err.File != nil {
		described.Position = err.File.Position(err.Offset)
		described.Line = LineOf(text, described.Position.Line)
	}
	return described
}

// LineOf returns a line of a text, counting from 1.
func LineOf(text string, number int) string {
	for line := range strings.Lines(text) {
		if number--; number == 0 {
			return strings.TrimRight(line, "\r\n")
		}
	}
	return ""
}

// Excerpt shows the place as Node does above an error's stack: the file and line, the text, and a caret.
func (e *SyntaxError) Excerpt() string {
	const widest = 1 << 10
	heading := e.Position
	heading.Column = 0
	place := strings.TrimSuffix(heading.String(), ":0")
	if len(e.Line) > widest {
		return place + "\n\n"
	}
	indent := strings.Map(func(c rune) rune {
		if c == '\t' {
			return c
		}
		return ' '
	}, e.Line[:min(max(e.Position.Column-1, 0), len(e.Line))])
	return place + "\n" + e.Line + "\n" + indent + "^\n\n"
}

// Exception returns the error as scripts see it, with the excerpt above its stack.
func (e *SyntaxError) Exception(r *goja.Runtime) *goja.Object {
	thrown := r.NewSyntaxError(e.Message)
	stack := goja.StringValue(e.Excerpt() + goja.Get(thrown, "stack").String())
	_ = thrown.DefineDataProperty("stack", stack, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE) // a new error takes it
	return thrown
}
