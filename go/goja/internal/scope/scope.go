// Package scope finds the declaration that each name in a program refers to, and
// which variables closures capture. It expects a tree without early errors.
package scope

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

// Names of the bindings that no identifier can spell. As ordinary bindings, they reach
// arrow functions and eval code by being captured like any other.
const (
	This       unistring.String = "<this>"
	NewTarget  unistring.String = "<new.target>"
	Callee     unistring.String = "<callee>"
	ModuleSelf unistring.String = "<module>"
	// DefaultExport is the specification's name for `export default` without a name.
	DefaultExport unistring.String = "*default*"
)

// BindingKind is the kind of declaration that made a binding.
type BindingKind uint8

// The kinds of binding. Those from Let on conflict with a var of the same name.
const (
	Var BindingKind = iota
	Parameter
	CatchParameter // a plain identifier, which Annex B lets a var redeclare
	FunctionName   // of a function expression
	Hidden         // holds something for the compiler
	Let
	Const
	BlockFunction
	Import
)

// Binding is one variable.
type Binding struct {
	Name  unistring.String
	Kind  BindingKind
	Scope *Scope
	// Captured is set if another function, or eval code, can reach the binding.
	Captured bool
	// Assigned is set if something besides its initialisation writes to the binding.
	Assigned bool
	Used     bool

	// The compiler puts a binding that needs a cell at Cell in the group that Leader names. A nil Leader is the binding itself.
	Cell   int32
	Leader *Binding
}

// Scope is one environment of the specification.
type Scope struct {
	Parent   *Scope
	Function *Function
	Bindings []*Binding
	// Object holds the object of a with statement, or the vars that eval adds.
	// It is searched after Bindings.
	Object *Binding
	// Functions are the declarations to instantiate on entry.
	Functions []*ast.FunctionLiteral
	// Using is the strongest kind of using declaration in the scope.
	Using ast.UsingKind

	Strict bool
	// HoldsVars is set where var declarations land; Global, if they become properties of the global object.
	HoldsVars, Global bool
	// Switch is set when control can jump past a declaration.
	Switch bool

	index map[unistring.String]*Binding
}

// FunctionKind says which of this, arguments, new.target and super a function has.
type FunctionKind uint8

// The kinds of function. Arrow and DirectEval see those of their surroundings.
const (
	TopLevel FunctionKind = iota
	Arrow
	DirectEval
	Plain
	Method
	Initializer // of class fields, or a static block
	BaseConstructor
	DerivedConstructor
)

// Function is a unit of code with its own registers. Without expressions among
// the parameters, Top, Parameters and Body are one scope.
type Function struct {
	// nesting counts the functions around it.
	nesting               int32
	Kind                  FunctionKind
	Name                  *Scope // binds a function expression's own name
	Top, Parameters, Body *Scope
	// Arguments is the binding that starts as the arguments object, if any code can tell.
	Arguments *Binding
	// MapsArguments is set when that object aliases the parameters.
	MapsArguments bool
	// LazyArguments is set when the code only reads that object's length and elements, or passes it to a method called apply.
	LazyArguments bool
	Awaits        bool

	// Of the mentions of arguments, some are reads as above, and some forward it.
	argumentUses, argumentReads, argumentForwards int
	blockLevel                                    []blockLevelFunction
}

// Class holds the scopes of a class, and the functions that it implies.
type Class struct {
	// Outer binds the class's name; Inner adds its private names and Elements.
	Outer, Inner *Scope
	// Elements holds the key of a computed field, or the record of a decorated element or auto-accessor.
	Elements map[ast.ClassElement]*Binding
	// Instance and Static define the fields. Either may be nil.
	Instance, Static *Function
	Constructor      *ast.MethodDefinition
}

// Globals lists what a script, or sloppy eval code, declares outside itself.
type Globals struct {
	Vars, Functions, Lets, Consts []unistring.String
	// BlockFunctions become vars under Annex B, unless a global let or const has the name.
	BlockFunctions []unistring.String
	// Deletable is set for eval code.
	Deletable bool
}

// Info is the result of Resolve.
type Info struct {
	// Poll is the program's.
	Poll      ast.Poller
	Main      *Function
	Scopes    map[ast.Node]*Scope
	Functions map[ast.Node]*Function
	Classes   map[*ast.ClassLiteral]*Class
	// Hoisted holds the block-level functions that Annex B also assigns to a var.
	Hoisted map[*ast.FunctionLiteral]bool
	Globals Globals
}

// linearSearchLimit is the size up to which searching a scope beats hashing.
const linearSearchLimit = 8

// Own returns the scope's own binding of name, or nil.
func (s *Scope) Own(name unistring.String) *Binding {
	if s.index != nil {
		return s.index[name]
	}
	for _, b := range s.Bindings {
		if b.Name == name {
			return b
		}
	}
	return nil
}

func (s *Scope) declare(name unistring.String, kind BindingKind) *Binding {
	if b := s.Own(name); b != nil {
		return b
	}
	b := &Binding{Name: name, Kind: kind, Scope: s}
	s.Bindings = append(s.Bindings, b)
	if s.index != nil {
		s.index[name] = b
	} else if len(s.Bindings) > linearSearchLimit {
		s.index = make(map[unistring.String]*Binding, 2*len(s.Bindings))
		for _, b := range s.Bindings {
			s.index[b.Name] = b
		}
	}
	return b
}

// Lookup returns the binding of name, nil for a global, and the bindings that hold
// the objects which must be asked for it first, from the innermost out.
func (s *Scope) Lookup(name unistring.String) (binding *Binding, objects []*Binding) {
	identifier := name[0] != '<' && name[0] != '#'
	for ; s != nil; s = s.Parent {
		if b := s.Own(name); b != nil {
			return b, objects
		}
		if s.Object != nil && identifier {
			objects = append(objects, s.Object)
		}
	}
	return nil, objects
}

// VarScope returns the scope where a var declared in s lands.
func (s *Scope) VarScope() *Scope {
	for !s.HoldsVars {
		s = s.Parent
	}
	return s
}

// ThisFunction returns the function whose this the code in s sees.
func (s *Scope) ThisFunction() *Function {
	for s.Function.Kind == Arrow || s.Function.Kind == DirectEval {
		s = s.Parent
	}
	return s.Function
}

// Visible returns every binding of s and the scopes around it.
func (s *Scope) Visible() (all []*Binding) {
	for ; s != nil; s = s.Parent {
		all = append(all, s.Bindings...)
	}
	return all
}

// PrivateName returns the name of the binding that holds #name.
func PrivateName(name unistring.String) unistring.String { return "#" + name }
