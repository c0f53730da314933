package goja

import (
	"errors"
	"slices"
	"unsafe"

	"github.com/dop251/goja/file"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/early"
	"github.com/dop251/goja/internal/scope"
	"github.com/dop251/goja/internal/wtf8"
	"github.com/dop251/goja/parser"
)

//goja:drop Runtime.compile Runtime.eval

// RunScript runs src as a script in the global scope. The name appears in stack traces.
//
//goja:replace
func (r *Runtime) RunScript(name, src string) (Value, error) {
	return r.runCode(func() *linkedCode {
		program, err := r.compile(name, src, early.Context{}, nil, nil)
		if err != nil {
			panic(err)
		}
		return r.newLinkedCode(program)
	})
}

// RunProgram runs a compiled script in the global scope.
//
//goja:replace
func (r *Runtime) RunProgram(p *Program) (result Value, err error) {
	return r.runCode(func() *linkedCode { return r.linkScript(p) })
}

func (r *Runtime) runCode(link func() *linkedCode) (result Value, err error) {
	var thrown *Exception
	if err := r.runWrapped(func() { result, thrown = r.vm.runScript(&scriptFunction{code: link()}, r.globalObject) }); err != nil {
		return nil, err
	}
	if thrown != nil {
		return nil, thrown
	}
	return result, nil
}

// ParserOptions returns the options with which the runtime parses: those of SetParserOptions, its
// proposals, and a check for interrupts. That check panics, so use them only in Go code that the
// runtime has called, such as a ModuleLoader.
func (r *Runtime) ParserOptions() []parser.Option {
	return append(slices.Clip(r.parserOptions), parser.WithProposals(r.proposals), parser.WithPoll(r.CheckInterrupt))
}

// parserOptionsFor keeps text that a script has made from naming a file for the host to read.
func (r *Runtime) parserOptionsFor(madeByScript bool) []parser.Option {
	if madeByScript {
		return append(r.ParserOptions(), parser.WithoutSourceMapFiles)
	}
	return r.ParserOptions()
}

// compile returns an *Exception for text that is not valid.
func (r *Runtime) compile(name, src string, context early.Context, site *bytecode.EvalSite, origin *file.File) (*Program, error) {
	tree, err := Parse(name, src, r.parserOptionsFor(context.Eval)...)
	if err != nil {
		return nil, r.compileException(err)
	}
	program, err := compileTree(tree, context, site, origin)
	if err != nil {
		return nil, r.compileException(err)
	}
	return program, nil
}

func (r *Runtime) compileException(err error) *Exception {
	if syntax, ok := errors.AsType[*CompilerSyntaxError](err); ok {
		return &Exception{val: r.newSyntaxError(locatedMessage(syntax.CompilerError))}
	}
	return &Exception{val: r.newSyntaxError(err.Error())}
}

func syntaxErrorOf(err error) error {
	if list, ok := errors.AsType[parser.ErrorList](err); ok && len(list) > 0 {
		return &CompilerSyntaxError{CompilerError{Message: list[0].Message, File: list[0].File, Offset: list[0].Offset}}
	}
	return &CompilerSyntaxError{CompilerError{Message: err.Error()}}
}

// activeOrigin implements https://tc39.es/ecma262/#sec-getactivescriptormodule.
func (vm *vm) activeOrigin() *file.File {
	for _, f := range slices.Backward(vm.callStack) {
		if f.code != nil {
			return f.code.program.origin()
		}
	}
	return nil
}

//goja:replace
func (r *Runtime) builtin_eval(call FunctionCall) Value { //nolint:staticcheck // goja's name
	return r.performEval(call.Argument(0), early.Context{Eval: true}, nil, nil)
}

// performEval implements https://tc39.es/ecma262/#sec-performeval. A direct eval has a site and its cells.
func (r *Runtime) performEval(source Value, context early.Context, site *bytecode.EvalSite, cells []*cell) Value {
	text, ok := source.(String)
	if !ok {
		return source
	}
	program, err := r.compile("<eval>", wtf8.Encode(text.string()), context, site, r.vm.activeOrigin())
	if err != nil {
		panic(err)
	}
	program.noteEvalCaller(r.vm.innermostScript())
	// Each level of eval holds a whole program, so it counts for several.
	const weight = 15
	r.vm.nativeDepth += weight
	program.captureCount = int32(len(cells))
	result := orThrow(r.vm.runScript(&scriptFunction{code: r.newLinkedCode(program), firstCapture: unsafe.SliceData(cells)}, r.globalObject))
	r.vm.nativeDepth -= weight
	return result
}

// directEval evaluates its argument in the scope that the frame's child number i describes.
func (f *frame) directEval(i int32, arguments []Value) Value {
	site := f.code.program.children[i].function
	kind := site.Eval.Scope.ThisFunction().Kind
	context := early.Context{
		Strict:        site.Strict,
		Eval:          true,
		NewTarget:     kind >= scope.Plain,
		SuperProperty: kind >= scope.Method,
		SuperCall:     kind == scope.DerivedConstructor,
		NoArguments:   kind == scope.Initializer,
	}
	for _, b := range site.Eval.Bindings {
		if b.Name[0] == '#' {
			context.PrivateNames = append(context.PrivateNames, b.Name[1:])
		}
	}
	cells := make([]*cell, len(site.Captures))
	f.capture(cells, site.Captures)
	return f.code.realm.performEval(argumentAt(arguments, 0), context, site.Eval, cells)
}
