package scope

import (
	"fmt"
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

// Options describes the code to resolve.
type Options struct {
	Strict bool
	Eval   bool
	// Outer is the scope of a direct eval call. It is only read.
	Outer *Scope
}

// ConflictError is a var in eval code that would hoist past a lexical declaration.
type ConflictError struct{ Name unistring.String }

func (e *ConflictError) Error() string {
	return fmt.Sprintf("Identifier '%s' has already been declared", e.Name)
}

// References are resolved last, because any later declaration or eval may catch them.
type reference struct {
	scope  *Scope
	name   unistring.String
	assign bool
}

type blockLevelFunction struct {
	block   *Scope
	literal *ast.FunctionLiteral
}

type resolver struct {
	*Info
	options Options
	scope   *Scope
	// references is kept in blocks, so that a long program's are not copied again and again.
	references [][]reference
	// withArguments lists the functions that have an arguments object.
	withArguments []*Function
	evalSites     []*Scope
}

// Resolve analyses a script, a module or eval code.
func Resolve(program *ast.Program, options Options) (*Info, error) {
	r := &resolver{
		Info:    &Info{Poll: program.Poll, Globals: Globals{Deletable: options.Eval}},
		options: options,
		scope:   options.Outer,
	}
	kind := TopLevel
	if options.Outer != nil {
		kind = DirectEval
		// Eval within eval would otherwise lengthen every look-up.
		for s := r.scope; s.Function.Kind == DirectEval && len(s.Bindings) == 0 && !s.HoldsVars && (options.Strict || !s.Strict); s = r.scope {
			r.scope = s.Parent
		}
	}
	r.Main = r.beginFunction(kind, options.Strict || program.Module || HasUseStrict(program.Body))
	top := r.scope
	keepsVars := program.Module || options.Eval && top.Strict
	top.HoldsVars = keepsVars || kind == TopLevel
	top.Global = top.HoldsVars && !keepsVars
	if program.Module {
		top.declare(ModuleSelf, Hidden)
	}
	r.statements(program.Body)
	r.hoistBlockLevelFunctions(r.Main)
	if kind == DirectEval && !keepsVars {
		for _, name := range slices.Concat(r.Globals.Functions, r.Globals.Vars) {
			if varConflicts(options.Outer, name) {
				return nil, &ConflictError{name}
			}
		}
	}
	r.resolveReferences()
	for _, f := range r.withArguments {
		settleArguments(f)
	}
	return r.Info, nil
}

// put makes a map only when it gets an entry, since eval code often needs none.
func put[K comparable, V any](m *map[K]V, key K, v V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = v
}

// owns tells our functions from those around a direct eval, which other goroutines may be reading.
func (r *resolver) owns(f *Function) bool { return f.nesting >= r.Main.nesting }

// HasUseStrict reports whether the directive prologue of body says "use strict".
func HasUseStrict(body []ast.Statement) bool {
	for _, statement := range body {
		expression, _ := statement.(*ast.ExpressionStatement)
		if expression == nil {
			break
		}
		directive, _ := expression.Expression.(*ast.StringLiteral)
		if directive == nil {
			break
		}
		if directive.Literal == `"use strict"` || directive.Literal == `'use strict'` {
			return true
		}
	}
	return false
}

func (r *resolver) push() *Scope {
	r.scope = &Scope{Parent: r.scope, Function: r.scope.Function, Strict: r.scope.Strict}
	return r.scope
}

func (r *resolver) pushFor(node ast.Node) *Scope {
	put(&r.Scopes, node, r.push())
	return r.scope
}

func (r *resolver) pop() { r.scope = r.scope.Parent }

func (r *resolver) use(name unistring.String, assign bool) {
	const block = 1 << 10
	if n := len(r.references); n == 0 {
		r.references = append(r.references, nil)
	} else if len(r.references[n-1]) >= block {
		r.references = append(r.references, make([]reference, 0, block))
	}
	last := &r.references[len(r.references)-1]
	*last = append(*last, reference{r.scope, name, assign})
}

// useImplicit refers to this, new.target or the callee, which exist only where they are used.
func (r *resolver) useImplicit(name unistring.String, assign bool) {
	if f := r.scope.ThisFunction(); r.owns(f) {
		f.Top.declare(name, Hidden)
	}
	r.use(name, assign)
}

func (r *resolver) useArguments() {
	if f := r.scope.ThisFunction(); r.owns(f) {
		f.argumentUses++
	}
}

// inScript reports whether lexical declarations here belong to the global environment.
func (r *resolver) inScript() bool { return r.scope.Global && !r.options.Eval }

func (r *resolver) declareLexical(name unistring.String, kind BindingKind) {
	switch {
	case !r.inScript():
		r.scope.declare(name, kind)
	case kind == Const:
		r.Globals.Consts = append(r.Globals.Consts, name)
	default:
		r.Globals.Lets = append(r.Globals.Lets, name)
	}
}

// declareVar binds name in the var scope, or adds it to outside if that is not ours.
func (r *resolver) declareVar(name unistring.String, outside *[]unistring.String) {
	r.Poll.Call()
	if s := r.scope.VarScope(); s.Global || !r.owns(s.Function) {
		*outside = append(*outside, name)
	} else {
		s.declare(name, Var).Assigned = true
	}
}

func (r *resolver) declareFunction(literal *ast.FunctionLiteral) {
	name, s := DeclaredName(literal.Name), r.scope
	s.Functions = append(s.Functions, literal)
	if s == s.Function.Body {
		r.declareVar(name, &r.Globals.Functions)
		return
	}
	s.declare(name, BlockFunction)
	if !s.Strict && !literal.Async && !literal.Generator {
		s.Function.blockLevel = append(s.Function.blockLevel, blockLevelFunction{s, literal})
	}
}

// DeclaredName returns the name that a function or class declaration binds.
func DeclaredName(name *ast.Identifier) unistring.String {
	if name == nil {
		return DefaultExport
	}
	return name.Name
}

// varConflicts reports whether `var name` in s would cross a declaration that forbids it.
func varConflicts(s *Scope, name unistring.String) bool {
	for ; ; s = s.Parent {
		b := s.Own(name)
		if s.HoldsVars {
			return b != nil && b.Kind >= Let
		}
		if b != nil && b.Kind != CatchParameter {
			return true
		}
	}
}

// hoistBlockLevelFunctions implements https://tc39.es/ecma262/#sec-block-level-function-declarations-web-legacy-compatibility-semantics.
func (r *resolver) hoistBlockLevelFunctions(f *Function) {
	for _, candidate := range f.blockLevel {
		r.Poll.Call()
		name := candidate.literal.Name.Name
		if varConflicts(candidate.block.Parent, name) {
			continue
		}
		if b := f.Parameters.Own(name); b != nil && b.Kind == Parameter {
			continue
		}
		if f == r.Main && (slices.Contains(r.Globals.Lets, name) || slices.Contains(r.Globals.Consts, name)) {
			continue
		}
		put(&r.Hoisted, candidate.literal, true)
		r.declareVar(name, &r.Globals.BlockFunctions)
	}
	f.blockLevel = nil
}

// directEval prepares for code that may mention anything in scope and, if sloppy, add vars.
func (r *resolver) directEval() {
	r.evalSites = append(r.evalSites, r.scope)
	r.useArguments()
	r.useImplicit(This, true)
	if r.scope.ThisFunction().Kind != TopLevel {
		r.useImplicit(NewTarget, false)
		r.useImplicit(Callee, false)
	}
	if s := r.scope.VarScope(); !r.scope.Strict && !s.Global && r.owns(s.Function) {
		s.Object = s.declare("<vars>", Hidden)
	}
}

func (r *resolver) resolveReferences() {
	mark := func(b *Binding, from *Function, assign bool) {
		if b != nil && r.owns(b.Scope.Function) {
			b.Used = true
			b.Captured = b.Captured || b.Scope.Function != from
			b.Assigned = b.Assigned || assign
		}
	}
	for _, block := range r.references {
		for _, ref := range block {
			r.Poll.Call()
			binding, objects := ref.scope.Lookup(ref.name)
			mark(binding, ref.scope.Function, ref.assign)
			for _, object := range objects {
				mark(object, ref.scope.Function, false)
			}
		}
	}
	for _, site := range r.evalSites {
		r.Poll.Call()
		for _, b := range site.Visible() {
			mark(b, nil, true)
		}
	}
}
