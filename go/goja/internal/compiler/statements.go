package compiler

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/scope"
	"github.com/dop251/goja/token"
)

func (c *compiler) statements(list []ast.Statement) {
	for _, s := range list {
		c.statement(s)
	}
}

// resetCompletion is for statements whose value is undefined unless something in them has one.
func (c *compiler) resetCompletion() {
	if c.completion != none {
		c.loadUndefined(c.completion)
	}
}

func (c *compiler) statement(s ast.Statement) { c.labelled(s, nil) }

func (c *compiler) labelled(statement ast.Statement, labels []name) {
	top := c.top
	switch statement.(type) {
	case *ast.IfStatement, *ast.WhileStatement, *ast.DoWhileStatement, *ast.ForStatement, *ast.ForInStatement,
		*ast.ForOfStatement, *ast.SwitchStatement, *ast.TryStatement, *ast.WithStatement:
		c.resetCompletion()
	}
	switch s := statement.(type) {
	case *ast.ExpressionStatement:
		if c.completion == none {
			c.effect(s.Expression)
		} else {
			c.into(s.Expression, c.completion)
		}
	case *ast.BlockStatement:
		if scope.HasDeclarations(s) {
			c.block(c.info.Scopes[s], func() { c.statements(s.List) })
		} else {
			c.statements(s.List)
		}
	case *ast.VariableStatement:
		c.vars(s.List)
	case *ast.LexicalDeclaration:
		c.lexical(s)
	case *ast.FunctionDeclaration:
		if c.info.Hoisted[s.Function] {
			name := s.Function.Name.Name
			c.storeVar(name, c.read(c.lookup(name)), bytecode.SetGlobalVar)
		}
	case *ast.ClassDeclaration:
		c.declare(scope.DeclaredName(s.Class.Name), func(dst reg) { c.named(s.Class, dst, "default") })
	case *ast.IfStatement:
		c.ifStatement(s)
	case *ast.WhileStatement:
		c.loop(labels, s.Test, true, s.Body, nil)
	case *ast.DoWhileStatement:
		c.loop(labels, s.Test, false, s.Body, nil)
	case *ast.ForStatement:
		c.forStatement(s, labels)
	case *ast.ForInStatement:
		c.forIn(s, labels)
	case *ast.ForOfStatement:
		c.forOf(s, labels)
	case *ast.LabelledStatement:
		labels = append(labels, s.Label.Name)
		c.breakable(&control{labels: labels}, func() { c.labelled(s.Statement, labels) })
	case *ast.BranchStatement:
		c.branchStatement(s, s.Token == token.CONTINUE)
	case *ast.ReturnStatement:
		c.returnValue(s.Argument)
	case *ast.ThrowStatement:
		value := c.operand(s.Argument)
		c.at(s.Throw)
		c.emit(bytecode.Throw, value, 0, 0)
	case *ast.SwitchStatement:
		c.switchStatement(s)
	case *ast.TryStatement:
		c.tryStatement(s)
	case *ast.WithStatement:
		object, with := c.operand(s.Object), c.info.Scopes[s]
		c.inScope(with, func() {
			c.at(s.With)
			c.initializeWith(with.Object, func(dst reg) { c.emit(bytecode.ToObject, dst, object, 0) })
			c.statement(s.Body)
		})
	case *ast.ExportDeclaration:
		if e, ok := s.Declaration.(*ast.ExpressionStatement); ok {
			c.declare(scope.DefaultExport, func(dst reg) { c.named(e.Expression, dst, "default") })
		} else {
			c.statement(s.Declaration)
		}
	case *ast.EmptyStatement, *ast.DebuggerStatement, *ast.ImportDeclaration, *ast.ExportList, *ast.ExportAll:
	default:
		c.unsupported(s)
	}
	c.top = top
}

func (c *compiler) block(s *scope.Scope, body func()) {
	c.inScope(s, func() { c.withResources(s.Using, body) })
}

// breakable compiles body as the target of break statements.
func (c *compiler) breakable(control *control, body func()) {
	control.breakTo = &label{}
	c.push(control)
	body()
	c.pop()
	c.place(control.breakTo)
}

func (c *compiler) vars(list []*ast.Binding) {
	for _, binding := range list {
		top := c.top
		if id, ok := binding.Target.(*ast.Identifier); !ok {
			c.bindElement(binding.Target, nil, binding.Initializer, assign, func(dst reg) { c.into(binding.Initializer, dst) })
		} else if binding.Initializer != nil {
			c.assign(id, binding.Initializer, id.Name)
		}
		c.top = top
	}
}

func (c *compiler) lexical(s *ast.LexicalDeclaration) {
	for _, binding := range s.List {
		c.at(binding.Target.Idx0())
		c.bindElement(binding.Target, nil, binding.Initializer, initialize, func(dst reg) {
			switch id, named := binding.Target.(*ast.Identifier); {
			case binding.Initializer == nil:
				c.loadUndefined(dst)
			case named:
				c.named(binding.Initializer, dst, id.Name)
			default:
				c.into(binding.Initializer, dst)
			}
			c.addResource(s.Using, dst)
		})
	}
}

func (c *compiler) ifStatement(s *ast.IfStatement) {
	clause := func(s ast.Statement) {
		if _, ok := s.(*ast.FunctionDeclaration); ok {
			c.inScope(c.info.Scopes[s], func() { c.statement(s) })
		} else {
			c.statement(s)
		}
	}
	var otherwise, done label
	c.condition(s.Test, false, &otherwise)
	clause(s.Consequent)
	if s.Alternate != nil {
		c.jump(&done)
	}
	c.place(&otherwise)
	if s.Alternate != nil {
		clause(s.Alternate)
	}
	c.place(&done)
}

func (c *compiler) returnValue(e ast.Expression) {
	top := c.top
	switch {
	case e != nil && c.inTailPosition():
		c.returnInTailPosition(e)
	case e != nil && c.out.Async && c.out.Generator:
		value := c.temp()
		c.await(value, c.operandIn(e, value))
		c.leaveFunction(value)
	default:
		c.leaveFunction(c.optionalOperand(e))
	}
	c.top = top
}

// https://tc39.es/ecma262/#sec-static-semantics-hascallintailposition
func (c *compiler) returnInTailPosition(expression ast.Expression) {
	var other label
	value := none
	switch e := expression.(type) {
	case *ast.CallExpression:
		value = c.temp()
		c.call(e, value, true)
	case *ast.TemplateLiteral:
		if e.Tag != nil {
			value = c.temp()
			c.taggedTemplate(e, value, true)
		}
	case *ast.SequenceExpression:
		c.returnValue(c.leadingEffects(e))
		return
	case *ast.ConditionalExpression:
		c.condition(e.Test, false, &other)
		c.returnValue(e.Consequent)
		c.place(&other)
		c.returnValue(e.Alternate)
		return
	case *ast.OptionalChain:
		c.optionalChain(func() { c.returnValue(e.Expression) }, func() { c.returnValue(nil) })
		return
	case *ast.BinaryExpression:
		if isLogical(e.Operator) {
			value = c.temp()
			c.logical(e, value, func() { c.returnValue(e.Right) })
		}
	}
	if value == none {
		value = c.operand(expression)
	}
	c.leaveFunction(value)
}
