package main

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"
)

const replName = "[repl]"

var errIncomplete = errors.New("the input is not complete")

// replInput is a script, or a module if it uses import or top-level await.
type replInput struct {
	script *goja.Program
	module *goja.Module
}

// awaitLikeCall would also parse as a script that uses a variable named await.
var awaitLikeCall = regexp.MustCompile("\\bawait\\s*[-+(\\[`\\n]")

// compileInput tries the input as an object literal, as a script and as a module.
func (s *shell) compileInput(source string) (replInput, error) {
	s.sources[replName] = source
	if trimmed := strings.TrimSpace(source); strings.HasPrefix(trimmed, "{") && strings.HasSuffix(trimmed, "}") {
		if script, err := s.compile(program{name: replName, source: "(" + source + ")"}); err == nil {
			return replInput{script: script}, nil
		}
	}
	script, err := s.compile(program{name: replName, source: source})
	if err == nil && !awaitLikeCall.MatchString(source) {
		return replInput{script: script}, nil
	}
	module, moduleErr := s.compileAsModule(source)
	switch {
	case moduleErr == nil:
		return replInput{module: module}, nil
	case isIncomplete(err), isIncomplete(moduleErr):
		return replInput{}, errIncomplete
	}
	return replInput{script: script}, err
}

func isIncomplete(err error) bool {
	syntax, ok := errors.AsType[*goja.CompilerSyntaxError](err)
	return ok && strings.Contains(syntax.Message, "Unexpected end of input")
}

// compileAsModule makes the input export what it declares, and its last expression as the default.
func (s *shell) compileAsModule(source string) (*goja.Module, error) {
	tree, err := goja.Parse(replName, source, append(slices.Clip(s.parsing), parser.WithModule())...)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, statement := range tree.Body {
		names = appendDeclared(names, statement)
	}
	slices.Sort(names)
	exports := "\n;export {" + strings.Join(slices.Compact(names), ",") + "}"
	if n := len(tree.Body); n > 0 {
		if last, ok := tree.Body[n-1].(*ast.ExpressionStatement); ok {
			// The tree does not include the parentheses that an expression starts with.
			before := strings.TrimRight(source[:last.Idx0()-1], "( \t")
			if module, err := goja.CompileModule(replName, before+" export default "+source[len(before):]+exports, s.parsing...); err == nil {
				return module, nil
			}
		}
	}
	return goja.CompileModule(replName, source+exports, s.parsing...)
}

// appendDeclared adds the names that a declaration, or a part of one, binds.
func appendDeclared(names []string, node any) []string {
	switch node := node.(type) {
	case *ast.Identifier:
		if node != nil {
			return append(names, node.Name.String())
		}
	case *ast.FunctionDeclaration:
		return appendDeclared(names, node.Function.Name)
	case *ast.ClassDeclaration:
		return appendDeclared(names, node.Class.Name)
	case *ast.VariableStatement:
		return appendEach(names, node.List)
	case *ast.LexicalDeclaration:
		return appendEach(names, node.List)
	case *ast.Binding:
		return appendDeclared(names, node.Target)
	case *ast.ArrayPattern:
		return appendDeclared(appendEach(names, node.Elements), node.Rest)
	case *ast.ObjectPattern:
		return appendDeclared(appendEach(names, node.Properties), node.Rest)
	case *ast.AssignExpression:
		return appendDeclared(names, node.Left)
	case *ast.PropertyShort:
		return appendDeclared(names, &node.Name)
	case *ast.PropertyKeyed:
		return appendDeclared(names, node.Value)
	case *ast.ImportDeclaration:
		return appendEach(appendDeclared(appendDeclared(names, node.Default), node.Namespace), node.Named)
	case ast.ImportSpecifier:
		return appendDeclared(names, node.Local)
	}
	return names
}

func appendEach[T any](names []string, nodes []T) []string {
	for _, node := range nodes {
		names = appendDeclared(names, node)
	}
	return names
}
