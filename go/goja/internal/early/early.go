// Package early finds the early errors that the parser leaves: those that depend on
// strictness, on what is declared, or on the code that called eval.
// A tree that passes is a valid program, so the compiler checks nothing.
package early

import (
	"fmt"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/unistring"
)

// Context is what surrounds a program. The zero value suits a sloppy script or a module.
type Context struct {
	Strict        bool // the code is strict even without a directive
	Eval          bool // the code was given to eval, which has the early errors of a script
	NewTarget     bool // new.target is allowed
	SuperProperty bool // super.x is allowed
	SuperCall     bool // super() is allowed
	NoArguments   bool // the code is in a field initializer or static block

	PrivateNames []unistring.String // of the enclosing classes, without the #
}

// Error is an early error.
type Error struct {
	Message string
	Idx     file.Idx
}

func (e *Error) Error() string { return e.Message }

// permissions is the part of the context that changes from function to function.
type permissions struct {
	strict, newTarget, superProperty, superCall, noArguments bool
}

type checker struct {
	permissions
	declarations
	poll         ast.Poller
	privateNames map[unistring.String]int // how many enclosing classes declare each
}

// Check returns the first early error in program, or nil.
func Check(program *ast.Program, ctx Context) (err *Error) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case *Error:
			err = failure
		default:
			panic(failure)
		}
	}()

	c := &checker{poll: program.Poll, permissions: permissions{
		strict:        ctx.Strict || program.Module || UseStrict(program.Body) != nil,
		newTarget:     ctx.NewTarget,
		superProperty: ctx.SuperProperty,
		superCall:     ctx.SuperCall,
		noArguments:   ctx.NoArguments,
	}}
	for _, name := range ctx.PrivateNames {
		c.addPrivateName(name)
	}
	if program.Module {
		c.module(program.Body)
	} else {
		c.statements(program.Body)
	}
	return nil
}

// UseStrict returns the "use strict" directive of a function body or script, or nil.
func UseStrict(body []ast.Statement) *ast.StringLiteral {
	for _, statement := range body {
		expression, ok := statement.(*ast.ExpressionStatement)
		if !ok {
			break
		}
		directive, ok := expression.Expression.(*ast.StringLiteral)
		if !ok {
			break
		}
		if directive.Literal == `"use strict"` || directive.Literal == `'use strict'` {
			return directive
		}
	}
	return nil
}

func fail(idx file.Idx, format string, args ...any) {
	panic(&Error{Message: fmt.Sprintf(format, args...), Idx: idx})
}
