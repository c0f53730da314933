// Package compiler turns a syntax tree without early errors into bytecode.
//
// Variables live in registers, or in cells if a closure captures them. Temporary
// registers are handed out like a stack: whoever takes some notes c.top and restores it.
package compiler

import (
	"fmt"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/scope"
)

// Options describes the code to compile.
type Options struct {
	Strict bool
	Eval   bool
	// Site is the call, for a direct eval. The code's captures are then the site's.
	Site *bytecode.EvalSite
}

// Error is a tree that cannot be compiled.
type Error struct {
	Message string
	Idx     file.Idx
}

func (e *Error) Error() string { return e.Message }

// reg is the number of a register.
type reg = int32

const (
	none reg = bytecode.None
	// receiver is where every function finds the this that it was called with.
	receiver reg = 0
)

// compiler writes one function.
type compiler struct {
	emitter
	info     *scope.Info
	parent   *compiler
	function *scope.Function
	scope    *scope.Scope

	variables map[*scope.Binding]*variable
	captures  map[*scope.Binding]int32
	controls  []*control

	// completion holds the value of a script so far; promise, that of an async function;
	// resources, the innermost scope's using declarations. Each may be none.
	completion, promise, resources reg
	// chainEnd is where an optional chain continues when it meets undefined or null.
	chainEnd *label
}

// Compile compiles a script, a module or eval code.
func Compile(program *ast.Program, options Options) (function *bytecode.Function, err error) {
	resolve := scope.Options{Strict: options.Strict, Eval: options.Eval}
	if options.Site != nil {
		resolve.Outer = options.Site.Scope
	}
	info, err := scope.Resolve(program, resolve)
	if err != nil {
		return nil, &Error{Message: err.Error()}
	}
	defer func() {
		switch x := recover().(type) {
		case nil:
		case *Error:
			function, err = nil, x
		default:
			panic(x)
		}
	}()

	c := newCompiler(info, info.Main, &bytecode.Function{Kind: bytecode.Script})
	c.base, c.shared = 1, spareShared.Get().(*shared)
	defer c.shared.release()
	c.borrowBuffers()
	if program.File != nil {
		c.base = file.Idx(program.File.Base())
	}
	c.temps(2) // the receiver, and a completion value that starts undefined
	if program.Module {
		c.module(program)
	} else {
		c.script(program, options.Site)
	}
	return c.finish(), nil
}

func newCompiler(info *scope.Info, function *scope.Function, out *bytecode.Function) *compiler {
	out.Strict = function.Top.Strict
	return &compiler{
		emitter:    emitter{out: out, poll: info.Poll},
		info:       info,
		function:   function,
		scope:      function.Top,
		variables:  map[*scope.Binding]*variable{},
		captures:   map[*scope.Binding]int32{},
		completion: none, promise: none, resources: none,
	}
}

func (c *compiler) unsupported(node ast.Node) {
	panic(&Error{Message: fmt.Sprintf("Unexpected %T in the syntax tree", node), Idx: c.base + file.Idx(c.offset)})
}

func (c *compiler) script(program *ast.Program, site *bytecode.EvalSite) {
	if site != nil {
		for i, b := range site.Bindings {
			c.captures[leaderOf(b)] = int32(i)
		}
	}
	c.declareOutside()
	c.completion = receiver + 1
	c.enterScope(c.function.Top)
	c.initializeImplicit()
	c.instantiateFunctions()
	c.statements(program.Body)
	c.emit(bytecode.Return, c.completion, 0, 0)
}

// declareOutside creates the bindings that the code adds to the global object or, for
// sloppy direct eval, to the calling function.
func (c *compiler) declareOutside() {
	globals, target := c.info.Globals, c.scope.VarScope()
	if len(globals.Vars)+len(globals.Functions)+len(globals.Lets)+len(globals.Consts)+len(globals.BlockFunctions) == 0 {
		return
	}
	if target.Global {
		c.out.Globals = &globals
		c.emit(bytecode.DeclareGlobals, 0, 0, 0)
		return
	}
	for _, names := range [][]name{globals.BlockFunctions, globals.Functions, globals.Vars} {
		for _, name := range names {
			if target.Own(name) == nil {
				top := c.top
				c.emit(bytecode.DeclareVariable, c.read(target.Object), 0, c.site(name))
				c.top = top
			}
		}
	}
}

// A module's bindings are cells made before it runs, since other modules link to them.
func (c *compiler) module(program *ast.Program) {
	top := c.function.Top
	module := &bytecode.Module{Bindings: top.Bindings}
	c.out.Module, c.out.Async = module, c.function.Awaits
	for i, b := range top.Bindings {
		c.captures[b] = int32(i)
	}
	for _, literal := range top.Functions {
		binding := top.Own(scope.DeclaredName(literal.Name))
		module.Functions = append(module.Functions, [2]int32{c.captures[binding], c.plainFunction(literal, "default")})
	}
	c.inFunctionBody(func() {
		c.initializeImplicit()
		c.withResources(top.Using, func() { c.statements(program.Body) })
	})
}
