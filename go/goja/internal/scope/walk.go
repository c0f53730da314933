package scope

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

func (r *resolver) statements(list []ast.Statement) {
	for _, statement := range list {
		r.statement(statement)
	}
}

func (r *resolver) statement(statement ast.Statement) {
	r.Poll.Call()
	switch s := statement.(type) {
	case *ast.ExpressionStatement:
		r.expression(s.Expression)
	case *ast.BlockStatement:
		outer := r.scope
		if HasDeclarations(s) {
			r.pushFor(s)
		}
		r.statements(s.List)
		r.scope = outer
	case *ast.VariableStatement:
		r.vars(s.List)
	case *ast.LexicalDeclaration:
		r.lexical(s.List, s.Token == token.CONST, s.Using)
	case *ast.FunctionDeclaration:
		r.declareFunction(s.Function)
		r.method(s.Function, Plain)
	case *ast.ClassDeclaration:
		r.declareLexical(DeclaredName(s.Class.Name), Let)
		r.class(s.Class)
	case *ast.IfStatement:
		r.expression(s.Test)
		r.clause(s.Consequent)
		r.clause(s.Alternate)
	case *ast.WhileStatement:
		r.expression(s.Test)
		r.statement(s.Body)
	case *ast.DoWhileStatement:
		r.statement(s.Body)
		r.expression(s.Test)
	case *ast.ForStatement:
		r.forStatement(s)
	case *ast.ForInStatement:
		r.forEach(s, s.Into, s.Source, s.Body)
	case *ast.ForOfStatement:
		r.scope.Function.Awaits = r.scope.Function.Awaits || s.Await
		r.forEach(s, s.Into, s.Source, s.Body)
	case *ast.LabelledStatement:
		r.statement(s.Statement)
	case *ast.ReturnStatement:
		r.expression(s.Argument)
	case *ast.ThrowStatement:
		r.expression(s.Argument)
	case *ast.SwitchStatement:
		r.expression(s.Discriminant)
		r.pushFor(s).Switch = true
		for _, clause := range s.Body {
			r.expression(clause.Test)
			r.statements(clause.Consequent)
		}
		r.pop()
	case *ast.TryStatement:
		r.tryStatement(s)
	case *ast.WithStatement:
		r.expression(s.Object)
		with := r.pushFor(s)
		with.Object = with.declare("<with>", Hidden)
		r.statement(s.Body)
		r.pop()
	case *ast.ImportDeclaration:
		for _, local := range []*ast.Identifier{s.Default, s.Namespace} {
			if local != nil {
				r.scope.declare(local.Name, Import)
			}
		}
		for _, specifier := range s.Named {
			r.scope.declare(specifier.Local.Name, Import)
		}
	case *ast.ExportDeclaration:
		if _, ok := s.Declaration.(*ast.ExpressionStatement); ok {
			r.scope.declare(DefaultExport, Let)
		}
		r.statement(s.Declaration)
	}
}

// HasDeclarations reports whether a block may bind names. Only such a block has a scope.
func HasDeclarations(block *ast.BlockStatement) bool {
	for _, statement := range block.List {
		switch statement.(type) {
		case *ast.LexicalDeclaration, *ast.FunctionDeclaration, *ast.ClassDeclaration, *ast.LabelledStatement:
			return true
		}
	}
	return false
}

// clause gives a function declared as the body of an if statement the block that Annex B implies.
func (r *resolver) clause(s ast.Statement) {
	if _, ok := s.(*ast.FunctionDeclaration); ok {
		r.pushFor(s)
		defer r.pop()
	}
	r.statement(s)
}

func (r *resolver) vars(list []*ast.Binding) {
	for _, binding := range list {
		r.pattern(binding.Target, func(name unistring.String) {
			r.declareVar(name, &r.Globals.Vars)
			r.use(name, true)
		})
		r.expression(binding.Initializer)
	}
}

func (r *resolver) lexical(list []*ast.Binding, constant bool, using ast.UsingKind) {
	kind := Let
	if constant {
		kind = Const
	}
	r.scope.Using = max(r.scope.Using, using)
	r.scope.Function.Awaits = r.scope.Function.Awaits || using == ast.UsingAsync
	for _, binding := range list {
		r.pattern(binding.Target, func(name unistring.String) { r.declareLexical(name, kind) })
		r.expression(binding.Initializer)
	}
}

func (r *resolver) forStatement(s *ast.ForStatement) {
	r.pushFor(s)
	switch init := s.Initializer.(type) {
	case *ast.ForLoopInitializerExpression:
		r.expression(init.Expression)
	case *ast.ForLoopInitializerVarDeclList:
		r.vars(init.List)
	case *ast.ForLoopInitializerLexicalDecl:
		r.statement(&init.LexicalDeclaration)
	}
	r.expression(s.Test)
	r.expression(s.Update)
	r.statement(s.Body)
	r.pop()
}

// The loop's scope also serves the source expression, where its bindings are uninitialised.
func (r *resolver) forEach(loop ast.Statement, into ast.ForInto, source ast.Expression, body ast.Statement) {
	r.pushFor(loop)
	switch into := into.(type) {
	case *ast.ForIntoVar:
		r.vars([]*ast.Binding{into.Binding})
	case *ast.ForDeclaration:
		r.lexical([]*ast.Binding{{Target: into.Target}}, into.IsConst, into.Using)
	case *ast.ForIntoExpression:
		r.assignTo(into.Expression)
	}
	r.expression(source)
	r.statement(body)
	r.pop()
}

func (r *resolver) tryStatement(s *ast.TryStatement) {
	r.statement(s.Body)
	if s.Catch != nil {
		catch, kind := r.pushFor(s.Catch), Let
		if _, plain := s.Catch.Parameter.(*ast.Identifier); plain {
			kind = CatchParameter
		}
		r.pattern(s.Catch.Parameter, func(name unistring.String) { catch.declare(name, kind) })
		r.statement(s.Catch.Body)
		r.pop()
	}
	if s.Finally != nil {
		r.statement(s.Finally)
	}
}

func (r *resolver) assignTo(target ast.Expression) {
	r.pattern(target, func(name unistring.String) { r.use(name, true) })
}

// pattern calls bind for each name that target assigns, and resolves the expressions within it.
func (r *resolver) pattern(target ast.Expression, bind func(unistring.String)) {
	switch t := target.(type) {
	case *ast.Identifier:
		if t.Name == "arguments" {
			r.useArguments()
		}
		bind(t.Name)
	case *ast.AssignExpression:
		r.pattern(t.Left, bind)
		r.expression(t.Right)
	case *ast.ArrayPattern:
		for _, element := range t.Elements {
			r.pattern(element, bind)
		}
		r.pattern(t.Rest, bind)
	case *ast.ObjectPattern:
		for _, property := range t.Properties {
			switch p := property.(type) {
			case *ast.PropertyShort:
				r.pattern(&p.Name, bind)
				r.expression(p.Initializer)
			case *ast.PropertyKeyed:
				r.elementKey(p.Key, p.Computed)
				r.pattern(p.Value, bind)
			}
		}
		r.pattern(t.Rest, bind)
	default:
		r.reference(target)
	}
}

func (r *resolver) expressions(list []ast.Expression) {
	for _, e := range list {
		r.expression(e)
	}
}

func (r *resolver) expression(expression ast.Expression) {
	r.Poll.Call()
	switch e := expression.(type) {
	case *ast.Identifier:
		if e.Name == "arguments" {
			r.useArguments()
		}
		r.use(e.Name, false)
	case *ast.PrivateIdentifier:
		r.use(PrivateName(e.Name), false)
	case *ast.DotExpression:
		r.noteRead(e)
		r.expression(e.Left)
	case *ast.PrivateDotExpression:
		r.expression(e.Left)
		r.expression(&e.Identifier)
	case *ast.BracketExpression:
		r.noteRead(e)
		r.expression(e.Left)
		r.expression(e.Member)
	case *ast.BinaryExpression:
		r.expression(e.Left)
		r.expression(e.Right)
	case *ast.AssignExpression:
		r.assignTo(e.Left)
		r.expression(e.Right)
	case *ast.UnaryExpression:
		switch e.Operator {
		case token.INCREMENT, token.DECREMENT:
			r.assignTo(e.Operand)
		case token.DELETE:
			r.reference(e.Operand)
		default:
			r.expression(e.Operand)
		}
	case *ast.CallExpression:
		r.call(e)
	case *ast.NewExpression:
		r.expression(e.Callee)
		r.expressions(e.ArgumentList)
	case *ast.ConditionalExpression:
		r.expression(e.Test)
		r.expression(e.Consequent)
		r.expression(e.Alternate)
	case *ast.SequenceExpression:
		r.expressions(e.Sequence)
	case *ast.ArrayLiteral:
		r.expressions(e.Value)
	case *ast.ObjectLiteral:
		for _, property := range e.Value {
			r.expression(property)
		}
	case *ast.PropertyShort:
		r.expression(&e.Name)
	case *ast.PropertyKeyed:
		r.elementKey(e.Key, e.Computed)
		if e.Kind == ast.PropertyKindValue {
			r.expression(e.Value)
		} else {
			r.method(e.Value.(*ast.FunctionLiteral), Method)
		}
	case *ast.TemplateLiteral:
		r.reference(e.Tag)
		r.expressions(e.Expressions)
	case *ast.FunctionLiteral:
		r.function(e, Plain, e.Name, e.ParameterList, e.Body)
	case *ast.ArrowFunctionLiteral:
		r.function(e, Arrow, nil, e.ParameterList, e.Body)
	case *ast.ClassLiteral:
		r.class(e)
	case *ast.ThisExpression:
		r.useImplicit(This, false)
	case *ast.SuperExpression:
		r.useImplicit(This, false)
		r.useImplicit(Callee, false)
	case *ast.MetaProperty:
		if e.Meta.Name == "import" {
			r.use(ModuleSelf, false)
		} else {
			r.useImplicit(NewTarget, false)
		}
	case *ast.SpreadElement:
		r.expression(e.Expression)
	case *ast.OptionalChain:
		r.expression(e.Expression)
	case *ast.Optional:
		r.expression(e.Expression)
	case *ast.YieldExpression:
		r.expression(e.Argument)
	case *ast.AwaitExpression:
		r.scope.Function.Awaits = true
		r.expression(e.Argument)
	case *ast.ImportCall:
		r.expression(e.Specifier)
		r.expression(e.Options)
	}
}

func (r *resolver) call(call *ast.CallExpression) {
	switch callee := call.Callee.(type) {
	case *ast.SuperExpression:
		r.useImplicit(This, true)
		r.useImplicit(NewTarget, false)
	case *ast.Identifier:
		if callee.Name == "eval" {
			r.directEval()
		}
	}
	if ForwardsArguments(call.Callee, call.ArgumentList) {
		r.scope.Function.argumentForwards++
	}
	r.reference(call.Callee)
	r.expressions(call.ArgumentList)
}
