package early

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

// bindingKind is how a name is declared, as far as clashes go.
type bindingKind uint8

const (
	bindVar            bindingKind = iota // var, a parameter, or a function at the top of a function or script
	bindLexical                           // class, import, a catch pattern, and most functions in blocks
	bindLet                               // let, const and using: lexical, and may not be named let
	bindSloppyFunction                    // a plain function in a sloppy block, which Annex B lets repeat
	bindCatchParameter                    // catch (e), through which Annex B lets a var pass
)

// declarations finds clashes among the names of one function, in constant time for each.
// Scopes are numbered as they open, so those inside an open scope have higher numbers.
type declarations struct {
	names    map[unistring.String]nameState
	shadowed []shadowedName // what to restore as scopes close
	scope    int            // the innermost open scope; 0 is the function's own
	opened   int            // the highest scope number so far
}

type nameState struct {
	lexical  lexicalState
	hasVar   bool
	varScope int // the highest-numbered scope that a var of this name is in
}

// lexicalState describes the innermost open scope that declares a name lexically.
type lexicalState struct {
	declared  bool
	kind      bindingKind
	blocksVar bool // a var cannot be hoisted past this scope or an outer one
	scope     int
}

type shadowedName struct {
	name    unistring.String
	lexical lexicalState
}

type scopeMark struct{ scope, shadowed int }

func (d *declarations) openScope() scopeMark {
	mark := scopeMark{d.scope, len(d.shadowed)}
	d.opened++
	d.scope = d.opened
	return mark
}

func (d *declarations) closeScope(mark scopeMark) {
	for i := len(d.shadowed) - 1; i >= mark.shadowed; i-- {
		outer := d.shadowed[i]
		state := d.names[outer.name]
		state.lexical = outer.lexical
		d.names[outer.name] = state
	}
	d.scope, d.shadowed = mark.scope, d.shadowed[:mark.shadowed]
}

// add declares name in the current scope, and reports whether that is free of clashes.
func (d *declarations) add(name unistring.String, kind bindingKind) bool {
	state := d.names[name]
	outer := state.lexical
	switch {
	case kind == bindVar:
		if outer.blocksVar {
			return false
		}
		state.hasVar, state.varScope = true, max(state.varScope, d.scope)
	case outer.declared && outer.scope == d.scope:
		return kind == bindSloppyFunction && outer.kind == bindSloppyFunction
	case state.hasVar && state.varScope >= d.scope:
		return false
	default:
		d.shadowed = append(d.shadowed, shadowedName{name, outer})
		state.lexical = lexicalState{
			declared: true, kind: kind, scope: d.scope, blocksVar: outer.blocksVar || kind != bindCatchParameter,
		}
	}
	if d.names == nil {
		d.names = map[unistring.String]nameState{}
	}
	d.names[name] = state
	return true
}

func (d *declarations) isDeclared(name unistring.String) bool {
	state := d.names[name]
	return state.hasVar || state.lexical.declared
}

func (c *checker) declare(id *ast.Identifier, kind bindingKind) {
	c.writableName(id)
	if kind == bindLet && id.Name == "let" {
		fail(id.Idx, "let is disallowed as a lexically bound name")
	}
	if !c.add(id.Name, kind) {
		fail(id.Idx, "Identifier '%s' has already been declared", id.Name)
	}
}

// bind checks a binding identifier or pattern and declares its names.
func (c *checker) bind(target ast.Expression, kind bindingKind) {
	c.pattern(target, func(leaf ast.Expression) { c.declare(leaf.(*ast.Identifier), kind) })
}

func (c *checker) bindings(list []*ast.Binding, kind bindingKind) {
	for _, binding := range list {
		c.bind(binding.Target, kind)
		c.expression(binding.Initializer)
	}
}

func (c *checker) pattern(target ast.Expression, leaf func(ast.Expression)) {
	walkPattern(target, leaf, c.expression)
}

// walkPattern calls leaf for each single target of a pattern, and operand for each key and
// default value, which may be nil.
func walkPattern(target ast.Expression, leaf, operand func(ast.Expression)) {
	switch target := target.(type) {
	case nil:
	case *ast.AssignExpression:
		walkPattern(target.Left, leaf, operand)
		operand(target.Right)
	case *ast.ArrayPattern:
		for _, element := range target.Elements {
			walkPattern(element, leaf, operand)
		}
		walkPattern(target.Rest, leaf, operand)
	case *ast.ObjectPattern:
		for _, property := range target.Properties {
			walkPattern(property, leaf, operand)
		}
		if _, nested := target.Rest.(ast.Pattern); nested {
			fail(target.Rest.Idx0(), "The rest of an object pattern may not be a pattern")
		}
		walkPattern(target.Rest, leaf, operand)
	case *ast.PropertyShort:
		leaf(&target.Name)
		operand(target.Initializer)
	case *ast.PropertyKeyed:
		operand(target.Key)
		walkPattern(target.Value, leaf, operand)
	default:
		leaf(target)
	}
}

// BoundNames returns the identifiers that a declaration of a checked program binds.
// See https://tc39.es/ecma262/#sec-static-semantics-boundnames.
func BoundNames(declaration ast.Statement) (names []*ast.Identifier) {
	var list []*ast.Binding
	switch declaration := declaration.(type) {
	case *ast.VariableStatement:
		list = declaration.List
	case *ast.LexicalDeclaration:
		list = declaration.List
	case *ast.FunctionDeclaration:
		if name := declaration.Function.Name; name != nil {
			names = append(names, name)
		}
	case *ast.ClassDeclaration:
		if name := declaration.Class.Name; name != nil {
			names = append(names, name)
		}
	}
	for _, binding := range list {
		walkPattern(binding.Target, func(leaf ast.Expression) {
			names = append(names, leaf.(*ast.Identifier))
		}, func(ast.Expression) {})
	}
	return names
}
