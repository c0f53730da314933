package compiler

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/scope"
)

func (c *compiler) addChild(child *bytecode.Function) int32 {
	c.out.Children = append(c.out.Children, child)
	return int32(len(c.out.Children) - 1)
}

// child compiles a nested function with body, and returns its number.
func (c *compiler) child(function *scope.Function, out *bytecode.Function, body func(*compiler)) int32 {
	inner := newCompiler(c.info, function, out)
	inner.parent, inner.base, inner.offset, inner.shared = c, c.base, c.offset, c.shared
	inner.borrowBuffers()
	body(inner)
	return c.addChild(inner.finish())
}

// plainFunction compiles a function or method, which is called name unless it has a name of its own.
func (c *compiler) plainFunction(literal *ast.FunctionLiteral, name name) int32 {
	function := c.info.Functions[literal]
	out := &bytecode.Function{Name: name, Source: literal.Source, Kind: bytecode.Callable, Async: literal.Async, Generator: literal.Generator}
	out.Start = int32(max(literal.Function-c.base, 0))
	if literal.Name != nil {
		out.Name = literal.Name.Name
	}
	if function.Kind == scope.Plain && !literal.Async && !literal.Generator {
		out.Kind = bytecode.Ordinary
	}
	return c.child(function, out, func(c *compiler) { c.functionCode(literal.ParameterList, literal.Body, false) })
}

func (c *compiler) arrowFunction(literal *ast.ArrowFunctionLiteral, name name) int32 {
	out := &bytecode.Function{Name: name, Source: literal.Source, Kind: bytecode.Callable, Async: literal.Async}
	out.Start = int32(max(literal.Start-c.base, 0))
	return c.child(c.info.Functions[literal], out, func(c *compiler) { c.functionCode(literal.ParameterList, literal.Body, false) })
}

// functionCode follows https://tc39.es/ecma262/#sec-functiondeclarationinstantiation, then compiles the body.
func (c *compiler) functionCode(parameters *ast.ParameterList, body ast.Node, initializesInstance bool) {
	f := c.function
	c.at(parameters.Opening)
	c.out.Length = int32(len(parameters.List))
	if i := slices.IndexFunc(parameters.List, func(p *ast.Binding) bool { return p.Initializer != nil }); i >= 0 {
		c.out.Length = int32(i)
	}
	c.prologue(parameters)
	rest := none
	if parameters.Rest != nil {
		rest = c.temp()
		c.emit(bytecode.Rest, rest, int32(len(parameters.List)), 0)
	}
	c.enterScope(f.Parameters)
	c.createArguments(parameters)
	if initializesInstance {
		c.initializeInstance(receiver)
	}

	c.inFunctionBody(func() {
		if f.Body != f.Parameters {
			c.bindParameters(parameters, rest)
		}
		c.instantiateFunctions()
		if c.out.Generator {
			c.emit(bytecode.StartGenerator, 0, 0, 0)
		}
		if block, ok := body.(*ast.BlockStatement); ok {
			c.withResources(f.Body.Using, func() { c.statements(block.List) })
		} else {
			c.returnValue(body.(*ast.ExpressionBody).Expression)
		}
	})
}

// prologue lays out the registers that a call fills: this, the parameters, and the vars, which start undefined.
func (c *compiler) prologue(parameters *ast.ParameterList) {
	f, count := c.function, len(parameters.List)
	c.temps(1 + count)
	var positions []*scope.Binding
	if f.Top == f.Body {
		positions = c.parameterBindings(parameters)
		for i, b := range positions {
			if b != nil && !needsCell(b) {
				c.allocate(b, reg(1+i)).initialized = true
			}
		}
		for _, b := range f.Top.Bindings {
			if b.Kind == scope.Var && !needsCell(b) {
				c.allocate(b, c.temp()).initialized = true
			}
		}
	}
	c.emit(bytecode.Enter, int32(count), c.top, 0)
	c.createCells(f.Top)
	for i, b := range positions {
		if b != nil && needsCell(b) {
			c.initialize(b, reg(1+i))
		}
	}
	if b := f.Top.Own(scope.This); b != nil && !needsCell(b) && !c.isDerivedThis(b) {
		c.allocate(b, receiver)
	}
	if f.Name != nil && f.Name.Bindings[0].Used {
		c.enterScope(f.Name)
		c.initializeWith(f.Name.Bindings[0], c.loadCallee)
	}
	c.enterScope(f.Top)
	c.initializeImplicit()
}

// parameterBindings returns what each simple parameter binds. Of those with the same name, all but the last get nil.
func (c *compiler) parameterBindings(parameters *ast.ParameterList) []*scope.Binding {
	bindings, seen := make([]*scope.Binding, len(parameters.List)), map[*scope.Binding]bool{}
	for i, parameter := range slices.Backward(parameters.List) {
		if b := c.function.Top.Own(parameter.Target.(*ast.Identifier).Name); !seen[b] {
			bindings[i], seen[b] = b, true
		}
	}
	return bindings
}

func (c *compiler) createArguments(parameters *ast.ParameterList) {
	f := c.function
	if f.Arguments == nil {
		return
	}
	c.initializeWith(f.Arguments, func(dst reg) {
		c.emitFlag(bytecode.Arguments, flagIf(f.MapsArguments)*bytecode.MappedArguments|flagIf(f.LazyArguments)*bytecode.LazyArguments, dst, 0, 0)
		if !f.MapsArguments || f.LazyArguments {
			return
		}
		cell := c.temp()
		for i, b := range c.parameterBindings(parameters) {
			if b != nil {
				c.emit(bytecode.SelectCell, cell, c.variables[b].register, b.Cell)
				c.emit(bytecode.MapArgument, dst, cell, int32(i))
			}
		}
	})
}

// bindParameters evaluates defaults and patterns, and enters the body's own scope.
func (c *compiler) bindParameters(parameters *ast.ParameterList, rest reg) {
	for i, parameter := range parameters.List {
		c.bindElement(parameter.Target, parameter.Initializer, nil, initialize, func(dst reg) { c.move(dst, reg(1+i)) })
	}
	if rest != none {
		c.bind(parameters.Rest, rest, initialize)
	}
	f := c.function
	c.enterScope(f.Body)
	for _, b := range f.Body.Bindings {
		if parameter := f.Parameters.Own(b.Name); parameter != nil && b.Kind == scope.Var {
			c.initializeWith(b, func(dst reg) { c.load(parameter, dst) })
		}
	}
}

// inFunctionBody compiles body with what the kind of function does when it ends.
func (c *compiler) inFunctionBody(body func()) {
	whole := func() {
		body()
		c.returnValue(nil)
	}
	// A function that ends specially has all its returns meet, outside every handler.
	meet := func() (start, end int32, value reg) {
		start, end, returns := c.intercept(whole)
		c.place(&returns.exits[0].label)
		return start, end, returns.value
	}
	switch {
	case c.out.Async && !c.out.Generator:
		c.promise = c.temp()
		c.emit(bytecode.NewPromise, c.promise, 0, 0)
		start, end, value := meet()
		c.emit(bytecode.SettlePromise, c.promise, value, 0)
		c.emit(bytecode.Return, c.promise, 0, 0)
		c.catchHere(start, end, value, false)
		c.emitFlag(bytecode.SettlePromise, 1, c.promise, value, 0)
		c.emit(bytecode.Return, c.promise, 0, 0)
	case c.function.Kind == scope.DerivedConstructor:
		_, _, value := meet()
		this := c.temp()
		c.loadChecking(c.function.Top.Own(scope.This), this, bytecode.Unchecked)
		c.emit(bytecode.ConstructorResult, value, value, this)
		c.emit(bytecode.Return, value, 0, 0)
	default:
		whole()
	}
}
