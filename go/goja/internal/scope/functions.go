package scope

import (
	"slices"
	"strconv"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

func (r *resolver) beginFunction(kind FunctionKind, strict bool) *Function {
	f := &Function{Kind: kind}
	f.Top = &Scope{Parent: r.scope, Function: f, Strict: strict || r.scope != nil && r.scope.Strict, HoldsVars: true}
	f.Parameters, f.Body = f.Top, f.Top
	if r.scope != nil {
		f.nesting = r.scope.Function.nesting + 1
	}
	r.scope = f.Top
	return f
}

// IsSimple reports whether the parameters are plain names without defaults.
func IsSimple(parameters *ast.ParameterList) bool {
	return parameters.Rest == nil && !slices.ContainsFunc(parameters.List, func(p *ast.Binding) bool {
		_, plain := p.Target.(*ast.Identifier)
		return !plain || p.Initializer != nil
	})
}

// function resolves any function. Its body is a block or, for an arrow, maybe an expression.
func (r *resolver) function(node ast.Node, kind FunctionKind, name *ast.Identifier, parameters *ast.ParameterList, body ast.Node) {
	outer := r.scope
	block, _ := body.(*ast.BlockStatement)
	f := r.beginFunction(kind, block != nil && HasUseStrict(block.List))
	put(&r.Functions, node, f)
	if name != nil {
		f.Name = &Scope{Parent: outer, Function: f, Strict: f.Top.Strict}
		f.Name.declare(name.Name, FunctionName)
		f.Top.Parent = f.Name
	}
	if kind == DerivedConstructor {
		f.Top.declare(This, Hidden)
	}

	simple := IsSimple(parameters)
	if !simple {
		f.Parameters = r.push()
	}
	declare := func(name unistring.String) { f.Parameters.declare(name, Parameter) }
	for _, parameter := range parameters.List {
		r.pattern(parameter.Target, declare)
		r.expression(parameter.Initializer)
	}
	r.pattern(parameters.Rest, declare)
	if !simple {
		f.Body = r.push()
		f.Body.HoldsVars = true
	}

	if block != nil {
		r.statements(block.List)
	} else {
		r.expression(body.(*ast.ExpressionBody).Expression)
	}
	r.hoistBlockLevelFunctions(f)
	if f.argumentUses > 0 && kind != Initializer {
		literal, _ := node.(*ast.FunctionLiteral)
		r.declareArguments(f, simple, literal == nil || literal.Async || literal.Generator)
	}
	r.scope = outer
}

func (r *resolver) method(literal *ast.FunctionLiteral, kind FunctionKind) {
	r.function(literal, kind, nil, literal.ParameterList, literal.Body)
}

func (r *resolver) class(literal *ast.ClassLiteral) {
	r.expressions(literal.Decorators.Expressions())
	class := &Class{Outer: r.push(), Elements: map[ast.ClassElement]*Binding{}}
	put(&r.Classes, literal, class)
	class.Outer.Strict = true
	if literal.Name != nil {
		class.Outer.declare(literal.Name.Name, Const)
	}
	r.expression(literal.SuperClass)
	class.Inner = r.push()

	for i, element := range literal.Body {
		keep := func() {
			b := class.Inner.declare(unistring.String("<element "+strconv.Itoa(i)+">"), Hidden)
			b.Captured, b.Used, class.Elements[element] = true, true, b
		}
		switch element := element.(type) {
		case *ast.MethodDefinition:
			r.expressions(element.Decorators.Expressions())
			r.elementKey(element.Key, element.Computed)
			switch {
			case !isConstructor(element):
				r.method(element.Body, Method)
			case literal.SuperClass == nil:
				class.Constructor = element
				r.method(element.Body, BaseConstructor)
			default:
				class.Constructor = element
				r.method(element.Body, DerivedConstructor)
			}
			if element.Decorators != nil {
				keep()
			}
		case *ast.FieldDefinition:
			r.expressions(element.Decorators.Expressions())
			r.elementKey(element.Key, element.Computed)
			if element.Computed || element.Accessor || element.Decorators != nil {
				keep()
			}
			r.inInitializer(class, element.Static, func() {
				if private, ok := element.Key.(*ast.PrivateIdentifier); ok {
					r.use(PrivateName(private.Name), false)
				}
				r.expression(element.Initializer)
			})
		case *ast.ClassStaticBlock:
			r.inInitializer(class, true, func() {
				r.function(element, Initializer, nil, &ast.ParameterList{}, element.Block)
			})
		}
	}
	r.scope = class.Outer.Parent
}

func isConstructor(method *ast.MethodDefinition) bool {
	key, named := method.Key.(*ast.StringLiteral)
	return named && key.Value == "constructor" && !method.Computed && !method.Static
}

func (r *resolver) elementKey(key ast.Expression, computed bool) {
	if private, ok := key.(*ast.PrivateIdentifier); ok {
		r.scope.declare(PrivateName(private.Name), Hidden).Used = true
	} else if computed {
		r.expression(key)
	}
}

// inInitializer runs resolve inside the function that defines the class's static or instance fields.
func (r *resolver) inInitializer(class *Class, static bool, resolve func()) {
	f := &class.Instance
	if static {
		f = &class.Static
	}
	if *f == nil {
		*f = r.beginFunction(Initializer, true)
	}
	r.scope = (*f).Top
	resolve()
	r.scope = class.Inner
}
