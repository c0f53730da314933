package scope

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/optimize"
)

func isArguments(e ast.Expression) bool {
	id, ok := e.(*ast.Identifier)
	return ok && id.Name == "arguments"
}

// readsArguments reports whether e is arguments.length or arguments[i].
func readsArguments(e ast.Expression) bool {
	switch e := e.(type) {
	case *ast.DotExpression:
		return e.Identifier.Name == "length" && isArguments(e.Left)
	case *ast.BracketExpression:
		_, named := e.Member.(*ast.StringLiteral)
		return !named && isArguments(e.Left)
	case *ast.Optional:
		return readsArguments(e.Expression)
	case *ast.OptionalChain:
		return readsArguments(e.Expression)
	}
	return false
}

// ForwardsArguments reports whether a call is f.apply(x, arguments).
func ForwardsArguments(callee ast.Expression, list []ast.Expression) bool {
	method, ok := callee.(*ast.DotExpression)
	if !ok || method.Identifier.Name != "apply" || len(list) != 2 || !isArguments(list[1]) {
		return false
	}
	_, spread := list[0].(*ast.SpreadElement)
	return !spread
}

// noteRead counts a member expression that needs no arguments object.
func (r *resolver) noteRead(e ast.Expression) {
	if readsArguments(e) {
		r.scope.Function.argumentReads++
	}
}

// reference resolves an expression that is assigned to, deleted or called, which is more than a read.
func (r *resolver) reference(e ast.Expression) {
	if readsArguments(e) {
		r.scope.Function.argumentReads--
	}
	r.expression(e)
}

func (r *resolver) declareArguments(f *Function, simple, suspends bool) {
	if b := f.Parameters.Own("arguments"); b != nil && b.Kind != Var {
		return
	}
	f.Arguments, f.MapsArguments = f.Parameters.declare("arguments", Var), simple && !f.Top.Strict
	f.LazyArguments = !suspends && f.argumentUses == f.argumentReads+f.argumentForwards && (optimize.Arguments | optimize.Registers).Enabled()
	r.withArguments = append(r.withArguments, f)
}

// settleArguments runs once it is known what is assigned. Parameters that the object may alias need cells.
func settleArguments(f *Function) {
	f.LazyArguments = f.LazyArguments && !f.Arguments.Assigned && !f.Arguments.Captured
	if !f.MapsArguments {
		return
	}
	for _, b := range f.Parameters.Bindings {
		f.LazyArguments = f.LazyArguments && (b.Kind != Parameter || !b.Assigned && f.argumentForwards == 0)
	}
	for _, b := range f.Parameters.Bindings {
		b.Captured = b.Captured || b.Kind == Parameter && !f.LazyArguments
	}
}
