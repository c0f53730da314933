package early

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

func (c *checker) statements(list []ast.Statement) {
	for _, statement := range list {
		c.statement(statement)
	}
}

func (c *checker) block(block *ast.BlockStatement) {
	mark := c.openScope()
	c.statements(block.List)
	c.closeScope(mark)
}

func (c *checker) statement(statement ast.Statement) {
	c.poll.Call()
	switch s := statement.(type) {
	case nil, *ast.EmptyStatement, *ast.DebuggerStatement:
	case *ast.ExpressionStatement:
		c.expression(s.Expression)
	case *ast.BlockStatement:
		c.block(s)
	case *ast.VariableStatement:
		c.bindings(s.List, bindVar)
	case *ast.LexicalDeclaration:
		c.lexicalDeclaration(s)
	case *ast.FunctionDeclaration:
		c.functionDeclaration(s.Function)
	case *ast.ClassDeclaration:
		if s.Class.Name != nil {
			c.declare(s.Class.Name, bindLexical)
		}
		c.class(s.Class)
	case *ast.IfStatement:
		c.expression(s.Test)
		c.ifBranch(s.Consequent)
		c.ifBranch(s.Alternate)
	case *ast.LabelledStatement:
		c.name(s.Label)
		c.refuseStrictFunction(s.Statement)
		c.statement(s.Statement)
	case *ast.BranchStatement: // its label was checked where it was declared
	case *ast.ReturnStatement:
		c.expression(s.Argument)
	case *ast.ThrowStatement:
		c.expression(s.Argument)
	case *ast.WhileStatement:
		c.expression(s.Test)
		c.statement(s.Body)
	case *ast.DoWhileStatement:
		c.statement(s.Body)
		c.expression(s.Test)
	case *ast.ForStatement:
		c.forLoop(s)
	case *ast.ForInStatement:
		c.forEach(s.Into, s.Source, s.Body)
	case *ast.ForOfStatement:
		c.forEach(s.Into, s.Source, s.Body)
	case *ast.SwitchStatement:
		c.switchStatement(s)
	case *ast.TryStatement:
		c.try(s)
	case *ast.WithStatement:
		if c.strict {
			fail(s.With, "Strict mode code may not include a with statement")
		}
		c.expression(s.Object)
		c.statement(s.Body)
	default:
		fail(s.Idx0(), "Unexpected %T", s)
	}
}

func (c *checker) lexicalDeclaration(declaration *ast.LexicalDeclaration) {
	for _, binding := range declaration.List {
		if binding.Initializer == nil && declaration.Token == token.CONST {
			keyword := "const"
			if declaration.Using != ast.UsingNone {
				keyword = "using"
			}
			fail(binding.Idx0(), "Missing initializer in %s declaration", keyword)
		}
	}
	c.bindings(declaration.List, bindLet)
}

func (c *checker) functionDeclaration(literal *ast.FunctionLiteral) {
	switch {
	case literal.Name == nil: // export default
	case c.scope == 0:
		c.declare(literal.Name, bindVar)
	case c.strict || literal.Async || literal.Generator:
		c.declare(literal.Name, bindLexical)
	default:
		c.declare(literal.Name, bindSloppyFunction)
	}
	c.function(literal, permissions{newTarget: true}, !uniqueParameters)
}

func (c *checker) refuseStrictFunction(body ast.Statement) {
	if _, ok := body.(*ast.FunctionDeclaration); ok && c.strict {
		fail(body.Idx0(), "In strict mode code, functions can only be declared at top level or inside a block.")
	}
}

// ifBranch gives a function that is a whole branch the block that Annex B implies.
func (c *checker) ifBranch(branch ast.Statement) {
	c.refuseStrictFunction(branch)
	mark := c.openScope()
	c.statement(branch)
	c.closeScope(mark)
}

func (c *checker) forLoop(loop *ast.ForStatement) {
	mark := c.openScope()
	switch initializer := loop.Initializer.(type) {
	case *ast.ForLoopInitializerExpression:
		c.expression(initializer.Expression)
	case *ast.ForLoopInitializerVarDeclList:
		c.bindings(initializer.List, bindVar)
	case *ast.ForLoopInitializerLexicalDecl:
		c.lexicalDeclaration(&initializer.LexicalDeclaration)
	}
	c.expression(loop.Test)
	c.expression(loop.Update)
	c.statement(loop.Body)
	c.closeScope(mark)
}

func (c *checker) forEach(into ast.ForInto, source ast.Expression, body ast.Statement) {
	mark := c.openScope()
	switch into := into.(type) {
	case *ast.ForIntoExpression:
		c.pattern(into.Expression, c.assignmentTarget)
	case *ast.ForDeclaration:
		c.bind(into.Target, bindLet)
	case *ast.ForIntoVar:
		if into.Binding.Initializer != nil && c.strict {
			fail(into.Binding.Initializer.Idx0(), "for-in loop variable declaration may not have an initializer.")
		}
		c.bindings([]*ast.Binding{into.Binding}, bindVar)
	}
	c.expression(source)
	c.statement(body)
	c.closeScope(mark)
}

func (c *checker) switchStatement(statement *ast.SwitchStatement) {
	c.expression(statement.Discriminant)
	mark := c.openScope()
	for _, clause := range statement.Body {
		c.expression(clause.Test)
		c.statements(clause.Consequent)
	}
	c.closeScope(mark)
}

func (c *checker) try(statement *ast.TryStatement) {
	c.block(statement.Body)
	if catch := statement.Catch; catch != nil {
		// The parameter and the block share a scope here, because their names may not clash.
		mark := c.openScope()
		switch parameter := catch.Parameter.(type) {
		case *ast.Identifier:
			if c.strict && isEvalOrArguments(parameter) {
				fail(parameter.Idx, "Catch variable may not be eval or arguments in strict mode")
			}
			c.declare(parameter, bindCatchParameter)
		case ast.Pattern:
			c.bind(parameter, bindLexical)
		}
		c.statements(catch.Body.List)
		c.closeScope(mark)
	}
	if statement.Finally != nil {
		c.block(statement.Finally)
	}
}
