package early

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

// uniqueParameters marks the functions whose parameters may not repeat even in sloppy code.
const uniqueParameters = true

// outerState is what a function's checks set aside.
type outerState struct {
	permissions
	declarations
}

// enter starts a function. Strictness is inherited whatever allowed says.
func (c *checker) enter(allowed permissions) outerState {
	outer := outerState{c.permissions, c.declarations}
	allowed.strict = c.strict
	c.permissions, c.declarations = allowed, declarations{}
	return outer
}

func (c *checker) leave(outer outerState) {
	c.permissions, c.declarations = outer.permissions, outer.declarations
}

func (c *checker) function(literal *ast.FunctionLiteral, allowed permissions, unique bool) {
	outer := c.enter(allowed)
	c.parameters(literal.ParameterList, UseStrict(literal.Body.List), unique)
	if literal.Name != nil {
		c.writableName(literal.Name)
	}
	c.statements(literal.Body.List)
	c.leave(outer)
}

func (c *checker) method(literal *ast.FunctionLiteral, superCall bool) {
	c.function(literal, permissions{newTarget: true, superProperty: true, superCall: superCall}, uniqueParameters)
}

func (c *checker) arrow(literal *ast.ArrowFunctionLiteral) {
	outer := c.enter(c.permissions)
	switch body := literal.Body.(type) {
	case *ast.BlockStatement:
		c.parameters(literal.ParameterList, UseStrict(body.List), uniqueParameters)
		c.statements(body.List)
	case *ast.ExpressionBody:
		c.parameters(literal.ParameterList, nil, uniqueParameters)
		c.expression(body.Expression)
	}
	c.leave(outer)
}

// parameters also applies the body's directive, which reaches back over them.
func (c *checker) parameters(parameters *ast.ParameterList, useStrict *ast.StringLiteral, unique bool) {
	simple := parameters.Rest == nil
	for _, parameter := range parameters.List {
		_, isIdentifier := parameter.Target.(*ast.Identifier)
		simple = simple && isIdentifier && parameter.Initializer == nil
	}
	if useStrict != nil {
		if !simple {
			fail(useStrict.Idx, "Illegal 'use strict' directive in function with non-simple parameter list")
		}
		c.strict = true
	}

	unique = unique || c.strict || !simple
	declare := func(leaf ast.Expression) {
		id := leaf.(*ast.Identifier)
		if unique && c.isDeclared(id.Name) {
			fail(id.Idx, "Duplicate parameter name not allowed in this context")
		}
		c.declare(id, bindVar)
	}
	for _, parameter := range parameters.List {
		c.pattern(parameter.Target, declare)
		c.expression(parameter.Initializer)
	}
	c.pattern(parameters.Rest, declare)
}

func (c *checker) class(class *ast.ClassLiteral) {
	c.expressions(class.Decorators.Expressions()) // they precede the class, so are not strict code by themselves
	wasStrict := c.strict
	c.strict = true
	if class.Name != nil {
		c.writableName(class.Name)
	}
	c.expression(class.SuperClass)

	private := privateElements(class)
	for name := range private {
		c.addPrivateName(name)
	}
	hasConstructor := false
	for _, element := range class.Body {
		switch element := element.(type) {
		case *ast.MethodDefinition:
			key, _ := element.Key.(*ast.StringLiteral)
			isConstructor := key != nil && key.Value == "constructor" && !element.Computed && !element.Static
			if isConstructor && hasConstructor {
				fail(key.Idx, "A class may only have one constructor")
			}
			if isConstructor && element.Decorators != nil {
				fail(element.Idx, "A class constructor may not have decorators")
			}
			hasConstructor = hasConstructor || isConstructor
			c.expressions(element.Decorators.Expressions())
			c.expression(element.Key)
			c.method(element.Body, isConstructor && class.SuperClass != nil)
		case *ast.FieldDefinition:
			c.expressions(element.Decorators.Expressions())
			c.expression(element.Key)
			outer := c.enter(initializerPermissions)
			c.expression(element.Initializer)
			c.leave(outer)
		case *ast.ClassStaticBlock:
			outer := c.enter(initializerPermissions)
			c.statements(element.Block.List)
			c.leave(outer)
		}
	}
	for name := range private {
		c.privateNames[name]--
	}
	c.strict = wasStrict
}

var initializerPermissions = permissions{newTarget: true, superProperty: true, noArguments: true}

// privateElement is how a class uses a private name. A getter with its setter is PropertyKindValue.
type privateElement struct {
	kind   ast.PropertyKind
	static bool
}

// privateElements returns the private names of a class, and refuses duplicates.
func privateElements(class *ast.ClassLiteral) map[unistring.String]privateElement {
	elements := map[unistring.String]privateElement{}
	for _, element := range class.Body {
		var key ast.Expression
		var this privateElement
		switch element := element.(type) {
		case *ast.MethodDefinition:
			key, this = element.Key, privateElement{element.Kind, element.Static}
		case *ast.FieldDefinition:
			key, this = element.Key, privateElement{ast.PropertyKindValue, element.Static}
		}
		id, ok := key.(*ast.PrivateIdentifier)
		if !ok {
			continue
		}
		if other, seen := elements[id.Name]; seen {
			isPair := other.kind == ast.PropertyKindGet && this.kind == ast.PropertyKindSet ||
				other.kind == ast.PropertyKindSet && this.kind == ast.PropertyKindGet
			if !isPair || other.static != this.static {
				fail(id.Idx, "Identifier '#%s' has already been declared", id.Name)
			}
			this.kind = ast.PropertyKindValue
		}
		elements[id.Name] = this
	}
	return elements
}

func (c *checker) addPrivateName(name unistring.String) {
	if c.privateNames == nil {
		c.privateNames = map[unistring.String]int{}
	}
	c.privateNames[name]++
}

func (c *checker) privateName(id *ast.PrivateIdentifier) {
	if c.privateNames[id.Name] == 0 {
		fail(id.Idx, "Private field '#%s' must be declared in an enclosing class", id.Name)
	}
}
